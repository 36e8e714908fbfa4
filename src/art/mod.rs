//! Turns the text in `tiles/` into tiles and sprites, and synthesises the sounds.

mod atlas;
mod icons;
mod noise;
mod shape;
mod sheet;
mod slab;
pub(crate) mod sound;
mod sprites;
mod stonework;
mod theme;

pub(crate) use atlas::{Atlas, Ground};
pub(crate) use icons::icon;
pub(crate) use noise::hash;
pub(crate) use shape::Shape;
pub(crate) use slab::Slab;
pub(crate) use sprites::Sprites;
pub(crate) use theme::{Ramp, Theme};

/// The side of a tile in pixels.
pub(crate) const TILE: i32 = 16;
