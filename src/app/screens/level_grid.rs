//! A collection's levels as a grid of cards, in chapters if it has any.

use std::cell::OnceCell;

use super::chapter_rows::ChapterRows;
use super::level_cards::{LevelCard, LevelCards};
use crate::app::bindings::Action;
use crate::app::chapters::{Chapter, chapter_holding, part_holding};
use crate::app::event::Event;
use crate::app::keyboard::Stroke;
use crate::app::library::Shelf;
use crate::app::shell::Shell;
use crate::app::widgets::{CardCursor, Standing, Totals};
use crate::art::landmark_icon;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Sprite};
use crate::store::Key;
use crate::text::problems::Problem;
use crate::text::{Name, menu};
use crate::view::cards::{Card, ChapterHeading, broken_picture};
use crate::view::is_narrow;

pub(super) struct LevelGrid {
    pub(super) shelf: Shelf,
    /// The number of the chosen level. Its place in the grid changes with the window.
    chosen: usize,
    cursor: CardCursor,
    pub(super) cards: LevelCards,
    /// For each chapter, its totals and its icon.
    headings: Vec<(Totals, OnceCell<Sprite>)>,
    pub(super) totals: Totals,
}

impl LevelGrid {
    pub(super) fn new(shelf: Shelf, chosen: usize, shell: &Shell) -> LevelGrid {
        let mut cursor = CardCursor::on(0);
        cursor.headed_row = shelf.chapters.iter().map(|chapter| chapter.numbers.len()).max();
        let headings = shelf.chapters.iter().map(|_| Default::default()).collect();
        let (cards, totals) = Default::default();
        let mut grid = LevelGrid { shelf, chosen, cursor, cards, headings, totals };
        grid.count_stars(shell);
        grid.choose(chosen, shell);
        grid
    }

    /// Call when the records may have changed.
    pub(super) fn count_stars(&mut self, shell: &Shell) {
        for (chapter, (totals, _)) in self.shelf.chapters.iter().zip(&mut self.headings) {
            *totals = Totals::of([chapter], shell);
        }
        self.totals = Totals::of(&*self.shelf.chapters, shell);
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen
    }

    /// What the chosen level's records are filed under, if it is sound and its card has been made.
    pub(super) fn chosen_key(&self) -> Option<&Key> {
        self.cards.get(self.chosen)?.level.as_ref().ok().map(|(key, _)| key)
    }

    /// The name of the part that holds the chosen level.
    pub(super) fn part(&self) -> Option<&Name> {
        let chapters = &self.shelf.chapters;
        let part = part_holding(chapters, chapter_holding(chapters, self.chosen)?)?;
        chapters[part.start].part.as_ref()
    }

