//! Paints floors. Each has a joint along every tile's top and left, so that tiles can be counted,
//! and no pattern within a tile is stronger than that joint.
//!
//! Shades are in tenths along a ramp.

use super::bond::JOINT;
use super::style::RegionStyle;
use super::{Paving, TileLook};
use crate::art::TILE;
use crate::art::noise::is_among;
use crate::grid::{Dir, Pos};
use crate::raster::Colour;

const WOOD: [Colour; 2] = [Colour(0x2c1c20), Colour(0xc09860)];
const GOLD: Colour = Colour(0xd8a840);
const PORPHYRY: [Colour; 2] = [Colour(0x180c18), Colour(0x80404c)];

pub(super) fn paved(style: &RegionStyle, look: TileLook, paving: Paving, pos: Pos) -> Colour {
    let (textures, texel) = (style.textures(), look.texel(pos));
    let drift = textures.drifts[texel];
    let joint = match pos.x.min(pos.y) {
        0 => -11,
        1 => 3,
        _ => 0,
    };
    let light = joint - look.shadow(pos);
    let border = border(look, pos);
    match paving {
        Paving::Corridor => {
            let shade = 31 + light + if joint < 0 { 0 } else { textures.floor[texel] / 3 };
            let is_grown = look.growth(style, pos) > if joint < 0 { -90 } else { 62 };
            let floor = style.dim(&style.floor, shade);
            if is_grown { floor.mix(style.dim(&style.growth, shade / 3), 100) } else { floor }
        }
        Paving::Chamber => style.dim(&style.floor, 42 + light + drift / 45),
        Paving::Street => match border {
            2 => style.dim(&style.paving, 26 + light),
            ..2 => style.dim(&style.paving, 38 + light),
            _ => style.dim(&style.paving, 45 + light + textures.street[texel] / 2),
        },
        Paving::Hall => {
            let floor = |shade: i32| style.dim(&style.paving, shade + light + drift / 50);
            let inlay = |amount| floor(30).mix(style.dim(&style.accent, 13 + light / 2), amount);
            match (border, style.hall.letter(pos)) {
                (2 | 3, _) => inlay(130),
                (..=4, _) => floor(35),
                (_, b'a') => inlay(80),
                (_, b'+') => floor(37),
                _ => floor(31),
            }
        }
        Paving::Court if border < 2 => style.dim(&style.paving, 36 + light),
        Paving::Court => {
            let tuft = if is_among(Pos::new(texel.x, texel.y / 2), 3, 7) { 5 } else { 0 };
            style.dim(&style.court, 27 + (light + joint.min(0) / 3) / 2 + drift / 25 + tuft)
        }
        Paving::Cave => {
            let pebble = if is_among(Pos::new(texel.x / 2, texel.y), 4, 3) { 7 } else { 0 };
            let shade = 28 + joint * 2 / 3 - look.shadow(pos) + drift / 22 + pebble;
            style.dim(&style.floor, shade).mix(style.dim(&style.rock, shade - 12), 60)
        }
        Paving::Bridge => between(WOOD, bridge(look, pos, border) + light).lit_by(style.ambient),
        Paving::Sanctum => {
            let from_corner = pos.x.min(TILE - pos.x) + pos.y.min(TILE - pos.y);
            let floor = between(PORPHYRY, 36 + light + drift / 30);
            let is_gilt = from_corner <= 2;
            (if is_gilt { floor.mix(GOLD, 140) } else { floor }).lit_by(Colour(0xa8a0c0))
        }
    }
}

/// Planks, with a rail and posts along the water.
fn bridge(look: TileLook, pos: Pos, border: i32) -> i32 {
    match border {
        1 | 2 if (pos.x + pos.y) % 8 < 3 => 64,
        1 | 2 => 52,
        0 | 3 => 14,
        _ if pos.y % 4 == 0 => 32,
        _ => 42 + (pos.y / 4 + look.variant() as i32) % 3 * 2,
    }
}

/// The dark scrub around a ruin.
pub(super) fn wild(style: &RegionStyle, look: TileLook, pos: Pos) -> Colour {
    let (textures, texel) = (style.textures(), look.texel(pos));
    let crack = if textures.boulders[texel] == JOINT { -3 } else { 0 };
    style.dim(&style.rock, 8 + crack + textures.drifts[texel] / 30)
}

/// How far a pixel is from the nearest side at which its paving ends.
fn border(look: TileLook, pos: Pos) -> i32 {
    let gaps = [pos.x, pos.y, TILE - 1 - pos.x, TILE - 1 - pos.y];
    let ends = Dir::ALL.into_iter().zip(gaps).filter(|&(side, _)| !look.joined.has(side));
    ends.map(|(_, gap)| gap).min().unwrap_or(TILE)
}

/// A shade from 0 to 64 between two colours.
fn between([dark, light]: [Colour; 2], shade: i32) -> Colour {
    dark.mix(light, 4 * shade.clamp(0, 64) as u32)
}
