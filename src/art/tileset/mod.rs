//! The ground of a level that has districts, painted once when the level opens.
//!
//! A [`TileLook`] says all that a tile's pixels depend on. A [`Tileset`] paints each different look
//! once, props included, so a frame only copies tiles, as it does in a plain ruin. The number of
//! looks is bounded, however large the map.

mod bond;
mod floors;
mod props;
mod relief;
mod style;
mod walls;
mod water;

use rustc_hash::FxHashMap;

use props::{Dressing, Props};
use relief::{Neighbours, Reliefs};
use style::RegionStyle;

use super::TILE;
use super::atlas::{halved, square};
use crate::grid::{Dir, Pos};
use crate::raster::Colour;
use crate::stone::places::Region;

/// Textures repeat after this many tiles. It is odd, so that it falls out of step with a maze.
const REPEAT: i32 = 3;
/// The same in pixels.
const PERIOD: i32 = REPEAT * TILE;
/// Water goes through this many pictures, which follow one another in a tileset.
const WATER_FRAMES: u32 = 4;

/// What fills a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cover {
    /// The wild ground around a ruin.
    Outside,
    Masonry,
    Rock,
    Rubble,
    Pillar,
    /// What a landmark stands on.
    Plinth,
    Water,
    Lava,
    Floor(Paving),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Paving {
    Corridor,
    /// The plainest and brightest, for puzzles.
    Chamber,
    Street,
    Hall,
    Court,
    Cave,
    Bridge,
    Sanctum,
}

impl Cover {
    /// Whether it throws a shadow.
    fn is_tall(self) -> bool {
        matches!(self, Cover::Masonry | Cover::Rock)
    }

    fn is_liquid(self) -> bool {
        matches!(self, Cover::Water | Cover::Lava)
    }

