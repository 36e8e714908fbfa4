//! The columns of buttons on either side of the board, and the two lines under it.

use std::fmt::Display;

use crate::art::{Ground, Shape, TILE, Theme, icon};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};
use crate::stone::format::symbols::Square;
use crate::stone::{Rules, Tile};
use crate::view::palette::{BRIGHT, EDGE, EDGE_LIGHT, GOLD, INK, PANEL, QUIET, RAISED};
use crate::view::pieces::Joins;
use crate::view::{Rune, hud, panel, swatch};

const BUTTON: i32 = 22;
const MARGIN: i32 = 3;
const INDENT: i32 = 6;
/// The palette has a row for each digit key, and goes on in a second column.
pub(crate) const PALETTE_ROWS: usize = 10;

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
    left: Rect,
    right: Rect,
    footer: Rect,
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
    pub(crate) fn new(screen: Rect) -> EditorLayout {
        let area = hud::play_area(screen);
        let (upper, footer) = area.split_top(area.height - 2 * LINE_HEIGHT - 3);
        let (left, rest) = upper.split_left(3 * BUTTON + 4 * MARGIN + 1);
        let (board, right) = rest.split_left(rest.width - BUTTON - 2 * MARGIN - 1);
        let board = Rect { width: board.width.max(1), height: board.height.max(1), ..board };
        EditorLayout { board, left, right, footer }
    }

    /// The place of the button with this `index` in `toolbar`.
    pub(crate) fn button(self, toolbar: Toolbar, index: usize) -> Rect {
        let left_column = |column: usize| self.left.x + MARGIN + column as i32 * (BUTTON + MARGIN);
        let (x, row) = match toolbar {
            Toolbar::Tools => (left_column(0), index),
            Toolbar::Palette => (left_column(1 + index / PALETTE_ROWS), index % PALETTE_ROWS),
            Toolbar::Commands => (self.right.x + MARGIN + 1, index),
        };
        let pitch = ((self.left.height - MARGIN) / 11).clamp(BUTTON, BUTTON + MARGIN);
        Rect::new(x, self.left.y + MARGIN + row as i32 * pitch, BUTTON, BUTTON)
    }

    pub(crate) fn draw_toolbars(self, canvas: &mut Canvas) {
        for (toolbar, inward) in [(self.left, Dir::Right), (self.right, Dir::Left)] {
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
        let at = self.footer.corner() + Pos::new(INDENT, 2);
        let right = self.footer.right() - INDENT;
        let lamp = Rect::at(at + Pos::new(0, 4), 8, 8);
        canvas.fill(lamp, colour);
        canvas.bevel(lamp, colour.mix(Colour::WHITE, 120), colour.mix(INK, 120));
        canvas.text_within(verdict, at + Pos::new(14, 0), right - at.x - 14, Font::new(colour));
        let at = at + Pos::new(0, LINE_HEIGHT);
        let x = canvas.text_within(subject, at, right - at.x, BRIGHT) + 8;
        canvas.text_within(tip, Pos::new(x, at.y), right - x, QUIET);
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
    let inner = Rect::around(area.centre(), TILE, TILE);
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
    if state == ButtonState::Disabled {
        canvas.tint(area, PANEL, 160);
    }
}
