//! Where saves, records and settings live.

use std::env;
use std::path::PathBuf;

use directories::ProjectDirs;

use super::outcome::complain;
use crate::store::Store;

/// The store in `STONE_MAZE_HOME`, or else in the platform's folder for application data.
pub(super) fn open_store() -> Store {
    let chosen = env::var_os("STONE_MAZE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || Some(ProjectDirs::from("", "", "stone-maze")?.data_dir().to_owned());
    chosen.or_else(usual).map(Store::open).unwrap_or_else(|| {
        complain("there is no home folder, so nothing is saved; set STONE_MAZE_HOME to name one");
        Store::in_memory()
    })
}
