//! Turns ticks and key presses into moves.

use std::collections::VecDeque;

use super::position::{Crawl, SnakePosition, Speed};
use crate::grid::Dir;
use crate::timeline::Playable;

const QUEUED_TURNS: usize = 4;
const TICKS_PER_SECOND: u32 = 60;
/// Time is counted in sixtieths of a microsecond, of which ticks and intervals are whole numbers.
const TICK: u32 = 1_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Driver {
    /// While this is false, as it is at the start of each stage, time stands still.
    pub(crate) is_running: bool,
    speed: Speed,
    turns: VecDeque<Dir>,
    /// The time since the last move was due. Carrying it over makes the average exact.
    waited: u32,
}

impl Driver {
    pub(crate) fn new(speed: Speed) -> Driver {
        Driver { is_running: false, speed, turns: VecDeque::with_capacity(QUEUED_TURNS), waited: 0 }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: Speed, position: &SnakePosition) {
        self.speed = speed;
        // Time saved up at a slower pace must not come out as a burst of moves.
        self.waited = self.waited.min(self.period(position) - 1);
    }

    /// Goes `by` notches faster, if there is such a speed.
    pub(crate) fn shift(&mut self, by: i8, position: &SnakePosition) {
        self.set_speed(self.speed.shifted(by).unwrap_or(self.speed), position);
    }

    /// Runs, and queues a turn for a move of its own. One that reverses or repeats the turn before
    /// it is ignored.
    pub(crate) fn turn(&mut self, dir: Dir, position: &SnakePosition) {
        self.is_running = true;
        let last = self.turns.back().copied().unwrap_or(position.field().heading());
        if dir.is_horizontal() != last.is_horizontal() && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(dir);
        }
    }

    /// Waits for the player again, and drops the turns that were meant for the last stage.
    pub(crate) fn begin_stage(&mut self) {
        self.is_running = false;
        self.turns.clear();
    }

    /// Lets a sixtieth of a second pass, and gives the move that is due. The shortest interval is
    /// longer than a tick, so never two are.
    pub(crate) fn tick(&mut self, position: &SnakePosition) -> Option<Crawl> {
        if !self.is_running || position.is_over() {
            return None;
        }
        self.waited += TICK;
        let is_due = self.waited >= self.period(position);
        self.waited %= self.period(position);
        is_due.then(|| Crawl { turn: self.turns.pop_front(), speed: self.speed })
    }

    /// How far through its last move to draw the snake, in 256ths, `between` 256ths into a tick.
    pub(crate) fn progress(&self, position: &SnakePosition, between: u8) -> u8 {
        if position.is_at_stage_start() || position.is_over() {
            return u8::MAX;
        }
        let between = if self.is_running { u64::from(between) } else { 0 };
        let waited = u64::from(self.waited) * 256 + u64::from(TICK) * between;
        (waited / u64::from(self.period(position))).min(255) as u8
    }

    fn period(&self, position: &SnakePosition) -> u32 {
        position.interval_us(self.speed) * TICKS_PER_SECOND
    }
}
