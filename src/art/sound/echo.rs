//! The echo of a large room, for sound that never ends.
//!
//! Eight delay lines feed one another through a matrix that loses no energy, so each echo splits
//! into eight and they soon blur into a wash. Each trip round a line takes away some loudness, and
//! more of the treble. The two ears listen to different lines, which makes the room wide.

use std::f32::consts::TAU;

use super::synth::{DIED_AWAY, DelayLine};
use super::voice::Block;

/// In seconds. No two are in a simple ratio, so their echoes do not pile up.
const DELAYS: [f32; 8] = [0.0431, 0.0533, 0.0617, 0.0719, 0.0839, 0.0971, 0.1091, 0.1277];
const TREBLE_HERTZ: f32 = 4200.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Acoustics {
    /// The seconds in which the echo dies away.
    pub(super) length: f32,
    pub(super) gain: f32,
}

pub(super) struct Echo {
    lines: [DelayLine; DELAYS.len()],
    damping: f32,
    gain: f32,
}

impl Echo {
    pub(super) fn new(acoustics: Acoustics, rate: f32) -> Echo {
        let line = |delay: f32| {
            let kept = (-DIED_AWAY * delay / acoustics.length).exp();
            DelayLine::new((delay * rate) as usize, kept / (DELAYS.len() as f32).sqrt())
        };
        let damping = 1.0 - (-TAU * TREBLE_HERTZ / rate).exp();
        Echo { lines: DELAYS.map(line), damping, gain: acoustics.gain }
    }

    /// Adds its echo to `block`.
    pub(super) fn add_to(&mut self, block: &mut Block) {
        for frame in block {
            let mixed = hadamard(
                self.lines.each_mut().map(|line| line.listen(self.damping) * line.feedback),
            );
            for (number, line) in self.lines.iter_mut().enumerate() {
                line.feed(mixed[number] + frame[number % 2]);
            }
            frame[0] += mixed[2] * self.gain;
            frame[1] += mixed[5] * self.gain;
        }
    }
}

/// Each result is the sum of all eight, with a pattern of signs of its own.
fn hadamard(values: [f32; 8]) -> [f32; 8] {
    let round = |[a, b, c, d, e, f, g, h]: [f32; 8]| {
        [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
    };
    round(round(round(values)))
}
