//! The front end's end of a piece of work.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use super::{BadMessage, Unstarted};
use crate::{Budget, SearchProgress};

/// A front end's way of running work.
pub trait Runner {
    /// Sees to it that `work` gets done. This is called during a frame, so it must not wait for a
    /// search. Work that is dropped counts as failed, and the app stops waiting for it.
    fn start(&self, work: Work);
}

/// Runs each piece of work on a new thread.
///
/// If no thread can start, the work runs at once and holds up the frame. A search with a time
/// limit then gets only about a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads;

impl Runner for Threads {
    fn start(&self, work: Work) {
        // The work goes by a channel so that it is still here if the thread cannot start.
        let (sender, receiver) = mpsc::sync_channel(1);
        let run = move || receiver.recv().map(Work::run);
        match thread::Builder::new().name("job".into()).spawn(run) {
            Ok(_) => _ = sender.send(work),
            Err(_) => work.run_briefly(),
        }
    }
}

/// What a `Job` and its work tell each other.
#[derive(Debug, Default)]
pub(super) struct Signals {
    pub(super) is_cancelled: AtomicBool,
    pub(super) is_out_of_time: AtomicBool,
    /// How many positions a long search has stored.
    pub(super) positions: AtomicU64,
    /// How much of a maze is made.
    pub(super) percent: AtomicU32,
}

impl Signals {
    fn note(&self, progress: SearchProgress) {
        self.positions.store(progress.positions, Relaxed);
        // The searches that go into making a maze report too, with no percent.
        self.percent.fetch_max(progress.percent, Relaxed);
    }
}

/// The budget of a search that shares its memory with the app.
struct JobBudget {
    signals: Arc<Signals>,
    uses_every_core: bool,
}

impl Budget for JobBudget {
    fn is_spent(&self) -> bool {
        self.signals.is_cancelled.load(Relaxed) || self.signals.is_out_of_time.load(Relaxed)
    }

    fn threads(&self) -> usize {
        let cores = self.uses_every_core.then(thread::available_parallelism);
        cores.and_then(Result::ok).map_or(1, usize::from)
    }

    fn report(&self, progress: SearchProgress) {
        self.signals.note(progress);
    }
}

/// A search, or some preparation that takes linear time. Its result goes back to the app by itself.
pub struct Work {
    unstarted: Unstarted<()>,
    signals: Arc<Signals>,
}

impl Work {
    pub(super) fn new(unstarted: Unstarted<()>, signals: Arc<Signals>) -> Work {
        Work { unstarted, signals }
    }

    /// Does the work on this thread. A search ends early if the app, ticking on another thread,
    /// cancels it or finds that its time is up.
    pub fn run(self) {
        let Work { unstarted, signals } = self;
        let budget = JobBudget { signals, uses_every_core: unstarted.uses_every_core };
        unstarted.run(&budget);
    }

    /// The search as bytes for [`answer`](super::answer), or `None` if this is preparation.
    pub fn question(&self) -> Option<Vec<u8>> {
        self.unstarted.question()
    }

    /// When the budget given to [`answer`](super::answer) should be spent, counted from its call.
    /// The search then answers with what it has. With `None`, it ends by itself.
    pub fn time_limit(&self) -> Option<Duration> {
        self.unstarted.seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// False once the app has cancelled the work. Its result would be thrown away.
    pub fn is_wanted(&self) -> bool {
        !self.signals.is_cancelled.load(Relaxed)
    }

    /// Passes on what a worker's [`Budget::report`] was told, for the app to show.
    pub fn report(&self, progress: SearchProgress) {
        self.signals.note(progress);
    }

    /// Completes a search with the bytes that [`answer`](super::answer) gave for its question, and
    /// does any preparation that follows from it. On an error the work counts as failed.
    pub fn finish(self, answer: &[u8]) -> Result<(), BadMessage> {
        self.unstarted.finish(answer)
    }

    /// With no clock at hand, this relies on a search asking its budget about once a millisecond.
    fn run_briefly(self) {
        let (is_limited, asked) = (self.unstarted.seconds.is_some(), AtomicU32::new(0));
        self.unstarted.run(&|| is_limited && asked.fetch_add(1, Relaxed) > 1000);
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Work").field("signals", &self.signals).finish_non_exhaustive()
    }
}
