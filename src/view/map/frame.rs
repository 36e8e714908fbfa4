//! Where a map lies on the canvas, and how large.
//!
//! A maze alternates lines of wall and lines of cells. Two rules keep those apart at every size.
//! Above a pixel a tile, a fitted scale is a whole number of half pixels, so all walls are equally
//! thick. Below it, lines are left out in pairs, one of each kind.

use crate::grid::{Pos, Rect, Size};
use crate::raster::{Canvas, Colour};
use crate::view::ease::Ease;

/// The scale of one pixel to a tile.
const PIXEL: i32 = 1024;

/// Pixels to a tile, in 1024ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MapScale(i32);

impl MapScale {
    pub(crate) const MINI: MapScale = MapScale::whole(2);
    /// Large enough to follow a corridor by eye.
    pub(crate) const READABLE: MapScale = MapScale::whole(4);
    /// Further out than this, symbols would cover the map.
    pub(super) const LEAST_WITH_SYMBOLS: MapScale = MapScale(PIXEL / 2);
    const LEAST: i32 = PIXEL / 128;
    const MOST: i32 = PIXEL * 32;

    pub(crate) const fn whole(pixels: i32) -> MapScale {
        MapScale(PIXEL * pixels)
    }

    /// The largest at which all of `map` shows in `area`.
    pub(crate) fn fitting(map: Size, area: Rect) -> MapScale {
        let along = |pixels: i32, tiles: u32| PIXEL * pixels / tiles as i32;
        let exact = along(area.width, map.width).min(along(area.height, map.height));
        let even = if exact > PIXEL { exact - exact % (PIXEL / 2) } else { exact };
        MapScale(even.clamp(MapScale::LEAST, MapScale::MOST))
    }

    /// So many powers of two closer, or further if negative.
    pub(crate) fn stepped(self, steps: i32) -> MapScale {
        let (below, above) = (self.0.ilog2(), (2 * self.0 - 1).ilog2());
        let power = if steps > 0 { below } else { above }.saturating_add_signed(steps);
        let stepped = 1 << power.clamp(MapScale::LEAST.ilog2(), MapScale::MOST.ilog2());
        if steps == 0 { self } else { MapScale(stepped) }
    }

    /// The scale that has gone so far on the way to `end`. It is the width of the view that eases.
    pub(super) fn towards(self, end: MapScale, ease: Ease) -> MapScale {
        let invert = |value: i32| (1 << 26) / value;
        let moved = invert(ease.between(invert(self.0), invert(end.0)));
        if ease.between(0, 1) == 1 { end } else { MapScale(moved) }
    }

    pub(super) fn pixels(self, tiles: i32) -> i32 {
        (tiles * self.0).div_euclid(PIXEL)
    }

