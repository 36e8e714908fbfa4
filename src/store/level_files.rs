//! The player's level files: finding them, reading them within the size limit, and writing them.
//!
//! The app knows a level file by its path. If the front end's storage is no folder on disk, it is
//! given a stand-in path, and the paths under that one lead into it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use xxhash_rust::xxh3::xxh3_64;

use super::folders::{FolderEntry, entries_on_disk};
use super::{Notice, Storage, players_file};
use crate::stone::format::{Collection, FileError, MAX_FILE_BYTES, plain_text};

/// How the names of level files end. A file that is asked for by name may end in any way.
pub(crate) const EXTENSIONS: [&str; 4] = ["txt", "xsb", "sok", "slc"];
/// In characters, so that a name of four-byte ones still fits in 255 bytes.
const LONGEST_STEM: usize = 60;
/// How many different files of one name can be imported.
const MOST_NAMESAKES: u32 = 999;

/// Why a file gives no levels. It does not name the file: see [`display_name`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] FileError),
}

/// Reaches level files, whether they are on disk or in the front end's storage.
#[derive(Clone)]
pub(crate) struct LevelFiles {
    /// A storage that is no folder, and the path that stands for it.
    storage: Option<(PathBuf, Arc<dyn Storage>)>,
}

impl LevelFiles {
    pub(crate) fn on_disk() -> LevelFiles {
        LevelFiles { storage: None }
    }

    pub(super) fn with_storage(root: PathBuf, storage: Arc<dyn Storage>) -> LevelFiles {
        LevelFiles { storage: Some((root, storage)) }
    }

    /// Whether the player's own files are in a storage that is no folder. That has no subfolders.
    pub(crate) fn is_in_storage(&self) -> bool {
        self.storage.is_some()
    }

    /// `path` as a message may show it. In a storage, the folders are only the game's own.
    pub(crate) fn shown(&self, path: &Path) -> String {
        let is_stored = matches!(self.in_storage(path), Ok(Some(_)));
        display_name(path.file_name().filter(|_| is_stored).map_or(path, Path::new))
    }

    /// What to tell the player of a file that could not be written to `folder`.
    pub(crate) fn cannot_write(&self, folder: &Path, error: &io::Error) -> Notice {
        let is_stored = matches!(self.in_storage(folder), Ok(Some(_)));
        let folder = if is_stored { PathBuf::new() } else { folder.to_owned() };
        Notice::CannotWrite { folder, cause: error.kind() }
    }

    /// The levels of the file at `path`.
    pub(crate) fn open(&self, path: &Path) -> Result<Collection, OpenError> {
        Ok(Collection::read_owned(self.read(path)?)?)
    }

    /// The bytes of the file at `path`. One that is over the limit is refused unread.
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, OpenError> {
        match self.in_storage(path)? {
            Some((storage, name)) => {
                let (reader, length) = storage.open(&name)?;
                read_within_limit(reader, length)
            }
            None => read_opened(File::open(path)?),
        }
    }

    /// As [`LevelFiles::read`], but a missing file gives no bytes.
    pub(crate) fn read_if_there(&self, path: &Path) -> Result<Vec<u8>, OpenError> {
        match self.read(path) {
            Err(OpenError::Unreadable(error)) if error.kind() == ErrorKind::NotFound => Ok(vec![]),
            bytes => bytes,
        }
    }

    pub(crate) fn exists(&self, path: &Path) -> bool {
        match self.in_storage(path) {
            Ok(Some((storage, name))) => storage.open(&name).is_ok(),
            _ => path.exists(),
        }
    }

    /// A number that changes when the file does; `None` if it cannot be read.
    pub(crate) fn revision(&self, path: &Path) -> Option<u64> {
        if self.in_storage(path).ok()?.is_some() {
            return self.read(path).ok().map(|bytes| xxh3_64(&bytes));
        }
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok()?;
        Some(modified.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64)
    }

