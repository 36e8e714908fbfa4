//! Proves positions dead, and bounds the pushes that the others still need.
//!
//! Seated and frozen stones never move, so they count as walls, and distances are measured afresh
//! for each set of them and cached. A position is dead if too few stones are left, if those walls
//! cut the player off from the aim, or if the targets cannot each be matched with a stone that can
//! reach it. Otherwise the cheapest such matching is the bound: every solution contains a matching,
//! and pushes each of its stones at least that far.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::distance::{Distances, FAR};
use super::freeze::Freeze;
use super::matching::Matching;
use super::puzzle::{Cell, Puzzle, WALL};
use super::state::{Mark, PuzzleState, ones};
use crate::grid::Pos;
use crate::stone::OnPush;
use crate::stone::solve::{Limit, Meter};

/// The kept distances are dropped when they grow past this many bytes.
const CACHE_BYTES: usize = 4 << 20;

/// Evaluates one position at a time, and then answers questions about that one.
pub(super) struct Evaluator<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    is_target: Vec<bool>,
    /// The distances with no stone fixed.
    open: Rc<Distances>,
    /// For each set of fixed stones, one entry for each part into which they cut the board.
    cache: BTreeMap<Vec<Cell>, Vec<Rc<Distances>>>,
    cache_bytes: usize,
    freeze: Freeze,
    matching: Matching,
    fixed: Vec<Cell>,
    movable: Vec<Cell>,
    distances: Rc<Distances>,
    spare: usize,
    bound: u32,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Evaluator<'a>, Limit> {
        let mut is_target = vec![false; puzzle.len()];
        for &target in &puzzle.targets {
            is_target[target as usize] = true;
        }
        let open = Rc::new(measure(puzzle, &[], puzzle.player, meter)?);
        Ok(Evaluator {
            puzzle,
            meter,
            is_target,
            distances: Rc::clone(&open),
            open,
            cache: BTreeMap::new(),
            cache_bytes: 0,
            freeze: Freeze::new(puzzle),
            matching: Matching::default(),
            fixed: Vec::new(),
            movable: Vec::new(),
            spare: 0,
            bound: 0,
        })
    }

    /// A lower bound on the pushes that solve `state`, or `None` if none do. A push never lowers
    /// the bound by more than 1.
    pub(super) fn assess(&mut self, state: &PuzzleState) -> Result<Option<u32>, Limit> {
        let bound = match self.classify_stones(state)? {
            false => None,
            true if !self.distances.knows_each_target() => self.rough_bound(),
            true => self.matching.solve(&self.distances, &self.movable),
        };
        self.meter.spend(self.matching.work / 4)?;
        self.bound = bound.unwrap_or(0);
        Ok(bound)
    }

    /// Whether [`Evaluator::assess`] would give a bound, for a search that has no use for it.
    pub(super) fn is_alive(&mut self, state: &PuzzleState) -> Result<bool, Limit> {
        Ok(match self.classify_stones(state)? {
            false => false,
            true if !self.distances.knows_each_target() => self.rough_bound().is_some(),
            true => self.matching.is_possible(&self.distances, &self.movable),
        })
    }

    /// Tells the fixed stones from the movable. Returns false if that already proves it dead.
    fn classify_stones(&mut self, state: &PuzzleState) -> Result<bool, Limit> {
        self.meter.spend(4 * state.stones().len())?;
        let puzzle = self.puzzle;
        let is_empty = |&&target: &&Cell| target == WALL || state.mark(target) != Mark::Solid;
        let wanted = puzzle.targets.iter().filter(is_empty).count();
        let no_spare = (state.stones().len() <= wanted).then_some(&*self.open);
        self.freeze.find(puzzle, state, no_spare);
        self.fixed.clear();
        self.movable.clear();
        for stone in ones(state.bits()).take_while(|&cell| cell < puzzle.tiles().end) {
            let is_fixed = self.freeze.has(stone) || state.mark(stone) == Mark::Solid;
            if is_fixed { &mut self.fixed } else { &mut self.movable }.push(stone);
        }
        let done = self.fixed.iter().filter(|&&stone| self.is_target(stone)).count();
        let Some(spare) = (self.movable.len() + done).checked_sub(puzzle.targets.len()) else {
            return Ok(false);
        };
        self.spare = spare;
        self.distances = self.look_up(state.player)?;
        Ok(puzzle.is_aim_in(&self.distances.range))
    }

    #[inline]
    pub(super) fn is_target(&self, cell: Cell) -> bool {
        self.is_target[cell as usize]
    }

    /// The stones that are neither seated nor frozen.
    pub(super) fn movable(&self) -> &[Cell] {
        &self.movable
    }

    pub(super) fn bytes(&self) -> usize {
        self.open.bytes() + self.cache_bytes
    }

    pub(super) fn has_spare(&self) -> bool {
        self.spare > 0
    }

    /// Whether a stone might be on `cell` at some time in a solution.
    #[inline]
    pub(super) fn allows(&self, cell: Cell) -> bool {
        if self.has_spare() {
            self.puzzle.on_push(cell) != OnPush::Blocks
        } else {
            !self.distances.is_dead(cell)
        }
    }

    /// A lower bound for the position in which movable stone number `index` is on `to` instead.
    pub(super) fn bound_after(&self, index: usize, to: Cell) -> Option<u32> {
        if self.distances.knows_each_target() {
            self.matching.bound_with(&self.distances, index, to)
        } else if self.has_spare() {
            Some(self.bound.saturating_sub(1))
        } else {
            let [before, after] = [self.movable[index], to].map(|at| self.distances.nearest(at));
            (after != FAR).then(|| self.bound + u32::from(after) - u32::from(before))
        }
    }

    /// For puzzles too large for matching: stones may share a target.
    fn rough_bound(&self) -> Option<u32> {
        let alive = self.movable.iter().filter(|&&stone| !self.distances.is_dead(stone));
        let wanted = self.distances.targets.len();
        let sum = alive.clone().map(|&stone| u32::from(self.distances.nearest(stone)));
        let bound = if self.has_spare() { wanted as u32 } else { sum.fold(0, u32::saturating_add) };
        (alive.count() >= wanted).then_some(bound.min(u32::MAX / 4))
    }

    fn look_up(&mut self, player: Cell) -> Result<Rc<Distances>, Limit> {
        if self.fixed.is_empty() {
            return Ok(Rc::clone(&self.open));
        }
        let mut known = self.cache.get(&self.fixed).into_iter().flatten();
        if let Some(distances) = known.find(|distances| distances.range.has(player)) {
            return Ok(Rc::clone(distances));
        }
        let distances = Rc::new(measure(self.puzzle, &self.fixed, player, self.meter)?);
        if self.cache_bytes > CACHE_BYTES {
            self.cache.clear();
            self.cache_bytes = 0;
        }
        self.cache_bytes += distances.bytes() + 4 * self.fixed.len();
        self.cache.entry(self.fixed.clone()).or_default().push(Rc::clone(&distances));
        Ok(distances)
    }
}

