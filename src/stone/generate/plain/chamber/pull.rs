//! Searches backwards from a solved room, by pulling its stones.
//!
//! The search is breadth-first and starts from every way that the room can end up solved. So the
//! pulls that first reach a position, played forwards, solve it in the fewest pushes.

use rustc_hash::FxHashMap;

use super::bitboard::{RoomBits, TileSet, each};
use crate::grid::Dir;

/// A flag in a position's set of stones: its pit is filled.
const PIT_FILLED: TileSet = 1 << (TileSet::BITS - 1);

/// The stone on `from` moves one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct StonePush {
    pub(super) from: TileSet,
    pub(super) dir: Dir,
}

/// A starting position with its shortest solution.
#[derive(Clone, Debug)]
pub(super) struct PulledPuzzle {
    pub(super) stones: TileSet,
    pub(super) pushes: Vec<StonePush>,
}

#[derive(Clone, Copy)]
struct PullNode {
    /// Loose stones, seated ones (which are those on hollows) and [`PIT_FILLED`].
    stones: TileSet,
    /// Where the player can walk.
    reach: TileSet,
    /// The node one push nearer the solution, and the tile and direction of that push.
    next: u32,
    from: u8,
    dir: Dir,
    pushes: u16,
}

/// A search, which keeps its memory from one room to the next.
#[derive(Default)]
pub(super) struct PullSearch {
    nodes: Vec<PullNode>,
    /// For each placing of the stones, every tile on which the player has been seen with it.
    seen: FxHashMap<TileSet, TileSet>,
}

impl PullSearch {
    /// Finds the positions up to `most_pushes` from solved, stopping after about `most_nodes`.
    /// With `extra_stone`, the room has one stone more than it has hollows.
    pub(super) fn run(
        &mut self,
        room: &RoomBits,
        extra_stone: bool,
        most_pushes: u32,
        most_nodes: usize,
    ) {
        self.nodes.clear();
        self.seen.clear();
        for leftover in leftovers(room, extra_stone) {
            let stones = room.hollows | leftover;
            let solved =
                PullNode { stones, reach: room.exit, next: 0, from: 0, dir: Dir::Up, pushes: 0 };
            if free(room, stones) & room.exit != 0 {
                self.add_if_new(room, solved);
            }
        }
        let mut index = 0;
        while let Some(&node) = self.nodes.get(index) {
            if u32::from(node.pushes) >= most_pushes || self.nodes.len() >= most_nodes {
                break;
            }
            for dir in Dir::ALL {
                self.pull(room, node, index as u32, dir);
            }
            index += 1;
        }
    }

    /// Takes back every push in `dir` that could have led to `node`.
    #[inline(always)]
    fn pull(&mut self, room: &RoomBits, node: PullNode, next: u32, dir: Dir) {
        let back = dir.opposite();
        // No stone rests on a hollow without seating, so none is ever pulled onto one.
        let stands = node.reach & !room.hollows & room.shift(node.reach, dir);
        let mut add = |from: TileSet, stones: TileSet| {
            let reach = room.shift(from, back);
            let from = from.trailing_zeros() as u8;
            self.add_if_new(
                room,
                PullNode { stones, reach, next, from, dir, pushes: node.pushes + 1 },
            );
        };
        for from in each(stands & room.shift(node.stones & !PIT_FILLED, back)) {
            add(from, node.stones ^ room.shift(from, dir) ^ from);
        }
        let from = stands & room.shift(room.pit & node.reach, back);
        if from != 0 {
            add(from, node.stones ^ PIT_FILLED ^ from);
        }
    }

    /// `node.reach` comes in as the player's own tile, and is flooded only if the node is new.
    #[inline(always)]
    fn add_if_new(&mut self, room: &RoomBits, mut node: PullNode) {
        let seen = self.seen.entry(node.stones).or_default();
        if *seen & node.reach == 0 {
            node.reach = room.flood(node.reach, free(room, node.stones));
            *seen |= node.reach;
            self.nodes.push(node);
        }
    }

    /// The positions found that a chamber can start in, longest solution first.
    pub(super) fn puzzles(
        &self,
        room: &RoomBits,
        least_pushes: u32,
    ) -> impl Iterator<Item = PulledPuzzle> {
        let deep =
            self.nodes.iter().rev().take_while(move |node| u32::from(node.pushes) >= least_pushes);
        let is_untouched = |node: &&PullNode| node.stones & (room.hollows | PIT_FILLED) == 0;
        deep.filter(is_untouched).filter(|node| node.reach & room.entry != 0).map(|start| {
            let line =
                std::iter::successors(Some(start), |node| self.nodes.get(node.next as usize));
            let pushes = line.map(|node| StonePush { from: 1 << node.from, dir: node.dir });
            PulledPuzzle {
                stones: start.stones,
                pushes: pushes.take(start.pushes.into()).collect(),
            }
        })
    }
}

/// What can have become of the extra stone once the hollows are filled.
fn leftovers(room: &RoomBits, extra_stone: bool) -> impl Iterator<Item = TileSet> {
    let in_the_pit = if room.pit == 0 { 0 } else { PIT_FILLED };
    let places = if extra_stone { room.floor & !room.hollows & !room.pit | in_the_pit } else { 0 };
    each(places).chain((!extra_stone).then_some(0))
}

/// Where the player can stand.
fn free(room: &RoomBits, stones: TileSet) -> TileSet {
    room.floor & !stones & if stones & PIT_FILLED == 0 { !room.pit } else { !0 }
}

impl PulledPuzzle {
    /// Every move of the solution, from the tile inside the sill to the one before the way out.
    pub(super) fn moves(&self, room: &RoomBits) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut stones = self.stones;
        let mut player = room.entry;
        for &StonePush { from, dir } in &self.pushes {
            moves.extend(room.walk(player, room.shift(from, dir.opposite()), free(room, stones)));
            moves.push(dir);
            let to = room.shift(from, dir);
            stones ^= from | if to & free(room, stones) == 0 { PIT_FILLED } else { to };
            player = from;
        }
        moves.extend(room.walk(player, room.exit, free(room, stones)));
        moves
    }
}
