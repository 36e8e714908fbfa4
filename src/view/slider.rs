//! The timeline's slider, which lies along the top of the bottom bar.

use super::hud;
use super::palette::{BONE, EDGE, EDGE_LIGHT, GOLD, INK, PANEL};
use super::surface::Surface;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour};

const HEIGHT: i32 = 9;
const MARGIN: i32 = 8;
/// A press this far above the slider still takes hold of it.
const REACH: i32 = 4;
const PLAYED: Colour = Colour(0x9c7430);
/// A column of pixels looks at no more of its moves than this, so a frame costs the same for any line.
const MOVES_A_COLUMN: usize = 8;

/// A line of `length` moves, of which `cursor` have been made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slider {
    strip: Rect,
    cursor: usize,
    length: usize,
}

impl Slider {
    pub(crate) fn new(surface: Surface, cursor: usize, length: usize) -> Slider {
        let (area, height) = (hud::play_area(surface.area), surface.target(HEIGHT));
        Slider { strip: area.split_top(area.height - height).1.moved(0, 1), cursor, length }
    }

    /// How many rows of the game must make way. The strip for a mouse only covers a margin.
    pub(crate) fn room(surface: Surface) -> i32 {
        if surface.is_touched { surface.target(HEIGHT) - 1 } else { 0 }
    }

    pub(crate) fn is_under(self, pointer: Pos) -> bool {
        Rect { y: self.strip.y - REACH, height: self.strip.height + REACH, ..self.strip }
            .contains(pointer)
    }

    /// How many moves lie before the place that is nearest to the column `x`.
    pub(crate) fn count_at(self, x: i32) -> usize {
        let track = self.track();
        let (along, width) = ((x - track.x).clamp(0, track.width) as u64, track.width as u64);
        ((along * self.length as u64 + width / 2) / width) as usize
    }

    /// Milestones, such as pushes, stand out from the other moves by height and by colour.
    pub(crate) fn draw(self, canvas: &mut Canvas, is_milestone: impl Fn(usize) -> bool) {
        let track = self.track();
        canvas.fill(self.strip, PANEL);
        canvas.fill(self.strip.edge(Dir::Up), EDGE);
        let move_at =
            |x: i32| ((x - track.x) as u64 * self.length as u64 / track.width as u64) as usize;
        for x in track.columns() {
            let first = move_at(x);
            let last = move_at(x + 1).clamp(first + 1, first + MOVES_A_COLUMN);
            let column = Rect { x, width: 1, ..track };
            let (column, colour) = match ((first..last).any(&is_milestone), first < self.cursor) {
                (true, true) => (column, GOLD),
                (true, false) => (column, EDGE_LIGHT),
                (false, true) => (column.inset(0, 1), PLAYED),
                (false, false) => (column.inset(0, 1), EDGE),
            };
            canvas.fill(column, colour);
        }
        let along = track.width as u64 * self.cursor as u64 / self.length.max(1) as u64;
        let middle = Pos::new(track.x + along as i32, track.centre().y - 1);
        let handle = Rect::around(middle, 5 * self.weight(), 10 * self.weight());
        canvas.fill(handle.inset(-1, -1), INK);
        canvas.fill(handle, BONE);
        canvas.bevel(handle, Colour::WHITE, EDGE_LIGHT);
    }

    /// How many times larger its parts are than those for a mouse.
    fn weight(self) -> i32 {
        if self.strip.height > HEIGHT { 2 } else { 1 }
    }

    fn track(self) -> Rect {
        let width = (self.strip.width - 2 * MARGIN * self.weight()).max(1);
        Rect::around(self.strip.centre() + Pos::new(0, 2), width, 4 * self.weight())
    }
}
