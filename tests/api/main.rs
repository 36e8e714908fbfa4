//! The library, used from outside as another crate uses it.

mod front_end;
mod frozen;
mod steady_frame;

// The desktop front end, compiled where `crate::app` and `crate::grid` are the public modules. It
// stops compiling if it uses anything that another front end could not.
#[cfg(feature = "desktop")]
#[allow(dead_code, unused_imports)]
#[path = "../../src/platform/mod.rs"]
mod platform;
#[cfg(feature = "desktop")]
use stone_maze::{app, grid};
