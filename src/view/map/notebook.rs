//! The full map: the names of the districts, what is left to do in each, and a legend.

use std::fmt::{self, Display};

use super::{Map, MapFrame, MapScale, Symbol};
use crate::art::Sprites;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};
use crate::text::{Language, Name, Text, expedition, map};
use crate::view::palette::{BONE, BRIGHT, CARVED, EDGE, GOLD, INK, PANEL, PLAIN, QUIET};
use crate::view::{is_narrow, panel};

const SIDEBAR_WIDTH: i32 = 136;
/// On a narrow screen the legend lies under the map, in so many columns and rows.
const FOOT_LEGEND: i32 = 3;
const FOOT_HEIGHT: i32 = (2 + FOOT_LEGEND) * LINE_HEIGHT + 3 * PADDING;
const PADDING: i32 = 6;
/// The room for a symbol before its words.
const SYMBOL_WIDTH: i32 = 16;
/// A name, with the bar that shows how complete its district is.
const LABEL_HEIGHT: i32 = LINE_HEIGHT + 2;
/// More names than this in one view would hide the map.
const MOST_LABELS: usize = 16;

/// So many out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) done: usize,
    pub(crate) all: usize,
}

impl Share {
    pub(crate) fn of<T>(items: &[T], is_done: impl Fn(&T) -> bool) -> Share {
        Share { done: items.iter().filter(|item| is_done(item)).count(), all: items.len() }
    }

    pub(crate) fn is_whole(self) -> bool {
        self.done == self.all
    }
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.done, self.all)
    }
}

/// What the map says of a district that the player knows.
#[derive(Debug)]
pub(crate) struct DistrictEntry {
    pub(crate) number: usize,
    pub(crate) name: Name,
    /// The tile under which its name is written.
    pub(crate) anchor: Pos,
    pub(crate) chambers: Share,
    pub(crate) relics: Share,
    pub(crate) districts_to_exit: Option<u32>,
}

impl DistrictEntry {
    /// Its chambers and relics together.
    fn completion(&self) -> Share {
        let (chambers, relics) = (self.chambers, self.relics);
        Share { done: chambers.done + relics.done, all: chambers.all + relics.all }
    }

    /// Gives `visit` the label, the value and the font of each thing that is known of it.
    fn for_each_fact(&self, mut visit: impl FnMut(Text, &dyn Display, Font)) {
        let shares = [(expedition::CHAMBERS, self.chambers), (expedition::RELICS, self.relics)];
        for (label, share) in shares.into_iter().filter(|(_, share)| share.all > 0) {
            visit(label, &share, if share.is_whole() { BRIGHT } else { PLAIN });
        }
        if let Some(count) = self.districts_to_exit {
            visit(map::TO_EXIT, &count, PLAIN);
        }
    }
}

pub(crate) struct Notebook<'a> {
    pub(crate) map: Map<'a>,
    pub(crate) frame: MapFrame,
    pub(crate) districts: &'a [DistrictEntry],
    /// The tile that a pin or a trip would go to.
    pub(crate) cursor: Pos,
    /// The district of that tile.
    pub(crate) pointed: Option<&'a DistrictEntry>,
    pub(crate) language: Language,
}

