//! What crosses between copies of the game: profiles, and the files of two tabs.
//! `docs/sharing.md` states the rules.
//!
//! `rules` knows how two saves of each kind combine. `import` applies that to a profile, and `tabs`
//! to a file that another copy has changed. `spares` are the games that would otherwise be lost.

mod check;
mod export;
mod import;
pub(super) mod link_form;
pub(super) mod profile_menu;
mod rules;
pub(super) mod spares;
mod tabs;
#[cfg(test)]
mod tests;

pub use tabs::merge_file;
pub(super) use tabs::referee;
#[cfg(feature = "cli")]
pub(crate) use {check::ProfileCheck, export::ProfileExport, import::ProfileImport};
