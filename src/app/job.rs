//! Work that runs off the event loop.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use super::pace::TICKS_PER_SECOND;
use crate::Budget;

/// One piece of background work. Dropping it cancels the work and discards the answer, so an
/// owner that drops its job when the position changes can never act on a stale one.
#[derive(Debug)]
pub(crate) struct Job<T> {
    answer: Receiver<T>,
    is_cancelled: Arc<AtomicBool>,
    ticks: u32,
    tick_limit: u32,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, whose budget is spent when the job is dropped.
    pub(crate) fn spawn(work: impl FnOnce(&dyn Budget) -> T + Send + 'static) -> Job<T> {
        let (sender, answer) = mpsc::sync_channel(1);
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        // Shared, so that the work is still here if its thread cannot start.
        let work = Arc::new(Mutex::new(Some(work)));
        let run = move |budget: &dyn Budget| {
            if let Some(work) = work.lock().ok().and_then(|mut work| work.take()) {
                let _ = sender.send(work(budget));
            }
        };
        let on_thread = run.clone();
        if thread::Builder::new()
            .name("job".into())
            .spawn(move || on_thread(&|| flag.load(Relaxed)))
            .is_err()
        {
            // With no threads, as on the web, a search gets about a second.
            let asked = std::sync::atomic::AtomicU32::new(0);
            run(&|| asked.fetch_add(1, Relaxed) > 1000);
        }
        Job { answer, is_cancelled, ticks: 0, tick_limit: u32::MAX }
    }

    /// Also spends the budget after so many seconds. The work's answer still arrives.
    pub(crate) fn within(mut self, seconds: u32) -> Job<T> {
        self.tick_limit = seconds * TICKS_PER_SECOND;
        self
    }

    /// Call once a tick. When the job in `slot` is done, empties the slot and gives the answer.
    pub(crate) fn poll(slot: &mut Option<Job<T>>) -> Option<T> {
        let job = slot.as_mut()?;
        job.ticks = job.ticks.saturating_add(1);
        if job.ticks > job.tick_limit {
            job.is_cancelled.store(true, Relaxed);
        }
        let answer = job.answer.try_recv();
        if !matches!(answer, Err(mpsc::TryRecvError::Empty)) {
            *slot = None;
        }
        answer.ok()
    }

    /// Whether it has run long enough for the player to wonder.
    pub(crate) fn is_slow(&self) -> bool {
        self.ticks > TICKS_PER_SECOND / 5
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spin(budget: &dyn Budget) -> u8 {
        while !budget.is_spent() {
            thread::yield_now();
        }
        7
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = mpsc::channel();
        drop(Job::spawn(move |budget| sender.send(spin(budget))));
        assert_eq!(stopped.recv_timeout(std::time::Duration::from_secs(60)), Ok(7));
    }

    #[test]
    fn a_job_out_of_time_still_answers() {
        let mut slot = Some(Job::spawn(spin).within(1));
        assert_eq!(std::iter::repeat_with(|| Job::poll(&mut slot)).flatten().next(), Some(7));
        assert!(slot.is_none());
    }
}
