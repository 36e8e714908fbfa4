//! What each region's music may be.
//!
//! All five use the notes of D major, each with another of them for its home. So any two agree
//! while one fades into the other, and so do the chimes of the effects, which keep to five of
//! those notes.
//!
//! A rhythm has a character for each pulse: `.` starts nothing, `x` a note of the melody, and a
//! digit that note of the chord, counted from its bass.

use crate::art::sound::Soundscape;
use crate::art::sound::echo::Acoustics;
use crate::art::sound::pitch::{Pitch, pitches};
use crate::art::sound::timbres::{
    BOWL, CHOIR, DRUM, FLUTE, GLASS, HANDPAN, HARP, LUTE, MARIMBA, VIOLS,
};
use crate::art::sound::voice::Timbre;

/// From the bass up.
pub(super) type Chord = [Pitch; 4];

pub(super) struct Style {
    /// The seconds of a pulse, which is the shortest note.
    pub(super) pulse: f32,
    /// The seconds of silence after a piece, at the least and the most.
    pub(super) rest: [f32; 2],
    /// The first is home.
    pub(super) chords: [Chord; 4],
    /// The notes that the melody may use, in rising order.
    pub(super) ladder: &'static [Pitch],
    /// Its rhythms are each the first bar of a phrase.
    pub(super) melody: Part,
    /// The rhythms of the melody's second bar.
    pub(super) endings: &'static [&'static str],
    /// How many in ten of the melody's long notes get a grace note.
    pub(super) graces: u32,
    /// Their rhythms are each a whole phrase.
    pub(super) backing: [Part; 2],
    pub(super) acoustics: Acoustics,
}

pub(super) struct Part {
    pub(super) timbre: &'static Timbre,
    pub(super) gain: f32,
    pub(super) rhythms: &'static [&'static str],
}

impl Style {
    pub(super) fn of(soundscape: Soundscape) -> &'static Style {
        match soundscape {
            Soundscape::Mossy => &MOSSY,
            Soundscape::Sandstone => &SANDSTONE,
            Soundscape::Ember => &EMBER,
            Soundscape::Frost => &FROST,
            Soundscape::Deep => &DEEP,
        }
    }

    /// The pulses of a phrase, which is two bars.
    pub(super) fn phrase(&self) -> usize {
        2 * self.melody.rhythms[0].len()
    }
}

/// D major, in a lilting three: a marimba over a harp.
const MOSSY: Style = Style {
    pulse: 0.38,
    rest: [6.0, 16.0],
    chords: [
        pitches("D3 A3 D4 F#4"),
        pitches("G2 D3 B3 D4"),
        pitches("B2 F#3 A3 D4"),
        pitches("A2 E3 B3 E4"),
    ],
    ladder: &pitches::<8>("F#4 A4 B4 D5 E5 F#5 A5 B5"),
    melody: Part {
        timbre: &MARIMBA,
        gain: 0.22,
        rhythms: &["x..xx.", "x.x.x.", "x...xx", "..x.xx", "x.xxx.", "x...x."],
    },
    endings: &["x.....", "x.x...", "x..x..", "xxx..."],
    graces: 1,
    backing: [
        Part {
            timbre: &HARP,
            gain: 0.12,
            rhythms: &["0.1.2.3.....", "0123....2...", "0.2.3.1.2...", "01.3..0.2..."],
        },
        Part {
            timbre: &CHOIR,
            gain: 0.028,
            rhythms: &[".1.3........", "..2.3.......", "............"],
        },
    ],
    acoustics: Acoustics { length: 2.6, gain: 0.39 },
};

