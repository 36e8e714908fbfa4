//! Measuring, wrapping and drawing text.

use std::fmt::{self, Display, Write};

use super::glyph::Glyph;
#[cfg(test)]
use super::overflow;
use super::{Canvas, Colour};
use crate::grid::{Pos, Rect};

/// The height of a glyph at scale 1.
pub(crate) const LINE_HEIGHT: i32 = 16;
const ELLIPSIS: char = '…';

/// Feeds the characters of `text` to `visit`, with no string built. It stops where no canvas could
/// show more, so that an enormous title from a file costs no more than a long one.
fn for_each_char(text: impl Display, visit: impl FnMut(char)) {
    struct Chars<F>(F, usize);
    impl<F: FnMut(char)> Write for Chars<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let Chars(visit, room) = self;
            *room -= text.chars().take(*room).map(visit).count();
            Ok(())
        }
    }
    // `Chars` never fails, and a failing `Display` has merely written less.
    let _ = write!(Chars(visit, super::MAX_SIDE), "{text}");
}

/// How text is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub(crate) colour: Colour,
    /// Drawn one pixel lower, behind the text.
    pub(crate) shadow: Option<Colour>,
    pub(crate) scale: i32,
}

impl Font {
    pub(crate) const fn new(colour: Colour) -> Font {
        Font { colour, shadow: None, scale: 1 }
    }

    pub(crate) const fn with_shadow(self, shadow: Colour) -> Font {
        Font { shadow: Some(shadow), ..self }
    }

    pub(crate) const fn scaled(self, scale: i32) -> Font {
        Font { scale, ..self }
    }

    pub(crate) fn width(self, text: impl Display) -> i32 {
        let mut width = 0;
        for_each_char(text, |letter| width += Glyph::of(letter).advance);
        width * self.scale
    }

    /// Breaks `text` into lines no wider than `width`: at newlines, spaces and CJK letters.
    pub(crate) fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> + Clone {
        let mut rest = text;
        std::iter::from_fn(move || {
            let line;
            (line, rest) = self.split_line(rest, width)?;
            Some(line)
        })
    }

    /// The first of those lines, and what follows it.
    pub(super) fn split_line(self, text: &str, width: i32) -> Option<(&str, &str)> {
        let (line, after) = text.split_at(self.line_end(text, width)?);
        let rest = after.strip_prefix('\n').unwrap_or_else(|| after.trim_start_matches(' '));
        Some((line.trim_end(), rest))
    }

    fn line_end(self, text: &str, width: i32) -> Option<usize> {
        let (mut used, mut last_break) = (0, None);
        for (index, letter) in text.char_indices() {
            let advance = Glyph::of(letter).advance;
            if letter == '\n' {
                return Some(index);
            }
            if index > 0
                && (letter == ' ' || advance == 16 && !"，。、；：！？）”》".contains(letter))
            {
                last_break = Some(index);
            }
            used += advance * self.scale;
            if used > width && index > 0 {
                return Some(last_break.unwrap_or(index));
            }
        }
        (!text.is_empty()).then_some(text.len())
    }
}

