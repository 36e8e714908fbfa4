//! How each tile and piece of the stone game looks, in play and in the editor.

use super::camera::{Camera, Zoom, centre_of, corner_of};
use super::runes::Rune;
use super::stage::Stage;
use crate::art::{TILE, Theme, hash};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Sprite};
use crate::stone::{Rules, Tile};

/// How far a gate rises, in pixels: right out of sight, so that an open one looks open.
pub(crate) const GATE_TRAVEL: i32 = TILE;

/// How a tile meets its neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Joins {
    /// The way that a sill is crossed.
    passage: Dir,
    /// A bit for each side, in the order of [`Dir::ALL`], at which there is ice.
    ice: usize,
}

impl Joins {
    pub(crate) const ALONE: Joins = Joins { passage: Dir::Right, ice: 0 };

    pub(crate) fn at(pos: Pos, tile: impl Fn(Pos) -> Tile) -> Joins {
        let around = pos.neighbours().map(tile);
        let flanks = |dir: Dir| {
            let sides = [dir, dir.opposite()].map(|side| around[side as usize]);
            sides.iter().filter(|side| matches!(side, Tile::Wall | Tile::Sill)).count()
        };
        Joins {
            passage: if flanks(Dir::Left) > flanks(Dir::Up) { Dir::Down } else { Dir::Right },
            ice: (0..4).map(|side| usize::from(around[side] == Tile::Ice) << side).sum(),
        }
    }
}

/// The hero at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    /// The world pixel of the sprite's top left corner.
    pub(crate) at: Pos,
    pub(crate) facing: Dir,
    pub(crate) is_pushing: bool,
    /// 0 standing; 1 and 2 the two strides.
    pub(crate) stride: usize,
}

impl Pose {
    pub(crate) fn standing(tile: Pos) -> Pose {
        Pose { at: corner_of(tile), facing: Dir::Down, is_pushing: false, stride: 0 }
    }

    pub(crate) fn centre(self) -> Pos {
        self.at + centre_of(Pos::default())
    }
}

