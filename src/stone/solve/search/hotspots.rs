//! Hotspots: stones that stand between other stones and every target.
//!
//! For each cell in turn, the distances to the targets are measured with that cell walled up. Every
//! cell that this cuts off *clashes* with it. The number of clashes among a position's stones is
//! one feature of its score. It only orders the search, and prunes nothing.

use super::distance::{FAR, distances_to};
use super::puzzle::{Cell, Puzzle};
use super::state::Reach;
use crate::stone::solve::{Limit, Meter};

/// The table is square, so a larger puzzle goes without.
const MAX_CELLS: usize = 1000;

#[derive(Default)]
pub(super) struct Hotspots {
    /// For each pair of cells, how many of two stones there would bar the other's way.
    clashes: Vec<u8>,
    /// For each cell, its clashes with the stones last surveyed.
    heat: Vec<u16>,
}

impl Hotspots {
    pub(super) fn new(puzzle: &Puzzle, meter: &Meter) -> Result<Hotspots, Limit> {
        let size = puzzle.len();
        if size > MAX_CELLS {
            return Ok(Hotspots::default());
        }
        let open = Reach::on_empty_board(puzzle);
        let before = distances_to(puzzle, &open, &puzzle.targets);
        let is_alive = |&cell: &usize| before[cell] != FAR;
        let mut clashes = vec![0; size * size];
        for blocker in (0..size).filter(|cell| is_alive(cell) && before[*cell] > 0) {
            meter.spend(2 * size)?;
            let mut range = open.clone();
            range.remove(blocker as Cell);
            let after = distances_to(puzzle, &range, &puzzle.targets);
            for barred in (0..size).filter(|at| is_alive(at) && after[*at] == FAR && *at != blocker)
            {
                clashes[blocker * size + barred] += 1;
                clashes[barred * size + blocker] += 1;
            }
        }
        Ok(Hotspots { clashes, heat: vec![0; size] })
    }

    /// Returns the number of clashes among `stones`.
    pub(super) fn survey(&mut self, stones: &[Cell]) -> u16 {
        let size = self.heat.len();
        self.heat.fill(0);
        for &stone in stones {
            let row = &self.clashes[stone as usize * size..][..size];
            for (heat, &clashes) in self.heat.iter_mut().zip(row) {
                *heat += u16::from(clashes);
            }
        }
        stones.iter().fold(0, |sum: u16, &stone| sum.saturating_add(self.heat(stone))) / 2
    }

    /// By how much that number changes if one of the stones moves.
    #[inline]
    pub(super) fn change(&self, from: Cell, to: Cell) -> i16 {
        let with_itself = self.clashes.get(from as usize * self.heat.len() + to as usize);
        self.heat(to) as i16 - self.heat(from) as i16 - with_itself.map_or(0, |&own| own.into())
    }

    pub(super) fn bytes(&self) -> usize {
        self.clashes.len()
    }

    #[inline]
    fn heat(&self, cell: Cell) -> u16 {
        self.heat.get(cell as usize).copied().unwrap_or(0)
    }
}
