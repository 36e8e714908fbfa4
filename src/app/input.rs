//! What a front end tells the app, and what the app asks of it.

use std::fmt::{self, Display};
use std::path::PathBuf;

use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Size};

/// Something that happened to the window.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down. The system's repeats need not be sent, and are ignored.
    KeyDown {
        /// The key at that place on a US keyboard. Movement goes by this.
        place: Key,
        /// What the player's layout prints on it. Shortcuts go by this.
        label: Key,
    },
    /// The key at this place came up.
    KeyUp(Key),
    /// Text was typed. It counts only while [`App::wants_text`](super::App::wants_text).
    Text(String),
    /// An input method is composing this, which the app shows at the field. Empty when it has ended.
    Composing(String),
    /// The pointer moved to this physical pixel of the window.
    Pointer(Pos),
    /// A mouse button went down.
    ButtonDown(Button),
    /// A mouse button came up, perhaps outside the window.
    ButtonUp(Button),
    /// The wheel turned so many notches away from the player.
    Wheel(i32),
    /// A finger landed, moved or left. The app finds the taps, swipes and pinches in these.
    Touch {
        /// Any number that no other finger on the screen has.
        finger: u64,
        /// What it did.
        phase: TouchPhase,
        /// The physical pixel of the window that it is on.
        pos: Pos,
    },
    /// A gamepad's button went down.
    PadDown(PadButton),
    /// It came up.
    PadUp(PadButton),
    /// A gamepad's left stick moved to here: from -100 to 100 each way, with `y` downwards.
    PadStick(Pos),
    /// A phone's Back button was pressed. It does what Esc does, but is not taken for a keyboard.
    Back,
    /// The window lost the keyboard, or was hidden.
    Blur,
    /// The window now has this size in physical pixels.
    Resize(Size),
    /// The window left full screen of its own accord, or cannot enter it. The setting is turned off.
    LeftFullScreen,
    /// The clipboard's text, in answer to [`Request::Paste`].
    Paste(String),
    /// A file was dropped on the window.
    Drop(PathBuf),
    /// A file arrived with no path, as from a browser. If it holds levels, it is kept among the
    /// player's own, replacing none of them, and opened. If it is a profile, it is imported.
    File {
        /// The file's name.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// The page was opened with this fragment, the part of its address after `#`, or it has
    /// changed to this. An empty one does nothing.
    Link(String),
}

/// Something for the front end to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Play this sound once; see [`Mixer::play`](super::Mixer::play).
    Play(Sound),
    /// Put this on the clipboard.
    Copy(String),
    /// Send the clipboard's text as [`Input::Paste`].
    Paste,
    /// Print this line, for a script that follows the game.
    Report(String),
    /// Close the window.
    Quit,
    /// Let the player pick a file, and send it as [`Input::File`]. Asked only on a
    /// [page](super::Environment::page).
    PickFile,
    /// Hand the player this file. Asked only on a [page](super::Environment::page).
    Download {
        /// The file's name, with no folder.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The primary button.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The secondary button.
    Right,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TouchPhase {
    /// It landed.
    Down,
    /// It moved.
    Move,
    /// It was lifted.
    Up,
    /// The system took it for a gesture of its own, so it is no tap.
    Cancel,
}

/// A button of a gamepad, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadButton {
    /// The lowest of the four at the right: A on an Xbox pad.
    South,
    /// B on an Xbox pad.
    East,
    /// X on an Xbox pad.
    West,
    /// Y on an Xbox pad.
    North,
    /// LB.
    LeftShoulder,
    /// RB.
    RightShoulder,
    /// LT, pulled at least half way.
    LeftTrigger,
    /// RT, pulled at least half way.
    RightTrigger,
    /// The left of the two in the middle.
    Select,
    /// The right of those.
    Start,
    /// One arm of the cross.
    Cross(Dir),
}

/// A key. The names speak for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Key {
    /// A key that prints something, in lower case.
    Char(char),
    /// `F1` and the rest, by number.
    Function(u8),
    Left,
    Up,
    Right,
    Down,
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    /// Ctrl, or Command on a Mac.
    Control,
}

const NAMES: [(Key, &str); 16] = [
    (Key::Left, "Left"),
    (Key::Up, "Up"),
    (Key::Right, "Right"),
    (Key::Down, "Down"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Space, "Space"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Shift, "Shift"),
    (Key::Control, "Ctrl"),
];

impl Key {
    /// The key that prints as `name`, in any letter case.
    pub(super) fn named(name: &str) -> Option<Key> {
        let mut letters = name.chars();
        match (letters.next()?, letters.as_str()) {
            (letter, "") => letter.to_lowercase().next().map(Key::Char),
            ('F' | 'f', number) => number.parse().ok().map(Key::Function),
            _ => NAMES
                .iter()
                .find(|(_, known)| known.eq_ignore_ascii_case(name))
                .map(|&(key, _)| key),
        }
    }
}

/// Prints the name by which the settings file and the screen know it.
impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Key::Function(number) => write!(f, "F{number}"),
            _ => {
                f.write_str(NAMES.iter().find(|(key, _)| key == self).map_or("", |(_, name)| name))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_by_its_name() {
        let printing = [Key::Char('f'), Key::Char('['), Key::Char('я'), Key::Function(11)];
        for key in NAMES.iter().map(|&(key, _)| key).chain(printing) {
            assert_eq!(Key::named(&key.to_string()), Some(key));
        }
    }
}
