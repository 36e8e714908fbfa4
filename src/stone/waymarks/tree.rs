//! The shortest ways from the start to every tile, in one byte a tile.

use std::collections::VecDeque;

use super::locks::Locks;
use crate::grid::{Dir, Grid, Pos};
use crate::stone::{Board, Tile};

/// The low two bits of a tile's byte are the step by which it was reached, the next two the step
/// by which the way leaves it.
const WAY_SHIFT: u8 = 2;
const REACHED: u8 = 1 << 4;
const ON_THE_WAY: u8 = 1 << 5;
const SCOUTED: u8 = 1 << 6;

pub(super) struct Tree {
    root: Pos,
    exit: Option<Pos>,
    bytes: Grid<u8>,
}

/// What is known of a tile while the branches that leave it are measured.
#[derive(Clone, Copy)]
struct Survey {
    /// A bit for each direction of a branch still to be measured.
    unmeasured: u8,
    /// The depth of its deepest branch so far, up to 255.
    depth: u8,
    is_junction: bool,
    has_deep_turn: bool,
}

impl Tree {
    /// Searches breadth-first, past stones and over pits, and through each door once all of its
    /// hollows are reached.
    pub(super) fn grow(board: &Board) -> Tree {
        let mut tree =
            Tree { root: board.start(), exit: None, bytes: Grid::filled(board.size(), 0) };
        let mut locks = Locks::new(board);
        let mut queue = VecDeque::from([tree.root]);
        tree.bytes[tree.root] = REACHED;
        while let Some(pos) = queue.pop_front() {
            match board.tile(pos) {
                Tile::Floor => {}
                tile if tile.is_door() && !locks.is_open(pos) => continue,
                Tile::Exit => {
                    tree.exit.get_or_insert(pos);
                    continue;
                }
                tile if tile.is_empty_hollow() => {
                    queue
                        .extend(locks.reach(pos).into_iter().filter(|&door| tree.bytes[door] != 0));
                }
                _ => {}
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                let tile = board.tile(next);
                if !tile.is_solid() && tile != Tile::Seated && tree.bytes[next] == 0 {
                    tree.bytes[next] = REACHED | dir as u8;
                    queue.push_back(next);
                }
            }
        }
        tree
    }

    /// The first exit that can be opened.
    pub(super) fn exit(&self) -> Option<Pos> {
        self.exit
    }

    /// The step by which `pos` was reached; `None` at the root.
    fn arrival(&self, pos: Pos) -> Option<Dir> {
        (pos != self.root).then(|| Dir::from_bits(self.bytes[pos]))
    }

    /// The step by which the way first leaves `pos`, if it passes there.
    pub(super) fn way(&self, pos: Pos) -> Option<Dir> {
        let byte = self.bytes[pos];
        (byte & ON_THE_WAY != 0).then(|| Dir::from_bits(byte >> WAY_SHIFT))
    }

    /// The tiles from `pos` to the root.
    pub(super) fn way_back(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&pos| Some(pos - self.arrival(pos)?.offset()))
    }

    /// The tiles that pass `test` on the way back from `pos`, as far as no earlier call looked.
    pub(super) fn scout(&mut self, mut pos: Pos, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let mut found = Vec::new();
        while let Some(dir) = self.arrival(pos).filter(|_| self.bytes[pos] & SCOUTED == 0) {
            self.bytes[pos] |= SCOUTED;
            found.extend(test(pos).then_some(pos));
            pos = pos - dir.offset();
        }
        found
    }

    /// Extends the way to `pos`. If that forks off the way so far, returns the first tile of the
    /// new arm and the fork.
    pub(super) fn point_to(&mut self, mut pos: Pos) -> Option<(Pos, Pos)> {
        loop {
            let dir = self.arrival(pos)?;
            let before = pos - dir.offset();
            if let Some(way) = self.way(before) {
                return (way != dir).then_some((pos, before));
            }
            self.bytes[before] |= ON_THE_WAY | (dir as u8) << WAY_SHIFT;
            pos = before;
        }
    }

    /// Calls `found` with each junction where a branch that is not the way leads more than
    /// `deep` steps, and with the right step from there.
    pub(super) fn find_deep_turns(&self, deep: u8, mut found: impl FnMut(Pos, Dir)) {
        let (mut pos, mut here) = (self.root, self.survey(self.root));
        let mut behind = Vec::new();
        loop {
            while here.unmeasured != 0 {
                pos = pos.step(Dir::from_bits(here.unmeasured.trailing_zeros() as u8));
                here.unmeasured &= here.unmeasured - 1;
                behind.push(std::mem::replace(&mut here, self.survey(pos)));
            }
            let arrival = self.arrival(pos);
            if here.is_junction
                && here.has_deep_turn
                && let Some(right) = self.way(pos).or(arrival.map(Dir::opposite))
            {
                found(pos, right);
            }
            let (Some(dir), Some(before)) = (arrival, behind.pop()) else { return };
            let depth = here.depth.saturating_add(1);
            (pos, here) = (pos - dir.offset(), before);
            here.depth = here.depth.max(depth);
            here.has_deep_turn |= depth > deep && self.way(pos) != Some(dir);
        }
    }

    fn survey(&self, pos: Pos) -> Survey {
        let branch = |dir: Dir| {
            let next = pos.step(dir);
            let byte = self.bytes.get(next).unwrap_or(0);
            u8::from((byte & (REACHED | 3) == REACHED | dir as u8) & (next != self.root))
                << dir as u8
        };
        let unmeasured = Dir::ALL.into_iter().map(branch).sum::<u8>();
        Survey {
            unmeasured,
            depth: 0,
            is_junction: unmeasured.count_ones() > 1,
            has_deep_turn: false,
        }
    }
}
