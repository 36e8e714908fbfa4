//! How each tile and piece of the stone game looks, in play and in the editor.

use super::camera::{Camera, Zoom, centre_of, corner_of};
use super::stage::Stage;
use crate::art::{TILE, Theme};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour};
use crate::stone::{Rules, Tile};

/// How far a gate's bars rise, in pixels.
pub(crate) const GATE_TRAVEL: i32 = 9;

/// The sign and colour that a door shares with its hollows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rune(u8);

impl Rune {
    const COLOURS: [u32; 8] =
        [0x58e8b8, 0xffb040, 0x70b8ff, 0xff78a8, 0xb8e858, 0xc898ff, 0xff7858, 0xe4dcc8];
    /// For a door that waits for every hollow, where those bear several runes.
    pub(super) const EVERY: Rune = Rune(7);

    /// The rune of a board's link number `index`. The default is for what no link names.
    pub(crate) fn of_link(index: usize) -> Rune {
        Rune(1 + (index % usize::from(Rune::EVERY.0 - 1)) as u8)
    }

    pub(crate) fn colour(self) -> Colour {
        Colour(Rune::COLOURS[usize::from(self.0)])
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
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
    /// [`GATE_TRAVEL`], and `passage` is the way that a sill is crossed.
    pub(crate) fn terrain(&mut self, tile: Tile, pos: Pos, rune: Rune, raised: i32, passage: Dir) {
        let (sprites, at) = (self.sprites, corner_of(pos));
        match tile {
            Tile::Void | Tile::Wall | Tile::Floor => {}
            Tile::Ice | Tile::Plate | Tile::Relic | Tile::Tablet | Tile::Pedestal => {}
            Tile::HiddenHollow => self.put(&sprites.cracks, at),
            Tile::Pit => self.put(&sprites.pit, at),
            Tile::FilledPit => self.put(&sprites.filled_pit, at),
            Tile::Sill => self.put(&sprites.sill[passage], at),
            Tile::Goal => self.stamp(&sprites.goal, at, rune.colour(), 256),
            Tile::Hollow => {
                self.put(&sprites.hollow, at);
                self.rune(rune, at + Pos::new(6, 6), 200);
            }
            Tile::Seated => {
                self.put(&sprites.seated, at);
                let pulse = (self.beat() % 16).abs_diff(8);
                self.tint(Rect::at(at + Pos::new(5, 5), 7, 5), rune.colour(), 30 + 6 * pulse);
                self.rune(rune, at + Pos::new(6, 5), 256);
            }
            Tile::Gate => {
                self.put_within(
                    &sprites.gate_bars,
                    at - Pos::new(0, raised),
                    Rect::at(at, TILE, TILE),
                );
                self.put(&sprites.gate_frame, at);
                self.rune(rune, at + Pos::new(5, 1), 256);
            }
            Tile::Exit if raised > 0 => self.put(self.frame(&sprites.flag, pos), at),
            Tile::Exit => {
                self.put(&sprites.flag_furled, at);
                self.rune(rune, at + Pos::new(9, 8), 256);
            }
        }
    }

    /// Draws `tile` at 0,0 as a legend or a palette shows it.
    pub(crate) fn sample(&mut self, tile: Tile) {
        self.terrain(
            tile,
            Pos::default(),
            Rune::default(),
            i32::from(tile == Tile::Exit),
            Dir::Right,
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

/// The way that the sill at `pos` is crossed, going by which of its neighbours are walls.
pub(crate) fn passage(pos: Pos, tile: impl Fn(Pos) -> Tile) -> Dir {
    let flanks = |dir: Dir| {
        [dir, dir.opposite()]
            .iter()
            .filter(|&&side| matches!(tile(pos.step(side)), Tile::Wall | Tile::Sill))
            .count()
    };
    if flanks(Dir::Left) > flanks(Dir::Up) { Dir::Down } else { Dir::Right }
}

/// Draws one lit tile of floor at a canvas pixel, and on it whatever `draw` puts at tile 0,0.
pub(crate) fn swatch(canvas: &mut Canvas, at: Pos, draw: impl FnOnce(&mut Stage)) {
    let area = Rect::at(at, TILE, TILE);
    canvas.fill(area.inset(-1, -1), Theme::default().recipe().floor.at(15));
    canvas.fill(area, Theme::default().recipe().floor.at(36));
    Stage::render(canvas, Camera::centred(area, Zoom::ONE, centre_of(Pos::default())), 0, draw);
}
