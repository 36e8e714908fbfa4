//! Saves, records and settings. Knows no game. `docs/saves.md` describes the files.
//!
//! A [`Store`] answers questions from memory and leaves all writing to a thread of its own, so a
//! frame only hands over owned data. No call fails: trouble comes back as a [`Notice`].

mod atomic;
mod envelope;
mod folder;
mod key;
mod leaderboard;
pub(crate) mod level_files;
pub(crate) mod level_target;
mod notice;
mod records;
mod saves;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use folder::Folder;
pub(crate) use key::Key;
pub(crate) use leaderboard::{Beaten, Best, Leaderboard, Measure, Record};
pub(crate) use notice::Notice;
pub(crate) use settings::{LanguageChoice, Settings};
use writer::Writer;

/// Everything that the game keeps between runs. Dropping it finishes the pending writes.
pub(crate) struct Store {
    root: Option<PathBuf>,
    settings: Settings,
    saves: BTreeMap<Key, saves::Head>,
    records: records::Book,
    notices: Receiver<Notice>,
    writer: Writer,
}

impl Store {
    /// Opens the store in `root`, which is made at the first write. Reads no payload or replay.
    pub(crate) fn open(root: impl Into<PathBuf>) -> Store {
        Store::new(Some(root.into()))
    }

    /// A store that touches no file and starts no thread.
    pub(crate) fn in_memory() -> Store {
        Store::new(None)
    }

    fn new(root: Option<PathBuf>) -> Store {
        let (sender, notices) = mpsc::channel();
        let mut folder = Folder::new(root.clone(), sender);
        let settings = settings::read(&mut folder);
        let saves = saves::scan(&mut folder);
        let records = records::Book::scan(&mut folder);
        let mut writer = Writer::new(folder, root.is_some());
        writer.submit("sweep".into(), saves::sweep);
        Store { root, settings, saves, records, notices, writer }
    }

    /// The folder that it was opened on; `None` for a store in memory.
    pub(crate) fn root(&self) -> Option<&std::path::Path> {
        self.root.as_deref()
    }

    /// The oldest problem that the player has not been told of. Never blocks.
    pub(crate) fn next_notice(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    /// Waits until everything handed over has been written.
    #[cfg(test)]
    pub(crate) fn flush(&mut self) {
        drop(self.writer.idle_folder());
    }
}
