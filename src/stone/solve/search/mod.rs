//! Searches for the pushes that solve one puzzle.

mod blocks;
mod corral;
mod distance;
mod drag;
mod fewest;
mod freeze;
mod haul;
mod judge;
mod matching;
mod puzzle;
mod route;
mod state;
mod table;

pub(crate) use drag::Drag;
use fewest::Fewest;
use puzzle::Shove;
pub(crate) use puzzle::{Aim, Cell, Gate, Ground, Puzzle, WALL};

use super::{Limit, Meter, Options, Push};

/// The work that a strategy does in one turn, after which its memory is checked.
const TURN: u64 = 50_000;

/// How far a strategy has come.
enum Progress {
    Searching,
    Solved(Vec<Shove>),
    /// It has seen every position that matters, so there is no solution.
    Exhausted,
}

/// A way to search that can be paused after any step.
trait Strategy {
    fn step(&mut self) -> Result<Progress, Limit>;

    /// The memory that it holds.
    fn bytes(&self) -> usize;
}

/// The pushes that solve `puzzle`, or `None` if it is proved that none do.
pub(crate) fn search(
    puzzle: &Puzzle,
    options: Options,
    meter: &Meter,
) -> Result<Option<Vec<Push>>, Limit> {
    if puzzle.needs_no_push() {
        return Ok(Some(Vec::new()));
    }
    if puzzle.targets.contains(&WALL) {
        return Ok(None);
    }
    let mut strategy = Fewest::new(puzzle, meter)?;
    // A vector that grows doubles, so half of the allowance is the most that is safe.
    while strategy.bytes() < options.memory / 2 {
        let end = meter.work() + TURN;
        while meter.work() < end {
            match strategy.step()? {
                Progress::Searching => {}
                Progress::Solved(shoves) => return Ok(Some(puzzle.on_board(&shoves))),
                Progress::Exhausted => return Ok(None),
            }
        }
    }
    Err(Limit::Memory)
}
