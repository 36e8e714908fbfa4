//! Finds the paths through a district, and shortens those that are too long.
//!
//! A perfect maze is a tree, so from any one cell, the hub, it can be stored as each cell's first
//! step towards the hub. To shorten a path, a search finds a new one that may break through walls
//! at a cost. Each cell on it then gives up its old step for the new one. Every cell still has
//! exactly one step, so the maze stays perfect, and the rest of it stays as it was carved.

use std::collections::VecDeque;

use crate::grid::{Dir, Pos};
use crate::stone::generate::maze::{CellMaze, RESERVED, passage};

/// What breaking through a wall costs, in cells walked. Each attempt uses the next, lower cost, and
/// so finds a more direct path.
const WALL_COSTS: [u32; 5] = [48, 20, 8, 3, 1];

/// A cell that must be joined to the hub, and how many cells long the path may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct WalkLimit {
    pub(super) end: Pos,
    pub(super) limit: usize,
}

/// For each cell, the first step of its cheapest path to one cell, the hub.
#[derive(Debug)]
pub(super) struct PathTree {
    hub: Pos,
    steps: Vec<Option<Dir>>,
}

impl PathTree {
    /// The paths along the passages as they are.
    pub(super) fn to(hub: Pos, cells: &CellMaze) -> PathTree {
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
        PathTree { hub, steps }
    }

    /// Dijkstra's search, as far as the ends of `limits`. There are only two costs, so a plain
    /// queue for each stays sorted and no heap is needed.
    fn through_walls(hub: Pos, limits: &[WalkLimit], wall_cost: u32, cells: &CellMaze) -> PathTree {
        let offsets = cells.steps();
        let mut steps = vec![None; cells.bytes.len()];
        let mut ends: Vec<usize> = limits.iter().map(|walk| cells.index(walk.end)).collect();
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
        PathTree { hub, steps }
    }

    /// Each cell on the path from `cell` to the hub, with the step taken from it.
    pub(super) fn from(&self, mut cell: Pos, cells: &CellMaze) -> impl Iterator<Item = (Pos, Dir)> {
        std::iter::from_fn(move || {
            let dir = self.steps[cells.index(cell)].filter(|_| cell != self.hub)?;
            let here = cell;
            cell = here.step(dir);
            Some((here, dir))
        })
    }

    fn keep_to(&self, limits: &[WalkLimit], cells: &CellMaze) -> bool {
        limits.iter().all(|walk| self.from(walk.end, cells).nth(walk.limit).is_none())
    }
}

/// Reworks the maze until each path keeps to its limit, or is as direct as it can be, and returns
/// the paths to `hub`.
pub(super) fn shorten(cells: &mut CellMaze, hub: Pos, limits: &[WalkLimit]) -> PathTree {
    let old = PathTree::to(hub, cells);
    if old.keep_to(limits, cells) {
        return old;
    }
    let attempts =
        WALL_COSTS.iter().map(|&cost| (cost, PathTree::through_walls(hub, limits, cost, cells)));
    let (_, new) = { attempts }
        .find(|(cost, paths)| *cost == 1 || paths.keep_to(limits, cells))
        .expect("the last attempt is always taken");
    let steps: Vec<(Pos, Dir)> = limits.iter().flat_map(|walk| new.from(walk.end, cells)).collect();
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
