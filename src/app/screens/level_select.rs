//! Choosing a level from the campaign or any collection. Every level is open.

use std::sync::Arc;

use crate::app::bindings::Action;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::library::{self, ShelfId};
use crate::app::screen::{Ahead, Event, Pace, Screen};
use crate::app::session::{Control, key_bar};
use crate::app::shell::Shell;
use crate::app::stone::STONE;
use crate::art::sound::Sound;
use crate::grid::Pos;
use crate::raster::{Canvas, LINE_HEIGHT, Rect};
use crate::stone::format::{Collection, Entry};
use crate::store::level_files::{OpenError, display_name};
use crate::store::{self, Best};
use crate::text::problems::Problem;
use crate::text::{keys, menu};
use crate::view::cards::{Card, CardGrid};
use crate::view::palette::{BRIGHT, PLAIN, QUIET};
use crate::view::{hud, panel};

const CONTROLS: &[Control] = &[
    Control::BACK,
    Control::Fixed(Key::Enter, keys::OPEN),
    Control::Fixed(Key::Tab, keys::NEXT_COLLECTION),
];
const CAPTION_HEIGHT: i32 = 2 * LINE_HEIGHT + 4;

pub(crate) struct LevelSelect {
    shelves: Vec<ShelfId>,
    shelf: ShelfId,
    collection: Option<Result<Arc<Collection>, OpenError>>,
    /// From 0.
    chosen: usize,
    first_row: usize,
    /// The levels in view. Only these are ever built, so thousands are as quick as a few.
    shown: Vec<Entry>,
}

impl LevelSelect {
    pub(crate) fn new(shelf: ShelfId, number: usize) -> LevelSelect {
        LevelSelect {
            shelves: Vec::new(),
            shelf,
            collection: None,
            chosen: number.saturating_sub(1),
            first_row: 0,
            shown: Vec::new(),
        }
    }

    fn areas(shell: &Shell) -> (CardGrid, Rect) {
        let area = hud::play_area(shell.screen);
        let (cards, caption) = area.split_top(area.height - CAPTION_HEIGHT);
        (CardGrid::new(cards.inset(6, 3)), caption)
    }

    fn count(&self) -> usize {
        self.collection.iter().flatten().map(|collection| collection.count()).sum()
    }

    fn load(&mut self, shell: &mut Shell) {
        self.shelves = library::shelves(shell);
        self.collection = Some(shell.library.get(&self.shelf));
        self.shown.clear();
    }

    fn switch_shelf(&mut self, turn: i32, shell: &mut Shell) {
        let index = self.shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(0);
        self.shelf = self.shelves
            [(index as i32 + turn).rem_euclid(self.shelves.len() as i32) as usize]
            .clone();
        self.chosen = 0;
        self.load(shell);
        shell.play(Sound::MenuMove);
        if let (1, Some(folder)) = (self.shelves.len(), library::levels_folder(shell)) {
            shell.toast(shell.say_with(menu::OWN_LEVELS, &[&display_name(&folder)]));
        }
    }

    /// The numbers of the levels that should be in view.
    fn wanted(&self, grid: CardGrid) -> std::ops::RangeInclusive<usize> {
        let first = self.first_row * grid.columns;
        first + 1..=(first + grid.capacity()).min(self.count())
    }

    /// Scrolls to the chosen level and builds the levels that come into view.
    fn settle(&mut self, shell: &Shell) {
        let (grid, _) = LevelSelect::areas(shell);
        self.chosen = self.chosen.min(self.count().saturating_sub(1));
        let (row, last_top) = (
            self.chosen / grid.columns,
            self.count().div_ceil(grid.columns).saturating_sub(grid.rows),
        );
        self.first_row =
            self.first_row.min(last_top).min(row).max((row + 1).saturating_sub(grid.rows));
        let wanted = self.wanted(grid);
        self.shown.retain(|entry| wanted.contains(&entry.number));
        if let Some(Ok(collection)) = &self.collection {
            let missing: Vec<usize> = wanted
                .filter(|&number| self.shown.iter().all(|entry| entry.number != number))
                .collect();
            self.shown.extend(missing.into_iter().filter_map(|number| collection.entry(number)));
        }
    }

    fn handle_key(&mut self, stroke: Stroke, shell: &mut Shell) {
        let (grid, _) = LevelSelect::areas(shell);
        let by = match (stroke.key, stroke.action) {
            (_, Some(Action::Move(dir))) => {
                (dir.offset().x + dir.offset().y * grid.columns as i32) as isize
            }
            (Key::PageUp, _) => -(grid.capacity() as isize),
            (Key::PageDown, _) => grid.capacity() as isize,
            (Key::Home, _) => isize::MIN,
            (Key::End, _) => self.count() as isize,
            _ if stroke.is_repeat => 0,
            (Key::Tab, _) => return self.switch_shelf(if stroke.shift { -1 } else { 1 }, shell),
            (Key::Enter | Key::Space, _) => return self.play(shell),
            (Key::Escape, _) => return back(shell),
            _ => 0,
        };
        if by != 0 {
            self.chosen = self.chosen.saturating_add_signed(by);
            shell.play(Sound::MenuMove);
        }
    }

    fn play(&self, shell: &mut Shell) {
        shell.play(Sound::MenuPick);
        library::play(&self.shelf, self.chosen + 1, shell);
    }