impl Canvas<'_> {
    /// Draws one line with its top left corner at `at`. Returns the column after it.
    pub(crate) fn text(&mut self, text: impl Display, at: Pos, font: Font) -> i32 {
        let end = self.text_cropped(&text, at, font);
        #[cfg(test)]
        overflow::check(&text, Rect::at(at, end - at.x, LINE_HEIGHT * font.scale), self.area());
        end
    }

    /// Like [`Canvas::text`], for text that is meant to run past the clip.
    pub(crate) fn text_cropped(&mut self, text: impl Display, at: Pos, font: Font) -> i32 {
        let mut x = at.x;
        for_each_char(text, |letter| x = self.letter(letter, Pos::new(x, at.y), font));
        x
    }

    /// Draws one line in the middle of `area`.
    pub(crate) fn text_centred(&mut self, text: impl Display, area: Rect, font: Font) {
        let place = Rect::around(area.centre(), font.width(&text), LINE_HEIGHT * font.scale);
        #[cfg(test)]
        overflow::check(&text, Rect { y: area.y, height: 1, ..place }, area);
        self.text(text, place.corner(), font);
    }

    /// Like [`Canvas::text`], but cut short with an ellipsis to fit `width`. For text of any
    /// length, such as a title from a file.
    pub(crate) fn text_within(
        &mut self,
        text: impl Display,
        at: Pos,
        width: i32,
        font: Font,
    ) -> i32 {
        if font.width(&text) <= width {
            return self.text(text, at, font);
        }
        #[cfg(test)]
        overflow::note_shortened(&text);
        let (mut x, mut fits) = (at.x, true);
        let limit = at.x + width - font.width(ELLIPSIS);
        for_each_char(text, |letter| {
            fits = fits && x + font.width(letter) <= limit;
            if fits {
                x = self.letter(letter, Pos::new(x, at.y), font);
            }
        });
        if x > at.x { self.text(ELLIPSIS, Pos::new(x, at.y), font) } else { x }
    }

    fn letter(&mut self, letter: char, at: Pos, font: Font) -> i32 {
        let glyph = Glyph::of(letter);
        let corner = if glyph.advance == 0 { at - Pos::new(9 * font.scale, 0) } else { at };
        if let Some(shadow) = font.shadow {
            self.glyph(&glyph, corner + Pos::new(0, font.scale), font.scale, shadow);
        }
        self.glyph(&glyph, corner, font.scale, font.colour);
        at.x + glyph.advance * font.scale
    }

    fn glyph(&mut self, glyph: &Glyph, at: Pos, scale: i32, colour: Colour) {
        let cell = Rect::at(at, 16, 16);
        let is_plain = scale == 1 && cell.within(self.area()) == cell;
        for (y, &row) in (0..).zip(&glyph.rows).filter(|(_, row)| **row != 0) {
            let columns = std::iter::successors(Some(row), |bits| {
                Some(bits & (bits - 1)).filter(|&bits| bits != 0)
            });
            let columns = columns.map(u16::trailing_zeros);
            if is_plain {
                let span = self.span(cell, at.y + y);
                columns.for_each(|x| span[x as usize] = colour.0);
            } else {
                columns.for_each(|x| {
                    self.fill(
                        Rect::new(at.x + x as i32 * scale, at.y + y * scale, scale, scale),
                        colour,
                    );
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::canvas::tests::picture;

    const FONT: Font = Font::new(Colour(1));

    #[test]
    fn lines_break_at_spaces_and_between_chinese_letters() {
        let wrap = |text, width| FONT.wrap(text, width).collect::<Vec<_>>();
        assert_eq!(
            wrap("push the stone\n\nhome", FONT.width("push the st")),
            ["push the", "stone", "", "home"]
        );
        assert_eq!(wrap("推动石头，开门", 64), ["推动石", "头，开门"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn latin_cyrillic_and_chinese_have_glyphs_of_their_own() {
        let draw =
            |letter: char| picture(16, 16, |canvas| _ = canvas.text(letter, Pos::default(), FONT));
        let missing = draw('\u{10abcd}');
        assert_eq!(missing, draw(char::REPLACEMENT_CHARACTER));
        for letter in ['é', 'Ж', '石', 'あ', '한', '😀'] {
            assert!(draw(letter).contains('1') && draw(letter) != missing, "{letter}");
        }
    }

    #[test]
    fn only_the_start_of_an_enormous_text_is_looked_at() {
        assert_eq!(FONT.width("石".repeat(1 << 20)), 16 * 2048);
    }

    #[test]
    fn long_text_is_cut_to_its_width_and_other_overflow_is_noticed() {
        const TITLE: &str = "a very long title indeed";
        picture(100, 16, |canvas| {
            let cut = overflow::watch(|| {
                assert!((40..=60).contains(&canvas.text_within(TITLE, Pos::default(), 60, FONT)));
            });
            assert_eq!((cut.clipped.len(), cut.shortened), (0, vec![TITLE.to_owned()]));
            let uncut = overflow::watch(|| _ = canvas.text(TITLE, Pos::default(), FONT));
            assert_eq!((uncut.clipped.len(), uncut.shortened.len()), (1, 0));
        });
    }
}
