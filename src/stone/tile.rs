//! What a board is made of.
//!
//! [`Tile::spec`] is the one table that says how each tile is written and how it behaves. The
//! rules, the level reader, the editor and the solver all read it, so a new tile starts there.

use serde::{Deserialize, Serialize};

use crate::listed::listed_enum;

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

listed_enum! {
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
        /// A pushed stone slides on over it. The player does not slide.
        Ice = 12,
        /// Holds the doors that are linked to it open while a stone rests on it.
        Plate = 13,
        /// A relic on its pedestal, which the player takes by walking here. Stones cannot enter.
        Relic = 14,
        /// A map tablet. The player crosses it; stones do not.
        Tablet = 15,
        /// A pedestal whose relic has been taken. It arises only in play.
        Pedestal = 16,
    }
}

/// What can stand on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Player,
    /// A stone, or a box.
    Stone,
}

/// What happens when the player walks into a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnWalk {
    /// The player is blocked, and the tile is no part of any room or corridor.
    Wall,
    /// The player is blocked by something that stands in a room or corridor.
    Blocks,
    Passes,
    /// The player passes, and takes a relic.
    Takes,
    PassesIfOpen,
    WinsIfOpen,
}

/// What happens to a stone that is pushed onto a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnPush {
    /// The push is refused.
    Blocks,
    /// The stone stays loose, and can be pushed on.
    Rests,
    /// The stone moves on if the next tile that way takes it, and otherwise rests.
    Slides,
    /// The stone stays for good, and blocks the tile.
    Seats,
    /// The stone is gone, and the tile can be crossed.
    Fills,
}

/// What a tile counts for in opening doors and winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountsAs {
    Terrain,
    /// A link can wait for it, and every door without a link does.
    Hollow,
    /// A link can wait for it. Doors without a link ignore it.
    Plate,
    /// A classic level is won when all of these are covered.
    Goal,
}

/// One row of the table of tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileSpec {
    /// Its characters under each set of rules, bare or with a piece on it. All are read, and the
    /// first is written. A board may start with exactly the combinations that are listed here.
    pub(crate) symbols: &'static [(Rules, Option<Piece>, &'static str)],
    pub(crate) on_walk: OnWalk,
    pub(crate) on_push: OnPush,
    /// What it turns into once a stone has seated in it or filled it, or its relic is taken.
    pub(crate) becomes: Option<Tile>,
    pub(crate) counts_as: CountsAs,
}

