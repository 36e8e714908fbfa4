//! Adds up whatever is playing. After it is made it allocates nothing.

use std::fmt;
use std::ops::RangeInclusive;

use super::ambience::Ambience;
use super::crossfade::{Crossfade, Ramp};
use super::music::Music;
use super::voice::{BLOCK, Block};
use super::{Sound, Soundscape, recipes};
use crate::random::Random;

const MOST_VOICES: usize = 24;
/// A sound asked for again within this many milliseconds would only be louder, so it is not played.
const SHORTEST_REPEAT_MS: usize = 40;
const VOLUME_RAMP_SECONDS: f32 = 0.02;
const MUSIC_RAMP_SECONDS: f32 = 0.6;
/// What is left of the music's gain while a motif plays.
const UNDER_A_MOTIF: f32 = 0.3;
/// Above this level the sum is bent so that it never reaches full scale.
const KNEE: f32 = 0.7;

/// An effect that is being played.
struct Playing {
    sound: Sound,
    take: usize,
    played: usize,
}

/// Turns the app's sounds, volumes, music and ambience into stereo samples.
///
/// ```
/// use stone_maze::app::{Mixer, Sound};
///
/// let mut mixer = Mixer::new(8_000).unwrap();
/// mixer.set_volume(70);
/// mixer.play(Sound::Seat);
/// assert!((0..800).any(|_| mixer.next_frame()[0] > 0.01));
/// ```
pub struct Mixer {
    rate: u32,
    /// By sound, then by take.
    takes: [Vec<Vec<f32>>; Sound::ALL.len()],
    last_takes: [usize; Sound::ALL.len()],
    voices: Vec<Playing>,
    soundscape: Option<Soundscape>,
    has_ambience: bool,
    ambience: Crossfade<Ambience>,
    music: Crossfade<Music>,
    /// As the player set it, and as it is while it changes or makes way for a motif.
    music_volume: f32,
    music_gain: Ramp,
    /// The music and the ambience together, and how many of these frames have been played.
    background: Block,
    background_played: usize,
    volume: Ramp,
    random: Random,
}

impl Mixer {
    /// The rates that a mixer can have, in samples a second.
    pub const RATES: RangeInclusive<u32> = 8_000..=768_000;

    /// Synthesises every sound, which is too slow for a frame. Its volume starts at 0. `None` if
    /// `rate` is outside [`Mixer::RATES`].
    pub fn new(rate: u32) -> Option<Mixer> {
        Mixer::RATES.contains(&rate).then(|| Mixer {
            rate,
            takes: std::array::from_fn(|number| recipes::takes(Sound::ALL[number], rate)),
            last_takes: [0; Sound::ALL.len()],
            voices: Vec::with_capacity(MOST_VOICES),
            soundscape: None,
            has_ambience: false,
            ambience: Crossfade::new(Ambience::new, rate as f32),
            music: Crossfade::new(Music::new, rate as f32),
            music_volume: 1.0,
            music_gain: Ramp::default(),
            background: [[0.0; 2]; BLOCK],
            background_played: BLOCK,
            volume: Ramp::default(),
            random: Random::new(0, 0),
        })
    }

    /// Its samples a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Starts `sound`, in another take than last time if it has several.
    pub fn play(&mut self, sound: Sound) {
        let too_soon = SHORTEST_REPEAT_MS * self.rate as usize / 1000;
        let is_repeat = self.voices.iter().any(|v| v.sound == sound && v.played < too_soon);
        if is_repeat || self.volume.target == 0.0 || self.voices.len() == MOST_VOICES {
            return;
        }
        let count = self.takes[sound as usize].len();
        let take = &mut self.last_takes[sound as usize];
        *take = (*take + 1 + self.random.below(count as u32 - 1) as usize) % count;
        self.voices.push(Playing { sound, take: *take, played: 0 });
    }

    /// Sets the volume in percent, on a curve that makes equal steps sound about equal.
    pub fn set_volume(&mut self, percent: u8) {
        let is_silent = self.is_silent();
        self.volume.target = gain_of(percent);
        if is_silent && self.volume.value != self.volume.target {
            self.volume.value = self.volume.target;
            self.ambience.cut();
            self.music.cut();
            self.background_played = BLOCK;
            self.voices.clear();
        }
    }

    /// Sets the music's share of the volume, in percent. It starts at 100.
    pub fn set_music_volume(&mut self, percent: u8) {
        self.music_volume = gain_of(percent);
        self.choose_background();
    }

    /// Fades the ambience in or out. It is the soundscape's, or the mossy one if there is none.
    pub fn set_ambience(&mut self, is_on: bool) {
        self.has_ambience = is_on;
        self.choose_background();
    }

    /// Fades the music and the ambience over to those of `soundscape`. With none, there is no music.
    pub fn set_soundscape(&mut self, soundscape: Option<Soundscape>) {
        self.soundscape = soundscape;
        self.choose_background();
    }

    /// Decides what music is composed from now on. Unless it is given random bits, every mixer
    /// composes the same.
    pub fn seed(&mut self, seed: u64) {
        self.music.seed(seed);
        self.ambience.seed(!seed);
    }

