//! What the layout asks of a room.

use super::RoomStyle;
use crate::grid::{Pos, Size};
use crate::stone::generate::Difficulty;

/// What a region's puzzles are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) enum Idea {
    /// The order in which stones are seated.
    Order,
    Plates,
    Pits,
    Ice,
    /// Hidden hollows.
    Hidden,
}

impl Idea {
    pub(in super::super) const ALL: [Idea; 5] =
        [Idea::Order, Idea::Plates, Idea::Pits, Idea::Ice, Idea::Hidden];
}

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) enum RoomRole {
    /// The first of its region: two stones, and the idea by itself.
    Teaching,
    /// It leads from one district to another.
    Passage,
    /// A larger passage.
    SetPiece,
    /// It guards a relic, and is harder.
    Vault,
    /// One push opens a shortcut.
    Latch,
    /// It mixes two ideas, and helps to open the sanctum. It is left by its sill.
    Seal,
    /// The last room, which mixes three ideas or more.
    Sanctum,
}

/// The order for one room. Positions count from its top left tile, inside the walls.
#[derive(Clone, Debug)]
pub(in super::super) struct RoomBrief {
    /// Without the walls: from 5x3 to 13x9, either way up.
    pub(in super::super) size: Size,
    /// The way in: a tile of the wall, not at a corner.
    pub(in super::super) sill: Pos,
    /// The gate or exit: another such tile, or for a seal the same.
    pub(in super::super) gate: Pos,
    pub(in super::super) idea: Idea,
    /// Other ideas that the player has met, which may be mixed in.
    pub(in super::super) mix: Vec<Idea>,
    pub(in super::super) role: RoomRole,
    /// How far along the route it is, in percent.
    pub(in super::super) progress: u32,
    pub(in super::super) difficulty: Difficulty,
    /// The styles of its neighbours, those that matter most first.
    pub(in super::super) avoid: Vec<RoomStyle>,
}
