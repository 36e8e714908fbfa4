//! How a caller limits a search without the search reading a clock.

/// Asked by a search, about once a millisecond, whether it must stop.
///
/// Any `Fn() -> bool` is one, so a deadline or a cancel flag is a closure.
pub trait Budget: Sync {
    /// Whether the search must give up now.
    fn is_spent(&self) -> bool;
}

impl<F: Fn() -> bool + Sync> Budget for F {
    fn is_spent(&self) -> bool {
        self()
    }
}
