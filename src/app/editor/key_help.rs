//! The keys that the bottom bar and the help screen list.

use super::toolbox::{Gesture, Toolbox};
use crate::app::bindings::Action;
use crate::app::input::Key::{self, Char};
use crate::app::widgets::Control::{self, Bound, Fixed, Named};
use crate::app::widgets::Help;
use crate::text::{editor as text, keys};

const TEST: Control = Fixed(Char('t'), text::KEY_TEST);
const ROTATE: Control = Fixed(Char('r'), text::KEY_ROTATE);
const MIRROR: Control = Fixed(Char('m'), text::KEY_MIRROR);
const CANCEL: Control = Fixed(Key::Escape, text::KEY_CANCEL);
const FINISH: Control = Fixed(Key::Space, text::KEY_FINISH);
const NEXT_TOOL: Control = Fixed(Key::Tab, text::KEY_TOOL);
const ERASE: Control = Fixed(Key::Delete, text::KEY_ERASE);

const DRAWING: &[Control] = &[
    Control::MENU,
    Bound(Action::Help),
    TEST,
    Fixed(Key::Space, text::KEY_PAINT),
    NEXT_TOOL,
    Fixed(Char('e'), text::KEY_TILE),
    Bound(Action::Undo),
];
const SELECTED: &[Control] = &[
    Fixed(Key::Escape, text::KEY_DESELECT),
    ERASE,
    ROTATE,
    MIRROR,
    Fixed(Char('c'), text::KEY_CROP),
];
const LINKING: &[Control] = &[Fixed(Key::Escape, text::KEY_FINISH), Bound(Action::Help), TEST];

pub(super) const HELP: Help = Help {
    about: text::HELP,
    legend: &[],
    controls: &[
        Named(keys::ARROWS, text::KEY_CURSOR),
        Fixed(Key::Space, text::KEY_USE),
        ERASE,
        NEXT_TOOL,
        Named(text::TILE_KEYS, text::KEY_TILE),
        Named(text::MORE_TILE_KEYS, text::KEY_MORE_TILES),
        Fixed(Char('i'), text::KEY_PICK),
        Named(text::TURN_KEYS, text::KEY_TURNS),
        Named(text::HISTORY_KEYS, text::KEY_HISTORY),
        Named(keys::CONTROL_C_V, keys::COPY_PASTE),
        Named(text::CUT_KEYS, text::KEY_CUT),
        Named(text::ZOOM_KEYS, keys::ZOOM),
        Fixed(Key::Home, text::KEY_FIT),
        TEST,
        Named(text::SAVE_KEYS, text::KEY_SAVE),
        Control::MENU,
    ],
};

/// The keys for what the author is doing now.
pub(super) fn key_bar(toolbox: &Toolbox) -> &'static [Control] {
    match toolbox.gesture {
        Gesture::Carrying { .. } => &[CANCEL, FINISH, ROTATE, MIRROR],
        Gesture::Figure { .. } | Gesture::Selecting { .. } => &[CANCEL, FINISH],
        _ if toolbox.selection.is_some() => SELECTED,
        _ if toolbox.door.is_some() => LINKING,
        _ => DRAWING,
    }
}
