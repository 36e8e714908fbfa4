//! Input as a screen gets it.

use super::bindings::Action;
use super::input::{Button, Key};
use super::keyboard::Stroke;

/// An [`Input`](super::Input) as a screen gets it. The pointer's place is in the shell.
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

    /// Whether this is a fresh press of a key that is bound to `action`.
    pub(crate) fn is_action(self, action: Action) -> bool {
        matches!(self, Event::Press(stroke) if stroke.action == Some(action) && !stroke.is_repeat)
    }
}
