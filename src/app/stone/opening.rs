//! Getting a level on screen: fresh, from its save, as a replay or on trial.

use std::sync::Arc;

use super::extras;
use super::finds::Finds;
use super::mode::StoneMode;
use super::save::StoneSave;
use super::site::Site;
use super::surroundings::Surroundings;
use crate::app::bindings::Action;
use crate::app::destination::LoadedLine;
use crate::app::event::Event;
use crate::app::input::{self, Request};
use crate::app::keyboard::Stroke;
use crate::app::library::{Origin, Shelf, ShelfId};
use crate::app::session::{Attempt, Session};
use crate::app::shell::{Screen, Shell};
use crate::app::tally::Tally;
use crate::app::widgets::Loading;
use crate::grid::Dir;
use crate::jobs::{self, Unstarted};
use crate::stone::format::{plain_text, read_level, read_moves};
use crate::stone::generate::Recipe;
use crate::stone::{Explored, Game, Level, Position};
use crate::store::Key;
use crate::text::problems::Problem;
use crate::text::{Language, menu, review};
use crate::timeline::Timeline;

/// The state in which a level opens.
#[derive(Clone)]
enum Start {
    /// Its unfinished game, if the store has one.
    Saved,
    /// The same, but reset, so that undo brings it back.
    Reset,
    /// The same, and then with these moves loaded.
    Loaded(LoadedLine),
    /// Playing these moves by itself.
    Replay(Vec<Dir>),
    /// On trial, from this game on.
    Trial(Box<Game>),
}

/// How far a game has come. Making one takes time in line with the map and the moves.
struct Progress {
    timeline: Timeline<Position>,
    explored: Explored,
    tally: Tally,
}

impl Progress {
    fn of(game: Game) -> Progress {
        Progress { explored: Explored::along(&game), timeline: game.0, tally: Tally::default() }
    }

    /// `None` if `save` is not of a game on this board.
    fn saved(site: &Site, save: StoneSave) -> Option<Progress> {
        let (board, StoneSave { history, explored, tally, .. }) = (&site.level.board, save);
        let timeline = Timeline::resume(Position::new(Arc::clone(board)), history).ok()?;
        explored.fits(board.size()).then_some(Progress { timeline, explored, tally })
    }

    /// With any moves that `start` brings.
    fn loading(mut self, start: &Start) -> Progress {
        match start {
            Start::Loaded(line) => {
                self.timeline.load(&line.moves, line.cursor);
                self.tally.reset_to(line.tally);
            }
            Start::Replay(moves) => self.timeline.load(moves, 0),
            Start::Saved | Start::Reset | Start::Trial(_) => {}
        }
        self
    }
}

/// An [`Opening`] with its slow work done, but for reading a save.
struct PreparedLevel {
    site: Arc<Site>,
    progress: Progress,
    start: Start,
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

    /// Whether to reset an unfinished game of the same level.
    pub(crate) fn fresh(self, is_fresh: bool) -> Opening {
        Opening { start: if is_fresh { Start::Reset } else { Start::Saved }, ..self }
    }

    pub(crate) fn with(self, line: LoadedLine) -> Opening {
        Opening { start: Start::Loaded(line), ..self }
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
        Loading::wait(jobs::prepare(|| self.prepare()), shell, PreparedLevel::open);
    }

    /// Puts the level that `make` gives on trial. It is made in the background.
    pub(crate) fn try_out(
        make: impl FnOnce() -> Option<Level> + Send + 'static,
        shell: &mut Shell,
    ) {
        let level = jobs::prepare(|| {
            let level = make()?;
            let game = Game::new(Arc::clone(&level.board));
            Some(Opening::new(level, Origin::Loose).on_trial(game).prepare())
        });
        Loading::wait(level, shell, |level, shell| level.into_iter().for_each(|it| it.open(shell)));
    }

    /// Prepares it here and now, so that no key pressed after this is lost.
    pub(in crate::app) fn start_now(self, shell: &mut Shell) {
        let level = self.prepare();
        match level.save_to_read(shell) {
            Some(save) => level.begin_with(save.run(&|| false), shell),
            None => level.begin(shell),
        }
    }

    fn prepare(self) -> PreparedLevel {
        let game = match &self.start {
            Start::Trial(game) => Game::clone(game),
            _ => Game::new(Arc::clone(&self.level.board)),
        };
        let site = Site::new(self.level, self.origin);
        PreparedLevel { site, progress: Progress::of(game).loading(&self.start), start: self.start }
    }
}

impl PreparedLevel {
    fn open(self, shell: &mut Shell) {
        match self.save_to_read(shell) {
            Some(save) => Loading::wait(save, shell, |saved, shell| self.begin_with(saved, shell)),
            None => self.begin(shell),
        }
    }

    /// The work of reading its unfinished game, if it has one and wants it.
    fn save_to_read(&self, shell: &Shell) -> Option<Unstarted<Option<Progress>>> {
        let (site, saves) = (Arc::clone(&self.site), shell.store.reader());
        (self.leaves_a_trace() && shell.store.has_save(&site.key())).then(|| {
            let start = self.start.clone();
            jobs::prepare(move || {
                Some(Progress::saved(&site, saves.load(&site.key())?)?.loading(&start))
            })
        })
    }

