//! Makes up short pieces, with a silence after each.
//!
//! Notes picked at random tire the ear as fast as a loop does, since nothing in them can be
//! recognised. So a piece has a theme, which it states, answers and brings home, in one of a few
//! forms. Each piece gets a new theme, new chords, another backing and its own tempo, and nothing
//! is kept for the next.

use super::melody::{Figure, LONG_NOTE, Melody, length_at};
use super::style::{Part, Style};
use crate::art::sound::pitch::hertz;
use crate::art::sound::synth::between;
use crate::art::sound::voice::Note;
use crate::random::Random;

/// The seconds by which a grace note comes before its note.
const GRACE_SECONDS: f32 = 0.085;

/// What a phrase does in its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PhraseRole {
    /// The backing alone.
    Interlude,
    Theme,
    /// The theme with another ending.
    Answer,
    /// Another tune.
    Departure,
    /// The theme over the home chord, slowing down to end on the home note.
    Close,
}

const FORMS: [&[PhraseRole]; 5] = {
    use PhraseRole::*;
    [
        &[Theme, Answer, Close],
        &[Theme, Answer, Departure, Close],
        &[Interlude, Theme, Answer, Interlude, Departure, Close],
        &[Interlude, Theme, Departure, Answer, Close],
        &[Theme, Interlude, Answer, Departure, Interlude, Close],
    ]
};

pub(super) struct Composer {
    style: &'static Style,
    pub(super) random: Random,
    /// The phrases that are left of the piece, from the one that is being played.
    form: &'static [PhraseRole],
    theme: Figure,
    rhythms: [&'static str; 2],
    pulse_seconds: f32,
    /// An index into the style's chords.
    chord: usize,
    melody: Melody,
    /// Within the phrase.
    pulse: usize,
}

impl Composer {
    pub(super) fn new(style: &'static Style, random: Random) -> Composer {
        let (form, theme, rhythms, pulse_seconds, chord, melody, pulse) = Default::default();
        Composer { style, random, form, theme, rhythms, pulse_seconds, chord, melody, pulse }
    }

    /// Plays the notes that start on the next pulse, and gives the seconds until the one after.
    pub(super) fn pulse(&mut self, play: &mut impl FnMut(Note)) -> f32 {
        if self.form.is_empty() {
            self.begin_piece();
        } else if self.pulse == 0 {
            self.change_chord();
        }
        if self.pulse == 0 {
            self.write_melody();
        }
        self.play_melody(play);
        for (part, rhythm) in self.style.backing.iter().zip(self.rhythms) {
            self.play_backing(part, rhythm, play);
        }
        let slowing = if self.form[0] == PhraseRole::Close { 0.25 * self.along() } else { 0.0 };
        self.pulse = (self.pulse + 1) % self.style.phrase();
        if self.pulse == 0 {
            self.form = &self.form[1..];
        }
        if self.form.is_empty() {
            between(&mut self.random, self.style.rest)
        } else {
            self.pulse_seconds * (1.0 + slowing)
        }
    }

    fn begin_piece(&mut self) {
        let (style, random) = (self.style, &mut self.random);
        self.form = random.pick(&FORMS).unwrap_or(FORMS[0]);
        self.theme = Figure::new(style, random);
        self.rhythms =
            style.backing.each_ref().map(|part| random.pick(part.rhythms).unwrap_or_default());
        self.pulse_seconds = style.pulse * between(random, [0.93, 1.08]);
        self.chord = 0;
    }

    /// Home is kept for the close, so that it is an arrival.
    fn change_chord(&mut self) {
        let away = self.style.chords.len() - 1;
        self.chord = match self.form[0] {
            PhraseRole::Close => 0,
            _ if self.chord == 0 => 1 + self.random.below(away as u32) as usize,
            _ => 1 + (self.chord + self.random.below(away as u32 - 1) as usize) % away,
        };
    }

    fn write_melody(&mut self) {
        let (style, role) = (self.style, self.form[0]);
        let figure = match role {
            PhraseRole::Interlude => Figure::default(),
            PhraseRole::Theme | PhraseRole::Close => self.theme,
            PhraseRole::Answer => self.theme.with_new_ending(style, &mut self.random),
            PhraseRole::Departure => Figure::new(style, &mut self.random),
        };
        self.melody = figure.sing(style, &style.chords[self.chord], role == PhraseRole::Close);
    }

