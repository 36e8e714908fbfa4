//! Which part of a map is on screen, and how large.
//!
//! World pixels are those of a map drawn at [`TILE`] pixels a tile, whatever the zoom.

use super::ease::Ease;
use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};

/// How far the view may run past a map's edge, in world pixels.
const OVERSCROLL: i32 = 2 * TILE;

/// The world pixel at the top left corner of `tile`.
pub(crate) fn corner_of(tile: Pos) -> Pos {
    Pos::new(tile.x * TILE, tile.y * TILE)
}

/// The world pixel in the middle of `tile`.
pub(crate) fn centre_of(tile: Pos) -> Pos {
    corner_of(tile) + Pos::new(TILE / 2, TILE / 2)
}

/// The world pixels of `tiles`.
pub(crate) fn pixels_of(tiles: Rect) -> Rect {
    Rect::at(corner_of(tiles.corner()), tiles.width * TILE, tiles.height * TILE)
}

/// The side of a tile on the canvas. At rest that is half of [`TILE`] or a multiple of it, so that
/// all pixels of the art are alike; only a camera on the move passes through the sizes between.
/// Below half there is no art of its own, and only a puzzle that must show whole goes there. A phone
/// has no room to spare and its pixels are tiny, so there a picture that holds still may have any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zoom(i32);

impl Zoom {
    pub(crate) const LEAST: Zoom = Zoom(1);
    pub(crate) const HALF: Zoom = Zoom(TILE / 2);
    pub(crate) const ONE: Zoom = Zoom(TILE);
    pub(crate) const MOST: u8 = 4;

    pub(crate) fn times(factor: u8) -> Zoom {
        Zoom(TILE * i32::from(factor.clamp(1, Zoom::MOST)))
    }

    /// The largest zoom at which all of `map` shows in `area`, if there is one.
    pub(crate) fn fitting(map: Size, area: Rect) -> Option<Zoom> {
        Zoom::largest(|zoom| zoom.fits(map, area))
    }

    /// As [`Zoom::fitting`], but down to [`Zoom::LEAST`].
    pub(crate) fn fitting_at_any_size(map: Size, area: Rect) -> Option<Zoom> {
        let small = || (1..Zoom::HALF.0).rev().map(Zoom).find(|zoom| zoom.fits(map, area));
        Zoom::fitting(map, area).or_else(small)
    }

    /// The largest that is `suitable`. The closest zoom is too coarse to be chosen for anyone.
    pub(crate) fn largest(suitable: impl Fn(Zoom) -> bool) -> Option<Zoom> {
        let zooms = (0..Zoom::MOST).map(|steps| Zoom::HALF.stepped(steps.into()));
        zooms.rev().find(|&zoom| suitable(zoom))
    }

    /// Like [`Zoom::largest`], but among the sizes between as well: the quarters of life size, and
    /// below that every one.
    pub(crate) fn largest_of_any(suitable: impl Fn(Zoom) -> bool) -> Option<Zoom> {
        let sides = (1..=Zoom::times(Zoom::MOST - 1).0).rev();
        sides
            .filter(|side| *side < TILE || side % (TILE / 4) == 0)
            .map(Zoom)
            .find(|&it| suitable(it))
    }

    /// The canvas pixels that so many world pixels come to.
    pub(crate) fn on_canvas(self, length: i32) -> i32 {
        length * self.0 / TILE
    }

    pub(crate) fn fits(self, map: Size, area: Rect) -> bool {
        map.width as i32 * self.tile() <= area.width
            && map.height as i32 * self.tile() <= area.height
    }

    /// So many steps closer, or further if negative.
    pub(crate) fn stepped(self, steps: i32) -> Zoom {
        let whole = if steps < 0 { divide_up(self.0, TILE) } else { self.0 / TILE };
        let factor = whole.saturating_add(steps).clamp(0, Zoom::MOST.into());
        Zoom(TILE * factor).max(Zoom::HALF)
    }

    pub(crate) fn tile(self) -> i32 {
        self.0
    }

    /// How many canvas pixels each 16 of the drawn world are blown up to afterwards.
    pub(super) fn stretch(self) -> i32 {
        self.0 << self.shrink()
    }

