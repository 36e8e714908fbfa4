//! Work that is too slow for a frame, and how a front end runs it.
//!
//! The app hands each piece of [`Work`] to a [`Runner`], and looks for its result once a tick. The
//! default runner, [`Threads`], calls [`Work::run`] on a new thread.

mod job;
mod runner;
mod searches;
mod unstarted;

pub(crate) use job::{Job, Jobs};
pub use runner::{Runner, Threads, Work};
pub(crate) use searches::*;
pub(crate) use unstarted::{Unstarted, prepare};