impl Puzzle {
    /// The stones that are dead or frozen off a target, if that leaves too few for the targets.
    pub(crate) fn stuck_stones(&self, meter: &Meter) -> Result<Vec<Pos>, Limit> {
        let mut evaluator = Evaluator::new(self, meter)?;
        let state = PuzzleState::new(self);
        let is_dead = !evaluator.is_alive(&state)?;
        let is_stuck = |&&stone: &&Cell| {
            evaluator.open.is_dead(stone)
                || evaluator.freeze.has(stone) && !evaluator.is_target(stone)
        };
        let stuck = state.stones().iter().filter(|stone| is_dead && is_stuck(stone));
        Ok(stuck.map(|&stone| self.place(stone)).collect())
    }
}

/// `fixed` is in rising order.
fn measure(
    puzzle: &Puzzle,
    fixed: &[Cell],
    player: Cell,
    meter: &Meter,
) -> Result<Distances, Limit> {
    let targets = puzzle.targets.iter().copied().filter(|at| fixed.binary_search(at).is_err());
    let jammed = puzzle.gates.iter().filter(|gate| gate.keys.contains(&WALL));
    let walls = jammed.flat_map(|gate| &gate.cells).chain(fixed).copied();
    Distances::new(puzzle, walls, targets.collect(), player, meter)
}
