//! The problems that a store reports.

use std::io;
use std::path::{Path, PathBuf};

/// A problem to tell the player of, or its end. The window words it in their language;
/// `Display` is English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Notice {
    /// A file could not be understood. `kept_as` is `file` if it could not be moved either.
    #[error("{} is damaged; it is kept as {}", file.display(), kept_as.display())]
    Damaged { file: PathBuf, kept_as: PathBuf },
    /// A later release wrote this file, so it will be neither replaced nor removed.
    #[error("{} is from a newer version of the game and is left untouched", file.display())]
    Newer { file: PathBuf },
    /// The system refused to read this file, so it will be neither replaced nor removed.
    #[error("cannot read {}: {cause}", file.display())]
    CannotRead { file: PathBuf, cause: io::ErrorKind },
    /// Progress is held in memory. Reported once, though the writes are tried again and again.
    /// `folder` is empty for a storage that is no folder.
    #[error("cannot write to {}: {cause}", folder_name(folder))]
    CannotWrite { folder: PathBuf, cause: io::ErrorKind },
    /// Every write that had failed has now been made.
    #[error("saving works again, and nothing was lost")]
    WritesAgain,
}

fn folder_name(folder: &Path) -> String {
    match folder.as_os_str().is_empty() {
        true => "this device's storage".to_owned(),
        false => folder.display().to_string(),
    }
}
