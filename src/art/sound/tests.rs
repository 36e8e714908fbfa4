//! Listens to what a mixer puts out, as a tuner and a level meter would.

use std::f32::consts::TAU;

use super::pitch::{Scale, hertz, pitches};
use super::synth::loudest;
use super::{Mixer, Sound, Soundscape};

const RATE: usize = 8_000;

fn mixer_in(soundscape: Option<Soundscape>) -> Mixer {
    let mut mixer = Mixer::new(RATE as u32).unwrap();
    mixer.set_volume(100);
    mixer.set_soundscape(soundscape);
    mixer
}

fn listen(mixer: &mut Mixer, seconds: usize) -> Vec<f32> {
    (0..RATE * seconds).map(|_| mixer.next_frame()[0]).collect()
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

/// The power within about a quarter of a tone of `hertz`.
fn power_at(samples: &[f32], hertz: f32) -> f32 {
    let length = (70.0 * RATE as f32 / hertz) as usize;
    let wave = |index: usize| {
        let window = 1.0 - (TAU * index as f32 / length as f32).cos();
        let (sin, cos) = (TAU * hertz * index as f32 / RATE as f32).sin_cos();
        [sin * window / length as f32, cos * window / length as f32]
    };
    let wave: Vec<[f32; 2]> = (0..length).map(wave).collect();
    let powers = samples.chunks_exact(length).map(|chunk| {
        let sum = |[x, y]: [f32; 2], (sample, wave): (&f32, &[f32; 2])| {
            [x + sample * wave[0], y + sample * wave[1]]
        };
        power(&chunk.iter().zip(&wave).fold([0.0; 2], sum))
    });
    powers.sum::<f32>() * length as f32
}

/// The share of the power on the notes of D major, of that on every quarter tone of four octaves.
fn share_in_key(samples: &[f32], detuned_by: f32) -> f32 {
    let key = Scale::of(&pitches::<7>("D4 E4 F#4 G4 A4 B4 C#5"));
    let [lowest, highest] = pitches("D3 D7");
    let (mut in_key, mut all) = (0.0, 0.0);
    for pitch in lowest..highest {
        let on = power_at(samples, hertz(pitch) * detuned_by);
        in_key += if key.contains(pitch) { on } else { 0.0 };
        all += on + power_at(samples, hertz(pitch) * detuned_by * (1.0f32 / 24.0).exp2());
    }
    in_key / all
}

#[test]
fn the_music_and_the_motifs_are_in_one_key() {
    let mut mixer = mixer_in(None);
    for &motif in Sound::ALL.iter().filter(|sound| sound.is_motif()) {
        mixer.play(motif);
        let share = share_in_key(&listen(&mut mixer, 2), 1.0);
        assert!(share > 0.8, "{motif:?} has only {share} in the key");
        while !mixer.is_silent() {
            mixer.next_frame();
        }
    }
    for &soundscape in Soundscape::ALL {
        mixer.set_soundscape(Some(soundscape));
        let music = &listen(&mut mixer, 16)[6 * RATE..];
        let share = share_in_key(music, 1.0);
        assert!(share > 0.9, "{soundscape:?} has only {share} in the key");
    }
    assert!(share_in_key(&listen(&mut mixer, 8), 1.02) < 0.5, "a third of a semitone must show");
}

#[test]
fn the_background_leaves_room_for_effects_and_all_of_them_on_top_never_clip() {
    let mut mixer = mixer_in(None);
    mixer.set_ambience(true);
    for &soundscape in Soundscape::ALL {
        mixer.set_soundscape(Some(soundscape));
        assert!((0.1..0.45).contains(&loudest(&listen(&mut mixer, 15))), "{soundscape:?}");
        Sound::ALL.iter().rev().for_each(|&sound| mixer.play(sound));
        assert!((0.7..1.0).contains(&loudest(&listen(&mut mixer, 1))));
        mixer.set_volume(0);
        listen(&mut mixer, 1);
        mixer.set_volume(100);
    }
}

/// How alike the loudness is to itself, ten seconds or more later, at the worst: 1 for a loop.
fn likeness_to_itself(samples: &[f32]) -> f32 {
    let levels: Vec<f32> = samples.chunks(RATE / 10).map(|tenth| power(tenth).sqrt()).collect();
    let changes: Vec<f32> = levels.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let likeness = |lag: usize| {
        let (early, late) = (&changes[..changes.len() - lag], &changes[lag..]);
        let shared: f32 = early.iter().zip(late).map(|(early, late)| early * late).sum();
        shared / early.len() as f32 / (power(early) * power(late)).sqrt()
    };
    (100..changes.len() / 2).map(likeness).fold(0.0, f32::max)
}

#[test]
fn neither_the_music_nor_the_ambience_loops() {
    let mut mixer = mixer_in(Some(Soundscape::Sandstone));
    let music = listen(&mut mixer, 150);
    mixer.set_music_volume(0);
    mixer.set_ambience(true);
    let ambience = listen(&mut mixer, 90);
    for heard in [&music[..], &ambience[5 * RATE..]] {
        assert!(likeness_to_itself(heard) < 0.5);
        assert!(likeness_to_itself(&heard[..20 * RATE].repeat(4)) > 0.9, "a loop must show");
    }
}

#[test]
fn one_region_fades_into_the_next_and_then_is_gone() {
    let mut mixers = [Soundscape::Ember, Soundscape::Frost].map(|first| mixer_in(Some(first)));

    listen(&mut mixers[0], 8);
    mixers[0].set_soundscape(Some(Soundscape::Frost));
    let [changed, frost] = mixers.map(|mut mixer| listen(&mut mixer, 6));
    // The frost's music has not begun in its first two seconds, so all that is heard is the ember's.
    assert!(power(&changed[RATE..2 * RATE]) > 1e-4 && power(&frost[..2 * RATE]) < 1e-12);
    assert_eq!(changed[4 * RATE..], frost[4 * RATE..]);
}

#[test]
fn the_music_has_its_own_volume_and_a_seed_changes_it() {
    let heard = |percent, seed| {
        let mut mixer = mixer_in(Some(Soundscape::Mossy));
        mixer.set_music_volume(percent);
        mixer.seed(seed);
        assert_eq!(mixer.is_silent(), percent == 0);
        listen(&mut mixer, 6)
    };
    let full = heard(100, 1);
    assert!((power(&full) / power(&heard(50, 1)) - 16.0).abs() < 0.1);
    assert_eq!(power(&heard(0, 1)), 0.0);
    assert_ne!(full, heard(100, 2));
}
