//! What a store does when its [`Storage`] fails it. A file that cannot be written is held in
//! memory until it can, a damaged one is renamed, and one that is newer, or could not be read when
//! the game wanted it, is never touched again.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, Cursor, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::clash::Referee;
use super::disk::{TEMPORARY_PREFIX, path_in};
use super::saves::SaveHead;
use super::storage::split_name;
use super::{Key, Leaderboard, Notice, Settings, Storage};

/// Why a file gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadFailure {
    Missing,
    Damaged,
    Newer,
    Unreadable(ErrorKind),
}

impl From<io::Error> for ReadFailure {
    fn from(error: io::Error) -> ReadFailure {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => ReadFailure::Missing,
            cause => ReadFailure::Unreadable(cause),
        }
    }
}

/// Something that was stored by another way than the store's own writes, which it must hear of.
pub(super) enum Arrival {
    Save(SaveHead),
    Removal(Key),
    Records(Key, Leaderboard),
    Settings(Settings),
}

pub(super) struct StoreFiles {
    storage: Arc<dyn Storage>,
    /// What notices call the storage's top folder. Empty if it is no folder.
    root: PathBuf,
    /// Files that could not be written, kept so that they can still be read.
    held: BTreeMap<String, Vec<u8>>,
    /// Files that must be neither replaced nor removed.
    untouchable: BTreeSet<String>,
    /// Files whose checksum has been tested in this run.
    pub(super) checked: BTreeSet<String>,
    /// For each save, the checksums of the states that the game knows its file may hold.
    pub(super) known_sums: BTreeMap<String, Vec<u64>>,
    /// With none, the last write of a save wins.
    pub(super) referee: Option<Referee>,
    /// The game's settings as of the last time that they were read or written.
    pub(super) stored_settings: Settings,
    /// The writes whose last attempt failed.
    unwritten: BTreeMap<String, ErrorKind>,
    /// How the write in progress is going, if there is one.
    progress: Option<Result<(), ErrorKind>>,
    notices: Sender<Notice>,
    arrivals: Sender<Arrival>,
}

impl StoreFiles {
    pub(super) fn new(
        storage: Arc<dyn Storage>,
        root: PathBuf,
        notices: Sender<Notice>,
        arrivals: Sender<Arrival>,
    ) -> StoreFiles {
        StoreFiles {
            storage,
            root,
            held: BTreeMap::new(),
            untouchable: BTreeSet::new(),
            checked: BTreeSet::new(),
            known_sums: BTreeMap::new(),
            referee: None,
            stored_settings: Settings::default(),
            unwritten: BTreeMap::new(),
            progress: None,
            notices,
            arrivals,
        }
    }

    pub(super) fn announce(&self, arrival: Arrival) {
        let _ = self.arrivals.send(arrival);
    }

    /// Makes a write that is not tried again. None is made while others wait to be, since those
    /// would then replace it.
    pub(super) fn write_now<T>(
        &mut self,
        write: impl FnOnce(&mut StoreFiles) -> T,
    ) -> Result<T, Notice> {
        if let Some(notice) = self.trouble() {
            return Err(notice);
        }
        self.progress = Some(Ok(()));
        let answer = write(self);
        match self.progress.take() {
            Some(Err(cause)) => Err(Notice::CannotWrite { folder: self.root.clone(), cause }),
            _ => Ok(answer),
        }
    }

    /// Makes the write called `name`, and tells whether it worked. After its first failure it can
    /// change nothing more. The player hears when writes begin to fail, and when all are made good.
    pub(super) fn attempt(&mut self, name: &str, write: impl FnOnce(&mut StoreFiles)) -> bool {
        let was_failing = self.trouble().is_some();
        self.progress = Some(Ok(()));
        write(self);
        match self.progress.take() {
            Some(Err(cause)) => self.unwritten.insert(name.to_owned(), cause),
            _ => self.unwritten.remove(name),
        };
        match (was_failing, self.trouble()) {
            (false, Some(notice)) => _ = self.notices.send(notice),
            (true, None) => _ = self.notices.send(Notice::WritesAgain),
            _ => {}
        }
        !self.unwritten.contains_key(name)
    }

    /// Why some write has not been made, if one has not.
    pub(super) fn trouble(&self) -> Option<Notice> {
        let &cause = self.unwritten.values().next()?;
        Some(Notice::CannotWrite { folder: self.root.clone(), cause })
    }

    /// Whether the file `name` is stored as the game last left it. If its write is still to be
    /// tried again, the write in progress fails too, and so waits for it.
    pub(super) fn require_written(&mut self, name: &str) -> bool {
        if let Some(&cause) = self.unwritten.get(name) {
            self.fail(cause);
        }
        !self.untouchable.contains(name) && !self.unwritten.contains_key(name)
    }

