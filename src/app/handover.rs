//! Files and links for the player to take away.

use std::path::{Path, PathBuf};

use super::input::Request;
use super::shell::Shell;
use crate::stone::web_link::{LONGEST_FRAGMENT, TooBigToLink};
use crate::store::level_files::{display_name, portable_stem};
use crate::store::{LevelFiles, Notice};
use crate::text::sharing as text;

/// The folder, beside the saves, of exported collections and profiles.
pub(crate) const EXPORTS_FOLDER: &str = "exports";

/// Where a job puts a file that it has made for the player.
pub(crate) enum Outbox {
    Folder(PathBuf, LevelFiles),
    Downloads,
}

/// A file that is in an [`Outbox`].
pub(crate) enum OutgoingFile {
    Written(PathBuf),
    Download { name: String, bytes: Vec<u8> },
}

impl Outbox {
    /// A page's downloads, or else `folder` beside the saves. `None` if there is neither.
    pub(crate) fn new(folder: &str, shell: &Shell) -> Option<Outbox> {
        match shell.page {
            Some(_) => Some(Outbox::Downloads),
            None => {
                Some(Outbox::Folder(shell.store.root()?.join(folder), shell.store.level_files()))
            }
        }
    }

    /// It replaces no file.
    pub(crate) fn put(
        &self,
        stem: &str,
        extension: &str,
        bytes: Vec<u8>,
    ) -> Result<OutgoingFile, Notice> {
        let stem = portable_stem(stem);
        match self {
            Outbox::Folder(folder, files) => match files.add(folder, &stem, extension, &bytes) {
                Ok(path) => Ok(OutgoingFile::Written(path)),
                Err(error) => Err(files.cannot_write(folder, &error)),
            },
            Outbox::Downloads => {
                Ok(OutgoingFile::Download { name: format!("{stem}.{extension}"), bytes })
            }
        }
    }
}

impl OutgoingFile {
    /// Starts its download if it is one, and gives the name by which the player will find it.
    pub(crate) fn hand_over(self, shell: &mut Shell) -> String {
        match self {
            OutgoingFile::Written(path) => shell.store.level_files().shown(&path),
            OutgoingFile::Download { name, bytes } => {
                shell.request(Request::Download { name: name.clone(), bytes });
                name
            }
        }
    }
}

/// On a page, has the player download a file that has just been written to the library.
pub(crate) fn download_copy(path: &Path, bytes: Vec<u8>, shell: &mut Shell) {
    if shell.page.is_some() {
        let name = display_name(path.file_name().unwrap_or_default().as_ref());
        shell.request(Request::Download { name, bytes });
    }
}

/// Copies a link with this `fragment`, or says why there is none. With no page to lead to, the
/// fragment alone is copied, which any copy of the game opens when it is pasted.
pub(crate) fn share(fragment: Result<String, TooBigToLink>, shell: &mut Shell) {
    let (link, message) = match (fragment, &shell.page) {
        (Ok(fragment), Some(page)) => (format!("{page}#{fragment}"), text::LINK_COPIED),
        (Ok(fragment), None) => (fragment, text::FRAGMENT_COPIED),
        (Err(TooBigToLink), _) => {
            return shell.toast(shell.say_with(text::TOO_BIG, &[&LONGEST_FRAGMENT]));
        }
    };
    shell.copy(link);
    shell.tell(message);
}
