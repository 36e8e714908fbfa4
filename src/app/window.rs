//! What a front end needs to know to make its window and to pace it.

use super::pace::Pace;
use crate::art::{Sprites, TILE};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::raster::{Canvas, LEAST_CANVAS, LINE_HEIGHT};
use crate::view::FLICKER_TICKS;
use crate::view::palette::{INK, PLAIN};

/// Every screen fits a window of so many physical pixels. A smaller one works, but cuts some off.
pub const LEAST_WINDOW: Size = LEAST_CANVAS;

/// The game's icon: a small square of pixel art, with red, green, blue and opacity in each pixel.
pub fn icon() -> Grid<[u8; 4]> {
    let hero = &Sprites::full().walking[Dir::Down][0];
    Grid::from_fn(Size::new(TILE as u32, TILE as u32), |pos| {
        let (colour, opacity) = hero.pixel(pos);
        (colour.0 << 8 | u32::from(opacity)).to_be_bytes()
    })
}

impl Pace {
    /// How many ticks a front end may sleep through before it catches up on them.
    pub fn ticks_between_frames(self) -> u32 {
        match self {
            Pace::Full => 1,
            Pace::Flicker => FLICKER_TICKS,
            Pace::Rest => 15,
        }
    }
}

/// Writes `lines` at the left edge, below the top bar.
pub(super) fn draw_overlay(canvas: &mut Canvas, lines: &[String]) {
    for (y, line) in (24..).step_by(LINE_HEIGHT as usize).zip(lines) {
        canvas.tint(Rect::new(4, y, PLAIN.width(line) + 8, LINE_HEIGHT), INK, 200);
        canvas.text(line, Pos::new(8, y), PLAIN);
    }
}
