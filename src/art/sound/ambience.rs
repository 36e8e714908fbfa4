//! Wind in the ruin and a far drip of water, as a loop with no seam.

use std::f32::consts::TAU;

use super::synth::{BandPass, Track, noise, normalise};
use crate::random::Random;

const SECONDS: usize = 20;
const WIND_PEAK: f32 = 0.045;
const DRIP_PEAK: f32 = 0.014;
/// When each drop falls, in seconds, and its pitch.
const DRIPS: [(f32, f32); 3] = [(2.3, 1480.0), (8.9, 1175.0), (15.4, 1760.0)];
/// The gusts change slowly, so they are worked out once for this many samples.
const GUST_STEP: usize = 32;

pub(super) fn synthesise(rate: u32) -> Vec<f32> {
    let mut samples = wind(rate);
    for (number, (at, pitch)) in (0..).zip(DRIPS) {
        let mut drip = Track::new(rate, Random::new(0, number));
        drip.chime(0.0, pitch, 0.12, 1.0);
        drip.hall(1.6, 2.0);
        let later = &mut samples[(at * rate as f32) as usize..];
        later.iter_mut().zip(drip.finish(DRIP_PEAK)).for_each(|(sample, drip)| *sample += drip);
    }
    samples
}

/// The noise and the gusts both repeat with the loop. The filters first run over its end, so they
/// begin in the state that they finish in.
fn wind(rate: u32) -> Vec<f32> {
    let length = SECONDS * rate as usize;
    let mut random = Random::new(0, u64::MAX);
    let white: Vec<f32> = (0..length).map(|_| noise(&mut random)).collect();
    let mut samples = vec![0.0; length];
    let [mut rumble, mut breath, mut whistle]: [BandPass; 3] = Default::default();
    let mut gust = 0.0;
    let hertz = 1.0 / rate as f32;
    for index in (length - rate as usize..length).chain(0..length) {
        if index % GUST_STEP == 0 {
            let turn = TAU * index as f32 / length as f32;
            gust = 0.5 + 0.3 * (2.0 * turn).sin() + 0.2 * (5.0 * turn + 1.0).sin();
        }
        let pitch = (230.0 + 240.0 * gust) * hertz;
        let air = whistle.pass(breath.pass(white[index], pitch, 0.7), pitch, 2.5);
        let low = rumble.pass(air + 0.1 * white[index], 85.0 * hertz, 1.5);
        samples[index] = 2.5 * low + air * (0.15 + 0.6 * gust);
    }
    normalise(&mut samples, WIND_PEAK);
    samples
}

#[cfg(test)]
mod tests {
    use super::super::synth::loudest;
    use super::*;

    #[test]
    fn the_loop_is_quiet_and_its_seam_is_as_smooth_as_its_surroundings() {
        let samples = synthesise(24_000);
        assert!((0.02..0.06).contains(&loudest(&samples)));
        let around = [&samples[samples.len() - 500..], &samples[..500]].concat();
        let bends: Vec<f32> = around.windows(3).map(|w| w[0] - 2.0 * w[1] + w[2]).collect();
        assert!(loudest(&bends[497..501]) <= loudest(&bends[..497]));
    }
}
