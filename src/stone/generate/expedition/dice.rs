//! Randomness in the forms that laying out a city needs: ranges, shuffles and smooth noise.

use crate::grid::Pos;
use crate::random::Random;

/// A number from `least` to `most`, both included.
pub(super) fn between(random: &mut Random, least: i32, most: i32) -> i32 {
    least + random.below((most - least + 1) as u32) as i32
}

/// One of `items`, which must not be empty.
pub(super) fn one_of<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

pub(super) fn shuffle<T>(random: &mut Random, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last as u32 + 1) as usize);
    }
}

/// Value noise in whole numbers: random heights on a square lattice, blended smoothly in between.
#[derive(Clone, Copy, Debug)]
pub(super) struct SmoothNoise {
    salt: u64,
    /// The distance between the lattice's points.
    period: i32,
    amplitude: i32,
}

impl SmoothNoise {
    /// The fixed-point number 1.
    const ONE: i64 = 1 << 10;

    pub(super) fn new(random: &mut Random, period: i32, amplitude: i32) -> SmoothNoise {
        SmoothNoise { salt: random.bits(), period, amplitude }
    }

    /// The height at `pos`, from `-amplitude` to `amplitude`.
    pub(super) fn at(&self, pos: Pos) -> i32 {
        const ONE: i64 = SmoothNoise::ONE;
        let blend = |low: i64, high: i64, along: i32| {
            let t = i64::from(along.rem_euclid(self.period)) * ONE / i64::from(self.period);
            low + (high - low) * t * t * (3 * ONE - 2 * t) / (ONE * ONE * ONE)
        };
        let (x, y) = (pos.x.div_euclid(self.period), pos.y.div_euclid(self.period));
        let row = |y| blend(self.height(x, y), self.height(x + 1, y), pos.x);
        (blend(row(y), row(y + 1), pos.y) * i64::from(self.amplitude) / ONE) as i32
    }

    /// The height of a lattice point, from `-ONE` to `ONE`.
    fn height(&self, x: i32, y: i32) -> i64 {
        let point = u64::from(x as u32) << 32 | u64::from(y as u32);
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mix(mix(point ^ self.salt)) >> 53) as i64 - SmoothNoise::ONE
    }
}
