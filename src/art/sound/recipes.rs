//! How each sound is played on the instruments.

use super::Sound;
use super::pitch::{Pitch, pitches};
use super::synth::Track;
use super::timbres::{BOWL, CHOIR, FLUTE, GLASS, HANDPAN, HARP, LUTE, MARIMBA, VIOLS};
use super::voice::Timbre;
use crate::random::Random;

// One pentatonic scale, so that any two chimes that overlap agree.
const D3: f32 = 146.83;
const A3: f32 = 220.0;
const B3: f32 = 246.94;
const D4: f32 = 293.66;
const E4: f32 = 329.63;
const FS4: f32 = 369.99;
const A4: f32 = 440.0;
const B4: f32 = 493.88;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const FS5: f32 = 739.99;
const A5: f32 = 880.0;
const B5: f32 = 987.77;
const D6: f32 = 1174.66;

/// Different takes of `sound`: several of one that repeats, so that it never sounds like a machine.
pub(super) fn takes(sound: Sound, rate: u32) -> Vec<Vec<f32>> {
    let count = match sound {
        Sound::Step => 6,
        Sound::Grind | Sound::Slide | Sound::Paint | Sound::Eat | Sound::Bump => 3,
        Sound::Skid | Sound::PlateDown | Sound::PlateUp => 2,
        _ => 1,
    };
    let take = |number| {
        let mut track = Track::new(rate, Random::new(sound as u64, number));
        perform(sound, &mut track);
        let level = if count > 1 { track.vary(0.12) } else { 1.0 };
        track.finish(peak(sound) * level)
    };
    (0..count).map(take).collect()
}

/// What is heard most often is quietest.
fn peak(sound: Sound) -> f32 {
    use Sound::*;
    match sound {
        Step | MenuMove | Paint => 0.2,
        Undo | Slide | MenuBack | MenuPick | Hint | Skid => 0.3,
        Bump | Reveal | Merge | Eat | Item | Stuck | Grind | PlateDown | PlateUp | Tablet => 0.42,
        EnterMossy | EnterSandstone | EnterEmber | EnterFrost | EnterDeep => 0.3,
        GateShut | Relic | RoomSolved => 0.52,
        DistantGate => 0.42,
        Seat | Fill | Gate | Win | Lose | RuinEnd | CampaignEnd => 0.62,
    }
}

