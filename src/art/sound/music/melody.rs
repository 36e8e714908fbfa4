//! Tunes.
//!
//! A [`Figure`] is a rhythm and a contour with no pitches, so it can come back over another chord
//! and still be recognised. The contour moves mostly by step, and turns back after a leap. Sung over
//! a chord, the notes that last are the chord's own, and none lies a semitone above one of those.

use super::style::{Chord, Style};
use crate::art::sound::pitch::{Pitch, Scale};
use crate::random::Random;

/// The most pulses that a phrase has.
pub(super) const MOST_PULSES: usize = 16;
/// A note of so many pulses is long enough to be heard against the chord.
pub(super) const LONG_NOTE: usize = 3;

/// The note that starts on each pulse, if one does.
pub(super) type Melody = [Option<Pitch>; MOST_PULSES];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figure {
    /// The rung of the style's ladder that it starts near.
    start: i32,
    /// For each pulse that starts a note, the rungs that it climbs from the note before.
    climbs: [Option<i32>; MOST_PULSES],
}

impl Figure {
    pub(super) fn new(style: &Style, random: &mut Random) -> Figure {
        let start = 1 + random.below(style.ladder.len() as u32 - 2) as i32;
        let mut figure = Figure { start, ..Figure::default() };
        figure.write_bar(0, style.melody.rhythms, random);
        figure.with_new_ending(style, random)
    }

    pub(super) fn with_new_ending(mut self, style: &Style, random: &mut Random) -> Figure {
        self.write_bar(style.phrase() / 2, style.endings, random);
        self
    }

    fn write_bar(&mut self, from: usize, rhythms: &[&str], random: &mut Random) {
        let mut climb: i32 = if random.chance(1, 2) { 1 } else { -1 };
        for (slot, mark) in
            self.climbs[from..].iter_mut().zip(random.pick(rhythms).unwrap_or_default().bytes())
        {
            *slot = (mark == b'x').then(|| {
                let turns = climb.abs() > 1 || random.chance(1, 3);
                let size = if climb.abs() == 1 && random.chance(1, 5) { 2 } else { 1 };
                climb = climb.signum() * if turns { -size } else { size };
                climb
            });
        }
    }

    /// Its notes over `chord`. If it `is_final`, the last is the chord's bass, in some octave.
    pub(super) fn sing(&self, style: &Style, chord: &Chord, is_final: bool) -> Melody {
        let (harmony, home) = (Scale::of(chord), Scale::of(&chord[..1]));
        let mut melody = Melody::default();
        let mut last = None;
        for (pulse, climb) in self.climbs.iter().enumerate() {
            let Some(climb) = *climb else { continue };
            let length = length_at(&self.climbs, pulse);
            let fits = |pitch: Pitch| match length {
                None if is_final => home.contains(pitch),
                None | Some(LONG_NOTE..) => harmony.contains(pitch),
                Some(_) => harmony.contains(pitch) || !harmony.contains(pitch - 1),
            };
            let aim = last.map_or(self.start, |last| last + climb);
            // Staying put, or turning against the contour, is as bad as missing by a rung or two.
            let miss = |&rung: &i32| {
                let strays = last.is_some_and(|last: i32| (rung - last).signum() != climb.signum());
                2 * (rung - aim).abs() + 3 * i32::from(strays) + 2 * i32::from(last == Some(rung))
            };
            let rungs = (0..).zip(style.ladder).filter(|&(_, &pitch)| fits(pitch));
            last = rungs.map(|(rung, _)| rung).min_by_key(miss);
            melody[pulse] = last.map(|rung| style.ladder[rung as usize]);
        }
        melody
    }
}

/// The pulses from the note at `pulse` to the next, unless it is the last.
pub(super) fn length_at<T>(notes: &[Option<T>], pulse: usize) -> Option<usize> {
    notes[pulse + 1..].iter().position(Option::is_some).map(|silent| silent + 1)
}
