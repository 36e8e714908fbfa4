//! Drawing in world pixels: the ground, its light and what stands on it, for any game on tiles.

use super::camera::{Camera, Zoom, centre_of, corner_of};
use super::palette::INK;
use super::scenery::Scenery;
use crate::art::{Ground, Sprites, TILE, hash};
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Colour, Glow, Light, Sprite};

/// More lights than this in one view would light everything anyway.
const MOST_LIGHTS: usize = 32;
/// How many tiles away a wall torch still shows.
const SCONCE_REACH: i32 = 5;
/// The ticks in a beat. Flames, flags and glints change once a beat.
pub(crate) const FLICKER_TICKS: u32 = 8;
/// The soft edge of a shade has so many steps.
const SHADE_RINGS: i32 = 8;
/// Water changes more slowly.
const BEATS_PER_RIPPLE: u32 = 3;

/// A canvas seen through a camera. Draw the ground, then call [`Stage::light`], and then draw
/// whatever must stay bright in the dark.
pub(crate) struct Stage<'a> {
    canvas: Canvas<'a>,
    camera: Camera,
    /// The beats so far, which looping animations follow. It stays 0 with reduced motion.
    beat: u32,
    lights: [Light<'static>; MOST_LIGHTS],
    light_count: usize,
    pub(crate) sprites: &'static Sprites,
}

impl Stage<'_> {
    /// Runs `draw` on a stage, and blows the picture up to the camera's zoom. Looping animations
    /// follow `ticks`.
    pub(crate) fn render(
        canvas: &mut Canvas,
        camera: Camera,
        ticks: u32,
        draw: impl FnOnce(&mut Stage),
    ) {
        let mut canvas = canvas.clipped(camera.area);
        let sprites = if camera.zoom < Zoom::ONE { Sprites::half() } else { Sprites::full() };
        let lights =
            [Light { glow: &sprites.torchlight, centre: Pos::default(), dimmed: 0 }; MOST_LIGHTS];
        let beat = ticks / FLICKER_TICKS;
        draw(&mut Stage {
            canvas: canvas.clipped(camera.drawn_area()),
            camera,
            beat,
            lights,
            light_count: 0,
            sprites,
        });
        canvas.magnify(camera.zoom.stretch());
    }

    /// The tiles in view. Some may lie off the map.
    pub(crate) fn tiles(&self) -> Rect {
        self.camera.tiles()
    }

    /// The world pixels in view.
    pub(super) fn view(&self) -> Rect {
        self.camera.view
    }

    pub(crate) fn beat(&self) -> u32 {
        self.beat
    }

    /// The frame of a loop that is due. Loops at different places are out of step.
    pub(crate) fn frame<'s>(&self, frames: &'s [Sprite], place: Pos) -> &'s Sprite {
        &frames[self.beat.wrapping_add(hash(place, 0)) as usize % frames.len()]
    }

    /// Chooses between something at full size and the same at half size.
    pub(super) fn at_zoom<'s, T>(&self, sizes: &'s [T; 2]) -> &'s T {
        &sizes[self.camera.zoom.shrink() as usize]
    }

    /// The tile pass, which covers everything drawn before it.
    pub(crate) fn ground(&mut self, scenery: &Scenery) {
        let Some(ground) = &scenery.district_ground else {
            return self.ground_by(|pos| scenery.ground(pos));
        };
        let (origin, frame) = (self.camera.to_drawn(Pos::default()), self.beat / BEATS_PER_RIPPLE);
        if self.camera.zoom < Zoom::ONE {
            self.canvas.cover(origin, |pos| ground.half_pixels(pos, frame));
        } else {
            self.canvas.cover(origin, |pos| ground.pixels(pos, frame));
        }
    }

    /// Covers one tile with other `ground` than the tile pass gave it.
    pub(super) fn patch_ground(&mut self, pos: Pos, ground: Ground) {
        let origin = self.camera.to_drawn(Pos::default());
        let tile = self.to_drawn(Rect::at(corner_of(pos), TILE, TILE));
        if self.camera.zoom < Zoom::ONE {
            self.canvas.clipped(tile).cover(origin, |pos| ground.half_pixels(pos));
        } else {
            self.canvas.clipped(tile).cover(origin, |pos| ground.pixels(pos));
        }
    }

    /// The tile pass, for ground that is worked out as it comes into view.
    pub(crate) fn ground_by(&mut self, ground: impl Fn(Pos) -> Ground) {
        let origin = self.camera.to_drawn(Pos::default());
        if self.camera.zoom < Zoom::ONE {
            self.canvas.cover(origin, |pos| ground(pos).half_pixels(pos));
        } else {
            self.canvas.cover(origin, |pos| ground(pos).pixels(pos));
        }
    }

    /// Adds a light at a world pixel, for the next [`Stage::light`].
    pub(crate) fn shine(&mut self, glow: &'static Glow, world: Pos) {
        if let Some(slot) = self.lights.get_mut(self.light_count) {
            let dimmed =
                if self.beat == 0 { 0 } else { (hash(Pos::new(self.beat as i32, 0), 0) % 6) as u8 };
            *slot = Light { glow, centre: self.camera.to_drawn(world), dimmed };
            self.light_count += 1;
        }
    }

    /// Lights what is drawn so far, by the lights added and by the scenery's wall torches.
    pub(crate) fn light(&mut self, scenery: &Scenery) {
        let sconces =
            within(scenery.sconces(), self.tiles().inset(-SCONCE_REACH, -SCONCE_REACH), |&pos| pos);
        for &wall in sconces.clone() {
            self.shine(&self.sprites.sconce_light, centre_of(wall) + Pos::new(0, TILE));
        }
        self.canvas.light(&self.lights[..self.light_count], self.camera.to_drawn(Pos::default()));
        self.light_count = 0;
        for &wall in sconces {
            self.put(self.frame(&self.sprites.torch, wall), corner_of(wall) + Pos::new(6, 6));
        }
    }

    /// Lights a rectangle of world pixels all alike.
    pub(crate) fn light_evenly(&mut self, world: Rect, strength: u8) {
        let area = self.to_drawn(world);
        self.canvas.clipped(area).light_evenly(strength);
    }

    /// Draws `sprite` with its top left corner at a world pixel.
    pub(crate) fn put(&mut self, sprite: &Sprite, world: Pos) {
        self.canvas.blit(sprite, self.camera.to_drawn(world));
    }

    /// Like [`Stage::put`], leaving out what falls outside the world pixels of `window`.
    pub(crate) fn put_within(&mut self, sprite: &Sprite, world: Pos, window: Rect) {
        let window = self.to_drawn(window);
        self.canvas.clipped(window).blit(sprite, self.camera.to_drawn(world));
    }

    /// Draws a white `sprite` in `colour`, at `opacity` 256ths.
    pub(crate) fn stamp(&mut self, sprite: &Sprite, world: Pos, colour: Colour, opacity: u32) {
        self.canvas.stamp(sprite, self.camera.to_drawn(world), colour, opacity);
    }

    /// Moves a rectangle of world pixels `amount` 256ths of the way to `colour`.
    pub(crate) fn tint(&mut self, world: Rect, colour: Colour, amount: u32) {
        self.canvas.tint(self.to_drawn(world), colour, amount);
    }

    /// Darkens all that lies outside a rectangle of world pixels, by up to `amount` 256ths.
    pub(crate) fn shade_around(&mut self, world: Rect, amount: u32) {
        let (all, lit) = (self.canvas.area(), self.to_drawn(world));
        let mut ring = |inner: Rect, outer: Rect, amount| {
            for part in [
                Rect { height: inner.y - outer.y, ..outer },
                Rect { y: inner.bottom(), height: outer.bottom() - inner.bottom(), ..outer },
                Rect { x: outer.x, width: inner.x - outer.x, ..inner },
                Rect { x: inner.right(), width: outer.right() - inner.right(), ..inner },
            ] {
                self.canvas.tint(part, INK, amount);
            }
        };
        let grown = |rings: i32| lit.inset(-2 * rings, -2 * rings);
        for step in 0..SHADE_RINGS {
            ring(grown(step), grown(step + 1), amount * step as u32 / SHADE_RINGS as u32);
        }
        ring(grown(SHADE_RINGS), all.union(grown(SHADE_RINGS)), amount);
    }

    fn to_drawn(&self, world: Rect) -> Rect {
        let shrink = |length: i32| (length >> self.camera.zoom.shrink()).max(length.min(1));
        Rect::at(self.camera.to_drawn(world.corner()), shrink(world.width), shrink(world.height))
    }
}

