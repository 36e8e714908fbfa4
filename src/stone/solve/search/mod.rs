//! Searches for the pushes that solve one puzzle.
//!
//! No one way of searching suits every puzzle, so `portfolio` lets several take turns: `astar`, and
//! `fess` (feature-space search) in a few styles. The other modules each hold one idea that those
//! share. A search drops a position only if it is proved *dead*, which means that no pushes solve
//! it, or if an equally good one is kept. So a search that runs out of positions has proved that
//! the puzzle has no solution.

mod agenda;
mod astar;
mod blocks;
mod corral;
mod corral_search;
mod distance;
mod drag;
mod evaluator;
mod fess;
mod freeze;
mod heuristic;
mod hotspots;
mod matching;
mod packing;
mod packing_order;
mod portfolio;
mod puzzle;
mod route;
mod score;
mod shorten;
mod state;
mod stepwise;
mod table;
mod transfer;

use std::collections::BTreeMap;

pub(crate) use drag::Drag;
use puzzle::CellPush;
pub(crate) use puzzle::{Aim, Cell, Gate, Puzzle, WALL};
use state::PuzzleState;
use table::Id;
use transfer::Transfer;

use super::{Limit, Meter, Options, Push};

/// Shortening may take this much work, or an eighth of what the search took if that is more.
const SHORTENING: u64 = 3_000_000;

/// How far a strategy has come.
enum StepResult {
    Searching,
    /// It has stored a new position.
    Found(Id),
    Solved(Vec<Transfer>),
    /// It has seen every position that matters, so there is no solution.
    Exhausted,
}

/// A way to search that can be paused after any step.
trait Strategy {
    fn step(&mut self) -> Result<StepResult, Limit>;

    /// Puts a position that it has stored in `state`, with the player on the lowest cell in reach.
    fn load(&self, id: Id, state: &mut PuzzleState);

    /// If it has stored such a position, the transfers that lead there from the start or, for a
    /// search that goes backwards, from there to the end.
    fn transfers_for(&mut self, state: &PuzzleState) -> Option<Vec<Transfer>>;

    /// The memory that it has gathered.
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
    let start = meter.work();
    let styles = portfolio::styles_for(puzzle, options.optimal);
    let Some(transfers) = portfolio::race(puzzle, &styles, options.memory, meter)? else {
        return Ok(None);
    };
    if !puzzle.is_simple() {
        // Only A* has run, so each transfer is one push and there are no fewer.
        let push = |one: &Transfer| CellPush { stone: one.from, dir: one.side.opposite() };
        return Ok(Some(puzzle.on_board(&Vec::from_iter(transfers.iter().map(push)))));
    }
    let pushes =
        shorten::shorten(puzzle, transfers, SHORTENING.max((meter.work() - start) / 8), meter)?;
    Ok(Some(puzzle.on_board(&pushes)))
}

/// Takes the newest item from the stack with the least key.
fn pop_least<K: Ord + Copy, T>(stacks: &mut BTreeMap<K, Vec<T>>) -> Option<(K, T)> {
    let mut least = stacks.first_entry()?;
    let popped = (*least.key(), least.get_mut().pop()?);
    if least.get().is_empty() {
        least.remove();
    }
    Some(popped)
}
