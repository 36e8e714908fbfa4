//! Gamepads, read on threads of their own.
//!
//! gilrs knows the most pads, but on Linux it needs libudev's headers to build. There the kernel's
//! event devices are read directly.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(windows, target_os = "macos"))]
mod native;

#[cfg(target_os = "linux")]
use linux::listen;
#[cfg(any(windows, target_os = "macos"))]
use native::listen;

use crate::app::Input;

/// Calls `send` with the input of every pad, plugged in now or later. If pads cannot be read, the
/// game goes on without them.
pub(super) fn start(send: impl Fn(Input) + Clone + Send + 'static) {
    let _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || listen(send));
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn listen(_: impl Fn(Input)) {}
