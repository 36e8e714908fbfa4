//! Draws Snake: a serpent of stone coils that glides along the line of its tiles.

use super::Court;
use crate::arcade::snake::{Pickup, SnakeField, SnakeStage};
use crate::art::{TILE, Theme};
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Sprite};
use crate::stone::Tile;
use crate::view::palette::{ALARM, GOLD, INK, JADE};
use crate::view::{Camera, Effects, Stage, centre_of};

/// Pixels from one coil to the next.
const COIL_SPACING: i32 = 4;
/// The tail gains a size with every so many coils from its tip.
const TAPER: i32 = 2;
/// One coil in so many is jade.
const BAND: i32 = 4;
/// The body cuts a corner from this many pixels before it.
const BEND: i32 = 4;

pub(crate) fn court(stage: &SnakeStage, theme: Theme) -> Court {
    Court::new(stage.size(), theme, |pos| stage.walls().contains(pos).then_some(Tile::Wall))
}

/// The world pixel in the middle of a tile of the stage.
pub(crate) fn middle_of(court: &Court, tile: Pos) -> Pos {
    court.floor.corner() + centre_of(tile)
}

/// One moment of a game, as it is shown.
pub(crate) struct SnakePicture<'a> {
    pub(crate) court: &'a Court,
    pub(crate) field: &'a SnakeField,
    /// How far through its last move the snake is, in 256ths.
    pub(crate) progress: u8,
    /// That move was onto food, which shows until the head covers it.
    pub(crate) is_eating: bool,
    pub(crate) has_crashed: bool,
    pub(crate) effects: &'a Effects,
}

impl SnakePicture<'_> {
    /// Follows the head along any side of the stage that is too long for `area`.
    pub(crate) fn camera(&self, area: Rect) -> Camera {
        let whole = self.court.camera(area);
        let floor = self.court.floor;
        let head = self.spine(0);
        let follow = |head: i32, middle: i32, length: i32, room: i32| match (length - room) / 2 {
            ..TILE => middle,
            hidden => head.clamp(middle - hidden - TILE, middle + hidden + TILE),
        };
        let in_world = |length: i32| length * TILE / whole.zoom.tile();
        let x = follow(head.x, floor.centre().x, floor.width, in_world(area.width));
        let y = follow(head.y, floor.centre().y, floor.height, in_world(area.height));
        Camera::centred(area, whole.zoom, Pos::new(x, y))
    }

    pub(crate) fn draw(&self, stage: &mut Stage) {
        let sprites = stage.sprites;
        let middle = |tile| middle_of(self.court, tile);
        stage.ground(&self.court.scenery);
        stage.shine(&sprites.torchlight, self.spine(0));
        // Torches would leave corners dark, and the player could crash into a wall unseen.
        let floor = self.court.floor;
        for x in [floor.x + floor.width / 7, floor.right() - floor.width / 7] {
            stage.shine(&sprites.sconce_light, Pos::new(x, floor.y + floor.height * 2 / 3));
        }
        for tile in self.field.food().into_iter().chain(self.field.item().map(|item| item.at)) {
            stage.shine(&sprites.rune_light, middle(tile));
        }
        stage.light(&self.court.scenery);
        let bob = Pos::new(0, (stage.beat() / 3 % 2) as i32);
        for tile in self.field.food().into_iter().chain(self.is_eating.then(|| self.field.head())) {
            put_centred(stage, &sprites.food, middle(tile) - bob);
        }
        if let Some(item) = self.field.item() {
            draw_item(stage, item, middle(item.at));
        }
        self.draw_body(stage);
        self.draw_head(stage);
        self.effects.draw(stage);
    }

    /// How many pixels short of its tile the head is.
    fn lag(&self) -> i32 {
        i32::from(u8::MAX - self.progress) * TILE / 255
    }

    /// The tile that the tail is still gliding out of.
    fn trail(&self) -> Option<Pos> {
        let tail = *self.field.body().back()?;
        self.field.vacated().filter(|vacated| vacated.distance(tail) == 1)
    }

    /// The world pixel that lies `back` pixels behind the head, along the middles of the tiles.
    fn spine(&self, back: i32) -> Pos {
        let body = self.field.body();
        let along = (back + self.lag()).max(0);
        let tile = |index: i32| {
            body.get(index as usize).copied().or(self.trail()).unwrap_or(body[body.len() - 1])
        };
        let (from, part) = (tile(along / TILE), along % TILE);
        let way = tile(along / TILE + 1) - from;
        middle_of(self.court, from) + Pos::new(way.x * part, way.y * part)
    }

    fn draw_body(&self, stage: &mut Stage) {
        let growing = if self.trail().is_some() { 0 } else { self.lag() };
        let last = ((self.field.body().len() as i32 - 1) * TILE - growing) / COIL_SPACING;
        let sprites = stage.sprites;
        for is_shadow in [true, false] {
            for coil in (1..=last).rev() {
                let sum =
                    self.spine(coil * COIL_SPACING - BEND) + self.spine(coil * COIL_SPACING + BEND);
                let at = Pos::new(sum.x / 2, sum.y / 2);
                let size = (((last - coil + 1) / TAPER) as usize).min(sprites.coil.len() - 1);
                match coil % BAND {
                    _ if is_shadow => stage.put(&sprites.coil_shadow[size], at - Pos::new(8, 8)),
                    0 => put_centred(stage, &sprites.jade_coil[size], at),
                    _ => put_centred(stage, &sprites.coil[size], at),
                }
            }
        }
    }

    fn draw_head(&self, stage: &mut Stage) {
        let sprites = stage.sprites;
        let facing = self.field.heading();
        let at = self.spine(0);
        if self.has_crashed || stage.beat() % 12 >= 10 {
            put_centred(stage, &sprites.serpent_tongue[facing], at);
        }
        let head = if self.has_crashed { &sprites.serpent_dazed } else { &sprites.serpent_head };
        put_centred(stage, &head[facing], at);
    }
}

fn put_centred(stage: &mut Stage, sprite: &Sprite, centre: Pos) {
    let (half, factor) = (Rect::of(sprite.size()).centre(), *stage.at_zoom(&[1, 2]));
    stage.put(sprite, centre - Pos::new(half.x * factor, half.y * factor));
}

/// An item, over a bar of the time that it has left.
fn draw_item(stage: &mut Stage, item: Pickup, centre: Pos) {
    put_centred(stage, &stage.sprites.items[item.kind as usize], centre);
    let bar = Rect::around(centre + Pos::new(0, TILE / 2 + 1), TILE, 2);
    stage.tint(bar.inset(-1, -1), INK, 220);
    let width = (item.moves_left * TILE as u32).div_ceil(Pickup::LIFETIME) as i32;
    stage.tint(Rect { width, ..bar }, if width > TILE / 4 { GOLD } else { ALARM }, 256);
}

/// A stage in small, for its card.
pub(crate) fn thumbnail(canvas: &mut Canvas, area: Rect, stage: &SnakeStage, theme: Theme) {
    let (size, recipe) = (Rect::of(stage.size()), theme.recipe());
    let width = area.width.min(area.height * size.width / size.height).max(1);
    let height = (width * size.height / size.width).max(1);
    canvas.fill(area, INK);
    canvas.mosaic(Rect::around(area.centre(), width, height), 1, |pixel| {
        match Pos::new(pixel.x * size.width / width, pixel.y * size.height / height) {
            tile if stage.walls().contains(tile) => recipe.wall.at(40),
            tile if stage.body().any(|own| own == tile) => JADE,
            _ => recipe.floor.at(18),
        }
    });
}
