//! A picture of a whole map, however large, made a strip at a time.

use super::camera::{Camera, Zoom};
use super::decor::Decor;
use super::map::{Map, MapFrame, MapScale};
use super::ruin::Ruin;
use super::stage::Stage;
use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};
use crate::raster::Canvas;
use crate::stone::{Explored, Game, Level, Position};

/// Tiles are drawn smaller where the picture would be longer than this, which viewers refuse.
const LONGEST_SIDE: u32 = 8192;
/// A strip is drawn in square patches, each no larger than a screen.
const PATCH: u32 = 256;

pub(crate) struct Poster<'a> {
    position: &'a Position,
    decor: Decor,
    explored: Explored,
    /// Pixels to a tile: 16 or 8 as in play, or 4 or 2 as on the map.
    tile: u32,
}

impl Poster<'_> {
    pub(crate) fn new<'a>(level: &Level, game: &'a Game) -> Poster<'a> {
        let size = level.board.size();
        let mut explored = Explored::along(game);
        explored.see(Rect::of(size));
        let tile = [16, 8, 4]
            .into_iter()
            .find(|tile| size.width.max(size.height) * tile <= LONGEST_SIDE)
            .unwrap_or(2);
        Poster {
            position: game.position(),
            decor: Decor::new(level).with_waymarks(&level.board),
            explored,
            tile,
        }
    }

    /// In pixels.
    pub(crate) fn size(&self) -> Size {
        let tiles = self.position.board().size();
        Size::new(tiles.width * self.tile, tiles.height * self.tile)
    }

    /// The picture from the top down, some whole rows at a time.
    pub(crate) fn strips(&self) -> impl Iterator<Item = Vec<u32>> {
        let Size { width, height } = self.size();
        (0..height).step_by(PATCH as usize).map(move |top| {
            let mut strip = vec![0; (width * PATCH.min(height - top)) as usize];
            for left in (0..width).step_by(PATCH as usize) {
                let patch =
                    self.patch(Pos::new((left + PATCH / 2) as i32, (top + PATCH / 2) as i32));
                for (row, drawn) in
                    strip.chunks_exact_mut(width as usize).zip(patch.chunks_exact(PATCH as usize))
                {
                    for (pixel, &drawn) in row[left as usize..].iter_mut().zip(drawn) {
                        *pixel = drawn;
                    }
                }
            }
            strip
        })
    }

    /// The patch whose middle is this pixel of the picture.
    fn patch(&self, middle: Pos) -> Vec<u32> {
        let Poster { position, decor, explored, tile } = self;
        let size = Size::new(PATCH, PATCH);
        let mut pixels = vec![0; size.area()];
        let canvas = &mut Canvas::new(&mut pixels, size);
        let area = Rect::of(size);
        let centre = Pos::new(middle.x / *tile as i32, middle.y / *tile as i32);
        if *tile < TILE as u32 / 2 {
            let scale = MapScale::MINI.stepped(i32::from(*tile == 4));
            let map = Map { position, decor, explored, chambers: &[] };
            map.draw(canvas, MapFrame::centred(area, scale, centre));
        } else {
            let camera = Camera::centred(
                area,
                if *tile == TILE as u32 { Zoom::ONE } else { Zoom::HALF },
                super::corner_of(centre),
            );
            let ruin = Ruin::still(position, decor, explored);
            let is_city = decor.district_map().is_some();
            let draw = if is_city { Ruin::draw_by_day } else { Ruin::draw };
            Stage::render(canvas, camera, 0, |stage| draw(&ruin, stage));
        }
        pixels
    }
}
