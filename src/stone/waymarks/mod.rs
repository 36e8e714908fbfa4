//! Arrows carved in the floor wherever a wrong turn would cost a long walk.
//!
//! They are worked out from a board alone, so a level has the same ones whether it was generated,
//! loaded or drawn by an author. A breadth-first search from the start makes a tree of the tiles.
//! The *way* is the part of that tree that leads to the exit, and to the chambers that open the
//! doors before it. A junction gets an arrow if a branch that is not the way runs deep.

mod locks;
mod tree;

use std::collections::BTreeSet;

use tree::Tree;

use super::{Board, Position, Tile};
use crate::grid::{Dir, Pos};

/// A junction gets an arrow if a wrong turn there leads more steps deep than this.
const DEEP: u8 = 150;
/// A sill within this many steps of a hollow is the door of its chamber.
const CHAMBER_DEPTH: usize = 40;

/// An arrow in the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waymark {
    pub(crate) pos: Pos,
    dir: Dir,
    /// A door, and the way to point instead once that is open.
    later: Option<(Pos, Dir)>,
}

impl Waymark {
    /// The way that it points as things stand.
    pub(crate) fn dir(self, position: &Position) -> Dir {
        self.later.filter(|&(door, _)| position.is_free(door)).map_or(self.dir, |(_, dir)| dir)
    }
}

/// A place that must be visited, and the door that the visit opens.
#[derive(Clone, Copy)]
struct Errand {
    place: Pos,
    door: Option<Pos>,
}

/// Where the way to one errand leaves the way to an earlier one.
struct Fork {
    junction: Pos,
    /// The first tile of the later way.
    arm: Pos,
    /// The errand before this one, if finishing it opened its door.
    after: Option<Errand>,
}

/// Marks each junction of corridors from which a wrong turn leads deep, in reading order.
///
/// On the way, the mark points to the chamber that must be solved next; off it, back to the way.
/// On a spur to a chamber the marks turn round once its door is open. Where the way forks for any
/// other reason, the junction points to the first arm, and the first tile of the other arm onwards.
pub(crate) fn waymarks(board: &Board) -> Vec<Waymark> {
    let mut tree = Tree::grow(board);
    let Some(exit) = tree.exit() else { return Vec::new() };
    let forks = trace_way(&mut tree, board, exit);
    let mut marks = Vec::new();
    tree.find_deep_turns(DEEP, |pos, dir| {
        if is_in_corridor(board, pos) {
            marks.push(Waymark { pos, dir, later: None });
        }
    });
    marks.sort_unstable_by_key(|mark| mark.pos);

    let find = |marks: &[Waymark], pos| marks.binary_search_by_key(&pos, |mark| mark.pos).ok();
    let junctions: BTreeSet<Pos> = forks.iter().map(|fork| fork.junction).collect();
    let mut arms = Vec::new();
    for fork in &forks {
        if let Some((door, turns)) = spur(&tree, fork, &junctions) {
            for (pos, dir) in turns {
                if let Some(index) = find(&marks, pos) {
                    marks[index].later = Some((door, dir));
                }
            }
        } else if find(&marks, fork.junction).is_some() && board.tile(fork.arm) == Tile::Floor {
            arms.extend(tree.way(fork.arm).map(|dir| Waymark { pos: fork.arm, dir, later: None }));
        }
    }
    marks.extend(arms);
    marks.sort_by_key(|mark| mark.pos);
    marks.dedup_by_key(|mark| mark.pos);
    marks
}

/// Marks the way in the tree: to each place that must be visited in turn, with the chambers that
/// open a door before that door.
fn trace_way(tree: &mut Tree, board: &Board, exit: Pos) -> Vec<Fork> {
    let mut forks = Vec::new();
    let mut every_hollow = Some(board.targets());
    let mut errands = vec![Errand { place: exit, door: None }];
    let mut done: Option<Errand> = None;
    while let Some(&errand) = errands.last() {
        let before = errands.len();
        for door in tree.scout(errand.place, |pos| board.tile(pos).is_door()) {
            let hollows = board.linked_hollows(door).or_else(|| every_hollow.take());
            let empty =
                hollows.into_iter().flatten().filter(|&&pos| board.tile(pos).is_empty_key());
            errands.extend(empty.map(|&hollow| Errand {
                place: chamber_door(tree, board, hollow),
                door: Some(door),
            }));
        }
        if errands.len() == before {
            if let Some((arm, junction)) = tree.point_to(errand.place) {
                forks.push(Fork {
                    junction,
                    arm,
                    after: done.filter(|done| done.door != errand.door),
                });
            }
            done = errands.pop();
        }
    }
    forks
}

/// If the earlier way from `fork` leads only to the last chamber of a door: that door, and the
/// step from each tile of that way once the door is open.
fn spur(tree: &Tree, fork: &Fork, junctions: &BTreeSet<Pos>) -> Option<(Pos, Vec<(Pos, Dir)>)> {
    let Errand { place, door } = fork.after?;
    let onwards = Dir::ALL.into_iter().find(|&dir| fork.junction.step(dir) == fork.arm)?;
    let mut turns = vec![(fork.junction, onwards)];
    let mut pos = fork.junction;
    while let Some(dir) = tree.way(pos) {
        pos = pos.step(dir);
        if junctions.contains(&pos) {
            return None;
        }
        turns.push((pos, dir.opposite()));
    }
    (pos == place).then_some((door?, turns))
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