impl Stage<'_> {
    /// Draws what lies on the ground at `pos`. `raised` is how open a door is, up to
    /// [`GATE_TRAVEL`]. Above 0, it also shows a plate as pressed and a tablet as read.
    pub(crate) fn terrain(&mut self, tile: Tile, pos: Pos, rune: Rune, raised: i32, joins: Joins) {
        let (sprites, at) = (self.sprites, corner_of(pos));
        match tile {
            Tile::Void | Tile::Wall | Tile::Floor => {}
            Tile::Ice => {
                let variants = &sprites.ice[joins.ice];
                self.put(&variants[hash(pos, 0) as usize % variants.len()], at);
            }
            Tile::Plate if raised > 0 => {
                self.put(&sprites.plate[1], at);
                self.stamp(&sprites.plate_corners, at, rune.colour(), 256);
            }
            Tile::Plate => {
                self.put(&sprites.plate[0], at);
                self.rune(rune, at + Pos::new(5, 5), 256);
            }
            Tile::Relic => self.relic(pos, &sprites.any_relic),
            Tile::Pedestal => self.put(&sprites.pedestal[1], at),
            Tile::Tablet if raised > 0 => self.put(&sprites.tablet[1], at),
            Tile::Tablet => {
                self.put(&sprites.tablet[0], at);
                self.put(self.frame(&sprites.glint, pos), at + Pos::new(9, -2));
            }
            Tile::HiddenHollow => self.put(&sprites.cracks, at),
            Tile::Pit => self.put(&sprites.pit, at),
            Tile::FilledPit => self.put(&sprites.filled_pit, at),
            Tile::Sill => self.put(&sprites.sill[joins.passage], at),
            Tile::Goal => self.stamp(&sprites.goal, at, rune.colour(), 256),
            Tile::Hollow => {
                self.put(&sprites.hollow, at);
                self.rune(rune, at + Pos::new(6, 6), 200);
            }
            Tile::Seated => {
                self.put(&sprites.seated, at);
                let pulse = (self.beat() % 16).abs_diff(8);
                self.tint(Rect::at(at + Pos::new(5, 4), 6, 5), rune.colour(), 30 + 6 * pulse);
                self.rune(rune, at + Pos::new(6, 4), 256);
            }
            Tile::Gate => self.gate(at, rune, raised),
            Tile::Exit if raised > 0 => self.put(self.frame(&sprites.flag, pos), at),
            Tile::Exit => {
                self.put(&sprites.flag_furled, at);
                self.rune(rune, at + Pos::new(9, 8), 256);
            }
        }
    }

    fn gate(&mut self, at: Pos, rune: Rune, raised: i32) {
        let (sprites, tile) = (self.sprites, Rect::at(at, TILE, TILE));
        if raised > 0 {
            self.tint(tile, rune.colour(), 40);
            self.put(&sprites.gate_open, at);
            self.rune(rune, at + Pos::new(5, 5), 150);
        }
        self.put_within(&sprites.gate_bars, at - Pos::new(0, raised), tile);
        self.put_within(&sprites.gate_frame, at - Pos::new(0, raised), tile);
        if raised == 0 {
            self.rune(rune, at + Pos::new(5, 1), 256);
        }
    }

    /// Shows on a tab that a second door waits for the hollow or plate at `pos`.
    pub(super) fn second_rune(&mut self, pos: Pos, rune: Rune) {
        let at = corner_of(pos) + Pos::new(10, 0);
        self.tint(Rect::at(at, 5, 5).inset(-1, -1), Colour(0x120f1a), 256);
        self.rune(rune, at, 256);
    }

    /// Draws `tile` at 0,0 as a legend or a palette shows it.
    pub(crate) fn sample(&mut self, tile: Tile) {
        self.terrain(
            tile,
            Pos::default(),
            Rune::default(),
            i32::from(tile == Tile::Exit),
            Joins::ALONE,
        );
    }

    /// Draws a loose stone, or a box, at a world pixel. A box on its goal shows that it is.
    pub(crate) fn stone(&mut self, rules: Rules, at: Pos, is_on_goal: bool) {
        let sprites = self.sprites;
        self.put(if rules == Rules::Stone { &sprites.stone } else { &sprites.block }, at);
        if is_on_goal {
            self.tint(Rect::at(at + Pos::new(1, 1), 14, 13), Rune::default().colour(), 50);
            self.tint(Rect::at(at + Pos::new(4, 3), 7, 7), Colour(0x1c3c40), 256);
            self.rune(Rune::default(), at + Pos::new(5, 4), 256);
        }
    }

    /// Shows the rune of a pressed plate on the stone that hides it.
    pub(super) fn pressing(&mut self, pos: Pos, rune: Rune) {
        self.tint(Rect::at(corner_of(pos) + Pos::new(4, 3), 7, 7), Colour(0x2e2a3d), 256);
        self.rune(rune, corner_of(pos) + Pos::new(5, 4), 256);
    }

    /// Draws `relic` as it hovers over its pedestal and glints.
    pub(super) fn relic(&mut self, pos: Pos, relic: &Sprite) {
        let (sprites, at) = (self.sprites, corner_of(pos));
        let lift = if self.beat() == 0 { 2 } else { 3 + (self.beat() / 4 % 2) as i32 };
        self.put(&sprites.pedestal[0], at);
        self.put(relic, at - Pos::new(0, lift));
        self.put(self.frame(&sprites.glint, pos), at + Pos::new(9, -lift));
    }

    /// Draws the hero, with the torch in hand unless both hands are on a stone.
    pub(crate) fn hero(&mut self, pose: Pose) {
        let sprites = self.sprites;
        let at = pose.at - Pos::new(0, 1 + i32::from(pose.stride > 0 && !pose.is_pushing));
        if pose.is_pushing {
            let lean = pose.facing.offset();
            return self.put(&sprites.pushing[pose.facing][pose.stride], at + lean + lean);
        }
        let hand = if matches!(pose.facing, Dir::Left | Dir::Up) { -1 } else { 12 };
        self.put(&sprites.walking[pose.facing][pose.stride], at);
        self.put(self.frame(&sprites.torch, Pos::default()), at + Pos::new(hand, 5));
    }

    fn rune(&mut self, rune: Rune, at: Pos, opacity: u32) {
        self.stamp(&self.sprites.runes[rune.index()], at, rune.colour(), opacity);
    }
}

/// Draws one lit tile of floor at a canvas pixel, and on it whatever `draw` puts at tile 0,0.
pub(crate) fn swatch(canvas: &mut Canvas, at: Pos, draw: impl FnOnce(&mut Stage)) {
    let area = Rect::at(at, TILE, TILE);
    canvas.fill(area.inset(-1, -1), Theme::default().recipe().floor.at(15));
    canvas.fill(area, Theme::default().recipe().floor.at(36));
    Stage::render(canvas, Camera::centred(area, Zoom::ONE, centre_of(Pos::default())), 0, draw);
}
