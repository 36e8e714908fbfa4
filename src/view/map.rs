//! What the player has seen, drawn small: the minimap and the full map.

use super::decor::Decor;
use super::palette::{self, GOLD, INK};
use super::ruin::is_waiting;
use super::stage::within;
use crate::art::{Atlas, Shape, Sprites};
use crate::grid::{Pos, Rect, Size};
use crate::raster::{Canvas, Colour, Sprite};
use crate::stone::{Explored, Position, Tile};

const UNSEEN: Colour = Colour(0x14111e);
const UNSEEN_LIGHTER: Colour = Colour(0x181523);
const STONE: Colour = Colour(0xf0ead8);
const ICE: Colour = Colour(0x90d8ec);

/// Pixels to a tile, as a power of two that may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MapScale(i32);

impl MapScale {
    pub(crate) const MINI: MapScale = MapScale(1);
    /// Large enough to follow a corridor by eye.
    pub(crate) const READABLE: MapScale = MapScale(2);
    /// Further out than this, icons would cover the map.
    const LEAST_WITH_ICONS: MapScale = MapScale(-1);
    const LEAST: i32 = -7;
    const MOST: i32 = 5;

    /// The largest at which all of `map` shows in `area`.
    pub(crate) fn fitting(map: Size, area: Rect) -> MapScale {
        let fits = |scale: &MapScale| {
            scale.pixels(map.width as i32) <= area.width
                && scale.pixels(map.height as i32) <= area.height
        };
        (MapScale::LEAST..=MapScale::MOST)
            .rev()
            .map(MapScale)
            .find(fits)
            .unwrap_or(MapScale(MapScale::LEAST))
    }

    pub(crate) fn stepped(self, steps: i32) -> MapScale {
        MapScale(self.0.saturating_add(steps).clamp(MapScale::LEAST, MapScale::MOST))
    }

    fn pixels(self, tiles: i32) -> i32 {
        tiles << self.0.max(0) >> (-self.0).max(0)
    }

    pub(crate) fn tiles(self, pixels: i32) -> i32 {
        MapScale(-self.0).pixels(pixels)
    }
}

/// Where a map lies on the canvas.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapFrame {
    pub(crate) area: Rect,
    pub(crate) scale: MapScale,
    /// The tile in the middle of the area.
    pub(crate) centre: Pos,
}

impl MapFrame {
    /// The canvas pixel at which tile 0,0 begins.
    fn origin(self) -> Pos {
        self.area.centre()
            - Pos::new(self.scale.pixels(self.centre.x), self.scale.pixels(self.centre.y))
    }

    pub(crate) fn tile_at(self, canvas: Pos) -> Pos {
        let offset = canvas - self.origin();
        Pos::new(self.scale.tiles(offset.x), self.scale.tiles(offset.y))
    }

    /// The pixels of `tile`; one at the least.
    pub(crate) fn rect_of(self, tile: Pos) -> Rect {
        let side = self.scale.pixels(1).max(1);
        Rect::at(
            self.origin() + Pos::new(self.scale.pixels(tile.x), self.scale.pixels(tile.y)),
            side,
            side,
        )
    }

    /// The tiles that show. Some may lie off the map.
    fn tiles(self) -> Rect {
        Rect::between(self.tile_at(self.area.corner()), self.tile_at(self.area.last()))
    }

    /// The pixels of the whole of `map`.
    fn extent(self, map: Size) -> Rect {
        let side = |tiles: u32| self.scale.pixels(tiles as i32).max(1);
        Rect::at(self.origin(), side(map.width), side(map.height))
    }

    /// Colours each tile of `map` that shows. Its cost follows the area, not the map.
    pub(super) fn paint(self, canvas: &mut Canvas, map: Size, colour: impl Fn(Pos) -> Colour) {
        // Below a pixel a tile, odd tiles are sampled: in a maze those are the cells.
        let stride = self.scale.tiles(1).max(1);
        let odd = i32::from(self.scale.0 < 0);
        let sample =
            |square: Pos| colour(Pos::new(square.x * stride + odd, square.y * stride + odd));
        canvas.clipped(self.area).mosaic(self.extent(map), self.scale.pixels(1).max(1), sample);
    }
}

/// A game's map, as far as it has been explored.
pub(crate) struct Map<'a> {
    pub(crate) position: &'a Position,
    pub(crate) decor: &'a Decor,
    pub(crate) explored: &'a Explored,
}

