//! The whole of a ruin that has been won, with the way that the player took across it.

use super::{Map, MapFrame, MapScale, Symbol};
use crate::grid::{BitGrid, Dir, Grid, Pos, Rect, Size};
use crate::raster::{Canvas, Colour, LINE_HEIGHT};
use crate::view::ease::Ease;
use crate::view::palette::{BRIGHT, GOLD, INK, JADE, PLAIN, QUIET};

/// A route is kept on a grid of at most this many squares a side, which is more than a canvas shows.
const MOST_SQUARES: u32 = 1024;
/// The longest side of the map in a saved picture.
const PRINTED_SIDE: i32 = 1800;
const LEAST_PRINTED_WIDTH: i32 = 720;
/// The colour of the route at its start, in its middle and at its end.
const ROUTE_COLOURS: [Colour; 3] = [JADE, GOLD, Colour(0xff6890)];

/// The places that a walk passed, in the order in which it first did.
#[derive(Debug)]
pub(crate) struct Route(Vec<Pos>);

impl Route {
    /// Its length is bounded whatever the walk's, so drawing it is too.
    pub(crate) fn new(map: Size, start: Pos, walk: impl Iterator<Item = Dir>) -> Route {
        let side = map.width.max(map.height).div_ceil(MOST_SQUARES);
        let mut passed =
            BitGrid::new(Size::new(map.width.div_ceil(side), map.height.div_ceil(side)));
        let tiles = walk.scan(start, |pos, dir| {
            *pos = pos.step(dir);
            Some(*pos)
        });
        let is_new = |pos: &Pos| {
            let square = Pos::new(pos.x / side as i32, pos.y / side as i32);
            let was_passed = passed.contains(square);
            passed.set(square, true);
            !was_passed
        };
        Route([start].into_iter().chain(tiles).filter(is_new).collect())
    }

    fn colour(&self, index: usize) -> Colour {
        let along = 512 * index / self.0.len();
        ROUTE_COLOURS[along / 256].mix(ROUTE_COLOURS[along / 256 + 1], along as u32 % 256)
    }
}

pub(crate) struct Panorama<'a> {
    pub(crate) map: Map<'a>,
    pub(crate) route: &'a Route,
}

impl Panorama<'_> {
    /// The frame on the way from the player at `close` scale to the whole map in `area`.
    pub(crate) fn pulling_back(&self, area: Rect, close: MapScale, ease: Ease) -> MapFrame {
        let (size, player) = (self.map.position.board().size(), self.map.position.player());
        let whole = MapFrame::fitting(area.inset(3, 3), size);
        let at = ease.between_points(area.centre(), whole.rect_of(player).corner());
        MapFrame::centred(area, close.towards(whole.scale, ease), player).placing(player, at)
    }

    /// With so much of the route as `drawn` says. What the player never saw shows too, but dimmer.
    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: MapFrame, drawn: Ease) {
        let (map, canvas) = (self.map, &mut canvas.clipped(frame.area));
        map.draw_ground(canvas, frame, |pos| {
            let dimming = if map.explored.seen().contains(pos) { 25 } else { 95 };
            map.colour(pos).map_or(INK, |colour| colour.mix(INK, dimming))
        });
        let passed = &self.route.0[..drawn.between(0, self.route.0.len() as i32) as usize];
        let stroke = |tile: Pos| {
            let own = frame.rect_of(tile);
            Rect { width: own.width.max(2), height: own.height.max(2), ..own }
        };
        for &tile in passed {
            canvas.fill(stroke(tile).inset(-1, -1), INK);
        }
        for (index, &tile) in passed.iter().enumerate() {
            canvas.fill(stroke(tile), self.route.colour(index));
        }
        for &tile in passed.iter().filter(|&&tile| map.position.is_taken(tile)) {
            Symbol::Relic.draw(canvas, frame.rect_of(tile).centre(), frame.scale, GOLD);
        }
        let flag = frame.rect_of(map.position.player()).centre() + Pos::new(3, -4);
        Symbol::Exit.draw(canvas, flag, frame.scale, GOLD);
        let ends = [passed.first(), passed.last().filter(|_| passed.len() < self.route.0.len())];
        for &end in ends.into_iter().flatten() {
            canvas.fill(stroke(end).inset(-2, -2), INK);
            canvas.fill(stroke(end).inset(-1, -1), Colour::WHITE);
        }
    }

    /// A picture to keep, with the ruin's name, the totals and its code under the map.
    pub(crate) fn print(&self, [name, totals, code]: [&str; 3]) -> Grid<u32> {
        let size = self.map.position.board().size();
        let room = Rect::new(0, 0, PRINTED_SIDE, PRINTED_SIDE);
        let scale = MapScale::fitting(size, room).min(MapScale::whole(12));
        let extent = MapFrame::centred(room, scale, Pos::default()).extent(size);
        let text_scale = 1 + i32::from(extent.width >= 2 * LEAST_PRINTED_WIDTH);
        let line = LINE_HEIGHT * text_scale;
        let width = (extent.width + 2 * line).max(LEAST_PRINTED_WIDTH);
        let sheet = Rect::new(0, 0, width, extent.height + 6 * line);

        let mut pixels = Grid::filled(sheet.size(), INK.0);
        let canvas = &mut Canvas::new(pixels.cells_mut(), sheet.size());
        let (area, caption) = sheet.split_top(extent.height + 2 * line);
        let frame = MapFrame::centred(area, scale, Pos::default()).held_to(size);
        self.draw(canvas, frame, Ease::after(1, 1));
        if scale >= MapScale::MINI {
            self.map.draw_landmarks(canvas, frame);
        }
        for (row, (text, font)) in (0..).zip([(name, BRIGHT), (totals, PLAIN), (code, QUIET)]) {
            let (font, room) = (font.scaled(text_scale), width - 2 * line);
            let x = (width - font.width(text).min(room)) / 2;
            canvas.text_within(text, Pos::new(x, caption.y + row * line), room, font);
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::test_moves;

    #[test]
    fn a_route_lists_each_place_once_and_on_a_huge_map_only_some() {
        let route = |side, lurd| {
            Route::new(Size::new(side, side), Pos::default(), test_moves(lurd).into_iter()).0
        };
        assert_eq!(route(9, "rlrlrd"), [Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1)]);
        assert_eq!(route(4096, "rrrrrrrrr"), [0, 4, 8].map(|x| Pos::new(x, 0)));
    }
}
