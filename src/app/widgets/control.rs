//! How a key is named to the player.

use std::fmt::{self, Display};

use crate::app::bindings::Action;
use crate::app::input;
use crate::app::shell::Shell;
use crate::text::{Text, keys};

/// A key and what it does, in the bottom bar or the help.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    /// Whichever key the action has, with the action's own label.
    Bound(Action),
    BoundAs(Action, Text),
    Shifted(Action, Text),
    /// A key that cannot be rebound.
    Fixed(input::Key, Text),
    /// Something that is not one key, such as the wheel.
    Named(Text, Text),
}

impl Control {
    pub(crate) const MENU: Control = Control::Fixed(input::Key::Escape, keys::MENU);
    pub(crate) const BACK: Control = Control::Fixed(input::Key::Escape, keys::BACK);

    pub(crate) fn key(self, shell: &Shell) -> impl Display {
        fmt::from_fn(move |f| match self {
            Control::Bound(action) | Control::BoundAs(action, _) => {
                shell.bindings.name(action).fmt(f)
            }
            Control::Shifted(action, _) => {
                write!(f, "{}+{}", input::Key::Shift, shell.bindings.name(action))
            }
            Control::Fixed(key, _) => key.fmt(f),
            Control::Named(name, _) => f.write_str(shell.say(name)),
        })
    }

    pub(crate) fn meaning(self) -> Text {
        match self {
            Control::Bound(action) => action.label(),
            Control::BoundAs(_, text)
            | Control::Shifted(_, text)
            | Control::Fixed(_, text)
            | Control::Named(_, text) => text,
        }
    }
}
