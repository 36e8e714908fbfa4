//! Searches for the pushes that solve one puzzle.
//!
//! No one way of searching suits every puzzle, so `portfolio` lets several take turns: `fewest`
//! (A*), and `features` in a few styles. The other modules each hold one idea that those share.

mod advisor;
mod agenda;
mod blocks;
mod corral;
mod distance;
mod drag;
mod features;
mod fewest;
mod freeze;
mod haul;
mod hotspots;
mod judge;
mod matching;
mod packing;
mod pen;
mod portfolio;
mod puzzle;
mod route;
mod score;
mod state;
mod table;
mod tidy;
mod unpack;

use std::collections::BTreeMap;

pub(crate) use drag::Drag;
use haul::Haul;
pub(crate) use puzzle::{Aim, Cell, Gate, Puzzle, WALL};
use state::State;
use table::Id;

use super::{Limit, Meter, Options, Push};

/// Tidying may take this much work, or an eighth of what the search took if that is more.
const TIDYING: u64 = 3_000_000;

/// How far a strategy has come.
enum Progress {
    Searching,
    /// It has stored a new position.
    Found(Id),
    Solved(Vec<Haul>),
    /// It has seen every position that matters, so there is no solution.
    Exhausted,
}

/// A way to search that can be paused after any step.
trait Strategy {
    fn step(&mut self) -> Result<Progress, Limit>;

    /// Puts a position that it has stored in `state`, with the player on the lowest cell in reach.
    fn load(&self, id: Id, state: &mut State);

    /// If it has stored such a position, the hauls that lead there from the start or, for a
    /// search that goes backwards, from there to the end.
    fn hauls_for(&mut self, state: &State) -> Option<Vec<Haul>>;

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
    let Some(hauls) = portfolio::race(puzzle, &styles, options.memory, meter)? else {
        return Ok(None);
    };
    let shoves = tidy::tidy(puzzle, hauls, TIDYING.max((meter.work() - start) / 8), meter)?;
    Ok(Some(puzzle.on_board(&shoves)))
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
