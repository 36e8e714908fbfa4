//! Draws Klotski, Snake and 2048, each in a court of the ruin.

mod court;
pub(crate) mod klotski;
pub(crate) mod snake;
pub(crate) mod twenty48;

pub(crate) use court::Court;

use crate::art::{Ramp, Theme};

/// The stone of a built-in theme's walls.
fn stone(theme: &str) -> &'static Ramp {
    &Theme::named(theme).unwrap_or_default().recipe().wall
}
