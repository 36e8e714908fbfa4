//! Describing a piece of work before it starts.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::BadMessage;
use super::question::{Question, SearchResult};
use crate::Budget;

/// Work that will give a `T` once [`Jobs::start`](super::Jobs::start) has started it.
#[must_use]
pub(crate) struct Unstarted<T> {
    steps: Steps<T>,
    pub(super) seconds: Option<u32>,
    pub(super) uses_every_core: bool,
}

enum Steps<T> {
    Prepare(Box<dyn FnOnce() -> T + Send>),
    Search {
        question: Box<Question>,
        /// Tells this search from every other.
        ticket: u64,
        /// Gives `None` for the result of another kind of question.
        conclude: Box<dyn FnOnce(SearchResult) -> Option<T> + Send>,
    },
}

/// Work that takes linear time. It cannot be stopped, and without threads it holds up a frame.
pub(crate) fn prepare<T>(work: impl FnOnce() -> T + Send + 'static) -> Unstarted<T> {
    Unstarted { steps: Steps::Prepare(Box::new(work)), seconds: None, uses_every_core: false }
}

impl<T: 'static> Unstarted<T> {
    pub(super) fn search(question: Question, value: fn(SearchResult) -> Option<T>) -> Unstarted<T> {
        static NEXT_TICKET: AtomicU64 = AtomicU64::new(0);
        let (question, ticket) = (Box::new(question), NEXT_TICKET.fetch_add(1, Relaxed));
        let steps = Steps::Search { question, ticket, conclude: Box::new(value) };
        Unstarted { steps, seconds: None, uses_every_core: false }
    }

    /// Adds a step that takes linear time, as with [`prepare`].
    pub(crate) fn map<U>(self, step: impl FnOnce(T) -> U + Send + 'static) -> Unstarted<U> {
        let steps = match self.steps {
            Steps::Prepare(work) => Steps::Prepare(Box::new(|| step(work()))),
            Steps::Search { question, ticket, conclude } => {
                let conclude = Box::new(|result| conclude(result).map(step));
                Steps::Search { question, ticket, conclude }
            }
        };
        Unstarted { steps, seconds: self.seconds, uses_every_core: self.uses_every_core }
    }

    /// Stops the search after so many seconds. It then answers with what it has.
    pub(crate) fn within(self, seconds: u32) -> Unstarted<T> {
        Unstarted { seconds: Some(seconds), ..self }
    }

    /// Lets a search that runs on a thread start more, if it turns out to be long.
    pub(super) fn on_every_core(self) -> Unstarted<T> {
        Unstarted { uses_every_core: true, ..self }
    }

    /// Does the work here and now.
    pub(crate) fn run(self, budget: &dyn Budget) -> T {
        match self.steps {
            Steps::Prepare(work) => work(),
            Steps::Search { question, conclude, .. } => {
                conclude(question.search(budget)).expect("a question gets its own kind of result")
            }
        }
    }

    pub(super) fn question(&self) -> Option<Vec<u8>> {
        let Steps::Search { question, ticket, .. } = &self.steps else { return None };
        Some(question.encode(*ticket))
    }

    pub(super) fn finish(self, answer: &[u8]) -> Result<T, BadMessage> {
        let Steps::Search { question, ticket, conclude } = self.steps else {
            return Err(BadMessage);
        };
        conclude(question.receive(ticket, answer)?).ok_or(BadMessage)
    }
}
