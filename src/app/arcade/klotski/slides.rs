//! The steps that have been played but are still on their way on screen.

use std::collections::VecDeque;

use crate::app::pace::Ahead;
use crate::arcade::klotski::Move;
use crate::grid::{Dir, Pos};
use crate::view::arcade::klotski::{CELL, pixels};

/// Pixels a tick, with no other step waiting.
const SPEED: i32 = 7;
/// With more steps waiting than this, the oldest are skipped.
const MOST_WAITING: usize = 12;

/// Steps show one after another, so that pieces never overlap, and faster the more there are.
#[derive(Debug, Default)]
pub(super) struct Slides {
    steps: VecDeque<(char, Dir)>,
    /// The pixels that the first step has gone.
    gone: i32,
}

impl Slides {
    pub(super) fn add(&mut self, step: &Move) {
        self.steps.extend(step.path.iter().map(|&dir| (step.piece, dir)));
        self.steps.drain(..self.steps.len().saturating_sub(MOST_WAITING));
    }

    pub(super) fn finish(&mut self) {
        self.steps.clear();
        self.gone = 0;
    }

    pub(super) fn is_moving(&self) -> bool {
        !self.steps.is_empty()
    }

    fn speed(&self) -> i32 {
        SPEED + 3 * (self.steps.len() as i32 - 1)
    }

    pub(super) fn tick(&mut self) {
        self.gone += self.speed();
        if self.gone >= CELL {
            self.steps.pop_front();
            self.gone -= CELL;
        }
        if !self.is_moving() {
            self.finish();
        }
    }

    /// How far from its place in the game a piece is shown.
    pub(super) fn offset(&self, piece: char, ahead: Ahead) -> Pos {
        let gone = (self.gone + self.speed() * i32::from(ahead) / 256).min(CELL);
        let own = self.steps.iter().enumerate().filter(|(_, step)| step.0 == piece);
        own.fold(Pos::default(), |offset, (index, (_, dir))| {
            let way = dir.offset();
            let gone = if index == 0 { gone } else { 0 };
            offset - pixels(way) + Pos::new(way.x * gone, way.y * gone)
        })
    }
}
