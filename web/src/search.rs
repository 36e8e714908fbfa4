//! Slow work: the page's end of it, and a worker's.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use stone_maze::jobs::{self, Runner, Work};
use stone_maze::{Budget, SearchProgress};
use wasm_bindgen::prelude::*;

/// The work that the app has started and the page has not yet taken. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inbox(Rc<RefCell<VecDeque<Work>>>);

impl Inbox {
    pub(crate) fn take(&self) -> Option<Task> {
        self.0.borrow_mut().pop_front().map(Task)
    }
}

impl Runner for Inbox {
    fn start(&self, work: Work) {
        self.0.borrow_mut().push_back(work);
    }
}

/// A piece of [`Work`]. It must be run, finished or freed, or the app waits for ever.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Task(Work);

#[wasm_bindgen]
impl Task {
    /// The bytes for [`answer`], or none if this is preparation, which must be run here.
    pub fn question(&self) -> Option<Vec<u8>> {
        self.0.question()
    }

    /// How long the search may take, in milliseconds.
    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> f64 {
        self.0.time_limit().map_or(f64::INFINITY, |limit| 1000.0 * limit.as_secs_f64())
    }

    /// False once the app has cancelled it.
    #[wasm_bindgen(js_name = isWanted)]
    pub fn is_wanted(&self) -> bool {
        self.0.is_wanted()
    }

    /// Passes on what the worker's [`Watcher`] was told.
    pub fn report(&self, positions: f64, percent: u32) {
        let mut progress = SearchProgress::default();
        (progress.positions, progress.percent) = (positions as u64, percent);
        self.0.report(progress);
    }

    /// Does the work on this thread.
    pub fn run(self) {
        self.0.run();
    }

    /// Gives the app what [`answer`] gave.
    pub fn finish(self, answer: &[u8]) -> Result<(), JsError> {
        Ok(self.0.finish(answer)?)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "
export interface Watcher {
  isSpent(): boolean;
  report(positions: number, percent: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// A worker's [`Budget`], which has the clock and the way back to the page.
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;

    #[wasm_bindgen(method, js_name = isSpent)]
    fn has_no_time(this: &Watcher) -> bool;

    #[wasm_bindgen(method, js_name = report)]
    fn tell(this: &Watcher, positions: f64, percent: u32);
}

impl Budget for Watcher {
    fn is_spent(&self) -> bool {
        self.has_no_time()
    }

    fn report(&self, progress: SearchProgress) {
        self.tell(progress.positions as f64, progress.percent);
    }
}

/// Does the search that a [`Task::question`] asks for.
#[wasm_bindgen]
pub fn answer(question: &[u8], watcher: &Watcher) -> Result<Vec<u8>, JsError> {
    Ok(jobs::answer(question, watcher)?)
}
