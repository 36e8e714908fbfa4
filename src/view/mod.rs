//! Draws each game's state, and the bars and panels around it. Drawing changes no state.

pub(crate) mod arcade;
mod avenue;
mod backdrop;
pub(crate) mod banner;
mod camera;
pub(crate) mod cards;
mod comparison;
mod compass;
mod decor;
mod district_ground;
mod ease;
pub(crate) mod editor;
mod effects;
pub(crate) mod hud;
pub(crate) mod library;
mod map;
pub(crate) mod menu;
mod menu_layout;
pub(crate) mod miniature;
pub(crate) mod palette;
pub(crate) mod panel;
mod pieces;
mod poster;
mod ruin;
mod runes;
pub(crate) mod saved_games;
mod scenery;
mod sights;
mod slider;
mod small_ruin;
mod stage;
mod surface;
pub(crate) mod thumb_bar;

pub(crate) use avenue::{Avenue, Court, Emblem, Inscription};
pub(crate) use backdrop::Backdrop;
pub(crate) use camera::{Camera, Zoom, centre_of, corner_of, pixels_of};
pub(crate) use comparison::{ComparisonLayout, Tracks};
pub(crate) use compass::{Compass, badge};
pub(crate) use decor::Decor;
pub(crate) use ease::Ease;
pub(crate) use effects::Effects;
pub(crate) use map::{DistrictEntry, Map, MapFrame, MapScale, Notebook, Panorama, Route, Share};
pub(crate) use pieces::{Pose, swatch};
pub(crate) use poster::Poster;
pub(crate) use ruin::{Footprint, Marks, Ruin};
pub(crate) use runes::{Rune, Runes};
pub(crate) use scenery::Scenery;
pub(crate) use sights::in_both;
pub(crate) use slider::Slider;
pub(crate) use stage::{FLICKER_TICKS, Stage};
pub(crate) use surface::{FINGER, Surface, is_narrow};

#[cfg(test)]
mod tests;
