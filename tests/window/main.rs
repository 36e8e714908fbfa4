//! The real binary in a real window, each test on an X server of its own.
//!
//! They need the Debian packages in `packages.txt`, so they run only when asked for:
//!
//! ```sh
//! cargo test --test window -- --ignored
//! ```
#![cfg(all(feature = "desktop", target_os = "linux"))]

mod clipboard;
mod desk;
mod editor;
mod endings;
mod gpu_loss;
mod keyboard;
mod presenters;
mod process;
mod sound;
mod start;
mod wayland;