impl Tile {
    /// The table of tiles.
    // Inlining lets each question below fold into a comparison or a bit test.
    #[inline(always)]
    pub(crate) const fn spec(self) -> TileSpec {
        use Rules::{Classic, Stone};
        const PLAYER: Option<Piece> = Some(Piece::Player);
        const STONE: Option<Piece> = Some(Piece::Stone);
        match self {
            Tile::Void => TileSpec {
                symbols: &[],
                on_walk: OnWalk::Wall,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Wall => TileSpec {
                symbols: &[(Stone, None, "#"), (Classic, None, "#")],
                on_walk: OnWalk::Wall,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Floor => TileSpec {
                symbols: &[
                    (Stone, None, " -_."),
                    (Stone, PLAYER, "Pp"),
                    (Stone, STONE, "Ss"),
                    (Classic, None, " -_"),
                    (Classic, PLAYER, "@p"),
                    (Classic, STONE, "$b"),
                ],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Rests,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Hollow => TileSpec {
                symbols: &[(Stone, None, "Tt")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Seats,
                becomes: Some(Tile::Seated),
                counts_as: CountsAs::Hollow,
            },
            Tile::HiddenHollow => TileSpec {
                symbols: &[(Stone, None, "H")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Seats,
                becomes: Some(Tile::Seated),
                counts_as: CountsAs::Hollow,
            },
            Tile::Seated => TileSpec {
                symbols: &[(Stone, None, "O")],
                on_walk: OnWalk::Blocks,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Hollow,
            },
            Tile::Pit => TileSpec {
                symbols: &[(Stone, None, "~")],
                on_walk: OnWalk::Blocks,
                on_push: OnPush::Fills,
                becomes: Some(Tile::FilledPit),
                counts_as: CountsAs::Terrain,
            },
            Tile::FilledPit => TileSpec {
                symbols: &[],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Rests,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Sill => TileSpec {
                symbols: &[(Stone, None, "=")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Gate => TileSpec {
                symbols: &[(Stone, None, "G")],
                on_walk: OnWalk::PassesIfOpen,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Exit => TileSpec {
                symbols: &[(Stone, None, "Ee")],
                on_walk: OnWalk::WinsIfOpen,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Goal => TileSpec {
                symbols: &[(Classic, None, "."), (Classic, STONE, "*B"), (Classic, PLAYER, "+P")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Rests,
                becomes: None,
                counts_as: CountsAs::Goal,
            },
            Tile::Ice => TileSpec {
                symbols: &[(Stone, None, "/")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Slides,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Plate => TileSpec {
                symbols: &[(Stone, None, "^")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Rests,
                becomes: None,
                counts_as: CountsAs::Plate,
            },
            Tile::Relic => TileSpec {
                symbols: &[(Stone, None, "!")],
                on_walk: OnWalk::Takes,
                on_push: OnPush::Blocks,
                becomes: Some(Tile::Pedestal),
                counts_as: CountsAs::Terrain,
            },
            Tile::Tablet => TileSpec {
                symbols: &[(Stone, None, "?")],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
            Tile::Pedestal => TileSpec {
                symbols: &[],
                on_walk: OnWalk::Passes,
                on_push: OnPush::Blocks,
                becomes: None,
                counts_as: CountsAs::Terrain,
            },
        }
    }

    /// Whether a board under `rules` may start with this tile, bare or with `piece` on it.
    pub(crate) fn is_allowed(self, rules: Rules, piece: Option<Piece>) -> bool {
        self.spec().symbols.iter().any(|symbol| (symbol.0, symbol.1) == (rules, piece))
    }

    /// Whether this is a hollow that still waits for a stone.
    #[inline]
    pub(crate) fn is_empty_hollow(self) -> bool {
        self.spec().on_push == OnPush::Seats
    }

    /// Whether this is a place for a stone: a hollow, filled or not, or a goal.
    #[inline]
    pub(crate) fn is_target(self) -> bool {
        match self.spec().counts_as {
            CountsAs::Hollow | CountsAs::Goal => true,
            CountsAs::Terrain | CountsAs::Plate => false,
        }
    }

    /// Whether a link can wait for this: a hollow, filled or not, or a plate.
    #[inline]
    pub(crate) fn is_key(self) -> bool {
        match self.spec().counts_as {
            CountsAs::Hollow | CountsAs::Plate => true,
            CountsAs::Terrain | CountsAs::Goal => false,
        }
    }

    /// Whether this is an empty hollow or a plate: a key that still needs a stone pushed onto it.
    #[inline]
    pub(crate) fn is_empty_key(self) -> bool {
        self.is_key() && self.takes_stone()
    }

    /// Whether this is a key that can lose its stone again.
    #[inline]
    pub(crate) fn is_plate(self) -> bool {
        self.spec().counts_as == CountsAs::Plate
    }

    /// Whether this is a gate or an exit: something that keys open.
    #[inline]
    pub(crate) fn is_door(self) -> bool {
        match self.spec().on_walk {
            OnWalk::PassesIfOpen | OnWalk::WinsIfOpen => true,
            OnWalk::Wall | OnWalk::Blocks | OnWalk::Passes | OnWalk::Takes => false,
        }
    }

    /// Whether this is a wall, drawn or not.
    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        self.spec().on_walk == OnWalk::Wall
    }

    /// Whether the player can stand here whatever the state of the doors.
    #[inline]
    pub(crate) fn is_walkable(self) -> bool {
        match self.spec().on_walk {
            OnWalk::Passes | OnWalk::Takes => true,
            OnWalk::Wall | OnWalk::Blocks | OnWalk::PassesIfOpen | OnWalk::WinsIfOpen => false,
        }
    }

    /// Whether the player might ever step here: now, once it is open, or once it is filled.
    #[inline]
    pub(crate) fn may_be_entered(self) -> bool {
        self.is_walkable() || self.is_door() || self.spec().on_push == OnPush::Fills
    }

    /// Whether a stone can be pushed onto this.
    #[inline]
    pub(crate) fn takes_stone(self) -> bool {
        self.spec().on_push != OnPush::Blocks
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_character_stands_for_two_things_under_one_set_of_rules() {
        let mut seen = HashSet::new();
        for &(rules, _, spellings) in Tile::ALL.iter().flat_map(|tile| tile.spec().symbols) {
            assert!(spellings.is_ascii() && !spellings.is_empty());
            assert!(spellings.chars().all(|symbol| seen.insert((rules, symbol))), "{spellings}");
        }
    }

    #[test]
    fn a_tile_that_keeps_a_stone_says_what_it_becomes() {
        for tile in Tile::ALL {
            let TileSpec { on_push, becomes, .. } = tile.spec();
            match on_push {
                OnPush::Seats => assert!(becomes.is_some_and(|tile| !tile.may_be_entered())),
                OnPush::Fills => assert!(becomes.is_some_and(Tile::is_walkable)),
                OnPush::Blocks | OnPush::Rests | OnPush::Slides => {}
            }
        }
    }
}
