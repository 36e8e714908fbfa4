//! The screens around the games. None of them knows a game's rules.

mod expeditions;
mod file_browser;
mod journal_pages;
mod level_select;
mod new_maze;
mod ranking;
mod rebinding;
mod record_list;
mod record_words;
mod settings;

pub(crate) use expeditions::Expeditions;
pub(crate) use file_browser::FileBrowser;
pub(crate) use journal_pages::JournalPages;
pub(crate) use level_select::LevelSelect;
pub(crate) use new_maze::NewMaze;
pub(crate) use ranking::Ranking;
pub(crate) use record_list::RecordList;
pub(crate) use record_words::{measure_label, measure_value};
pub(crate) use settings::SettingsForm;