/// F sharp Phrygian, at a walk: a lute over a drone and a frame drum.
const SANDSTONE: Style = Style {
    pulse: 0.29,
    rest: [7.0, 17.0],
    chords: [
        pitches("F#2 C#3 F#3 A3"),
        pitches("G2 D3 G3 B3"),
        pitches("E2 B2 G3 B3"),
        pitches("B2 D3 F#3 B3"),
    ],
    ladder: &pitches::<10>("B3 C#4 D4 E4 F#4 G4 A4 B4 C#5 D5"),
    melody: Part {
        timbre: &LUTE,
        gain: 0.22,
        rhythms: &["x..x..x.", "x..xx.x.", "..xxx.x.", "x.xx..xx", "x...xxxx", "x..x.xx."],
    },
    endings: &["x.......", "x..x....", "xxx.....", "x.xx...."],
    graces: 4,
    backing: [
        Part {
            timbre: &VIOLS,
            gain: 0.044,
            rhythms: &["01..............", "0.1.2...........", "12.............."],
        },
        Part {
            timbre: &DRUM,
            gain: 0.14,
            rhythms: &[
                "0..2..2.0.......",
                "0.....2.0..2....",
                "0..0..2.0.....2.",
                "................",
            ],
        },
    ],
    acoustics: Acoustics { length: 1.8, gain: 0.31 },
};

/// B minor, low and heavy: a handpan over viols and a heartbeat.
const EMBER: Style = Style {
    pulse: 0.46,
    rest: [6.0, 15.0],
    chords: [
        pitches("B1 B2 D3 F#3"),
        pitches("G2 D3 G3 B3"),
        pitches("E2 B2 E3 G3"),
        pitches("A2 E3 A3 C#4"),
    ],
    ladder: &pitches::<8>("F#3 A3 B3 C#4 D4 E4 F#4 A4"),
    melody: Part {
        timbre: &HANDPAN,
        gain: 0.19,
        rhythms: &["x..x..x.", "x...x.x.", "..x.x..x", "x.....xx", "x.x...x."],
    },
    endings: &["x.......", "x...x...", "x..x....", "..x....."],
    graces: 0,
    backing: [
        Part {
            timbre: &VIOLS,
            gain: 0.048,
            rhythms: &["01..3...........", "1.2.3...........", "0.2...3........."],
        },
        Part {
            timbre: &DRUM,
            gain: 0.18,
            rhythms: &["10......10......", "1.......10......", "10..10..10..10.."],
        },
    ],
    acoustics: Acoustics { length: 3.0, gain: 0.35 },
};

/// G Lydian, high and in five: glass over a choir.
const FROST: Style = Style {
    pulse: 0.56,
    rest: [7.0, 18.0],
    chords: [
        pitches("G3 D4 B4 F#5"),
        pitches("G3 E4 A4 C#5"),
        pitches("B3 F#4 A4 D5"),
        pitches("E3 B3 G4 D5"),
    ],
    ladder: &pitches::<9>("D5 E5 F#5 G5 A5 B5 C#6 D6 E6"),
    melody: Part {
        timbre: &GLASS,
        gain: 0.16,
        rhythms: &["x..x.", "x.x..", ".xx.x", "x..xx", "xxx.."],
    },
    endings: &["x....", "x.x..", ".x..."],
    graces: 2,
    backing: [
        Part { timbre: &CHOIR, gain: 0.056, rhythms: &["012.......", "0.13......", "01.2......"] },
        Part { timbre: &GLASS, gain: 0.07, rhythms: &["1......2..", "....2...3.", "1...2....."] },
    ],
    acoustics: Acoustics { length: 5.0, gain: 0.45 },
};

/// E Dorian, very slow: a flute over bowls, in a great cave.
const DEEP: Style = Style {
    pulse: 0.72,
    rest: [9.0, 22.0],
    chords: [
        pitches("E2 B2 G3 D4"),
        pitches("A2 E3 A3 C#4"),
        pitches("G2 D3 B3 D4"),
        pitches("D2 A2 F#3 E4"),
    ],
    ladder: &pitches::<8>("B3 C#4 D4 E4 G4 A4 B4 D5"),
    melody: Part {
        timbre: &FLUTE,
        gain: 0.1,
        rhythms: &[".x..x.", "..x..x", ".x.xx.", "..x...", ".x...x"],
    },
    endings: &["x.....", "xx....", ".x...."],
    graces: 2,
    backing: [
        Part {
            timbre: &BOWL,
            gain: 0.14,
            rhythms: &["0.......1...", "0.....2.....", "0..........."],
        },
        Part {
            timbre: &CHOIR,
            gain: 0.036,
            rhythms: &["1.2.........", ".1..3.......", "0.2........."],
        },
    ],
    acoustics: Acoustics { length: 7.0, gain: 0.42 },
};
