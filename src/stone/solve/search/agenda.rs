//! The hauls that a feature-space search has yet to try, filed under their position's features.
//!
//! The files take turns. So the search keeps working at every degree of progress, and a position
//! that looks good but is secretly dead cannot take all of its time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::haul::Haul;
use super::score::Score;
use super::table::Id;

/// A haul from a stored position. The least is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Item {
    /// How many hauls that no advisor picked lead here.
    pub(super) weight: u16,
    /// The features of the position that it leads to.
    pub(super) score: Score,
    pub(super) parent: Id,
    pub(super) haul: Haul,
}

/// A point of the feature space.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct File {
    unpacked: u16,
    /// Strays and pieces of floor together.
    mess: i32,
    strays: u8,
}

#[derive(Default)]
pub(super) struct Agenda {
    files: BTreeMap<File, BinaryHeap<Reverse<Item>>>,
    /// The files that have yet to take their turn in this round.
    waiting: Vec<File>,
    round: u64,
}

impl Agenda {
    /// Files the hauls of a position with the features `own`.
    pub(super) fn add(&mut self, own: Score, items: &[Item]) {
        let mess = i32::from(own.strays) + i32::from(own.regions);
        if !items.is_empty() {
            let file = File { unpacked: own.unpacked, mess, strays: own.strays };
            self.files.entry(file).or_default().extend(items.iter().copied().map(Reverse));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Item> {
        if self.waiting.is_empty() {
            self.begin_round();
        }
        let file = self.waiting.pop()?;
        let items = self.files.get_mut(&file)?;
        let Reverse(item) = items.pop()?;
        if items.is_empty() {
            self.files.remove(&file);
        }
        Some(item)
    }

    pub(super) fn bytes(&self) -> usize {
        self.files.values().map(|items| items.capacity() * size_of::<Item>()).sum()
    }

    /// A file sits out more rounds the messier it is than the best that has packed as much.
    fn begin_round(&mut self) {
        self.round += 1;
        let mut best: Option<File> = None;
        let has_turn = |file: &File| {
            let best =
                best.insert(best.filter(|best| best.unpacked == file.unpacked).unwrap_or(*file));
            self.round.is_multiple_of(1 + u64::from(file.mess.abs_diff(best.mess)))
        };
        self.waiting.extend(self.files.keys().copied().filter(has_turn));
    }
}