    fn play_melody(&mut self, play: &mut impl FnMut(Note)) {
        let Some(pitch) = self.melody[self.pulse] else { return };
        let style = self.style;
        // The last note stops a pulse short, for a breath.
        let pulses = length_at(&self.melody, self.pulse).unwrap_or(style.phrase() - self.pulse - 1);
        let note = Note { pan: 0.05, ..self.perform(&style.melody, hertz(pitch), pulses) };
        play(note);
        if pulses >= LONG_NOTE
            && self.random.chance(style.graces, 10)
            && let Some(&above) = style.ladder.iter().find(|&&rung| rung > pitch)
        {
            let delay = note.delay - GRACE_SECONDS;
            play(Note { hertz: hertz(above), gain: 0.35 * note.gain, delay, length: 0.0, ..note });
        }
    }

    fn play_backing(&mut self, part: &Part, rhythm: &str, play: &mut impl FnMut(Note)) {
        let Some(index) = char::from(rhythm.as_bytes()[self.pulse]).to_digit(10) else { return };
        // A note is left out now and then, so that the backing does not tick like a clock.
        if self.pulse == 0 || part.timbre.is_held || self.random.chance(7, 8) {
            let pitch = self.style.chords[self.chord][index as usize];
            let note = self.perform(part, hertz(pitch), self.style.phrase() - self.pulse - 1);
            play(Note { pan: [0.0, -0.45, 0.4, -0.25][index as usize], ..note });
        }
    }

    /// A note as a hand would play it: never quite on time, and softer as the phrase goes on.
    fn perform(&mut self, part: &Part, hertz: f32, pulses: usize) -> Note {
        let touch = between(&mut self.random, [0.8, 1.0]) * (1.0 - 0.3 * self.along());
        Note {
            delay: GRACE_SECONDS + between(&mut self.random, [0.0, 0.02]),
            length: pulses as f32 * self.pulse_seconds,
            ..Note::new(part.timbre, hertz, part.gain * touch)
        }
    }

    /// How much of the phrase has been played, from 0 to 1.
    fn along(&self) -> f32 {
        self.pulse as f32 / self.style.phrase() as f32
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::art::sound::Soundscape;
    use crate::art::sound::pitch::{Scale, pitches};

    #[test]
    fn every_style_keeps_to_the_key_and_its_rhythms_fill_their_bars() {
        let key = Scale::of(&pitches::<7>("D4 E4 F#4 G4 A4 B4 C#5"));
        for style in Soundscape::ALL.iter().map(|&soundscape| Style::of(soundscape)) {
            assert!(
                style
                    .chords
                    .as_flattened()
                    .iter()
                    .chain(style.ladder)
                    .all(|&pitch| key.contains(pitch))
            );
            assert!(style.ladder.is_sorted());
            let mut bars = style.melody.rhythms.iter().chain(style.endings);
            assert!(bars.all(|bar| 2 * bar.len() == style.phrase()));
            let mut phrases = style.backing.iter().flat_map(|part| part.rhythms);
            assert!(phrases.all(|phrase| phrase.len() == style.phrase()));
        }
    }

    #[test]
    fn in_an_hour_every_piece_is_new_and_ends_on_the_home_note() {
        for &soundscape in Soundscape::ALL {
            let style = Style::of(soundscape);
            let mut composer = Composer::new(style, Random::new(1, 0));
            let (mut seconds, mut piece, mut pieces) = (0.0, Vec::new(), BTreeSet::new());
            while seconds < 3600.0 {
                let pulse = composer.pulse;
                seconds += composer.pulse(&mut |_| {});
                piece.extend(composer.melody[pulse]);
                if composer.form.is_empty() {
                    assert_eq!(piece[piece.len() - 1] % 12, style.chords[0][0] % 12);
                    assert!(pieces.insert(std::mem::take(&mut piece)), "{soundscape:?} repeats");
                }
            }
            assert!(pieces.len() > 50);
        }
    }
}
