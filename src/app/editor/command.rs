//! All that an author can ask for, with its key, its button and the words for it.

use std::fmt::{self, Display};

use crate::app::bindings::Action;
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::stone::draft::{Form, Turn};
use crate::stone::format::symbols::{Piece, Square};
use crate::stone::{Rules, Tile};
use crate::text::{Text, editor as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Figure(Form),
    Fill,
    Select,
    Link,
    Pan,
}

impl Tool {
    pub(super) fn paints(self) -> bool {
        matches!(self, Tool::Pencil | Tool::Figure(_) | Tool::Fill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Tool(Tool),
    /// The palette's tile with this index.
    Brush(usize),
    NextTool(i32),
    NextBrush(i32),
    /// Takes the tile under the cursor for the brush.
    Pick,
    Erase,
    /// Makes the selection the whole board.
    Crop,
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Turn(Turn),
    Zoom(i32),
    Fit,
    Test,
    Save,
    SaveAs,
    Help,
}

/// A letter, perhaps with Ctrl.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcut(bool, char);

impl Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 {
            write!(f, "{}+", Key::Control)?;
        }
        Key::Char(self.1).fmt(f)
    }
}

/// A button with an icon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) command: Command,
    pub(super) icon: &'static str,
    pub(super) shortcut: Shortcut,
    pub(super) name: Text,
    pub(super) tip: Text,
}

const fn entry(
    command: Command,
    icon: &'static str,
    shortcut: Shortcut,
    name: Text,
    tip: Text,
) -> Entry {
    Entry { command, icon, shortcut, name, tip }
}

const fn tool(tool: Tool, icon: &'static str, letter: char, name: Text, tip: Text) -> Entry {
    entry(Command::Tool(tool), icon, key(letter), name, tip)
}

const fn key(letter: char) -> Shortcut {
    Shortcut(false, letter)
}

const fn control(letter: char) -> Shortcut {
    Shortcut(true, letter)
}

pub(super) const TOOLS: [Entry; 8] = [
    tool(Tool::Pencil, "icon-pencil", 'p', text::PENCIL, text::PENCIL_TIP),
    tool(Tool::Figure(Form::Line), "icon-line", 'l', text::LINE, text::LINE_TIP),
    tool(Tool::Figure(Form::Outline), "icon-outline", 'o', text::OUTLINE, text::OUTLINE_TIP),
    tool(Tool::Figure(Form::Block), "icon-block", 'b', text::BLOCK, text::BLOCK_TIP),
    tool(Tool::Fill, "icon-fill", 'f', text::FILL, text::FILL_TIP),
    tool(Tool::Select, "icon-select", 'v', text::SELECT, text::SELECT_TIP),
    tool(Tool::Link, "icon-link", 'k', text::LINK, text::LINK_TIP),
    tool(Tool::Pan, "icon-pan", 'g', text::PAN, text::PAN_TIP),
];

pub(super) const COMMANDS: [Entry; 11] = [
    entry(Command::Test, "icon-test", key('t'), text::TEST, text::TEST_TIP),
    entry(Command::Save, "icon-save", control('s'), text::SAVE, text::SAVE_TIP),
    entry(Command::Undo, "icon-undo", control('z'), text::UNDO, text::UNDO_TIP),
    entry(Command::Redo, "icon-redo", control('y'), text::REDO, text::REDO_TIP),
    entry(Command::Copy, "icon-copy", control('c'), text::COPY, text::COPY_TIP),
    entry(Command::Paste, "icon-paste", control('v'), text::PASTE, text::PASTE_TIP),
    entry(Command::Turn(Turn::Clockwise), "icon-rotate", key('r'), text::ROTATE, text::ROTATE_TIP),
    entry(Command::Turn(Turn::Mirror), "icon-mirror", key('m'), text::MIRROR, text::MIRROR_TIP),
    entry(Command::Turn(Turn::Flip), "icon-flip", key('u'), text::FLIP, text::FLIP_TIP),
    entry(Command::Zoom(1), "icon-zoom-in", key('+'), text::ZOOM_IN, text::ZOOM_TIP),
    entry(Command::Zoom(-1), "icon-zoom-out", key('-'), text::ZOOM_OUT, text::ZOOM_TIP),
];

/// One tile of the palette.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brush {
    pub(super) square: Square,
    pub(super) name: Text,
    pub(super) tip: Text,
}

const fn ground(tile: Tile, name: Text, tip: Text) -> Brush {
    Brush { square: Square::bare(tile), name, tip }
}

const fn piece(tile: Tile, piece: Piece, name: Text, tip: Text) -> Brush {
    Brush { square: Square::with(tile, piece), name, tip }
}

const WALL: Brush = ground(Tile::Wall, text::WALL, text::WALL_TIP);
const FLOOR: Brush = ground(Tile::Floor, text::FLOOR, text::FLOOR_TIP);
const PLAYER: Brush = piece(Tile::Floor, Piece::Player, text::PLAYER, text::PLAYER_TIP);

