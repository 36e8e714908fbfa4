//! Each region's music, composed while it plays: a `style` says what it may be, and the `composer`
//! makes the choices.

mod composer;
mod melody;
mod style;

use composer::Composer;
use style::Style;

use super::Soundscape;
use super::crossfade::Endless;
use super::echo::Echo;
use super::voice::{BLOCK, Block, Voices};
use crate::random::Random;

pub(super) struct Music {
    composer: Composer,
    seconds_to_pulse: f32,
    rate: f32,
    voices: Voices,
    echo: Echo,
}

impl Music {
    pub(super) fn new(soundscape: Soundscape, rate: f32) -> Music {
        let style = Style::of(soundscape);
        Music {
            composer: Composer::new(style, Random::new(0, soundscape as u64)),
            // The motif that greets the player in a district comes first.
            seconds_to_pulse: 2.0,
            rate,
            voices: Voices::new(rate),
            echo: Echo::new(style.acoustics, rate),
        }
    }
}

impl Endless for Music {
    fn draw_from(&mut self, random: Random) {
        self.composer.random = random;
    }

    fn next_block(&mut self) -> Block {
        self.seconds_to_pulse -= BLOCK as f32 / self.rate;
        if self.seconds_to_pulse < 0.0 {
            self.seconds_to_pulse += self.composer.pulse(&mut |note| self.voices.play(note));
        }
        let mut block = self.voices.next_block();
        self.echo.add_to(&mut block);
        block
    }
}
