//! The list of all unfinished games, from which each can be resumed or deleted.
//!
//! The store knows every save's name without reading it, so the list opens at once. A picture needs
//! the whole save and its level, so jobs make those, for the rows in view only.

use std::ops::Range;

use super::bindings::Action;
use super::control::{Control, OfferedControls};
use super::destination::Destination;
use super::event::Event;
use super::games::GameId;
use super::input::{self, Button};
use super::keyboard::Stroke;
use super::menu::{Choice, Form, Menu, Page};
use super::pace::{Ahead, Pace};
use super::preview::Preview;
use super::router;
use super::shell::{Screen, Shell};
use super::widgets::key_bar;
use crate::art::sound::Sound;
use crate::jobs::{self, Job};
use crate::raster::Canvas;
use crate::store::Key;
use crate::text::sharing::SPARE_NAME;
use crate::text::{Name, menu};
use crate::view::saved_games::{Likeness, SavedRow, SavedRows, delete_button};
use crate::view::{hud, panel};

/// With two, one vast ruin does not hold up the other pictures.
const JOBS_AT_ONCE: usize = 2;
/// A row's first line of progress has so many facts, and its second has the rest.
const FACTS_IN_FIRST_LINE: usize = 3;
const CONTROLS: &[Control] = &[
    Control::BACK,
    Control::Fixed(input::Key::Enter, menu::RESUME_KEY),
    Control::Fixed(input::Key::Delete, menu::DELETE_KEY),
];

struct SavedGame {
    game: GameId,
    key: Key,
    name: Name,
    reading: Reading,
}

enum Reading {
    NotBegun,
    UnderWay(Option<Job<Option<Preview>>>),
    /// With no preview if the save makes no sense.
    Done(Option<Preview>),
}

impl SavedGame {
    fn preview(&self) -> Option<&Preview> {
        if let Reading::Done(preview) = &self.reading { preview.as_ref() } else { None }
    }

    fn progress(&self, shell: &Shell) -> Vec<(&str, &str)> {
        match &self.reading {
            Reading::Done(Some(Preview { progress, .. })) => {
                progress.iter().map(|(label, value)| (shell.say(*label), value.as_str())).collect()
            }
            Reading::Done(None) => vec![(shell.say(menu::UNREADABLE_SAVE), "")],
            _ => vec![(shell.say(menu::READING_SAVE), "")],
        }
    }
}

pub(super) struct UnfinishedGames {
    /// The one that was played last comes first.
    games: Vec<SavedGame>,
    chosen: usize,
    /// The top row in view.
    first: usize,
}

impl UnfinishedGames {
    pub(super) fn are_any(shell: &Shell) -> bool {
        shell.store.latest_save(|key| router::game_in_progress(key).is_some()).is_some()
    }

    pub(super) fn new(shell: &Shell) -> UnfinishedGames {
        let saved = |(key, label): (&Key, &str)| {
            let (game, name) = (router::game_in_progress(key)?, Name::restored(label));
            let name = match key.spare_of() {
                Some(_) => Name::new(|it| SPARE_NAME.with(it, &[&name.get(it)]).to_string()),
                None => name,
            };
            Some(SavedGame { game, key: key.clone(), name, reading: Reading::NotBegun })
        };
        let games = shell.store.saves().into_iter().filter_map(saved).collect();
        UnfinishedGames { games, chosen: 0, first: 0 }
    }

    fn rows(shell: &Shell) -> SavedRows {
        SavedRows::new(hud::play_area(shell.screen))
    }

    fn in_view(&self, shell: &Shell) -> Range<usize> {
        self.first..self.games.len().min(self.first + UnfinishedGames::rows(shell).shown)
    }

    /// Keeps the choice within the list, and scrolls to it.
    fn settle(&mut self, shell: &Shell) {
        let (count, shown) = (self.games.len(), UnfinishedGames::rows(shell).shown);
        self.chosen = self.chosen.min(count.saturating_sub(1));
        self.first = self
            .first
            .min(count.saturating_sub(shown))
            .clamp((self.chosen + 1).saturating_sub(shown), self.chosen);
    }

    fn step(&mut self, stroke: Stroke, shell: &mut Shell) {
        let page = UnfinishedGames::rows(shell).shown as isize;
        let by = match (stroke.key, stroke.action) {
            (_, Some(Action::Move(dir))) => dir.offset().y as isize,
            (input::Key::PageUp, _) => -page,
            (input::Key::PageDown, _) => page,
            (input::Key::Home, _) => isize::MIN,
            (input::Key::End, _) => isize::MAX,
            _ => 0,
        };
        let next = self.chosen.saturating_add_signed(by).min(self.games.len() - 1);
        if std::mem::replace(&mut self.chosen, next) != next {
            shell.play(Sound::MenuMove);
        }
    }

    fn resume(&self, shell: &mut Shell) {
        let SavedGame { game, key, .. } = &self.games[self.chosen];
        shell.play(Sound::MenuPick);
        shell.go(Destination::Save(*game, key.clone()));
    }

    fn ask_to_delete(&self, shell: &mut Shell) {
        let saved = &self.games[self.chosen];
        let mut page =
            Page::new(shell.say_with(menu::DELETE_THIS, &[&saved.name.get(shell.language())]));
        if let Some(Preview { progress, ms, .. }) = saved.preview() {
            let time = (menu::TIME, hud::Elapsed(*ms).to_string());
            let facts = progress.iter().cloned().chain([time]);
            page.facts = facts.map(|(label, value)| (shell.say(label).to_owned(), value)).collect();
        }
        page.notes = shell.say(menu::DELETED_FOR_GOOD).to_owned();
        page.button(false, shell.say(menu::KEEP));
        page.button(true, shell.say(menu::DELETE));
        shell.play(Sound::MenuPick);
        shell.push(Menu::new(Deletion { game: saved.game, key: saved.key.clone(), page }));
    }