    fn choose_background(&mut self) {
        self.music.choose(self.soundscape.filter(|_| self.music_volume > 0.0));
        self.ambience
            .choose(self.has_ambience.then(|| self.soundscape.unwrap_or(Soundscape::Mossy)));
    }

    /// Whether every frame will be zero until something is changed or played.
    pub fn is_silent(&self) -> bool {
        let has_background = !self.music.is_off()
            || !self.ambience.is_off()
            || self.background[self.background_played..].iter().any(|&frame| frame != [0.0; 2]);
        self.volume.is_off() || self.voices.is_empty() && !has_background
    }

    /// The next left and right samples, each within `-1.0..1.0`.
    pub fn next_frame(&mut self) -> [f32; 2] {
        let mut effects = 0.0;
        self.voices.retain_mut(|voice| {
            let take = &self.takes[voice.sound as usize][voice.take];
            effects += take[voice.played];
            voice.played += 1;
            voice.played < take.len()
        });
        if self.background_played == BLOCK {
            self.make_background();
        }
        let background = self.background[self.background_played];
        self.background_played += 1;
        let volume = self.volume.advance(1.0 / (VOLUME_RAMP_SECONDS * self.rate as f32));
        background.map(|sample| limit((effects + sample) * volume))
    }

    fn make_background(&mut self) {
        // The last third of a motif is only its echo.
        let has_motif = self.voices.iter().any(|voice| {
            voice.sound.is_motif()
                && 3 * voice.played < 2 * self.takes[voice.sound as usize][voice.take].len()
        });
        self.music_gain.target = self.music_volume * if has_motif { UNDER_A_MOTIF } else { 1.0 };
        let step = 1.0 / (MUSIC_RAMP_SECONDS * self.rate as f32);
        self.background = self.ambience.next_block();
        for (frame, [left, right]) in self.background.iter_mut().zip(self.music.next_block()) {
            let gain = self.music_gain.advance(step);
            *frame = [frame[0] + left * gain, frame[1] + right * gain];
        }
        self.background_played = 0;
    }
}

impl fmt::Debug for Mixer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mixer").field("rate", &self.rate).finish_non_exhaustive()
    }
}

fn gain_of(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    let room = 1.0 - KNEE;
    if over > 0.0 { (KNEE + room * over / (room + over)).copysign(sample) } else { sample }
}

#[cfg(test)]
mod tests {
    use super::super::synth::loudest;
    use super::*;

    const RATE: u32 = 8_000;

    fn mixer() -> Mixer {
        let mut mixer = Mixer::new(RATE).unwrap();
        mixer.set_volume(100);
        mixer
    }

    fn listen(mixer: &mut Mixer, ms: u32) -> Vec<f32> {
        (0..RATE * ms / 1000).map(|_| mixer.next_frame()[0]).collect()
    }

    #[test]
    fn everything_at_once_never_clips_and_ends_in_silence() {
        let mut mixer = mixer();
        for _ in 0..10 {
            Sound::ALL.iter().for_each(|&sound| mixer.play(sound));
            assert!((0.1..1.0).contains(&loudest(&listen(&mut mixer, 50))));
        }
        assert_eq!(mixer.voices.capacity(), MOST_VOICES);
        listen(&mut mixer, 15_000);
        assert!(mixer.is_silent());
        assert_eq!(mixer.next_frame(), [0.0; 2]);
    }

    #[test]
    fn a_rate_that_no_device_has_is_refused() {
        assert!(Mixer::new(0).is_none() && Mixer::new(u32::MAX).is_none());
    }

    #[test]
    fn every_sound_is_found_by_its_number() {
        assert!(Sound::ALL.iter().all(|&sound| Sound::from_number(sound as usize) == Some(sound)));
        assert_eq!(Sound::from_number(Sound::ALL.len()), None);
    }

    #[test]
    fn no_step_sounds_like_the_one_before() {
        let mut mixer = mixer();
        let mut step = || {
            mixer.play(Sound::Step);
            listen(&mut mixer, 500)
        };
        let steps: Vec<_> = (0..30).map(|_| step()).collect();
        assert!(steps.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn a_burst_of_one_sound_is_no_louder_than_one() {
        let (mut once, mut burst) = (mixer(), mixer());
        once.play(Sound::Merge);
        (0..8).for_each(|_| burst.play(Sound::Merge));
        assert_eq!(listen(&mut once, 100), listen(&mut burst, 100));
    }

    #[test]
    fn muting_fades_out_and_unmuting_does_not_resume_an_old_sound() {
        let mut mixer = mixer();
        mixer.play(Sound::Win);
        listen(&mut mixer, 100);
        mixer.set_volume(0);
        assert!(loudest(&listen(&mut mixer, 25)) > 0.01);
        assert!(mixer.is_silent());
        mixer.set_volume(100);
        assert!(mixer.is_silent());
    }

    #[test]
    fn the_ambience_plays_until_it_is_turned_off() {
        let mut mixer = mixer();
        mixer.set_ambience(true);
        assert!(loudest(&listen(&mut mixer, 25_000)[24 * RATE as usize..]) > 0.005);
        mixer.set_ambience(false);
        listen(&mut mixer, 1000);
        assert!(mixer.is_silent());
    }
}
