//! Rectangular grids and the geometry on them. Knows no game.

mod bits;
mod dense;
mod geometry;
mod path;
mod rect;
pub(crate) mod sparse;

pub use bits::BitGrid;
pub(crate) use bits::pack_flags;
pub use dense::Grid;
pub use geometry::{Dir, ParseSizeError, Pos, Size};
pub use path::PathFinder;
pub(crate) use rect::Rect;