    /// The first tile that shows so many pixels along.
    pub(crate) fn tiles(self, pixels: i32) -> i32 {
        let within_pixel = if self.0 < PIXEL { self.0 - 1 } else { PIXEL - 1 };
        (pixels * PIXEL + within_pixel).div_euclid(self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MapFrame {
    pub(crate) area: Rect,
    pub(crate) scale: MapScale,
    /// The canvas pixel at which tile 0,0 begins.
    origin: Pos,
}

impl MapFrame {
    pub(crate) fn centred(area: Rect, scale: MapScale, tile: Pos) -> MapFrame {
        MapFrame { area, scale, origin: Pos::default() }.placing(tile, area.centre())
    }

    /// All of `map`, in the middle of `area`.
    pub(crate) fn fitting(area: Rect, map: Size) -> MapFrame {
        MapFrame::centred(area, MapScale::fitting(map, area), Pos::default()).held_to(map)
    }

    /// Moved so that `tile` begins at the canvas pixel `at`.
    pub(crate) fn placing(self, tile: Pos, at: Pos) -> MapFrame {
        let origin = at - Pos::new(self.scale.pixels(tile.x), self.scale.pixels(tile.y));
        MapFrame { origin, ..self }
    }

    /// Moved so that `map` leaves no gap at an edge of the area, or where it must, is centred.
    pub(crate) fn held_to(self, map: Size) -> MapFrame {
        let (area, extent) = (self.area, self.extent(map));
        let hold = |at: i32, spare: i32| if spare >= 0 { spare / 2 } else { at.clamp(spare, 0) };
        let x = hold(extent.x - area.x, area.width - extent.width);
        let y = hold(extent.y - area.y, area.height - extent.height);
        MapFrame { origin: area.corner() + Pos::new(x, y), ..self }
    }

    pub(crate) fn tile_at(self, canvas: Pos) -> Pos {
        let offset = canvas - self.origin;
        Pos::new(self.scale.tiles(offset.x), self.scale.tiles(offset.y))
    }

    /// The pixels of `tile`; one at the least.
    pub(crate) fn rect_of(self, tile: Pos) -> Rect {
        let pixels = |tiles| self.scale.pixels(tiles);
        let side = |tiles: i32| (pixels(tiles + 1) - pixels(tiles)).max(1);
        Rect::at(self.origin + Pos::new(pixels(tile.x), pixels(tile.y)), side(tile.x), side(tile.y))
    }

    /// The tiles that show. Some may lie off the map.
    pub(crate) fn tiles(self) -> Rect {
        Rect::between(self.tile_at(self.area.corner()), self.tile_at(self.area.last()))
    }

    /// The pixels of the whole of `map`.
    pub(super) fn extent(self, map: Size) -> Rect {
        let side = |tiles: u32| self.scale.pixels(tiles as i32).max(1);
        Rect::at(self.origin, side(map.width), side(map.height))
    }

    /// Colours each tile of `map` that shows. Its cost follows the area, not the map.
    pub(in crate::view) fn paint(
        self,
        canvas: &mut Canvas,
        map: Size,
        colour: impl Fn(Pos) -> Colour,
    ) {
        let (mut canvas, extent, scale) = (canvas.clipped(self.area), self.extent(map), self.scale);
        if scale.0 % PIXEL == 0 {
            canvas.mosaic(extent, scale.pixels(1), colour);
        } else if scale.0 > PIXEL {
            canvas.uneven_mosaic(extent, |pixel| scale.tiles(pixel), colour);
        } else {
            let in_pairs = |pixel: i32| (scale.tiles(pixel & !1) & !1) + (pixel & 1);
            canvas.uneven_mosaic(extent, in_pairs, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    const AREA: Rect = Rect::new(5, 20, 500, 300);

    #[test]
    fn a_click_on_the_map_hits_the_tile_drawn_there() {
        let tile = Pos::new(200, 80);
        for scale in [PIXEL / 8, PIXEL, 3 * PIXEL / 2, 5 * PIXEL / 2, MapScale::MOST].map(MapScale)
        {
            let frame = MapFrame::centred(AREA, scale, Pos::new(203, 77));
            assert!(
                frame.rect_of(tile).positions().all(|at| frame.tile_at(at) == tile),
                "{scale:?}"
            );
        }
    }

    #[test]
    fn a_fitted_map_of_any_size_is_centred_nearly_fills_the_area_and_shows_walls_and_floor() {
        for side in [41, 121, 181, 401, 1001, 4001] {
            let map = Size::new(side, side);
            let frame = MapFrame::fitting(AREA, map);
            let extent = frame.extent(map);
            assert!(
                AREA.encloses(extent) && extent.centre().distance(AREA.centre()) <= 2,
                "{side}"
            );
            assert!(extent.height > AREA.height * 3 / 4, "{side}");

            let mut pixels = Grid::filled(Size::new(512, 320), 0);
            let (size, is_cell) = (pixels.size(), |pos: Pos| pos.x & pos.y & 1);
            let canvas = &mut Canvas::new(pixels.cells_mut(), size);
            frame.paint(canvas, map, |pos| Colour(is_cell(pos) as u32));
            let cells = pixels.cells().iter().sum::<u32>() as usize;
            assert!((20..50).contains(&(100 * cells / extent.size().area())), "{side}");
        }
    }

    #[test]
    fn a_step_from_a_fitted_scale_goes_to_the_next_power_of_two() {
        let steps = [-1, 0, 1].map(|steps| MapScale(3 * PIXEL).stepped(steps));
        assert_eq!(steps, [2, 3, 4].map(MapScale::whole));
    }
}
