//! Finds the order in which to fill a classic puzzle's goals, by emptying them.
//!
//! From the solved position, the boxes that can be pulled to where boxes start are taken off the
//! board, layer after layer. When none can, boxes are pulled aside until one can: played forwards,
//! those are the boxes that must be parked before they go to a goal. The order is a guess that
//! steers the search, and prunes nothing.

use std::collections::BTreeMap;

use super::distance::{FAR, distances_to};
use super::packing::Packing;
use super::puzzle::{Cell, Puzzle};
use super::state::{PuzzleState, Reach};
use super::table::{Id, Table};
use super::transfer::{Landing, Transfer, TransferFinder};
use crate::stone::solve::{Limit, Meter};

/// The most positions tried in search of one parking manoeuvre.
const PARKING_POSITIONS: Id = 400;
/// The most places tried for the player to end in.
const ENDINGS: usize = 8;

/// Which boxes may leave the board next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Supply {
    /// Those that can be pulled to any cell on which a box starts.
    Nearest,
    /// Those that can be pulled to half of such cells, or else to the most. It finds the main way
    /// into a goal room that has side doors.
    Main,
}

/// The packing order that gets most boxes off the board, in the fewest stages.
pub(super) fn packing_order(
    puzzle: &Puzzle,
    supply: Supply,
    meter: &Meter,
) -> Result<Packing, Limit> {
    let backwards = puzzle.reversed();
    let mut order_finder = OrderFinder::new(&backwards, supply, meter);
    let mut orders = Vec::new();
    for end in backwards.starts(meter)?.into_iter().take(ENDINGS) {
        orders.push(order_finder.unpack(end)?);
    }
    let rank =
        |stages: &Vec<PuzzleState>| stages.last().map(|last| (last.stones().len(), stages.len()));
    Packing::new(puzzle, orders.into_iter().min_by_key(rank).unwrap_or_default(), meter)
}

/// How the search for a parking manoeuvre came to a position.
#[derive(Clone, Copy)]
struct ParkingStep {
    parent: Option<Id>,
    /// One for each pull, and one for each piece of floor that they have cut off.
    cost: i32,
}

struct OrderFinder<'a> {
    backwards: &'a Puzzle,
    meter: &'a Meter<'a>,
    finder: TransferFinder,
    reach: Reach,
    /// The cells on which a box starts, other than goals.
    is_source: Vec<bool>,
    /// Reaching this many of them is as good as reaching all.
    enough_sources: usize,
    /// For each cell, the pushes that bring the nearest box there.
    supply: Vec<u16>,
    /// Every pull in the position last looked at.
    landings: Vec<Landing>,
}

impl<'a> OrderFinder<'a> {
    fn new(backwards: &'a Puzzle, supply: Supply, meter: &'a Meter) -> OrderFinder<'a> {
        let mut is_source = vec![false; backwards.len()];
        for &start in &backwards.targets {
            is_source[start as usize] = true;
        }
        for &goal in &backwards.stones {
            is_source[goal as usize] = false;
        }
        let enough_sources = match supply {
            Supply::Nearest => 1,
            Supply::Main => (is_source.iter().filter(|&&is| is).count() / 2).max(1),
        };
        let reach = Reach::on_empty_board(backwards);
        let supply = distances_to(backwards, &reach, &backwards.targets);
        let (finder, landings) = (TransferFinder::new(backwards), Vec::new());
        OrderFinder { backwards, meter, finder, reach, is_source, enough_sources, supply, landings }
    }

    /// The stages from `end` back to where it gets stuck, or to just before the empty board.
    fn unpack(&mut self, end: PuzzleState) -> Result<Vec<PuzzleState>, Limit> {
        let mut stages = vec![end];
        while let Some(mut state) = stages.last().cloned() {
            let leaving = self.leaving(&state)?;
            for &stone in &leaving {
                state.remove(stone);
            }
            let more = if leaving.is_empty() { self.park(state)? } else { vec![state] };
            let is_over = more.last().is_none_or(|last| last.stones().is_empty());
            stages.extend(more);
            if is_over {
                break;
            }
        }
        Ok(stages)
    }

    /// The boxes that can leave the board now.
    fn leaving(&mut self, state: &PuzzleState) -> Result<Vec<Cell>, Limit> {
        self.reach.flood(self.backwards, state);
        self.landings.clear();
        let (mut leaving, mut most) = (Vec::new(), 1);
        for &stone in state.stones() {
            let scene = (self.backwards, state, &self.reach);
            let landings = self.finder.landings(scene, stone, |at| self.supply[at as usize] != FAR);
            let places = landings.iter().map(|landing| landing.transfer.to);
            let mut sources: Vec<Cell> = places.filter(|&to| self.is_source[to as usize]).collect();
            sources.sort_unstable();
            sources.dedup();
            self.landings.extend(landings);
            self.meter.spend(self.finder.work)?;
            let count = sources.len().min(self.enough_sources);
            if count > most {
                most = count;
                leaving = Vec::new();
            }
            leaving.extend((count == most).then_some(stone));
        }
        Ok(leaving)
    }

    /// The position after each of a few pulls that let some box leave; none if that fails.
    fn park(&mut self, mut state: PuzzleState) -> Result<Vec<PuzzleState>, Limit> {
        let puzzle = self.backwards;
        let mut table = Table::new(&state);
        let mut open: BTreeMap<i32, Vec<(Id, Transfer)>> = BTreeMap::new();
        let mut step = ParkingStep { parent: None, cost: 0 };
        loop {
            self.reach.flood(puzzle, &state);
            self.meter.spend(puzzle.len())?;
            if table.find(&state, self.reach.lowest_cell()).is_none() {
                let id = table.insert(&state, self.reach.lowest_cell(), step);
                if !self.leaving(&state)?.is_empty() {
                    return Ok(path_to(id, &table, puzzle, state));
                }
                if id == PARKING_POSITIONS {
                    return Ok(Vec::new());
                }
                for landing in self.landings.iter().take(PARKING_POSITIONS as usize) {
                    open.entry(step.cost + 1 + landing.regions)
                        .or_default()
                        .push((id, landing.transfer));
                }
            }
            let Some((cost, (id, transfer))) = super::pop_least(&mut open) else {
                return Ok(Vec::new());
            };
            table.load(id, puzzle, &mut state);
            transfer.apply(puzzle, &mut state);
            step = ParkingStep { parent: Some(id), cost };
        }
    }
}

/// The positions that lead to `end`, without the first.
fn path_to(
    end: Id,
    table: &Table<ParkingStep>,
    puzzle: &Puzzle,
    mut state: PuzzleState,
) -> Vec<PuzzleState> {
    let ids: Vec<Id> = std::iter::successors(Some(end), |&id| table.value(id).parent).collect();
    let load = |id| {
        table.load(id, puzzle, &mut state);
        state.clone()
    };
    ids.into_iter().rev().skip(1).map(load).collect()
}
