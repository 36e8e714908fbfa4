//! What a save or a leaderboard is filed under.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// The most characters of a game or an id that go into a file's name.
const LONGEST_PART: usize = 32;
/// What spare games are filed under.
const SPARE: &str = "spare";

/// A game's name and an id within that game, such as a board's hash. Any text will do for either.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Key {
    pub(crate) game: String,
    pub(crate) id: String,
}

impl Key {
    pub(crate) fn new(game: &str, id: impl Display) -> Key {
        Key { game: game.to_owned(), id: id.to_string() }
    }

    /// The key of a second unfinished game of the same level. Its `digest` tells it from others.
    pub(crate) fn spare(&self, digest: u64) -> Key {
        Key::new(SPARE, format_args!("{digest:016x} {} {}", self.game, self.id))
    }

    /// The key that this is a [`Key::spare`] of, if it is one.
    pub(crate) fn spare_of(&self) -> Option<Key> {
        let (_, original) = self.id.split_once(' ').filter(|_| self.game == SPARE)?;
        original.split_once(' ').map(|(game, id)| Key::new(game, id))
    }

    /// A name of its own that is legal on every file system, those that ignore case included.
    pub(super) fn file_stem(&self) -> String {
        format!("{}-{}", file_part(&self.game), file_part(&self.id))
    }
}

/// `text` itself if it is short and plain, else `_` and its hash.
pub(super) fn file_part(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if is_plain && text.len() <= LONGEST_PART {
        text.to_owned()
    } else {
        format!("_{:016x}", xxh3_64(text.as_bytes()))
    }
}
