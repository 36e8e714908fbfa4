//! The queue of writes, and the thread that works through it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::folder::Folder;

type Job = Box<dyn FnOnce(&mut Folder) + Send>;

struct Shared {
    /// Locked only to add or take a job, so the frame never waits for a disk.
    queue: Mutex<Vec<(String, Job)>>,
    /// Locked from before a job is taken until it is done, so jobs run in order.
    folder: Mutex<Folder>,
}

impl Shared {
    /// Runs every job, and returns the folder with none in progress.
    fn drain(&self) -> MutexGuard<'_, Folder> {
        let mut folder = lock(&self.folder);
        while let Some(job) = self.next_job() {
            job(&mut folder);
        }
        folder
    }

    fn next_job(&self) -> Option<Job> {
        let mut queue = lock(&self.queue);
        (!queue.is_empty()).then(|| queue.remove(0).1)
    }

    fn serve(&self, wakes: &Receiver<()>) {
        while wakes.recv().is_ok() {
            drop(self.drain());
        }
    }
}

/// A job that panicked is no reason to lose the later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    wake: Sender<()>,
}

impl Writer {
    /// Without a thread, jobs wait until the folder is needed.
    pub(super) fn new(folder: Folder, with_thread: bool) -> Writer {
        let shared = Arc::new(Shared { queue: Mutex::default(), folder: Mutex::new(folder) });
        let (wake, wakes) = mpsc::channel();
        if with_thread {
            let shared = Arc::clone(&shared);
            let _ = thread::Builder::new().name("store".into()).spawn(move || shared.serve(&wakes));
        }
        Writer { shared, wake }
    }

    /// Queues `job` in place of any that is still waiting under the same `name`.
    pub(super) fn submit(&mut self, name: String, job: impl FnOnce(&mut Folder) + Send + 'static) {
        let mut queue = lock(&self.shared.queue);
        queue.retain(|(waiting, _)| *waiting != name);
        queue.push((name, Box::new(job)));
        drop(queue);
        let _ = self.wake.send(());
    }

    /// The folder, once every job is done.
    pub(super) fn idle_folder(&mut self) -> MutexGuard<'_, Folder> {
        self.shared.drain()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        drop(self.idle_folder());
    }
}