const STONE_PALETTE: &[Brush] = &[
    WALL,
    FLOOR,
    PLAYER,
    piece(Tile::Floor, Piece::Stone, text::STONE, text::STONE_TIP),
    ground(Tile::Hollow, text::HOLLOW, text::HOLLOW_TIP),
    ground(Tile::Exit, text::EXIT, text::EXIT_TIP),
    ground(Tile::Gate, text::GATE, text::GATE_TIP),
    ground(Tile::Pit, text::PIT, text::PIT_TIP),
    ground(Tile::Sill, text::SILL, text::SILL_TIP),
    ground(Tile::HiddenHollow, text::HIDDEN, text::HIDDEN_TIP),
    ground(Tile::Seated, text::SEATED, text::SEATED_TIP),
];

const CLASSIC_PALETTE: &[Brush] = &[
    WALL,
    FLOOR,
    PLAYER,
    piece(Tile::Floor, Piece::Stone, text::BOX, text::STONE_TIP),
    ground(Tile::Goal, text::GOAL, text::GOAL_TIP),
    piece(Tile::Goal, Piece::Stone, text::BOX_ON_GOAL, text::ON_GOAL_TIP),
    piece(Tile::Goal, Piece::Player, text::PLAYER_ON_GOAL, text::ON_GOAL_TIP),
];

pub(super) fn palette(rules: Rules) -> &'static [Brush] {
    if rules == Rules::Stone { STONE_PALETTE } else { CLASSIC_PALETTE }
}

/// The keys of the palette's first ten tiles.
const DIGITS: &str = "1234567890";

pub(super) fn brush_shortcut(index: usize) -> Option<Shortcut> {
    DIGITS.chars().nth(index).map(key)
}

impl Command {
    pub(super) fn of(stroke: Stroke) -> Option<Command> {
        let repeatable = match (stroke.action, stroke.key) {
            (Some(Action::Undo), _) if !stroke.shift => Some(Command::Undo),
            (Some(Action::Undo | Action::Redo), _) => Some(Command::Redo),
            _ => None,
        };
        if stroke.is_repeat {
            return repeatable;
        }
        if stroke.control { Command::of_chord(stroke) } else { Command::of_key(stroke) }
            .or(repeatable)
    }

    fn of_chord(stroke: Stroke) -> Option<Command> {
        let unlisted = [
            ('s', if stroke.shift { Command::SaveAs } else { Command::Save }),
            ('z', if stroke.shift { Command::Redo } else { Command::Undo }),
            ('a', Command::SelectAll),
            ('x', Command::Cut),
        ];
        let listed = COMMANDS.iter().filter(|entry| entry.shortcut.0);
        let mut chords =
            unlisted.into_iter().chain(listed.map(|entry| (entry.shortcut.1, entry.command)));
        chords.find(|&(letter, _)| stroke.is_shortcut(letter)).map(|(_, command)| command)
    }

    /// The keys around the moving hand go by place, and letters that stand for a word by label.
    fn of_key(stroke: Stroke) -> Option<Command> {
        let letter = match (stroke.key, stroke.place) {
            (_, Key::Char(digit @ '0'..='9')) => return DIGITS.find(digit).map(Command::Brush),
            (_, Key::Char('q') | Key::PageUp) => return Some(Command::NextBrush(-1)),
            (_, Key::Char('e') | Key::PageDown) => return Some(Command::NextBrush(1)),
            (Key::Char(label), _) if label.is_ascii() => Some(label),
            (_, Key::Char(place)) => Some(place),
            _ => None,
        };
        let mut listed = TOOLS.iter().chain(&COMMANDS).filter(|entry| !entry.shortcut.0);
        let listed = listed.find(|entry| Some(entry.shortcut.1) == letter);
        listed.map(|entry| entry.command).or(match (letter, stroke.key, stroke.action) {
            (Some('c'), ..) => Some(Command::Crop),
            (Some('i'), ..) => Some(Command::Pick),
            (Some('x'), ..) | (_, Key::Delete, _) => Some(Command::Erase),
            (_, Key::Tab, _) => Some(Command::NextTool(if stroke.shift { -1 } else { 1 })),
            (_, Key::Home, _) => Some(Command::Fit),
            (.., Some(Action::ZoomIn)) => Some(Command::Zoom(1)),
            (.., Some(Action::ZoomOut)) => Some(Command::Zoom(-1)),
            (.., Some(Action::Help)) => Some(Command::Help),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_palette_has_every_square_of_its_rules() {
        for rules in [Rules::Stone, Rules::Classic] {
            let has = |square| palette(rules).iter().any(|brush| brush.square == square);
            assert!(Square::all(rules).all(|(_, square)| has(square)));
            assert_eq!(palette(rules).len(), Square::all(rules).count());
        }
    }

    #[test]
    fn the_key_that_a_button_names_does_what_the_button_does() {
        for entry in TOOLS.iter().chain(&COMMANDS) {
            let Shortcut(control, letter) = entry.shortcut;
            let stroke = Stroke { control, ..Stroke::of(Key::Char(letter), None) };
            assert_eq!(Command::of(stroke), Some(entry.command));
        }
    }
}
