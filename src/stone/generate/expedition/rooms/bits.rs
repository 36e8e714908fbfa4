//! Sets of a room's tiles as bitboards. The room lies with its long side across.

use crate::grid::{Dir, Pos, Size};
use crate::random::Random;
use crate::stone::generate::fixpoint::spread;

/// A bit for each tile. Every row ends in a spare bit, so no shift wraps round.
pub(super) type TileSet = u128;

/// The largest room that a [`TileSet`] holds.
pub(super) const LARGEST: Size = Size::new(13, 9);
const STRIDE: u32 = LARGEST.width + 1;

/// The set of one tile, which must lie within [`LARGEST`].
pub(super) fn tile(pos: Pos) -> TileSet {
    1 << (pos.y as u32 * STRIDE + pos.x as u32)
}

/// Where the first of `tiles` is.
pub(super) fn pos_of(tiles: TileSet) -> Pos {
    let index = tiles.trailing_zeros();
    Pos::new((index % STRIDE) as i32, (index / STRIDE) as i32)
}

/// The rectangle of `size` whose top left tile is `corner`.
pub(super) fn block(corner: Pos, size: Size) -> TileSet {
    let row = tile(corner) * ((1 << size.width) - 1);
    (0..size.height).fold(0, |rows, y| rows | row << (y * STRIDE))
}

pub(super) fn shift(tiles: TileSet, dir: Dir) -> TileSet {
    match dir {
        Dir::Left => tiles >> 1,
        Dir::Up => tiles >> STRIDE,
        Dir::Right => tiles << 1,
        Dir::Down => tiles << STRIDE,
    }
}

/// The tiles that share an edge with one of `tiles`.
pub(super) fn beside(tiles: TileSet) -> TileSet {
    tiles >> 1 | tiles << 1 | tiles >> STRIDE | tiles << STRIDE
}

/// `tiles`, and those that share an edge or a corner with one of them.
pub(super) fn around(tiles: TileSet) -> TileSet {
    let rows = tiles | tiles >> 1 | tiles << 1;
    rows | rows >> STRIDE | rows << STRIDE
}

/// All that can be reached from `from` over `free`.
pub(super) fn flood(from: TileSet, free: TileSet) -> TileSet {
    let grow = |tiles| (tiles | beside(tiles)) & free;
    // Two steps a turn halve the branches that cannot be predicted.
    spread(from & free, |tiles| grow(grow(tiles)))
}

/// The steps of a shortest walk over `free` from a tile to one of `to`, which `free` must join.
/// It keeps on in direction `heading` where that costs nothing.
pub(super) fn walk(mut from: TileSet, mut heading: Dir, to: TileSet, free: TileSet) -> Vec<Dir> {
    let widen = |&ring: &TileSet| Some((ring | beside(ring)) & free).filter(|&new| new != ring);
    let rings: Vec<TileSet> =
        std::iter::successors(Some(to), widen).take_while(|ring| ring & from == 0).collect();
    let step_into = |ring: &TileSet| {
        heading =
            [heading].into_iter().chain(Dir::ALL).find(|&dir| shift(from, dir) & ring != 0)?;
        from = shift(from, heading);
        Some(heading)
    };
    rings.iter().rev().map_while(step_into).collect()
}

/// Each of `tiles` by itself, in reading order.
pub(super) fn each(mut tiles: TileSet) -> impl Iterator<Item = TileSet> + Clone {
    std::iter::from_fn(move || {
        let first = tiles & tiles.wrapping_neg();
        tiles ^= first;
        (first != 0).then_some(first)
    })
}

/// Every way to take `count` of `tiles`.
pub(super) fn subsets(tiles: TileSet, count: u32) -> Vec<TileSet> {
    if count == 0 {
        return vec![0];
    }
    let ending_in = |last: TileSet| {
        subsets(tiles & (last - 1), count - 1).into_iter().map(move |earlier| earlier | last)
    };
    each(tiles).flat_map(ending_in).collect()
}

/// One of `tiles`, or `None` if there are none.
pub(super) fn any_of(tiles: TileSet, random: &mut Random) -> Option<TileSet> {
    each(tiles).nth(random.below(tiles.count_ones()) as usize)
}
