//! What a board is made of.

use serde::{Deserialize, Serialize};

/// The two sets of rules that a board can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// Stones seat for good in hollows, which open gates and the exit.
    Stone,
    /// Sokoban: boxes may leave goals, and covering every goal wins.
    Classic,
}

/// The terrain of one tile. Stones and the player stand on it and are kept apart from it.
///
/// The numbers go into a board's hash, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// Off the map or past a row's end. It blocks like a wall and is not drawn.
    Void = 0,
    /// Blocks everything.
    Wall = 1,
    /// Free for the player and for stones.
    Floor = 2,
    /// A stone pushed here seats for good.
    Hollow = 3,
    /// A hollow that looks like cracked floor until the player has stood beside it.
    HiddenHollow = 4,
    /// A hollow with its stone in it. It blocks like a wall.
    Seated = 5,
    /// Blocks the player, and swallows one stone.
    Pit = 6,
    /// A pit with a stone in it, which is as good as floor. It arises only in play.
    FilledPit = 7,
    /// The player crosses it; stones do not.
    Sill = 8,
    /// The player crosses it once it is open; stones never do.
    Gate = 9,
    /// Wins once it is open.
    Exit = 10,
    /// Where a box belongs under classic rules.
    Goal = 11,
}

impl Tile {
    /// Whether this is a hollow that still waits for a stone.
    pub(crate) fn is_empty_hollow(self) -> bool {
        matches!(self, Tile::Hollow | Tile::HiddenHollow)
    }

    /// Whether this is a place for a stone: a hollow, filled or not, or a goal.
    pub(crate) fn is_target(self) -> bool {
        matches!(self, Tile::Hollow | Tile::HiddenHollow | Tile::Seated | Tile::Goal)
    }

    /// Whether this is a gate or an exit: something that hollows open.
    pub(crate) fn is_door(self) -> bool {
        matches!(self, Tile::Gate | Tile::Exit)
    }

    /// Whether this is a wall, drawn or not.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Tile::Void | Tile::Wall)
    }

    /// Whether the player can stand here whatever the state of the doors.
    pub(crate) fn is_walkable(self) -> bool {
        !self.is_solid() && !self.is_door() && !matches!(self, Tile::Seated | Tile::Pit)
    }

    /// Whether a stone can be pushed onto this.
    pub(crate) fn takes_stone(self) -> bool {
        self == Tile::Pit || self.is_walkable() && self != Tile::Sill
    }
}