impl Notebook<'_> {
    /// The part of `area` that the legend leaves to the map.
    pub(crate) fn map_area(area: Rect) -> Rect {
        if is_narrow(area) {
            let has_foot = area.height >= 3 * FOOT_HEIGHT;
            return area.split_top(area.height - if has_foot { FOOT_HEIGHT } else { 0 }).0;
        }
        let has_sidebar = area.height >= 17 * LINE_HEIGHT;
        area.split_left(area.width - if has_sidebar { SIDEBAR_WIDTH } else { 0 }).0
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let sidebar = canvas.area().split_left(self.frame.area.width).1;
        let foot = canvas.area().split_top(self.frame.area.height).1;
        if !sidebar.is_empty() {
            self.draw_sidebar(canvas, sidebar);
        } else if foot.height >= FOOT_HEIGHT {
            self.draw_foot(canvas, foot);
        }
        let canvas = &mut canvas.clipped(self.frame.area);
        self.map.draw(canvas, self.frame);
        self.draw_labels(canvas);
        // Again, since a name may hide corridors but no room or find.
        self.map.draw_symbols(canvas, self.frame);
        hero(canvas, self.frame.rect_of(self.map.position.player()).centre());
        let cursor = self.frame.rect_of(self.cursor);
        if self.cursor != self.map.position.player() {
            let grown = (9 - cursor.width).max(2) / 2;
            canvas.outline(cursor.inset(-grown - 1, -grown - 1), INK);
            canvas.outline(cursor.inset(-grown, -grown), Colour::WHITE);
        }
    }

    /// Writes each name that runs into none before it, beginning with the one under the cursor.
    fn draw_labels(&self, canvas: &mut Canvas) {
        let mut placed = [Rect::default(); MOST_LABELS];
        let mut count = 0;
        for entry in self.pointed.into_iter().chain(self.districts) {
            let name = entry.name.get(self.language);
            let anchor = self.frame.rect_of(entry.anchor).centre();
            let wanted = Rect::around(anchor, CARVED.width(name) + 8, LABEL_HEIGHT)
                .moved(0, LABEL_HEIGHT / 2 + 12);
            let label = wanted.moved_inside(self.frame.area);
            // Further out, names are wider than their districts, so they keep well apart.
            let gap = if self.frame.scale >= MapScale::MINI { 2 } else { 20 };
            let is_free = placed[..count]
                .iter()
                .all(|other| other.within(label.inset(-gap, -gap)).is_empty());
            if count < MOST_LABELS && is_free && self.frame.area.contains(anchor) {
                self.draw_label(canvas, entry, label);
                placed[count] = label;
                count += 1;
            }
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, entry: &DistrictEntry, label: Rect) {
        let completion = entry.completion();
        let font = if completion.is_whole() { BRIGHT.with_shadow(INK) } else { CARVED };
        let (line, bar) = label.split_top(LINE_HEIGHT);
        canvas.tint(line, INK, 150);
        canvas.text_cropped(entry.name.get(self.language), line.corner() + Pos::new(4, 0), font);
        if let Some(filled) = (bar.width as usize * completion.done).checked_div(completion.all) {
            canvas.fill(bar, EDGE);
            canvas.fill(bar.split_left(filled as i32).0, GOLD);
        }
    }

    fn draw_sidebar(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, PANEL);
        canvas.fill(area.edge(Dir::Left), EDGE);
        let inner = area.inset(PADDING, PADDING / 2);
        if let Some(entry) = self.pointed {
            let name = Rect { height: 3 * LINE_HEIGHT, ..inner };
            let mut at = canvas.paragraph(entry.name.get(self.language), name, BRIGHT).corner();
            entry.for_each_fact(|label, value, font| {
                canvas.text(label.get(self.language), at, QUIET);
                canvas.text_cropped(value, Pos::new(inner.right() - font.width(value), at.y), font);
                at.y += LINE_HEIGHT;
            });
        }
        let rows = 1 + self.legend().count() as i32;
        self.draw_legend(canvas, inner.split_top(inner.height - rows * LINE_HEIGHT).1, 1);
    }

    fn draw_foot(&self, canvas: &mut Canvas, area: Rect) {
        panel::shelf(canvas, area);
        let inner = area.inset(PADDING, PADDING / 2);
        let (about, legend) = inner.split_top(2 * (LINE_HEIGHT + PADDING));
        let Some(entry) = self.pointed else {
            return self.draw_legend(
                canvas,
                Rect::around(inner.centre(), legend.width, legend.height),
                FOOT_LEGEND,
            );
        };
        let name = Rect { height: LINE_HEIGHT, ..about };
        let mut at = canvas.paragraph(entry.name.get(self.language), name, BRIGHT).corner();
        entry.for_each_fact(|label, value, font| {
            at.x = canvas.text(label.get(self.language), at, QUIET) + PADDING;
            at.x = canvas.text(value, at, font) + 2 * PADDING;
        });
        self.draw_legend(canvas, legend, FOOT_LEGEND);
    }

    /// Draws a rule, and under it in `area` what each symbol means.
    fn draw_legend(&self, canvas: &mut Canvas, area: Rect, columns: i32) {
        canvas.fill(area.edge(Dir::Up).moved(0, -PADDING), EDGE);
        let symbols = self.legend().map(|(symbol, meaning)| (Some(symbol), meaning));
        // The last column has the shortest words, and so the least room.
        let (rows, pitch) = (area.height / LINE_HEIGHT, 4 * area.width / (4 * columns - 1));
        for (index, (symbol, meaning)) in (0..).zip([(None, map::YOU)].into_iter().chain(symbols)) {
            let at = area.corner() + Pos::new(index / rows * pitch, index % rows * LINE_HEIGHT);
            let middle = at + Pos::new(5, LINE_HEIGHT / 2);
            match symbol {
                Some(symbol) => symbol.draw(canvas, middle, MapScale::READABLE, BONE),
                None => hero(canvas, middle),
            }
            let room = pitch.min(area.right() - at.x) - SYMBOL_WIDTH;
            canvas.text_within(
                meaning.get(self.language),
                at + Pos::new(SYMBOL_WIDTH, 0),
                room,
                QUIET,
            );
        }
    }

    /// The symbols that this level can show.
    fn legend(&self) -> impl Iterator<Item = (Symbol, Text)> {
        let board = self.map.position.board();
        let has_chambers = !self.map.chambers.is_empty();
        let (has_gates, relics) = (board.doors().len() > 1, board.relics().len());
        let entries = [
            (Symbol::Pin, map::PIN, true),
            (Symbol::UnsolvedChamber, map::UNSOLVED, has_chambers),
            (Symbol::SolvedChamber, map::SOLVED, has_chambers),
            (Symbol::ShutGate, map::SHUT_GATE, has_gates),
            (Symbol::OpenGate, map::OPEN_GATE, has_gates),
            (Symbol::Relic, map::RELIC, relics > 0),
            (Symbol::Tablet, map::TABLET, self.map.decor.finds.len() > relics),
            (Symbol::Exit, map::EXIT, !board.doors().is_empty()),
        ];
        entries.into_iter().filter(|entry| entry.2).map(|(symbol, meaning, _)| (symbol, meaning))
    }
}

/// The hero, with a golden edge that stands out from any ground.
fn hero(canvas: &mut Canvas, centre: Pos) {
    let sprite = &Sprites::full().walking[Dir::Down][0];
    let at = centre - Rect::of(sprite.size()).centre();
    for pos in sprite.size().positions().filter(|&pos| sprite.pixel(pos).1 == 255) {
        canvas.fill(Rect::around(at + pos, 3, 3), GOLD);
    }
    canvas.blit(sprite, at);
}
