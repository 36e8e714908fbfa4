//! The library's screen: a search field over a list, and beside or under them a pane about the
//! chosen row.

use super::cards::{Fraction, broken_picture};
use super::menu_layout::lines;
use super::palette::{ALARM, BRIGHT, EDGE, GOLD, INK, JADE, PANEL, PLAIN, QUIET};
use super::saved_games::Likeness;
use super::{Surface, hud, is_narrow, menu, panel};
use crate::art::icon;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT};

const ROW: i32 = 19;
const FIELD: i32 = 22;
const PADDING: i32 = 6;
/// From the screen's edge to a panel, and from one panel to the other.
const MARGIN: i32 = panel::RIM + 5;
const GUTTER: i32 = 2 * panel::RIM + 6;
const WIDEST: i32 = 720;
/// A pane under the list has this picture at its left, and from five to seven lines.
const SMALL_PICTURE: i32 = 96;
const PANE_HEIGHTS: [i32; 2] = [5 * LINE_HEIGHT + 4 * PADDING, 7 * LINE_HEIGHT + 4 * PADDING];
/// An icon and the gap after it.
const ICON: i32 = 20;
const BAR_WIDTH: i32 = 36;
/// Counts take this much room at least, so that the bars stand in a column.
const COUNT_WIDTH: i32 = 56;

/// Where the parts of the screen lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LibraryLayout {
    main: Rect,
    field: Rect,
    list: Rect,
    pane: Rect,
    pitch: i32,
    /// How many rows show at once.
    pub(crate) shown: usize,
}

impl LibraryLayout {
    pub(crate) fn new(surface: Surface) -> LibraryLayout {
        let room = hud::play_area(surface.area).inset(MARGIN, MARGIN);
        let room = Rect::around(room.centre(), room.width.min(WIDEST), room.height);
        let (main, pane) = if is_narrow(surface.area) {
            let pane_height = (room.height / 4).clamp(PANE_HEIGHTS[0], PANE_HEIGHTS[1]);
            let (main, rest) = room.split_top(room.height - pane_height - GUTTER);
            (main, rest.split_top(GUTTER).1)
        } else {
            let pane_width = room.width * 3 / 10 + PADDING;
            let (main, rest) = room.split_left(room.width - pane_width - GUTTER);
            (main, rest.split_left(GUTTER).1)
        };
        let ((field, list), pitch) = (main.split_top(surface.target(FIELD)), surface.target(ROW));
        let shown = ((list.height - 2) / pitch).max(1);
        let list = Rect::around(list.centre(), list.width - 4, shown * pitch);
        LibraryLayout { main, field, list, pane, pitch, shown: shown as usize }
    }

    /// The place of the row that shows `index`th from the top.
    pub(crate) fn row(self, index: usize) -> Rect {
        let y = self.list.y + index as i32 * self.pitch;
        Rect::new(self.list.x, y, self.list.width - 5, self.pitch)
    }

    pub(crate) fn is_on_field(self, pos: Pos) -> bool {
        self.field.contains(pos)
    }

    fn is_stacked(self) -> bool {
        self.pane.x == self.main.x
    }

    pub(crate) fn row_at(self, pos: Pos) -> Option<usize> {
        (0..self.shown).find(|&index| self.row(index).contains(pos))
    }

    pub(crate) fn scroll_track(self) -> Rect {
        Rect { x: self.list.right() - 3, width: 3, ..self.list }
    }

    pub(crate) fn picture(self) -> Rect {
        let inner = self.pane.inset(PADDING, PADDING);
        match self.is_stacked() {
            true => Rect { width: SMALL_PICTURE, ..inner },
            false => Rect { height: inner.width * 2 / 3, ..inner },
        }
    }

    /// As much of the end of `typed` as the field shows, and where that begins.
    fn typed_tail(self, typed: &str) -> (&str, Pos) {
        let room = self.field.width - ICON - 2 * PADDING;
        let mut tails = typed.char_indices().map(|(start, _)| &typed[start..]);
        let tail = tails.find(|tail| BRIGHT.width(tail) <= room).unwrap_or_default();
        (tail, lines(self.field, 1).corner() + Pos::new(PADDING + ICON, 0))
    }

    pub(crate) fn caret(self, typed: &str) -> Pos {
        let (tail, at) = self.typed_tail(typed);
        at + Pos::new(BRIGHT.width(tail), 0)
    }

    /// Draws the wall, the panels and the field, which shows `prompt` until something is typed.
    pub(crate) fn draw_frame(
        self,
        canvas: &mut Canvas,
        typed: &str,
        prompt: &str,
        has_caret: bool,
    ) {
        panel::wall(canvas);
        panel::panel(canvas, self.main);
        panel::panel(canvas, self.pane);
        canvas.fill(self.field, INK);
        canvas.fill(self.field.edge(Dir::Down), EDGE);
        canvas.blit(icon("icon-search"), lines(self.field, 1).corner() + Pos::new(PADDING + 1, 1));
        let (tail, at) = self.typed_tail(typed);
        canvas.text(tail, at, BRIGHT);
        if has_caret {
            menu::draw_caret(canvas, self.caret(typed));
        }
        if typed.is_empty() {
            let room = self.field.right() - at.x - PADDING;
            canvas.text_within(prompt, at + Pos::new(4, 0), room, Font::new(EDGE.mix(GOLD, 40)));
        }
    }

