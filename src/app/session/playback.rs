//! Pause, step and speed, for a replay or for auto-play.

use crate::app::bindings::Action;
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::app::widgets::Control;
use crate::text::keys;

const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 64, 256];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playback {
    is_paused: bool,
    steps_asked: u32,
    notch: usize,
}

impl Playback {
    /// Says whether the key was one of its own.
    pub(crate) fn handle(&mut self, stroke: Stroke) -> bool {
        match stroke.action {
            Some(Action::Pause) => self.is_paused ^= !stroke.is_repeat,
            Some(Action::Step) => {
                (self.is_paused, self.steps_asked) = (true, (self.steps_asked + 1).min(4));
            }
            Some(Action::Faster) => self.notch = (self.notch + 1).min(SPEEDS.len() - 1),
            Some(Action::Slower) => self.notch = self.notch.saturating_sub(1),
            _ => return false,
        }
        true
    }

    /// How many times faster than a player it goes.
    pub(crate) fn speed(self) -> u32 {
        SPEEDS[self.notch]
    }

    /// Whether it will make no move until a key is pressed.
    pub(crate) fn is_still(self) -> bool {
        self.is_paused && self.steps_asked == 0
    }

    /// Whether the next move may be made now. While paused, this uses up one step.
    pub(crate) fn take_turn(&mut self) -> bool {
        let may_move = !self.is_still();
        self.steps_asked = self.steps_asked.saturating_sub(1);
        may_move
    }

    pub(crate) fn controls(self) -> &'static [Control] {
        const fn with(space: Control) -> [Control; 5] {
            let stop = Control::Fixed(Key::Escape, keys::STOP);
            let step = Control::Bound(Action::Step);
            [stop, space, step, Control::Bound(Action::Faster), Control::Bound(Action::Slower)]
        }
        if self.is_paused {
            &const { with(Control::BoundAs(Action::Pause, keys::PLAY)) }
        } else {
            &const { with(Control::Bound(Action::Pause)) }
        }
    }
}
