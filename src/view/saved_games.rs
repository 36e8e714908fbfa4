//! The list of unfinished games: a wide row for each.

use super::cards::broken_picture;
use super::hud::Elapsed;
use super::palette::{ALARM, BRIGHT, EDGE, GOLD, INK, PANEL, PLAIN, QUIET, RAISED};
use super::surface::{LEAST_FINGER, is_narrow};
use crate::grid::{Pos, Rect, Size};
use crate::raster::{Canvas, Font, LINE_HEIGHT, Sprite};

pub(crate) const PICTURE: Size = Size::new(104, 54);
const ROW_HEIGHT: i32 = PICTURE.height as i32 + 9;
/// On a narrow screen the name has a line of its own, above the picture.
const NAME_HEIGHT: i32 = LINE_HEIGHT + 5;
const WIDEST: i32 = 560;
const PADDING: i32 = 8;
const BUTTON_WIDTH: i32 = 60;

/// Divides an area into as many rows as fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedRows {
    area: Rect,
    pitch: i32,
    pub(crate) shown: usize,
}

impl SavedRows {
    pub(crate) fn new(area: Rect) -> SavedRows {
        let pitch = ROW_HEIGHT + if is_narrow(area) { NAME_HEIGHT } else { 0 };
        let shown = (area.height / pitch).max(1);
        let area = Rect::around(area.centre(), WIDEST.min(area.width - 3 * PADDING), shown * pitch);
        SavedRows { area, pitch, shown: shown as usize }
    }

    /// The place of the row that shows `index`th from the top.
    pub(crate) fn row(self, index: usize) -> Rect {
        Rect { y: self.area.y + index as i32 * self.pitch + 2, height: self.pitch - 5, ..self.area }
    }

    pub(crate) fn row_at(self, pos: Pos) -> Option<usize> {
        (0..self.shown).find(|&index| self.row(index).contains(pos))
    }

    pub(crate) fn scroll_track(self) -> Rect {
        Rect { x: self.area.right() + 5, width: 3, ..self.area.inset(0, 2) }
    }
}

/// The place of the button that deletes the game in `row`.
pub(crate) fn delete_button(row: Rect, is_touched: bool) -> Rect {
    let height = if is_touched { LEAST_FINGER } else { LINE_HEIGHT + 2 };
    Rect::new(row.right() - BUTTON_WIDTH - 4, row.bottom() - height - 3, BUTTON_WIDTH, height)
}

/// What stands in the place of a game's picture.
#[derive(Clone, Copy)]
pub(crate) enum Likeness<'a> {
    Awaited,
    Unreadable,
    Picture(&'a Sprite),
}

pub(crate) struct SavedRow<'a> {
    pub(crate) likeness: Likeness<'a>,
    pub(crate) name: &'a str,
    /// Labels and their values, in two lines.
    pub(crate) facts: [&'a [(&'a str, &'a str)]; 2],
    pub(crate) ms: Option<u64>,
    pub(crate) delete_label: &'a str,
    pub(crate) is_chosen: bool,
}

impl SavedRow<'_> {
    /// With no `pointer` it is for a finger, which cannot choose a row without resuming its game,
    /// and so every row has its delete button.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, pointer: Option<Pos>) {
        let (is_chosen, is_stacked) = (self.is_chosen, area.height > ROW_HEIGHT);
        canvas.fill(area.inset(-1, -1), if is_chosen { GOLD } else { INK });
        canvas.fill(area, if is_chosen { RAISED } else { PANEL });
        canvas.outline(area, if is_chosen { GOLD } else { EDGE });
        let picture =
            Rect::of(PICTURE).moved(area.x + 2, area.bottom() - 2 - PICTURE.height as i32);
        canvas.fill(picture, INK);
        match self.likeness {
            Likeness::Awaited => {}
            Likeness::Unreadable => broken_picture(canvas, picture),
            Likeness::Picture(sprite) => canvas.blit(sprite, picture.corner()),
        }

        let left = picture.right() + PADDING;
        let at = Pos::new(if is_stacked { area.x + PADDING / 2 } else { left }, area.y + 3);
        let mut right = area.right() - PADDING;
        if let Some(time) = self.ms.map(Elapsed) {
            right -= PLAIN.width(time);
            canvas.text(time, Pos::new(right, at.y), PLAIN);
        }
        canvas.text_within(
            self.name,
            at,
            right - PADDING - at.x,
            if is_chosen { BRIGHT } else { PLAIN },
        );
        let button = delete_button(area, pointer.is_none());
        let line = |index: i32| {
            let y = area.bottom() - (LINE_HEIGHT + 1) * (3 - index) - 4;
            let end = if y + LINE_HEIGHT > button.y + 2 { button.x } else { area.right() };
            Rect::new(left, y, end - PADDING - left, LINE_HEIGHT)
        };
        if is_stacked {
            draw_facts(canvas, self.facts.into_iter().flatten(), (0..3).map(line));
        } else {
            for (index, facts) in (1..).zip(self.facts) {
                draw_facts(canvas, facts.iter(), [line(index)].into_iter());
            }
        }
        if is_chosen || pointer.is_none() {
            let label = self.delete_label;
            let is_pointed_at = pointer.is_some_and(|pointer| button.contains(pointer));
            canvas.fill(button, PANEL);
            canvas.outline(button, if is_pointed_at { ALARM } else { EDGE });
            canvas.text_centred(
                label,
                button,
                if is_pointed_at { Font::new(ALARM) } else { QUIET },
            );
        }
    }
}

/// As many as fit the `lines`.
fn draw_facts<'a>(
    canvas: &mut Canvas,
    facts: impl Iterator<Item = &'a (&'a str, &'a str)>,
    lines: impl Iterator<Item = Rect>,
) {
    let mut facts = facts.peekable();
    for line in lines {
        let mut at = line.corner();
        while let Some((label, value)) = facts.next_if(|(label, value)| {
            at.x + QUIET.width(format_args!("{label} {value}")) <= line.right()
        }) {
            at.x = canvas.text(format_args!("{label} "), at, QUIET);
            at.x = canvas.text(value, at, PLAIN) + 2 * PADDING;
        }
    }
}