    fn leaves_a_trace(&self) -> bool {
        matches!(self.start, Start::Saved | Start::Reset | Start::Loaded(_))
    }

    fn begin_with(self, saved: Option<Progress>, shell: &mut Shell) {
        let Some(progress) = saved else {
            shell.store.give_up_save(&self.site.key());
            return self.begin(shell);
        };
        PreparedLevel { progress, ..self }.begin(shell);
    }

    fn begin(self, shell: &mut Shell) {
        let is_real = self.leaves_a_trace();
        let finds = Finds::new(&self.site, is_real, shell);
        let PreparedLevel { site, progress: Progress { timeline, explored, tally }, start } = self;
        let now = timeline.position();
        let around = Surroundings::new(Arc::clone(&site), explored, finds, now, shell);
        let mode = StoneMode::new(around, &timeline, is_real, shell);
        let session = |attempt| Session::new(mode, attempt, extras::setup(&site));
        match start {
            Start::Replay(moves) => {
                session(Attempt::replay_on(timeline, moves)).open(shell);
            }
            Start::Loaded(_) => {
                if timeline.has_ended_game() {
                    shell.toast(
                        shell.say_with(review::TAKEN_OVER, &[&shell.action_name(Action::ToEnd)]),
                    );
                }
                session(Attempt::new(timeline, tally)).in_review().open(shell);
            }
            Start::Trial(_) => session(Attempt::new(timeline, tally)).on_trial().open(shell),
            Start::Saved | Start::Reset => {
                let resets = matches!(start, Start::Reset) && !timeline.made().is_empty();
                let mut session = session(Attempt::new(timeline, tally));
                if resets {
                    let reset = Stroke::of(input::Key::Char('r'), Some(Action::Reset));
                    session.handle(Event::Press(reset), shell);
                }
                announce(&site, shell);
                session.open(shell);
            }
        }
    }
}

fn announce(site: &Site, shell: &mut Shell) {
    shell.last_opened = Some((site.key(), site.origin.clone()));
    let (name, level) = (site.name(), &site.level);
    let title = if level.title.is_empty() { name.get(Language::English) } else { &level.title };
    let line = format!("level {} hash {}", plain_text(title), level.board.hash());
    shell.request(Request::Report(line));
    if let Some(recipe) = site.code() {
        shell.request(Request::Report(format!("seed {} code {recipe}", recipe.seed)));
    }
    if let Some((shelf, number)) = site.origin.place() {
        shell.visit(shelf, number);
    }
}

/// Generates a maze in the background and plays it.
pub(in crate::app) fn generate(recipe: Recipe, origin: Origin, shell: &mut Shell) {
    let prepare = |level| Opening::new(level, origin).prepare();
    let level = jobs::generate(recipe).map(|level| level.map(prepare));
    Loading::wait(level, shell, |level, shell| match level {
        Ok(level) => level.open(shell),
        Err(error) => shell.toast(error.describe(shell.language())),
    });
}

/// Carries on a saved game, which needs neither its level's file nor the generator.
pub(super) fn resume(key: &Key, shell: &mut Shell) {
    if !shell.store.has_save(key) {
        return;
    }
    let (key, wanted, saves) = (key.clone(), key.clone(), shell.store.reader());
    let files = shell.store.level_files();
    let level = jobs::prepare(move || {
        let (save, text) = saves.load_with_base::<StoneSave, String>(&wanted)?;
        let site = Site::new(read_level(&text).ok()?, save.origin.clone());
        let progress = Progress::saved(&site, save).filter(|_| site.key() == wanted)?;
        // If the file is there, a win leads on to its next level.
        let shelf = match site.origin.place() {
            Some((ShelfId::File(path), _)) => Shelf::read(&path, &files).ok(),
            _ => None,
        };
        Some((PreparedLevel { site, progress, start: Start::Saved }, shelf))
    });
    Loading::wait(level, shell, move |level, shell| match level {
        Some((level, shelf)) => {
            shelf.into_iter().for_each(|shelf| shell.library.keep(shelf));
            level.begin(shell);
        }
        None => shell.store.give_up_save(&key),
    });
}

/// Shows what [`Site::replay`] wrote. A maze that is given by its code gets `origin`.
pub(in crate::app) fn watch(replay: String, origin: Origin, shell: &mut Shell) {
    let (moves, level) = replay.split_once('\n').unwrap_or_default();
    let (moves, level_start) = (moves.to_owned(), replay.len() - level.len());
    // A code is one short line, and the text of a level may be megabytes.
    let code = level.lines().next().and_then(|line| line.parse().ok());
    let (level, origin): (Unstarted<Option<Level>>, _) = match code {
        Some(recipe) => (jobs::generate(recipe).map(Result::ok), origin),
        None => (jobs::prepare(move || read_level(&replay[level_start..]).ok()), Origin::Loose),
    };
    let read = level.map(move |level| {
        let start = Start::Replay(read_moves(&moves).ok()?);
        Some(Opening { level: level?, origin, start }.prepare())
    });
    Loading::wait(read, shell, |read, shell| match read {
        Some(level) => level.begin(shell),
        None => shell.tell(menu::NO_REPLAY),
    });
}
