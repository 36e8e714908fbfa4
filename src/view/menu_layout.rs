//! Where the parts of a menu's page lie.
//!
//! A page is as wide as its widest row. On a narrow screen that has no such room it is *stacked*:
//! each label stands above its value. Rows are taller for a finger, and a list of plain buttons
//! that would then have to scroll is set in two columns if there is the width.

use super::menu::{Page, Row, RowKind};
use super::palette::{PLAIN, QUIET};
use super::panel::RIM;
use super::surface::{FINGER, LEAST_FINGER, Surface, is_narrow};
use crate::grid::{Pos, Rect};
use crate::raster::LINE_HEIGHT;

pub(super) const PADDING: i32 = 8;
pub(super) const STARS: i32 = 40;
const ROW: i32 = 18;
const STACKED_ROW: i32 = 40;
const LEAST_WIDTH: i32 = 180;
const LEAST_TOUCHED_WIDTH: i32 = 232;
const LEAST_COLUMN: i32 = 164;
/// Notes alone widen a page only so far; then they wrap.
const NOTES_WIDTH: i32 = 360;
/// A value takes this much room between its arrows if it can change, so that the page holds still.
const VALUE_WIDTH: i32 = 162;
const ROOMY_WIDTH: i32 = 440;
const ARROW: i32 = 14;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PageLayout {
    pub(crate) panel: Rect,
    /// How many rows show at once.
    pub(crate) shown: usize,
    pub(super) list: Rect,
    pub(super) heading_height: i32,
    pub(super) notes_height: i32,
    pub(super) is_stacked: bool,
    pub(super) is_touched: bool,
    pitch: i32,
    columns: usize,
    arrow_width: i32,
}

impl PageLayout {
    /// The place of the row that shows `index`th.
    pub(crate) fn row(&self, index: usize) -> Rect {
        let per_column = self.shown.div_ceil(self.columns).max(1);
        let width = self.list.width / self.columns as i32;
        Rect::at(self.list.corner(), width, self.pitch)
            .moved((index / per_column) as i32 * width, (index % per_column) as i32 * self.pitch)
    }

    pub(crate) fn row_at(&self, pos: Pos) -> Option<usize> {
        (0..self.shown).find(|&index| self.row(index).contains(pos))
    }

    /// Which way a click at `pos` turns a dial: back on its left arrow, and otherwise on.
    pub(crate) fn turn_at(&self, pos: Pos) -> i32 {
        let [back, _] = self.arrows(self.list);
        if (pos.x - back.centre().x).abs() <= self.arrow_width { -1 } else { 1 }
    }

    pub(crate) fn is_on_arrow(&self, pos: Pos) -> bool {
        self.arrows(self.list).iter().any(|arrow| arrow.inset(-PADDING, 0).contains(pos))
    }

    /// The places of the arrows that turn the dial in `row` back and on.
    pub(super) fn arrows(&self, row: Rect) -> [Rect; 2] {
        let line = row.inset(if self.is_stacked { PADDING / 2 } else { PADDING }, 0);
        let on = line.split_left(line.width - self.arrow_width).1;
        let x = if self.is_stacked { line.x } else { on.x - VALUE_WIDTH - self.arrow_width };
        [Rect { x, ..on }, on]
    }

    /// The lines for the label and for the value of the dial or field in `row`.
    pub(super) fn label_and_value(&self, row: Rect) -> (Rect, Rect) {
        let [back, on] = self.arrows(row);
        let between = Rect { x: back.right(), width: on.x - back.right(), ..row };
        if self.is_stacked {
            lines(between, 2).split_top(LINE_HEIGHT)
        } else {
            let label = Rect { x: row.x + PADDING, width: back.x - row.x - PADDING, ..row };
            (lines(label, 1), lines(between, 1))
        }
    }
}

/// The room for so many lines of text in the middle of `row`.
pub(super) fn lines(row: Rect, count: i32) -> Rect {
    Rect::around(row.centre(), row.width, count * LINE_HEIGHT)
}

