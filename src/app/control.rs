//! The things that a player can do on a screen, as the bars and the help list them.

use super::bindings::Action;
use super::input::Key;
use super::keyboard::Stroke;
use crate::text::{Text, controls, keys};

/// A key and what it does. A thumb button or a gamepad's button can stand for the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Whichever key the action has, with the action's own label.
    Bound(Action),
    BoundAs(Action, Text),
    Shifted(Action, Text),
    /// A key that cannot be rebound.
    Fixed(Key, Text),
    /// Ctrl with this letter.
    Shortcut(char, Text),
    /// Something that is not one key, such as the wheel. It is left out on a device for which its
    /// name is empty.
    Named(Text, Text),
    /// Opens the list of the controls that have no button.
    More,
}

impl Control {
    pub(crate) const MENU: Control = Control::Fixed(Key::Escape, keys::MENU);
    pub(crate) const BACK: Control = Control::Fixed(Key::Escape, keys::BACK);
    pub(crate) const COPY_MOVES: Control = Control::Shortcut('c', controls::COPY_MOVES);
    /// How a finger works a list.
    pub(crate) const ON_LISTS: &[Control] = Control::ON_MENUS.split_at(3).0;
    /// The same for a menu, which has no control for Enter to name a gamepad's button.
    pub(crate) const ON_MENUS: &[Control] = &[
        Control::Named(controls::TAP, controls::OPEN),
        Control::Named(controls::HOLD, controls::CHOOSE),
        Control::Named(controls::FINGER_DRAG, controls::SCROLL),
        Control::Named(controls::PAD_ENTER, controls::OPEN),
    ];

    pub(crate) fn meaning(self) -> Text {
        match self {
            Control::Bound(action) => action.label(),
            Control::BoundAs(_, text)
            | Control::Shifted(_, text)
            | Control::Fixed(_, text)
            | Control::Shortcut(_, text)
            | Control::Named(_, text) => text,
            Control::More => controls::MORE,
        }
    }

    /// The press of its key, if it is one key.
    pub(crate) fn stroke(self) -> Option<Stroke> {
        Some(match self {
            Control::Bound(action) | Control::BoundAs(action, _) => Stroke::of_action(action),
            Control::Shifted(action, _) => Stroke { shift: true, ..Stroke::of_action(action) },
            Control::Fixed(key, _) => Stroke::of(key, None),
            Control::Shortcut(letter, _) => {
                Stroke { control: true, ..Stroke::of(Key::Char(letter), None) }
            }
            Control::Named(..) | Control::More => return None,
        })
    }
}

/// All the controls of a screen as it is now, each once.
#[derive(Debug, Default)]
pub(crate) struct OfferedControls {
    /// Each with whether it is a main one.
    controls: Vec<(Control, bool)>,
}

impl OfferedControls {
    /// Adds those that matter now, the most important first.
    pub(crate) fn main<'a>(
        &mut self,
        controls: impl IntoIterator<Item = &'a Control>,
    ) -> &mut OfferedControls {
        self.add(controls, true)
    }

    /// Adds those that work as well, and get a button only if one is spare.
    pub(crate) fn further<'a>(
        &mut self,
        controls: impl IntoIterator<Item = &'a Control>,
    ) -> &mut OfferedControls {
        self.add(controls, false)
    }

    fn add<'a>(
        &mut self,
        controls: impl IntoIterator<Item = &'a Control>,
        are_main: bool,
    ) -> &mut OfferedControls {
        for &control in controls {
            let stroke = control.stroke();
            let is_same =
                |known: Control| known == control || stroke.is_some() && known.stroke() == stroke;
            if !self.all().any(is_same) {
                self.controls.push((control, are_main));
            }
        }
        self
    }

    pub(super) fn clear(&mut self) {
        self.controls.clear();
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Control> {
        self.controls.iter().map(|&(control, _)| control)
    }

    pub(super) fn main_ones(&self) -> impl Iterator<Item = Control> {
        self.controls.iter().filter(|(_, is_main)| *is_main).map(|&(control, _)| control)
    }
}
