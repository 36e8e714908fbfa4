//! The shortest ways from the start to every tile, in one byte a tile.

use std::collections::VecDeque;

use super::locks::Locks;
use crate::grid::{Dir, Pos};
use crate::stone::{Board, Tile};

/// A bit for each direction in which a branch leaves the tile.
const BRANCHES: u8 = 0b1111;
/// The next two bits are the step by which it was reached.
const ARRIVAL_SHIFT: u8 = 4;
/// This tile is the branch by which the way first leaves its parent.
const TAKEN: u8 = 1 << 6;
/// [`Tree::scout`] has looked at this tile.
const SCOUTED: u8 = 1 << 7;
/// A tile that can be crossed and has not been reached. No reached tile has every bit set.
const UNREACHED: u8 = !0;

pub(super) struct Tree {
    root: Pos,
    exit: Option<Pos>,
    stride: usize,
    /// The board's tiles inside a border, so that no step needs a test.
    bytes: Vec<u8>,
}

/// What is known of a tile while its branches are measured.
#[derive(Clone, Copy)]
struct Survey {
    unmeasured: u8,
    /// The depth of its deepest branch so far, up to 255.
    depth: u8,
    has_deep_turn: bool,
}

impl Tree {
    /// Searches breadth-first, past stones and over pits, and through each door once all of its
    /// hollows are reached.
    pub(super) fn grow(board: &Board) -> Tree {
        let mut tree = Tree::seed(board);
        let mut locks = Locks::new(board);
        let mut queue = VecDeque::from([tree.root]);
        while let Some(pos) = queue.pop_front() {
            match board.tile(pos) {
                Tile::Floor => {}
                tile if tile.is_door() && !locks.is_open(pos) => continue,
                Tile::Exit => {
                    tree.exit.get_or_insert(pos);
                    continue;
                }
                tile if tile.is_empty_key() => {
                    let opened = locks.reach(pos).into_iter();
                    queue.extend(opened.filter(|&door| tree.byte(door) != UNREACHED));
                }
                _ => {}
            }
            let branch = |dir: Dir| u8::from(tree.byte(pos.step(dir)) == UNREACHED) << dir as u8;
            let mut branches = Dir::ALL.into_iter().map(branch).sum();
            *tree.byte_mut(pos) |= branches;
            while let Some(dir) = take_first(&mut branches) {
                *tree.byte_mut(pos.step(dir)) = (dir as u8) << ARRIVAL_SHIFT;
                queue.push_back(pos.step(dir));
            }
        }
        tree
    }

    fn seed(board: &Board) -> Tree {
        let stride = board.size().width as usize + 2;
        let mut bytes = vec![0; stride * (board.size().height as usize + 2)];
        for (row, tiles) in bytes.chunks_exact_mut(stride).skip(1).zip(board.tiles().rows()) {
            for (byte, &tile) in row[1..].iter_mut().zip(tiles) {
                *byte = if tile.may_be_entered() { UNREACHED } else { 0 };
            }
        }
        let mut tree = Tree { root: board.start(), exit: None, stride, bytes };
        *tree.byte_mut(board.start()) = 0;
        tree
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.y + 1) as usize * self.stride + (pos.x + 1) as usize
    }

    fn byte(&self, pos: Pos) -> u8 {
        self.bytes[self.index(pos)]
    }

    fn byte_mut(&mut self, pos: Pos) -> &mut u8 {
        let index = self.index(pos);
        &mut self.bytes[index]
    }

    /// The first exit that can be opened.
    pub(super) fn exit(&self) -> Option<Pos> {
        self.exit
    }

    /// The step from `pos` towards the root; `None` at the root.
    fn back(&self, pos: Pos) -> Option<Dir> {
        (pos != self.root).then(|| Dir::from_bits(self.byte(pos) >> ARRIVAL_SHIFT).opposite())
    }

    /// The step by which the way first leaves `pos`, if it passes there.
    pub(super) fn way(&self, pos: Pos) -> Option<Dir> {
        let mut branches = self.byte(pos) & BRANCHES;
        std::iter::from_fn(|| take_first(&mut branches))
            .find(|&dir| self.byte(pos.step(dir)) & TAKEN != 0)
    }

    /// The tiles from `pos` to the root.
    pub(super) fn way_back(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&pos| Some(pos.step(self.back(pos)?)))
    }

    /// The tiles that pass `test` on the way back from `pos`, as far as no earlier call looked.
    pub(super) fn scout(&mut self, mut pos: Pos, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let mut found = Vec::new();
        while let Some(back) = self.back(pos).filter(|_| self.byte(pos) & SCOUTED == 0) {
            *self.byte_mut(pos) |= SCOUTED;
            found.extend(test(pos).then_some(pos));
            pos = pos.step(back);
        }
        found
    }

    /// Extends the way to `pos`. If that forks off the way so far, returns the first tile of the
    /// new arm and the fork.
    pub(super) fn point_to(&mut self, mut pos: Pos) -> Option<(Pos, Pos)> {
        loop {
            let before = pos.step(self.back(pos)?);
            if let Some(way) = self.way(before) {
                return (before.step(way) != pos).then_some((pos, before));
            }
            *self.byte_mut(pos) |= TAKEN;
            pos = before;
        }
    }

    /// Calls `found` with each junction where a branch that is not the way leads more than
    /// `deep` steps, and with the right step from there.
    pub(super) fn find_deep_turns(&self, deep: u8, mut found: impl FnMut(Pos, Dir)) {
        let survey =
            |pos| Survey { unmeasured: self.byte(pos) & BRANCHES, depth: 0, has_deep_turn: false };
        let (mut pos, mut here) = (self.root, survey(self.root));
        let mut behind = Vec::new();
        loop {
            while let Some(dir) = take_first(&mut here.unmeasured) {
                pos = pos.step(dir);
                behind.push(std::mem::replace(&mut here, survey(pos)));
            }
            let (byte, back) = (self.byte(pos), self.back(pos));
            // Clearing the lowest bit leaves another only if there are two branches or more.
            let is_junction = byte & BRANCHES & byte.wrapping_sub(1) != 0;
            if is_junction & here.has_deep_turn
                && let Some(right) = self.way(pos).or(back)
            {
                found(pos, right);
            }
            let (Some(back), Some(before)) = (back, behind.pop()) else { return };
            let depth = here.depth.saturating_add(1);
            pos = pos.step(back);
            here = before;
            here.depth = here.depth.max(depth);
            here.has_deep_turn |= (depth > deep) & (byte & TAKEN == 0);
        }
    }
}

/// Takes the first direction out of a mask of them.
fn take_first(mask: &mut u8) -> Option<Dir> {
    let first = (*mask != 0).then(|| Dir::from_bits(mask.trailing_zeros() as u8));
    *mask &= mask.wrapping_sub(1);
    first
}
