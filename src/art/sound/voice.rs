//! Notes that are synthesised while they sound.
//!
//! A note is a few sines, each a point that is turned and shrunk once a sample, so a sample costs
//! only multiplications. Loudness and pitch change slowly, and are worked out once for a [`Block`].

use std::f32::consts::{FRAC_PI_4, TAU};

use super::synth::DIED_AWAY;

/// The frames that are made at a time.
pub(super) const BLOCK: usize = 64;
pub(super) type Block = [[f32; 2]; BLOCK];

const MOST_PARTIALS: usize = 8;
const MOST_NOTES: usize = 24;
const VIBRATO_HERTZ: f32 = 4.6;
/// A partial this faint is cut, before it shrinks to numbers that the processor is slow on.
const INAUDIBLE: f32 = 1e-6;

/// What an instrument sounds like. Times are in seconds.
#[derive(Debug)]
pub(super) struct Timbre {
    /// Each as its ratio to the note's pitch, its strength, and the time in which it dies away.
    pub(super) partials: &'static [(f32, f32, f32)],
    pub(super) attack: f32,
    pub(super) release: f32,
    /// Whether a note ends when its length is up, as a bowed one does. If not, it rings on.
    pub(super) is_held: bool,
    /// In semitones either way. It grows over a note's first second.
    pub(super) vibrato: f32,
    /// In semitones a second.
    pub(super) glide: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) timbre: &'static Timbre,
    pub(super) hertz: f32,
    pub(super) gain: f32,
    /// From -1, the left, to 1.
    pub(super) pan: f32,
    /// The seconds until it begins.
    pub(super) delay: f32,
    /// In seconds. Only a timbre that is held heeds it.
    pub(super) length: f32,
}

impl Note {
    /// At once, and in the middle.
    pub(super) fn new(timbre: &'static Timbre, hertz: f32, gain: f32) -> Note {
        Note { timbre, hertz, gain, pan: 0.0, delay: 0.0, length: 0.0 }
    }

    /// The seconds from its beginning to its end.
    fn life(&self) -> f32 {
        let Timbre { partials, is_held, release, .. } = self.timbre;
        if *is_held { self.length + release } else { partials[0].2 }
    }
}

type Lanes = [f32; MOST_PARTIALS];

/// One sounding note. Each partial has a lane, so that the compiler can turn several at once.
struct Voice {
    note: Note,
    /// In seconds; negative until it begins.
    age: f32,
    point: [Lanes; 2],
    turn: [Lanes; 2],
    ears: [f32; 2],
}

impl Voice {
    fn new(note: Note, rate: f32) -> Voice {
        let mut point = [[0.0; MOST_PARTIALS]; 2];
        for (lane, &(_, strength, _)) in note.timbre.partials.iter().enumerate() {
            point[0][lane] = strength * note.gain;
        }
        let (right, left) = ((1.0 + note.pan) * FRAC_PI_4).sin_cos();
        let mut voice = Voice { note, age: -note.delay, point, turn: point, ears: [left, right] };
        voice.tune(note.hertz, rate);
        voice
    }

    fn tune(&mut self, hertz: f32, rate: f32) {
        for (lane, &(ratio, _, life)) in self.note.timbre.partials.iter().enumerate() {
            let cycles = hertz * ratio / rate;
            // Above half the rate, a partial would be heard at a false pitch.
            let shrink = if cycles < 0.5 { (-DIED_AWAY / (life * rate)).exp() } else { 0.0 };
            let (sin, cos) = (TAU * cycles).sin_cos();
            (self.turn[0][lane], self.turn[1][lane]) = (shrink * cos, shrink * sin);
        }
    }

    fn loudness(&self) -> f32 {
        let ease = |along: f32| {
            let along = along.clamp(0.0, 1.0);
            along * along * (3.0 - 2.0 * along)
        };
        let timbre = self.note.timbre;
        ease(self.age / timbre.attack) * ease((self.note.life() - self.age) / timbre.release)
    }

    fn add_to(&mut self, block: &mut Block, rate: f32) {
        let mut loudness = self.loudness();
        self.age += BLOCK as f32 / rate;
        if self.age <= 0.0 {
            return;
        }
        let Timbre { vibrato, glide, .. } = *self.note.timbre;
        if vibrato != 0.0 || glide != 0.0 {
            let sway = self.age.min(1.0) * (TAU * VIBRATO_HERTZ * self.age).sin();
            self.tune(self.note.hertz * ((vibrato * sway + glide * self.age) / 12.0).exp2(), rate);
        }
        let swell = (self.loudness() - loudness) / BLOCK as f32;
        let ([mut x, mut y], [cos, sin]) = (self.point, self.turn);
        for [left, right] in block {
            for lane in 0..MOST_PARTIALS {
                let across = x[lane] * cos[lane] - y[lane] * sin[lane];
                y[lane] = x[lane] * sin[lane] + y[lane] * cos[lane];
                x[lane] = across;
            }
            let sample = y.iter().sum::<f32>() * loudness;
            *left += sample * self.ears[0];
            *right += sample * self.ears[1];
            loudness += swell;
        }
        for (x, y) in x.iter_mut().zip(&mut y).filter(|(x, y)| x.abs() + y.abs() < INAUDIBLE) {
            (*x, *y) = (0.0, 0.0);
        }
        self.point = [x, y];
    }
}

/// The notes that are sounding. After it is made it allocates nothing.
pub(super) struct Voices {
    rate: f32,
    sounding: Vec<Voice>,
}

impl Voices {
    pub(super) fn new(rate: f32) -> Voices {
        Voices { rate, sounding: Vec::with_capacity(MOST_NOTES) }
    }

    /// If too many are sounding, the note is left out, since cutting an old one would click.
    pub(super) fn play(&mut self, note: Note) {
        if self.sounding.len() < MOST_NOTES {
            self.sounding.push(Voice::new(note, self.rate));
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.sounding.is_empty()
    }

    pub(super) fn next_block(&mut self) -> Block {
        let mut block = [[0.0; 2]; BLOCK];
        self.sounding.retain_mut(|voice| {
            voice.add_to(&mut block, self.rate);
            voice.age < voice.note.life()
        });
        block
    }
}
