//! The pictures on buttons, from `tiles/sprites/icons.txt`.

use std::sync::LazyLock;

use super::sheet::Sheet;
use crate::raster::Sprite;

/// Panics if no sprite has that name.
pub(crate) fn icon(name: &str) -> &'static Sprite {
    static SHEET: LazyLock<Sheet> = LazyLock::new(Sheet::load);
    &SHEET.frames(name)[0]
}
