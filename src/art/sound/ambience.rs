//! The air of each region: wind whose gusts wander at random, and now and then a small far sound.

use super::Soundscape;
use super::crossfade::Endless;
use super::echo::{Acoustics, Echo};
use super::pitch::{Pitch, hertz, pitches};
use super::synth::{BandPass, between, noise};
use super::timbres::{BIRD, CRACKLE, CRICKET, DRIP, ICICLE};
use super::voice::{BLOCK, Block, Note, Timbre, Voices};
use crate::random::Random;

/// The seconds from one change in the wind to the next.
const GUST_SECONDS: [f32; 2] = [1.5, 6.0];
const RUMBLE_HERTZ: f32 = 85.0;

/// A pair of numbers is a range.
struct Air {
    /// The wind's pitch in hertz, in a lull and in a gust.
    wind: [f32; 2],
    /// The higher, the more it whistles.
    sharpness: f32,
    wind_gain: f32,
    rumble_gain: f32,
    call: Call,
    acoustics: Acoustics,
}

/// A few short notes from one place.
struct Call {
    timbre: &'static Timbre,
    pitches: [Pitch; 4],
    /// Whether its notes keep to one of the pitches, as an animal's do.
    is_level: bool,
    most_notes: u32,
    /// The seconds between its notes, and between one call and the next.
    gap: [f32; 2],
    pause: [f32; 2],
    gain: f32,
}

/// A breeze in leaves, and birds.
const MOSSY: Air = Air {
    wind: [260.0, 620.0],
    sharpness: 1.2,
    wind_gain: 0.008,
    rumble_gain: 0.002,
    call: Call {
        timbre: &BIRD,
        pitches: pitches("E7 F#7 A7 B7"),
        is_level: true,
        most_notes: 4,
        gap: [0.11, 0.2],
        pause: [5.0, 19.0],
        gain: 0.05,
    },
    acoustics: Acoustics { length: 1.6, gain: 0.3 },
};

/// Blown sand, and a cricket.
const SANDSTONE: Air = Air {
    wind: [500.0, 1500.0],
    sharpness: 0.8,
    wind_gain: 0.007,
    rumble_gain: 0.002,
    call: Call {
        timbre: &CRICKET,
        pitches: pitches("A7 A7 B7 B7"),
        is_level: true,
        most_notes: 7,
        gap: [0.07, 0.08],
        pause: [7.0, 24.0],
        gain: 0.03,
    },
    acoustics: Acoustics { length: 1.0, gain: 0.2 },
};

/// A furnace, and its sparks.
const EMBER: Air = Air {
    wind: [110.0, 240.0],
    sharpness: 0.9,
    wind_gain: 0.006,
    rumble_gain: 0.005,
    call: Call {
        timbre: &CRACKLE,
        pitches: pitches("D6 A6 E7 B7"),
        is_level: false,
        most_notes: 4,
        gap: [0.02, 0.16],
        pause: [0.3, 3.0],
        gain: 0.045,
    },
    acoustics: Acoustics { length: 1.2, gain: 0.15 },
};

/// A thin wind that whistles, and icicles.
const FROST: Air = Air {
    wind: [520.0, 1050.0],
    sharpness: 9.0,
    wind_gain: 0.007,
    rumble_gain: 0.0015,
    call: Call {
        timbre: &ICICLE,
        pitches: pitches("D7 E7 F#7 A7"),
        is_level: false,
        most_notes: 4,
        gap: [0.05, 0.22],
        pause: [6.0, 20.0],
        gain: 0.014,
    },
    acoustics: Acoustics { length: 2.8, gain: 0.4 },
};

/// A hollow draught, and drips.
const DEEP: Air = Air {
    wind: [130.0, 230.0],
    sharpness: 4.0,
    wind_gain: 0.007,
    rumble_gain: 0.003,
    call: Call {
        timbre: &DRIP,
        pitches: pitches("A5 B5 E6 F#6"),
        is_level: false,
        most_notes: 2,
        gap: [0.25, 0.7],
        pause: [2.0, 9.0],
        gain: 0.06,
    },
    acoustics: Acoustics { length: 4.0, gain: 0.7 },
};

