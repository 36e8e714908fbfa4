//! The colours and architecture of each region, from `tiles/regions/`.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::bond::{Bond, texture};
use super::{Cover, PERIOD, Paving};
use crate::art::Ramp;
use crate::art::noise::{jitter, smooth};
use crate::embedded;
use crate::grid::{Grid, Pos};
use crate::raster::Colour;
use crate::stone::places::Region;

/// How the top of a wall is finished.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Coping {
    /// Bare stones, with growth in their joints.
    Fieldstone,
    /// Glazed tiles inside a border of stone.
    Bordered,
    /// A pitched roof of tiles.
    Roofed,
    /// Battlements round a walk that has filled with snow.
    Battlements,
    /// Stones with a glowing vein.
    Veined,
}

/// A drawing in the letters of [`RegionStyle::ink`], which repeats sideways.
#[derive(Debug, Deserialize)]
pub(super) struct Drawing(Vec<String>);

impl Drawing {
    pub(super) fn letter(&self, pos: Pos) -> u8 {
        let row = self.0[pos.y as usize].as_bytes();
        row[pos.x as usize % row.len()]
    }
}

/// `tiles/README.md` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RegionStyle {
    pub(super) wall: Ramp,
    pub(super) rock: Ramp,
    pub(super) floor: Ramp,
    pub(super) paving: Ramp,
    pub(super) court: Ramp,
    pub(super) growth: Ramp,
    pub(super) accent: Ramp,
    pub(super) ambient: Colour,
    pub(super) glow: Colour,
    pub(super) overgrown: i32,
    pub(super) wooded: i32,
    pub(super) coping: Coping,
    wall_bond: Bond,
    floor_bond: Bond,
    street_bond: Bond,
    pub(super) face: Drawing,
    pub(super) pillar: Drawing,
    pub(super) hall: Drawing,
    #[serde(skip)]
    textures: OnceLock<Textures>,
}

/// Shades to add, over one period.
#[derive(Debug)]
pub(super) struct Textures {
    pub(super) wall: Grid<i32>,
    pub(super) floor: Grid<i32>,
    pub(super) street: Grid<i32>,
    pub(super) boulders: Grid<i32>,
    pub(super) rubble: Grid<i32>,
    /// Broad noise from -100 to 100.
    pub(super) drifts: Grid<i32>,
    /// Fine noise, for the edges of growth.
    pub(super) ragged: Grid<i32>,
}

impl RegionStyle {
    pub(super) fn of(region: Region) -> &'static RegionStyle {
        static STYLES: LazyLock<[RegionStyle; Region::ALL.len()]> = LazyLock::new(|| {
            Region::ALL.map(|region| {
                let file = format!("{}.toml", region.word());
                let found = embedded::files("tiles/regions").iter().find(|(name, _)| *name == file);
                toml::from_str(found.map_or("", |(_, text)| text))
                    .unwrap_or_else(|error| panic!("tiles/regions/{file}: {error}"))
            })
        });
        &STYLES[region as usize]
    }

    pub(super) fn textures(&self) -> &Textures {
        self.textures.get_or_init(|| {
            let salt = self.ambient.0;
            Textures {
                wall: self.wall_bond.texture(salt),
                floor: self.floor_bond.texture(salt + 1),
                street: self.street_bond.texture(salt + 2),
                boulders: Bond::Crazy(12, 8).texture(salt + 3),
                rubble: Bond::Crazy(4, 4).texture(salt + 4),
                drifts: texture(|pos| smooth(pos, salt + 5, 8, PERIOD)),
                ragged: texture(|pos| smooth(pos, salt + 6, 3, PERIOD) / 2 + jitter(pos, salt, 18)),
            }
        })
    }

    /// A shade of `ramp`, in tenths, as it looks where no torch reaches.
    pub(super) fn dim(&self, ramp: &Ramp, tenths: i32) -> Colour {
        ramp.at(tenths).lit_by(self.ambient)
    }

    /// The colour of a letter of a drawing: a digit is a shade of the wall, `a` to `d` of the
    /// accent, and `g` to `j` of growth. Any other is clear.
    pub(super) fn ink(&self, letter: u8) -> Option<Colour> {
        let tenths = |first: u8| 10 * i32::from(letter - first);
        match letter {
            b'0'..=b'6' => Some(self.dim(&self.wall, tenths(b'0'))),
            b'a'..=b'd' => Some(self.accent.at(tenths(b'a')).lit_by(self.glow)),
            b'g'..=b'j' => Some(self.dim(&self.growth, tenths(b'g'))),
            _ => None,
        }
    }

    /// On a map, what blocks is dark, and the wider a way is the paler it is.
    pub(super) fn map_colour(&self, cover: Cover) -> Colour {
        match cover {
            Cover::Outside => self.rock.at(0),
            Cover::Masonry | Cover::Pillar | Cover::Plinth => self.wall.at(6),
            Cover::Rock | Cover::Rubble => self.rock.at(8),
            Cover::Water => Colour(0x24608c),
            Cover::Lava => Colour(0xe05818),
            Cover::Floor(Paving::Corridor) => self.wall.at(30).mix(self.floor.at(36), 90),
            Cover::Floor(Paving::Cave) => self.rock.at(33),
            Cover::Floor(Paving::Court) => self.court.at(34),
            Cover::Floor(Paving::Chamber) => self.wall.at(42).mix(self.floor.at(50), 90),
            Cover::Floor(Paving::Hall) => self.wall.at(42).mix(self.paving.at(50), 110),
            Cover::Floor(Paving::Street | Paving::Bridge) => {
                self.paving.at(50).mix(self.wall.at(56), 150)
            }
            Cover::Floor(Paving::Sanctum) => Colour(0xa84c5c),
        }
    }
}
