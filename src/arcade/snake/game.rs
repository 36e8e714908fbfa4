//! A game of Snake in progress, over one stage or several.

use std::collections::VecDeque;
use std::sync::Arc;

use super::pace::Pace;
use super::replay::{Input, Replay};
use super::{Field, Item, ItemKind, Stage};
use crate::grid::Dir;
use crate::random::Random;

const QUEUED_TURNS: usize = 4;
/// Enough for most games, so that noting a turn seldom allocates.
const USUAL_INPUTS: usize = 4096;
const BONUS_PER_MOVE_LEFT: u64 = 5;
const SLOW_MOVES: u32 = 40;
const SHRINK_TILES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// At the start of a stage, waiting for a turn or [`Game::resume`].
    Ready,
    Running,
    Paused,
    Over,
    Won,
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Moved,
    Ate {
        points: u64,
    },
    Took {
        kind: ItemKind,
        points: u64,
    },
    /// The stage is cleared, and the next one is ready.
    Cleared,
    Crashed,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// The stages, the seed and everything played so far.
    log: Replay,
    /// In a replay, the inputs that are still to come.
    script: VecDeque<(u32, Input)>,
    random: Random,
    state: State,
    stage: usize,
    pub(super) field: Field,
    turns: VecDeque<Dir>,
    pace: Pace,
    score: u64,
    eaten: u32,
    moves_since_food: u32,
}

impl Game {
    /// A game through `stages` in order; the classic game is one [`Stage::open`].
    ///
    /// # Panics
    /// If there is no stage.
    pub(crate) fn new(stages: impl Into<Arc<[Stage]>>, seed: u64) -> Game {
        let stages = stages.into();
        let mut random = Random::new(seed, 0);
        Game {
            field: Field::new(&stages[0], &mut random),
            log: Replay { stages, seed, inputs: Vec::with_capacity(USUAL_INPUTS), moves: 0 },
            script: VecDeque::new(),
            random,
            state: State::Ready,
            stage: 0,
            turns: VecDeque::with_capacity(QUEUED_TURNS),
            pace: Pace::new(),
            score: 0,
            eaten: 0,
            moves_since_food: 0,
        }
    }

    /// A game that steers itself as `replay` did. It needs only ticks, and resuming when ready.
    pub(crate) fn watch(replay: &Replay) -> Game {
        let script = replay.inputs.iter().copied().collect();
        Game { script, ..Game::new(Arc::clone(&replay.stages), replay.seed) }
    }

    /// The game where `replay` left off, paused. `None` if that is not a game that was played.
    pub(crate) fn restore(replay: &Replay) -> Option<Game> {
        let mut game = Game::watch(replay);
        game.follow_script();
        while game.log.moves < replay.moves && !matches!(game.state, State::Over | State::Won) {
            game.resume();
            game.advance();
            game.follow_script();
        }
        game.pause();
        (game.log == *replay).then_some(game)
    }

    /// What to store, as a save or with a record.
    pub(crate) fn replay(&self) -> &Replay {
        &self.log
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.log.stages[self.stage]
    }

    /// The stage's number from 1, and how many there are.
    pub(crate) fn stage_number(&self) -> (usize, usize) {
        (self.stage + 1, self.log.stages.len())
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn score(&self) -> u64 {
        self.score
    }

    /// The foods eaten on this stage.
    pub(crate) fn eaten(&self) -> u32 {
        self.eaten
    }

    /// The time from move to move, a slow item included.
    pub(crate) fn interval_us(&self) -> u32 {
        self.pace.interval_us()
    }

    /// How far through its last move to draw the snake, in 256ths, `between` 256ths into a tick.
    pub(crate) fn progress(&self, between: u8) -> u8 {
        match self.state {
            _ if self.eaten + self.moves_since_food == 0 => u8::MAX,
            State::Running => self.pace.progress(between),
            State::Paused => self.pace.progress(0),
            State::Ready | State::Over | State::Won => u8::MAX,
        }
    }

    pub(crate) fn pause(&mut self) {
        if self.state == State::Running {
            self.state = State::Paused;
        }
    }

    /// Starts a game that is ready or paused.
    pub(crate) fn resume(&mut self) {
        if matches!(self.state, State::Ready | State::Paused) {
            self.state = State::Running;
        }
    }

    /// Queues a turn for a move of its own, and starts a game that is ready. One that reverses or
    /// repeats the turn before it is ignored.
    pub(crate) fn turn(&mut self, dir: Dir) {
        if self.state == State::Ready {
            self.resume();
        }
        if self.state == State::Running {
            self.queue_turn(dir);
        }
    }

    fn queue_turn(&mut self, dir: Dir) {
        let last = self.turns.back().copied().unwrap_or(self.field.heading);
        if dir.is_horizontal() != last.is_horizontal() && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(dir);
        }
    }