impl Map<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: MapFrame) {
        let mut canvas = canvas.clipped(frame.area);
        let size = self.position.board().size();
        canvas.fill(frame.area, INK);
        frame.paint(&mut canvas, size, |pos| self.colour(pos));
        canvas.outline(frame.extent(size).inset(-1, -1), palette::EDGE);
        if frame.scale > MapScale::READABLE {
            self.outline_stones(&mut canvas, frame);
        }
        if frame.scale >= MapScale::LEAST_WITH_ICONS {
            self.draw_icons(&mut canvas, frame);
        }
        let player = frame.rect_of(self.position.player());
        let grown = i32::from(player.width < 4);
        canvas.fill(player.inset(-grown - 1, -grown - 1), INK);
        canvas.fill(player.inset(-grown, -grown), GOLD);
    }

    /// The landmarks that have been seen, and the finds that have been seen and left.
    fn draw_icons(&self, canvas: &mut Canvas, frame: MapFrame) {
        let Map { position, decor, explored } = *self;
        let is_large = frame.scale > MapScale::MINI;
        let pins = if is_large { &Sprites::full().large_pins } else { &Sprites::full().small_pins };
        let mut pin = |icon: &Sprite, tile: Pos| {
            let size = Rect::of(icon.size());
            canvas.blit(icon, frame.rect_of(tile).centre() - size.centre());
        };
        for &pos in within(&decor.finds, frame.tiles().inset(-4, -4), |&pos| pos) {
            if explored.seen().contains(pos) && is_waiting(position, explored, pos) {
                pin(&pins[usize::from(position.tile(pos) == Tile::Tablet)], pos);
            }
        }
        for (area, icons) in decor.landmarks.icons(frame.tiles()) {
            if explored.seen().contains(area.centre()) {
                pin(&icons[usize::from(is_large)], area.centre());
            }
        }
    }

    /// Trodden floor is nearly as pale as a stone, so an outline tells them apart.
    fn outline_stones(&self, canvas: &mut Canvas, frame: MapFrame) {
        self.position.stones().for_each_in(frame.tiles(), |pos| {
            if self.explored.seen().contains(pos) {
                canvas.outline(frame.rect_of(pos), INK);
            }
        });
    }

    /// The minimap, with its border.
    pub(crate) fn draw_mini(&self, canvas: &mut Canvas, area: Rect) {
        canvas.outline(area.inset(-2, -2), INK);
        canvas.bevel(area.inset(-1, -1), palette::EDGE_LIGHT, palette::EDGE);
        self.draw(canvas, MapFrame { area, scale: MapScale::MINI, centre: self.position.player() });
    }

    #[inline]
    fn colour(&self, pos: Pos) -> Colour {
        let ground = self.decor.scenery.ground(pos);
        if !self.explored.seen().contains(pos) || ground.shape() == Shape::OUTSIDE {
            // A faint chequer shows how far the unknown goes, and that a pan is moving.
            return if (pos.x ^ pos.y) & 16 == 0 { UNSEEN } else { UNSEEN_LIGHTER };
        }
        let [wall, floor, trodden] = match &self.decor.scenery.district_ground {
            Some(districts) => {
                let own = districts.map_colour(pos);
                [own, own, own.mix(Colour::WHITE, 140)]
            }
            None => Atlas::of(ground.theme()).map_colours,
        };
        match self.position.board().tile(pos) {
            Tile::Wall => wall,
            _ if self.position.stones().contains(pos) => STONE,
            Tile::Floor if self.explored.trodden().contains(pos) => trodden,
            Tile::Floor => floor,
            _ => {
                let tile = self.explored.appearance(self.position, pos);
                feature(tile, self.decor.rune(pos, tile).colour()).unwrap_or(floor)
            }
        }
    }
}

/// The colour of a tile that a map tells from the floor round it.
pub(super) fn feature(tile: Tile, rune: Colour) -> Option<Colour> {
    match tile {
        Tile::Hollow | Tile::Goal | Tile::Gate | Tile::Plate => Some(rune),
        Tile::Seated => Some(rune.mix(STONE, 170)),
        Tile::Exit => Some(palette::ALARM),
        Tile::Pit => Some(Colour(0)),
        Tile::Void | Tile::Wall | Tile::Floor => None,
        Tile::HiddenHollow | Tile::FilledPit | Tile::Sill => None,
        Tile::Ice => Some(ICE),
        Tile::Relic => Some(GOLD),
        Tile::Tablet => Some(palette::BONE),
        Tile::Pedestal => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_on_the_map_hits_the_tile_drawn_there() {
        for scale in (-3..=MapScale::MOST).map(MapScale) {
            let frame =
                MapFrame { area: Rect::new(5, 20, 600, 300), scale, centre: Pos::new(203, 77) };
            assert_eq!(
                frame.tile_at(frame.rect_of(Pos::new(200, 80)).centre()),
                Pos::new(200, 80),
                "{scale:?}"
            );
        }
    }

    #[test]
    fn the_largest_board_fits_a_small_screen() {
        assert_eq!(
            MapScale::fitting(Size::new(4096, 4096), Rect::new(0, 0, 512, 284)),
            MapScale(-4)
        );
    }
}
