//! Klotski on screen.

mod layouts;
pub(super) mod mode;
mod pointer;
mod slides;

pub(in crate::app) use layouts::{choose, open, paste, resume, start_after, watch};
pub(in crate::app) use mode::preview;
