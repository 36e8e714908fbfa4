//! The parts that many screens are built from.

mod card_cursor;
mod field;
mod help;
mod help_column;
pub(crate) mod key_bar;
mod loading;
mod standing;
pub(crate) mod thumb_buttons;

pub(crate) use card_cursor::CardCursor;
pub(crate) use field::{Field, SizeField};
pub(crate) use help::{Help, HelpScreen};
pub(crate) use loading::{Awaited, Loading};
pub(crate) use standing::{Standing, Totals};
