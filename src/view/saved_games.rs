//! The list of unfinished games: a wide row for each.

use super::cards::broken_picture;
use super::hud::Elapsed;
use super::palette::{ALARM, BRIGHT, EDGE, GOLD, INK, PANEL, PLAIN, QUIET, RAISED};
use crate::grid::{Pos, Rect, Size};
use crate::raster::{Canvas, Font, LINE_HEIGHT, Sprite};

pub(crate) const PICTURE: Size = Size::new(104, 54);
const ROW_HEIGHT: i32 = PICTURE.height as i32 + 9;
const WIDEST: i32 = 560;
const PADDING: i32 = 8;
const BUTTON_WIDTH: i32 = 60;

/// Divides an area into as many rows as fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedRows {
    area: Rect,
    pub(crate) shown: usize,
}

impl SavedRows {
    pub(crate) fn new(area: Rect) -> SavedRows {
        let shown = (area.height / ROW_HEIGHT).max(1);
        let area =
            Rect::around(area.centre(), WIDEST.min(area.width - 3 * PADDING), shown * ROW_HEIGHT);
        SavedRows { area, shown: shown as usize }
    }

    /// The place of the row that shows `index`th from the top.
    pub(crate) fn row(self, index: usize) -> Rect {
        Rect { y: self.area.y + index as i32 * ROW_HEIGHT + 2, height: ROW_HEIGHT - 5, ..self.area }
    }

    pub(crate) fn row_at(self, pos: Pos) -> Option<usize> {
        (0..self.shown).find(|&index| self.row(index).contains(pos))
    }

    pub(crate) fn scroll_track(self) -> Rect {
        Rect { x: self.area.right() + 5, width: 3, ..self.area.inset(0, 2) }
    }
}

/// The place of the button that deletes the game in `row`.
pub(crate) fn delete_button(row: Rect) -> Rect {
    let height = LINE_HEIGHT + 2;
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
    /// The label of its delete button, which only the chosen row has.
    pub(crate) button: Option<&'a str>,
}

impl SavedRow<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, pointer: Pos) {
        let is_chosen = self.button.is_some();
        canvas.fill(area.inset(-1, -1), if is_chosen { GOLD } else { INK });
        canvas.fill(area, if is_chosen { RAISED } else { PANEL });
        canvas.outline(area, if is_chosen { GOLD } else { EDGE });
        let picture = Rect::of(PICTURE).moved(area.x + 2, area.y + 2);
        canvas.fill(picture, INK);
        match self.likeness {
            Likeness::Awaited => {}
            Likeness::Unreadable => broken_picture(canvas, picture),
            Likeness::Picture(sprite) => canvas.blit(sprite, picture.corner()),
        }

        let at = Pos::new(picture.right() + PADDING, area.y + 3);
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
        let button = delete_button(area);
        for (line, (facts, end)) in (1..).zip(self.facts.into_iter().zip([area.right(), button.x]))
        {
            draw_facts(canvas, facts, at + Pos::new(0, line * (LINE_HEIGHT + 1)), end - PADDING);
        }
        if let Some(label) = self.button {
            let is_pointed_at = button.contains(pointer);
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

/// As many as end before `end`.
fn draw_facts(canvas: &mut Canvas, facts: &[(&str, &str)], mut at: Pos, end: i32) {
    for (label, value) in facts {
        if at.x + QUIET.width(format_args!("{label} {value}")) <= end {
            at.x = canvas.text(format_args!("{label} "), at, QUIET);
            at.x = canvas.text(value, at, PLAIN) + 2 * PADDING;
        }
    }
}