fn perform(sound: Sound, track: &mut Track) {
    let shift = track.vary(0.1);
    match sound {
        Sound::Step => {
            track.knock(0.0, 150.0 * shift, 0.07, 0.8);
            track.scrape(0.004, 0.07, [1500.0 * shift, 800.0], 0.35);
            track.hall(0.25, 0.25);
        }
        Sound::Grind => {
            track.knock(0.0, 105.0 * shift, 0.08, 0.4);
            track.scrape(0.0, 0.26, [190.0 * shift, 140.0], 1.0);
            track.scrape(0.0, 0.23, [850.0 * shift, 560.0], 0.5);
            track.hall(0.3, 0.25);
        }
        Sound::Seat => {
            track.knock(0.0, 240.0, 0.06, 0.4);
            track.knock(0.045, 110.0, 0.25, 1.0);
            track.tune(0.07, 0.07, &[D5, A5], 0.9, 0.5);
            track.hall(0.9, 0.5);
        }
        Sound::Fill => {
            track.scrape(0.0, 0.14, [700.0, 260.0], 0.5);
            track.knock(0.11, 72.0, 0.45, 1.0);
            track.rubble(0.14, 0.4, 9, 0.16);
            track.hall(0.8, 0.5);
        }
        Sound::Gate => {
            track.knock(0.0, 170.0, 0.12, 0.6);
            track.scrape(0.03, 0.75, [85.0, 150.0], 0.9);
            track.scrape(0.03, 0.7, [380.0, 720.0], 0.3);
            track.rubble(0.05, 0.55, 7, 0.1);
            track.knock(0.62, 92.0, 0.3, 0.8);
            track.tune(0.62, 0.0, &[D4, A4], 1.0, 0.25);
            track.hall(1.0, 0.5);
        }
        Sound::GateShut => {
            track.knock(0.0, 210.0, 0.06, 0.5);
            track.scrape(0.01, 0.2, [700.0, 300.0], 0.9);
            track.knock(0.16, 68.0, 0.45, 0.7);
            // Small speakers would give nothing of the blow without this.
            track.knock(0.16, 250.0, 0.3, 0.7);
            track.rubble(0.18, 0.25, 5, 0.1);
            track.hall(0.9, 0.5);
        }
        Sound::Skid => {
            track.knock(0.0, 520.0 * shift, 0.04, 0.4);
            track.scrape(0.0, 0.42, [1900.0 * shift, 900.0], 0.4);
            track.chime(0.03, D6, 0.6, 0.2);
            track.hall(0.5, 0.35);
        }
        // The two clicks of a latch: falling for down, and rising for up.
        Sound::PlateDown => {
            track.knock(0.0, 420.0 * shift, 0.04, 0.6);
            track.knock(0.06, 130.0 * shift, 0.16, 1.0);
            track.chime(0.07, A4, 0.45, 0.4);
            track.hall(0.5, 0.35);
        }
        Sound::PlateUp => {
            track.knock(0.0, 160.0 * shift, 0.06, 0.7);
            track.knock(0.07, 480.0 * shift, 0.12, 0.8);
            track.chime(0.08, E4, 0.3, 0.35);
            track.hall(0.35, 0.3);
        }
        Sound::Relic => {
            track.play(0.3, 0.0, &CHOIR, &pitches::<3>("D4 A4 F#5"), 0.9, 0.3);
            track.play(0.62, 0.16, &GLASS, &pitches::<3>("B5 A5 D6"), 0.0, 0.5);
            track.tune(0.3, 0.03, &[D5, A5, D6], 1.5, 0.6);
            phrase(track, 0.07, &[A4, D5, E5, FS5], 0.9);
        }
        Sound::Tablet => {
            track.scrape(0.0, 0.22, [900.0, 1800.0], 0.3);
            phrase(track, 0.13, &[D4, A4, E5], 1.1);
        }
        // Each greeting is on its region's own instrument, and ends on its home note.
        Sound::EnterMossy => greet(track, 0.19, &MARIMBA, &pitches::<4>("A4 B4 E5 D5")),
        Sound::EnterSandstone => greet(track, 0.15, &LUTE, &pitches::<5>("F#4 B4 A4 G4 F#4")),
        Sound::EnterEmber => greet(track, 0.34, &HANDPAN, &pitches::<3>("F#3 D4 B3")),
        Sound::EnterFrost => greet(track, 0.14, &GLASS, &pitches::<5>("D6 B5 A5 D5 G5")),
        Sound::EnterDeep => {
            track.knock(0.0, D3, 0.1, 0.5);
            track.play(0.3, 0.0, &FLUTE, &pitches::<1>("B4"), 0.4, 0.5);
            track.play(0.8, 0.0, &FLUTE, &pitches::<1>("E4"), 1.0, 0.6);
            greet(track, 0.0, &BOWL, &pitches::<1>("E3"));
        }
        Sound::Bump => {
            track.knock(0.0, 98.0 * shift, 0.13, 1.0);
            track.hall(0.2, 0.2);
        }
        Sound::Undo => {
            track.scrape(0.0, 0.11, [420.0, 1300.0], 0.6);
            track.knock(0.07, 330.0, 0.05, 0.4);
        }
        Sound::Reveal => {
            track.rubble(0.0, 0.2, 6, 0.5);
            track.tune(0.08, 0.09, &[B4, FS5], 0.7, 0.6);
            track.hall(0.8, 0.6);
        }
        Sound::Slide => {
            track.scrape(0.0, 0.1, [620.0 * shift, 430.0], 0.6);
            track.knock(0.075, 270.0 * shift, 0.06, 0.6);
        }
        Sound::Merge => {
            track.knock(0.0, 220.0, 0.08, 0.8);
            track.tune(0.01, 0.04, &[A4, E5], 0.3, 0.6);
            track.hall(0.35, 0.3);
        }
        Sound::Eat => {
            track.rubble(0.0, 0.05, 3, 0.5);
            track.knock(0.0, 380.0 * shift, 0.06, 0.5);
            track.chime(0.03, FS5, 0.22, 0.7);
        }
        Sound::Paint => track.knock(0.0, 340.0 * shift, 0.05, 1.0),
        Sound::MenuMove => track.knock(0.0, 620.0, 0.05, 1.0),
        Sound::MenuPick => phrase(track, 0.055, &[A4, D5], 0.3),
        Sound::MenuBack => phrase(track, 0.055, &[A4, E4], 0.25),
        Sound::Hint => phrase(track, 0.08, &[E5, B5], 0.7),
        Sound::Item => phrase(track, 0.05, &[D5, FS5, A5, D6], 0.5),
        Sound::Stuck => phrase(track, 0.16, &[B3, A3], 0.6),
        Sound::Win => {
            track.knock(0.0, D3 / 2.0, 0.5, 0.6);
            track.tune(0.56, 0.02, &[D3, D4, A4, FS5, D6], 2.0, 0.7);
            phrase(track, 0.11, &[D4, FS4, A4, B4, D5], 1.2);
        }
        // It starts softly, since the sound of the last stone comes with it.
        Sound::RoomSolved => {
            track.chime(0.0, D4, 0.5, 0.25);
            track.play(0.22, 0.15, &HARP, &pitches::<4>("D4 F#4 A4 B4"), 0.0, 0.8);
            track.play(0.9, 0.025, &HARP, &pitches::<4>("D3 A3 F#4 D5"), 0.0, 0.7);
            track.chime(0.98, D5, 1.6, 0.3);
            track.hall(1.6, 0.5);
        }
        // Walls take away the treble, and leave more echo than sound.
        Sound::DistantGate => {
            track.knock(0.0, 140.0, 0.3, 0.5);
            track.scrape(0.03, 1.3, [90.0, 150.0], 0.6);
            track.scrape(0.03, 1.2, [240.0, 380.0], 0.5);
            track.knock(1.1, 110.0, 0.5, 0.9);
            track.tune(1.1, 0.0, &[D4, A4], 1.4, 0.15);
            track.hall(2.0, 1.5);
        }
        Sound::RuinEnd => {
            track.knock(0.0, D3 / 2.0, 0.5, 0.5);
            homecoming(track, 0.0);
            track.hall(2.2, 0.5);
        }
        // A call that falls, then one that climbs, and the ruin's ending as their answer.
        Sound::CampaignEnd => {
            track.tune(0.0, 0.3, &[FS5, E5, D5, B4], 1.6, 0.6);
            track.play(0.0, 0.3, &HARP, &pitches::<4>("B2 F#3 B3 D4"), 0.0, 0.5);
            track.tune(1.8, 0.3, &[B4, D5, E5, A5], 1.6, 0.6);
            track.play(1.8, 0.3, &HARP, &pitches::<4>("G2 D3 B3 E4"), 0.0, 0.5);
            track.play(0.0, 0.0, &CHOIR, &pitches::<2>("B3 D4"), 3.0, 0.15);
            homecoming(track, 3.6);
            track.play(5.4, 0.0, &VIOLS, &pitches::<3>("D2 A2 D3"), 2.5, 0.2);
            track.play(6.3, 0.2, &GLASS, &pitches::<5>("A5 B5 D6 F#6 A6"), 0.0, 0.25);
            track.hall(2.6, 0.5);
        }
        Sound::Lose => {
            track.knock(0.0, 80.0, 0.4, 1.2);
            track.rubble(0.02, 0.5, 10, 0.2);
            phrase(track, 0.19, &[FS4, E4, D4, B3], 1.1);
        }
    }
}

