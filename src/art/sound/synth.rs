//! The instruments: stone that is struck, rung or scraped, and the hall that it stands in.

use std::f32::consts::{PI, TAU};

use super::pitch::{Pitch, hertz};
use super::voice::{Note, Timbre, Voices};
use crate::random::Random;

/// The natural logarithm of 1000: a sound has died when it is 60 dB down.
pub(super) const DIED_AWAY: f32 = 6.9;
const LOWEST_HERTZ: f32 = 25.0;
/// The overtones of a lump of rock, as (ratio, strength). Being unrelated, they have no clear note.
const BLOCK_MODES: [(f32, f32); 5] =
    [(1.0, 1.0), (1.59, 0.7), (2.31, 0.5), (3.67, 0.35), (5.9, 0.2)];
/// The overtones of a free bar, as in a lithophone. The near-double of the first makes it shimmer.
const BAR_MODES: [(f32, f32); 4] = [(1.0, 1.0), (1.004, 0.3), (2.756, 0.22), (5.404, 0.06)];

/// A resonant filter in state-variable form, which stays stable while its pitch moves.
#[derive(Default)]
pub(super) struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    /// `pitch` is in cycles a sample; a higher `sharpness` passes a narrower band.
    pub(super) fn pass(&mut self, input: f32, pitch: f32, sharpness: f32) -> f32 {
        let gain = PI * pitch;
        let band =
            (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + 1.0 / sharpness));
        self.low += 2.0 * gain * band;
        self.band = 2.0 * band - self.band;
        band
    }
}

/// Gives back what it was fed a fixed time ago.
pub(super) struct DelayLine {
    samples: Vec<f32>,
    next: usize,
    muffled: f32,
    /// How much of what it gives should be fed back.
    pub(super) feedback: f32,
}

impl DelayLine {
    pub(super) fn new(length: usize, feedback: f32) -> DelayLine {
        DelayLine { samples: vec![0.0; length], next: 0, muffled: 0.0, feedback }
    }

    /// Its oldest sample. The lower `damping` is below 1, the more treble that has lost.
    pub(super) fn listen(&mut self, damping: f32) -> f32 {
        self.muffled += (self.samples[self.next] - self.muffled) * damping;
        self.muffled
    }

    pub(super) fn feed(&mut self, sample: f32) {
        /// Far below hearing. Without it a dying echo reaches numbers that the processor is slow on.
        const FLOOR: f32 = 1e-15;
        self.samples[self.next] = sample + FLOOR;
        self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
    }
}

/// White noise in `-1.0..1.0`.
pub(super) fn noise(random: &mut Random) -> f32 {
    random.bits() as i32 as f32 / 2f32.powi(31)
}

/// A number from `least` to `most`.
pub(super) fn between(random: &mut Random, [least, most]: [f32; 2]) -> f32 {
    least + (most - least) * noise(random).abs()
}

/// A mono recording that instruments add to. Times are in seconds and pitches in hertz.
pub(super) struct Track {
    rate: f32,
    samples: Vec<f32>,
    random: Random,
}

impl Track {
    pub(super) fn new(rate: u32, random: Random) -> Track {
        Track { rate: rate as f32, samples: Vec::new(), random }
    }

    /// A factor within `spread` of 1, so that no two takes are alike.
    pub(super) fn vary(&mut self, spread: f32) -> f32 {
        1.0 + spread * noise(&mut self.random)
    }

    fn count(&self, seconds: f32) -> usize {
        (seconds * self.rate) as usize
    }

    /// Adds `length` seconds of `wave`, which is told how far along it is, from 0 to 1.
    fn add(&mut self, at: f32, length: f32, mut wave: impl FnMut(f32, &mut Random) -> f32) {
        let (start, count) = (self.count(at), self.count(length));
        self.samples.resize(self.samples.len().max(start + count), 0.0);
        for (index, sample) in self.samples[start..][..count].iter_mut().enumerate() {
            *sample += wave(index as f32 / count as f32, &mut self.random);
        }
    }

