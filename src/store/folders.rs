//! Looking through folders for level files.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// A folder or a level file, as a file browser lists it. Folders sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FolderEntry {
    pub(crate) is_file: bool,
    /// The name in lower case, for sorting and searching.
    pub(crate) folded_name: String,
    pub(crate) path: PathBuf,
}

impl FolderEntry {
    pub(super) fn new(path: PathBuf, is_file: bool) -> FolderEntry {
        let name = path.file_name().unwrap_or(path.as_os_str());
        FolderEntry { is_file, folded_name: name.to_string_lossy().to_lowercase(), path }
    }
}

/// The folders and `wanted` files in `folder` that are not hidden, in no order.
pub(super) fn entries_on_disk(
    folder: &Path,
    wanted: fn(&Path) -> bool,
) -> io::Result<Vec<FolderEntry>> {
    let entries = fs::read_dir(folder)?.flatten().filter_map(|entry| {
        let (path, kind) = (entry.path(), entry.file_type().ok()?);
        // Only a link costs a further question to the disk.
        let kind = if kind.is_symlink() { path.metadata().ok()?.file_type() } else { kind };
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_listed = !is_hidden && (kind.is_dir() || kind.is_file() && wanted(&path));
        is_listed.then(|| FolderEntry::new(path, kind.is_file()))
    });
    let mut entries: Vec<FolderEntry> = entries.collect();
    // Windows has no folder above its drives, so the top of each lists the others.
    if cfg!(windows) && folder.parent().is_none() {
        let drives = ('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
        let others = drives.filter(|drive| drive != folder && drive.is_dir());
        entries.extend(others.map(|drive| FolderEntry::new(drive, false)));
    }
    Ok(entries)
}
