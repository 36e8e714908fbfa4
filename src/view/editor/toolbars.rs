//! The buttons around the board, and the lines of text under it.
//!
//! They stand in columns on either side, or on a narrow screen in rows above and below.

use std::fmt::Display;

use crate::art::{Ground, Shape, TILE, Theme, icon};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};
use crate::stone::format::symbols::Square;
use crate::stone::{Rules, Tile};
use crate::view::palette::{BRIGHT, EDGE, EDGE_LIGHT, GOLD, INK, PANEL, QUIET, RAISED};
use crate::view::pieces::Joins;
use crate::view::{FINGER, Rune, Surface, hud, is_narrow, panel, swatch};

const BUTTON: i32 = 22;
const MARGIN: i32 = 3;
const INDENT: i32 = 6;
/// The palette has a row for each digit key, and goes on in a second column.
pub(crate) const PALETTE_ROWS: usize = 10;
/// How many buttons the longest toolbar has, in the one line that it takes if there is room.
const COMMANDS: i32 = 11;
/// How many tools there are. For a finger every toolbar has lines of this length.
const TOOLS: i32 = 8;

/// A group of buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Toolbar {
    Tools,
    Palette,
    Commands,
}

/// Where the parts of the editor lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EditorLayout {
    pub(crate) board: Rect,
    /// The tools and the palette.
    brushes: Rect,
    commands: Rect,
    footer: Rect,
    arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Columns,
    FingerColumns,
    Rows,
}

