//! What a search works on: a small graph of cells, with no map behind it.
//!
//! Every cell has four neighbours, and one shared cell stands for all walls, so no step needs a
//! bounds check. A puzzle is solved when each target holds a stone and its [`Aim`] is met.

use std::collections::BTreeMap;
use std::ops::Range;

use super::state::{PuzzleState, Reach};
use crate::grid::{Dir, Pos};
use crate::stone::solve::{Limit, Meter, Push};
use crate::stone::{OnPush, Position};

/// An index into a puzzle's cells.
pub(crate) type Cell = u32;

/// The one cell that stands for every wall, so that each cell has four neighbours.
pub(crate) const WALL: Cell = 0;

/// A larger puzzle is refused: one pass over its cells would take too long between two polls.
const MAX_CELLS: usize = 1 << 20;

/// Cells that are shut until some hollows are filled.
#[derive(Clone, Debug)]
pub(crate) struct Gate {
    pub(crate) cells: Vec<Cell>,
    pub(crate) hollows: Vec<Cell>,
}

/// What must hold, besides a stone on every target, for a puzzle to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The classic rule: that a push has been made.
    Cover,
    /// The player can walk to one of these cells.
    ReachOne(Vec<Cell>),
    /// The player can walk up to some cell of each of these groups.
    TouchAll(Vec<Vec<Cell>>),
}

/// Whether a search runs forwards from the start or backwards from the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    Push,
    Pull,
}

/// One push in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellPush {
    pub(crate) stone: Cell,
    pub(crate) dir: Dir,
}

impl CellPush {
    #[inline]
    pub(super) fn to(self, puzzle: &Puzzle) -> Cell {
        puzzle.next(self.stone, self.dir)
    }

    pub(super) fn apply(self, puzzle: &Puzzle, state: &mut PuzzleState) {
        state.shift(puzzle, self.stone, self.to(puzzle), self.stone);
    }
}

/// The first cells after [`WALL`] are tiles, whose neighbours lie in the true directions. Any
/// further cells stand for whole parts of the map, and only their connections mean anything.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    links: Vec<[Cell; 4]>,
    on_push: Vec<OnPush>,
    places: Vec<Pos>,
    pub(crate) pits: Vec<Cell>,
    pub(crate) gates: Vec<Gate>,
    pub(crate) stones: Vec<Cell>,
    pub(crate) player: Cell,
    /// The goals or hollows on which every solution puts a stone.
    pub(crate) targets: Vec<Cell>,
    pub(crate) aim: Aim,
    pub(super) motion: Motion,
}

impl Puzzle {
    /// The tiles at `places`, which are in reading order, with their stones.
    pub(crate) fn of_tiles(
        position: &Position,
        places: Vec<Pos>,
        meter: &Meter,
    ) -> Result<Puzzle, Limit> {
        let mut puzzle = Puzzle {
            links: vec![[WALL; 4]],
            on_push: vec![OnPush::Blocks],
            places,
            pits: Vec::new(),
            gates: Vec::new(),
            stones: Vec::new(),
            player: WALL,
            targets: Vec::new(),
            aim: Aim::Cover,
            motion: Motion::Push,
        };
        for cell in puzzle.tiles() {
            meter.spend(8)?;
            let pos = puzzle.place(cell);
            puzzle.add_cell(position.tile(pos).spec().on_push)?;
            puzzle.pits.extend((puzzle.on_push(cell) == OnPush::Fills).then_some(cell));
            puzzle.stones.extend(position.stones().contains(pos).then_some(cell));
            for dir in [Dir::Left, Dir::Up] {
                if let Some(next) = puzzle.cell_at(pos.step(dir)) {
                    puzzle.link((cell, dir), (next, dir.opposite()));
                }
            }
        }
        Ok(puzzle)
    }

    pub(crate) fn add_cell(&mut self, on_push: OnPush) -> Result<Cell, Limit> {
        if self.len() == MAX_CELLS {
            return Err(Limit::Memory);
        }
        self.links.push([WALL; 4]);
        self.on_push.push(on_push);
        Ok(self.len() as Cell - 1)
    }

    /// Connects a side of one cell with a side of another.
    pub(crate) fn link(&mut self, one: (Cell, Dir), other: (Cell, Dir)) {
        self.links[one.0 as usize][one.1 as usize] = other.0;
        self.links[other.0 as usize][other.1 as usize] = one.0;
    }

    /// Makes `cell` keep any stone that comes to it.
    pub(super) fn stop_stones_at(&mut self, cell: Cell) {
        self.on_push[cell as usize] = OnPush::Seats;
    }

    /// The number of cells, [`WALL`] included.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    /// The cells that are tiles of the board.
    pub(crate) fn tiles(&self) -> Range<Cell> {
        1..self.places.len() as Cell + 1
    }

    pub(crate) fn place(&self, tile: Cell) -> Pos {
        self.places[tile as usize - 1]
    }

