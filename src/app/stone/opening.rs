//! Getting a level on screen: where it came from, its preparation, its save and its replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::StoneMode;
use super::rating::Par;
use crate::Budget;
use crate::app::games::GameId;
use crate::app::input::Request;
use crate::app::library::{Origin, ShelfId};
use crate::app::session::{Role, Session, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::{Finish, Loading};
use crate::grid::Dir;
use crate::stone::format::{plain_text, read_level, read_moves, write_level};
use crate::stone::generate::{Recipe, generate_within};
use crate::stone::guide::Guide;
use crate::stone::{Explored, Game, History, Level};
use crate::store::level_files::display_name;
use crate::store::{Key, Measure, Store};
use crate::text::problems::Problem;
use crate::text::{Language, Name, menu, play};
use crate::view::Decor;

/// In characters.
const LONGEST_NAME: usize = 120;

/// A level with all that is worked out from it once.
#[derive(Debug)]
pub(super) struct Site {
    pub(super) level: Level,
    pub(super) origin: Origin,
    pub(super) name: Name,
    /// How it was generated, if it was.
    pub(super) recipe: Option<Recipe>,
    pub(super) par: Option<(Measure, u64)>,
    pub(super) decor: Decor,
    pub(super) guide: Guide,
}

impl Site {
    fn new(level: Level, origin: Origin) -> Arc<Site> {
        let recipe: Option<Recipe> = level.note("Code").and_then(|code| code.parse().ok());
        let name = name_of(&level, &origin, recipe);
        // Finding the way is the whole of the ladder, so it gets no waymarks.
        let decor = Decor::new(&level);
        let decor =
            if origin == Origin::Ladder { decor } else { decor.with_waymarks(&level.board) };
        let par = Par::stated(&level, recipe.is_some());
        Arc::new(Site { decor, guide: Guide::new(&level.board), level, origin, name, recipe, par })
    }

    pub(super) fn game(&self) -> GameId {
        if self.origin == Origin::Ladder { GameId::Ladder } else { GameId::Stone }
    }

    pub(super) fn key(&self) -> Key {
        self.game().key(self.level.board.hash())
    }

    /// A replay stands alone: the moves on one line, and then the maze's code or the level itself.
    pub(super) fn replay(&self, game: &Game) -> String {
        match (&self.origin, self.recipe) {
            (Origin::Generated | Origin::Ladder, Some(recipe)) => {
                format!("{}\n{recipe}", game.lurd())
            }
            _ => format!("{}\n{}", game.lurd(), write_level(&self.level)),
        }
    }
}

/// What the top bar, Continue and the records call a level.
pub(super) fn name_of(level: &Level, origin: &Origin, recipe: Option<Recipe>) -> Name {
    // Many collections only number their levels, and a bare number is a poor heading.
    let number = match origin {
        Origin::Shelf { number, .. } if level.title.is_empty() => Some(*number),
        _ => level.title.parse().ok(),
    };
    Name::new(|language| {
        let title = language.pick(&level.title, level.title_zh.as_deref());
        let name = match (origin, recipe, number) {
            (Origin::Generated, Some(recipe), _) => {
                let kind = if level.board.stones().is_empty() { play::MAZE } else { play::RUIN };
                kind.with(language, &[&recipe.size, &recipe.seed]).to_string()
            }
            (Origin::Ladder, Some(recipe), _) => {
                play::RUNG.with(language, &[&recipe.size]).to_string()
            }
            (Origin::Shelf { shelf: ShelfId::Campaign, number }, ..) => {
                format!("{number}. {title}")
            }
            (Origin::Shelf { shelf: ShelfId::File(path), .. }, _, Some(number)) => {
                format!("{} {number}", display_name(path.file_stem().unwrap_or_default().as_ref()))
            }
            (.., Some(number)) => menu::LEVEL_NUMBER.with(language, &[&number]).to_string(),
            _ if title.is_empty() => play::UNTITLED.get(language).to_owned(),
            _ => title.to_owned(),
        };
        name.chars().take(LONGEST_NAME).collect()
    })
}

/// The part of a save that changes. The level goes beside it as a level file, written once.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) origin: Origin,
    pub(super) history: History,
    pub(super) explored: Explored,
    pub(super) tally: Tally,
}

impl Progress {
    pub(super) fn save(self, site: &Arc<Site>, store: &mut Store, label: &str) {
        let (key, site) = (site.key(), Arc::clone(site));
        store.save_with_base(&key, label, self, site.level.board.hash(), move || {
            write_level(&site.level)
        });
    }
}

/// The state in which a level opens.
enum Start {
    /// Its unfinished game, if the store has one.
    Saved,
    Resumed(Box<Progress>),
    Fresh,
    /// Playing these moves by itself.
    Replay(Vec<Dir>),
    /// On trial, from this game on.
    Trial(Box<Game>),
}

/// A level that is about to be played.
pub(crate) struct Opening {
    level: Level,
    origin: Origin,
    start: Start,
}

