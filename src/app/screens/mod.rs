//! The screens around the games. None of them knows a game's rules.

mod chapter_rows;
mod collection_menu;
mod expeditions;
mod file_browser;
mod journal_pages;
mod level_cards;
mod level_grid;
mod level_select;
mod library_screen;
pub(crate) mod milestone;
mod more_controls;
mod new_maze;
mod procession;
mod ranking;
mod rebinding;
mod record_list;
mod record_words;
mod settings;
mod typed_number;

pub(crate) use expeditions::Expeditions;
pub(crate) use file_browser::FileBrowser;
pub(crate) use journal_pages::JournalPages;
pub(crate) use level_select::LevelSelect;
pub(crate) use library_screen::LibraryScreen;
pub(super) use more_controls::MoreControls;
pub(crate) use new_maze::NewMaze;
#[cfg(test)]
pub(crate) use procession::Procession;
pub(crate) use ranking::Ranking;
pub(crate) use record_list::RecordList;
pub(crate) use record_words::{measure_label, measure_value};
pub(crate) use settings::SettingsForm;
