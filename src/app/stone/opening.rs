//! Getting a level on screen: fresh, from its save, as a replay or on trial.

use std::sync::Arc;

use super::extras;
use super::finds::Finds;
use super::mode::StoneMode;
use super::save::StoneSave;
use super::site::Site;
use super::surroundings::Surroundings;
use crate::app::input::Request;
use crate::app::library::Origin;
use crate::app::session::{Attempt, Session, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::grid::Dir;
use crate::jobs::{self, Unstarted};
use crate::stone::format::{plain_text, read_level, read_moves};
use crate::stone::generate::Recipe;
use crate::stone::{Explored, Game, Level, Position};
use crate::store::Key;
use crate::text::problems::Problem;
use crate::text::{Language, menu};
use crate::timeline::Timeline;

/// The state in which a level opens.
enum Start {
    /// Its unfinished game, if the store has one.
    Saved,
    Resumed(Box<StoneSave>),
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

    /// Plays the level's own solution, and leaves no trace.
    pub(crate) fn playing_its_solution(self) -> Opening {
        Opening { start: Start::Replay(self.level.solution.clone().unwrap_or_default()), ..self }
    }

    /// Goes on from `game`, which is on the level's board, and leaves no trace.
    pub(crate) fn on_trial(self, game: Game) -> Opening {
        Opening { start: Start::Trial(Box::new(game)), ..self }
    }

    /// Prepares it in the background.
    pub(crate) fn start(self, shell: &mut Shell) {
        let site = jobs::prepare(|| Site::new(self.level, self.origin));
        Loading::wait(site, shell, |site, shell| begin(site, self.start, shell));
    }

    /// Prepares it here and now, so that no key pressed after this is lost.
    pub(in crate::app) fn start_now(self, shell: &mut Shell) {
        begin(Site::new(self.level, self.origin), self.start, shell);
    }
}

fn begin(site: Arc<Site>, start: Start, shell: &mut Shell) {
    let board = Arc::clone(&site.level.board);
    let leaves_a_trace = !matches!(start, Start::Replay(_) | Start::Trial(_));
    let session = |attempt: Attempt<Position>, explored, shell: &mut Shell| {
        let finds = Finds::new(&site, leaves_a_trace, shell);
        let now = attempt.position();
        let around = Surroundings::new(Arc::clone(&site), explored, finds, now, shell);
        let mode = StoneMode::new(around, now, shell);
        Session::new(mode, attempt, extras::setup(&site))
    };
    let unplayed = |game: Game, shell: &mut Shell| {
        let explored = Explored::along(&game);
        session(Attempt::new(game.0, Tally::default()), explored, shell)
    };
    let session = match start {
        Start::Saved => {
            let start = shell.store.load(&site.key()).map_or(Start::Fresh, Start::Resumed);
            return begin(site, start, shell);
        }
        Start::Resumed(save) => match Timeline::resume(Position::new(board), save.history) {
            Ok(timeline) if save.explored.fits(site.level.board.size()) => {
                session(Attempt::new(timeline, save.tally), save.explored, shell)
            }
            _ => {
                shell.store.reject_save(&site.key());
                return begin(site, Start::Fresh, shell);
            }
        },
        Start::Fresh => unplayed(Game::new(board), shell),
        Start::Replay(moves) => {
            let game = Game::new(board);
            let attempt = Attempt::replay(game.position().clone(), moves);
            return session(attempt, Explored::along(&game), shell).open(shell);
        }
        Start::Trial(game) => return unplayed(*game, shell).on_trial().open(shell),
    };
    announce(&site, shell);
    session.open(shell);
}

fn announce(site: &Site, shell: &mut Shell) {
    let (name, level) = (site.name(), &site.level);
    let title = if level.title.is_empty() { name.get(Language::English) } else { &level.title };
    let line = format!("level {} hash {}", plain_text(title), level.board.hash());
    shell.request(Request::Report(line));
    if let Some(recipe) = site.code() {
        shell.request(Request::Report(format!("seed {} code {recipe}", recipe.seed)));
    }
    if let Some(place) = site.origin.place() {
        shell.library.last_played = Some(place);
    }
}

/// Generates a maze in the background and plays it.
pub(in crate::app) fn generate(recipe: Recipe, origin: Origin, shell: &mut Shell) {
    let site = jobs::generate(recipe).map(|level| level.map(|level| Site::new(level, origin)));
    Loading::wait(site, shell, |site, shell| match site {
        Ok(site) => begin(site, Start::Saved, shell),
        Err(error) => shell.toast(error.describe(shell.language())),
    });
}

/// Carries on a saved game, which needs neither its level's file nor the generator.
pub(super) fn resume(key: &Key, shell: &mut Shell) {
    let Some((save, text)) = shell.store.load_with_base::<StoneSave, String>(key) else { return };
    let (key, origin) = (key.clone(), save.origin.clone());
    let site = jobs::prepare(move || Some(Site::new(read_level(&text).ok()?, origin)));
    Loading::wait(site, shell, move |site, shell| match site.filter(|site| site.key() == key) {
        Some(site) => begin(site, Start::Resumed(Box::new(save)), shell),
        None => shell.store.reject_save(&key),
    });
}

/// Shows what [`Site::replay`] wrote. A maze that is given by its code gets `origin`.
pub(in crate::app) fn watch(replay: String, origin: Origin, shell: &mut Shell) {
    let (moves, level) = replay.split_once('\n').unwrap_or_default();
    let (moves, text) = (moves.to_owned(), level.to_owned());
    let (level, origin): (Unstarted<Option<Level>>, _) = match level.parse() {
        Ok(recipe) => (jobs::generate(recipe).map(Result::ok), origin),
        Err(_) => (jobs::prepare(move || read_level(&text).ok()), Origin::Loose),
    };
    let read = level.map(move |level| Some((Site::new(level?, origin), read_moves(&moves).ok()?)));
    Loading::wait(read, shell, |read, shell| match read {
        Some((site, moves)) => begin(site, Start::Replay(moves), shell),
        None => shell.tell(menu::NO_REPLAY),
    });
}
