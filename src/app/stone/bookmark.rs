//! The level after the one that was last won. It is kept as a save, so that Continue leads to it.

use serde::{Deserialize, Serialize};

use super::STONE;
use super::opening::{Origin, name_of};
use crate::app::library::{self, ShelfId};
use crate::app::shell::Shell;
use crate::stone::Level;
use crate::stone::format::Entry;
use crate::store::Key;

#[derive(Serialize, Deserialize)]
struct Bookmark {
    shelf: ShelfId,
    number: usize,
    /// Finds the level again if it has moved within its file.
    hash: String,
}

pub(super) fn key() -> Key {
    Key::new(STONE.name, "next")
}

/// The first level after `number` that is not broken, with its own number.
pub(super) fn level_after(
    shelf: &ShelfId,
    number: usize,
    shell: &mut Shell,
) -> Option<(usize, Level)> {
    let collection = shell.library.get(shelf).ok()?;
    (number.saturating_add(1)..=collection.count())
        .find_map(|number| Some((number, collection.entry(number)?.level.ok()?)))
}

/// Takes note of a win of level `number`, and says whether another follows.
pub(super) fn move_past(shelf: &ShelfId, number: usize, shell: &mut Shell) -> bool {
    let next = level_after(shelf, number, shell);
    match &next {
        // What was pasted is gone by the next start.
        Some((number, level)) if *shelf != ShelfId::Pasted => {
            let origin = Origin::Shelf { shelf: shelf.clone(), number: *number };
            let hash = level.board.hash().to_string();
            let bookmark = Bookmark { shelf: shelf.clone(), number: *number, hash };
            shell.store.save(&key(), &name_of(level, &origin, None).stored(), bookmark);
        }
        _ => shell.store.remove_save(&key()),
    }
    next.is_some()
}

pub(super) fn follow(shell: &mut Shell) {
    if let Some(Bookmark { shelf, number, hash }) = shell.store.load(&key()) {
        let found = shell.library.get(&shelf).ok().and_then(|levels| {
            let is_marked = |entry: &Entry| {
                entry.level.as_ref().is_ok_and(|level| level.board.hash().to_string() == hash)
            };
            levels.entry(number).into_iter().chain(levels.entries()).find(is_marked)
        });
        library::play(&shelf, found.map_or(number, |entry| entry.number), shell);
    }
    // Continue must not lead for ever to a file that has gone.
    if !shell.is_navigating() {
        shell.store.remove_save(&key());
    }
}
