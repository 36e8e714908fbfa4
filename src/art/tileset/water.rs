//! Paints water and lava, sunk behind a kerb so that they read as something that blocks.

use std::sync::LazyLock;

use super::bond::{Bond, JOINT, texture, wrapped};
use super::relief::Relief;
use super::style::RegionStyle;
use super::{Cover, PERIOD, TileLook, WATER_FRAMES};
use crate::art::Ramp;
use crate::art::noise::{hash, smooth};
use crate::grid::{Dir, Grid, Pos};
use crate::raster::Colour;

/// How far the liquid has swollen in each frame.
const SWELL: [i32; WATER_FRAMES as usize] = [0, 1, 2, 1];

/// One river runs through several regions, so these are the same in all of them.
struct Liquids {
    water: Ramp,
    lava: Ramp,
    crust: Grid<i32>,
    drifts: Grid<i32>,
    /// The water's own shade in each frame.
    waves: [Grid<i32>; WATER_FRAMES as usize],
}

static LIQUIDS: LazyLock<Liquids> = LazyLock::new(|| Liquids {
    water: [0x081228, 0x0c2240, 0x12385c, 0x20547c, 0x4880a0].map(Colour).to_vec().into(),
    lava: [0x240a10, 0x48100e, 0x841e10, 0xc04810, 0xe08c24, 0xf0c060].map(Colour).to_vec().into(),
    crust: Bond::Crazy(12, 8).texture(1),
    drifts: texture(drift),
    waves: std::array::from_fn(|frame| texture(|texel| waves(texel, frame))),
});

pub(super) fn pool(
    style: &RegionStyle,
    look: TileLook,
    relief: Relief,
    pos: Pos,
    frame: u32,
) -> Colour {
    let Relief::Top { depth, edge } = relief else { return style.dim(&style.floor, 26) };
    let (texel, is_lava) = (look.texel(pos), look.cover == Cover::Lava);
    // The far bank shows its side, which the near one hides.
    let bank = if edge == Dir::Up { 5 } else { 3 };
    let swell = SWELL[frame as usize];
    if depth < bank {
        let along = if edge.is_horizontal() { texel.y } else { texel.x };
        let shade = [36, 48, 14, 11, 6][depth as usize] - if along % 6 == 0 { 9 } else { 0 };
        let stone = style.dim(&style.rock, shade);
        if is_lava && depth > 1 { stone.mix(LIQUIDS.lava.at(20), 90) } else { stone }
    } else if is_lava {
        LIQUIDS.lava.at(lava(texel, depth - bank, swell))
    } else {
        let foam = 30 + 3 * swell;
        let shade = if depth == bank { foam } else { LIQUIDS.waves[frame as usize][texel] };
        LIQUIDS.water.at(shade - look.shadow(pos))
    }
}

/// Plates of crust, between seams that brighten and fade.
fn lava(texel: Pos, from_bank: i32, swell: i32) -> i32 {
    let drift = LIQUIDS.drifts[texel];
    let pulse = if drift > 0 { swell } else { 2 - swell };
    match LIQUIDS.crust[texel] {
        _ if from_bank == 0 => 32 + 3 * swell,
        JOINT => 30 + 4 * pulse + drift / 15,
        crust => 18 + crust + drift / 7 + pulse,
    }
}

fn drift(texel: Pos) -> i32 {
    smooth(wrapped(texel), 2, 12, PERIOD)
}

fn waves(texel: Pos, frame: usize) -> i32 {
    // Each cell of 16 by 8 pixels has one ripple, which grows and shrinks in its own time.
    let cell = Pos::new(texel.x / 16, texel.y / 8);
    let bits = hash(cell, 9);
    let middle =
        Pos::new(cell.x * 16 + 3 + (bits % 10) as i32, cell.y * 8 + (bits >> 8) as i32 % 7);
    let reach = [0, 2, 3, 1][(frame + (bits >> 16) as usize) % SWELL.len()];
    if texel.y == middle.y && (texel.x - middle.x).abs() < reach {
        34
    } else {
        19 + drift(Pos::new(texel.x + SWELL[frame], texel.y * 3)) / 35 * 2
    }
}
