//! The window, its presenters, sound and the clipboard: the only code that sees a device.

pub(crate) mod audio;
mod clock;
mod events;
mod presenter;
mod stats;
mod window;

pub(crate) use presenter::Choice;
pub(crate) use window::{Options, run};

/// Why the game cannot be shown. Each prints as one line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("there is no display to open a window on (set DISPLAY or WAYLAND_DISPLAY)")]
    NoDisplay,
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error("cannot draw through the GPU: {0}; try --presenter software")]
    Gpu(String),
    #[error("cannot draw to the window: {0}")]
    Software(#[from] softbuffer::SoftBufferError),
}
