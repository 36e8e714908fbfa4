//! What every screen is, and how screens follow one another.

use std::any::Any;
use std::path::Path;

use super::input::{Button, Key};
use super::keyboard::Stroke;
use super::library;
use super::shell::Shell;
use crate::raster::Canvas;

/// An [`Input`](super::Input) as a screen gets it. The pointer's place is in the [`Shell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<'a> {
    Press(Stroke),
    Text(&'a str),
    Paste(&'a str),
    Pointer,
    Down(Button),
    Up(Button),
    Wheel(i32),
    /// The window lost the keyboard. Held keys are released, and a drag must end.
    Blur,
}

impl Event<'_> {
    /// Whether this is a fresh press of `key`.
    pub(crate) fn is_key(self, key: Key) -> bool {
        matches!(self, Event::Press(stroke) if stroke.key == key && !stroke.is_repeat)
    }
}

/// How soon a screen needs its next frame if no input comes, from the least to the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pace {
    /// Nothing changes. Still call [`App::tick`](super::App::tick) now and then, for saving.
    Rest,
    /// Only flames and clocks change: eight frames a second will do.
    Flicker,
    /// Something moves, or an answer is awaited.
    Full,
}

/// How far the moment being drawn lies past the last tick, in 256ths of a tick.
pub(crate) type Ahead = u8;

pub(crate) trait Screen: Any {
    fn handle(&mut self, event: Event, shell: &mut Shell);

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead);

    /// Whether dropped files go to it, even from under its own dialogs.
    fn takes_files(&self) -> bool {
        false
    }

    /// Opens a file that was dropped on the window.
    fn open_file(&mut self, path: &Path, shell: &mut Shell) {
        library::open_file(path, shell);
    }

    /// Called once a tick while this screen is on top.
    fn tick(&mut self, _shell: &mut Shell) {}

    /// Called whenever this screen comes to the top, for the first time or again.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// Called when it stops being on top, and before the app closes: the moment to save.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// Whether it is drawn over the [`Screen::draw_backdrop`] of a screen below.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Draws what shows behind an overlay.
    fn draw_backdrop(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw(canvas, shell, 0);
    }

    fn pace(&self, _shell: &Shell) -> Pace {
        Pace::Rest
    }

    /// Whether a text field has the keyboard.
    fn wants_text(&self, _shell: &Shell) -> bool {
        false
    }

    /// Whether every key must reach it, even one that works on any other screen.
    fn takes_every_key(&self, shell: &Shell) -> bool {
        self.wants_text(shell)
    }

    /// Whether the ruin's ambience plays.
    fn has_ambience(&self) -> bool {
        false
    }

    /// Whether it waits for a background job.
    #[cfg(test)]
    fn is_busy(&self) -> bool {
        false
    }
}

/// A change to the stack of screens, at the bottom of which is the title.
pub(crate) enum Nav {
    Push(Box<dyn Screen>),
    Pop,
    /// Back to the title.
    Home,
}
