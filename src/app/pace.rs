//! Time, which the app counts in ticks.

/// How often a front end must call [`App::tick`](super::App::tick).
pub const TICKS_PER_SECOND: u32 = 60;

/// How soon a screen needs its next frame if no input comes, from the least to the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pace {
    /// Nothing changes. Still call [`App::tick`](super::App::tick) now and then, for saving.
    Rest,
    /// Only flames and clocks change: eight frames a second will do.
    Flicker,
    /// Something moves, or an answer is awaited.
    Full,
}

/// How far the moment being drawn lies past the last tick, in 256ths of a tick.
pub(crate) type Ahead = u8;
