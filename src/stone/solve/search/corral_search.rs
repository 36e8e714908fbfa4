//! Corral deadlocks: proves that the boxes around some fenced-off floor can never be put right.
//!
//! All other boxes are taken off the board, which can only help, and a small breadth-first search
//! pushes the rest. If it runs out of pushes before the corral is open or its boxes are on goals,
//! the real position is dead too. If it reaches its limit, nothing is concluded. The same few boxes
//! stand the same way in many positions, so the answers are cached.

use std::collections::VecDeque;

use super::distance::Distances;
use super::freeze::Freeze;
use super::puzzle::{Cell, CellPush, Puzzle};
use super::state::{Mark, PuzzleState, Reach};
use super::table::{Id, Table};
use crate::stone::solve::{Limit, Meter};

/// A corral with more boxes, or with more positions to try, is taken to be harmless.
const MAX_BOXES: usize = 12;
const MAX_POSITIONS: usize = 100;

/// Tests the corrals of one classic puzzle.
pub(super) struct CorralSearch<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    distances: Distances,
    freeze: Freeze,
    /// Whether each corral that has been searched is dead.
    known: Table<bool>,
    seen: Table<()>,
    queue: VecDeque<(Id, CellPush)>,
    state: PuzzleState,
    reach: Reach,
    /// The floor and the boxes of the corral at hand.
    cells: Vec<Cell>,
    is_inside: Vec<bool>,
    boxes: Vec<Cell>,
}

impl<'a> CorralSearch<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> CorralSearch<'a> {
        let state = PuzzleState::new(puzzle);
        CorralSearch {
            puzzle,
            meter,
            distances: Distances::to_nearest(
                puzzle,
                Reach::on_empty_board(puzzle),
                puzzle.targets.clone(),
            ),
            freeze: Freeze::new(puzzle),
            known: Table::new(&state),
            seen: Table::new(&state),
            queue: VecDeque::new(),
            state,
            reach: Reach::new(puzzle),
            cells: Vec::new(),
            is_inside: vec![false; puzzle.len()],
            boxes: Vec::new(),
        }
    }

    /// Looks at the floor fenced off beside the box on `moved`, and then at that together with
    /// all the fenced-off floor that it touches.
    pub(super) fn is_dead(
        &mut self,
        state: &PuzzleState,
        reach: &Reach,
        moved: Cell,
    ) -> Result<bool, Limit> {
        let mut tested = 0;
        for is_wide in [false, true] {
            self.outline(state, reach, moved, is_wide);
            let count = self.boxes.len();
            if count < self.cells.len() && (tested + 1..=MAX_BOXES).contains(&count) {
                tested = count;
                if self.look_up(state.player)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.bytes()
    }

    fn outline(&mut self, state: &PuzzleState, reach: &Reach, moved: Cell, is_wide: bool) {
        for cell in self.cells.drain(..) {
            self.is_inside[cell as usize] = false;
        }
        self.boxes.clear();
        self.cells.push(moved);
        self.is_inside[moved as usize] = true;
        let mut head = 0;
        while let Some(&cell) = self.cells.get(head) {
            head += 1;
            self.boxes.extend((!state.is_free(cell)).then_some(cell));
            let leads_to_floor = is_wide || cell == moved || state.is_free(cell);
            for next in self.puzzle.neighbours(cell) {
                let is_fenced = leads_to_floor && state.is_free(next) && !reach.has(next);
                if (is_fenced || state.mark(next) == Mark::Stone) && !self.is_inside[next as usize]
                {
                    self.is_inside[next as usize] = true;
                    self.cells.push(next);
                }
            }
        }
    }

    fn look_up(&mut self, player: Cell) -> Result<bool, Limit> {
        self.state.set(self.puzzle, &self.boxes, player);
        self.reach.flood(self.puzzle, &self.state);
        self.meter.spend(2 * self.puzzle.len())?;
        let lowest_cell = self.reach.lowest_cell();
        if let Some(id) = self.known.find(&self.state, lowest_cell) {
            return Ok(self.known.value(id));
        }
        let is_dead = self.search()?;
        self.state.set(self.puzzle, &self.boxes, player);
        self.known.insert(&self.state, lowest_cell, is_dead);
        Ok(is_dead)
    }

    /// Whether all pushes run out before the corral is open or its boxes are on goals.
    fn search(&mut self) -> Result<bool, Limit> {
        self.seen.clear();
        self.queue.clear();
        for _ in 0..MAX_POSITIONS {
            if self.seen.find(&self.state, self.reach.lowest_cell()).is_none() {
                if self.is_resolved() {
                    return Ok(false);
                }
                let id = self.seen.insert(&self.state, self.reach.lowest_cell(), ());
                for &stone in self.state.stones() {
                    let pushes = self.puzzle.pushes_of(&self.state, &self.reach, stone);
                    let alive = pushes
                        .filter(|push| !self.distances.is_dead(push.to(self.puzzle, &self.state)));
                    self.queue.extend(alive.map(|push| (id, push)));
                }
            }
            if !self.advance() {
                return Ok(true);
            }
            self.reach.flood(self.puzzle, &self.state);
            self.meter.spend(2 * self.puzzle.len())?;
        }
        Ok(false)
    }

    fn is_resolved(&self) -> bool {
        let is_open = |&cell: &Cell| self.reach.has(cell) || !self.state.is_free(cell);
        let was_fenced = |cell: &&Cell| !self.boxes.contains(cell);
        let floor = self.cells.iter().filter(was_fenced);
        floor.clone().all(is_open) && floor.clone().any(|&cell| self.reach.has(cell))
            || self.state.stones().iter().all(|&stone| self.is_goal(stone))
    }

    /// Makes the next push that freezes no box off its goal. Says whether there was one.
    fn advance(&mut self) -> bool {
        while let Some((id, push)) = self.queue.pop_front() {
            self.seen.load(id, self.puzzle, &mut self.state);
            let to = push.apply(self.puzzle, &mut self.state);
            self.freeze.find(self.puzzle, &self.state, Some(&self.distances));
            if self.state.stones().iter().all(|&at| !self.freeze.has(at) || self.is_goal(at)) {
                // A box that gets out is forgotten, which keeps the search small.
                if !self.is_inside[to as usize] && !self.freeze.has(to) {
                    self.state.remove(to);
                }
                return true;
            }
        }
        false
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.distances.nearest(cell) == 0
    }
}
