//! Files on disk. Each is replaced in one step, by writing a temporary file and renaming it, so
//! that a kill or a power cut leaves the old file or the new.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::Storage;

/// How the name of a file that is still being written begins.
pub(super) const TEMPORARY_PREFIX: &str = ".writing-";

const LOCK_POLL: Duration = Duration::from_millis(2);
/// Ten seconds in all, so that a suspended copy of the game cannot hang this one.
const LOCK_TRIES: u32 = 5000;
/// The pauses between tries at a file that another program holds.
const HELD_PAUSES_MS: [u64; 6] = [5, 10, 25, 60, 150, 350];

/// Storage in a folder on disk, which several copies of the game can share.
#[derive(Clone, Debug)]
pub struct FolderStorage(PathBuf);

impl FolderStorage {
    /// The folder is made at the first write.
    pub fn new(folder: impl Into<PathBuf>) -> FolderStorage {
        FolderStorage(folder.into())
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(path_in(&self.0, name))
    }

    /// The temporary file goes in the top folder, where the next start looks for leftovers.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = path_in(&self.0, name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempfile_in(&self.0)?;
        commit(file, bytes, &path)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = path_in(&self.0, name);
        // A read-only disk refuses even to remove a file that is not there.
        if path.exists() { while_held(|| fs::remove_file(&path)) } else { Ok(()) }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(path_in(&self.0, folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.flatten(),
        };
        Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn open(&self, name: &str) -> io::Result<(Box<dyn BufRead>, u64)> {
        let file = File::open(path_in(&self.0, name))?;
        let length = file.metadata()?.len();
        Ok((Box::new(BufReader::new(file)), length))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        while_held(|| fs::rename(path_in(&self.0, from), path_in(&self.0, to)))
    }

    /// Gives `None` where files cannot be locked, as on some network drives.
    fn lock(&self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::options().create(true).append(true).read(true).open(self.0.join(".lock"));
        let file = file.ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Some(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }
}

/// The path of a storage's file, with this system's separator.
pub(super) fn path_in(root: &Path, name: &str) -> PathBuf {
    name.split('/').fold(root.to_owned(), |path, part| path.join(part))
}

/// Writes `bytes` to `file`, makes them durable, and renames it to `path`.
pub(super) fn commit(mut file: NamedTempFile, bytes: &[u8], path: &Path) -> io::Result<()> {
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut unnamed = Some(file.into_temp_path());
    while_held(|| {
        let Some(Err(refusal)) = unnamed.take().map(|file| file.persist(path)) else {
            return Ok(());
        };
        unnamed = Some(refusal.path);
        Err(refusal.error)
    })?;
    // Keeps renames in order across a power cut. Windows cannot open a folder, nor needs to.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Does `change`, and again for a while if another program holds the file. On Windows a virus
/// scanner or an indexer does that to every new file.
pub(super) fn while_held<T>(change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    /// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const HELD: [i32; 3] = [5, 32, 33];
    retry(change, |error| cfg!(windows) && error.raw_os_error().is_some_and(|n| HELD.contains(&n)))
}

fn retry<T>(
    mut change: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    for pause in HELD_PAUSES_MS.map(Duration::from_millis) {
        match change() {
            Err(error) if may_pass(&error) => std::thread::sleep(pause),
            result => return result,
        }
    }
    change()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_may_pass_is_tried_again() {
        use ErrorKind::{ResourceBusy, StorageFull};
        let outcome = |failures: &[ErrorKind]| {
            let mut failures = failures.iter();
            let change = || failures.next().map_or(Ok(()), |&kind| Err(kind.into()));
            retry(change, |error| error.kind() == ResourceBusy).map_err(|error| error.kind())
        };
        assert_eq!(outcome(&[ResourceBusy, ResourceBusy]), Ok(()));
        assert_eq!(outcome(&[ResourceBusy, StorageFull]), Err(StorageFull));
    }
}
