//! Gains that move gradually, and the change from one region's sound to another's.

use std::f32::consts::FRAC_PI_2;

use super::Soundscape;
use super::voice::{BLOCK, Block};
use crate::random::Random;

const CROSS_SECONDS: f32 = 3.0;
/// To or from silence it is quicker, as when a menu opens.
const FADE_SECONDS: f32 = 0.8;

/// A gain that moves to its target gradually, since a jump would click.
#[derive(Clone, Copy, Default)]
pub(super) struct Ramp {
    pub(super) value: f32,
    pub(super) target: f32,
}

impl Ramp {
    /// Moves it by at most `step`.
    pub(super) fn advance(&mut self, step: f32) -> f32 {
        self.value = self.target.clamp(self.value - step, self.value + step);
        self.value
    }

    pub(super) fn is_off(self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }
}

/// Sound that is made up as it goes.
pub(super) trait Endless {
    /// Makes its choices with `random` from now on.
    fn draw_from(&mut self, random: Random);

    fn next_block(&mut self) -> Block;
}

/// A source for each soundscape, of which at most one is chosen. One that has faded out costs
/// nothing, and later goes on from where it stopped.
pub(super) struct Crossfade<Source> {
    sources: [(Source, Ramp); Soundscape::ALL.len()],
    chosen: Option<Soundscape>,
    /// The seconds that the last change takes.
    seconds: f32,
    rate: f32,
}

impl<Source: Endless> Crossfade<Source> {
    pub(super) fn new(source: fn(Soundscape, f32) -> Source, rate: f32) -> Self {
        let silent = |number| (source(Soundscape::ALL[number], rate), Ramp::default());
        Crossfade {
            sources: std::array::from_fn(silent),
            chosen: None,
            seconds: FADE_SECONDS,
            rate,
        }
    }

    pub(super) fn seed(&mut self, seed: u64) {
        for (stream, (source, _)) in (0..).zip(&mut self.sources) {
            source.draw_from(Random::new(seed, stream));
        }
    }

    pub(super) fn choose(&mut self, chosen: Option<Soundscape>) {
        if chosen != self.chosen {
            self.seconds =
                if chosen.and(self.chosen).is_some() { CROSS_SECONDS } else { FADE_SECONDS };
            self.chosen = chosen;
            for (&soundscape, (_, presence)) in Soundscape::ALL.iter().zip(&mut self.sources) {
                presence.target = f32::from(u8::from(chosen == Some(soundscape)));
            }
        }
    }

    /// Falls silent at once. The chosen source then fades in anew.
    pub(super) fn cut(&mut self) {
        self.sources.iter_mut().for_each(|(_, presence)| presence.value = 0.0);
    }

    pub(super) fn is_off(&self) -> bool {
        self.sources.iter().all(|(_, presence)| presence.is_off())
    }

    pub(super) fn next_block(&mut self) -> Block {
        let step = BLOCK as f32 / (self.seconds * self.rate);
        let mut sum = [[0.0; 2]; BLOCK];
        for (source, presence) in self.sources.iter_mut().filter(|(_, presence)| !presence.is_off())
        {
            // Unrelated sounds add by their power, which this curve keeps level.
            let [mut gain, end] =
                [presence.value, presence.advance(step)].map(|value| (value * FRAC_PI_2).sin());
            let swell = (end - gain) / BLOCK as f32;
            for (sum, [left, right]) in sum.iter_mut().zip(source.next_block()) {
                *sum = [sum[0] + left * gain, sum[1] + right * gain];
                gain += swell;
            }
        }
        sum
    }
}