    /// The chosen level's name, and under it what else is known: its best result or its fault.
    fn caption(&self, shell: &Shell) -> (String, String) {
        let language = shell.language();
        let Some(entry) = self.shown.iter().find(|entry| entry.number == self.chosen + 1) else {
            let problem = self.collection.iter().find_map(|collection| collection.as_ref().err());
            return (
                String::new(),
                problem.map(|problem| problem.describe(language)).unwrap_or_default(),
            );
        };
        let number = shell.say_with(menu::LEVEL_NUMBER, &[&entry.number]);
        let title = if entry.title.is_empty() { &number } else { &entry.title };
        let level = match &entry.level {
            Ok(level) => level,
            Err(error) => return (title.clone(), error.describe(language)),
        };
        let key = store::Key::new(STONE.name, level.board.hash());
        let facts = [
            level
                .chapter
                .as_deref()
                .map(|chapter| language.pick(chapter, level.note("Chapter-zh")).to_owned()),
            best(&key, shell).and_then(|(best, _)| {
                Some(shell.say_with(menu::BEST, &[&best.steps?, &best.pushes?]))
            }),
            best(&key, shell)
                .filter(|&(_, is_hinted)| is_hinted)
                .map(|_| shell.say(menu::WITH_HINTS).to_owned()),
            shell.store.has_save(&key).then(|| shell.say(menu::UNFINISHED).to_owned()),
        ];
        (
            language.pick(title, level.title_zh.as_deref()).to_owned(),
            facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
        )
    }
}

/// The best of the runs without hints, or else of those with, and which it is.
fn best(key: &store::Key, shell: &Shell) -> Option<(Best, bool)> {
    let board = shell.store.leaderboard(key)?;
    [false, true].into_iter().find_map(|hinted| Some((board.best(hinted)?, hinted)))
}

fn back(shell: &mut Shell) {
    shell.play(Sound::MenuBack);
    shell.pop();
}

impl Screen for LevelSelect {
    fn enter(&mut self, shell: &mut Shell) {
        self.load(shell);
        self.settle(shell);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let (grid, _) = LevelSelect::areas(shell);
        let hovered = grid
            .card_at(shell.pointer)
            .map(|index| index + self.first_row * grid.columns)
            .filter(|&index| index < self.count());
        match (key_bar::translate(event, CONTROLS, shell), hovered) {
            (Event::Press(stroke), _) => self.handle_key(stroke, shell),
            (Event::Paste(text), _) => library::open_text(text, shell),
            (Event::Pointer, Some(index)) => self.chosen = index,
            (Event::Down(Button::Left), Some(index)) => {
                self.chosen = index;
                self.play(shell);
            }
            (Event::Down(Button::Left), None)
                if shell.pointer.y < hud::play_area(shell.screen).y =>
            {
                self.switch_shelf(1, shell)
            }
            (Event::Down(Button::Right), _) => back(shell),
            (Event::Wheel(notches), _) => {
                self.first_row = self.first_row.saturating_add_signed(-notches as isize);
                self.chosen =
                    self.chosen.saturating_add_signed(-notches as isize * grid.columns as isize);
            }
            _ => {}
        }
        self.settle(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.settle(shell);
    }

    /// A resize brings other levels into view, which the next tick builds.
    fn pace(&self, shell: &Shell) -> Pace {
        if self.wanted(LevelSelect::areas(shell).0).count() == self.shown.len() {
            Pace::Rest
        } else {
            Pace::Full
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let (grid, caption) = LevelSelect::areas(shell);
        panel::wall(canvas);
        let wanted = self.wanted(grid);
        for entry in self.shown.iter().filter(|entry| wanted.contains(&entry.number)) {
            let level = entry.level.as_ref().ok();
            let key = level.map(|level| store::Key::new(STONE.name, level.board.hash()));
            let (best, is_hinted) =
                key.as_ref().and_then(|key| best(key, shell)).unwrap_or_default();
            let is_unfinished = key.is_some_and(|key| shell.store.has_save(&key));
            let card = Card {
                number: entry.number,
                level,
                stars: best.stars.unwrap_or(0),
                is_hinted,
                is_unfinished,
                is_chosen: entry.number == self.chosen + 1,
            };
            card.draw(canvas, grid.card(entry.number - wanted.start()));
        }
        let track =
            Rect::new(shell.screen.right() - 5, grid.card(0).y, 3, caption.y - grid.card(0).y - 6);
        panel::scroll_bar(
            canvas,
            track,
            self.first_row,
            grid.rows,
            self.count().div_ceil(grid.columns),
        );

        let (title, facts) = self.caption(shell);
        panel::shelf(canvas, caption);
        canvas.text_within(title, caption.corner() + Pos::new(8, 2), caption.width - 16, BRIGHT);
        canvas.text_within(
            facts,
            caption.corner() + Pos::new(8, 2 + LINE_HEIGHT),
            caption.width - 16,
            if self.count() > 0 { QUIET } else { PLAIN },
        );
        let place =
            self.shelves.iter().position(|shelf| *shelf == self.shelf).map_or(1, |index| index + 1);
        let heading =
            format!("{}  ({place}/{})", self.shelf.name(shell.language()), self.shelves.len());
        hud::top_bar(canvas, heading, |pairs| pairs(&shell.say(menu::LEVELS), &self.count()));
        key_bar::draw(canvas, CONTROLS, shell);
    }
}
