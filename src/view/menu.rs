//! Lays out and draws a page of a menu.

use super::palette::{BRIGHT, EDGE, GOLD, PLAIN, QUIET};
use super::panel::{self, RIM};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};

const ROW: i32 = 18;
const PADDING: i32 = 8;
const HEADING: i32 = 24;
const STARS: i32 = 40;
const LEAST_WIDTH: i32 = 180;
/// Notes alone widen a page only so far; then they wrap.
const NOTES_WIDTH: i32 = 360;
/// A value takes this much room at least if it can change, so that the page holds still.
const VALUE_WIDTH: i32 = 190;
const ROOMY_WIDTH: i32 = 440;
const ARROW: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowKind {
    /// Picked with Enter or a click.
    Button,
    /// Changed with left and right.
    Dial,
    /// Typed into.
    Field,
    /// Both typed into and changed with left and right.
    DialField,
}

impl RowKind {
    pub(crate) fn turns(self) -> bool {
        matches!(self, RowKind::Dial | RowKind::DialField)
    }

    pub(crate) fn takes_text(self) -> bool {
        matches!(self, RowKind::Field | RowKind::DialField)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row<C> {
    pub(crate) command: C,
    pub(crate) kind: RowKind,
    pub(crate) label: String,
    pub(crate) value: String,
}

/// From the top: a heading, stars, facts, notes and the rows to choose from. Any may be absent.
#[derive(Clone, Debug)]
pub(crate) struct Page<C> {
    pub(crate) heading: String,
    pub(crate) stars: Option<u8>,
    pub(crate) facts: Vec<(String, String)>,
    pub(crate) notes: String,
    pub(crate) rows: Vec<Row<C>>,
    /// Whether it takes all the room that it might need, so as to hold still as its rows change.
    pub(crate) is_roomy: bool,
}

/// Where the parts of a page lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PageLayout {
    pub(crate) panel: Rect,
    list: Rect,
    /// How many rows show at once.
    pub(crate) shown: usize,
}

impl PageLayout {
    /// The place of the row that shows `index`th from the top.
    pub(crate) fn row(&self, index: usize) -> Rect {
        Rect { y: self.list.y + index as i32 * ROW, height: ROW, ..self.list }
    }

    pub(crate) fn row_at(&self, pos: Pos) -> Option<usize> {
        self.list.contains(pos).then(|| ((pos.y - self.list.y) / ROW) as usize)
    }

    /// Which way a click at `pos` turns a dial: back on its left arrow, and otherwise on.
    pub(crate) fn turn_at(&self, pos: Pos) -> i32 {
        if (pos.x - value_area(self.list).x - ARROW / 2).abs() <= ARROW { -1 } else { 1 }
    }
}

fn value_area(row: Rect) -> Rect {
    row.inset(PADDING, 0).split_left(row.width - 2 * PADDING - VALUE_WIDTH).1
}

impl<C> Page<C> {
    pub(crate) fn new(heading: impl Into<String>) -> Page<C> {
        Page {
            heading: heading.into(),
            stars: None,
            facts: Vec::new(),
            notes: String::new(),
            rows: Vec::new(),
            is_roomy: false,
        }
    }

    pub(crate) fn add(
        &mut self,
        command: C,
        kind: RowKind,
        label: impl Into<String>,
        value: impl Into<String>,
    ) {
        self.rows.push(Row { command, kind, label: label.into(), value: value.into() });
    }

    pub(crate) fn button(&mut self, command: C, label: impl Into<String>) {
        self.add(command, RowKind::Button, label, "");
    }

    /// Centres the page in `area`. Rows that do not fit scroll.
    pub(crate) fn layout(&self, area: Rect) -> PageLayout {
        let room = area.inset(RIM + 2, RIM + 2);
        let pair = |label: &str, value: i32| PLAIN.width(label) + value + 3 * PADDING;
        let value = |row: &Row<C>| {
            if row.kind == RowKind::Button { PLAIN.width(&row.value) } else { VALUE_WIDTH }
        };
        let widths = (self.rows.iter().map(|row| pair(&row.label, value(row))))
            .chain(self.facts.iter().map(|(label, value)| pair(label, PLAIN.width(value))))
            .chain(self.notes.lines().map(|line| PLAIN.width(line).min(NOTES_WIDTH)))
            .chain([PLAIN.width(&self.heading).min(NOTES_WIDTH), LEAST_WIDTH]);
        let width =
            if self.is_roomy { ROOMY_WIDTH } else { widths.max().unwrap_or(0) + 3 * PADDING };
        let width = width.min(room.width);
        let lines = (self.facts.len() + self.note_lines(width).count()) as i32;
        let head = if self.heading.is_empty() { 0 } else { HEADING }
            + if self.stars.is_some() { STARS } else { 0 }
            + if lines > 0 { lines * LINE_HEIGHT + PADDING } else { 0 };
        let fitting = ((room.height - head - PADDING) / ROW).max(1) as usize;
        let shown = self.rows.len().min(fitting);
        let places = if self.is_roomy { fitting } else { shown } as i32;
        let panel = Rect::around(area.centre(), width, head + places * ROW + PADDING);
        let list = panel.split_top(head).1.inset(PADDING / 2, PADDING / 2);
        PageLayout { panel, list: Rect { height: shown as i32 * ROW, ..list }, shown }
    }

