//! 2048 on screen.

use serde::{Deserialize, Serialize};

use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input::{self, Button};
use crate::app::keyboard::Stroke;
use crate::app::pace::Ahead;
use crate::app::preview::Preview;
use crate::app::session::{Advice, Attempt, Ending, Mode, Session, Setup};
use crate::app::shell::Shell;
use crate::app::tally::Tally;
use crate::app::widgets::Help;
use crate::arcade::twenty48::{SIZE, Turn, Twenty48Position, Twenty48Replay};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Size};
use crate::jobs::{self, Unstarted};
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::store::{Key, SaveReader, Store};
use crate::text::{Language, Name, arcade, keys, menu};
use crate::timeline::{History, Playable, Revised, Timeline};
use crate::view::arcade::{Court, twenty48 as view};
use crate::view::saved_games::PICTURE;
use crate::view::{Effects, Stage, hud, miniature, palette};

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
    Bound(Action::Help),
    NEW_GAME,
];
const WON: &[Control] = &[Control::MENU, Fixed(input::Key::Enter, arcade::KEEP_GOING), NEW_GAME];
const HELP: Help = Help {
    about: arcade::TWENTY48_HELP,
    legend: &[],
    controls: &[
        Named(keys::ARROWS, arcade::SLIDE),
        Named(arcade::MOUSE_DRAG, arcade::SLIDE),
        Bound(Action::Undo),
        Bound(Action::Redo),
        NEW_GAME,
        Bound(Action::Hint),
        Bound(Action::AutoPlay),
        Bound(Action::Pause),
        Bound(Action::Mute),
    ],
};

type Twenty48Attempt = Attempt<Twenty48Position>;

#[derive(Serialize, Deserialize)]
struct Twenty48Save {
    game: Twenty48Replay,
    /// Absent from the saves of the first release, which kept only the moves of `game`.
    #[serde(default)]
    history: Option<History<Dir>>,
    tally: Tally,
    best: u64,
}

impl Twenty48Save {
    fn timeline(&mut self) -> Option<Timeline<Twenty48Position>> {
        match self.history.take() {
            Some(history) => Timeline::resume(Twenty48Position::new(self.game.seed), history).ok(),
            None => self.game.play(),
        }
    }
}

fn key() -> Key {
    GameId::Twenty48.key(SIZE)
}

pub(in crate::app) fn open(shell: &mut Shell) {
    let mut mode = Twenty48::new(shell);
    let saved = shell.store.load(&key()).and_then(|mut save: Twenty48Save| {
        let Some(timeline) = save.timeline() else {
            shell.store.reject_save(&key());
            return None;
        };
        mode.best = mode.best.max(save.best);
        mode.keeps_going = save.game.keeps_going;
        Some(Attempt::new(timeline, save.tally))
    });
    let attempt = saved.unwrap_or_else(|| {
        Attempt::new(Timeline::new(Twenty48Position::new(shell.entropy())), Tally::default())
    });
    mode.has_begun = !attempt.timeline.made().is_empty();
    mode.open(attempt, shell);
}

pub(in crate::app) fn preview(key: &Key, reader: &SaveReader) -> Option<Preview> {
    let mut save: Twenty48Save = reader.load(key)?;
    let timeline = save.timeline()?;
    let (position, court, effects) = (timeline.position(), &view::court(), &Effects::default());
    let picture =
        view::Twenty48Picture { court, board: position.board(), turn: None, hint: None, effects };
    let small = miniature::shrunk(PICTURE, Size::new(256, 256), |canvas| {
        Stage::render(canvas, court.life_size(canvas.area()), 0, |stage| picture.draw(stage));
    });
    let preview = Preview::new(small, save.tally.ms())
        .with(menu::SCORE, position.score())
        .with(arcade::LARGEST_TABLET, position.board().max_tile());
    Some(preview.with(arcade::MOVES, timeline.made().len()))
}

/// Until a game ends, its save is the only place that holds a new best score.
pub(in crate::app) fn keep_best_score(shell: &mut Shell) {
    let best_key = GameId::Twenty48.best_key();
    if let Some(Twenty48Save { best, .. }) = shell.store.load(&key())
        && shell.store.load(&best_key) < Some(best)
    {
        shell.store.save(&best_key, "", best);
    }
}

