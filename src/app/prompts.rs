//! How controls are named to the player, which depends on what they hold.

use std::fmt::{self, Display, Write};

use super::bindings::Action;
use super::control::Control;
use super::input::{Key, PadButton};
use super::shell::Shell;
use crate::text::{Device, Text, controls};

/// Whole sentences that a level's text may ask for by name.
const SENTENCES: [(&str, Text); 3] = [
    ("how_to_walk", controls::HOW_TO_WALK),
    ("how_to_hurry", controls::HOW_TO_HURRY),
    ("how_to_push_far", controls::HOW_TO_PUSH_FAR),
];

impl Shell {
    /// Whether `control` has a key, a gesture or a gamepad's button to be listed under. A thumb
    /// button has none, since it bears its own label.
    pub(crate) fn can_name(&self, control: Control) -> bool {
        match (control, self.device) {
            (Control::Named(name, _), _) => !self.say(name).is_empty(),
            (_, Device::Keyboard) => true,
            (_, Device::Touch) => false,
            (_, Device::Pad) => self.buttons.pad_button(control).is_some(),
        }
    }

    /// What the player presses for `control`.
    pub(crate) fn control_name(&self, control: Control) -> impl Display {
        fmt::from_fn(move |f| match (control, self.device) {
            (Control::Named(name, _), _) => f.write_str(self.say(name)),
            (_, Device::Touch) | (Control::More, Device::Keyboard) => {
                let label = self.say(control.meaning());
                controls::QUOTED.with(self.language(), &[&label]).fmt(f)
            }
            (_, Device::Pad) => {
                f.write_str(self.buttons.pad_button(control).unwrap_or(PadButton::Select).name())
            }
            (Control::Bound(action) | Control::BoundAs(action, _), _) => {
                self.bindings.name(action).fmt(f)
            }
            (Control::Shifted(action, _), _) => {
                write!(f, "{}+{}", Key::Shift, self.bindings.name(action))
            }
            (Control::Shortcut(letter, _), _) => {
                write!(f, "{}+{}", Key::Control, Key::Char(letter))
            }
            (Control::Fixed(key, _), _) => key.fmt(f),
        })
    }

    /// The same for an action, to stand in a sentence.
    pub(crate) fn action_name(&self, action: Action) -> String {
        self.control_name(Control::Bound(action)).to_string()
    }

    /// Gives `then` what [`Shell::say_with`] would return, and builds no string.
    pub(crate) fn with_said(&self, text: Text, values: &[&dyn Display], then: impl FnOnce(&str)) {
        let mut said = self.spelled.borrow_mut();
        said.clear();
        let _ = write!(said, "{}", text.on(self.device).with(self.language(), values));
        then(&said);
    }

    /// Gives `then` a level's `text` with what the player presses for an action in place of its
    /// name in braces, such as `{undo}`. Other braces stay as they are.
    pub(crate) fn spell<T>(&self, text: &str, then: impl FnOnce(&str) -> T) -> T {
        if !text.contains('{') {
            return then(text);
        }
        let mut spelled = self.spelled.borrow_mut();
        let mut parts = text.split('{');
        spelled.replace_range(.., parts.next().unwrap_or_default());
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or_default();
            let sentence = SENTENCES.iter().find(|(known, _)| *known == name);
            let _ = match (Action::named(name), sentence) {
                (Some(action), _) => {
                    write!(spelled, "{}{rest}", self.control_name(Control::Bound(action)))
                }
                (_, Some(&(_, sentence))) => {
                    let (sentence, keys) = (sentence.on(self.device), self.bindings.walking_keys());
                    write!(spelled, "{}{rest}", sentence.with(self.language(), &[&keys]))
                }
                _ => write!(spelled, "{{{part}"),
            };
        }
        then(&spelled)
    }
}