    pub(crate) fn faster(&mut self) {
        self.shift_pace(1, Input::Faster);
    }

    pub(crate) fn slower(&mut self) {
        self.shift_pace(-1, Input::Slower);
    }

    fn shift_pace(&mut self, by: isize, input: Input) {
        if self.pace.shift(by) {
            self.log.note(input);
        }
    }

    /// Lets a sixtieth of a second pass. Returns what happened if the snake was due to move.
    pub(crate) fn tick(&mut self) -> Option<Event> {
        self.follow_script();
        (self.state == State::Running && self.pace.tick()).then(|| self.advance())
    }

    fn follow_script(&mut self) {
        while let Some((_, input)) = self.script.pop_front_if(|(due, _)| *due == self.log.moves) {
            match input {
                Input::Turn(dir) => self.queue_turn(dir),
                Input::Faster => self.faster(),
                Input::Slower => self.slower(),
            }
        }
    }

    fn advance(&mut self) -> Event {
        if let Some(dir) = self.turns.pop_front() {
            self.field.heading = dir;
            self.log.note(Input::Turn(dir));
        }
        self.log.moves += 1;
        self.moves_since_food += 1;
        if !self.field.crawl() {
            self.state = State::Over;
            return Event::Crashed;
        }
        let worth = food_points(self.moves_since_food, self.interval_us());
        self.pace.slowed_for = self.pace.slowed_for.saturating_sub(1);
        match self.field.take_item() {
            Some(item) => self.apply(item),
            None if self.field.food == Some(self.field.head()) => self.eat(worth),
            None => Event::Moved,
        }
    }

    fn apply(&mut self, Item { kind, moves_left, .. }: Item) -> Event {
        let mut points = 0;
        match kind {
            ItemKind::Bonus => points = BONUS_PER_MOVE_LEFT * u64::from(moves_left),
            ItemKind::Slow => self.pace.slowed_for = SLOW_MOVES,
            ItemKind::Shrink => self.field.shrink(SHRINK_TILES),
        }
        self.score += points;
        Event::Took { kind, points }
    }

    fn eat(&mut self, points: u64) -> Event {
        self.score += points;
        self.eaten += 1;
        self.moves_since_food = 0;
        self.field.place_food(&mut self.random);
        let goal = self.stage().goal;
        if self.field.food.is_none() || goal == Some(self.eaten) {
            return self.clear_stage();
        }
        if goal.is_some() && self.field.item.is_none() && self.random.chance(1, 3) {
            self.field.place_item(&mut self.random);
        }
        Event::Ate { points }
    }

    fn clear_stage(&mut self) -> Event {
        let Some(next) = self.log.stages.get(self.stage + 1) else {
            self.state = State::Won;
            return Event::Won;
        };
        self.field = Field::new(next, &mut self.random);
        self.stage += 1;
        self.state = State::Ready;
        self.turns.clear();
        self.pace.slowed_for = 0;
        self.eaten = 0;
        Event::Cleared
    }
}

/// (10000 - 200 x moves) / the interval in ms, rounded down, or 10 where that is not positive.
pub(super) fn food_points(moves: u32, interval_us: u32) -> u64 {
    let points = 10_000u64.saturating_sub(200 * u64::from(moves)) * 1000 / u64::from(interval_us);
    if points > 0 { points } else { 10 }
}
