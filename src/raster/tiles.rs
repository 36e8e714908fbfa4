//! The tile pass: covers the canvas with square tiles.

use super::wide::widest;
use super::{Canvas, MAX_SIDE};
use crate::grid::Pos;

/// The smallest tile is 8 pixels wide, and a row can show part of one at each end.
const MAX_COLUMNS: usize = MAX_SIDE / 8 + 2;

impl Canvas<'_> {
    /// Covers the canvas with tiles of `SIDE` pixels, the corner of tile 0,0 being at `origin`.
    /// `tile` is asked once for each tile in view.
    ///
    /// Pixels are written in scanline order, by copies of constant size.
    pub(crate) fn cover<'t, const SIDE: usize>(
        &mut self,
        origin: Pos,
        mut tile: impl FnMut(Pos) -> &'t [[u32; SIDE]; SIDE],
    ) {
        let (area, side) = (self.area(), SIDE as i32);
        if area.is_empty() {
            return;
        }
        let first = (area.x - origin.x).div_euclid(side);
        let skipped = (area.x - origin.x).rem_euclid(side) as usize;
        let count = (skipped + area.width as usize).div_ceil(SIDE);
        let mut tiles = [&const { [[0; SIDE]; SIDE] }; MAX_COLUMNS];
        for y in area.rows() {
            let row = (y - origin.y).div_euclid(side);
            let line = (y - origin.y).rem_euclid(side) as usize;
            if line == 0 || y == area.y {
                (first..)
                    .zip(&mut tiles[..count])
                    .for_each(|(column, slot)| *slot = tile(Pos::new(column, row)));
            }
            let span = self.span(area, y);
            widest(
                #[inline(always)]
                || scanline(span, &tiles[..count], line, skipped),
            );
        }
    }
}

/// Fills `span` with row `line` of each tile, of which the first lacks `skipped` pixels.
#[inline(always)]
fn scanline<const SIDE: usize>(
    span: &mut [u32],
    tiles: &[&[[u32; SIDE]; SIDE]],
    line: usize,
    skipped: usize,
) {
    let (head, rest) = span.split_at_mut((SIDE - skipped).min(span.len()));
    let (whole, tail) = rest.as_chunks_mut::<SIDE>();
    head.copy_from_slice(&tiles[0][line][skipped..][..head.len()]);
    whole.iter_mut().zip(&tiles[1..]).for_each(|(run, tile)| *run = tile[line]);
    tail.copy_from_slice(&tiles[tiles.len() - 1][line][..tail.len()]);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Size;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_pixel_comes_from_its_place_in_its_tile(width in 1..40u32, height in 1..20u32, x in -30..30, y in -30..30) {
            let number = |tile: usize, x: usize, y: usize| (tile * 64 + y * 8 + x) as u32;
            let atlas: Vec<[[u32; 8]; 8]> =
                (0..7).map(|tile| std::array::from_fn(|y| std::array::from_fn(|x| number(tile, x, y)))).collect();
            let choose = |tile: Pos| (tile.x + 3 * tile.y).rem_euclid(7) as usize;
            let size = Size::new(width, height);
            let mut pixels = vec![0; size.area()];
            Canvas::new(&mut pixels, size).cover(Pos::new(x, y), |tile| &atlas[choose(tile)]);
            let expected = size.positions().map(|pos| pos - Pos::new(x, y)).map(|pos| {
                number(choose(Pos::new(pos.x >> 3, pos.y >> 3)), (pos.x & 7) as usize, (pos.y & 7) as usize)
            });
            prop_assert!(expected.eq(pixels));
        }
    }
}
