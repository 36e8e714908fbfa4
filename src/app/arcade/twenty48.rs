//! 2048 on screen.

use serde::{Deserialize, Serialize};

use super::guide::Guide;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input::{self, Button};
use crate::app::keyboard::Stroke;
use crate::app::pace::{Ahead, Pace};
use crate::app::session::{Ending, Mode, Phase, Revision, Role, Session, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::widgets::Help;
use crate::arcade::twenty48::{Engine, Game, SIZE, State, Turn};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::raster::Canvas;
use crate::store::{Key, Store};
use crate::text::{Language, Name, arcade, keys, menu};
use crate::view::arcade::{Court, twenty48 as view};
use crate::view::{Effects, Stage, hud, palette};

/// The pointer must go so many pixels for a drag to be a swipe.
const SWIPE: u32 = 18;
const TICKS_PER_MOVE: u32 = 12;
/// Auto-play works out so many moves in one search.
const MOVES_PER_SEARCH: usize = 32;

const NEW_GAME: Control = BoundAs(Action::Reset, arcade::NEW_GAME);
const PLAYING: &[Control] = &[
    Control::MENU,
    Bound(Action::Hint),
    Bound(Action::AutoPlay),
    Bound(Action::Undo),
    NEW_GAME,
    Bound(Action::Help),
];
const WON: &[Control] = &[Control::MENU, Fixed(input::Key::Enter, arcade::KEEP_GOING), NEW_GAME];
const HELP: Help = Help {
    about: arcade::TWENTY48_HELP,
    legend: &[],
    controls: &[
        Named(keys::ARROWS, arcade::SLIDE),
        Named(arcade::DRAG, arcade::SLIDE),
        Bound(Action::Undo),
        Bound(Action::Redo),
        NEW_GAME,
        Bound(Action::Hint),
        Bound(Action::AutoPlay),
        Bound(Action::Pause),
        Bound(Action::Mute),
    ],
};

fn key() -> Key {
    GameId::Twenty48.key(SIZE)
}

pub(in crate::app) fn open(shell: &mut Shell) {
    let progress = shell.store.load(&key()).unwrap_or_else(|| Progress::new(shell.entropy()));
    Session::open(Twenty48::new(progress, shell), Role::Play, shell);
}

pub(in crate::app) fn watch(replay: String, shell: &mut Shell) {
    let Ok(played) = replay.parse::<Game>() else { return shell.tell(menu::NO_REPLAY) };
    let mut mode = Twenty48::new(Progress::new(played.seed()), shell);
    mode.game.begin();
    mode.guide.replay(played.moves());
    Session::open(mode, Role::Replay, shell);
}

/// What a save holds.
#[derive(Serialize, Deserialize)]
struct Progress {
    game: Game,
    tally: Tally,
    best: u64,
}

impl Progress {
    fn new(seed: u64) -> Progress {
        Progress { game: Game::new(seed), tally: Tally::default(), best: 0 }
    }
}

pub(super) struct Twenty48 {
    pub(super) game: Game,
    /// The game before the last reset, which undo brings back.
    earlier: Option<Game>,
    /// The highest score without hints. Neither an undo nor a reset lowers it.
    pub(super) best: u64,
    name: Name,
    tally: Tally,
    revision: u64,
    pub(super) guide: Guide<Dir>,
    /// Where a drag began that is not yet a swipe.
    swipe: Option<Pos>,

    court: Court,
    /// The last move and its age in ticks, while it shows. The next simply takes its place.
    turn: Option<(Turn, u32)>,
    effects: Effects,
    ticks: u32,
}

impl Twenty48 {
    fn new(Progress { game, tally, best }: Progress, shell: &mut Shell) -> Twenty48 {
        Twenty48 {
            game,
            earlier: None,
            best: best.max(shell.store.load(&GameId::Twenty48.best_key()).unwrap_or(0)),
            name: Name::new(|language| GameId::Twenty48.title().get(language).to_owned()),
            tally,
            revision: 0,
            guide: Guide::new(TICKS_PER_MOVE),
            swipe: None,
            court: view::court(),
            turn: None,
            effects: Effects::default(),
            ticks: 0,
        }
    }

    fn slide(&mut self, dir: Dir, shell: &mut Shell) {
        match self.game.play(dir) {
            Some(turn) => {
                self.guide.forget();
                self.show(turn, shell);
            }
            None => shell.play(Sound::Bump),
        }
    }

    fn show(&mut self, turn: Turn, shell: &mut Shell) {
        self.revision += 1;
        if !self.tally.is_hinted && !self.guide.is_replay() {
            self.best = self.best.max(self.game.score().into());
        }
        if !shell.settings().reduced_motion {
            self.turn = Some((turn, 0));
            view::throw_sparks(&mut self.effects, &self.court, turn);
        }
        match self.game.state() {
            State::Won => shell.play(Sound::Win),
            State::Over => shell.play(Sound::Lose),
            _ if self.guide.playback().is_some_and(|playback| playback.speed() > 2) => {}
            _ => shell.play(if turn.points > 0 { Sound::Merge } else { Sound::Slide }),
        }
    }

    fn keep_going(&mut self) {
        self.revision += u64::from(self.game.state() == State::Won);
        self.game.keep_going();
    }

    /// A swipe counts as soon as it is long enough, and once for each press of the button.
    fn follow_swipe(&mut self, shell: &mut Shell) {
        let Some(from) = self.swipe.take_if(|from| from.distance(shell.pointer) >= SWIPE) else {
            return;
        };
        let way = shell.pointer - from;
        let along = |dir: &Dir| dir.offset().x * way.x + dir.offset().y * way.y;
        if let Some(dir) = Dir::ALL.into_iter().max_by_key(along) {
            self.slide(dir, shell);
        }
    }

    /// New tablets follow from the seed, so a copy of the game can be played ahead. The engine
    /// sees only the board.
    fn search(&mut self) {
        let mut game = self.game.clone();
        let count = if self.guide.playback().is_some() { MOVES_PER_SEARCH } else { 1 };
        self.guide.search(move |budget| {
            let mut engine = Engine::new();
            let next = || {
                game.keep_going();
                let dir = engine.best_move(game.board(), budget).filter(|_| !budget.is_spent())?;
                game.play(dir).map(|_| dir)
            };
            std::iter::from_fn(next).take(count).collect()
        });
    }
}

impl Mode for Twenty48 {
    fn game(&self) -> GameId {
        GameId::Twenty48
    }

    fn key(&self) -> Key {
        key()
    }

    fn name(&self) -> &Name {
        &self.name
    }

    fn phase(&self) -> Phase {
        match self.game.state() {
            State::Over => Phase::Over,
            _ if self.game.moves().len() == 0 => Phase::Ready,
            _ => Phase::Playing,
        }
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) -> bool {
        if matches!(event, Event::Press(_) | Event::Down(_)) {
            self.game.begin();
        }
        if matches!(event, Event::Press(_) | Event::Up(_) | Event::Blur) {
            self.swipe = None;
        }
        if self.guide.handle(event) {
            self.tally.is_hinted |= self.guide.is_helping();
            self.revision += 1;
            return true;
        }
        match event {
            _ if self.guide.is_replay() => return false,
            Event::Press(Stroke { action: Some(Action::Move(dir)), is_repeat: false, .. }) => {
                self.slide(dir, shell);
            }
            Event::Down(Button::Left) => {
                self.keep_going();
                self.swipe = Some(shell.pointer);
            }
            Event::Pointer => self.follow_swipe(shell),
            _ if event.is_key(input::Key::Enter) => self.keep_going(),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.tick();
        self.turn =
            self.turn.map(|(turn, age)| (turn, age + 1)).filter(|&(_, age)| age < view::TURN_TICKS);
        self.guide.tick(shell);
        while let Some(dir) = self.guide.due() {
            self.keep_going();
            if let Some(turn) = self.game.play(dir) {
                self.show(turn, shell);
            }
        }
        if self.guide.is_at_a_loss() {
            self.search();
        }
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool {
        let is_changed = match revision {
            _ if self.guide.is_replay() => false,
            Revision::Redo => self.game.redo().is_some(),
            Revision::Reset => {
                let old = std::mem::replace(&mut self.game, Game::new(shell.entropy()));
                self.earlier =
                    Some(old).filter(|old| old.moves().len() > 0).or(self.earlier.take());
                self.game.begin();
                true
            }
            Revision::Undo | Revision::UndoFurther => {
                self.game.undo() || self.earlier.take().map(|earlier| self.game = earlier).is_some()
            }
        };
        if is_changed {
            self.guide.forget();
            self.turn = None;
            self.revision += 1;
        }
        is_changed
    }

    fn save(&self, store: &mut Store, label: &str) {
        store.save(
            &key(),
            label,
            Progress { game: self.game.clone(), tally: self.tally, best: self.best },
        );
    }

    fn has_score(&self) -> bool {
        self.game.score() > 0
    }

    fn ending(&mut self, shell: &mut Shell) -> Ending {
        // The records may not hold it: the score can have been undone, or a hint taken after it.
        shell.store.save(&GameId::Twenty48.best_key(), "", self.best);
        self.guide.forget();
        super::scored(arcade::NO_MOVE_LEFT, self.game.score().into(), self.game.to_string())
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let (court, area) = (&self.court, canvas.area());
        let picture = view::Picture {
            court,
            board: self.game.board(),
            turn: self.turn.map(|(turn, age)| (turn, age * 256 + u32::from(ahead))),
            hint: self.guide.hint().copied(),
            effects: &self.effects,
        };
        Stage::render(canvas, court.camera(area), super::flicker(self.ticks, shell), |stage| {
            picture.draw(stage);
        });
        court.plaques(
            canvas,
            [(shell.say(menu::SCORE), &self.game.score()), (shell.say(arcade::BEST), &self.best)],
        );
        match self.game.state() {
            _ if self.guide.playback().is_some() => {}
            State::Start => {
                hud::note(canvas, area, shell.say(arcade::TWENTY48_READY), palette::PLAIN);
            }
            State::Won => hud::note(canvas, area, shell.say(arcade::TWENTY48_WON), palette::BRIGHT),
            State::Running | State::Over => {}
        }
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        pairs(&menu::SCORE.get(language), &self.game.score());
        pairs(&arcade::MOVES.get(language), &self.game.moves().len());
        self.guide.counters(language, pairs);
    }

    fn controls(&self) -> &'static [Control] {
        self.guide.controls(if self.game.state() == State::Won { WON } else { PLAYING })
    }

    fn help(&self) -> Help {
        HELP
    }

    fn pace(&self, _: &Shell) -> Pace {
        let is_moving = self.turn.is_some() || self.effects.is_active() || self.guide.is_active();
        if is_moving { Pace::Full } else { Pace::Flicker }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.guide.is_searching()
    }
}
