//! Notes, in equal temperament with A4 at 440 Hz.

/// A note by its MIDI number: 60 is middle C, and each step is a semitone.
pub(super) type Pitch = u8;

pub(super) fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

/// Reads names such as `"D3 F#4"`. In a constant, a slip fails the build.
pub(super) const fn pitches<const COUNT: usize>(names: &str) -> [Pitch; COUNT] {
    const FROM_A_TO_G: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let (mut found, mut count, mut rest) = ([0; COUNT], 0, names.as_bytes());
    while let [letter, after @ ..] = rest {
        match *letter {
            b'A'..=b'G' => found[count] = FROM_A_TO_G[(*letter - b'A') as usize],
            b'#' => found[count] += 1,
            b'0'..=b'8' => {
                found[count] += 12 * (*letter - b'0' + 1);
                count += 1;
            }
            other => assert!(other == b' ', "this is no note's name"),
        }
        rest = after;
    }
    assert!(count == COUNT, "there are too few notes");
    found
}

/// Some notes, in every octave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale(u16);

impl Scale {
    pub(super) fn of(pitches: &[Pitch]) -> Scale {
        Scale(pitches.iter().fold(0, |set, pitch| set | 1 << (pitch % 12)))
    }

    pub(super) fn contains(self, pitch: Pitch) -> bool {
        self.0 >> (pitch % 12) & 1 == 1
    }
}
