//! The full map: the names of the districts, what is left to do in each, and a legend.

use std::fmt::{self, Display};

use super::{Map, MapFrame, MapScale, Symbol};
use crate::art::Sprites;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};
use crate::text::{Language, Name, Text, expedition, map};
use crate::view::palette::{BONE, BRIGHT, CARVED, EDGE, GOLD, INK, PANEL, PLAIN, QUIET};

const SIDEBAR_WIDTH: i32 = 136;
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
        let has_sidebar = area.width >= 3 * SIDEBAR_WIDTH && area.height >= 17 * LINE_HEIGHT;
        area.split_left(area.width - if has_sidebar { SIDEBAR_WIDTH } else { 0 }).0
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let sidebar = canvas.area().split_left(self.frame.area.width).1;
        if !sidebar.is_empty() {
            self.draw_sidebar(canvas, sidebar);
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
            let mut at = inner.corner();
            for line in BRIGHT.wrap(entry.name.get(self.language), inner.width).take(3) {
                canvas.text_within(line, at, inner.width, BRIGHT);
                at.y += LINE_HEIGHT;
            }
            let mut fact = |label: Text, value: &dyn Display, font: Font| {
                canvas.text(label.get(self.language), at, QUIET);
                canvas.text_cropped(value, Pos::new(inner.right() - font.width(value), at.y), font);
                at.y += LINE_HEIGHT;
            };
            let shares =
                [(expedition::CHAMBERS, entry.chambers), (expedition::RELICS, entry.relics)];
            for (label, share) in shares.into_iter().filter(|(_, share)| share.all > 0) {
                fact(label, &share, if share.is_whole() { BRIGHT } else { PLAIN });
            }
            if let Some(count) = entry.districts_to_exit {
                fact(map::TO_EXIT, &count, PLAIN);
            }
        }
        let rows = 1 + self.legend().count() as i32;
        let mut at = Pos::new(inner.x, inner.bottom() - rows * LINE_HEIGHT);
        canvas.fill(Rect::at(at - Pos::new(0, PADDING), inner.width, 1), EDGE);
        let middle = Pos::new(5, LINE_HEIGHT / 2);
        hero(canvas, at + middle);
        let words = Pos::new(SYMBOL_WIDTH, 0);
        canvas.text(map::YOU.get(self.language), at + words, QUIET);
        for (symbol, meaning) in self.legend() {
            at.y += LINE_HEIGHT;
            symbol.draw(canvas, at + middle, MapScale::READABLE, BONE);
            canvas.text(meaning.get(self.language), at + words, QUIET);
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
