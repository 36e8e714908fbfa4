//! Torchlight: brightens the pixels near each light, in dithered bands.
//!
//! Tiles are stored already in shade, so pixels that no light reaches are never touched.

use ::wide::u32x4;

use super::lanes::{self, PIXELS};
use super::{Canvas, MAX_SIDE};
use crate::grid::{Grid, Pos, Rect, Size};

/// A strength of 0..=255 falls in one of eight bands, its top three bits.
const BAND_SHIFT: u32 = 5;
const FULL: u32 = 7 << BAND_SHIFT;
/// What each band adds to blue, green and red, in 128ths of the pixel: firelight is warm.
const GAIN: [u8; 4] = [9, 24, 33, 0];
/// A Bayer matrix that spans half a band, so that bands have flat middles and dithered edges.
const DITHER: [[u8; 4]; 4] = [[8, 16, 10, 18], [20, 12, 22, 14], [11, 19, 9, 17], [23, 15, 21, 13]];
/// Pixels are lit this many at a time.
const RUN: usize = 8;

/// How a light falls off around its centre.
#[derive(Debug)]
pub(crate) struct Glow {
    radius: i32,
    strengths: Grid<u8>,
    /// For each row, how many pixels at either end are too faint to show.
    margins: Vec<i32>,
}

impl Glow {
    /// A round light that is `peak` 256ths of full strength at its centre.
    pub(crate) fn new(radius: i32, peak: u32) -> Glow {
        let strengths = Grid::from_fn(Size::new(2 * radius as u32, 2 * radius as u32), |pos| {
            let distance = ((pos.x - radius) as f32).hypot((pos.y - radius) as f32) / radius as f32;
            let falloff = ((1.0 - distance) * 1.3).clamp(0.0, 1.0).powf(1.25);
            (falloff * (FULL * peak / 256) as f32) as u8
        });
        let margin =
            |row: &[u8]| row.iter().position(|&strength| strength > 8).map_or(radius, |x| x as i32);
        Glow { radius, margins: strengths.rows().map(margin).collect(), strengths }
    }
}

/// A glow placed on the canvas.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Light<'a> {
    pub(crate) glow: &'a Glow,
    pub(crate) centre: Pos,
    /// Taken off its strength everywhere, to make it flicker.
    pub(crate) dimmed: u8,
}

impl Light<'_> {
    /// The columns of `area` that it reaches in row `y`, as offsets, and its strength there.
    fn row(&self, area: Rect, y: i32) -> Option<(usize, &[u8])> {
        let radius = self.glow.radius;
        let left = self.centre.x - self.glow.radius;
        let row = usize::try_from(y - self.centre.y + radius).ok()?;
        let margin = *self.glow.margins.get(row)?;
        let from = (left + margin).max(area.x);
        let to = (left + 2 * radius - margin).min(area.right());
        let strengths = &self.glow.strengths.cells()[row * 2 * radius as usize..];
        (from < to).then(|| {
            ((from - area.x) as usize, &strengths[(from - left) as usize..(to - left) as usize])
        })
    }
}

impl Canvas<'_> {
    /// Lights every pixel alike, with no dither.
    pub(crate) fn light_evenly(&mut self, strength: u8) {
        let area = self.area();
        let brighten = fastest_kernel();
        let strengths = [strength; MAX_SIDE];
        for y in area.rows() {
            brighten(self.span(area, y), &strengths[..area.width as usize], [0; RUN]);
        }
    }

    /// Lights the canvas; where lights overlap, the stronger counts. The dither is anchored at
    /// `origin`, so that it stays on the ground as the camera moves.
    pub(crate) fn light(&mut self, lights: &[Light], origin: Pos) {
        let area = self.area();
        let brighten = fastest_kernel();
        let mut strengths = [0; MAX_SIDE];
        for y in area.rows() {
            let (mut from, mut to) = (usize::MAX, 0);
            for light in lights {
                let Some((start, own)) = light.row(area, y) else { continue };
                (from, to) = (from.min(start), to.max(start + own.len()));
                lanes::raise(&mut strengths[start..], own, light.dimmed);
            }
            if from < to {
                let to = (from + (to - from).next_multiple_of(RUN)).min(area.width as usize);
                let pattern = DITHER[((y - origin.y) & 3) as usize];
                let phase = area.x + from as i32 - origin.x;
                let dither = std::array::from_fn(|x| pattern[((phase + x as i32) & 3) as usize]);
                brighten(&mut self.span(area, y)[from..to], &strengths[from..to], dither);
                strengths[from..to].fill(0);
            }
        }
    }
}

type Kernel = fn(&mut [u32], &[u8], [u8; RUN]);

fn fastest_kernel() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::kernel() {
        return kernel;
    }
    brighten_in_lanes
}