    fn note_lines(&self, width: i32) -> impl Iterator<Item = &str> {
        QUIET.wrap(&self.notes, width - 2 * PADDING).take(6)
    }

    /// Draws it with the rows from `first` on, of which number `chosen` is marked.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        layout: PageLayout,
        first: usize,
        chosen: usize,
    ) {
        panel::panel(canvas, layout.panel);
        let canvas = &mut canvas.clipped(layout.panel);
        self.draw_head(canvas, layout.panel);
        let is_plain =
            self.rows.iter().all(|row| row.kind == RowKind::Button && row.value.is_empty());
        for (index, row) in self.rows.iter().enumerate().skip(first).take(layout.shown) {
            row.draw(canvas, layout.row(index - first), index == chosen, is_plain);
        }
        let track = Rect { x: layout.panel.right() - 3, width: 2, ..layout.list };
        panel::scroll_bar(canvas, track, first, layout.shown, self.rows.len());
    }

    fn draw_head(&self, canvas: &mut Canvas, panel: Rect) {
        let mut rest = panel.inset(PADDING, 0);
        let mut take = |height| {
            let taken;
            (taken, rest) = rest.split_top(height);
            taken
        };
        if !self.heading.is_empty() {
            let area = take(HEADING);
            let x = (area.centre().x - BRIGHT.width(&self.heading) / 2).max(area.x);
            canvas.text_within(&self.heading, Pos::new(x, area.y + 3), area.width, BRIGHT);
            canvas.fill(area.edge(Dir::Down), EDGE);
        }
        if let Some(stars) = self.stars {
            panel::stars(canvas, take(STARS).centre() + Pos::new(0, 3), stars, 3);
        }
        take(PADDING / 2 + 1);
        for (label, value) in &self.facts {
            let line = take(LINE_HEIGHT).inset(PADDING / 2, 0);
            canvas.text(label, line.corner(), QUIET);
            canvas.text(value, Pos::new(line.right() - PLAIN.width(value), line.y), PLAIN);
        }
        for line in self.note_lines(panel.width) {
            canvas.text_centred(line, take(LINE_HEIGHT), QUIET);
        }
        if !self.facts.is_empty() || !self.notes.is_empty() {
            canvas.fill(take(4).split_top(3).1, EDGE);
        }
    }
}

impl<C> Row<C> {
    /// The top of the caret, if this is a field and is drawn in `area`.
    pub(crate) fn caret(&self, area: Rect) -> Option<Pos> {
        let (inner, width) = (value_area(area).inset(ARROW, 1), BRIGHT.width(&self.value));
        let end = (inner.centre().x - width / 2).max(inner.x) + width;
        self.kind.takes_text().then_some(Pos::new(end.min(inner.right()), inner.y))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, is_chosen: bool, is_centred: bool) {
        if is_chosen {
            panel::highlight(canvas, area);
        }
        let font = if is_chosen { BRIGHT } else { PLAIN };
        let line = area.inset(PADDING, 1);
        if self.kind == RowKind::Button {
            let label = font.width(&self.label);
            let x = if is_centred { (line.centre().x - label / 2).max(line.x) } else { line.x };
            let value =
                font.width(&self.value).min((line.width - label - PADDING).max(line.width / 2));
            canvas.text_within(
                &self.label,
                Pos::new(x, line.y),
                line.width - value - value.min(PADDING),
                font,
            );
            canvas.text_within(
                &self.value,
                Pos::new(line.right() - value, line.y),
                value,
                if is_chosen { PLAIN } else { QUIET },
            );
            return;
        }
        canvas.text(&self.label, line.corner(), font);
        let frame = value_area(area).inset(0, 1);
        let inner = value_area(area).inset(ARROW, 1);
        if self.kind.turns() {
            let arrows = if is_chosen { BRIGHT } else { QUIET };
            canvas.text('<', frame.corner(), arrows);
            canvas.text('>', Pos::new(frame.right() - arrows.width('>'), frame.y), arrows);
        }
        if self.kind.takes_text() {
            canvas.fill(inner.edge(Dir::Down), EDGE);
        }
        let x = (inner.centre().x - font.width(&self.value) / 2).max(inner.x);
        let end = canvas.text_within(&self.value, Pos::new(x, inner.y), inner.width, font);
        if self.kind.takes_text() && is_chosen {
            canvas.fill(Rect::new(end, inner.y + 2, 1, 13), GOLD);
        }
    }
}
