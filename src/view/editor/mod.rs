//! The editor's picture: the draft through a lens, and the buttons around it.

pub(crate) mod chrome;
mod lens;
mod sketch;

pub(crate) use lens::{Frame, Lens};
pub(crate) use sketch::{Preview, Sketch};
