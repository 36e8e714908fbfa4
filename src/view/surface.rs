//! What a layout must suit: the shape of the screen, and whether a finger works it.

use crate::grid::Rect;
use crate::raster::LEAST_CANVAS;

/// The side of something that a finger must hit.
pub(crate) const FINGER: i32 = 36;
/// What that may shrink to, if then nothing has to scroll.
pub(crate) const LEAST_FINGER: i32 = 30;

/// Whether `area` is as narrow as an upright phone. There text wraps, and what would stand side by
/// side is stacked.
pub(crate) fn is_narrow(area: Rect) -> bool {
    area.width < LEAST_CANVAS.width as i32
}

/// An area to lay things out in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surface {
    pub(crate) area: Rect,
    /// Whether the player uses a finger, which needs large targets and cannot hover.
    pub(crate) is_touched: bool,
}

impl Surface {
    pub(crate) fn part(self, area: Rect) -> Surface {
        Surface { area, ..self }
    }

    /// Whether it may be a phone's, on which a board should fill all the room that there is.
    pub(crate) fn is_handheld(self) -> bool {
        self.is_touched || is_narrow(self.area)
    }

    /// The size of a row or a button that is `usual` for a mouse.
    pub(crate) fn target(self, usual: i32) -> i32 {
        if self.is_touched { usual.max(FINGER) } else { usual }
    }
}
