//! Describing a piece of work before it starts.

use crate::Budget;

type Compute<T> = Box<dyn FnOnce(&dyn Budget) -> T + Send>;

/// Work that will give a `T` once [`Jobs::start`](super::Jobs::start) has started it.
#[must_use]
pub(crate) struct Unstarted<T> {
    pub(super) result: Compute<T>,
    pub(super) seconds: Option<u32>,
}

/// Work that takes linear time. It cannot be stopped, and without threads it holds up a frame.
pub(crate) fn prepare<T>(work: impl FnOnce() -> T + Send + 'static) -> Unstarted<T> {
    Unstarted { result: Box::new(|_| work()), seconds: None }
}

impl<T: 'static> Unstarted<T> {
    /// Adds a step that takes linear time, as with [`prepare`].
    pub(crate) fn map<U>(self, step: impl FnOnce(T) -> U + Send + 'static) -> Unstarted<U> {
        let Unstarted { result, seconds } = self;
        Unstarted { result: Box::new(|budget| step(result(budget))), seconds }
    }

    /// Stops the search after so many seconds. It then answers with what it has.
    pub(crate) fn within(self, seconds: u32) -> Unstarted<T> {
        Unstarted { seconds: Some(seconds), ..self }
    }

    /// Does the work here and now.
    pub(crate) fn run(self, budget: &dyn Budget) -> T {
        (self.result)(budget)
    }
}