    /// A dying sine, made by turning and shrinking a point. Its onset is eased so as not to click.
    fn ring(&mut self, at: f32, pitch: f32, length: f32, gain: f32) {
        if pitch >= self.rate / 2.0 {
            return;
        }
        let shrink = (-DIED_AWAY / (length * self.rate)).exp();
        let (sin, cos) = (TAU * pitch / self.rate).sin_cos();
        let (mut x, mut y) = (gain, 0.0);
        self.add(at, length, |along, _| {
            (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            y * (along * length / 0.0015).min(1.0) * (1.0 - along)
        });
    }

    /// A blow on solid rock.
    pub(super) fn knock(&mut self, at: f32, pitch: f32, length: f32, gain: f32) {
        for (ratio, strength) in BLOCK_MODES {
            let pitch = pitch * ratio * self.vary(0.03);
            self.ring(at, pitch, length / ratio.sqrt(), gain * strength);
        }
        let chip = (pitch * 5.0).clamp(700.0, 3500.0);
        self.scrape(at, 0.02, [chip, chip * 0.6], gain * 0.5);
    }

    /// A note on a stone chime.
    pub(super) fn chime(&mut self, at: f32, pitch: f32, length: f32, gain: f32) {
        for (ratio, strength) in BAR_MODES {
            self.ring(at, pitch * ratio, length / ratio, gain * strength);
        }
        self.knock(at, pitch * 0.8, 0.03, gain * 0.2);
    }

    /// Notes on a stone chime, `gap` apart.
    pub(super) fn tune(&mut self, at: f32, gap: f32, pitches: &[f32], length: f32, gain: f32) {
        for (index, &pitch) in pitches.iter().enumerate() {
            self.chime(at + gap * index as f32, pitch, length, gain);
        }
    }

    /// Notes on one of the music's instruments, `gap` apart. Held ones all end with the last, which
    /// lasts `length`.
    pub(super) fn play(
        &mut self,
        at: f32,
        gap: f32,
        timbre: &'static Timbre,
        pitches: &[Pitch],
        length: f32,
        gain: f32,
    ) {
        let mut voices = Voices::new(self.rate);
        for (index, &pitch) in pitches.iter().enumerate() {
            let (delay, later) = (gap * index as f32, gap * (pitches.len() - 1 - index) as f32);
            voices.play(Note {
                delay,
                length: length + later,
                ..Note::new(timbre, hertz(pitch), gain)
            });
        }
        let mut start = self.count(at);
        while !voices.is_silent() {
            let block = voices.next_block();
            self.samples.resize(self.samples.len().max(start + block.len()), 0.0);
            self.samples[start..]
                .iter_mut()
                .zip(block)
                .for_each(|(sample, [left, _])| *sample += left);
            start += block.len();
        }
    }

    /// Stone dragged over stone: noise that catches and slips, gliding between two pitches.
    pub(super) fn scrape(&mut self, at: f32, length: f32, [from, to]: [f32; 2], gain: f32) {
        let rate = self.rate;
        let mut filters: [BandPass; 2] = Default::default();
        let (mut grip, mut pressure) = (1.0, 0.0);
        self.add(at, length, |along, random| {
            if random.chance(110, rate as u32) {
                grip = 0.3 + noise(random).powi(2);
            }
            pressure += (grip - pressure) * 700.0 / rate;
            let pitch = (from + (to - from) * along) / rate;
            // A low band holds less of the noise's power, so it is given more.
            let white = noise(random) * 0.5 / pitch.sqrt();
            let band =
                filters.iter_mut().fold(white, |input, filter| filter.pass(input, pitch, 0.9));
            band * gain * pressure * (along * 10.0).min(1.0) * (1.0 - along * along).powi(2)
        });
    }

    /// Pebbles that fall over `length` seconds.
    pub(super) fn rubble(&mut self, at: f32, length: f32, pebbles: u32, gain: f32) {
        for pebble in 0..pebbles {
            let along = pebble as f32 * self.vary(0.2) / pebbles as f32;
            let pitch = 900.0 * self.vary(0.45);
            self.knock(at + along * length, pitch, 0.03, gain * (1.2 - along));
        }
    }

    /// Adds the echo of a stone hall, which dies in `length` seconds and loses its treble first.
    pub(super) fn hall(&mut self, length: f32, gain: f32) {
        self.samples.resize(self.samples.len() + self.count(length * 0.6), 0.0);
        let mut wet = vec![0.0; self.samples.len()];
        let damping = 1.0 - (-TAU * 2800.0 / self.rate).exp();
        let mut loops = [0.0233, 0.0297, 0.0371, 0.0411, 0.0437, 0.0533].map(|delay: f32| {
            DelayLine::new(self.count(delay), (-DIED_AWAY * delay / length).exp())
        });
        for (dry, wet) in self.samples.iter().zip(&mut wet) {
            for line in &mut loops {
                let echo = line.listen(damping);
                line.feed(dry + echo * line.feedback);
                *wet += echo / 6.0;
            }
        }
        for delay in [0.0051, 0.0017] {
            diffuse(&mut wet, self.count(delay));
        }
        self.samples.iter_mut().zip(wet).for_each(|(sample, wet)| *sample += wet * gain);
    }

    /// The samples, scaled to `peak`, with the inaudible tail cut and the end faded to zero.
    pub(super) fn finish(mut self, peak: f32) -> Vec<f32> {
        // A dying sine is off centre, and a long echo heaps that up into a thump that is not heard.
        let mut drift = 0.0;
        for sample in &mut self.samples {
            drift += (*sample - drift) * TAU * LOWEST_HERTZ / self.rate;
            *sample -= drift;
        }
        normalise(&mut self.samples, peak);
        let audible = self.samples.iter().rposition(|sample| sample.abs() > peak / 1000.0);
        self.samples.truncate(audible.map_or(0, |last| last + 1));
        let fade = self.samples.len() / 8;
        for (index, sample) in self.samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= index as f32 / fade as f32;
        }
        self.samples
    }
}

/// An all-pass filter, which smears separate echoes into a wash.
fn diffuse(samples: &mut [f32], delay: usize) {
    let mut line = vec![0.0; delay];
    for (sample, slot) in samples.iter_mut().zip((0..delay).cycle()) {
        let delayed = line[slot];
        line[slot] = *sample + 0.6 * delayed;
        *sample = delayed - 0.6 * line[slot];
    }
}

fn normalise(samples: &mut [f32], peak: f32) {
    let scale = peak / loudest(samples);
    samples.iter_mut().for_each(|sample| *sample *= scale);
}

pub(super) fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(f32::MIN_POSITIVE, |loudest, sample| sample.abs().max(loudest))
}
