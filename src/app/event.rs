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

/// What a finger does when it moves, which depends on what it has landed on. A tap always clicks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Grip {
    /// It swipes, which holds a direction down. Two fingers turn the wheel.
    #[default]
    Steer,
    /// It drags with the left button, and clicks the right one if it only rests. Two fingers turn
    /// the wheel, and drag with the middle button.
    Drag,
    /// It swipes if it is quick, and otherwise drags, since a swipe may begin on a stone by chance.
    SteerOrDrag,
    /// It turns the wheel a notch for so many pixels. If it only rests, it points and does not click.
    Scroll(i32),
}

impl Grip {
    pub(crate) const ROWS: Grip = Grip::Scroll(36);
    pub(crate) const CARDS: Grip = Grip::Scroll(80);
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