    /// By how many bits world pixels are shifted down to be drawn.
    pub(super) fn shrink(self) -> u32 {
        u32::from(self < Zoom::ONE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    pub(crate) area: Rect,
    pub(crate) zoom: Zoom,
    /// The world pixels in view.
    pub(super) view: Rect,
}

impl Camera {
    /// Centres on the world pixel `focus`, wherever that is.
    pub(crate) fn centred(area: Rect, zoom: Zoom, focus: Pos) -> Camera {
        let span = |canvas: i32| divide_up(16 * canvas.max(0), zoom.stretch()) << zoom.shrink();
        let view = Rect::around(focus, span(area.width), span(area.height));
        let whole = |value: i32| value >> zoom.shrink() << zoom.shrink();
        Camera { area, zoom, view: Rect { x: whole(view.x), y: whole(view.y), ..view } }
    }

    /// Centres on `focus` as far as the map's edges allow. Where the map fits, it holds still.
    pub(crate) fn following(area: Rect, zoom: Zoom, map: Size, focus: Pos) -> Camera {
        let view = Camera::centred(area, zoom, focus).view;
        let hold = |focus: i32, view: i32, tiles: u32| match tiles as i32 * TILE {
            whole if whole <= view => whole / 2,
            whole => focus.clamp(view / 2 - OVERSCROLL, whole - view / 2 + OVERSCROLL),
        };
        let held =
            Pos::new(hold(focus.x, view.width, map.width), hold(focus.y, view.height, map.height));
        Camera::centred(area, zoom, held)
    }

    /// The camera that has gone so far on the way to `end`.
    pub(crate) fn towards(self, end: Camera, ease: Ease) -> Camera {
        let zoom = Zoom(ease.between(self.zoom.0, end.zoom.0));
        Camera::centred(self.area, zoom, ease.between_points(self.focus(), end.focus()))
    }

    /// The world pixel in the middle of the view.
    pub(crate) fn focus(&self) -> Pos {
        self.view.centre()
    }

    /// The tiles that show, if only in part. Some may lie off the map.
    pub(crate) fn tiles(&self) -> Rect {
        let first = tile_of(self.view.corner());
        let last = tile_of(Pos::new(self.view.right() - 1, self.view.bottom() - 1));
        Rect::at(first, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// The world pixel under a canvas pixel.
    pub(crate) fn to_world(self, canvas: Pos) -> Pos {
        let convert =
            |offset: i32| (16 * offset).div_euclid(self.zoom.stretch()) << self.zoom.shrink();
        self.view.corner()
            + Pos::new(convert(canvas.x - self.area.x), convert(canvas.y - self.area.y))
    }

    /// The tile under a canvas pixel.
    pub(crate) fn tile_at(&self, canvas: Pos) -> Pos {
        tile_of(self.to_world(canvas))
    }

    /// Where a world pixel ends up on the canvas.
    pub(crate) fn to_canvas(self, world: Pos) -> Pos {
        let offset = self.to_drawn(world) - self.area.corner();
        let convert = |drawn: i32| divide_up(drawn * self.zoom.stretch(), 16);
        self.area.corner() + Pos::new(convert(offset.x), convert(offset.y))
    }

    /// The canvas pixels of `tiles`.
    pub(crate) fn rect_of(self, tiles: Rect) -> Rect {
        let side = self.zoom.tile();
        Rect::at(self.to_canvas(corner_of(tiles.corner())), tiles.width * side, tiles.height * side)
    }

    /// Where a world pixel is drawn, before the picture is blown up.
    pub(super) fn to_drawn(self, world: Pos) -> Pos {
        let offset = world - self.view.corner();
        self.area.corner()
            + Pos::new(offset.x >> self.zoom.shrink(), offset.y >> self.zoom.shrink())
    }

    /// The part of the canvas that is drawn on, before the picture is blown up.
    pub(super) fn drawn_area(&self) -> Rect {
        Rect::at(
            self.area.corner(),
            self.view.width >> self.zoom.shrink(),
            self.view.height >> self.zoom.shrink(),
        )
    }
}

fn divide_up(value: i32, divisor: i32) -> i32 {
    (value + divisor - 1).div_euclid(divisor)
}

fn tile_of(world: Pos) -> Pos {
    Pos::new(world.x.div_euclid(TILE), world.y.div_euclid(TILE))
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(0, 18, 641, 325);

    #[test]
    fn a_click_hits_the_tile_that_is_drawn_there_at_every_zoom() {
        let with_art = (0..=Zoom::MOST).map(|steps| Zoom::HALF.stepped(steps.into()));
        for zoom in with_art.chain([3, 5, 7].map(Zoom)) {
            let camera = Camera::following(AREA, zoom, Size::new(401, 401), Pos::new(1001, 2003));
            for tile in camera.tiles().positions() {
                let corner = camera.to_canvas(corner_of(tile));
                assert_eq!(camera.tile_at(corner), tile);
                assert_eq!(
                    camera.tile_at(corner + Pos::new(zoom.tile() - 1, zoom.tile() - 1)),
                    tile
                );
            }
        }
    }

    #[test]
    fn a_small_map_is_zoomed_to_fit_and_centred() {
        let map = Size::new(9, 6);
        let zoom = Zoom::fitting(map, AREA).unwrap();
        assert_eq!(zoom, Zoom::times(3));
        assert_eq!(Camera::following(AREA, zoom, map, Pos::new(0, 0)).focus(), Pos::new(72, 48));
    }
}
