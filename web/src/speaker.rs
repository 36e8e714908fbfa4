//! The mixer, for an audio worklet. That has no text decoder, so only numbers cross here.

use stone_maze::app::{Mixer, Sound, Soundscape};
use wasm_bindgen::prelude::*;

/// Makes the game's sound.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Speaker(Mixer);

#[wasm_bindgen]
impl Speaker {
    /// Synthesises every sound, unless `rate` is one that the mixer does not have.
    pub fn open(rate: u32, seed: u32) -> Option<Speaker> {
        let mut mixer = Mixer::new(rate)?;
        mixer.seed(seed.into());
        Some(Speaker(mixer))
    }

    /// Starts a sound that the game asked for.
    pub fn play(&mut self, sound: usize) {
        if let Some(sound) = Sound::from_number(sound) {
            self.0.play(sound);
        }
    }

    /// Sets all that lasts, as the game's getters give it.
    pub fn follow(&mut self, volume: u8, music: u8, soundscape: Option<usize>, has_ambience: bool) {
        self.0.set_volume(volume);
        self.0.set_music_volume(music);
        self.0.set_soundscape(soundscape.and_then(Soundscape::from_number));
        self.0.set_ambience(has_ambience);
    }

    /// Writes the next samples of each channel.
    pub fn fill(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (left, right) in left.iter_mut().zip(right) {
            [*left, *right] = self.0.next_frame();
        }
    }
}
