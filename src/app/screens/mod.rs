//! The screens around the games.

mod card_cursor;
mod field;
mod help;
mod level_select;
mod loading;
mod new_maze;
mod ranking;
mod rebinding;
mod records;
mod settings;
mod standing;
mod title;

pub(crate) use card_cursor::CardCursor;
pub(crate) use field::{Field, SizeField};
pub(crate) use help::HelpScreen;
pub(crate) use level_select::LevelSelect;
pub(crate) use loading::{Finish, Loading};
pub(crate) use new_maze::NewMaze;
pub(crate) use ranking::Ranking;
pub(crate) use records::{measure_label, measure_value};
pub(crate) use settings::SettingsForm;
pub(crate) use standing::Standing;
pub(super) use title::Title;
