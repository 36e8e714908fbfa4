//! Snake on screen.

pub(super) mod mode;
mod stages;

pub(in crate::app) use mode::preview;
pub(in crate::app) use stages::{choose, open, paste, resume, watch};