/// Those of `items`, which are in reading order, that lie in `tiles`. Its cost follows the rows
/// in view, however many items there are.
pub(super) fn within<T>(
    items: &[T],
    tiles: Rect,
    pos: impl Fn(&T) -> Pos + Copy,
) -> impl Iterator<Item = &T> + Clone {
    let from =
        move |items: &[T], x: i32, y: i32| items.partition_point(|item| pos(item) < Pos::new(x, y));
    let mut rest = &items[from(items, tiles.x, tiles.y)
        ..from(items, i32::MIN, tiles.bottom()).max(from(items, tiles.x, tiles.y))];
    std::iter::from_fn(move || {
        loop {
            let (first, after) = rest.split_first()?;
            let Pos { x, y } = pos(first);
            if tiles.columns().contains(&x) {
                rest = after;
                return Some(first);
            }
            rest = &rest[from(rest, tiles.x, y + i32::from(x >= tiles.x))..];
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn within_finds_exactly_the_items_in_view() {
        let items: Vec<Pos> =
            Size::new(20, 20).positions().filter(|&pos| hash(pos, 1).is_multiple_of(3)).collect();
        for tiles in [
            Rect::new(4, 5, 6, 7),
            Rect::new(-9, -9, 12, 50),
            Rect::new(18, 19, 9, 9),
            Rect::new(3, 3, 0, 0),
        ] {
            assert!(
                within(&items, tiles, |&pos| pos)
                    .eq(items.iter().filter(|&&pos| tiles.contains(pos)))
            );
        }
    }
}
