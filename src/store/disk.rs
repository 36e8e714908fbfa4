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
        if path.exists() { fs::remove_file(path) } else { Ok(()) }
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
        fs::rename(path_in(&self.0, from), path_in(&self.0, to))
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

/// Makes or replaces one of the player's own files. A link is followed, and the file keeps its
/// permissions.
pub(super) fn replace_players_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder)?;
    // `make_in` gives the usual permissions, where `tempfile_in` would let only the owner read it.
    let file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    commit(file, bytes, &path)
}

/// Writes `bytes` to `file`, makes them durable, and renames it to `path`.
fn commit(mut file: NamedTempFile, bytes: &[u8], path: &Path) -> io::Result<()> {
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Keeps renames in order across a power cut. Windows cannot open a folder, nor needs to.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}