fn brighten_in_lanes(pixels: &mut [u32], strengths: &[u8], dither: [u8; RUN]) {
    const GAINS: [u32; PIXELS] = [u32::from_le_bytes(GAIN); PIXELS];
    let (runs, rest) = pixels.as_chunks_mut::<PIXELS>();
    let (run_strengths, rest_strengths) = strengths.as_chunks::<PIXELS>();
    let widen =
        |[a, b, c, d]: [u8; PIXELS]| u32x4::from_array([a.into(), b.into(), c.into(), d.into()]);
    // The dither repeats every four pixels.
    let thresholds = widen(dither.as_chunks().0[0]);
    for (run, &strengths) in runs.iter_mut().zip(run_strengths) {
        *run = lanes::amplify(*run, (widen(strengths) + thresholds) >> BAND_SHIFT, GAINS);
    }
    brighten(rest, rest_strengths, dither);
}

fn brighten(pixels: &mut [u32], strengths: &[u8], dither: [u8; RUN]) {
    for (pixels, strengths) in pixels.chunks_mut(RUN).zip(strengths.chunks(RUN)) {
        for ((pixel, strength), dither) in pixels.iter_mut().zip(strengths).zip(dither) {
            let band = u32::from(strength + dither) >> BAND_SHIFT;
            let channel = |index: usize| {
                let shaded = *pixel >> (8 * index) & 255;
                (shaded + ((shaded * band * u32::from(GAIN[index])) >> 7)).min(255) << (8 * index)
            };
            *pixel = channel(0) | channel(1) | channel(2);
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{BAND_SHIFT, GAIN, Kernel, RUN};

    pub(super) fn kernel() -> Option<Kernel> {
        // SAFETY: `brighten` is safe code whose one requirement is AVX2, and the closure that
        // calls it is handed out only if this processor has that.
        let kernel: Kernel =
            |pixels, strengths, dither| unsafe { brighten(pixels, strengths, dither) };
        is_x86_feature_detected!("avx2").then_some(kernel)
    }

    #[target_feature(enable = "avx2")]
    fn brighten(pixels: &mut [u32], strengths: &[u8], dither: [u8; RUN]) {
        let (runs, rest) = pixels.as_chunks_mut::<RUN>();
        let (run_strengths, rest_strengths) = strengths.as_chunks::<RUN>();
        let widen = |bytes: [u8; RUN]| _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(cast(bytes)));
        let thresholds = widen(dither);
        let gain = _mm256_set1_epi32(cast(GAIN));
        let zero = _mm256_setzero_si256();
        for (run, &strengths) in runs.iter_mut().zip(run_strengths) {
            let bands = _mm256_srli_epi32::<{ BAND_SHIFT as i32 }>(_mm256_add_epi32(
                widen(strengths),
                thresholds,
            ));
            let (shaded, gains): (__m256i, _) = (cast(*run), _mm256_mullo_epi32(bands, gain));
            let scale =
                |channels, gains| _mm256_srli_epi16::<7>(_mm256_mullo_epi16(channels, gains));
            let low = scale(_mm256_unpacklo_epi8(shaded, zero), _mm256_unpacklo_epi8(gains, zero));
            let high = scale(_mm256_unpackhi_epi8(shaded, zero), _mm256_unpackhi_epi8(gains, zero));
            *run = cast(_mm256_adds_epu8(shaded, _mm256_packus_epi16(low, high)));
        }
        super::brighten(rest, rest_strengths, dither);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn lit(size: Size, centre: Pos, origin: Pos) -> Grid<u32> {
        let mut pixels = Grid::filled(size, 0x40_4040);
        let glow = Glow::new(20, 256);
        Canvas::new(pixels.cells_mut(), size)
            .light(&[Light { glow: &glow, centre, dimmed: 0 }], origin);
        pixels
    }

    #[test]
    fn light_is_warm_and_ends_at_its_radius() {
        let pixels = lit(Size::new(60, 60), Pos::new(25, 25), Pos::default());
        assert_eq!(pixels[Pos::new(25, 25)], 0xb3_945f);
        assert_eq!(pixels[Pos::new(46, 25)], 0x40_4040);
    }

    #[test]
    fn the_dither_moves_with_the_world() {
        let (size, shift) = (Size::new(40, 40), Pos::new(7, 5));
        let here = lit(size, Pos::new(9, 9), Pos::default());
        let there = lit(size, Pos::new(9, 9) + shift, shift);
        assert!(Size::new(30, 30).positions().all(|pos| here[pos] == there[pos + shift]));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_kernel_agrees_with_the_plain_one(
            row in prop::collection::vec((0..=0xff_ffffu32, 0..=FULL as u8), 0..70),
            dither in prop::array::uniform8(0..32u8),
        ) {
            let (shaded, strengths): (Vec<u32>, Vec<u8>) = row.into_iter().unzip();
            let lit = |kernel: Kernel, dither| {
                let mut pixels = shaded.clone();
                kernel(&mut pixels, &strengths, dither);
                pixels
            };
            // The kernel in lanes relies on a dither that repeats every four pixels, as the game's does.
            let repeating = std::array::from_fn(|x| dither[x % 4]);
            prop_assert_eq!(lit(brighten_in_lanes, repeating), lit(brighten, repeating));
            #[cfg(target_arch = "x86_64")]
            if let Some(kernel) = avx2::kernel() {
                prop_assert_eq!(lit(kernel, dither), lit(brighten, dither));
            }
        }
    }
}
