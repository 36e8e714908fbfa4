//! A page of a menu, and how it is drawn.

use super::menu_layout::{PADDING, PageLayout, STARS, lines};
use super::palette::{BRIGHT, EDGE, GOLD, PLAIN, QUIET};
use super::panel;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT};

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

    /// Whether its rows are all buttons with no value.
    pub(super) fn is_plain(&self) -> bool {
        self.rows.iter().all(|row| row.kind == RowKind::Button && row.value.is_empty())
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
        self.draw_head(canvas, layout);
        let is_plain = self.is_plain();
        for (index, row) in self.rows.iter().enumerate().skip(first).take(layout.shown) {
            let (area, is_chosen) = (layout.row(index - first), index == chosen);
            if is_chosen {
                panel::highlight(canvas, area);
            } else if (layout.is_touched || layout.is_stacked)
                && area.bottom() < layout.list.bottom()
            {
                panel::joint(canvas, area);
            }
            match row.kind {
                RowKind::Button if is_plain => {
                    canvas.paragraph_centred(&row.label, area.inset(PADDING, 0), font(is_chosen));
                }
                RowKind::Button => row.draw_button(canvas, layout, area, is_chosen),
                _ => row.draw_setting(canvas, layout, area, is_chosen),
            }
        }
        let track = Rect { x: layout.panel.right() - 3, width: 2, ..layout.list };
        panel::scroll_bar(canvas, track, first, layout.shown, self.rows.len());
    }

    fn draw_head(&self, canvas: &mut Canvas, layout: PageLayout) {
        let mut rest = layout.panel.inset(PADDING, 0);
        let mut take = |height| {
            let taken;
            (taken, rest) = rest.split_top(height);
            taken
        };
        if !self.heading.is_empty() {
            let area = take(layout.heading_height);
            canvas.paragraph_centred(&self.heading, area.moved(0, -1), BRIGHT);
            canvas.fill(area.edge(Dir::Down), EDGE);
        }
        if let Some(stars) = self.stars {
            panel::stars(canvas, take(STARS).centre() + Pos::new(0, 3), stars, 3);
        }
        take(PADDING / 2 + 1);
        for (label, value) in &self.facts {
            let line = take(LINE_HEIGHT).inset(PADDING / 2, 0);
            let left = canvas.text(label, line.corner(), QUIET) + PADDING;
            let x = (line.right() - PLAIN.width(value)).max(left);
            canvas.text_within(value, Pos::new(x, line.y), line.right() - x, PLAIN);
        }
        canvas.paragraph_centred(&self.notes, take(layout.notes_height), QUIET);
        if !self.facts.is_empty() || !self.notes.is_empty() {
            canvas.fill(take(4).split_top(3).1, EDGE);
        }
    }
}

fn font(is_chosen: bool) -> Font {
    if is_chosen { BRIGHT } else { PLAIN }
}

/// Draws the caret of a field, whose top is `at`.
pub(crate) fn draw_caret(canvas: &mut Canvas, at: Pos) {
    canvas.fill(Rect::new(at.x, at.y + 2, 1, 13), GOLD);
}

impl<C> Row<C> {
    /// The top of the caret, if this is a field and is drawn in `area`.
    pub(crate) fn caret(&self, layout: PageLayout, area: Rect) -> Option<Pos> {
        let (line, width) = (layout.label_and_value(area).1, BRIGHT.width(&self.value));
        let end = (line.centre().x - width / 2).max(line.x) + width;
        self.kind.takes_text().then_some(Pos::new(end.min(line.right()), line.y))
    }

    fn draw_button(&self, canvas: &mut Canvas, layout: PageLayout, area: Rect, is_chosen: bool) {
        let (font, aside) = (font(is_chosen), if is_chosen { PLAIN } else { QUIET });
        let (area, label) = (area.inset(PADDING, 0), font.width(&self.label));
        let value = aside.width(&self.value);
        if layout.is_stacked && value == 0 {
            let height = font.height(&self.label, area.width).min(2 * LINE_HEIGHT);
            canvas.paragraph(&self.label, lines(area, height / LINE_HEIGHT), font);
        } else if layout.is_stacked && label + PADDING + value > area.width {
            let (upper, lower) = lines(area, 2).split_top(LINE_HEIGHT);
            canvas.paragraph(&self.label, upper, font);
            canvas.paragraph(&self.value, lower.split_left((area.width - value).max(0)).1, aside);
        } else {
            let line = lines(area, 1);
            let value = value.min((line.width - label - PADDING).max(line.width / 2));
            let room = line.width - value - value.min(PADDING);
            canvas.text_within(&self.label, line.corner(), room, font);
            canvas.text_within(&self.value, Pos::new(line.right() - value, line.y), value, aside);
        }
    }

    /// Draws a dial or a field.
    fn draw_setting(&self, canvas: &mut Canvas, layout: PageLayout, area: Rect, is_chosen: bool) {
        let (font, faint) = (font(is_chosen), if is_chosen { BRIGHT } else { QUIET });
        let (label, value) = layout.label_and_value(area);
        if layout.is_stacked {
            canvas.paragraph_centred(&self.label, label, QUIET);
        } else {
            canvas.text_within(&self.label, label.corner(), label.width, font);
        }
        if self.kind.turns() {
            let [back, on] = layout.arrows(area);
            for (sign, place, x) in [('<', back, back.x), ('>', on, on.right() - faint.width('>'))]
            {
                if layout.is_touched {
                    panel::button(canvas, place.inset(1, 4));
                    canvas.text_centred(sign, place.moved(0, -1), font);
                } else {
                    canvas.text(sign, Pos::new(x, lines(place, 1).y), faint);
                }
            }
        }
        if self.kind.takes_text() {
            let margin = if layout.is_touched { PADDING / 2 } else { 0 };
            canvas.fill(value.edge(Dir::Down).inset(margin, 0), EDGE);
        }
        canvas.paragraph_centred(&self.value, value, font);
    }
}
