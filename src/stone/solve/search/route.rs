//! The single pushes that take one stone somewhere: the fewest, and then the least walking.
//!
//! It is a breadth-first search by pushes over the stone's cell and the player's side of it. All
//! nodes with fewer pushes are expanded first, so by a node's turn its least walk is known.
//! `blocks` decides exactly which sides can be reached; the walks are measured only to break ties.

use super::blocks::{Blocks, NO_BLOCK};
use super::puzzle::{Cell, CellPush, Puzzle};
use super::state::PuzzleState;
use crate::grid::Dir;
use crate::stone::solve::{Limit, Meter};

/// A walk round a stone is measured over at most this many cells. Longer ones count as equal.
const WALK_CELLS: usize = 256;
const UNSEEN: u32 = u32::MAX;

/// The stone on a cell, with the player at one side of it.
#[derive(Clone, Copy)]
struct RouteNode {
    cell: Cell,
    side: Dir,
    pushes: u32,
    steps: u32,
    previous: u32,
}

/// The pushes of a route.
pub(super) struct Route {
    pub(super) pushes: Vec<CellPush>,
    /// How far the player walks before and between them.
    pub(super) steps: u32,
}

/// Scratch for finding routes.
pub(super) struct Router<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    blocks: Blocks,
    nodes: Vec<RouteNode>,
    /// For each cell and side, its index in `nodes`.
    node_at: Vec<[u32; 4]>,
    walked: Vec<u32>,
    queue: Vec<Cell>,
}

impl<'a> Router<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Router<'a> {
        Router {
            puzzle,
            meter,
            blocks: Blocks::new(puzzle),
            nodes: Vec::new(),
            node_at: vec![[UNSEEN; 4]; puzzle.len()],
            walked: vec![UNSEEN; puzzle.len()],
            queue: Vec::new(),
        }
    }

    /// The best way to push `stone` to `to`, leaving the player able to walk to `side` of it if
    /// one is given.
    pub(super) fn route(
        &mut self,
        state: &PuzzleState,
        stone: Cell,
        to: Cell,
        side: Option<Dir>,
    ) -> Result<Option<Route>, Limit> {
        let puzzle = self.puzzle;
        for node in self.nodes.drain(..) {
            self.node_at[node.cell as usize] = [UNSEEN; 4];
        }
        self.meter.spend(4 * self.blocks.survey(puzzle, state, stone))?;
        let walks = self.walks(state, stone, stone, state.player, usize::MAX);
        for side in Dir::ALL.into_iter().filter(|&side| walks[side as usize] != UNSEEN) {
            let steps = walks[side as usize];
            self.arrive(RouteNode { cell: stone, side, pushes: 0, steps, previous: UNSEEN });
        }
        let mut best: Option<RouteNode> = None;
        let mut head = 0;
        while let Some(&node) = self.nodes.get(head)
            && best.is_none_or(|best| best.pushes == node.pushes)
        {
            let blocks = self.blocks.sides(puzzle, node.cell);
            let is_joined = |side: Dir| {
                let block = blocks[side as usize];
                side == node.side || block != NO_BLOCK && block == blocks[node.side as usize]
            };
            let is_pit = node.cell != stone && !state.is_free(node.cell);
            let fits = |side| side == node.side || !is_pit && is_joined(side);
            if node.cell == to && side.is_none_or(fits) {
                best = best.filter(|best| best.steps <= node.steps).or(Some(node));
            } else if !state.keeps_stone(puzzle, node.cell) {
                self.push_on(state, stone, head as u32, Dir::ALL.map(is_joined))?;
            }
            head += 1;
        }
        Ok(best.map(|end| self.trace(end)))
    }

    /// The length of the shortest walk to each side of `stone`, where there is one.
    pub(super) fn walks_to_sides(
        &mut self,
        state: &PuzzleState,
        stone: Cell,
    ) -> Result<[Option<u32>; 4], Limit> {
        let walks = self.walks(state, stone, stone, state.player, usize::MAX);
        self.meter.spend(self.queue.len())?;
        Ok(walks.map(|walk| (walk != UNSEEN).then_some(walk)))
    }

    /// The shortest walk to where `push` is made, in a puzzle that has only tiles.
    pub(super) fn walk_to_push(&mut self, state: &PuzzleState, push: CellPush) -> Vec<Dir> {
        self.walks(state, push.stone, push.stone, state.player, usize::MAX);
        let mut at = self.puzzle.next(push.stone, push.dir.opposite());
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
        state: &PuzzleState,
        stone: Cell,
        previous: u32,
        is_joined: [bool; 4],
    ) -> Result<(), Limit> {
        let puzzle = self.puzzle;
        let node = self.nodes[previous as usize];
        let player = puzzle.next(node.cell, node.side);
        let walks = self.walks(state, stone, node.cell, player, WALK_CELLS);
        for side in Dir::ALL.into_iter().filter(|&side| is_joined[side as usize]) {
            let cell = puzzle.next(node.cell, side.opposite());
            if cell == stone || state.takes_stone(puzzle, cell) {
                let steps = node.steps + walks[side as usize].min(WALK_CELLS as u32);
                self.arrive(RouteNode { cell, side, pushes: node.pushes + 1, steps, previous });
            }
        }
        self.meter.spend(self.queue.len())
    }

    fn arrive(&mut self, node: RouteNode) {
        let index = &mut self.node_at[node.cell as usize][node.side as usize];
        match self.nodes.get_mut(*index as usize) {
            Some(known) if (node.pushes, node.steps) < (known.pushes, known.steps) => *known = node,
            Some(_) => {}
            None => {
                *index = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
    }

    /// The steps from `player` to each side of `cell`, with `stone` moved there.
    fn walks(
        &mut self,
        state: &PuzzleState,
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

    fn trace(&self, end: RouteNode) -> Route {
        let nodes =
            std::iter::successors(Some(end), |at| self.nodes.get(at.previous as usize).copied());
        let push = |node: RouteNode| CellPush {
            stone: self.puzzle.next(node.cell, node.side),
            dir: node.side.opposite(),
        };
        let mut pushes: Vec<CellPush> = nodes.take(end.pushes as usize).map(push).collect();
        pushes.reverse();
        Route { pushes, steps: end.steps }
    }
}
