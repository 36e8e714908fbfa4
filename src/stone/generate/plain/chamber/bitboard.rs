//! A room as bitboards.

use crate::grid::{Dir, Pos, Size};
use crate::stone::generate::fixpoint::spread;

/// A set of a room's tiles, a bit each. Every row ends in a spare bit, so no shift wraps round.
pub(super) type TileSet = u64;

/// A room's size and doors, which are fixed before its puzzle is made.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct RoomFrame {
    /// The room's size in tiles, without its walls.
    pub(in super::super) size: Size,
    /// The tile just inside the sill.
    pub(in super::super) entry: Pos,
    /// The tile from which the player leaves.
    pub(in super::super) exit: Pos,
}

/// The terrain of a room.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomBits {
    pub(super) size: Size,
    /// All that is not wall, hollows and pit included.
    pub(super) floor: TileSet,
    pub(super) hollows: TileSet,
    /// One tile or none.
    pub(super) pit: TileSet,
    pub(super) entry: TileSet,
    pub(super) exit: TileSet,
}

impl RoomBits {
    /// A bare rectangle.
    pub(super) fn new(doors: RoomFrame) -> RoomBits {
        let mut room =
            RoomBits { size: doors.size, floor: 0, hollows: 0, pit: 0, entry: 0, exit: 0 };
        debug_assert!(room.stride() * room.size.height < TileSet::BITS, "the top bit is a flag");
        room.floor = room.tiles_where(|_| true);
        (room.entry, room.exit) = (room.tile(doors.entry), room.tile(doors.exit));
        room
    }

    fn stride(&self) -> u32 {
        self.size.width + 1
    }

    pub(super) fn tile(&self, pos: Pos) -> TileSet {
        1 << (pos.y as u32 * self.stride() + pos.x as u32)
    }

    pub(super) fn pos(&self, tile: TileSet) -> Pos {
        let index = tile.trailing_zeros();
        Pos::new((index % self.stride()) as i32, (index / self.stride()) as i32)
    }

    pub(super) fn tiles_where(&self, test: impl Fn(Pos) -> bool) -> TileSet {
        self.size.positions().filter(|&pos| test(pos)).map(|pos| self.tile(pos)).sum()
    }

    pub(super) fn shift(&self, tiles: TileSet, dir: Dir) -> TileSet {
        match dir {
            Dir::Left => tiles >> 1,
            Dir::Up => tiles >> self.stride(),
            Dir::Right => tiles << 1,
            Dir::Down => tiles << self.stride(),
        }
    }

    /// The tiles that share an edge with one of `tiles`.
    pub(super) fn beside(&self, tiles: TileSet) -> TileSet {
        tiles >> 1 | tiles << 1 | tiles >> self.stride() | tiles << self.stride()
    }

    /// All that can be reached from `from` over `free`.
    pub(super) fn flood(&self, from: TileSet, free: TileSet) -> TileSet {
        let grow = |tiles| (tiles | self.beside(tiles)) & free;
        spread(from & free, |tiles| grow(grow(tiles)))
    }

    /// The tiles from which one push in `dir` puts a stone on one of `targets`, walls permitting.
    pub(super) fn pushed_from(&self, targets: TileSet, dir: Dir, floor: TileSet) -> TileSet {
        self.shift(targets, dir.opposite()) & floor & self.shift(floor, dir) & !self.hollows
    }

    /// `targets`, and the tiles one push away from them.
    pub(super) fn one_push_from(&self, targets: TileSet, floor: TileSet) -> TileSet {
        Dir::ALL.iter().fold(targets, |all, &dir| all | self.pushed_from(targets, dir, floor))
    }

    /// `targets`, and the tiles from which a lone stone can be pushed to one over `floor`.
    pub(super) fn feeding(&self, targets: TileSet, floor: TileSet) -> TileSet {
        spread(targets, |tiles| self.one_push_from(tiles, floor))
    }

    /// The steps of a shortest walk over `free`, which must join `from` and `to`.
    pub(super) fn walk(&self, mut from: TileSet, to: TileSet, free: TileSet) -> Vec<Dir> {
        let widen =
            |&ring: &TileSet| Some((ring | self.beside(ring)) & free).filter(|&new| new != ring);
        let rings: Vec<TileSet> =
            std::iter::successors(Some(to), widen).take_while(|ring| ring & from == 0).collect();
        let step_into = |ring: &TileSet| {
            let dir = Dir::ALL.into_iter().find(|&dir| self.shift(from, dir) & ring != 0)?;
            from = self.shift(from, dir);
            Some(dir)
        };
        rings.iter().rev().map_while(step_into).collect()
    }
}

/// Each of `tiles` by itself, in reading order.
pub(super) fn each(mut tiles: TileSet) -> impl Iterator<Item = TileSet> + Clone {
    std::iter::from_fn(move || {
        let first = tiles & tiles.wrapping_neg();
        tiles ^= first;
        (first != 0).then_some(first)
    })
}
