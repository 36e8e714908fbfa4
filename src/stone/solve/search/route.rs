//! The single pushes that take one stone somewhere: the fewest, and then the least walking.

use super::blocks::{Blocks, NO_BLOCK};
use super::puzzle::{Cell, Puzzle, Shove};
use super::state::State;
use crate::grid::Dir;
use crate::stone::solve::{Limit, Meter};

/// A walk round a stone is measured over at most this many cells. Longer ones count as equal.
const WALK_CELLS: usize = 256;
const UNSEEN: u32 = u32::MAX;

/// The stone on a cell, with the player at one side of it.
#[derive(Clone, Copy)]
struct Stop {
    cell: Cell,
    side: Dir,
    pushes: u32,
    steps: u32,
    previous: u32,
}

/// The pushes of a route.
pub(super) struct Route {
    pub(super) shoves: Vec<Shove>,
    /// How far the player walks before and between them.
    pub(super) steps: u32,
}

/// Scratch for finding routes.
pub(super) struct Router<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    blocks: Blocks,
    stops: Vec<Stop>,
    /// For each cell and side, its index in `stops`.
    stop_at: Vec<[u32; 4]>,
    walked: Vec<u32>,
    queue: Vec<Cell>,
}

impl<'a> Router<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Router<'a> {
        Router {
            puzzle,
            meter,
            blocks: Blocks::new(puzzle),
            stops: Vec::new(),
            stop_at: vec![[UNSEEN; 4]; puzzle.len()],
            walked: vec![UNSEEN; puzzle.len()],
            queue: Vec::new(),
        }
    }

    /// The best way to push `stone` to `to`, leaving the player able to walk to `side` of it if
    /// one is given.
    pub(super) fn route(
        &mut self,
        state: &State,
        stone: Cell,
        to: Cell,
        side: Option<Dir>,
    ) -> Result<Option<Route>, Limit> {
        let puzzle = self.puzzle;
        for stop in self.stops.drain(..) {
            self.stop_at[stop.cell as usize] = [UNSEEN; 4];
        }
        self.meter.spend(4 * self.blocks.survey(puzzle, state, stone))?;
        let walks = self.walks(state, stone, stone, state.player, usize::MAX);
        for side in Dir::ALL.into_iter().filter(|&side| walks[side as usize] != UNSEEN) {
            let steps = walks[side as usize];
            self.arrive(Stop { cell: stone, side, pushes: 0, steps, previous: UNSEEN });
        }
        let mut best: Option<Stop> = None;
        let mut head = 0;
        while let Some(&stop) = self.stops.get(head)
            && best.is_none_or(|best| best.pushes == stop.pushes)
        {
            let blocks = self.blocks.sides(puzzle, stop.cell);
            let is_joined = |side: Dir| {
                let block = blocks[side as usize];
                side == stop.side || block != NO_BLOCK && block == blocks[stop.side as usize]
            };
            let is_pit = stop.cell != stone && !state.is_free(stop.cell);
            let fits = |side| side == stop.side || !is_pit && is_joined(side);
            if stop.cell == to && side.is_none_or(fits) {
                best = best.filter(|best| best.steps <= stop.steps).or(Some(stop));
            } else if !state.swallows(puzzle, stop.cell) {
                self.push_on(state, stone, head as u32, Dir::ALL.map(is_joined))?;
            }
            head += 1;
        }
        Ok(best.map(|end| self.trace(end)))
    }

    /// The shortest walk to where `shove` is made, in a puzzle that has only tiles.
    pub(super) fn walk_to_push(&mut self, state: &State, shove: Shove) -> Vec<Dir> {
        self.walks(state, shove.stone, shove.stone, state.player, usize::MAX);
        let mut at = self.puzzle.next(shove.stone, shove.dir.opposite());
        let mut steps = Vec::new();
        let walked = |cell: Cell| self.walked[cell as usize];
        while let Some(back) =
            Dir::ALL.into_iter().find(|&dir| walked(self.puzzle.next(at, dir)) < walked(at))
        {
            steps.push(back.opposite());
            at = self.puzzle.next(at, back);
        }
        steps.reverse();
        steps
    }

    fn push_on(
        &mut self,
        state: &State,
        stone: Cell,
        previous: u32,
        is_joined: [bool; 4],
    ) -> Result<(), Limit> {
        let puzzle = self.puzzle;
        let stop = self.stops[previous as usize];
        let player = puzzle.next(stop.cell, stop.side);
        let walks = self.walks(state, stone, stop.cell, player, WALK_CELLS);
        for side in Dir::ALL.into_iter().filter(|&side| is_joined[side as usize]) {
            let cell = puzzle.next(stop.cell, side.opposite());
            if cell == stone || state.takes_stone(puzzle, cell) {
                let steps = stop.steps + walks[side as usize].min(WALK_CELLS as u32);
                self.arrive(Stop { cell, side, pushes: stop.pushes + 1, steps, previous });
            }
        }
        self.meter.spend(self.queue.len())
    }

    fn arrive(&mut self, stop: Stop) {
        let index = &mut self.stop_at[stop.cell as usize][stop.side as usize];
        match self.stops.get_mut(*index as usize) {
            Some(known) if (stop.pushes, stop.steps) < (known.pushes, known.steps) => *known = stop,
            Some(_) => {}
            None => {
                *index = self.stops.len() as u32;
                self.stops.push(stop);
            }
        }
    }

    /// The steps from `player` to each side of `cell`, with `stone` moved there.
    fn walks(
        &mut self,
        state: &State,
        stone: Cell,
        cell: Cell,
        player: Cell,
        most: usize,
    ) -> [u32; 4] {
        let is_free = |at| at != cell && (at == stone || state.is_free(at));
        let sides = self.puzzle.neighbours(cell);
        for at in self.queue.drain(..) {
            self.walked[at as usize] = UNSEEN;
        }
        self.queue.push(player);
        self.walked[player as usize] = 0;
        let mut missing = sides.into_iter().filter(|&side| is_free(side)).count();
        let mut head = 0;
        while let Some(&at) = self.queue.get(head).filter(|_| missing > 0 && head < most) {
            head += 1;
            missing -= usize::from(sides.contains(&at));
            for next in self.puzzle.neighbours(at) {
                if self.walked[next as usize] == UNSEEN && is_free(next) {
                    self.walked[next as usize] = self.walked[at as usize] + 1;
                    self.queue.push(next);
                }
            }
        }
        sides.map(|side| self.walked[side as usize])
    }

    fn trace(&self, end: Stop) -> Route {
        let stops =
            std::iter::successors(Some(end), |at| self.stops.get(at.previous as usize).copied());
        let shove = |stop: Stop| Shove {
            stone: self.puzzle.next(stop.cell, stop.side),
            dir: stop.side.opposite(),
        };
        let mut shoves: Vec<Shove> = stops.take(end.pushes as usize).map(shove).collect();
        shoves.reverse();
        Route { shoves, steps: end.steps }
    }
}
