//! Variety that depends only on position, so that it never changes between frames or runs.

use crate::grid::Pos;

/// Well-mixed bits for a position. Each `salt` gives unrelated ones.
pub(crate) fn hash(pos: Pos, salt: u32) -> u32 {
    let mut bits =
        (pos.x as u32).wrapping_mul(0x9e37_79b1) ^ (pos.y as u32).wrapping_mul(0x85eb_ca77);
    bits ^= salt.wrapping_mul(0xc2b2_ae3d);
    for multiplier in [0x2c1b_3c6d_u32, 0x297a_2d39] {
        bits = (bits ^ bits >> 15).wrapping_mul(multiplier);
    }
    bits ^ bits >> 15
}

/// A number from `-reach` to `reach`.
pub(super) fn jitter(pos: Pos, salt: u32, reach: i32) -> i32 {
    (hash(pos, salt) % (2 * reach as u32 + 1)) as i32 - reach
}

/// Whether `pos` is among a scattered `percent` of all positions.
pub(super) fn is_among(pos: Pos, salt: u32, percent: u32) -> bool {
    hash(pos, salt) % 100 < percent
}

/// The value at `pos` in a square of `side`, from those at its corners in reading order.
pub(super) fn between(corners: [i32; 4], pos: Pos, side: i32) -> i32 {
    let along = |from: i32, to: i32, distance: i32| from * (side - distance) + to * distance;
    along(along(corners[0], corners[1], pos.x), along(corners[2], corners[3], pos.x), pos.y)
        / (side * side)
}

/// Smooth noise from -100 to 100, with features `grain` wide, that repeats every `period`.
pub(super) fn smooth(pos: Pos, salt: u32, grain: i32, period: i32) -> i32 {
    let corner = |x: i32, y: i32| {
        let cells = period / grain;
        jitter(Pos::new((pos.x / grain + x) % cells, (pos.y / grain + y) % cells), salt, 100)
    };
    between(
        [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)],
        Pos::new(pos.x % grain, pos.y % grain),
        grain,
    )
}
