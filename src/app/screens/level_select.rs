//! Choosing a level from the campaign or any collection. Every level is open.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::library::{self, ShelfId};
use crate::app::menu::cycle;
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{Screen, Shell};
use crate::app::widgets::{CardCursor, Control, Standing, key_bar};
use crate::art::sound::Sound;
use crate::raster::Canvas;
use crate::stone::Level;
use crate::stone::format::{Collection, Entry};
use crate::store::level_files::{OpenError, display_name};
use crate::text::problems::Problem;
use crate::text::{keys, menu};
use crate::view::cards::broken_picture;
use crate::view::{Miniature, hud};

const CONTROLS: &[Control] = &[
    Control::BACK,
    Control::Fixed(Key::Enter, keys::OPEN),
    Control::Fixed(Key::Tab, keys::NEXT_COLLECTION),
    Control::Fixed(Key::Char('e'), keys::EDIT),
];
const EDITING: &[Control] = &[Control::BACK, Control::Fixed(Key::Enter, keys::EDIT), CONTROLS[2]];

pub(crate) struct LevelSelect {
    shelves: Vec<ShelfId>,
    shelf: ShelfId,
    collection: Option<Result<Arc<Collection>, OpenError>>,
    cursor: CardCursor,
    /// The levels in view, by number. Only these are ever built, so thousands cost no more.
    shown: BTreeMap<usize, (Entry, Miniature)>,
    /// Whether a chosen level opens in the editor.
    is_for_editing: bool,
}

impl LevelSelect {
    pub(crate) fn new(shelf: ShelfId, number: usize) -> LevelSelect {
        LevelSelect {
            shelves: Vec::new(),
            shelf,
            collection: None,
            cursor: CardCursor::on(number.saturating_sub(1)),
            shown: BTreeMap::new(),
            is_for_editing: false,
        }
    }

    pub(crate) fn for_editing(self) -> LevelSelect {
        LevelSelect { is_for_editing: true, ..self }
    }

    fn controls(&self) -> &'static [Control] {
        if self.is_for_editing { EDITING } else { CONTROLS }
    }

    fn count(&self) -> usize {
        self.collection.iter().flatten().map(|collection| collection.count()).sum()
    }

    fn load(&mut self, shell: &mut Shell) {
        self.collection = Some(shell.library.get(&self.shelf));
        self.shown.clear();
    }

    fn switch_shelf(&mut self, turn: i32, shell: &mut Shell) {
        self.shelves = shell.library.list(&shell.store);
        let next = cycle(&self.shelves, self.shelf.clone(), turn);
        if next != self.shelf {
            self.shelf = next;
            self.cursor.chosen = 0;
            self.load(shell);
            shell.play(Sound::MenuMove);
        } else if let Some(folder) = library::levels_folder(&shell.store) {
            shell.toast(shell.say_with(menu::OWN_LEVELS, &[&display_name(&folder)]));
        }
    }

    /// The numbers of the levels that should be in view.
    fn wanted(&self, shell: &Shell) -> std::ops::Range<usize> {
        let in_view = self.cursor.in_view(self.count(), shell.screen);
        in_view.start + 1..in_view.end + 1
    }

    /// Scrolls to the chosen level and builds the levels that come into view.
    fn settle(&mut self, shell: &Shell) {
        self.cursor.settle(self.count(), shell.screen);
        let wanted = self.wanted(shell);
        self.shown.retain(|number, _| wanted.contains(number));
        let Some(Ok(collection)) = &self.collection else { return };
        for number in wanted {
            if !self.shown.contains_key(&number) {
                self.shown.extend(
                    collection.entry(number).map(|entry| (number, (entry, Miniature::default()))),
                );
            }
        }
    }

    /// The chosen level's name, and under it what else is known: its best result or its fault.
    fn caption(&self, shell: &Shell) -> (String, String) {
        let language = shell.language();
        let Some((entry, _)) = self.shown.get(&(self.cursor.chosen + 1)) else {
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
        let standing = standing(level, shell);
        let chapter =
            level.chapter.as_deref().map(|name| language.pick(name, level.note("Chapter-zh")));
        let best = standing
            .best
            .and_then(|best| Some(shell.say_with(menu::BEST, &[&best.steps?, &best.pushes?])));
        let title = language.pick(title, level.title_zh.as_deref());
        (title.to_owned(), standing.caption([chapter, best.as_deref()], shell))
    }
}

fn standing(level: &Level, shell: &Shell) -> Standing {
    Standing::of(&GameId::Stone.key(level.board.hash()), shell)
}

impl Screen for LevelSelect {
    fn enter(&mut self, shell: &mut Shell) {
        self.shelves = shell.library.list(&shell.store);
        self.load(shell);
        self.settle(shell);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        match key_bar::translate(event, self.controls(), shell) {
            Event::Press(Stroke { key: Key::Tab, is_repeat: false, shift, .. }) => {
                self.switch_shelf(if shift { -1 } else { 1 }, shell);
            }
            event if event.is_key(Key::Char('e')) => {
                shell.go(Destination::EditLevel(self.shelf.clone(), self.cursor.chosen + 1));
            }
            Event::Paste(text) => shell.go(Destination::Pasted(GameId::Stone, text.to_owned())),
            Event::Down(Button::Left) if shell.pointer.y < hud::play_area(shell.screen).y => {
                self.switch_shelf(1, shell);
            }
            event => {
                if self.cursor.handle(event, self.count(), shell) {
                    let open = if self.is_for_editing {
                        Destination::EditLevel
                    } else {
                        Destination::Level
                    };
                    shell.go(open(self.shelf.clone(), self.cursor.chosen + 1));
                }
            }
        }
        self.settle(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.settle(shell);
    }

    /// A resize brings other levels into view, which the next tick builds.
    fn pace(&self, shell: &Shell) -> Pace {
        if self.wanted(shell).count() == self.shown.len() { Pace::Rest } else { Pace::Full }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let (title, facts) = self.caption(shell);
        self.cursor.draw(canvas, self.count(), [&title, &facts], |canvas, index, area| {
            let Some((entry, miniature)) = self.shown.get(&(index + 1)) else {
                return;
            };
            let level = entry.level.as_ref().ok();
            let standing = level.map(|level| standing(level, shell)).unwrap_or_default();
            let card = standing.card(&entry.number, level.is_some(), index == self.cursor.chosen);
            card.draw(canvas, area, |canvas, area| match level {
                Some(level) => miniature.draw(canvas, area, level),
                None => broken_picture(canvas, area),
            });
        });
        let place =
            self.shelves.iter().position(|shelf| *shelf == self.shelf).map_or(1, |index| index + 1);
        let mut heading = self.shelf.name(shell.language());
        if self.shelves.len() > 1 {
            heading += &format!("  ({place}/{})", self.shelves.len());
        }
        hud::top_bar(canvas, heading, |pairs| pairs(&shell.say(menu::LEVEL_COUNT), &self.count()));
        key_bar::draw(canvas, self.controls(), shell);
    }
}
