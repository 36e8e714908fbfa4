//! The files of a store: atomic writes, the lock between copies of the game, and setting aside.
//!
//! Files are named by their path from the root, with `/` between the parts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Notice;
use super::atomic::{self, TEMPORARY_PREFIX};

const LOCK_POLL: Duration = Duration::from_millis(2);
/// Ten seconds in all, so that a suspended copy of the game cannot hang this one.
const LOCK_TRIES: u32 = 5000;

/// Why a file gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Missing,
    Damaged,
    Newer,
    Unreadable(ErrorKind),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Fault::Missing,
            cause => Fault::Unreadable(cause),
        }
    }
}

pub(super) struct Folder {
    /// `None` for a store in memory, where no write succeeds and none is missed.
    root: Option<PathBuf>,
    /// Files that could not be written, kept so that they can still be read.
    held: BTreeMap<String, Vec<u8>>,
    /// Files that must be neither replaced nor removed.
    untouchable: BTreeSet<String>,
    /// Files whose checksum has been tested in this run.
    pub(super) checked: BTreeSet<String>,
    has_failed: bool,
    notices: Sender<Notice>,
}

impl Folder {
    pub(super) fn new(root: Option<PathBuf>, notices: Sender<Notice>) -> Folder {
        let (held, untouchable, checked) = Default::default();
        Folder { root, held, untouchable, checked, has_failed: false, notices }
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(name.split('/').fold(self.root.clone()?, |path, part| path.join(part)))
    }

    /// The names of the files on disk in `subfolder` that end in `suffix`.
    pub(super) fn list(&self, subfolder: &str, suffix: &str) -> Vec<String> {
        let entries = self.path(subfolder).and_then(|path| fs::read_dir(path).ok());
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        names
            .filter_map(|name| name.into_string().ok())
            .filter(|name| name.ends_with(suffix))
            .map(|name| format!("{subfolder}/{name}"))
            .collect()
    }

    pub(super) fn is_on_disk(&self, name: &str) -> bool {
        self.path(name).is_some_and(|path| path.is_file())
    }

    /// A reader of the file, and the file's length.
    pub(super) fn open(&self, name: &str) -> Result<(Box<dyn BufRead + '_>, u64), Fault> {
        if let Some(bytes) = self.held.get(name) {
            return Ok((Box::new(Cursor::new(bytes)), bytes.len() as u64));
        }
        let file = File::open(self.path(name).ok_or(Fault::Missing)?)?;
        let length = file.metadata()?.len();
        Ok((Box::new(BufReader::new(file)), length))
    }

    /// Replaces the file in one step, and tells whether that worked.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        let (Some(root), Some(path)) = (&self.root, self.path(name)) else { return false };
        !self.untouchable.contains(name) && self.succeeded(replace(root, &path, bytes))
    }

    /// Keeps a file in memory, where it hides any on disk.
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
        match self.path(name) {
            _ if self.untouchable.contains(name) => false,
            Some(path) if path.exists() => self.succeeded(fs::remove_file(path)),
            _ => true,
        }
    }

    /// Does what `fault` calls for and tells the player, once for each file.
    pub(super) fn report(&mut self, name: &str, fault: Fault) {
        let was_held = fault == Fault::Damaged && self.release(name).is_some();
        let Some(file) = self.path(name) else { return };
        if was_held || self.untouchable.contains(name) {
            return;
        }
        let notice = match fault {
            Fault::Missing => return,
            Fault::Damaged => Notice::Damaged { kept_as: self.set_aside(name, &file), file },
            Fault::Newer => Notice::Newer { file },
            Fault::Unreadable(cause) => Notice::CannotRead { file, cause },
        };
        if fault != Fault::Damaged {
            self.untouchable.insert(name.to_owned());
        }
        let _ = self.notices.send(notice);
    }

    /// Sets aside, with no notice of its own, a file that belongs to a damaged one.
    pub(super) fn set_aside_quietly(&mut self, name: &str) {
        if let Some(file) = self.path(name).filter(|_| !self.untouchable.contains(name)) {
            self.set_aside(name, &file);
        }
    }

    /// Renames `file` to the first free name of `file.damaged`, `file.damaged-2` and so on.
    fn set_aside(&mut self, name: &str, file: &Path) -> PathBuf {
        let mut aside = file.with_added_extension("damaged");
        let mut number = 1;
        while aside.exists() {
            number += 1;
            aside = file.with_added_extension(format!("damaged-{number}"));
        }
        match fs::rename(file, &aside) {
            Ok(()) => aside,
            // Another copy of the game moved it first.
            Err(error) if error.kind() == ErrorKind::NotFound => file.to_owned(),
            Err(_) => {
                self.untouchable.insert(name.to_owned());
                file.to_owned()
            }
        }
    }

    /// Keeps other copies of the game from writing until the result is dropped.
    ///
    /// Without a lock, as on some network drives, writes go ahead and are still atomic.
    pub(super) fn lock(&self) -> Option<File> {
        let root = self.root.as_ref()?;
        fs::create_dir_all(root).ok()?;
        let file = File::options().create(true).append(true).read(true).open(root.join(".lock"));
        let file = file.ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Some(file),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }

    /// Takes the lock, if anything was ever written here, and removes what killed writes left.
    pub(super) fn lock_and_sweep(&self) -> Option<File> {
        let root = self.root.as_ref().filter(|root| root.is_dir())?;
        let lock = self.lock()?;
        for entry in fs::read_dir(root).ok()?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Some(lock)
    }

    /// Whether `result` is a success. The player hears of the first failure only.
    pub(super) fn succeeded(&mut self, result: io::Result<()>) -> bool {
        let Err(error) = result else { return true };
        if !std::mem::replace(&mut self.has_failed, true) {
            let folder = self.root.clone().unwrap_or_default();
            let _ = self.notices.send(Notice::CannotWrite { folder, cause: error.kind() });
        }
        false
    }
}

/// The temporary file goes in `root`, where [`Folder::lock_and_sweep`] finds what a kill left.
fn replace(root: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    let file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempfile_in(root)?;
    atomic::commit(file, bytes, path)
}
