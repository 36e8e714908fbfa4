//! The queue of writes, and the thread that works through it.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::files::StoreFiles;

type PendingWrite = Box<dyn FnOnce(&mut StoreFiles) + Send>;

/// When the writes in the queue are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WriteTiming {
    /// On a thread of their own. If none can start, as in a browser, at once.
    OnThread,
    AtOnce,
    /// Only when a file is read: enough for storage that nobody else can see.
    BeforeReading,
}

struct WriteQueue {
    /// Locked only to add or take a write, so the frame never waits for a disk.
    pending: Mutex<Vec<(String, PendingWrite)>>,
    /// Locked from before a write is taken until it is done, so writes are made in order.
    files: Mutex<StoreFiles>,
}

impl WriteQueue {
    /// Makes every write, and returns the files with none in progress.
    fn drain(&self) -> MutexGuard<'_, StoreFiles> {
        let mut files = lock(&self.files);
        while let Some(write) = self.next() {
            write(&mut files);
        }
        files
    }

    fn next(&self) -> Option<PendingWrite> {
        let mut pending = lock(&self.pending);
        (!pending.is_empty()).then(|| pending.remove(0).1)
    }
}

/// A write that panicked is no reason to lose the later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Writer {
    queue: Arc<WriteQueue>,
    timing: WriteTiming,
    wake: Sender<()>,
}

impl Writer {
    pub(super) fn new(files: StoreFiles, mut timing: WriteTiming) -> Writer {
        let queue = Arc::new(WriteQueue { pending: Mutex::default(), files: Mutex::new(files) });
        let (wake, wakes) = mpsc::channel();
        if timing == WriteTiming::OnThread {
            let queue = Arc::clone(&queue);
            let serve = move || wakes.iter().for_each(|()| drop(queue.drain()));
            if thread::Builder::new().name("store".into()).spawn(serve).is_err() {
                timing = WriteTiming::AtOnce;
            }
        }
        Writer { queue, timing, wake }
    }

    /// Queues `write` in place of any that is still waiting under the same `name`.
    pub(super) fn submit(
        &mut self,
        name: String,
        write: impl FnOnce(&mut StoreFiles) + Send + 'static,
    ) {
        let mut pending = lock(&self.queue.pending);
        pending.retain(|(waiting, _)| *waiting != name);
        pending.push((name, Box::new(write)));
        drop(pending);
        match self.timing {
            WriteTiming::OnThread => _ = self.wake.send(()),
            WriteTiming::AtOnce => drop(self.queue.drain()),
            WriteTiming::BeforeReading => {}
        }
    }

    /// The files, once every write has been made.
    pub(super) fn idle_files(&mut self) -> MutexGuard<'_, StoreFiles> {
        self.queue.drain()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        drop(self.idle_files());
    }
}
