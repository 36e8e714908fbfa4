//! The rules of Snake, over one stage or several. They know moves, and nothing of time.

use std::sync::Arc;

use super::{Pickup, PickupKind, SnakeField, SnakeStage};
use crate::grid::Dir;
use crate::random::Random;
use crate::timeline::Playable;

/// Microseconds between moves. Each is three quarters of the one before, down to 20 ms.
const INTERVALS: [u32; 11] =
    [355_556, 266_667, 200_000, 150_000, 112_500, 84_375, 63_281, 47_461, 35_596, 26_697, 20_000];
const BONUS_PER_MOVE_LEFT: u64 = 5;
const SLOW_MOVES: u32 = 40;
const SHRINK_TILES: usize = 4;

/// One of the speeds that the player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(u8);

impl Speed {
    pub(crate) const USUAL: Speed = Speed(2);

    /// The speed that is `by` notches faster, if there is one.
    pub(crate) fn shifted(self, by: i8) -> Option<Speed> {
        self.0
            .checked_add_signed(by)
            .filter(|&notch| usize::from(notch) < INTERVALS.len())
            .map(Speed)
    }
}

/// One move. Its speed is part of it, since food is worth more at speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crawl {
    pub(super) turn: Option<Dir>,
    pub(crate) speed: Speed,
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crawled {
    Moved,
    Ate {
        points: u64,
    },
    Took {
        kind: PickupKind,
        points: u64,
    },
    /// The stage is cleared, and the next one is ready.
    Cleared,
    Crashed,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SnakePosition {
    stages: Arc<[SnakeStage]>,
    pub(crate) seed: u64,
    random: Random,
    stage: usize,
    pub(super) field: SnakeField,
    /// The moves that a slow item still lasts.
    slowed_for: u32,
    score: u64,
    eaten: u32,
    moves_since_food: u32,
    last: Option<Crawled>,
}

impl SnakePosition {
    /// The start of a game through `stages` in order. The classic game is one open stage.
    ///
    /// # Panics
    /// If there is no stage.
    pub(crate) fn new(stages: impl Into<Arc<[SnakeStage]>>, seed: u64) -> SnakePosition {
        let stages = stages.into();
        let mut random = Random::new(seed, 0);
        SnakePosition {
            field: SnakeField::new(&stages[0], &mut random),
            stages,
            seed,
            random,
            stage: 0,
            slowed_for: 0,
            score: 0,
            eaten: 0,
            moves_since_food: 0,
            last: None,
        }
    }

    /// Where this game began.
    pub(crate) fn start(&self) -> SnakePosition {
        SnakePosition::new(Arc::clone(&self.stages), self.seed)
    }

    pub(crate) fn stages(&self) -> &Arc<[SnakeStage]> {
        &self.stages
    }

    pub(crate) fn stage(&self) -> &SnakeStage {
        &self.stages[self.stage]
    }

    /// The stage's number from 1, and how many there are.
    pub(crate) fn stage_number(&self) -> (usize, usize) {
        (self.stage + 1, self.stages.len())
    }

    pub(crate) fn field(&self) -> &SnakeField {
        &self.field
    }

    /// The foods eaten on this stage.
    pub(crate) fn eaten(&self) -> u32 {
        self.eaten
    }

    /// What the last move came to.
    pub(crate) fn last(&self) -> Option<Crawled> {
        self.last
    }

    /// Whether the snake has yet to move on this stage.
    pub(crate) fn is_at_stage_start(&self) -> bool {
        matches!(self.last, None | Some(Crawled::Cleared))
    }

    /// The time from move to move at `speed`, a slow item included.
    pub(crate) fn interval_us(&self, speed: Speed) -> u32 {
        INTERVALS[usize::from(speed.0)] * if self.slowed_for > 0 { 3 } else { 2 } / 2
    }

    fn crawl(&mut self, speed: Speed) -> Crawled {
        self.moves_since_food += 1;
        if !self.field.crawl() {
            return Crawled::Crashed;
        }
        let worth = food_points(self.moves_since_food, self.interval_us(speed));
        self.slowed_for = self.slowed_for.saturating_sub(1);
        match self.field.take_item() {
            Some(item) => self.apply(item),
            None if self.field.food == Some(self.field.head()) => self.eat(worth),
            None => Crawled::Moved,
        }
    }

    fn apply(&mut self, Pickup { kind, moves_left, .. }: Pickup) -> Crawled {
        let mut points = 0;
        match kind {
            PickupKind::Bonus => points = BONUS_PER_MOVE_LEFT * u64::from(moves_left),
            PickupKind::Slow => self.slowed_for = SLOW_MOVES,
            PickupKind::Shrink => self.field.shrink(SHRINK_TILES),
        }
        self.score += points;
        Crawled::Took { kind, points }
    }

    fn eat(&mut self, points: u64) -> Crawled {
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
        Crawled::Ate { points }
    }

    fn clear_stage(&mut self) -> Crawled {
        let Some(next) = self.stages.get(self.stage + 1) else {
            return Crawled::Won;
        };
        self.field = SnakeField::new(next, &mut self.random);
        self.stage += 1;
        self.slowed_for = 0;
        self.eaten = 0;
        Crawled::Cleared
    }
}

impl Playable for SnakePosition {
    type Move = Crawl;
    type Made = Crawled;

    const CAN_UNDO: bool = false;

    fn make(&mut self, &Crawl { turn, speed }: &Crawl) -> Option<Crawled> {
        let is_along = |dir: Dir| dir.is_horizontal() == self.field.heading.is_horizontal();
        if self.is_over() || turn.is_some_and(is_along) {
            return None;
        }
        self.field.heading = turn.unwrap_or(self.field.heading);
        self.last = Some(self.crawl(speed));
        self.last
    }

    fn take_back(&mut self, _: &Crawled) {
        unreachable!("Snake has no undo");
    }

    fn is_over(&self) -> bool {
        matches!(self.last, Some(Crawled::Crashed | Crawled::Won))
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn reseed(&mut self, seed: u64) -> Option<u64> {
        let start = SnakePosition::new(Arc::clone(&self.stages), seed);
        Some(std::mem::replace(self, start).seed)
    }
}

/// (10000 - 200 x moves) / the interval in ms, rounded down, or 10 where that is not positive.
pub(super) fn food_points(moves: u32, interval_us: u32) -> u64 {
    let points = 10_000u64.saturating_sub(200 * u64::from(moves)) * 1000 / u64::from(interval_us);
    if points > 0 { points } else { 10 }
}
