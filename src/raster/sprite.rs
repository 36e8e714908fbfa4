//! Small pictures with see-through pixels.

use super::wide::widest;
use super::{Canvas, Colour};
use crate::grid::{Grid, Pos, Rect, Size};

/// A picture whose pixels each have a colour and an opacity.
#[derive(Clone, Debug)]
pub(crate) struct Sprite(Grid<u32>);

impl Sprite {
    /// `pixel` gives each pixel's colour, and its opacity from 0 to 255.
    pub(crate) fn from_fn(size: Size, mut pixel: impl FnMut(Pos) -> (Colour, u8)) -> Sprite {
        Sprite(Grid::from_fn(size, |pos| {
            let (colour, opacity) = pixel(pos);
            u32::from(opacity) << 24 | colour.0
        }))
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size()
    }

    pub(crate) fn pixel(&self, pos: Pos) -> (Colour, u8) {
        let packed = self.0.get(pos).unwrap_or(0);
        (Colour(packed & 0xff_ffff), (packed >> 24) as u8)
    }

    /// Left for right.
    pub(crate) fn mirrored(&self) -> Sprite {
        let last = self.size().width as i32 - 1;
        Sprite::from_fn(self.size(), |pos| self.pixel(Pos::new(last - pos.x, pos.y)))
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(&self) -> Sprite {
        let Size { width, height } = self.size();
        Sprite::from_fn(Size::new(height, width), |pos| {
            self.pixel(Pos::new(pos.y, height as i32 - 1 - pos.x))
        })
    }

    /// Half the size, each pixel the mean of four weighted by their opacity.
    pub(crate) fn halved(&self) -> Sprite {
        let size = Size::new(self.size().width.div_ceil(2), self.size().height.div_ceil(2));
        Sprite::from_fn(size, |pos| {
            let four = Size::new(2, 2).positions().map(|part| self.pixel(pos + pos + part));
            let (colour, weight) =
                four.fold((Colour(0), 0), |(mean, weight), (colour, opacity)| {
                    let weight = weight + u32::from(opacity);
                    (mean.mix(colour, 256 * u32::from(opacity) / weight.max(1)), weight)
                });
            (colour, (weight / 3).min(255) as u8)
        })
    }
}

impl Canvas<'_> {
    /// Draws `sprite` with its top left corner at `at`.
    pub(crate) fn blit(&mut self, sprite: &Sprite, at: Pos) {
        self.blend(sprite, at, |own| own, 256);
    }

    /// The same with each pixel `scale` times as wide and high, and either opaque or left out.
    pub(crate) fn blit_scaled(&mut self, sprite: &Sprite, at: Pos, scale: i32) {
        for pos in sprite.size().positions().filter(|&pos| sprite.pixel(pos).1 > 0) {
            let square = Rect::new(at.x + pos.x * scale, at.y + pos.y * scale, scale, scale);
            self.fill(square, sprite.pixel(pos).0);
        }
    }

    /// Draws a white or grey `sprite` in `colour`, at `opacity` 256ths of its own.
    pub(crate) fn stamp(&mut self, sprite: &Sprite, at: Pos, colour: Colour, opacity: u32) {
        self.blend(
            sprite,
            at,
            |own| Colour(0).mix(colour, (own.0 & 255) + (own.0 >> 7 & 1)),
            opacity,
        );
    }

    fn blend(&mut self, sprite: &Sprite, at: Pos, paint: impl Fn(Colour) -> Colour, opacity: u32) {
        let area = Rect::of(sprite.size()).moved(at.x, at.y).within(self.area());
        let mix = |pixel: u32, own: u32| {
            // Adding the top bit stretches 0..=255 to 0..=256, so that opaque is exact.
            let amount = (((own >> 24) + (own >> 31)) * opacity) >> 8;
            Colour(pixel).mix(paint(Colour(own)), amount).0
        };
        for y in area.rows() {
            let start = (y - at.y) * sprite.size().width as i32 + area.x - at.x;
            let span = self.span(area, y);
            let row = &sprite.0.cells()[start as usize..];
            widest(
                #[inline(always)]
                || {
                    for (pixel, &own) in span.iter_mut().zip(row) {
                        *pixel = mix(*pixel, own);
                    }
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::canvas::tests::picture;

    /// `12/3.`
    fn corner() -> Sprite {
        let pixel = |pos: Pos| {
            (Colour((1 + pos.x + 2 * pos.y) as u32), if pos == Pos::new(1, 1) { 0 } else { 255 })
        };
        Sprite::from_fn(Size::new(2, 2), pixel)
    }

    #[test]
    fn a_blit_is_clipped_and_leaves_clear_pixels_alone() {
        let drawn = picture(4, 2, |canvas| {
            canvas.fill(canvas.area(), Colour(7));
            [Pos::new(-1, 0), Pos::new(3, -1), Pos::new(50, 50)]
                .into_iter()
                .for_each(|at| canvas.blit(&corner(), at));
        });
        assert_eq!(drawn, "2773/7777");
    }

    #[test]
    fn sprites_turn_and_mirror() {
        assert_eq!(
            picture(2, 2, |canvas| canvas.blit(&corner().turned(), Pos::default())),
            "31/02"
        );
        assert_eq!(
            picture(2, 2, |canvas| canvas.blit(&corner().mirrored(), Pos::default())),
            "21/03"
        );
    }
}
