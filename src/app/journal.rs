//! The relics that the player has taken in one level. It outlasts undo, a reset and the win.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::art::RelicDesign;
use crate::grid::Pos;
use crate::stone::BoardHash;
use crate::store::{Key, Store};

/// What journals are filed under, among the saves.
pub(crate) const JOURNALS: &str = "journal";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// How many relics the level has.
    pub(crate) total: usize,
    /// In the order in which they were first taken.
    pub(crate) found: Vec<FoundRelic>,
}

/// Its words are kept, in the form of `Name::stored`, so that it needs no level to be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FoundRelic {
    pub(crate) pos: Pos,
    pub(crate) design: RelicDesign,
    pub(crate) name: String,
    pub(crate) inscription: String,
    /// Empty in a level with no districts.
    pub(crate) district: String,
}

impl Journal {
    pub(crate) fn key(level: BoardHash) -> Key {
        Key::new(JOURNALS, level)
    }

    /// The key and the level's name of every journal, the one written in last first.
    pub(crate) fn all(store: &Store) -> Vec<(Key, String)> {
        let saves = store.saves_of(JOURNALS).into_iter();
        saves.map(|(key, label)| (key.clone(), label.to_owned())).collect()
    }

    /// Adds the finds of another journal of the same level. Says whether any was new.
    pub(crate) fn absorb(&mut self, other: Journal) -> bool {
        let mut known = BTreeSet::from_iter(self.found.iter().map(|relic| relic.pos));
        let before = self.found.len();
        self.found.extend(other.found.into_iter().filter(|relic| known.insert(relic.pos)));
        self.found.len() > before
    }

    /// Says whether the relic is new to it.
    pub(crate) fn add(&mut self, relic: FoundRelic) -> bool {
        let is_new = self.found.iter().all(|known| known.pos != relic.pos);
        self.found.extend(is_new.then_some(relic));
        is_new
    }
}
