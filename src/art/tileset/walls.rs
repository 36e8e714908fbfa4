//! Paints what blocks. All of it has a dark outline and a lit top, which no floor has.
//!
//! Shades are in tenths along a ramp.

use super::TileLook;
use super::bond::JOINT;
use super::relief::{DEEPEST, Relief};
use super::style::{Coping, RegionStyle};
use crate::art::noise::jitter;
use crate::grid::{Dir, Pos};
use crate::raster::Colour;

const OUTLINE: i32 = 2;

/// The shaded ground at the foot of something that does not fill its tile.
fn foot(style: &RegionStyle) -> Colour {
    style.dim(&style.floor, 17)
}

/// What a slope gains from facing `edge`, with the light at the upper left.
fn light_towards(edge: Dir) -> i32 {
    [7, 10, -9, -3][edge as usize]
}

pub(super) fn masonry(style: &RegionStyle, look: TileLook, relief: Relief, pos: Pos) -> Colour {
    let texel = look.texel(pos);
    let growth = look.growth(style, pos);
    match relief {
        Relief::Beside => foot(style),
        Relief::Face { is_outline: true, .. } => style.dim(&style.wall, OUTLINE),
        Relief::Top { depth: 0, edge } if edge != Dir::Down => style.dim(&style.wall, OUTLINE),
        // Growth hangs down a face in strands.
        Relief::Face { row, .. } if growth > row * 9 + jitter(Pos::new(texel.x, 0), 7, 25) => {
            style.dim(&style.growth, 9 - 2 * row)
        }
        Relief::Face { row, .. } => {
            style.ink(style.face.letter(Pos::new(texel.x, row))).unwrap_or_default()
        }
        Relief::Top { .. } if growth > 0 => {
            let stones = style.textures().wall[texel];
            style.dim(&style.growth, 12 + growth.min(70) / 7 + stones / 2)
        }
        Relief::Top { depth, edge } => {
            coping(style, texel, depth, edge).mix(Colour(0), 14 * look.shadow(pos) as u32)
        }
    }
}

fn coping(style: &RegionStyle, texel: Pos, depth: i32, edge: Dir) -> Colour {
    let textures = style.textures();
    let (stones, drift) = (textures.wall[texel], textures.drifts[texel]);
    // The lower edge has the face in place of an outline, so its rim lies a pixel further out.
    let inward = depth - i32::from(edge != Dir::Down);
    let along = if edge.is_horizontal() { texel.y } else { texel.x };
    let rim = if inward == 0 { [9, 13, -8, 11][edge as usize] } else { 0 };
    let wall = |shade: i32| style.dim(&style.wall, shade);
    let is_lattice = (texel.x + texel.y) % 8 == 0 || (texel.x - texel.y) % 8 == 0;
    match style.coping {
        Coping::Fieldstone if stones == JOINT && drift > -10 => style.dim(&style.growth, 8),
        Coping::Fieldstone => wall(38 + stones + rim),
        Coping::Bordered => match inward {
            0 => wall(42 + rim),
            1 => wall(42),
            2 => wall(20),
            // A wide field of glaze would look like a pool, so a broad roof has a lattice.
            _ if depth == DEEPEST && is_lattice => wall(8),
            _ if depth == DEEPEST => wall(19 + drift / 30),
            // Glazed tiles, since plain slabs in torchlight look like floor.
            _ if texel.x % 4 == 0 || texel.y % 4 == 0 => style.dim(&style.accent, 2),
            _ => style.dim(&style.accent, 11 + drift / 20 + 4 * i32::from(texel.y % 4 == 1)),
        },
        Coping::Roofed if depth == DEEPEST => wall(33 + stones / 2),
        Coping::Roofed => {
            let rib = [9, 3, -3, -12][along as usize % 4];
            let lap = if inward % 3 == 0 { 4 } else { 0 };
            wall(33 + light_towards(edge) + rib + lap + drift / 25)
        }
        Coping::Battlements => match (inward, along % 8) {
            (0..=1, 0..=4) => wall(45 + rim),
            (0..=1, _) => wall(22),
            (2, _) if matches!(edge, Dir::Up | Dir::Left) => style.dim(&style.growth, 8),
            _ if drift < -62 && depth < DEEPEST => wall(40 + stones / 2),
            _ => style.dim(&style.growth, 20 + drift / 22),
        },
        Coping::Veined if stones == JOINT && drift > 18 && inward > 0 => {
            style.accent.at(drift / 4).lit_by(style.glow)
        }
        Coping::Veined => wall(35 + stones + rim),
    }
}

pub(super) fn rock(style: &RegionStyle, look: TileLook, relief: Relief, pos: Pos) -> Colour {
    let texel = look.texel(pos);
    let boulders = style.textures().boulders[texel];
    let shade = match relief {
        Relief::Beside => return foot(style),
        Relief::Face { is_outline: true, .. } => OUTLINE,
        Relief::Top { depth: 0, edge } if edge != Dir::Down => OUTLINE,
        Relief::Face { row, .. } => {
            let strata = jitter(Pos::new((texel.x + row / 3) / 2, 0), 5, 6);
            20 - 2 * row + strata
        }
        Relief::Top { .. } if look.growth(style, pos) > 15 => {
            return style.dim(&style.growth, 13 + boulders / 2);
        }
        Relief::Top { depth: ..=1, edge } => 44 + boulders / 2 + light_towards(edge),
        // The inside of a mass is darker, so that its edge stands out.
        Relief::Top { depth, .. } => 44 - 2 * depth + boulders * 2 / 3 - look.shadow(pos),
    };
    style.dim(&style.rock, shade)
}

/// The gravel that a heap of fallen stone lies on.
pub(super) fn rubble(style: &RegionStyle, look: TileLook, relief: Relief, pos: Pos) -> Colour {
    let stones = style.textures().rubble[look.texel(pos)];
    let shade = match relief {
        Relief::Beside => return foot(style),
        Relief::Face { is_outline: true, .. } => OUTLINE,
        Relief::Top { depth: 0, edge } if edge != Dir::Down => OUTLINE,
        Relief::Face { .. } => 15 + stones,
        Relief::Top { .. } => 22 + stones,
    };
    style.dim(&style.wall, shade)
}

pub(super) fn plinth(style: &RegionStyle, look: TileLook, relief: Relief, pos: Pos) -> Colour {
    let shade = match relief {
        Relief::Beside => return foot(style),
        Relief::Face { is_outline: true, .. } => OUTLINE,
        Relief::Top { depth: 0, edge } if edge != Dir::Down => OUTLINE,
        Relief::Face { row, .. } => 20 - 3 * row - 8 * i32::from(pos.x % 8 == 0),
        Relief::Top { depth: ..=2, edge } => 40 + light_towards(edge) / 2,
        Relief::Top { depth: 3, .. } => 8,
        Relief::Top { .. } => 14 + style.textures().street[look.texel(pos)] / 3,
    };
    style.dim(&style.wall, shade)
}

pub(super) fn pillar(style: &RegionStyle, pos: Pos) -> Colour {
    style.ink(style.pillar.letter(pos)).unwrap_or_else(|| foot(style))
}
