//! The instruments of the music, and the small sounds of each region's air.
//!
//! Two partials a few thousandths apart beat slowly, as the two strings of a course do, and that
//! keeps a note from sounding like a machine. The high partials of anything struck die first.

use super::voice::Timbre;

const STRUCK: Timbre =
    Timbre { partials: &[], attack: 0.005, release: 0.3, is_held: false, vibrato: 0.0, glide: 0.0 };
const HELD: Timbre = Timbre { attack: 1.8, release: 1.4, is_held: true, ..STRUCK };
/// A partial of a held note dies in this time, so it only mellows.
const LONG: f32 = 70.0;

pub(super) const HARP: Timbre = Timbre {
    partials: &[
        (1.0, 0.8, 4.5),
        (1.0012, 0.2, 3.5),
        (2.0, 0.42, 2.4),
        (3.0, 0.17, 1.4),
        (4.0, 0.08, 0.8),
        (5.0, 0.04, 0.45),
        (6.0, 0.02, 0.3),
    ],
    ..STRUCK
};

/// A wooden bar whose overtones have been carved into tune.
pub(super) const MARIMBA: Timbre = Timbre {
    partials: &[(1.0, 1.0, 2.8), (2.0, 0.06, 1.2), (4.0, 0.2, 0.45), (9.9, 0.04, 0.08)],
    attack: 0.003,
    ..STRUCK
};

/// Strings in pairs, plucked near the bridge.
pub(super) const LUTE: Timbre = Timbre {
    partials: &[
        (1.0, 0.55, 2.6),
        (1.002, 0.2, 2.2),
        (2.0, 0.5, 1.7),
        (3.003, 0.36, 1.2),
        (4.0, 0.22, 0.8),
        (5.0, 0.12, 0.5),
        (6.0, 0.1, 0.35),
        (8.0, 0.06, 0.2),
    ],
    attack: 0.003,
    ..STRUCK
};

/// A steel shell, struck with the hand.
pub(super) const HANDPAN: Timbre = Timbre {
    partials: &[
        (1.0, 0.8, 5.0),
        (2.0, 0.4, 4.5),
        (2.004, 0.15, 4.0),
        (3.0, 0.2, 3.0),
        (3.005, 0.08, 2.5),
        (4.0, 0.05, 0.9),
        (6.3, 0.04, 0.1),
    ],
    attack: 0.008,
    ..STRUCK
};

pub(super) const GLASS: Timbre = Timbre {
    partials: &[(1.0, 0.8, 5.5), (1.0015, 0.25, 5.0), (2.0, 0.1, 2.2), (4.0, 0.05, 0.6)],
    attack: 0.004,
    ..STRUCK
};

/// A large bronze bowl, struck with felt.
pub(super) const BOWL: Timbre = Timbre {
    partials: &[
        (1.0, 0.7, 10.0),
        (1.004, 0.25, 9.0),
        (3.0, 0.25, 7.0),
        (3.006, 0.12, 6.0),
        (6.0, 0.05, 3.0),
    ],
    attack: 0.02,
    ..STRUCK
};

/// A skin, tuned to the bass.
pub(super) const DRUM: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 0.7),
        (1.5, 0.4, 0.35),
        (2.0, 0.3, 0.25),
        (2.9, 0.15, 0.12),
        (4.3, 0.08, 0.06),
    ],
    release: 0.1,
    ..STRUCK
};

/// An end-blown bamboo flute.
pub(super) const FLUTE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 22.0), (2.0, 0.2, 12.0), (3.0, 0.11, 8.0), (4.0, 0.025, 4.0)],
    attack: 0.22,
    release: 0.35,
    vibrato: 0.09,
    ..HELD
};

/// Voices that hum, far away.
pub(super) const CHOIR: Timbre = Timbre {
    partials: &[
        (0.999, 0.6, LONG),
        (1.0015, 0.3, LONG),
        (1.998, 0.1, LONG),
        (2.003, 0.16, LONG),
        (3.0, 0.05, LONG),
    ],
    ..HELD
};

/// Low bowed strings.
pub(super) const VIOLS: Timbre = Timbre {
    partials: &[
        (1.0, 0.55, LONG),
        (1.997, 0.2, LONG),
        (2.002, 0.35, LONG),
        (2.997, 0.22, LONG),
        (3.004, 0.12, LONG),
        (4.003, 0.14, LONG),
        (5.0, 0.05, LONG),
        (5.996, 0.06, LONG),
    ],
    ..HELD
};

pub(super) const BIRD: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.16)], attack: 0.025, release: 0.05, glide: -28.0, ..STRUCK };

/// The bubble that a drop leaves shrinks, so its pitch rises.
pub(super) const DRIP: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.14)], attack: 0.002, release: 0.03, glide: 70.0, ..STRUCK };

/// Its partials are unrelated, so it has no clear note.
pub(super) const CRACKLE: Timbre = Timbre {
    partials: &[
        (1.0, 0.6, 0.03),
        (0.43, 0.5, 0.03),
        (1.37, 0.5, 0.02),
        (2.11, 0.4, 0.012),
        (3.3, 0.3, 0.008),
    ],
    attack: 0.001,
    release: 0.01,
    ..STRUCK
};

pub(super) const ICICLE: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.7), (2.756, 0.2, 0.2)], attack: 0.002, ..STRUCK };

/// A dry insect's tick.
pub(super) const CRICKET: Timbre = Timbre {
    partials: &[(1.0, 0.6, 0.07), (1.03, 0.5, 0.07)],
    attack: 0.012,
    release: 0.02,
    ..STRUCK
};
