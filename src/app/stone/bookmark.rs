//! The level after the one that was last won. It is kept as a save, so that Continue leads to it.

use serde::{Deserialize, Serialize};

use super::naming::name_of;
use crate::app::games::GameId;
use crate::app::library::{Origin, Shelf, ShelfId};
use crate::app::shell::Shell;
use crate::stone::format::{Collection, Entry};
use crate::store::Key;

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct Bookmark {
    pub(super) shelf: ShelfId,
    pub(super) number: usize,
    /// Finds the level again if it has moved within its file.
    hash: String,
}

impl Bookmark {
    pub(in crate::app) fn key() -> Key {
        GameId::Stone.key("next")
    }

    /// Moves it to the first level after `won` that is not broken, and gives that level's number.
    pub(super) fn move_past(shelf: &ShelfId, won: usize, shell: &mut Shell) -> Option<usize> {
        let next = shell.library.at_hand(shelf).and_then(|Shelf { collection: levels, .. }| {
            (won.saturating_add(1)..=levels.count())
                .find_map(|number| Some((number, levels.entry(number)?.level.ok()?)))
        });
        match &next {
            // What was pasted is gone by the next start.
            Some((number, level)) if *shelf != ShelfId::Pasted => {
                let origin = Origin::Shelf { shelf: shelf.clone(), number: *number };
                let hash = level.board.hash().to_string();
                let bookmark = Bookmark { shelf: shelf.clone(), number: *number, hash };
                shell.store.save(&Bookmark::key(), &name_of(level, &origin).stored(), bookmark);
            }
            _ => shell.store.remove_save(&Bookmark::key()),
        }
        next.map(|(number, _)| number)
    }

    /// The number that the marked level has now among `levels`. It may build them all.
    pub(super) fn find(&self, levels: &Collection) -> usize {
        let is_marked = |entry: &Entry| {
            entry.level.as_ref().is_ok_and(|level| level.board.hash().to_string() == self.hash)
        };
        let found = levels.entry(self.number).into_iter().chain(levels.entries()).find(is_marked);
        found.map_or(self.number, |entry| entry.number)
    }
}
