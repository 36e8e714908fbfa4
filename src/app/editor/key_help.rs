//! The keys that the bottom bar and the help screen list.

use super::toolbox::{Gesture, Toolbox};
use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, Fixed, Named, Shortcut};
use crate::app::control::OfferedControls;
use crate::app::input::Key::{self, Char};
use crate::app::widgets::Help;
use crate::text::{Device, controls, editor as text, keys};

const TEST: Control = Fixed(Char('t'), text::KEY_TEST);
const UNDO: Control = Bound(Action::Undo);
const USE: Control = Fixed(Key::Enter, text::KEY_USE);
const ROTATE: Control = Fixed(Char('r'), text::KEY_ROTATE);
const MIRROR: Control = Fixed(Char('m'), text::KEY_MIRROR);
const CANCEL: Control = Fixed(Key::Escape, text::KEY_CANCEL);
const FINISH: Control = Fixed(Key::Space, text::KEY_FINISH);
const NEXT_TOOL: Control = Fixed(Key::Tab, text::KEY_TOOL);
const ERASE: Control = Fixed(Key::Delete, text::KEY_ERASE);
const FIT: Control = Fixed(Key::Home, text::KEY_FIT);
const NEXT_TILE: Control = Fixed(Char('e'), text::KEY_TILE);

const DRAWING: &[Control] = &[
    Control::MENU,
    Bound(Action::Help),
    TEST,
    Fixed(Key::Space, text::KEY_PAINT),
    NEXT_TOOL,
    NEXT_TILE,
    UNDO,
];
/// A finger takes its tools from the toolbars.
const DRAWING_BY_TOUCH: &[Control] =
    &[Control::MENU, Bound(Action::Help), TEST, FIT, Bound(Action::Redo), UNDO];
const DRAWING_BY_PAD: &[Control] = &[
    Control::MENU,
    Fixed(Key::Enter, text::KEY_PAINT),
    NEXT_TOOL,
    Fixed(Char('q'), text::KEY_TILE_BEFORE),
    NEXT_TILE,
    UNDO,
    TEST,
];
/// What the toolbars do, which a gamepad cannot reach.
const TOOLBAR_COMMANDS: &[Control] = &[
    Bound(Action::Redo),
    ERASE,
    Shortcut('s', text::KEY_SAVE),
    Shortcut('c', text::COPY),
    Shortcut('v', text::PASTE),
    ROTATE,
    MIRROR,
    Fixed(Char('u'), text::FLIP),
    Bound(Action::ZoomIn),
    Bound(Action::ZoomOut),
    FIT,
    Bound(Action::Help),
];
const SELECTED: &[Control] = &[
    Fixed(Key::Escape, text::KEY_DESELECT),
    ERASE,
    ROTATE,
    MIRROR,
    Fixed(Char('c'), text::KEY_CROP),
];
const LINKING: &[Control] = &[Fixed(Key::Escape, text::KEY_FINISH), Bound(Action::Help), TEST];

const GESTURES: &[Control] = HELP.controls.split_at(3).0;

pub(super) const HELP: Help = Help {
    about: text::HELP,
    legend: &[],
    controls: &[
        Named(controls::FINGER_DRAG, text::KEY_USE),
        Named(controls::HOLD, text::KEY_ERASE),
        Named(controls::TWO_FINGERS, text::KEY_PAN_AND_ZOOM),
        Named(text::CURSOR_KEYS, text::KEY_CURSOR),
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
        FIT,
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

pub(super) fn offer(offer: &mut OfferedControls, toolbox: &Toolbox, device: Device) {
    match (key_bar(toolbox), device) {
        (DRAWING, Device::Pad) => offer.main(DRAWING_BY_PAD).further(TOOLBAR_COMMANDS),
        (DRAWING, _) => offer.main(DRAWING_BY_TOUCH).further(GESTURES),
        // Undo is always offered, so that no other command takes its button.
        (LINKING, Device::Pad) => offer.main(LINKING).main(&[USE, UNDO]).further(TOOLBAR_COMMANDS),
        (keys, Device::Pad) => offer.main(keys).main(&[UNDO]).further(TOOLBAR_COMMANDS),
        (keys, _) => offer.main(keys).main(&[UNDO]).further(GESTURES),
    };
}