    pub(crate) fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.places.binary_search(&pos).ok().map(|index| index as Cell + 1)
    }

    #[inline]
    pub(crate) fn next(&self, cell: Cell, dir: Dir) -> Cell {
        self.links[cell as usize][dir as usize]
    }

    /// The cell that the player needs free, besides the stone's new one, to move `stone` in `dir`.
    #[inline]
    pub(super) fn room_for(&self, stone: Cell, dir: Dir) -> Cell {
        match self.motion {
            Motion::Push => self.next(stone, dir.opposite()),
            Motion::Pull => self.next(self.next(stone, dir), dir),
        }
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        self.links[cell as usize]
    }

    #[inline]
    pub(crate) fn on_push(&self, cell: Cell) -> OnPush {
        self.on_push[cell as usize]
    }

    pub(super) fn is_classic(&self) -> bool {
        self.aim == Aim::Cover
    }

    /// The pushes of `stone` that the player can make.
    #[inline]
    pub(super) fn pushes_of(
        &self,
        state: &PuzzleState,
        reach: &Reach,
        stone: Cell,
    ) -> impl Iterator<Item = CellPush> {
        Dir::ALL.into_iter().map(move |dir| CellPush { stone, dir }).filter(move |push| {
            reach.has(self.next(stone, push.dir.opposite()))
                && state.takes_stone(self, push.to(self))
        })
    }

    /// Where a search begins. Going backwards, the player may be on any piece of floor by a box.
    pub(super) fn starts(&self, meter: &Meter) -> Result<Vec<PuzzleState>, Limit> {
        let mut state = PuzzleState::new(self);
        if self.motion == Motion::Push {
            return Ok(vec![state]);
        }
        let mut unseen = Reach::on_empty_board(self);
        let mut reach = Reach::new(self);
        let mut starts = Vec::new();
        for cell in self.stones.iter().flat_map(|&stone| self.neighbours(stone)) {
            if state.is_free(cell) && unseen.has(cell) {
                meter.spend(self.len())?;
                state.player = cell;
                reach.flood(self, &state);
                for &cell in reach.cells() {
                    unseen.remove(cell);
                }
                starts.push(state.clone());
            }
        }
        Ok(starts)
    }

    /// A classic puzzle backwards: the boxes start on the goals, and are pulled to their starts.
    pub(super) fn reversed(&self) -> Puzzle {
        let stones = self.targets.clone();
        let targets = self.stones.clone();
        let aim = Aim::ReachOne(vec![self.player]);
        Puzzle { stones, targets, aim, motion: Motion::Pull, ..self.clone() }
    }

    /// The same pushes on the real board.
    pub(crate) fn on_board(&self, pushes: &[CellPush]) -> Vec<Push> {
        pushes.iter().map(|push| Push { stone: self.place(push.stone), dir: push.dir }).collect()
    }

    pub(crate) fn needs_no_push(&self) -> bool {
        let (state, mut reach) = (PuzzleState::new(self), Reach::new(self));
        reach.flood(self, &state);
        !self.is_classic() && self.is_solved(&state, &reach)
    }

    pub(super) fn is_solved(&self, state: &PuzzleState, reach: &Reach) -> bool {
        self.targets.iter().all(|&target| state.holds_stone(target)) && self.is_aim_in(reach)
    }

    pub(super) fn is_aim_in(&self, reach: &Reach) -> bool {
        let touches = |&cell: &Cell| {
            reach.has(cell) || self.neighbours(cell).iter().any(|&next| reach.has(next))
        };
        match &self.aim {
            Aim::Cover => true,
            Aim::ReachOne(cells) => cells.iter().any(|&cell| reach.has(cell)),
            Aim::TouchAll(groups) => groups.iter().all(|cells| cells.iter().any(touches)),
        }
    }

    /// The hollows without any one of which the gates cut the player off from all `exits`.
    pub(crate) fn hollows_needed_for(
        &self,
        exits: &[Cell],
        meter: &Meter,
    ) -> Result<Vec<Cell>, Limit> {
        let mut gates_of: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        for (index, gate) in self.gates.iter().enumerate() {
            meter.spend(8 * gate.hollows.len())?;
            for &hollow in &gate.hollows {
                gates_of.entry(hollow).or_default().push(index);
            }
        }
        let jammed = gates_of.remove(&WALL).unwrap_or_default();
        let mut reach = Reach::new(self);
        let mut cuts_off = BTreeMap::new();
        let mut needed = Vec::new();
        for (&hollow, gates) in &gates_of {
            if !cuts_off.contains_key(gates) {
                meter.spend(self.len())?;
                let shut = gates.iter().chain(&jammed).flat_map(|&gate| &self.gates[gate].cells);
                reach.flood_around(self, self.player, shut.copied());
                cuts_off.insert(gates, !exits.iter().any(|&exit| reach.has(exit)));
            }
            needed.extend(cuts_off[gates].then_some(hollow));
        }
        Ok(needed)
    }
}
