//! Replacing a file in one step, so that a kill or a power cut leaves the old one or the new.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// How the name of a file that is still being written begins.
pub(super) const TEMPORARY_PREFIX: &str = ".writing-";

/// Writes `bytes` to `file`, makes them durable, and renames it to `path`.
pub(super) fn commit(mut file: NamedTempFile, bytes: &[u8], path: &Path) -> io::Result<()> {
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Keeps renames in order across a power cut. Windows cannot open a folder, nor needs to.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}
