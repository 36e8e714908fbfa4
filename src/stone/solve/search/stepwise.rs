//! Everywhere that one stone can be taken in a puzzle with ice or plates, and the best way there.
//!
//! A slide leaves the player behind, and a plate opens and shuts gates, so the shortcuts of
//! `transfer` and `route` do not hold. This is Dijkstra's search over the cells of the stone and
//! the player, by pushes and then steps, with a real walk before each push.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::puzzle::{Cell, CellPush, Puzzle};
use super::route::Router;
use super::state::PuzzleState;
use crate::grid::Dir;
use crate::stone::solve::Meter;

/// The player waits for the answer, so after this much work the places found so far must do.
const MAX_WORK: u64 = 4_000_000;

/// A push, and where it leaves the stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Hop {
    pushes: u32,
    steps: u32,
    to: Cell,
    from: Cell,
    dir: Dir,
    previous: Option<usize>,
}

/// The best ways for one stone.
#[derive(Clone, Debug, Default)]
pub(super) struct StoneWays {
    hops: Vec<Hop>,
    /// For each cell that the stone can come to, the last hop of the best way.
    best: BTreeMap<Cell, usize>,
}

impl StoneWays {
    pub(super) fn new(puzzle: &Puzzle, stone: Cell) -> StoneWays {
        let meter = Meter::new(&|| false);
        let mut router = Router::new(puzzle, &meter);
        let mut state = PuzzleState::new(puzzle);
        let mut ways = StoneWays::default();
        let (mut open, mut seen) = (BinaryHeap::new(), BTreeSet::new());
        let (mut at, mut pushes, mut steps, mut previous) = (stone, 0, 0, None);
        while meter.work() < MAX_WORK {
            let Ok(walks) = router.walks_to_sides(&state, at) else { break };
            for dir in Dir::ALL {
                if let Some(walk) = walks[dir.opposite() as usize]
                    && state.takes_stone(puzzle, puzzle.next(at, dir))
                {
                    let to = CellPush { stone: at, dir }.to(puzzle, &state);
                    let (pushes, steps) = (pushes + 1, steps + walk);
                    open.push(Reverse(Hop { pushes, steps, to, from: at, dir, previous }));
                }
            }
            let mut unseen = std::iter::from_fn(|| open.pop().map(|Reverse(hop)| hop))
                .filter(|hop| seen.insert((hop.to, hop.from)))
                .inspect(|&hop| ways.add(hop));
            let Some(hop) = unseen.find(|hop| !state.keeps_stone(puzzle, hop.to)) else { break };
            state.shift(puzzle, at, hop.to, hop.from);
            (at, pushes, steps) = (hop.to, hop.pushes, hop.steps);
            previous = Some(ways.hops.len() - 1);
        }
        ways
    }

    fn add(&mut self, hop: Hop) {
        self.best.entry(hop.to).or_insert(self.hops.len());
        self.hops.push(hop);
    }

    /// The cells that the stone can come to, in rising order.
    pub(super) fn ends(&self) -> impl Iterator<Item = Cell> {
        self.best.keys().copied()
    }

    pub(super) fn pushes_to(&self, cell: Cell) -> Option<Vec<CellPush>> {
        let last = self.hops[*self.best.get(&cell)?];
        let hops = std::iter::successors(Some(last), |hop| Some(self.hops[hop.previous?]));
        let mut pushes = Vec::from_iter(hops.map(|hop| CellPush { stone: hop.from, dir: hop.dir }));
        pushes.reverse();
        Some(pushes)
    }
}