pub(in crate::app) fn watch(replay: String, shell: &mut Shell) {
    match replay.parse() {
        Ok(Twenty48Replay { seed, moves, .. }) => {
            Twenty48::new(shell).open(Attempt::replay(Twenty48Position::new(seed), moves), shell);
        }
        Err(_) => shell.tell(menu::NO_REPLAY),
    }
}

pub(in crate::app) struct Twenty48 {
    /// The highest score without hints. Neither an undo nor a reset lowers it.
    pub(super) best: u64,
    /// Until a key or a click, a note says how to play.
    pub(super) has_begun: bool,
    /// Whether the player has made a 2048 in this game and chosen to go on.
    keeps_going: bool,
    /// Where a drag began that is not yet a swipe.
    swipe: Option<Pos>,

    court: Court,
    /// The last move and its age in ticks, while it shows. The next simply takes its place.
    turn: Option<(Turn, u32)>,
    effects: Effects,
    ticks: u32,
}

impl Twenty48 {
    fn new(shell: &mut Shell) -> Twenty48 {
        Twenty48 {
            best: shell.store.load(&GameId::Twenty48.best_key()).unwrap_or(0),
            has_begun: false,
            keeps_going: false,
            swipe: None,
            court: view::court(),
            turn: None,
            effects: Effects::default(),
            ticks: 0,
        }
    }

    fn open(self, attempt: Twenty48Attempt, shell: &mut Shell) {
        let name = Name::new(|language| GameId::Twenty48.title().get(language).to_owned());
        Session::new(self, attempt, Setup::new(GameId::Twenty48, key(), name, HELP)).open(shell);
    }

    /// Whether a 2048 has just been made, so that play waits for the player to go on.
    pub(super) fn is_won(&self, attempt: &Twenty48Attempt) -> bool {
        !self.keeps_going && attempt.position().has_winning_tile()
    }

    /// Makes a move of the player's own.
    fn slide(&mut self, dir: Dir, attempt: &mut Twenty48Attempt, shell: &mut Shell) {
        if !self.is_won(attempt) && self.advance(dir, attempt, shell) {
            attempt.assistant.stop();
        } else {
            shell.play(Sound::Bump);
        }
    }

    fn advance(&mut self, dir: Dir, attempt: &mut Twenty48Attempt, shell: &mut Shell) -> bool {
        let Some(turn) = attempt.timeline.play(dir) else { return false };
        if !attempt.is_hinted() {
            self.best = self.best.max(attempt.position().score());
        }
        if !shell.settings().reduced_motion {
            self.turn = Some((turn, 0));
            view::throw_sparks(&mut self.effects, &self.court, turn);
        }
        if self.is_won(attempt) {
            shell.play(Sound::Win);
        } else if attempt.position().is_over() {
            shell.play(Sound::Lose);
        } else if attempt.assistant.speed().is_none_or(|speed| speed <= 2) {
            shell.play(if turn.points > 0 { Sound::Merge } else { Sound::Slide });
        }
        true
    }

    /// A swipe counts as soon as it is long enough, and once for each press of the button.
    fn take_swipe(&mut self, pointer: Pos) -> Option<Dir> {
        let way = pointer - self.swipe.take_if(|from| from.distance(pointer) >= SWIPE)?;
        Some(Dir::nearest_to(way))
    }
}

impl Mode for Twenty48 {
    type Position = Twenty48Position;

    fn handle(&mut self, event: Event, attempt: &mut Twenty48Attempt, shell: &mut Shell) -> bool {
        self.has_begun |= matches!(event, Event::Press(_) | Event::Down(_));
        if matches!(event, Event::Press(_) | Event::Up(_) | Event::Blur) {
            self.swipe = None;
        }
        match event {
            _ if attempt.is_replay() => return false,
            Event::Press(Stroke { action: Some(Action::Move(dir)), is_repeat: false, .. }) => {
                self.slide(dir, attempt, shell);
            }
            Event::Down(Button::Left) => {
                self.keeps_going |= self.is_won(attempt);
                self.swipe = Some(shell.pointer);
            }
            Event::Pointer => {
                if let Some(dir) = self.take_swipe(shell.pointer) {
                    self.slide(dir, attempt, shell);
                }
            }
            _ if event.is_key(input::Key::Enter) => self.keeps_going |= self.is_won(attempt),
            _ => return false,
        }
        true
    }

