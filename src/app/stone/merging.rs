//! How the stone game's saves go to another machine, and combine with those that are there.
//!
//! Each `absorb` adds what another save has, and says whether that was anything.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(in crate::app) use super::bookmark::Bookmark;
pub(in crate::app) use super::reverse_save::{REVERSE_GAMES, ReverseSave};
pub(in crate::app) use super::save::StoneSave;
use super::snapshots::NamedSnapshot;
pub(in crate::app) use super::snapshots::SNAPSHOTS;
use crate::app::library::Origin;
use crate::stone::Position;
use crate::stone::format::read_level;
use crate::timeline::Timeline;

pub(in crate::app) type Snapshots = Vec<NamedSnapshot>;

impl StoneSave {
    /// A level whose file is not on the other side plays on by itself.
    pub(in crate::app) fn relocate(&mut self, moved: &dyn Fn(&Path) -> Option<PathBuf>) {
        if let Origin::Shelf { shelf, .. } = &mut self.origin
            && !shelf.relocate(moved)
        {
            self.origin = Origin::Loose;
        }
    }

    pub(in crate::app) fn includes(&self, earlier: &StoneSave) -> bool {
        self.history.includes(&earlier.history)
    }

    /// Takes what has been explored, and an origin if it has none, but no move.
    pub(in crate::app) fn absorb(&mut self, other: StoneSave) -> bool {
        let gains_origin = self.origin == Origin::Loose && other.origin != Origin::Loose;
        if gains_origin {
            self.origin = other.origin;
        }
        self.explored.absorb(&other.explored) || gains_origin
    }

    /// Its stones placed and relics taken on `level`, and its steps.
    pub(in crate::app) fn progress(self, level: &str) -> Option<(usize, usize)> {
        let start = Position::new(read_level(level).ok()?.board);
        let timeline = Timeline::resume(start, self.history).ok()?;
        let now = timeline.position();
        Some(((now.covered() + now.relics_taken()) as usize, timeline.made().len()))
    }
}

impl ReverseSave {
    /// Of two different games the longer goes on, and an undo at its start leads to the other.
    pub(in crate::app) fn absorb(&mut self, mut other: ReverseSave) -> bool {
        if self.history.includes(&other.history) || self.history.has_line(&other.history) {
            return false;
        }
        let is_later = other.history.includes(&self.history);
        if is_later || other.history.made() > self.history.made() {
            std::mem::swap(self, &mut other);
        }
        if !is_later {
            self.history.keep_line(&other.history);
        }
        true
    }
}

impl Bookmark {
    /// Says whether its collection is on the other side.
    pub(in crate::app) fn relocate(&mut self, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> bool {
        self.shelf.relocate(moved)
    }

    /// Moves on if the other is further into the same collection.
    pub(in crate::app) fn absorb(&mut self, other: Bookmark) -> bool {
        let is_further = other.shelf == self.shelf && other.number > self.number;
        if is_further {
            *self = other;
        }
        is_further
    }
}

pub(in crate::app) fn absorb_snapshots(own: &mut Snapshots, mut others: Snapshots) -> bool {
    let known = BTreeSet::from_iter(own.iter().map(NamedSnapshot::identity));
    others.retain(|other| !known.contains(&other.identity()));
    let has_news = !others.is_empty();
    own.append(&mut others);
    has_news
}
