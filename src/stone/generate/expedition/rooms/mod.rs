//! Makes one puzzle room of an expedition from a brief.
//!
//! The brief gives a `grade` and a choice of `kind`s. For one kind, the `maker` draws rooms again
//! and again: walls from a `shape`, and in them what `furnish` puts. `search` pulls the stones back
//! from the solved room, and `assess` keeps the best start that obeys the kind's rules. If a kind
//! gives nothing for its share of the work, the next is tried.
//!
//! Work is counted in positions visited, so a brief and a random stream give the same room on
//! every platform. A change to any file here changes the expedition of every seed.

mod assess;
mod bits;
mod brief;
mod frame;
mod furnish;
mod grade;
mod kind;
mod maker;
mod search;
mod shape;
mod terrain;
#[cfg(test)]
mod tests;

pub(super) use brief::{Idea, RoomBrief, RoomRole};
use frame::RoomFrame;
use grade::Grade;
pub(super) use kind::RoomKind;
use maker::RoomMaker;
pub(super) use shape::RoomShape;

use crate::grid::{Dir, Grid, Pos};
use crate::random::Random;
use crate::stone::{Link, Tile};

/// The sanctum is the best of this many kinds. Were all to compete, one kind would nearly always win.
const SANCTUM_RIVALS: usize = 2;

/// What tells a room from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RoomStyle {
    pub(super) kind: RoomKind,
    pub(super) shape: RoomShape,
}

/// A room with its puzzle. Positions count from its top left tile, inside the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PuzzleRoom {
    pub(super) tiles: Grid<Tile>,
    pub(super) stones: Vec<Pos>,
    /// The hollows and plates that open the gate.
    pub(super) link: Vec<Pos>,
    /// The link of a back door inside the room, if it has one.
    pub(super) inner_links: Vec<Link>,
    /// A solution, from on the sill to on the gate.
    pub(super) moves: Vec<Dir>,
    /// How many of the moves are pushes.
    pub(super) pushes: u32,
    pub(super) style: RoomStyle,
}

/// The room for `brief`. However it is solved, it can then be crossed both ways without a push.
pub(super) fn make(brief: &RoomBrief, random: &mut Random) -> PuzzleRoom {
    let frame = RoomFrame::new(brief);
    let mut maker = RoomMaker::new(brief, frame);
    let aim = Grade::of(brief);
    let choices = RoomKind::for_brief(brief, random);
    // Stones are given up before the return to a stone is.
    let mut grades = vec![aim, Grade { stones: 2, ..aim }, Grade::PLAIN];
    grades.retain(|grade| grade.stones <= aim.stones);
    grades.dedup();
    let rivals = if brief.role == RoomRole::Sanctum { SANCTUM_RIVALS } else { 1 };
    let puzzle = grades.into_iter().find_map(|grade| {
        choices
            .iter()
            .filter_map(|&kind| maker.attempt(kind, grade, random))
            .take(rivals)
            .max_by_key(maker::worth)
    });
    frame.room(&puzzle.unwrap_or_else(|| maker.bare_latch()))
}