    /// The full names of the stored files in `folder` that end in `suffix`.
    pub(super) fn list(&self, folder: &str, suffix: &str) -> Vec<String> {
        let names = self.storage.list(folder).unwrap_or_default().into_iter();
        names.filter(|name| name.ends_with(suffix)).map(|name| format!("{folder}/{name}")).collect()
    }

    /// Whether the storage has the file. One that is only held does not count.
    pub(super) fn is_stored(&self, name: &str) -> bool {
        self.storage.open(name).is_ok()
    }

    /// A reader of the file, and the file's length.
    pub(super) fn open(&self, name: &str) -> Result<(Box<dyn BufRead + '_>, u64), ReadFailure> {
        match self.held.get(name) {
            Some(bytes) => Ok((Box::new(Cursor::new(bytes)), bytes.len() as u64)),
            None => Ok(self.storage.open(name)?),
        }
    }

    /// Replaces the file in one step, and tells whether that worked.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        self.may_change(name) && self.succeeded(self.storage.write(name, bytes))
    }

    /// Keeps a file in memory, where it hides any stored one.
    pub(super) fn hold(&mut self, name: &str, bytes: Vec<u8>) {
        self.held.insert(name.to_owned(), bytes);
    }

    /// Takes back a file that is kept in memory.
    pub(super) fn release(&mut self, name: &str) -> Option<Vec<u8>> {
        self.held.remove(name)
    }

    /// Removes the file, and tells whether it is gone.
    pub(super) fn remove(&mut self, name: &str) -> bool {
        self.release(name);
        self.may_change(name)
            && match self.storage.remove(name) {
                Err(error) if error.kind() == ErrorKind::NotFound => true,
                result => self.succeeded(result),
            }
    }

    /// Does what `failure` calls for and tells the player, once for each file.
    pub(super) fn report(&mut self, name: &str, failure: ReadFailure) {
        let was_held = failure == ReadFailure::Damaged && self.release(name).is_some();
        if was_held || self.untouchable.contains(name) {
            return;
        }
        let file = path_in(&self.root, name);
        let notice = match failure {
            ReadFailure::Missing => return,
            ReadFailure::Damaged => {
                let kept_as = self.set_aside(name).unwrap_or_else(|| name.to_owned());
                Notice::Damaged { file, kept_as: path_in(&self.root, &kept_as) }
            }
            ReadFailure::Newer => Notice::Newer { file },
            // What the game has already read must not be given up over a passing error.
            ReadFailure::Unreadable(cause) if self.progress.is_some() => return self.fail(cause),
            ReadFailure::Unreadable(cause) => Notice::CannotRead { file, cause },
        };
        if failure != ReadFailure::Damaged {
            self.untouchable.insert(name.to_owned());
        }
        let _ = self.notices.send(notice);
    }

    /// Renames the file to the first free name of `NAME.damaged`, `NAME.damaged-2` and so on, and
    /// gives that name.
    pub(super) fn set_aside(&mut self, name: &str) -> Option<String> {
        if self.untouchable.contains(name) {
            return None;
        }
        let renamed = self.storage.list(split_name(name).0).and_then(|taken| {
            let (mut aside, mut number) = (format!("{name}.damaged"), 1);
            while taken.iter().any(|last| last == split_name(&aside).1) {
                number += 1;
                aside = format!("{name}.damaged-{number}");
            }
            self.storage.rename(name, &aside).map(|()| aside)
        });
        // If it was not found, another copy of the game moved it first.
        if renamed.as_ref().is_err_and(|error| error.kind() != ErrorKind::NotFound) {
            self.untouchable.insert(name.to_owned());
        }
        renamed.ok()
    }

    /// See [`Storage::lock`].
    pub(super) fn lock(&self) -> Option<Box<dyn Any>> {
        self.storage.lock()
    }

    /// Takes the lock, and removes the temporary files of writes that were killed. An empty
    /// storage is not locked, since that could make its folder.
    pub(super) fn lock_and_sweep(&self) -> Option<Box<dyn Any>> {
        let names = self.storage.list("").ok().filter(|names| !names.is_empty())?;
        let lock = self.lock()?;
        for name in names.iter().filter(|name| name.starts_with(TEMPORARY_PREFIX)) {
            let _ = self.storage.remove(name);
        }
        Some(lock)
    }

    /// Whether `result` is a success. If not, the write in progress has failed.
    pub(super) fn succeeded(&mut self, result: io::Result<()>) -> bool {
        result.inspect_err(|error| self.fail(error.kind())).is_ok()
    }

    fn fail(&mut self, cause: ErrorKind) {
        self.progress = self.progress.map(|progress| progress.and(Err(cause)));
    }

    fn may_change(&self, name: &str) -> bool {
        self.progress == Some(Ok(())) && !self.untouchable.contains(name)
    }
}