impl<C> Page<C> {
    /// Centres the page on `surface`. Rows that do not fit scroll.
    pub(crate) fn layout(&self, surface: Surface) -> PageLayout {
        let is_stacked = is_narrow(surface.area)
            && (self.is_roomy || self.rows_width(surface) > room(surface).width);
        let wanted = if self.is_roomy { ROOMY_WIDTH } else { self.width(surface) };
        let single = self.arranged(surface, wanted, 1, is_stacked);
        if !surface.is_touched || !self.is_plain() || single.shown == self.rows.len() {
            return single;
        }
        let both = 2 * (self.rows_width(surface) - 3 * PADDING).max(LEAST_COLUMN) + PADDING;
        let double = self.arranged(surface, wanted.max(both), 2, is_stacked);
        if both <= room(surface).width && double.shown == self.rows.len() { double } else { single }
    }

    /// The width of a panel that shows every row on one line.
    fn rows_width(&self, surface: Surface) -> i32 {
        let width = |row: &Row<C>| match row.kind {
            RowKind::Button => pair_width(&row.label, PLAIN.width(&row.value)),
            _ => pair_width(&row.label, VALUE_WIDTH + 2 * surface.target(ARROW)),
        };
        self.rows.iter().map(width).max().unwrap_or(0) + 3 * PADDING
    }

    fn width(&self, surface: Surface) -> i32 {
        let least = if surface.is_touched { LEAST_TOUCHED_WIDTH } else { LEAST_WIDTH };
        let prose = self.notes.lines().chain([self.heading.as_str()]);
        let head = (self.facts.iter().map(|(label, value)| pair_width(label, PLAIN.width(value))))
            .chain(prose.map(|line| PLAIN.width(line).min(NOTES_WIDTH)))
            .fold(least, i32::max);
        self.rows_width(surface).max(head + 3 * PADDING)
    }

    fn arranged(
        &self,
        surface: Surface,
        width: i32,
        columns: usize,
        is_stacked: bool,
    ) -> PageLayout {
        let room = room(surface);
        let width = width.min(room.width);
        // Where lines are half as long, text may have twice as many.
        let stretch = if is_narrow(surface.area) { 2 } else { 1 };
        let height = |text: &str, most_lines: i32| {
            QUIET.height(text, width - 2 * PADDING).min(stretch * most_lines * LINE_HEIGHT)
        };
        let padded = |height: i32| if height > 0 { height + PADDING } else { 0 };
        let (heading_height, notes_height) =
            (padded(height(&self.heading, 1)), height(&self.notes, 6));
        let head = heading_height
            + if self.stars.is_some() { STARS } else { 0 }
            + padded(self.facts.len() as i32 * LINE_HEIGHT + notes_height);

        let (left, needed) =
            (room.height - head - PADDING, self.rows.len().div_ceil(columns) as i32);
        let pitch = match left / needed.max(1) {
            _ if is_stacked => STACKED_ROW,
            squeezed @ LEAST_FINGER..FINGER if surface.is_touched && !self.is_roomy => squeezed,
            _ => surface.target(ROW),
        };
        let fitting = (left / pitch).max(1);
        let filled = needed.min(fitting);
        let places = if self.is_roomy { fitting } else { filled };
        let panel = Rect::around(surface.area.centre(), width, head + places * pitch + PADDING);
        let list = panel.split_top(head).1.inset(PADDING / 2, PADDING / 2);
        PageLayout {
            panel,
            shown: self.rows.len().min(filled as usize * columns),
            list: Rect { height: filled * pitch, ..list },
            heading_height,
            notes_height,
            is_stacked,
            is_touched: surface.is_touched,
            pitch,
            columns,
            arrow_width: surface.target(ARROW),
        }
    }
}

fn room(surface: Surface) -> Rect {
    surface.area.inset(RIM + 2, RIM + 2)
}

fn pair_width(label: &str, value: i32) -> i32 {
    PLAIN.width(label) + value + 3 * PADDING
}
