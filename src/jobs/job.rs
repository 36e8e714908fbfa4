//! The app's end of a piece of work: starting it, waiting for it and cancelling it.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::runner::Signals;
use super::{Runner, Threads, Unstarted, Work};

/// A job has no clock. It counts the calls of [`Job::poll`], which come once a tick.
const POLLS_PER_SECOND: u32 = 60;

/// Starts jobs on the front end's runner. Its clones share that runner.
#[derive(Clone)]
pub(crate) struct Jobs(Rc<dyn Runner>);

impl Jobs {
    pub(crate) fn new(runner: impl Runner + 'static) -> Jobs {
        Jobs(Rc::new(runner))
    }

    pub(crate) fn start<T: Send + 'static>(&self, unstarted: Unstarted<T>) -> Job<T> {
        let (sender, answer) = mpsc::sync_channel::<Box<dyn Any + Send>>(1);
        let signals = Arc::<Signals>::default();
        let poll_limit = unstarted.seconds.map_or(u32::MAX, |seconds| seconds * POLLS_PER_SECOND);
        self.0.start(Work::new(
            unstarted.map(move |value| _ = sender.send(Box::new(value))),
            signals.clone(),
        ));
        Job { answer, answer_type: PhantomData, signals, polls: 0, poll_limit }
    }
}

impl Default for Jobs {
    fn default() -> Jobs {
        Jobs::new(Threads)
    }
}

impl fmt::Debug for Jobs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Jobs").finish_non_exhaustive()
    }
}

/// Work in progress. Dropping it cancels the work and discards the answer, so an owner that drops
/// its job when the position changes can never act on a stale one.
#[derive(Debug)]
pub(crate) struct Job<T> {
    /// Gives a `T`. A channel of its own for each of some forty types would add 0.5 MB of code.
    answer: Receiver<Box<dyn Any + Send>>,
    answer_type: PhantomData<T>,
    signals: Arc<Signals>,
    polls: u32,
    poll_limit: u32,
}

impl<T: 'static> Job<T> {
    /// Call once a tick. When the job in `slot` is done, empties the slot and gives the answer.
    /// If the runner lost the work, the slot is emptied with no answer.
    pub(crate) fn poll(slot: &mut Option<Job<T>>) -> Option<T> {
        let job = slot.as_mut()?;
        job.polls = job.polls.saturating_add(1);
        if job.polls > job.poll_limit {
            job.signals.is_out_of_time.store(true, Relaxed);
        }
        let answer = job.answer.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        Some(*answer.ok()?.downcast().expect("a job is answered by its own work"))
    }

    /// How many positions its search has stored, or 0 if that does not say.
    pub(crate) fn positions(&self) -> u64 {
        self.signals.positions.load(Relaxed)
    }

    /// How much of its maze is made, or 0 for other work.
    pub(crate) fn percent(&self) -> u32 {
        self.signals.percent.load(Relaxed)
    }

    /// Whether it has run long enough that the player should see a sign of it.
    pub(crate) fn is_slow(&self) -> bool {
        self.polls > POLLS_PER_SECOND / 5
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.signals.is_cancelled.store(true, Relaxed);
    }
}
