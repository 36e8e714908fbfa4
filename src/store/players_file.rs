//! Replacing one of the player's own files, so that it stays the same file in all but its bytes.
//!
//! Renaming a new file over the old one is a single step, and is done wherever the new one can be
//! made its equal. It cannot if the old one has a second hard link or an owner that this process
//! may not give, nor on Windows, where it would lose its access rights. Then the bytes are first
//! made durable in a spare file beside it, and written in place. The spare is left only if a kill
//! or a failure has spoilt the file itself.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::disk::{TEMPORARY_PREFIX, commit, while_held};

/// Makes or replaces the file. A symbolic link is followed.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder)?;
    // `make_in` gives the usual permissions, where `tempfile_in` would let only the owner read it.
    let new = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        let is_equal = takes_identity(new.as_file(), &old);
        // After the owner, since changing that clears some permissions.
        new.as_file().set_permissions(old.permissions())?;
        if !is_equal {
            return overwrite(&path, bytes, new);
        }
    }
    commit(new, bytes, &path)
}

/// Gives `new` the owner and group of `old`, and tells whether it can then stand in for it.
#[cfg(unix)]
fn takes_identity(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    let has_owner =
        new.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()));
    old.nlink() == 1 && (has_owner || fchown(new, Some(old.uid()), Some(old.gid())).is_ok())
}

#[cfg(not(unix))]
fn takes_identity(_: &File, _: &Metadata) -> bool {
    false
}

fn overwrite(path: &Path, bytes: &[u8], mut spare: NamedTempFile) -> io::Result<()> {
    let old_bytes = while_held(|| fs::read(path))?;
    let mut file = while_held(|| File::options().write(true).open(path))?;
    spare.write_all(bytes)?;
    spare.as_file().sync_all()?;
    fill(&mut file, bytes).inspect_err(|_| {
        // The old bytes fit where they were, even on a full disk.
        if fill(&mut file, &old_bytes).is_err() {
            let mut name = OsString::from(path);
            name.push(".saved");
            let _ = spare.persist_noclobber(name).map_err(|refusal| refusal.file.keep());
        }
    })
}

/// It cuts the file only afterwards, so that the disk's space is never given up in between.
fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_owner_its_mode_and_its_other_names() {
        for has_link in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let [path, link] = ["a.txt", "b.txt"].map(|name| folder.path().join(name));
            fs::write(&path, "the old bytes").unwrap();
            fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
            // Only root may give a file away. For anyone else the owner is trivially kept.
            let _ = chown(&path, Some(1234), Some(5678));
            if has_link {
                fs::hard_link(&path, &link).unwrap();
            }
            let identity = || path.metadata().map(|it| (it.uid(), it.gid(), it.mode(), it.nlink()));
            let before = identity().unwrap();

            replace(&path, b"new").unwrap();
            assert_eq!(identity().unwrap(), before);
            assert_eq!(fs::read(if has_link { &link } else { &path }).unwrap(), b"new");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + usize::from(has_link));
        }
    }
}