    /// Fills the foot of the field as far as the files have been read.
    pub(crate) fn draw_reading(self, canvas: &mut Canvas, read: Fraction) {
        let line = self.field.edge(Dir::Down).moved(0, -1);
        canvas.fill(Rect { width: share_of(line.width, read), height: 2, ..line }, JADE);
    }

    /// Draws a line in place of the rows.
    pub(crate) fn draw_remark(self, canvas: &mut Canvas, remark: &str) {
        canvas.paragraph_centred(remark, self.list, QUIET);
    }
}

/// So much of `width`, and some of it for any part at all.
fn share_of(width: i32, Fraction { part, whole }: Fraction) -> i32 {
    (width.max(0) as u64 * u64::from(part)).div_ceil(whole.max(1).into()) as i32
}

fn draw_bar(canvas: &mut Canvas, track: Rect, solved: Fraction) {
    canvas.fill(track.inset(-1, -1), EDGE);
    canvas.fill(track, INK);
    let colour = if solved.is_whole() { GOLD } else { JADE };
    canvas.fill(Rect { width: share_of(track.width, solved), ..track }, colour);
}

pub(crate) fn draw_heading(canvas: &mut Canvas, area: Rect, heading: &str) {
    let end = canvas.text(heading, lines(area, 1).corner() + Pos::new(PADDING, 1), QUIET);
    let width = area.right() - end - 2 * PADDING;
    canvas.fill(Rect::new(end + PADDING, area.centre().y + 1, width, 1), EDGE);
}

/// What stands at the right of a row.
pub(crate) enum RowEnd {
    Nothing,
    Solved(Fraction),
    Words(String),
    Fault,
}

pub(crate) struct ListedRow {
    /// The name of its sprite.
    pub(crate) icon: &'static str,
    pub(crate) name: String,
    pub(crate) end: RowEnd,
}

impl ListedRow {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, is_chosen: bool) {
        if is_chosen {
            panel::highlight(canvas, area);
        } else if area.height > ROW {
            panel::joint(canvas, area);
        }
        let line = lines(area.inset(PADDING, 0), 1);
        canvas.blit(icon(self.icon), line.corner() + Pos::new(0, 1));
        let from_right = |width: i32| Pos::new(line.right() - width, line.y);
        let aside = if is_chosen { PLAIN } else { QUIET };
        let taken = match &self.end {
            RowEnd::Nothing => 0,
            RowEnd::Solved(solved) => {
                let font = if solved.is_whole() { BRIGHT } else { aside };
                canvas.text(solved, from_right(font.width(solved)), font);
                // An empty bar says nothing, and a title can use its room.
                if solved.part == 0 {
                    font.width(solved)
                } else {
                    let taken = font.width(solved).max(COUNT_WIDTH) + PADDING + BAR_WIDTH;
                    let track = Rect::at(from_right(taken) + Pos::new(0, 7), BAR_WIDTH, 3);
                    draw_bar(canvas, track, *solved);
                    taken
                }
            }
            RowEnd::Words(words) => {
                let taken = aside.width(words).min(line.width / 2);
                canvas.text_within(words, from_right(taken), taken, aside);
                taken
            }
            RowEnd::Fault => {
                canvas.text('!', from_right(PLAIN.width('!')), Font::new(ALARM));
                PLAIN.width('!')
            }
        };
        let (at, room) = (line.corner() + Pos::new(ICON, 0), line.width - ICON - taken - PADDING);
        canvas.text_within(&self.name, at, room, if is_chosen { BRIGHT } else { PLAIN });
    }
}

/// What the pane says of the chosen row.
#[derive(Default)]
pub(crate) struct RowDetails {
    pub(crate) title: String,
    /// How much is solved, and that in words.
    pub(crate) solved: Option<(Fraction, String)>,
    pub(crate) remarks: Vec<String>,
}

impl RowDetails {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        layout: LibraryLayout,
        picture: Option<Likeness>,
    ) {
        let mut rest = layout.pane.inset(PADDING, PADDING);
        if let Some(picture) = picture {
            let area = layout.picture();
            canvas.fill(area, PANEL.mix(INK, 160));
            match picture {
                Likeness::Awaited => {}
                Likeness::Unreadable => broken_picture(canvas, area),
                Likeness::Picture(sprite) => canvas.blit(sprite, area.corner()),
            }
            canvas.outline(area.inset(-1, -1), EDGE);
            rest = match layout.is_stacked() {
                true => rest.split_left(area.width + PADDING).1,
                false => rest.split_top(area.height + PADDING).1,
            };
        }
        paragraph(canvas, &mut rest, &self.title, 2, BRIGHT);
        if let Some((solved, words)) = &self.solved {
            paragraph(canvas, &mut rest, words, 2, PLAIN);
            draw_bar(canvas, Rect { height: 4, ..rest.inset(1, 0) }, *solved);
            rest = rest.split_top(4 + PADDING).1;
        }
        for remark in &self.remarks {
            paragraph(canvas, &mut rest, remark, i32::MAX, QUIET);
        }
    }
}

/// Writes `text` on the top of `rest`, and takes that away from it. If it needs more than `most`
/// lines, or than there is room for, the last is cut short.
fn paragraph(canvas: &mut Canvas, rest: &mut Rect, text: &str, most: i32, font: Font) {
    let room = Rect { height: rest.height.min(most.saturating_mul(LINE_HEIGHT)), ..*rest };
    *rest = rest.split_top(canvas.paragraph(text, room, font).y - rest.y + 2).1;
}