    /// Whether it runs on into `other` with no edge between them.
    fn joins(self, other: Cover) -> bool {
        match self {
            Cover::Outside | Cover::Pillar => true,
            Cover::Floor(Paving::Corridor | Paving::Chamber | Paving::Cave | Paving::Sanctum) => {
                true
            }
            Cover::Masonry | Cover::Rock => other.is_tall(),
            Cover::Rubble => other == self || other.is_tall(),
            Cover::Water | Cover::Lava => {
                other == self || other.is_tall() || other == Cover::Floor(Paving::Bridge)
            }
            Cover::Floor(Paving::Bridge) => !other.is_liquid(),
            // A border across a doorway would look like a sill.
            Cover::Floor(_) => matches!(other, Cover::Floor(_) | Cover::Pillar | Cover::Plinth),
            Cover::Plinth => other == self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileLook {
    region: Region,
    cover: Cover,
    joined: Neighbours,
    /// Whether a shadow falls on it from above, and from the left.
    shaded: [bool; 2],
    /// Its column and row in the textures.
    phase: [u8; 2],
    dressing: Dressing,
}

impl TileLook {
    /// The look of the tile at `pos`. `around` holds its cover and its neighbours', in reading
    /// order. A tile that `is_bare` gets no prop and no growth.
    pub(crate) fn new(
        pos: Pos,
        region_at: impl Fn(Pos) -> Region,
        around: [Cover; 9],
        is_bare: bool,
    ) -> TileLook {
        let (cover, region) = (around[4], region_at(pos));
        let joined = Neighbours::of(around.map(|other| cover.joins(other)));
        let (joined, shaded) = match cover {
            Cover::Floor(_) => (joined.sides_only(), [1, 3].map(|side| around[side].is_tall())),
            // A shadow marks where one kind of wall gives way to another.
            Cover::Masonry | Cover::Rock => {
                let is_other = |(side, dir): (usize, Dir)| {
                    around[side].is_tall()
                        && (around[side] != cover || region_at(pos.step(dir)) != region)
                };
                (joined, [(1, Dir::Up), (3, Dir::Left)].map(is_other))
            }
            Cover::Water => {
                let is_under_bridge = around[1] == Cover::Floor(Paving::Bridge);
                (joined, [around[1].is_tall() || is_under_bridge, false])
            }
            _ => (joined, [false; 2]),
        };
        let phase = [pos.x, pos.y].map(|along| along.rem_euclid(REPEAT) as u8);
        let is_inside = joined == Neighbours::ALL;
        let dressing =
            if is_bare { Dressing::Bare } else { Dressing::at(pos, region, cover, is_inside) };
        TileLook { region, cover, joined, shaded, phase, dressing }
    }

    /// Where a pixel of it lies in the textures.
    fn texel(self, pos: Pos) -> Pos {
        Pos::new(i32::from(self.phase[0]) * TILE, i32::from(self.phase[1]) * TILE) + pos
    }

    /// A number from 0 to 8 that tells it from the tiles around it.
    fn variant(self) -> u32 {
        u32::from(self.phase[0]) + REPEAT as u32 * u32::from(self.phase[1])
    }

    /// How thick the growth is at a pixel; there is none unless this is positive.
    fn growth(self, style: &RegionStyle, pos: Pos) -> i32 {
        if self.dressing != Dressing::Grown {
            return -100;
        }
        let from_middle = (2 * pos.x - TILE + 1).pow(2) + (2 * pos.y - TILE + 1).pow(2);
        55 + style.textures().ragged[self.texel(pos)] - from_middle / 3
    }

    /// How many tenths of a shade the walls beside it take from a pixel.
    fn shadow(self, pos: Pos) -> i32 {
        let cast = |is_cast: bool, distance: i32| i32::from(is_cast) * (13 - 3 * distance).max(0);
        cast(self.shaded[0], pos.y).max(cast(self.shaded[1], pos.x + 1))
    }
}

/// Names a tile of a [`Tileset`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileNumber(u32);

impl TileNumber {
    /// Set for a tile that is the first of [`WATER_FRAMES`].
    const MOVES: u32 = 1 << 31;

    #[inline]
    fn index(self, frame: u32) -> usize {
        let frame = if self.0 & TileNumber::MOVES == 0 { 0 } else { frame % WATER_FRAMES };
        ((self.0 & !TileNumber::MOVES) + frame) as usize
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tileset {
    full: Vec<[[u32; 16]; 16]>,
    half: Vec<[[u32; 8]; 8]>,
    map_colours: Vec<Colour>,
    numbers: FxHashMap<TileLook, TileNumber>,
    reliefs: Reliefs,
    props: Props,
}

impl Tileset {
    /// The tile that has `look`, which is painted now if it is the first.
    pub(crate) fn number(&mut self, look: TileLook) -> TileNumber {
        if let Some(&number) = self.numbers.get(&look) {
            return number;
        }
        let (frames, flag) =
            if look.cover.is_liquid() { (WATER_FRAMES, TileNumber::MOVES) } else { (1, 0) };
        let number = TileNumber(self.full.len() as u32 | flag);
        for frame in 0..frames {
            let pixels = self.paint(look, frame);
            self.half.push(halved(&pixels));
            self.full.push(pixels);
            self.map_colours.push(RegionStyle::of(look.region).map_colour(look.cover));
        }
        self.numbers.insert(look, number);
        number
    }

    #[inline]
    pub(crate) fn pixels(&self, number: TileNumber, frame: u32) -> &[[u32; 16]; 16] {
        &self.full[number.index(frame)]
    }

    #[inline]
    pub(crate) fn half_pixels(&self, number: TileNumber, frame: u32) -> &[[u32; 8]; 8] {
        &self.half[number.index(frame)]
    }

    #[inline]
    pub(crate) fn map_colour(&self, number: TileNumber) -> Colour {
        self.map_colours[number.index(0)]
    }

    fn paint(&mut self, look: TileLook, frame: u32) -> [[u32; 16]; 16] {
        let style = RegionStyle::of(look.region);
        let relief = self.reliefs.of(look.cover, look.joined);
        let prop = self.props.of(look);
        square(|x, y| {
            let pos = Pos::new(x as i32, y as i32);
            let colour = match look.cover {
                Cover::Outside => floors::wild(style, look, pos),
                Cover::Floor(paving) => floors::paved(style, look, paving, pos),
                Cover::Masonry => walls::masonry(style, look, relief[pos], pos),
                Cover::Rock => walls::rock(style, look, relief[pos], pos),
                Cover::Rubble => walls::rubble(style, look, relief[pos], pos),
                Cover::Plinth => walls::plinth(style, look, relief[pos], pos),
                Cover::Pillar => walls::pillar(style, pos),
                Cover::Water | Cover::Lava => water::pool(style, look, relief[pos], pos, frame),
            };
            prop.map_or(colour, |prop| props::overlaid(colour, prop, look, pos)).0
        })
    }
}

#[cfg(test)]
mod tests;