    fn tick(&mut self, attempt: &mut Twenty48Attempt, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.tick();
        self.turn =
            self.turn.map(|(turn, age)| (turn, age + 1)).filter(|&(_, age)| age < view::TURN_TICKS);
        for _ in 0..attempt.assistant.beats(TICKS_PER_MOVE) {
            if let Some(dir) = attempt.take_shown_move() {
                self.keeps_going |= self.is_won(attempt);
                self.advance(dir, attempt, shell);
            }
        }
    }

    fn revised(&mut self, how: Revised<Turn>, attempt: &Twenty48Attempt, _: &mut Shell) {
        self.turn = None;
        if matches!(how, Revised::Reset | Revised::Jumped) {
            self.keeps_going = attempt.position().has_winning_tile();
        }
    }

    fn search(&self, attempt: &Twenty48Attempt) -> Option<Unstarted<Advice<Dir>>> {
        let count = if attempt.assistant.is_showing() { MOVES_PER_SEARCH } else { 1 };
        Some(jobs::twenty48_moves(attempt.position().clone(), count).map(Advice::Moves))
    }

    fn draw(&self, attempt: &Twenty48Attempt, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let (court, area) = (&self.court, canvas.area());
        let picture = view::Twenty48Picture {
            court,
            board: attempt.position().board(),
            turn: self.turn.map(|(turn, age)| (turn, age * 256 + u32::from(ahead))),
            hint: attempt.assistant.hint().copied(),
            effects: &self.effects,
        };
        let camera = court.camera(hud::play_area(shell.screen));
        Stage::render(canvas, camera, shell.flicker(self.ticks), |stage| {
            picture.draw(stage);
        });
        let score = attempt.position().score();
        court.plaques(
            canvas,
            camera,
            [(shell.say(menu::SCORE), &score), (shell.say(arcade::BEST), &self.best)],
        );
        if attempt.assistant.is_showing() {
            return;
        }
        if !self.has_begun {
            hud::note(canvas, area, shell.say(arcade::TWENTY48_READY), palette::PLAIN);
        } else if self.is_won(attempt) {
            hud::note(canvas, area, shell.say(arcade::TWENTY48_WON), palette::BRIGHT);
        }
    }

    fn region(&self, _: &Twenty48Attempt) -> Region {
        Region::Sandstone
    }

    fn counters(&self, attempt: &Twenty48Attempt, language: Language, pairs: hud::Pairs) {
        pairs(&menu::SCORE.get(language), &attempt.position().score());
        pairs(&arcade::MOVES.get(language), &attempt.timeline.made().len());
    }

    fn controls(&self, attempt: &Twenty48Attempt) -> &'static [Control] {
        if self.is_won(attempt) { WON } else { PLAYING }
    }

    fn is_moving(&self, _: &Twenty48Attempt, _: &Shell) -> bool {
        self.turn.is_some() || self.effects.is_active()
    }

    fn save(&self, attempt: &Twenty48Attempt, key: &Key, label: &str, store: &mut Store) {
        let game = Twenty48Replay::of(&attempt.timeline, self.keeps_going);
        let history = Some(attempt.timeline.history().clone());
        store.save(
            key,
            label,
            Twenty48Save { game, history, tally: attempt.tally, best: self.best },
        );
    }

    fn ending(&self, attempt: &Twenty48Attempt, shell: &mut Shell) -> Ending {
        // The records may not hold it: the score can have been undone, or a hint taken after it.
        shell.store.save(&GameId::Twenty48.best_key(), "", self.best);
        let replay = Twenty48Replay::of(&attempt.timeline, self.keeps_going).to_string();
        Ending::scored(arcade::NO_MOVE_LEFT, attempt.position().score(), replay)
    }
}
