//! Level files on disk: finding them, and reading them within the size limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::stone::format::{Collection, FileError, MAX_FILE_BYTES, plain_text};

/// How the names of level files end. A file that is asked for by name may end in any way.
pub(crate) const EXTENSIONS: [&str; 4] = ["txt", "xsb", "sok", "slc"];

/// Why a file gives no levels. It does not name the file: see [`display_name`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] FileError),
}

/// The levels of the file at `path`.
pub(crate) fn open(path: &Path) -> Result<Collection, OpenError> {
    Ok(Collection::read_owned(read_file(path)?)?)
}

/// The bytes of the file at `path`. One that is over the limit is refused unread.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, OpenError> {
    read_opened(File::open(path)?)
}

/// As [`read_file`]. A pipe or a device has no length to go by, so it is read up to the limit.
pub(crate) fn read_opened(file: File) -> Result<Vec<u8>, OpenError> {
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > MAX_FILE_BYTES as u64 {
        return Err(FileError::TooLarge.into());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    (&file).take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() == MAX_FILE_BYTES && (&file).read(&mut [0])? > 0 {
        return Err(FileError::TooLarge.into());
    }
    Ok(bytes)
}

/// The level files in `folder`, by name. A folder that does not exist has none.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| has_level_name(path) && path.is_file());
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    Ok(paths)
}

/// Hidden files are left out: macOS writes a `._name.txt` beside each file that it copies.
fn has_level_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_level_files_by_name() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.SOK", "C.slc", "a.txt", "._a.txt", "picture.png", "txt"] {
            fs::write(folder.path().join(name), "#P E#").unwrap();
        }
        fs::create_dir(folder.path().join("folder.xsb")).unwrap();
        let listed = list(folder.path()).unwrap();
        assert_eq!(listed, ["a.txt", "b.SOK", "C.slc"].map(|name| folder.path().join(name)));
        assert_eq!(open(&listed[0]).unwrap().count(), 1);
        assert!(list(&folder.path().join("missing")).unwrap().is_empty());
    }

    #[test]
    fn refuses_a_file_over_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
        assert!(matches!(read_file(file.path()), Err(OpenError::Refused(FileError::TooLarge))));
    }
}
