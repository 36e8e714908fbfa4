//! The whole game with no window: input in, pixels and requests out.
//!
//! This module and [`jobs`](crate::jobs) are all that a front end needs. It owns an [`App`], may
//! give it a [`Storage`] and a [`Runner`](crate::jobs::Runner), and turns its sounds into samples with a [`Mixer`].
//! `examples/headless.rs` is a small one.

mod application;
mod arcade;
mod batched;
mod bindings;
mod buttons;
mod chapters;
mod composition;
mod control;
mod destination;
mod devices;
mod dispatch;
mod editor;
mod event;
mod games;
mod gestures;
mod handover;
mod incoming;
mod input;
mod journal;
mod keyboard;
mod library;
mod menu;
mod pace;
mod preview;
mod prompts;
mod router;
mod screens;
mod session;
mod sharing;
mod shell;
mod stack;
mod stick;
mod stone;
mod tally;
#[cfg(test)]
mod tests;
mod title;
mod unfinished;
mod widgets;
mod window;

pub use application::{App, Environment};
#[cfg(feature = "cli")]
pub(crate) use batched::Batched;
pub(crate) use editor::Document;
pub use input::{Button, Input, Key, PadButton, Request, TouchPhase};
pub(crate) use library::{Origin, ShelfId, campaign};
pub use pace::{Pace, TICKS_PER_SECOND};
pub use sharing::merge_file;
#[cfg(feature = "cli")]
pub(crate) use sharing::{ProfileCheck, ProfileExport, ProfileImport};
pub(crate) use stone::opening::Opening;
pub(crate) use stone::solutions;
pub use window::{LEAST_WINDOW, icon};

pub use crate::art::sound::{Mixer, Sound, Soundscape};
pub use crate::raster::Viewport;
pub use crate::store::{FolderStorage, MemoryStorage, Storage};
pub use crate::text::Device;
