//! Saving one level into a level file, in one step and without losing what else is in it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::level_files::{LevelFiles, OpenError, absolute};
use crate::stone::Level;
use crate::stone::format::splice::{self, SpliceError};

/// Why a level was not saved. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("the file is not as it was when it was opened")]
    Changed,
    #[error(transparent)]
    Unreadable(#[from] OpenError),
    #[error(transparent)]
    Refused(#[from] SpliceError),
    #[error("cannot write it: {0}")]
    Unwritable(ErrorKind),
}

/// Where a level is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Target {
    #[serde(serialize_with = "super::level_files::path_as_text")]
    pub(crate) path: PathBuf,
    /// The level of the file that it replaces. With none, it is added at the end.
    pub(crate) number: Option<usize>,
    /// The hash of the file as it was last seen. With none, it is written whatever it holds now.
    seen: Option<u64>,
}

impl Target {
    /// A place in the file at `path`, which holds `bytes` or, if they are empty, may not exist.
    pub(crate) fn new(path: &Path, bytes: &[u8], number: Option<usize>) -> Target {
        Target { path: absolute(path), number, seen: Some(xxh3_64(bytes)) }
    }

    /// Another place in the same file, to be written even if the file has changed.
    pub(crate) fn insisting(&self, number: Option<usize>) -> Target {
        Target { path: self.path.clone(), number, seen: None }
    }

    /// Writes `level`, and returns where it goes the next time. A file that has gone is made anew.
    pub(crate) fn save_in(&self, files: &LevelFiles, level: &Level) -> Result<Target, SaveError> {
        let old = files.read_if_there(&self.path)?;
        if !old.is_empty() && self.seen.is_some_and(|seen| seen != xxh3_64(&old)) {
            return Err(SaveError::Changed);
        }
        let (new, number) = match self.number.filter(|_| !old.is_empty()) {
            Some(number) => (splice::replace_level(&old, number, level)?, number),
            None => splice::append_level(&old, level)?,
        };
        files.write(&self.path, &new).map_err(|error| SaveError::Unwritable(error.kind()))?;
        Ok(Target::new(&self.path, &new, Some(number)))
    }
}
