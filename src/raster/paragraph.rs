//! Text that wraps to fill an area.

use std::fmt::Display;
use std::io::{Cursor, Write};

use super::{Canvas, Font, LINE_HEIGHT};
use crate::grid::{Pos, Rect};

/// In bytes: more than any paragraph has room for.
const LONGEST: usize = 1024;

/// Gives `then` the start of `text` as a string, which is built on the stack.
fn with_str<T>(text: impl Display, then: impl FnOnce(&str) -> T) -> T {
    let mut buffer = Cursor::new([0; LONGEST]);
    // It fails only when the buffer is full, and what it holds by then is enough.
    let _ = write!(buffer, "{text}");
    let written = &buffer.get_ref()[..buffer.position() as usize];
    then(written.utf8_chunks().next().map_or("", |chunk| chunk.valid()))
}

impl Font {
    /// The height of `text` when it is wrapped to `width`.
    pub(crate) fn height(self, text: impl Display, width: i32) -> i32 {
        with_str(text, |text| self.wrap(text, width).count() as i32) * LINE_HEIGHT * self.scale
    }

    /// The lines of `text` in `area`. The last for which there is room holds all that is left.
    fn lines_in(self, text: &str, area: Rect) -> impl Iterator<Item = &str> + Clone {
        let mut rest = text;
        (0..area.height / (LINE_HEIGHT * self.scale)).rev().map_while(move |lines_below| {
            let (line, after) = self.split_line(rest, area.width)?;
            let all = std::mem::replace(&mut rest, after);
            Some(if lines_below == 0 { all } else { line })
        })
    }
}

impl Canvas<'_> {
    /// Wraps `text` from the top left of `area`, and ends it with an ellipsis if it does not fit.
    /// Returns the part of `area` below it.
    pub(crate) fn paragraph(&mut self, text: impl Display, area: Rect, font: Font) -> Rect {
        with_str(text, |text| {
            font.lines_in(text, area).fold(area, |rest, line| {
                self.text_within(line, rest.corner(), rest.width, font);
                rest.split_top(LINE_HEIGHT * font.scale).1
            })
        })
    }

    /// Like [`Canvas::paragraph`], in the middle of `area` both ways.
    pub(crate) fn paragraph_centred(&mut self, text: impl Display, area: Rect, font: Font) {
        with_str(text, |text| {
            let (lines, pitch) = (font.lines_in(text, area), LINE_HEIGHT * font.scale);
            let top = area.centre().y - lines.clone().count() as i32 * pitch / 2;
            for (y, line) in (top..).step_by(pitch as usize).zip(lines) {
                let x = area.centre().x - font.width(line).min(area.width) / 2;
                self.text_within(line, Pos::new(x, y), area.width, font);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::canvas::tests::picture;
    use crate::raster::{Colour, overflow};

    const FONT: Font = Font::new(Colour(1));

    #[test]
    fn a_paragraph_is_cut_short_only_in_its_last_line() {
        let cut_from = |lines: i32| {
            let area = Rect::new(0, 0, FONT.width("push the st"), lines * LINE_HEIGHT);
            let draw = |canvas: &mut Canvas| {
                _ = canvas.paragraph("push the stone to a hollow", area, FONT)
            };
            overflow::watch(|| _ = picture(100, 48, draw)).shortened
        };
        assert!(cut_from(3).is_empty());
        assert_eq!(cut_from(2), ["stone to a hollow"]);
    }

    #[test]
    fn an_enormous_text_ends_between_two_letters() {
        assert_eq!(with_str("石".repeat(1 << 16), str::len), LONGEST / 3 * 3);
    }
}
