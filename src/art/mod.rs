//! Turns the text in `tiles/` into tiles and sprites, and synthesises the sounds.
//!
//! There are two kinds of ground. A plain level takes its tiles from the [`Atlas`] of a [`Theme`],
//! which is painted once for the whole game. A level with districts has a [`Tileset`] of its own.

mod atlas;
mod icons;
mod landmark;
mod model;
mod noise;
mod relic;
mod shape;
mod sheet;
mod slab;
pub(crate) mod sound;
mod sprites;
mod stonework;
mod theme;
mod tileset;

pub(crate) use atlas::{Atlas, Ground};
pub(crate) use icons::icon;
pub(crate) use landmark::{landmark_frames, landmark_icon};
pub(crate) use noise::hash;
pub(crate) use relic::{Ornament, RELIC_FORMS, RELIC_MATERIALS, RELIC_SIDE, RelicDesign};
pub(crate) use shape::Shape;
pub(crate) use slab::Slab;
pub(crate) use sprites::Sprites;
pub(crate) use theme::{Ramp, Theme};
pub(crate) use tileset::{Cover, Paving, TileLook, TileNumber, Tileset};

/// The side of a tile in pixels.
pub(crate) const TILE: i32 = 16;
