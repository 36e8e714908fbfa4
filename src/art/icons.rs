//! The pictures on buttons, from `tiles/sprites/icons.txt`.

use super::sheet::Sheet;
use crate::raster::Sprite;

/// Panics if no sprite has that name.
pub(crate) fn icon(name: &str) -> &'static Sprite {
    &Sheet::get().frames(name)[0]
}
