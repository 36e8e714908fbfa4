//! A packing order: the sets of cells to fill, one after another, on the way to the solution.
//!
//! Each stage is a set of cells that hold a stone. A position is at the latest stage that it holds
//! in full, and its progress is the number of cells that later stages still have to fill. That is a
//! feature of its score, so a wrong order slows the search but hides no solution.

use super::distance::{FAR, distances_to};
use super::puzzle::{Cell, Puzzle};
use super::state::{PuzzleState, Reach, has_bit, ones};
use crate::stone::solve::{Limit, Meter};

struct PackingStage {
    /// The cells that hold a stone at this stage.
    cells: Vec<u64>,
    /// The cells that the next stage adds.
    next: Vec<u64>,
    /// How many cells all later stages add.
    left: u32,
    /// For each cell, the pushes from there to one of `next`, with `cells` in the way.
    distances: Vec<u16>,
}

/// How far a position has come.
#[derive(Clone, Copy)]
pub(super) struct PackingProgress {
    /// The latest stage that it holds in full.
    pub(super) stage: usize,
    /// How many cells it has still to fill.
    pub(super) left: u32,
}

/// Stages from the solved position back to the empty board.
pub(super) struct Packing {
    stages: Vec<PackingStage>,
    is_used: Vec<bool>,
}

impl Packing {
    /// All targets at once, in any order.
    pub(super) fn unordered(puzzle: &Puzzle, meter: &Meter) -> Result<Packing, Limit> {
        let end = PuzzleState::with_stones(puzzle, &puzzle.targets, puzzle.player);
        Packing::new(puzzle, vec![end], meter)
    }

    /// The stages are `states`, the solved one first.
    pub(super) fn new(
        puzzle: &Puzzle,
        mut states: Vec<PuzzleState>,
        meter: &Meter,
    ) -> Result<Packing, Limit> {
        states.push(PuzzleState::with_stones(puzzle, &[], puzzle.player));
        let mut is_used = vec![false; puzzle.len()];
        let mut stages = Vec::new();
        let mut left = 0;
        let mut range = Reach::new(puzzle);
        for (state, later) in states.iter().zip(states.first().into_iter().chain(&states)) {
            meter.spend(2 * puzzle.len())?;
            let cells = state.bits().to_vec();
            let next: Vec<u64> =
                later.bits().iter().zip(&cells).map(|(then, now)| then & !now).collect();
            let targets: Vec<Cell> = ones(&next).collect();
            for &cell in &targets {
                is_used[cell as usize] = true;
            }
            left += targets.len() as u32;
            let staying = ones(&cells).filter(|&cell| later.holds_stone(cell));
            range.flood_around(puzzle, later.player, staying);
            stages.push(PackingStage {
                cells,
                next,
                left,
                distances: distances_to(puzzle, &range, &targets),
            });
        }
        Ok(Packing { stages, is_used })
    }

    /// Whether a stone on `cell` can count as progress.
    #[inline]
    pub(super) fn uses(&self, cell: Cell) -> bool {
        self.is_used[cell as usize]
    }

    /// `stones` is the bitboard of a position.
    pub(super) fn measure(&self, stones: &[u64]) -> PackingProgress {
        let holds =
            |stage: &PackingStage| stage.cells.iter().zip(stones).all(|(all, has)| all & !has == 0);
        let stage = self.stages.iter().position(holds).unwrap_or(0);
        let PackingStage { next, left, .. } = &self.stages[stage];
        let filled: u32 =
            next.iter().zip(stones).map(|(next, has)| (next & has).count_ones()).sum();
        PackingProgress { stage, left: left - filled }
    }

    /// The pushes from `cell` to where `stage` wants a stone, if there is a way.
    #[inline]
    pub(super) fn distance(&self, stage: usize, cell: Cell) -> Option<u16> {
        let PackingStage { cells, distances, .. } = &self.stages[stage];
        let distance = if has_bit(cells, cell as usize) { 0 } else { distances[cell as usize] };
        (distance != FAR).then_some(distance)
    }

    pub(super) fn bytes(&self) -> usize {
        3 * self.stages.len() * self.is_used.len()
    }
}
