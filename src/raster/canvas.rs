//! Borrowed pixels, and the flat shapes drawn on them.

use super::{Colour, MAX_SIDE, lanes};
use crate::grid::{Dir, Pos, Rect, Size};

/// Pixels to draw on. Every operation clips once and then loops over rows.
#[derive(Debug)]
pub(crate) struct Canvas<'a> {
    pixels: &'a mut [u32],
    size: Size,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    /// Panics unless `pixels` has the area of `size`.
    pub(crate) fn new(pixels: &'a mut [u32], size: Size) -> Canvas<'a> {
        assert_eq!(pixels.len(), size.area(), "the buffer must have the canvas's size");
        assert!(size.width as usize <= MAX_SIDE, "a canvas is at most {MAX_SIDE} pixels wide");
        Canvas { pixels, size, clip: Rect::of(size) }
    }

    /// The part that drawing can reach.
    pub(crate) fn area(&self) -> Rect {
        self.clip
    }

    /// The same pixels at the same coordinates, with drawing confined to `area`.
    pub(crate) fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { pixels: self.pixels, size: self.size, clip: self.clip.within(area) }
    }

    /// Row `y` of `area`, which must already be clipped.
    pub(super) fn span(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = y as usize * self.size.width as usize + area.x as usize;
        &mut self.pixels[start..start + area.width as usize]
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.within(self.clip);
        area.rows().for_each(|y| self.span(area, y).fill(colour.0));
    }

    /// Moves the pixels in `area` `amount` 256ths of the way to `colour`.
    pub(crate) fn tint(&mut self, area: Rect, colour: Colour, amount: u32) {
        let area = area.within(self.clip);
        area.rows().for_each(|y| lanes::mix(self.span(area, y), colour, amount));
    }

    /// A line one pixel wide just inside the edge of `area`.
    pub(crate) fn outline(&mut self, area: Rect, colour: Colour) {
        self.bevel(area, colour, colour);
    }

    /// An outline with one colour at the top and left, and another at the bottom and right.
    pub(crate) fn bevel(&mut self, area: Rect, upper: Colour, lower: Colour) {
        self.fill(area.edge(Dir::Up), upper);
        self.fill(area.edge(Dir::Left), upper);
        self.fill(area.edge(Dir::Down), lower);
        self.fill(area.edge(Dir::Right), lower);
    }

    /// Fills `area` with squares of `side` pixels, coloured by their column and row in it.
    pub(crate) fn mosaic(&mut self, area: Rect, side: i32, mut colour: impl FnMut(Pos) -> Colour) {
        let visible = area.within(self.clip);
        let first = (visible.x - area.x) / side;
        let skipped = (visible.x - area.x) % side;
        for y in visible.rows() {
            if y > visible.y && (y - area.y) % side != 0 {
                self.copy_row(visible, y - 1, y);
                continue;
            }
            let row = (y - area.y) / side;
            let (head, rest) =
                self.span(visible, y).split_at_mut((side - skipped).min(visible.width) as usize);
            head.fill(colour(Pos::new(first, row)).0);
            for (column, square) in (first + 1..).zip(rest.chunks_mut(side as usize)) {
                square.fill(colour(Pos::new(column, row)).0);
            }
        }
    }

    /// Like [`Canvas::mosaic`] with squares of any size: `square` gives the column or row of the
    /// square that lies so many pixels into `area`.
    pub(crate) fn uneven_mosaic(
        &mut self,
        area: Rect,
        square: impl Fn(i32) -> i32,
        mut colour: impl FnMut(Pos) -> Colour,
    ) {
        let visible = area.within(self.clip);
        let mut columns = [0; MAX_SIDE];
        columns.iter_mut().zip(visible.columns()).for_each(|(slot, x)| *slot = square(x - area.x));
        for y in visible.rows() {
            let row = square(y - area.y);
            if y > visible.y && square(y - area.y - 1) == row {
                self.copy_row(visible, y - 1, y);
                continue;
            }
            let mut last = (i32::MIN, 0);
            for (pixel, &column) in self.span(visible, y).iter_mut().zip(&columns) {
                if column != last.0 {
                    last = (column, colour(Pos::new(column, row)).0);
                }
                *pixel = last.1;
            }
        }
    }

    /// Blows up the top left of the canvas's area, in place, until it covers all of it. Sixteen
    /// pixels become `sixteen_to`, which is no fewer.
    pub(crate) fn magnify(&mut self, sixteen_to: i32) {
        if sixteen_to == 16 {
            return;
        }
        let area = self.clip;
        let source_of = |offset: i32| 16 * offset / sixteen_to;
        let mut source = [0; MAX_SIDE];
        let source = &mut source[..(16 * area.width as usize).div_ceil(sixteen_to as usize)];
        // Worked out once, since a division for each pixel would double the cost of a frame.
        let columns: Option<[u16; MAX_SIDE]> =
            (sixteen_to % 16 != 0).then(|| std::array::from_fn(|x| source_of(x as i32) as u16));
        // From the bottom up, so that no row is overwritten before it is read.
        for y in area.rows().rev() {
            let from = source_of(y - area.y);
            if y + 1 < area.bottom() && source_of(y + 1 - area.y) == from {
                self.copy_row(area, y + 1, y);
                continue;
            }
            let length = source.len();
            source.copy_from_slice(&self.span(area, area.y + from)[..length]);
            let row = self.span(area, y);
            match &columns {
                None => super::scale::stretch(source, row, sixteen_to as usize / 16),
                Some(columns) => row
                    .iter_mut()
                    .zip(columns)
                    .for_each(|(pixel, &x)| *pixel = source[usize::from(x)]),
            }
        }
    }

    fn copy_row(&mut self, area: Rect, from: i32, to: i32) {
        let start = |y: i32| y as usize * self.size.width as usize + area.x as usize;
        let (from, to) = (start(from), start(to));
        self.pixels.copy_within(from..from + area.width as usize, to);
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// What `draw` leaves on a blank canvas, with a digit for each pixel.
    pub(in crate::raster) fn picture(
        width: u32,
        height: u32,
        draw: impl FnOnce(&mut Canvas),
    ) -> String {
        let size = Size::new(width, height);
        let mut pixels = vec![0; size.area()];
        draw(&mut Canvas::new(&mut pixels, size));
        let row = |row: &[u32]| {
            row.iter().map(|pixel| (pixel & 0xff_ffff).to_string()).collect::<String>()
        };
        pixels.chunks(width as usize).map(row).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn shapes_are_cut_at_the_edge_and_at_the_clip() {
        let drawn = picture(4, 3, |canvas| {
            canvas.fill(Rect::new(-5, -5, 7, 6), Colour(1));
            canvas.fill(Rect::new(9, 0, 2, 2), Colour(9));
            canvas.clipped(Rect::new(2, 1, 9, 1)).fill(Rect::new(0, 0, 9, 9), Colour(2));
        });
        assert_eq!(drawn, "1100/0022/0000");
    }

    #[test]
    fn a_mosaic_keeps_its_grid_when_clipped() {
        let number = |pos: Pos| Colour((pos.x + 3 * pos.y) as u32);
        assert_eq!(
            picture(4, 3, |canvas| canvas.mosaic(Rect::new(-1, -1, 9, 9), 2, number)),
            "0112/3445/3445"
        );
    }

    #[test]
    fn half_as_large_again_doubles_every_second_pixel() {
        let number = |pos: Pos| Colour((pos.x + 3 * pos.y) as u32);
        let magnified = picture(4, 3, |canvas| {
            canvas.mosaic(canvas.area(), 1, number);
            canvas.magnify(24);
        });
        let painted =
            picture(4, 3, |canvas| canvas.uneven_mosaic(canvas.area(), |at| 2 * at / 3, number));
        assert_eq!([magnified, painted], ["0012/0012/3345"; 2]);
    }

    #[test]
    fn magnifying_covers_a_size_that_the_factor_does_not_divide() {
        let drawn = picture(5, 4, |canvas| {
            let mut canvas = canvas.clipped(Rect::new(0, 1, 5, 3));
            canvas.mosaic(canvas.area(), 1, |pos| Colour((1 + pos.x + 3 * pos.y) as u32));
            canvas.magnify(32);
        });
        assert_eq!(drawn, "00000/11223/11223/44556");
    }
}