pub(super) struct Ambience {
    air: &'static Air,
    rate: f32,
    random: Random,
    /// The wind's strength from 0 to 1, and two values that it follows in turn, to be smooth.
    gust: [f32; 3],
    seconds_to_gust: f32,
    seconds_to_call: f32,
    /// Each ear has its own noise, which makes the wind wide.
    filters: [[BandPass; 3]; 2],
    calls: Voices,
    echo: Echo,
}

impl Ambience {
    pub(super) fn new(soundscape: Soundscape, rate: f32) -> Ambience {
        let air = match soundscape {
            Soundscape::Mossy => &MOSSY,
            Soundscape::Sandstone => &SANDSTONE,
            Soundscape::Ember => &EMBER,
            Soundscape::Frost => &FROST,
            Soundscape::Deep => &DEEP,
        };
        Ambience {
            air,
            rate,
            random: Random::new(0, soundscape as u64),
            gust: [0.5; 3],
            seconds_to_gust: 0.0,
            seconds_to_call: air.call.pause[0],
            filters: Default::default(),
            calls: Voices::new(rate),
            echo: Echo::new(air.acoustics, rate),
        }
    }

    fn call(&mut self) {
        let (call, random) = (&self.air.call, &mut self.random);
        let (pan, gain) = (0.9 * noise(random), call.gain * between(random, [0.4, 1.0]));
        let (mut delay, mut pitch) = (0.0, None);
        for _ in 0..=random.below(call.most_notes) {
            pitch = pitch.filter(|_| call.is_level).or_else(|| random.pick(&call.pitches));
            let note = pitch.map(|pitch| Note::new(call.timbre, hertz(pitch), gain));
            note.into_iter().for_each(|note| self.calls.play(Note { pan, delay, ..note }));
            delay += between(random, call.gap);
        }
        self.seconds_to_call = delay + between(random, call.pause);
    }

    fn add_wind(&mut self, block: &mut Block) {
        let (air, gust) = (self.air, self.gust[0]);
        let pitch = (air.wind[0] + (air.wind[1] - air.wind[0]) * gust) / self.rate;
        let low = RUMBLE_HERTZ / self.rate;
        // A low or narrow band holds less of the noise's power, so it is given more.
        let wind_gain = air.wind_gain * (0.25 + gust) / (pitch * air.sharpness).sqrt();
        let rumble_gain = air.rumble_gain / low.sqrt();
        for frame in block {
            for (sample, [breath, whistle, rumble]) in frame.iter_mut().zip(&mut self.filters) {
                // From one noise, the two would cancel at the pitches between them.
                let [white, other] = [(); 2].map(|()| noise(&mut self.random));
                *sample += wind_gain
                    * whistle.pass(breath.pass(white, pitch, 0.7), pitch, air.sharpness)
                    + rumble_gain * rumble.pass(other, low, 1.0);
            }
        }
    }
}

impl Endless for Ambience {
    fn draw_from(&mut self, random: Random) {
        self.random = random;
    }

    fn next_block(&mut self) -> Block {
        let seconds = BLOCK as f32 / self.rate;
        self.seconds_to_gust -= seconds;
        if self.seconds_to_gust < 0.0 {
            self.seconds_to_gust = between(&mut self.random, GUST_SECONDS);
            self.gust[2] = between(&mut self.random, [0.0, 1.0]);
        }
        for follower in 0..2 {
            self.gust[follower] += (self.gust[follower + 1] - self.gust[follower]) * seconds;
        }
        self.seconds_to_call -= seconds;
        if self.seconds_to_call < 0.0 {
            self.call();
        }
        let mut block = self.calls.next_block();
        self.echo.add_to(&mut block);
        self.add_wind(&mut block);
        block
    }
}
