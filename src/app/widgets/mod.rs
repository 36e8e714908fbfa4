//! The parts that many screens are built from.

mod card_cursor;
mod control;
mod field;
mod help;
pub(crate) mod key_bar;
mod loading;
mod standing;

pub(crate) use card_cursor::CardCursor;
pub(crate) use control::Control;
pub(crate) use field::{Field, SizeField};
pub(crate) use help::{Help, HelpScreen};
pub(crate) use loading::Loading;
pub(crate) use standing::{Standing, Totals};
