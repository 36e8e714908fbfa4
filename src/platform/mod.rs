//! The desktop front end: the window, its presenters, sound, gamepads and the clipboard. It is the
//! only code that sees a device, and it uses only the library's public API; `tests/api` compiles it so.

mod attributes;
mod audio;
mod clipboard;
mod clock;
mod contain;
mod events;
mod game_window;
#[cfg(target_os = "linux")]
mod linux;
mod pads;
mod presenter;
mod stats;
mod window;

pub(crate) use presenter::PresenterChoice;
pub(crate) use window::{WindowOptions, run};

/// Why the game cannot be shown. Each prints as one line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DisplayError {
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

impl DisplayError {
    /// winit begins its messages with the source line that raised them, which is left out.
    fn window(error: impl ToString) -> DisplayError {
        let message = error.to_string();
        let cause = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        DisplayError::Window(cause.map_or(&*message, |(_, cause)| cause).to_owned())
    }
}
