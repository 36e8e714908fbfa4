//! Dijkstra's search over a rectangle, which streets, doors, finds and the solution all use.
//!
//! The search can be resumed. Adding a source, or offering a cheaper step, corrects only the costs
//! that it lowers, so "put the next thing where it is farthest from all the others" stays cheap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::grid::{Dir, Grid, Pos, Rect};

/// The cheapest paths known so far from a set of sources.
pub(super) struct CheapestPaths {
    bounds: Rect,
    /// For each position, its cost and the step that arrives there. A source has no step.
    best: Grid<(u32, Option<Dir>)>,
    waiting: BinaryHeap<Reverse<(u32, Pos)>>,
}

impl CheapestPaths {
    pub(super) fn new(bounds: Rect, sources: impl IntoIterator<Item = Pos>) -> CheapestPaths {
        let best = Grid::filled(bounds.size(), (u32::MAX, None));
        let mut paths = CheapestPaths { bounds, best, waiting: BinaryHeap::new() };
        sources.into_iter().for_each(|source| paths.add_source(source));
        paths
    }

    pub(super) fn add_source(&mut self, pos: Pos) {
        self.offer(pos, 0, None);
    }

    /// Notes that `pos` can be reached for `cost` by `step`, if that is the cheapest way yet.
    pub(super) fn offer(&mut self, pos: Pos, cost: u32, step: Option<Dir>) {
        if self.lower(pos, cost, step) {
            self.waiting.push(Reverse((cost, pos)));
        }
    }

    /// The cheapest position whose steps have not been tried yet.
    pub(super) fn pop(&mut self) -> Option<Pos> {
        loop {
            let Reverse((cost, pos)) = self.waiting.pop()?;
            if self.cost(pos) == Some(cost) {
                return Some(pos);
            }
        }
    }

    /// Tries each step from `pos`. `price` gives a step's cost, or `None` if it cannot be taken.
    pub(super) fn expand(&mut self, pos: Pos, mut price: impl FnMut(Dir) -> Option<u32>) {
        let cost = self.best[pos - self.bounds.corner()].0;
        for dir in Dir::ALL {
            if let Some(price) = price(dir) {
                self.offer(pos.step(dir), cost + price, Some(dir));
            }
        }
    }

    /// Searches until every cost is final.
    pub(super) fn finish(&mut self, mut price: impl FnMut(Pos, Dir) -> Option<u32>) {
        while let Some(pos) = self.pop() {
            self.expand(pos, |dir| price(pos, dir));
        }
    }

    /// Like [`finish`](Self::finish) where each step that `is_open` costs 1. A queue then does the
    /// work of the heap.
    pub(super) fn finish_evenly(&mut self, is_open: impl Fn(Pos, Dir) -> bool) {
        let mut queue: VecDeque<Pos> = std::iter::from_fn(|| self.pop()).collect();
        while let Some(pos) = queue.pop_front() {
            let cost = self.best[pos - self.bounds.corner()].0 + 1;
            for dir in Dir::ALL {
                if is_open(pos, dir) && self.lower(pos.step(dir), cost, Some(dir)) {
                    queue.push_back(pos.step(dir));
                }
            }
        }
    }

    /// Returns whether `cost` is the least yet for `pos`, and so was noted.
    fn lower(&mut self, pos: Pos, cost: u32, step: Option<Dir>) -> bool {
        let inside = pos - self.bounds.corner();
        let is_lower = self.best.get(inside).is_some_and(|(known, _)| cost < known);
        if is_lower {
            self.best[inside] = (cost, step);
        }
        is_lower
    }

    /// `None` if `pos` has not been reached.
    pub(super) fn cost(&self, pos: Pos) -> Option<u32> {
        let (cost, _) = self.best.get(pos - self.bounds.corner())?;
        (cost != u32::MAX).then_some(cost)
    }

    /// The last step of the path to `pos`.
    pub(super) fn arrival(&self, pos: Pos) -> Option<Dir> {
        self.best.get(pos - self.bounds.corner())?.1
    }

    /// Each step from a source to `end`, with the position that it leaves.
    pub(super) fn path_to(&self, mut end: Pos) -> Vec<(Pos, Dir)> {
        let mut path = Vec::new();
        while let Some(dir) = self.arrival(end) {
            end = end.step(dir.opposite());
            path.push((end, dir));
        }
        path.reverse();
        path
    }
}
