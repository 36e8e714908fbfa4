//! The three ways to join cells into a perfect maze.
//!
//! The loops are written for speed, in two ways. The processor cannot predict which neighbours are
//! free, so they never branch on that: they select between values, and lengthen a list by adding
//! 0 or 1 to its count. And they record a passage in only one of its two cells, because a write to
//! an address that is not yet known stalls the reads after it. [`CellMaze::mirror`] then fills in
//! the other ends in one pass.

use std::hint::select_unpredictable;

use super::cells::{CellMaze, PASSAGES, UNTOUCHED, passage};
use super::kruskal::kruskal;
use crate::grid::{Dir, Pos};
use crate::random::Random;
use crate::stone::generate::Algorithm;

/// Joins every cell that is not reserved into one tree. Those cells must be one connected area.
pub(in super::super) fn carve(cells: &mut CellMaze, algorithm: Algorithm, random: &mut Random) {
    match algorithm {
        Algorithm::Backtracker => backtracker(cells, random_root(cells, random), random),
        Algorithm::Prim => prim(cells, random_root(cells, random), random),
        Algorithm::Kruskal => kruskal(cells, random),
    }
    cells.mirror();
}

fn random_root(cells: &CellMaze, random: &mut Random) -> usize {
    let area = cells.area();
    loop {
        let (x, y) = (random.below(area.size().width), random.below(area.size().height));
        let cell = area.corner() + Pos::new(x as i32, y as i32);
        if !cells.is_reserved(cell) {
            return cells.index(cell);
        }
    }
}

/// Marks a cell of the tree, even one with no passage yet.
const JOINED: u8 = 0b100_0000;
/// Marks a cell that touches the tree.
const SEEN: u8 = 0b10_0000;

/// Every order in which a cell's neighbours can be tried.
struct NeighbourOrders([[PackedStep; 4]; 24]);

/// A step to a neighbour in one word, so that one selection picks all of it. The low byte is the
/// bit of the passage back, and the rest is what the step adds to an index.
#[derive(Clone, Copy)]
struct PackedStep(isize);

impl PackedStep {
    fn from(self, cell: usize) -> usize {
        cell.wrapping_add_signed(self.0 >> 8)
    }

    /// The passage's bit in the cell that the step arrives at.
    fn back(self) -> u8 {
        self.0 as u8
    }

    /// The passage's bit in the cell that the step leaves.
    fn forth(self) -> u8 {
        (self.back() << 2 | self.back() >> 2) & PASSAGES
    }
}

impl NeighbourOrders {
    fn new(cells: &CellMaze) -> NeighbourOrders {
        NeighbourOrders(std::array::from_fn(|number| {
            let mut order = Dir::ALL;
            order.swap(3, number % 4);
            order.swap(2, number / 4 % 3);
            order.swap(1, number / 12);
            order.map(|dir| {
                PackedStep(cells.steps()[dir as usize] << 8 | isize::from(passage(dir.opposite())))
            })
        }))
    }

    fn pick(&self, dice: u32) -> &[PackedStep; 4] {
        &self.0[((u64::from(dice) * 24) >> 32) as usize]
    }
}

/// Walks at random into untouched cells, and from a dead end goes back until there is one again.
fn backtracker(cells: &mut CellMaze, mut cell: usize, random: &mut Random) {
    let orders = NeighbourOrders::new(cells);
    let steps = cells.steps();
    let bytes = &mut cells.bytes[..];
    let (mut trail, mut depth) = (vec![0u32; bytes.len()], 0);
    bytes[cell] = JOINED;
    loop {
        let is_free = |step: PackedStep| bytes[step.from(cell)] == UNTOUCHED;
        let [first, rest @ ..] = *orders.pick(random.bits() as u32);
        let step = rest
            .into_iter()
            .fold(first, |so_far, step| select_unpredictable(is_free(step), step, so_far));
        if is_free(step) {
            trail[depth] = cell as u32;
            depth += 1;
            cell = step.from(cell);
            bytes[cell] = step.back();
            continue;
        }
        let is_dead_end = |cell: usize| {
            steps
                .iter()
                .fold(true, |all, &step| all & (bytes[cell.wrapping_add_signed(step)] != UNTOUCHED))
        };
        match trail[..depth].iter().rposition(|&earlier| !is_dead_end(earlier as usize)) {
            Some(fork) => (cell, depth) = (trail[fork] as usize, fork),
            None => return,
        }
    }
}

/// Grows one tree, each time by a random cell out of all that touch it.
fn prim(cells: &mut CellMaze, root: usize, random: &mut Random) {
    let orders = NeighbourOrders::new(cells);
    let steps = cells.steps();
    let bytes = &mut cells.bytes[..];
    let mut frontier = vec![0u32; bytes.len()];
    let (mut cell, mut waiting) = (root, 0);
    bytes[root] = JOINED;
    loop {
        for step in steps {
            let neighbour = cell.wrapping_add_signed(step);
            frontier[waiting] = neighbour as u32;
            waiting += usize::from(bytes[neighbour] == UNTOUCHED);
            bytes[neighbour] |= SEEN;
        }
        if waiting == 0 {
            return;
        }
        let dice = random.bits();
        let drawn = (((dice >> 32) * waiting as u64) >> 32) as usize;
        waiting -= 1;
        cell = frontier[drawn] as usize;
        frontier[drawn] = frontier[waiting];
        let order = orders.pick(dice as u32);
        let joined = |step: &PackedStep| u32::from(bytes[step.from(cell)] & JOINED != 0);
        let mask = order.iter().rfold(0, |mask, step| mask << 1 | joined(step));
        bytes[cell] = JOINED | order[mask.trailing_zeros() as usize % 4].forth();
    }
}
