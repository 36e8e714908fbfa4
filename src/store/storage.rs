//! The place where a front end keeps the game's files.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Named files of bytes: the saves, records, settings, drafts and the player's own levels.
///
/// A name is a relative path with `/` between its parts, such as `saves/stone-00ff.save`. The app
/// calls these methods from a thread of its own, or from the caller's if none can start, and
/// expects an answer at once. So over an asynchronous store such as IndexedDB, keep a copy in
/// memory, write behind it, and return a failure from the next call of [`Storage::write`].
///
/// An error is no reason to stop: the app tells the player, plays on from memory, and makes the
/// same call again every few seconds.
pub trait Storage: Send + Sync {
    /// The whole file, or [`ErrorKind::NotFound`].
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Makes or replaces the file. If this fails, the old file must still be whole.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes the file. If there is none, this may succeed or give [`ErrorKind::NotFound`].
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The last part of the name of each file directly in `folder`, in any order. The top folder
    /// is `""`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// A reader of the file, and its length. At start the app reads two lines of every save, so
    /// override this if that is cheaper than reading them whole.
    fn open(&self, name: &str) -> io::Result<(Box<dyn BufRead>, u64)> {
        let bytes = self.read(name)?;
        let length = bytes.len() as u64;
        Ok((Box::new(Cursor::new(bytes)), length))
    }

    /// Gives a file a name that is not in use.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        self.remove(from)
    }

    /// Keeps other copies of the game from writing until the result is dropped. With `None`, the
    /// app writes all the same, but never removes files that another copy may be about to use.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }

    /// The folder on disk that holds the files, if there is one. Messages then name it, and the
    /// player's level files in it are read and written directly, like those anywhere else on disk.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// Storage that lasts as long as any of its clones, which all share the same files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.files().get(name).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.files();
        let names = files.keys().map(|name| split_name(name));
        Ok(names.filter(|(parent, _)| *parent == folder).map(|(_, last)| last.into()).collect())
    }
}

/// The folder of a file's name, and its last part.
pub(super) fn split_name(name: &str) -> (&str, &str) {
    name.rsplit_once('/').unwrap_or(("", name))
}
