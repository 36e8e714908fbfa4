//! How far a piece of work has got.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// The work sets it, and a screen reads a clone of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Percent(Arc<AtomicU32>);

impl Percent {
    pub(super) fn set(&self, percent: u32) {
        self.0.store(percent, Relaxed);
    }

    pub(crate) fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }
}