fn greet(track: &mut Track, gap: f32, timbre: &'static Timbre, notes: &[Pitch]) {
    track.play(0.0, gap, timbre, notes, 0.0, 1.0);
    track.hall(1.6, 0.5);
}

/// A climb over the chords of G and A, and the chord of D.
fn homecoming(track: &mut Track, at: f32) {
    track.tune(at, 0.225, &[D4, E4, A4, B4, A4, B4, D5, E5], 1.3, 0.6);
    track.play(at, 0.04, &HARP, &pitches::<2>("G3 B3"), 0.0, 0.5);
    track.play(at + 0.9, 0.04, &HARP, &pitches::<2>("A3 E4"), 0.0, 0.5);
    track.play(at + 1.8, 0.04, &HARP, &pitches::<4>("D3 A3 D4 F#4"), 0.0, 0.55);
    track.tune(at + 1.8, 0.05, &[D5, FS5, D6], 3.0, 0.45);
    track.play(at + 1.5, 0.0, &CHOIR, &pitches::<3>("A3 D4 F#4"), 2.2, 0.22);
}

/// Chimes in a hall that rings about as long as they do.
fn phrase(track: &mut Track, gap: f32, pitches: &[f32], length: f32) {
    track.tune(0.0, gap, pitches, length, 1.0);
    track.hall(length, 0.5);
}

#[cfg(test)]
mod tests {
    use super::super::synth::loudest;
    use super::*;

    #[test]
    fn every_sound_starts_promptly_and_neither_clicks_nor_clips() {
        for (index, &sound) in Sound::ALL.iter().enumerate() {
            assert_eq!(sound as usize, index);
            for rate in [8_000, 48_000] {
                for take in takes(sound, rate) {
                    assert!(take.iter().all(|sample| sample.abs() < 0.7), "{sound:?} is too loud");
                    assert_eq!((take[0], take[take.len() - 1]), (0.0, 0.0), "{sound:?} clicks");
                    assert!(loudest(&take[..rate as usize / 100]) > 0.02, "{sound:?} is late");
                    let offset = take.iter().sum::<f32>() / take.len() as f32;
                    assert!(offset.abs() < 0.005, "{sound:?} is off centre by {offset}");
                }
            }
        }
    }
}
