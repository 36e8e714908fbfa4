//! What an author can ask of a collection, with its key and its words.

use crate::app::bindings::Action;
use crate::app::control::{Control, OfferedControls};
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::grid::Dir;
use crate::text::{Text, collection as text};

/// How many levels PgUp and PgDn pass.
const PAGE: isize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CollectionCommand {
    /// Moves the cursor by so many levels.
    Step(isize),
    /// Moves the chosen level by so many places.
    Shift(isize),
    Edit,
    New,
    Copy,
    Delete,
    Undo,
    Credits,
    SaveCopy,
}

/// The buttons, two to a row, each with its key.
pub(super) const BUTTONS: [(CollectionCommand, Key, Text); 8] = [
    (CollectionCommand::Edit, Key::Enter, text::EDIT),
    (CollectionCommand::New, Key::Char('n'), text::NEW),
    (CollectionCommand::Shift(-1), Key::Char('['), text::MOVE_UP),
    (CollectionCommand::Shift(1), Key::Char(']'), text::MOVE_DOWN),
    (CollectionCommand::Copy, Key::Char('c'), text::COPY),
    (CollectionCommand::Delete, Key::Delete, text::DELETE),
    (CollectionCommand::Credits, Key::Char('t'), text::CREDITS),
    (CollectionCommand::SaveCopy, Key::Char('x'), text::EXPORT),
];

pub(super) const KEY_BAR: &[Control] = &[
    Control::BACK,
    Control::Bound(Action::Undo),
    Control::Named(text::SHIFT_ARROWS, text::KEY_MOVE),
];

/// A gamepad cannot reach the buttons on the screen, so they are offered too.
pub(super) fn offer(offer: &mut OfferedControls) {
    let buttons = BUTTONS.map(|(_, key, label)| Control::Fixed(key, label));
    offer.main(KEY_BAR).further(&buttons).further(Control::ON_LISTS);
}

impl CollectionCommand {
    pub(super) fn of(stroke: Stroke) -> Option<CollectionCommand> {
        let by = match (stroke.key, stroke.action) {
            (_, Some(Action::Move(Dir::Up))) => -1,
            (_, Some(Action::Move(Dir::Down))) => 1,
            (Key::PageUp, _) => -PAGE,
            (Key::PageDown, _) => PAGE,
            (Key::Home, _) => isize::MIN,
            (Key::End, _) => isize::MAX,
            _ if stroke.is_repeat => return None,
            (Key::Escape | Key::Space, _) => return Some(CollectionCommand::Edit),
            (_, Some(Action::Undo)) | (Key::Char('z'), _) => return Some(CollectionCommand::Undo),
            (key, _) => {
                return BUTTONS.iter().find(|button| button.1 == key).map(|button| button.0);
            }
        };
        Some(if stroke.shift { CollectionCommand::Shift(by) } else { CollectionCommand::Step(by) })
    }
}