impl Opening {
    pub(crate) fn new(level: Level, origin: Origin) -> Opening {
        Opening { level, origin, start: Start::Saved }
    }

    /// Whether to ignore an unfinished game of the same level.
    pub(crate) fn fresh(self, is_fresh: bool) -> Opening {
        Opening { start: if is_fresh { Start::Fresh } else { Start::Saved }, ..self }
    }

    /// Plays `moves` by itself and leaves no trace.
    pub(crate) fn replaying(self, moves: Vec<Dir>) -> Opening {
        Opening { start: Start::Replay(moves), ..self }
    }

    /// Goes on from `game`, which is on the level's board, and leaves no trace.
    pub(crate) fn on_trial(self, game: Game) -> Opening {
        Opening { start: Start::Trial(Box::new(game)), ..self }
    }

    /// Prepares it in the background.
    pub(crate) fn start(self, shell: &mut Shell) {
        Loading::open(shell, move |_| self.prepare());
    }

    /// Prepares it here and now, so that no key pressed after this is lost.
    pub(in crate::app) fn start_now(self, shell: &mut Shell) {
        self.prepare()(shell);
    }

    /// Does the slow part, and returns the rest.
    fn prepare(self) -> Finish {
        let site = Site::new(self.level, self.origin);
        Box::new(move |shell| begin(site, self.start, shell))
    }
}

fn begin(site: Arc<Site>, start: Start, shell: &mut Shell) {
    let board = Arc::clone(&site.level.board);
    let fresh = |site, game| StoneMode::new(site, Explored::along(&game), game, Tally::default());
    let mode = match start {
        Start::Saved => {
            let start = shell.store.load(&site.key()).map_or(Start::Fresh, Start::Resumed);
            return begin(site, start, shell);
        }
        Start::Resumed(progress) => match Game::resume(board, progress.history) {
            Ok(game) if progress.explored.fits(site.level.board.size()) => {
                StoneMode::new(site, progress.explored, game, progress.tally)
            }
            _ => {
                shell.store.reject_save(&site.key());
                return begin(site, Start::Fresh, shell);
            }
        },
        Start::Fresh => fresh(site, Game::new(board)),
        Start::Replay(moves) => {
            return Session::open(
                fresh(site, Game::new(board)).replaying(moves),
                Role::Replay,
                shell,
            );
        }
        Start::Trial(game) => return Session::open(fresh(site, *game), Role::Trial, shell),
    };
    announce(&mode.site, shell);
    Session::open(mode, Role::Play, shell);
}

fn announce(site: &Site, shell: &mut Shell) {
    let title = if site.level.title.is_empty() {
        site.name.get(Language::English)
    } else {
        &site.level.title
    };
    shell.request(Request::Report(format!(
        "level {} hash {}",
        plain_text(title),
        site.level.board.hash()
    )));
    match (&site.origin, site.recipe) {
        (Origin::Shelf { shelf, number }, _) => {
            shell.library.last_played = Some((shelf.clone(), *number));
        }
        (Origin::Generated | Origin::Ladder, Some(recipe)) => {
            shell.request(Request::Report(format!("seed {} code {recipe}", recipe.seed)));
        }
        _ => {}
    }
}

/// Generates a maze in the background and plays it.
pub(crate) fn generate(recipe: Recipe, origin: Origin, shell: &mut Shell) {
    Loading::open(shell, move |budget| match generate_within(&recipe, budget) {
        Ok(level) => Opening::new(level, origin).prepare(),
        Err(error) => Box::new(move |shell| shell.toast(error.describe(shell.language()))),
    });
}

/// Carries on a saved game, which needs neither its level's file nor the generator.
pub(super) fn resume(key: &Key, shell: &mut Shell) {
    let Some((progress, text)) = shell.store.load_with_base::<Progress, String>(key) else {
        return;
    };
    let key = key.clone();
    Loading::open(shell, move |_| {
        let site = read_level(&text).ok().map(|level| Site::new(level, progress.origin.clone()));
        Box::new(move |shell| match site.filter(|site| site.key() == key) {
            Some(site) => begin(site, Start::Resumed(Box::new(progress)), shell),
            None => shell.store.reject_save(&key),
        })
    });
}

/// Shows what [`Site::replay`] wrote. A maze that is given by its code gets `origin`.
pub(in crate::app) fn watch(replay: String, origin: Origin, shell: &mut Shell) {
    let read = move |budget: &dyn Budget| {
        let (moves, level) = replay.split_once('\n')?;
        let opening = match level.parse() {
            Ok(recipe) => Opening::new(generate_within(&recipe, budget).ok()?, origin),
            Err(_) => Opening::new(read_level(level).ok()?, Origin::Loose),
        };
        Some(opening.replaying(read_moves(moves).ok()?))
    };
    Loading::open(shell, |budget| {
        read(budget).map_or(Box::new(|shell| shell.tell(menu::NO_REPLAY)), Opening::prepare)
    });
}