    /// The level files in `folder`, by name. A folder that does not exist has none.
    pub(crate) fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = match self.in_storage(folder)? {
            Some((storage, name)) => storage
                .list(&name)
                .map(|names| names.iter().map(|name| folder.join(name)).collect()),
            None => files_on_disk(folder),
        }
        .or_else(|error| {
            if error.kind() == ErrorKind::NotFound { Ok(vec![]) } else { Err(error) }
        })?;
        paths.retain(|path| has_level_name(path));
        paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
        Ok(paths)
    }

    /// The folders in `folder`, and then its level files, each by name.
    pub(crate) fn browse(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        self.browse_for(folder, has_level_name)
    }

    /// The same with the files that are `wanted`. A storage shows only level files.
    pub(crate) fn browse_for(
        &self,
        folder: &Path,
        wanted: fn(&Path) -> bool,
    ) -> io::Result<Vec<FolderEntry>> {
        let mut entries = match self.in_storage(folder)? {
            Some(_) => {
                let paths = self.list(folder)?.into_iter().filter(|path| wanted(path));
                paths.map(|path| FolderEntry::new(path, true)).collect()
            }
            None => entries_on_disk(folder, wanted)?,
        };
        entries.sort_unstable();
        Ok(entries)
    }

    /// The level files in `folder`, and in its folders down to `depth` below it.
    pub(crate) fn list_within(&self, folder: &Path, depth: usize) -> Vec<PathBuf> {
        let within = |FolderEntry { is_file, path, .. }| match depth {
            _ if is_file => vec![path],
            0 => Vec::new(),
            _ => self.list_within(&path, depth - 1),
        };
        self.browse(folder).into_iter().flatten().flat_map(within).collect()
    }

    /// Keeps a file that arrived as bytes in `folder`, and gives its path. It replaces nothing: if
    /// other bytes have its name, it gets a number.
    pub(crate) fn import(
        &self,
        folder: &Path,
        name: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Notice> {
        let (stem, extension) = portable_name(name);
        self.add(folder, &stem, extension, bytes).map_err(|error| self.cannot_write(folder, &error))
    }

    /// As [`LevelFiles::import`], for a file of any kind whose name is known to be portable.
    pub(crate) fn add(
        &self,
        folder: &Path,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        for number in 1..=MOST_NAMESAKES {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = folder.join(format!("{stem}{suffix}.{extension}"));
            match self.read(&path) {
                Ok(stored) if stored == bytes => return Ok(path),
                Err(OpenError::Unreadable(error)) if error.kind() == ErrorKind::NotFound => {
                    return self.write(&path, bytes).map(|()| path);
                }
                Err(OpenError::Unreadable(error)) => return Err(error),
                _ => {}
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Makes or replaces the file in one step.
    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.in_storage(path)? {
            Some((storage, name)) => storage.write(&name, bytes),
            None => players_file::replace(path, bytes),
        }
    }

    /// Only from a storage, since the player has other ways to remove a file from a disk.
    pub(crate) fn remove(&self, path: &Path) -> io::Result<()> {
        let (storage, name) = self.in_storage(path)?.ok_or(ErrorKind::Unsupported)?;
        storage.remove(&name)
    }

    /// The storage and the name that `path` leads to, or `None` if it leads to the disk.
    fn in_storage(&self, path: &Path) -> io::Result<Option<(&dyn Storage, String)>> {
        let Some((root, storage)) = &self.storage else { return Ok(None) };
        let Ok(inside) = path.strip_prefix(root) else { return Ok(None) };
        let parts = inside.components().map(|part| match part {
            Component::Normal(part) => part.to_str(),
            _ => None,
        });
        let parts: Vec<&str> = parts.collect::<Option<_>>().ok_or(ErrorKind::InvalidFilename)?;
        Ok(Some((storage.as_ref(), parts.join("/"))))
    }
}

/// The bytes of an open file. A pipe or a device has no length, so it is read up to the limit.
pub(crate) fn read_opened(file: File) -> Result<Vec<u8>, OpenError> {
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_within_limit(file, length)
}

fn read_within_limit(mut reader: impl Read, length: u64) -> Result<Vec<u8>, OpenError> {
    if length > MAX_FILE_BYTES as u64 {
        return Err(FileError::TooLarge.into());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    reader.by_ref().take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() == MAX_FILE_BYTES && reader.read(&mut [0])? > 0 {
        return Err(FileError::TooLarge.into());
    }
    Ok(bytes)
}

fn files_on_disk(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    Ok(paths)
}

/// A stem and an extension, made from any text, that every file system takes and that
/// [`LevelFiles::list`] shows.
pub(crate) fn portable_name(name: &str) -> (String, &str) {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let known = name.rsplit_once('.').filter(|(_, extension)| is_level_extension(extension));
    let (stem, extension) = known.unwrap_or((name, "txt"));
    (portable_stem(stem), extension)
}

/// A name for a file or a folder, made from any text, that every file system takes.
pub(crate) fn portable_stem(text: &str) -> String {
    let stem = plain_text(text).replace(['<', '>', ':', '"', '|', '?', '*', '/', '\\'], "_");
    let stem: String = stem.trim_matches(['.', ' ']).chars().take(LONGEST_STEM).collect();
    if stem.is_empty() { "level".into() } else { stem }
}

fn is_level_extension(extension: &str) -> bool {
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Hidden files are left out: macOS writes a `._name.txt` beside each file that it copies.
pub(super) fn has_level_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().and_then(|text| text.to_str()).is_some_and(is_level_extension)
}

/// `path` made absolute, or as it is on a system with no working folder.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// For serde: a save must not fail over a name that is not Unicode.
pub(crate) fn path_as_text<S: serde::Serializer>(
    path: &Path,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

/// `path` as a message may show it.
pub(crate) fn display_name(path: &Path) -> String {
    plain_text(&path.to_string_lossy()).into_owned()
}
