//! The text that an input method is composing, such as the pinyin of a Chinese word.

use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::format::plain_text;
use crate::view::palette::{BRIGHT, GOLD, INK};

/// Of more characters than this, only the last are shown.
const LONGEST: usize = 28;
const MARGIN: i32 = 2;

#[derive(Debug, Default)]
pub(super) struct Composition(String);

impl Composition {
    pub(super) fn new(text: &str) -> Composition {
        let text = plain_text(text);
        Composition(text.chars().skip(text.chars().count().saturating_sub(LONGEST)).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// It begins at the caret, or as far left of that as it must to stay on the screen.
    pub(super) fn area(&self, caret: Pos, screen: Rect) -> Rect {
        let width = BRIGHT.width(&self.0) + 2 * MARGIN;
        Rect::new(caret.x.min(screen.right() - width), caret.y, width, LINE_HEIGHT)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, caret: Pos) {
        let area = self.area(caret, canvas.area());
        canvas.fill(area, INK);
        canvas.text(&self.0, area.corner() + Pos::new(MARGIN, 0), BRIGHT);
        canvas.fill(area.edge(Dir::Down), GOLD);
    }
}