/// What a button shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ButtonFace {
    Icon(&'static str),
    Square(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ButtonState {
    Plain,
    Hovered,
    Chosen,
    /// It would do nothing now.
    Disabled,
}

impl EditorLayout {
    pub(crate) fn new(surface: Surface) -> EditorLayout {
        let area = hud::play_area(surface.area);
        let lines = if is_narrow(area) { 4 } else { 2 };
        let (upper, footer) = area.split_top(area.height - lines * LINE_HEIGHT - 3);
        let beside = |left: i32, right: i32| {
            let (brushes, rest) = upper.split_left(left);
            let (board, commands) = rest.split_left(rest.width - right);
            (brushes, board, commands)
        };
        let (arrangement, (brushes, board, commands)) = if is_narrow(area) {
            let (commands, rest) = upper.split_top(FINGER + MARGIN);
            let (board, brushes) = rest.split_top(rest.height - 3 * FINGER - MARGIN);
            (Arrangement::Rows, (brushes, board, commands))
        } else if surface.is_touched {
            (Arrangement::FingerColumns, beside(3 * FINGER + MARGIN, 2 * FINGER + MARGIN))
        } else {
            (Arrangement::Columns, beside(3 * BUTTON + 4 * MARGIN + 1, BUTTON + 2 * MARGIN + 1))
        };
        let board = Rect { width: board.width.max(1), height: board.height.max(1), ..board };
        EditorLayout { board, brushes, commands, footer, arrangement }
    }

    /// The place of the button with this `index` in `toolbar`.
    pub(crate) fn button(self, toolbar: Toolbar, index: usize) -> Rect {
        let length = match (self.arrangement, toolbar) {
            (Arrangement::Columns, Toolbar::Palette) => PALETTE_ROWS as i32,
            (Arrangement::FingerColumns, Toolbar::Commands) => (COMMANDS + 1) / 2,
            (_, Toolbar::Commands) => COMMANDS,
            _ => TOOLS,
        };
        let line = index as i32 / length + i32::from(toolbar == Toolbar::Palette);
        let along = index as i32 % length;
        let bar = if toolbar == Toolbar::Commands { self.commands } else { self.brushes };
        let cell = |width: i32, height: i32, column: i32, row: i32| {
            Rect::new(bar.x + 2 + column * width, bar.y + 2 + row * height, width, height)
                .inset(1, 1)
        };
        match self.arrangement {
            Arrangement::Columns => {
                let x = bar.x + MARGIN + i32::from(toolbar == Toolbar::Commands);
                let pitch = ((bar.height - MARGIN) / COMMANDS).clamp(BUTTON, BUTTON + MARGIN);
                Rect::new(
                    x + line * (BUTTON + MARGIN),
                    bar.y + MARGIN + along * pitch,
                    BUTTON,
                    BUTTON,
                )
            }
            Arrangement::FingerColumns => {
                cell(FINGER, ((bar.height - MARGIN) / TOOLS).min(FINGER + MARGIN), line, along)
            }
            Arrangement::Rows => cell((bar.width - MARGIN) / length, FINGER, along, line),
        }
    }

    pub(crate) fn draw_toolbars(self, canvas: &mut Canvas) {
        let inward = if self.arrangement == Arrangement::Rows { Dir::Up } else { Dir::Right };
        for (toolbar, inward) in [(self.brushes, inward), (self.commands, inward.opposite())] {
            canvas.fill(toolbar, PANEL);
            canvas.fill(toolbar.edge(inward), EDGE);
        }
    }

    /// The verdict on the level beside a lamp of its colour, and under it a tip on `subject`.
    pub(crate) fn draw_footer(
        self,
        canvas: &mut Canvas,
        (verdict, colour): (impl Display, Colour),
        (subject, tip): (impl Display, impl Display),
    ) {
        panel::shelf(canvas, self.footer);
        let inner = self.footer.inset(INDENT, 0).split_top(2).1;
        let (upper, lower) = inner.split_top(inner.height / 2);
        let lamp = Rect::at(upper.corner() + Pos::new(0, 4), 8, 8);
        canvas.fill(lamp, colour);
        canvas.bevel(lamp, colour.mix(Colour::WHITE, 120), colour.mix(INK, 120));
        let rest = canvas.paragraph(verdict, upper.split_left(14).1, Font::new(colour));
        if self.arrangement == Arrangement::Rows {
            // The subject is written again over the start of the tip, to have its own colour.
            let lower = lower.union(Rect { y: rest.y, ..lower });
            canvas.paragraph(format_args!("{subject}  {tip}"), lower, QUIET);
            canvas.text_within(subject, lower.corner(), lower.width, BRIGHT);
        } else {
            let end = canvas.text_within(subject, lower.corner(), lower.width, BRIGHT);
            canvas.paragraph(tip, lower.split_left(end + 8 - lower.x).1, QUIET);
        }
    }
}

/// `rules` and `theme` say how a square on it looks.
pub(crate) fn draw_button(
    canvas: &mut Canvas,
    area: Rect,
    face: ButtonFace,
    state: ButtonState,
    rules: Rules,
    theme: Theme,
) {
    let (fill, upper, lower) = match state {
        ButtonState::Plain | ButtonState::Disabled => (RAISED, EDGE, INK),
        ButtonState::Hovered => (EDGE, EDGE_LIGHT, INK),
        ButtonState::Chosen => (RAISED.mix(GOLD, 60), GOLD, GOLD),
    };
    canvas.fill(area, fill);
    canvas.bevel(area, upper, lower);
    if state == ButtonState::Chosen {
        canvas.outline(area.inset(-1, -1), GOLD);
    }
    if area.height < FINGER - 2 * MARGIN - 2 {
        draw_face(canvas, area.centre(), face, rules, theme);
    } else {
        let inner = Rect::around(area.centre(), 2 * TILE, 2 * TILE).within(area.inset(2, 2));
        let canvas = &mut canvas.clipped(inner);
        let middle = inner.corner() + Pos::new((inner.width + 2) / 4, (inner.height + 2) / 4);
        draw_face(canvas, middle, face, rules, theme);
        canvas.magnify(2 * TILE);
    }
    if state == ButtonState::Disabled {
        canvas.tint(area, PANEL, 160);
    }
}

fn draw_face(canvas: &mut Canvas, centre: Pos, face: ButtonFace, rules: Rules, theme: Theme) {
    let inner = Rect::around(centre, TILE, TILE);
    match face {
        ButtonFace::Icon(name) => {
            canvas.stamp(icon(name), inner.corner() + Pos::new(2, 2), INK, 170);
            canvas.blit(icon(name), inner.corner() + Pos::new(1, 1));
        }
        ButtonFace::Square(square) => swatch(canvas, inner.corner(), |stage| {
            // Of the 3x3 tiles that choose a wall's shape, only the middle one is set.
            let walls = u16::from(square.tile == Tile::Wall) << 4;
            stage.ground_by(|_| Ground::new(theme, Shape::amid(walls)));
            stage.light_evenly(Rect::new(0, 0, TILE, TILE), 160);
            stage.square(square, rules, Pos::default(), Rune::default(), Joins::ALONE);
        }),
    }
}