    fn rows(&self, shell: &Shell) -> ChapterRows<'_> {
        ChapterRows {
            chapters: &self.shelf.chapters,
            levels: self.shelf.collection.count(),
            columns: self.cursor.grid(shell.screen).columns,
        }
    }

    /// Chooses the level nearest to `number`, and scrolls to it.
    pub(super) fn choose(&mut self, number: usize, shell: &Shell) {
        self.chosen = number.clamp(1, self.shelf.collection.count());
        self.cursor.chosen = self.rows(shell).slot_of(self.chosen);
        self.cursor.settle(self.rows(shell).slots(), shell.screen);
    }

    pub(super) fn has_bar_at(&self, pos: Pos, shell: &Shell) -> bool {
        self.cursor.has_bar_at(pos, self.rows(shell).slots(), shell)
    }

    /// Takes an event, and says whether it picked the chosen level. Going back leaves the screen.
    pub(super) fn handle(&mut self, event: Event, shell: &mut Shell) -> bool {
        let is_picked = self.cursor.handle(event, self.rows(shell).slots(), shell);
        let (rows, slot) = (self.rows(shell), self.cursor.chosen);
        let goes_right =
            matches!(event, Event::Press(Stroke { action: Some(Action::Move(Dir::Right)), .. }));
        let level = rows.level_in(slot);
        self.choose(level.unwrap_or(rows.level_up_to(slot) + usize::from(goes_right)), shell);
        is_picked && level.is_some()
    }

    /// The numbers of the levels in view, and then of those a row away, so that a card is ready by
    /// the time that it scrolls in.
    fn wanted(&self, shell: &Shell) -> Vec<usize> {
        let rows = self.rows(shell);
        let seen = self.cursor.in_view(rows.slots(), shell.screen);
        let below = seen.end..(seen.end + rows.columns).min(rows.slots());
        let above = seen.start.saturating_sub(rows.columns)..seen.start;
        seen.chain(below).chain(above).filter_map(|slot| rows.level_in(slot)).collect()
    }

    fn picture_area(&self, shell: &Shell) -> Rect {
        Card::picture_area(self.cursor.grid(shell.screen).card(0))
    }

    pub(super) fn tick(&mut self, shell: &Shell) {
        // The window may have another size by now.
        self.choose(self.chosen, shell);
        let (wanted, picture) = (self.wanted(shell), self.picture_area(shell));
        self.cards.tick(&self.shelf.collection, &wanted, picture, &shell.jobs);
    }

    pub(super) fn is_painted(&self, shell: &Shell) -> bool {
        self.cards.are_ready(&self.wanted(shell), self.picture_area(shell))
    }

    /// The chosen level's name, and under it what else is known: its best runs or its fault.
    pub(super) fn caption(&self, shell: &Shell) -> [String; 2] {
        let (language, card) = (shell.language(), self.cards.get(self.chosen));
        let title = card.map(|card| card.title.get(language));
        let title = title.filter(|title| !title.is_empty() && title.parse() != Ok(self.chosen));
        let title =
            title.map_or_else(|| shell.say_with(menu::LEVEL_NUMBER, &[&self.chosen]), String::from);
        let facts = card.map(|LevelCard { chapter, level, .. }| match level {
            Ok((key, _)) => {
                let standing = Standing::of(key, shell);
                let chapter = chapter.as_ref().map(|name| name.get(language));
                standing.caption([chapter, standing.best_runs(shell).as_deref()], shell)
            }
            Err(error) => error.describe(language),
        });
        [title, facts.unwrap_or_default()]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, caption: [&str; 2], shell: &Shell) {
        let (rows, grid) = (self.rows(shell), self.cursor.grid(shell.screen));
        self.cursor.draw(canvas, rows.slots(), caption, |canvas, slot, area| {
            let Some(number) = rows.level_in(slot) else { return };
            // On a narrow screen every chapter takes several rows, and one heading is enough.
            let is_first = area.y == grid.card(0).y || self.starts_chapter(number);
            if slot.is_multiple_of(grid.columns) && (is_first || !is_narrow(shell.screen)) {
                self.draw_heading(canvas, number, grid.heading_above(area), shell);
            }
            self.draw_card(canvas, number, area, shell);
        });
    }

    fn starts_chapter(&self, number: usize) -> bool {
        self.shelf.chapters.iter().any(|chapter| chapter.numbers.start == number)
    }

    fn draw_card(&self, canvas: &mut Canvas, number: usize, area: Rect, shell: &Shell) {
        let level = self.cards.get(number).map(|card| &card.level);
        let standing = match level {
            Some(Ok((key, _))) => Standing::of(key, shell),
            _ => Standing::default(),
        };
        let card = standing.card(&number, !matches!(level, Some(Err(_))), number == self.chosen);
        card.draw(canvas, area, |canvas, area| match level {
            Some(Ok((_, picture))) => canvas.blit(picture, area.corner()),
            Some(Err(_)) => broken_picture(canvas, area),
            None => {}
        });
    }

    /// Draws the heading of the chapter that holds level `number`.
    fn draw_heading(&self, canvas: &mut Canvas, number: usize, band: Rect, shell: &Shell) {
        let Some(index) = chapter_holding(&self.shelf.chapters, number) else { return };
        let (Chapter { name, emblem, .. }, (totals, icon)) =
            (&self.shelf.chapters[index], &self.headings[index]);
        let paint = || landmark_icon(emblem.kind, emblem.region, ChapterHeading::ICON);
        let heading = ChapterHeading {
            icon: icon.get_or_init(paint),
            number: index + 1,
            name: name.get(shell.language()),
            stars: totals.stars,
            is_finished: totals.levels.is_whole(),
        };
        heading.draw(canvas, band);
    }
}
