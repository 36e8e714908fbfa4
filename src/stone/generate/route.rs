//! Finds the ways through a district, and cuts short those that wander too long.

use std::collections::VecDeque;

use super::cells::{Cells, RESERVED, passage};
use crate::grid::{Dir, Pos};

/// What breaking through a wall costs, in cells walked, in ever more direct attempts at a way.
const WALL_COSTS: [u32; 5] = [48, 20, 8, 3, 1];

/// A cell that must be joined to the hub, and how many cells long the way may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) end: Pos,
    pub(super) limit: usize,
}

/// For each cell, the first step of its cheapest way to one cell, the hub.
#[derive(Debug)]
pub(super) struct Ways {
    hub: Pos,
    steps: Vec<Option<Dir>>,
}

impl Ways {
    /// The ways along the passages as they are.
    pub(super) fn to(hub: Pos, cells: &Cells) -> Ways {
        let offsets = cells.steps();
        let mut steps = vec![None; cells.bytes.len()];
        let mut forks = vec![(cells.index(hub), 0)];
        while let Some((cell, behind)) = forks.pop() {
            let mut ahead = cells.bytes[cell] & !behind;
            while ahead != 0 {
                let dir = Dir::from_bits(ahead.trailing_zeros() as u8);
                let next = cell.wrapping_add_signed(offsets[dir as usize]);
                steps[next] = Some(dir.opposite());
                forks.push((next, passage(dir.opposite())));
                ahead &= ahead - 1;
            }
        }
        Ways { hub, steps }
    }

    /// Dijkstra's search, as far as the ends of `legs`. There are only two costs, so a plain
    /// queue for each stays sorted and no heap is needed.
    fn through_walls(hub: Pos, legs: &[Leg], wall_cost: u32, cells: &Cells) -> Ways {
        let offsets = cells.steps();
        let mut steps = vec![None; cells.bytes.len()];
        let mut ends: Vec<usize> = legs.iter().map(|leg| cells.index(leg.end)).collect();
        let mut queues = [VecDeque::from([(0, cells.index(hub), Dir::Left)]), VecDeque::new()];
        while !ends.is_empty() {
            let [walked, broken] = queues.each_ref().map(|q| q.front().map_or(u32::MAX, |e| e.0));
            let Some((cost, cell, back)) = queues[usize::from(broken < walked)].pop_front() else {
                break;
            };
            if steps[cell].is_some() {
                continue;
            }
            steps[cell] = Some(back);
            ends.retain(|&end| end != cell);
            for dir in Dir::ALL {
                let next = cell.wrapping_add_signed(offsets[dir as usize]);
                if steps[next].is_none() && cells.bytes[next] != RESERVED {
                    let is_wall = cells.bytes[cell] & passage(dir) == 0;
                    let cost = cost + if is_wall { wall_cost } else { 1 };
                    queues[usize::from(is_wall)].push_back((cost, next, dir.opposite()));
                }
            }
        }
        Ways { hub, steps }
    }

    /// Each cell on the way from `cell` to the hub, with the step taken from it.
    pub(super) fn from(&self, mut cell: Pos, cells: &Cells) -> impl Iterator<Item = (Pos, Dir)> {
        std::iter::from_fn(move || {
            let dir = self.steps[cells.index(cell)].filter(|_| cell != self.hub)?;
            let here = cell;
            cell = here.step(dir);
            Some((here, dir))
        })
    }

    fn keep_to(&self, legs: &[Leg], cells: &Cells) -> bool {
        legs.iter().all(|leg| self.from(leg.end, cells).nth(leg.limit).is_none())
    }
}

/// Reworks the maze until each leg keeps to its limit, or is as direct as a way can be, and
/// returns the ways to `hub`.
///
/// Seen from the hub, a perfect maze is one step back for each cell. Giving the cells of a new
/// way new steps back leaves it perfect, and leaves the rest as its algorithm carved it.
pub(super) fn shorten(cells: &mut Cells, hub: Pos, legs: &[Leg]) -> Ways {
    let old = Ways::to(hub, cells);
    if old.keep_to(legs, cells) {
        return old;
    }
    let attempts =
        WALL_COSTS.iter().map(|&cost| (cost, Ways::through_walls(hub, legs, cost, cells)));
    let (_, new) = { attempts }
        .find(|(cost, ways)| *cost == 1 || ways.keep_to(legs, cells))
        .expect("the last attempt is always taken");
    let steps: Vec<(Pos, Dir)> = legs.iter().flat_map(|leg| new.from(leg.end, cells)).collect();
    for &(cell, _) in &steps {
        if let Some(back) = old.steps[cells.index(cell)] {
            cells.set_passage(cell, back, false);
        }
    }
    for (cell, dir) in steps {
        cells.set_passage(cell, dir, true);
    }
    new
}
