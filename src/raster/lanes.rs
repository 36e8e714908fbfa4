//! The loops that touch most of a frame's pixels, written out in vectors of sixteen bytes.
//!
//! The web's build is optimised for size, and so vectorises no loop by itself. To multiply, four
//! pixels are split into two vectors of 16-bit lanes: their blue and red, and their green. A channel
//! times a factor of up to 256 then stays within its lane.
//!
//! In that build even `splat` is a loop, so each is a constant or stands outside the hot one.

use ::wide::{u8x16, u16x8, u32x4};
use bytemuck::cast;

use super::Colour;

/// How many pixels a vector holds.
pub(super) const PIXELS: usize = 4;

const BLUE_AND_RED: u32x4 = u32x4::splat(0xff_00ff);
const LOWEST_BYTE: u32x4 = u32x4::splat(0xff);
const BRIGHTEST: u16x8 = u16x8::splat(255);

#[inline(always)]
fn split(pixels: [u32; PIXELS]) -> [u16x8; 2] {
    let pixels = u32x4::from_array(pixels);
    [cast(pixels & BLUE_AND_RED), cast(pixels >> 8_u32 & LOWEST_BYTE)]
}

#[inline(always)]
fn join(blue_red: u16x8, green: u16x8) -> [u32; PIXELS] {
    cast(blue_red | green << 8_u32)
}

/// Does [`Colour::mix`] to every pixel.
pub(super) fn mix(pixels: &mut [u32], colour: Colour, amount: u32) {
    let (kept, taken) = (u16x8::splat(256 - amount as u16), u16x8::splat(amount as u16));
    let [other_blue_red, other_green] = split([colour.0; PIXELS]);
    let (added_blue_red, added_green) = (other_blue_red * taken, other_green * taken);
    let (runs, rest) = pixels.as_chunks_mut();
    for run in runs {
        let [blue_red, green] = split(*run);
        *run = join(
            (blue_red * kept + added_blue_red) >> 8_u32,
            (green * kept + added_green) >> 8_u32,
        );
    }
    rest.iter_mut().for_each(|pixel| *pixel = Colour(*pixel).mix(colour, amount).0);
}

/// Adds to each pixel's blue, green and red so many 128ths of itself: its band times the same byte
/// of its `gains`.
#[inline(always)]
pub(super) fn amplify(pixels: [u32; PIXELS], bands: u32x4, gains: [u32; PIXELS]) -> [u32; PIXELS] {
    let [blue_red, green] = split(pixels);
    let [blue_red_gain, green_gain] = split(gains);
    let bands: u16x8 = cast(bands | bands << 16_u32);
    join(
        (blue_red + ((blue_red * bands * blue_red_gain) >> 7_u32)).min(BRIGHTEST),
        (green + ((green * bands * green_gain) >> 7_u32)).min(BRIGHTEST),
    )
}

/// Raises each of `strengths` to the one of `others` at its place, less `dimmed`.
pub(super) fn raise(strengths: &mut [u8], others: &[u8], dimmed: u8) {
    let (runs, rest) = strengths[..others.len()].as_chunks_mut();
    let (other_runs, other_rest) = others.as_chunks();
    let dimmed_run = u8x16::splat(dimmed);
    for (run, &other) in runs.iter_mut().zip(other_runs) {
        *run =
            cast(u8x16::from_array(other).saturating_sub(dimmed_run).max(u8x16::from_array(*run)));
    }
    for (strength, other) in rest.iter_mut().zip(other_rest) {
        *strength = other.saturating_sub(dimmed).max(*strength);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_row_is_mixed_as_each_of_its_pixels_is(
            mut row in prop::collection::vec(any::<u32>(), 0..20),
            colour in any::<u32>().prop_map(Colour),
            amount in prop_oneof![Just(256), 0..256u32],
        ) {
            let plain: Vec<u32> = row.iter().map(|&it| Colour(it).mix(colour, amount).0).collect();
            mix(&mut row, colour, amount);
            prop_assert_eq!(row, plain);
        }

        #[test]
        fn the_stronger_light_counts(
            row in prop::collection::vec(any::<(u8, u8)>(), 0..50),
            dimmed in 0..9u8,
        ) {
            let plain: Vec<u8> = row.iter().map(|&(a, b)| a.max(b.saturating_sub(dimmed))).collect();
            let (mut strengths, others): (Vec<u8>, Vec<u8>) = row.into_iter().unzip();
            raise(&mut strengths, &others, dimmed);
            prop_assert_eq!(strengths, plain);
        }
    }
}
