//! The browser's names and numbers for keys and buttons, as the app's.

use stone_maze::app::{Button, Key, PadButton, TouchPhase};
use stone_maze::grid::Dir;

/// The key that a `KeyboardEvent.key` names, if the game has it.
pub(crate) fn key(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowUp" => Key::Up,
        "ArrowRight" => Key::Right,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        " " => Key::Space,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Shift" => Key::Shift,
        "Control" => Key::Control,
        _ => match name.parse::<char>() {
            Ok(letter) => Key::Char(letter.to_lowercase().next()?),
            Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
        },
    })
}

/// The button that a `MouseEvent.button` stands for.
pub(crate) fn mouse_button(number: usize) -> Option<Button> {
    [Button::Left, Button::Middle, Button::Right].get(number).copied()
}

/// What a `PointerEvent` of this type says of a finger.
pub(crate) fn touch_phase(event_type: &str) -> TouchPhase {
    match event_type {
        "pointerdown" => TouchPhase::Down,
        "pointermove" => TouchPhase::Move,
        "pointerup" => TouchPhase::Up,
        _ => TouchPhase::Cancel,
    }
}

/// The button at this index in a gamepad's standard layout. The sticks' own, 10 and 11, do nothing.
pub(crate) fn pad_button(number: usize) -> Option<PadButton> {
    Some(match number {
        0 => PadButton::South,
        1 => PadButton::East,
        2 => PadButton::West,
        3 => PadButton::North,
        4 => PadButton::LeftShoulder,
        5 => PadButton::RightShoulder,
        6 => PadButton::LeftTrigger,
        7 => PadButton::RightTrigger,
        8 => PadButton::Select,
        9 => PadButton::Start,
        12 => PadButton::Cross(Dir::Up),
        13 => PadButton::Cross(Dir::Down),
        14 => PadButton::Cross(Dir::Left),
        15 => PadButton::Cross(Dir::Right),
        _ => return None,
    })
}
