//! The window, its presenters, sound and the clipboard: the only code that sees a device.

pub(crate) mod audio;
mod clipboard;
mod clock;
mod contain;
mod events;
#[cfg(target_os = "linux")]
mod linux;
mod opening;
mod presenter;
mod stats;
mod window;

pub(crate) use presenter::Choice;
pub(crate) use window::{Options, run};

/// Why the game cannot be shown. Each prints as one line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[cfg(target_os = "linux")]
    #[error("there is no display to open a window on (set DISPLAY or WAYLAND_DISPLAY)")]
    NoDisplay,
    #[cfg(target_os = "linux")]
    #[error("cannot open a window without {files} (on Debian or Ubuntu: apt install {packages})")]
    MissingLibraries { files: String, packages: String },
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error("the connection to the display was lost")]
    DisplayLost,
    #[error("cannot draw through the GPU: {0}; try --presenter software")]
    Gpu(String),
    #[error("cannot draw to the window: {0}")]
    Software(#[from] softbuffer::SoftBufferError),
}

impl Error {
    /// winit begins its messages with the source line that raised them, which is left out.
    fn window(error: impl ToString) -> Error {
        let message = error.to_string();
        let cause = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        Error::Window(cause.map_or(&*message, |(_, cause)| cause).to_owned())
    }
}
