//! A room without its stones, and the rules of the game on bitboards.

use super::bits::{TileSet, flood, shift, subsets};
use crate::grid::Dir;
use crate::stone::generate::fixpoint::spread;

/// Pushes that the game allows and a search does not, to prove that a puzzle needs them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ban {
    #[default]
    None,
    /// Those that move a stone further than one tile.
    Slides,
    /// Those after which a stone on ice is stopped by another stone.
    Backstops,
    /// Those that fill the hollow `early` while `late` is empty.
    Order { early: TileSet, late: TileSet },
}

/// The tiles of a room.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Terrain {
    /// All that a stone can be pushed onto: hollows, plates, pits and ice too.
    pub(super) floor: TileSet,
    pub(super) hollows: TileSet,
    /// Those of the hollows that are hidden.
    pub(super) hidden: TileSet,
    /// The plates that the room's gate waits for.
    pub(super) plates: TileSet,
    pub(super) pits: TileSet,
    pub(super) ice: TileSet,
    /// A back door for the player alone, or no tile. With a `key` it is a gate, else a sill.
    pub(super) door: TileSet,
    /// The hollow that opens the back door, or else a plate of its own.
    pub(super) key: TileSet,
    /// The tile inside the sill.
    pub(super) entry: TileSet,
    /// The tile inside the gate.
    pub(super) exit: TileSet,
    pub(super) ban: Ban,
}

/// Where things stand between two pushes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    /// The loose stones.
    pub(super) stones: TileSet,
    /// The hollows and pits that have had their stone.
    pub(super) filled: TileSet,
    /// Where the player can walk.
    pub(super) reach: TileSet,
}

impl Terrain {
    /// What the room's gate waits for.
    pub(super) fn targets(&self) -> TileSet {
        self.hollows | self.plates
    }

    /// The floor on which a stone may start, or something else be put.
    pub(super) fn bare(&self) -> TileSet {
        self.floor & !(self.targets() | self.key | self.pits | self.ice | self.entry | self.exit)
    }

    /// The floor with no stone, seated or loose, and no open pit.
    pub(super) fn clear(&self, stones: TileSet, filled: TileSet) -> TileSet {
        self.floor & !(stones | (self.pits ^ filled))
    }

    /// Where the player may stand.
    pub(super) fn walkable(&self, stones: TileSet, filled: TileSet) -> TileSet {
        let is_open = self.key & !(stones | filled) == 0;
        self.clear(stones, filled) | if is_open { self.door } else { 0 }
    }

    /// The tiles from which a lone stone can be pushed one tile onto one of `tiles`.
    pub(super) fn one_push_from(&self, tiles: TileSet) -> TileSet {
        let from = |dir: Dir| shift(tiles, dir.opposite()) & shift(self.floor | self.door, dir);
        Dir::ALL.into_iter().fold(0, |all, dir| all | from(dir)) & self.floor & !self.hollows
    }

    /// The tiles onto which a lone stone can be pushed one tile from one of `tiles`.
    pub(super) fn one_push_on(&self, tiles: TileSet) -> TileSet {
        let onto = |dir| shift(tiles & shift(self.floor | self.door, dir), dir);
        Dir::ALL.into_iter().fold(0, |all, dir| all | onto(dir)) & self.floor
    }

    /// `tiles`, and all from which a stone might reach one. It takes ice and pits for floor.
    pub(super) fn feeding(&self, tiles: TileSet) -> TileSet {
        spread(tiles, |tiles| tiles | self.one_push_from(tiles))
    }

    /// `stones`, and all the tiles to which they might be pushed.
    pub(super) fn range(&self, stones: TileSet) -> TileSet {
        spread(stones, |tiles| tiles | self.one_push_on(tiles & !self.hollows))
    }

    /// Where the player could go with no stones in the room, once `bridge` is filled.
    fn joined_by(&self, bridge: TileSet) -> TileSet {
        flood(self.entry, self.clear(0, bridge) | self.door)
    }

    /// The ways to fill `count` pits that join the sill to the gate and to every target.
    pub(super) fn bridges(&self, count: u32) -> Vec<TileSet> {
        let mut bridges = subsets(self.pits, count);
        bridges.retain(|&bridge| (self.exit | self.targets()) & !self.joined_by(bridge) == 0);
        bridges
    }

    /// Every won situation with `stones` stones. Those beyond the targets' lie in pits or, in a
    /// room with no pit, anywhere.
    pub(super) fn wins(&self, stones: u32) -> Vec<Situation> {
        let surplus = stones - self.targets().count_ones();
        let win = |spares: TileSet, bridge: TileSet| {
            let (stones, filled) = (self.plates | spares, self.hollows | bridge);
            Situation { stones, filled, reach: flood(self.exit, self.walkable(stones, filled)) }
        };
        if self.pits != 0 {
            self.bridges(surplus).into_iter().map(|bridge| win(0, bridge)).collect()
        } else if self.bridges(0).is_empty() {
            Vec::new()
        } else {
            let spares = subsets(self.floor & !self.targets() & !self.exit, surplus);
            spares.into_iter().map(|spares| win(spares, 0)).collect()
        }
    }

    /// Whether `win` leaves the floor in one piece. Then the room can be crossed both ways, and
    /// the last push cannot wall the player in.
    pub(super) fn is_whole(&self, win: &Situation) -> bool {
        self.joined_by(win.filled & self.pits) & !(self.targets() | self.door) & !win.reach == 0
    }
}
