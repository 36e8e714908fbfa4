//! Arrows carved in the floor wherever a wrong turn would cost a long walk.
//!
//! They are worked out from a board alone, so a level has the same ones whether it was
//! generated, loaded or drawn by an author.

mod locks;
mod tree;

use super::{Board, Tile};
use crate::grid::{Dir, Pos};
use tree::Tree;

/// A turn is marked against if it leads more steps deep than this.
const DEEP: u8 = 150;
/// A sill within this many steps of a hollow is the door of its chamber.
const CHAMBER_DEPTH: usize = 40;

/// The waymarks of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waymarks {
    /// In reading order.
    marks: Vec<(Pos, Dir)>,
}

impl Waymarks {
    /// Marks each junction of corridors from which a wrong turn leads deep.
    ///
    /// On the way, the mark points to the chamber that must be solved next; off it, back to the
    /// way. Where the way forks to a chamber and later to its gate, the junction points to the
    /// chamber and the first tile of the other arm to the gate.
    pub(crate) fn new(board: &Board) -> Waymarks {
        let mut tree = Tree::grow(board);
        let Some(exit) = tree.exit() else { return Waymarks::default() };
        let later_arms = trace_way(&mut tree, board, exit);
        let mut marks = Vec::new();
        tree.find_deep_turns(DEEP, |junction, way| {
            if is_in_corridor(board, junction) {
                marks.push((junction, way));
            }
        });
        marks.sort_unstable();
        let junctions = Waymarks { marks };
        let arms = later_arms.into_iter().filter(|&(arm, _)| board.tile(arm) == Tile::Floor);
        let arms = arms.filter(|&(_, fork)| junctions.at(fork).is_some());
        let mut marks: Vec<_> = arms.filter_map(|(arm, _)| Some((arm, tree.way(arm)?))).collect();
        marks.extend(junctions.marks);
        marks.sort_unstable();
        marks.dedup();
        Waymarks { marks }
    }

    /// Which way the mark at `pos` points, if there is one.
    pub(crate) fn at(&self, pos: Pos) -> Option<Dir> {
        let found = self.marks.binary_search_by_key(&pos, |&(pos, _)| pos).ok()?;
        Some(self.marks[found].1)
    }

    /// Every mark and the way that it points, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, Dir)> {
        self.marks.iter().copied()
    }
}

/// Points the tree to each place that must be visited, in turn: before any door, the chambers
/// that open it. Returns the first tile of each arm that leaves an earlier way, with its fork.
fn trace_way(tree: &mut Tree, board: &Board, exit: Pos) -> Vec<(Pos, Pos)> {
    let mut later_arms = Vec::new();
    let mut every_hollow = Some(board.targets());
    let mut errands = vec![exit];
    while let Some(&errand) = errands.last() {
        let before = errands.len();
        for door in tree.scout(errand, |pos| board.tile(pos).is_door()) {
            let hollows = board.linked_hollows(door).or_else(|| every_hollow.take());
            let empty =
                hollows.into_iter().flatten().filter(|&&pos| board.tile(pos).is_empty_hollow());
            errands.extend(empty.map(|&hollow| chamber_door(tree, board, hollow)));
        }
        if errands.len() == before {
            later_arms.extend(tree.point_to(errand));
            errands.pop();
        }
    }
    later_arms
}

/// The sill before `hollow`, since no mark should lead about inside a puzzle; else the hollow.
fn chamber_door(tree: &Tree, board: &Board, hollow: Pos) -> Pos {
    let mut way_back = tree.way_back(hollow).take(CHAMBER_DEPTH);
    way_back.find(|&pos| board.tile(pos) == Tile::Sill).unwrap_or(hollow)
}

/// Whether `pos` is a junction of corridors. In an open hall every tile would be a junction.
fn is_in_corridor(board: &Board, pos: Pos) -> bool {
    let is_open = |pos| !board.tile(pos).is_solid();
    let opens_out = |dir: Dir| {
        let (ahead, aside) = (pos.step(dir), dir.clockwise());
        is_open(ahead) && is_open(pos.step(aside)) && is_open(ahead.step(aside))
    };
    board.tile(pos) == Tile::Floor && !Dir::ALL.into_iter().any(opens_out)
}

#[cfg(test)]
mod tests;
