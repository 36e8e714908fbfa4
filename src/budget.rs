//! How a caller limits and watches a search without the search reading a clock.

/// Asked by a search, about once a millisecond, whether it must stop.
///
/// Any `Fn() -> bool` is one, so a deadline or a cancel flag is a closure.
pub trait Budget: Sync {
    /// Whether the search must give up now.
    fn is_spent(&self) -> bool;

    /// How many threads a long search may use, its own included. With one, the answer is the same
    /// on every machine. A search makes do with fewer if they cannot start.
    fn threads(&self) -> usize {
        1
    }

    /// Told every few milliseconds, from any of its threads, how far a long search has come.
    fn report(&self, _progress: SearchProgress) {}
}

impl<F: Fn() -> bool + Sync> Budget for F {
    fn is_spent(&self) -> bool {
        self()
    }
}

/// How far the search of one puzzle has come. A level of several chambers is several puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// How many positions it has stored.
    pub positions: u64,
    /// The most targets that it has filled at once. That position may yet prove to be lost.
    pub filled: usize,
    /// How many targets a solution fills.
    pub targets: usize,
    /// How much of a maze has been made. Other searches cannot tell, and leave it at 0.
    pub percent: u32,
}