    /// Drops the games whose saves have gone, and leaves if those were the last.
    fn drop_gone(&mut self, shell: &mut Shell) {
        self.games.retain(|saved| shell.store.has_save(&saved.key));
        self.settle(shell);
        if self.games.is_empty() {
            shell.pop();
        }
    }

    fn is_reading(&self, shell: &Shell) -> bool {
        self.games[self.in_view(shell)]
            .iter()
            .any(|saved| !matches!(saved.reading, Reading::Done(_)))
    }
}

impl Screen for UnfinishedGames {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        offer.main(CONTROLS).further(Control::ON_LISTS);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let (event, rows) =
            (key_bar::translate(event, CONTROLS, shell), UnfinishedGames::rows(shell));
        let pointed =
            rows.row_at(shell.pointer).filter(|place| self.first + place < self.games.len());
        match (event, pointed) {
            _ if event.is_key(input::Key::Escape) || event == Event::Down(Button::Right) => {
                shell.play(Sound::MenuBack);
                shell.pop();
            }
            _ if event.is_key(input::Key::Enter) || event.is_key(input::Key::Space) => {
                self.resume(shell)
            }
            _ if event.is_key(input::Key::Delete) || event.is_key(input::Key::Backspace) => {
                self.ask_to_delete(shell)
            }
            (Event::Press(stroke), _) => self.step(stroke, shell),
            (Event::Pointer, Some(place)) => self.chosen = self.first + place,
            (Event::Down(Button::Left), Some(place)) => {
                self.chosen = self.first + place;
                if delete_button(rows.row(place), shell.surface().is_touched)
                    .contains(shell.pointer)
                {
                    self.ask_to_delete(shell);
                } else {
                    self.resume(shell);
                }
            }
            (Event::Wheel(notches), _) => {
                self.first = self.first.saturating_add_signed(-notches as isize);
                self.chosen = self.chosen.saturating_add_signed(-notches as isize);
            }
            _ => {}
        }
        self.settle(shell);
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.drop_gone(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        // Resuming sets aside a save that turns out to be damaged.
        if !shell.store.has_save(&self.games[self.chosen].key) {
            self.drop_gone(shell);
        }
        self.settle(shell);
        let mut running = 0;
        for saved in &mut self.games {
            if let Reading::UnderWay(job) = &mut saved.reading {
                match (Job::poll(job), job) {
                    (_, Some(_)) => running += 1,
                    (preview, None) => saved.reading = Reading::Done(preview.flatten()),
                }
            }
        }
        let in_view = self.in_view(shell);
        let waiting = self.games[in_view]
            .iter_mut()
            .filter(|saved| matches!(saved.reading, Reading::NotBegun));
        for saved in waiting.take(JOBS_AT_ONCE - running) {
            let (game, key, reader) = (saved.game, saved.key.clone(), shell.store.reader());
            let read = jobs::prepare(move || router::preview(game, &key, &reader));
            saved.reading = Reading::UnderWay(Some(shell.jobs.start(read)));
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let rows = UnfinishedGames::rows(shell);
        panel::wall(canvas);
        for (place, index) in self.in_view(shell).enumerate() {
            let saved = &self.games[index];
            let progress = saved.progress(shell);
            let row = SavedRow {
                likeness: match &saved.reading {
                    Reading::Done(Some(preview)) => Likeness::Picture(&preview.picture),
                    Reading::Done(None) => Likeness::Unreadable,
                    _ => Likeness::Awaited,
                },
                name: saved.name.get(shell.language()),
                facts: progress.split_at(progress.len().min(FACTS_IN_FIRST_LINE)).into(),
                ms: saved.preview().map(|preview| preview.ms),
                delete_label: shell.say(menu::DELETE),
                is_chosen: index == self.chosen,
            };
            row.draw(
                canvas,
                rows.row(place),
                (!shell.surface().is_touched).then_some(shell.pointer),
            );
        }
        let count = self.games.len();
        panel::scroll_bar(canvas, rows.scroll_track(), self.first, rows.shown, count);
        hud::top_bar(canvas, shell.say(menu::UNFINISHED_GAMES), |pairs| {
            pairs(&"", &format_args!("{}/{count}", self.chosen + 1));
        });
        key_bar::draw(canvas, CONTROLS, shell);
    }

    fn pace(&self, shell: &Shell) -> Pace {
        if self.is_reading(shell) { Pace::Full } else { Pace::Rest }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.games.iter().any(|saved| matches!(saved.reading, Reading::UnderWay(_)))
    }

    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        let row = |saved: &SavedGame| {
            let facts = saved
                .progress(shell)
                .into_iter()
                .map(|(label, value)| format!(", {label} {value}"));
            let time = saved.preview().map(|preview| format!(", {}", hud::Elapsed(preview.ms)));
            format!(
                "{}{}\n",
                saved.name.get(shell.language()),
                String::from_iter(facts.chain(time))
            )
        };
        Some(self.games.iter().map(row).collect())
    }
}

/// Asks whether to delete a game.
struct Deletion {
    game: GameId,
    key: Key,
    page: Page<bool>,
}

impl Form for Deletion {
    /// Whether the row deletes.
    type Command = bool;

    fn page(&self, _: &Shell) -> Page<bool> {
        self.page.clone()
    }

    fn choose(&mut self, choice: Choice<bool>, shell: &mut Shell) {
        if choice == Choice::Pick(true) {
            router::delete_save(self.game, &self.key, shell);
        }
        shell.pop();
    }
}
