//! The software rasteriser: a canvas, clipped blits, light and glyphs. Knows no game.

mod canvas;
mod colour;
mod font;
mod glyph;
mod lanes;
mod light;
#[cfg(test)]
pub(crate) mod overflow;
mod paragraph;
mod png_file;
mod scale;
mod sprite;
mod tiles;
mod wide;

pub(crate) use canvas::Canvas;
pub(crate) use colour::Colour;
pub(crate) use font::{Font, LINE_HEIGHT};
pub(crate) use light::{Glow, Light};
pub(crate) use png_file::write_png;
pub(crate) use scale::LEAST_CANVAS;
pub use scale::Viewport;
pub(crate) use sprite::Sprite;

/// The longest side of a canvas, so that scratch for one row fits on the stack.
pub(crate) const MAX_SIDE: usize = 2048;
