//! Where saves, records and settings live.

use std::env;
use std::path::PathBuf;

use directories::ProjectDirs;

use crate::console::complain;
use crate::store::Store;

/// `STONE_MAZE_HOME`, or else the platform's folder for application data.
pub(super) fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("STONE_MAZE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let folder =
        chosen.or_else(|| Some(ProjectDirs::from("", "", "stone-maze")?.data_dir().to_owned()));
    if folder.is_none() {
        complain("there is no home folder, so nothing is saved; set STONE_MAZE_HOME to name one");
    }
    folder
}

pub(super) fn open_store() -> Store {
    folder().map_or_else(Store::in_memory, Store::open)
}
