//! All that an author can ask for, with its key, its button and the words for it.

use std::fmt::{self, Display};

use super::palette::Brush;
use super::toolbox::Tool;
use crate::app::bindings::Action;
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::app::menu::cycle;
use crate::stone::draft::{FigureKind, Transform};
use crate::text::{Text, editor as text};
use crate::view::editor::toolbars::{ButtonFace, PALETTE_ROWS, Toolbar};
use EditorCommand::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorCommand {
    Edit(EditCommand),
    Zoom(i32),
    ShowWholeBoard,
    Copy,
    Cut,
    Paste,
    Test,
    Save,
    SaveAs,
    ShowHelp,
    ShowDetails,
    ShowMenu,
}

/// A command that concerns only the draft and the tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditCommand {
    Tool(Tool),
    /// The palette's tile with this index.
    Brush(usize),
    NextTool(i32),
    NextBrush(i32),
    /// Takes the tile under the cursor for the brush.
    PickBrush,
    Erase,
    /// Makes the selection the whole board.
    Crop,
    Undo,
    Redo,
    SelectAll,
    Transform(Transform),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    Plain(char),
    Shift(char),
    Control(char),
}

impl Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Shortcut::Plain(letter) => Key::Char(letter).fmt(f),
            Shortcut::Shift(letter) => write!(f, "{}+{}", Key::Shift, Key::Char(letter)),
            Shortcut::Control(letter) => write!(f, "{}+{}", Key::Control, Key::Char(letter)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ToolbarButton {
    pub(super) toolbar: Toolbar,
    /// Its place in the toolbar, from the top.
    pub(super) index: usize,
    pub(super) command: EditorCommand,
    pub(super) face: ButtonFace,
    pub(super) shortcut: Shortcut,
    pub(super) name: Text,
    pub(super) tip: Text,
}

/// Each tool with its icon, key, name and tip.
const TOOLS: [(Tool, &str, char, Text, Text); 8] = [
    (Tool::Pencil, "icon-pencil", 'p', text::PENCIL, text::PENCIL_TIP),
    (Tool::Figure(FigureKind::Line), "icon-line", 'l', text::LINE, text::LINE_TIP),
    (Tool::Figure(FigureKind::Outline), "icon-outline", 'o', text::OUTLINE, text::OUTLINE_TIP),
    (Tool::Figure(FigureKind::Block), "icon-block", 'b', text::BLOCK, text::BLOCK_TIP),
    (Tool::Fill, "icon-fill", 'f', text::FILL, text::FILL_TIP),
    (Tool::Select, "icon-select", 'v', text::SELECT, text::SELECT_TIP),
    (Tool::Link, "icon-link", 'k', text::LINK, text::LINK_TIP),
    (Tool::Pan, "icon-pan", 'g', text::PAN, text::PAN_TIP),
];

/// The same for the toolbar of commands.
const COMMANDS: [(EditorCommand, &str, Shortcut, Text, Text); 11] = {
    use EditCommand::{Redo, Undo};
    use EditorCommand::{Copy, Paste, Save, Test, Zoom};
    use Shortcut::{Control, Plain};
    const fn edit(transform: Transform) -> EditorCommand {
        Edit(EditCommand::Transform(transform))
    }
    [
        (Test, "icon-test", Plain('t'), text::TEST, text::TEST_TIP),
        (Save, "icon-save", Control('s'), text::SAVE, text::SAVE_TIP),
        (Edit(Undo), "icon-undo", Control('z'), text::UNDO, text::UNDO_TIP),
        (Edit(Redo), "icon-redo", Control('y'), text::REDO, text::REDO_TIP),
        (Copy, "icon-copy", Control('c'), text::COPY, text::COPY_TIP),
        (Paste, "icon-paste", Control('v'), text::PASTE, text::PASTE_TIP),
        (edit(Transform::Rotate), "icon-rotate", Plain('r'), text::ROTATE, text::ROTATE_TIP),
        (edit(Transform::Mirror), "icon-mirror", Plain('m'), text::MIRROR, text::MIRROR_TIP),
        (edit(Transform::Flip), "icon-flip", Plain('u'), text::FLIP, text::FLIP_TIP),
        (Zoom(1), "icon-zoom-in", Plain('+'), text::ZOOM_IN, text::ZOOM_TIP),
        (Zoom(-1), "icon-zoom-out", Plain('-'), text::ZOOM_OUT, text::ZOOM_TIP),
    ]
};

/// The keys of the palette's rows. With Shift they choose from its second column.
const DIGITS: [char; PALETTE_ROWS] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

/// The buttons of all three toolbars.
pub(super) fn buttons(palette: &[Brush]) -> impl Iterator<Item = ToolbarButton> {
    let tools = TOOLS.map(|(tool, icon, letter, name, tip)| {
        (Edit(EditCommand::Tool(tool)), icon, Shortcut::Plain(letter), name, tip)
    });
    let with_icon = |toolbar| {
        move |(index, (command, icon, shortcut, name, tip))| {
            let face = ButtonFace::Icon(icon);
            ToolbarButton { toolbar, index, command, face, shortcut, name, tip }
        }
    };
    let tiles = palette.iter().enumerate().map(|(index, brush)| ToolbarButton {
        toolbar: Toolbar::Palette,
        index,
        command: Edit(EditCommand::Brush(index)),
        face: ButtonFace::Square(brush.square),
        shortcut: match index.checked_sub(PALETTE_ROWS) {
            None => Shortcut::Plain(DIGITS[index]),
            Some(row) => Shortcut::Shift(DIGITS[row]),
        },
        name: brush.name,
        tip: brush.tip,
    });
    (tools.into_iter().enumerate().map(with_icon(Toolbar::Tools)))
        .chain(COMMANDS.into_iter().enumerate().map(with_icon(Toolbar::Commands)))
        .chain(tiles)
}

/// The tool that is `by` places below `tool` in the toolbar, going round.
pub(super) fn next_tool(tool: Tool, by: i32) -> Tool {
    cycle(&TOOLS.map(|(tool, ..)| tool), tool, by)
}

impl EditorCommand {
    pub(super) fn of(stroke: Stroke) -> Option<EditorCommand> {
        let repeatable = match stroke.action {
            Some(Action::Undo) if !stroke.shift => Some(Edit(EditCommand::Undo)),
            Some(Action::Undo | Action::Redo) => Some(Edit(EditCommand::Redo)),
            _ => None,
        };
        match stroke {
            Stroke { is_repeat: true, .. } => repeatable,
            Stroke { control: true, .. } => EditorCommand::of_control_key(stroke).or(repeatable),
            _ => EditorCommand::of_plain_key(stroke).or(repeatable),
        }
    }

    fn of_control_key(stroke: Stroke) -> Option<EditorCommand> {
        let without_button = [
            ('s', if stroke.shift { EditorCommand::SaveAs } else { EditorCommand::Save }),
            ('z', Edit(if stroke.shift { EditCommand::Redo } else { EditCommand::Undo })),
            ('a', Edit(EditCommand::SelectAll)),
            ('x', EditorCommand::Cut),
        ];
        let with_button = buttons(&[]).filter_map(|button| match button.shortcut {
            Shortcut::Control(letter) => Some((letter, button.command)),
            _ => None,
        });
        let mut all = without_button.into_iter().chain(with_button);
        all.find(|&(letter, _)| stroke.is_shortcut(letter)).map(|(_, command)| command)
    }

    /// The digits, Q and E go by their place on the keyboard, near the keys that move. Letters
    /// that stand for a word go by their label, or by place if the layout has no Latin letters.
    fn of_plain_key(stroke: Stroke) -> Option<EditorCommand> {
        let letter = match (stroke.key, stroke.place) {
            (_, Key::Char(digit @ '0'..='9')) => {
                let row = DIGITS.iter().position(|&key| key == digit)?;
                return Some(Edit(EditCommand::Brush(
                    row + usize::from(stroke.shift) * PALETTE_ROWS,
                )));
            }
            (_, Key::Char('q') | Key::PageUp) => return Some(Edit(EditCommand::NextBrush(-1))),
            (_, Key::Char('e') | Key::PageDown) => return Some(Edit(EditCommand::NextBrush(1))),
            (Key::Char(label), _) if label.is_ascii() => Some(label),
            (_, Key::Char(place)) => Some(place),
            _ => None,
        };
        let button =
            buttons(&[]).find(|button| Some(button.shortcut) == letter.map(Shortcut::Plain));
        button.map(|button| button.command).or(match (letter, stroke.key, stroke.action) {
            (Some('c'), ..) => Some(Edit(EditCommand::Crop)),
            (Some('i'), ..) => Some(Edit(EditCommand::PickBrush)),
            (Some('x'), ..) | (_, Key::Delete, _) => Some(Edit(EditCommand::Erase)),
            (_, Key::Tab, _) => {
                Some(Edit(EditCommand::NextTool(if stroke.shift { -1 } else { 1 })))
            }
            (_, Key::Home, _) => Some(EditorCommand::ShowWholeBoard),
            (.., Some(Action::ZoomIn)) => Some(EditorCommand::Zoom(1)),
            (.., Some(Action::ZoomOut)) => Some(EditorCommand::Zoom(-1)),
            (.., Some(Action::Help)) => Some(EditorCommand::ShowHelp),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::editor::palette::palette;
    use crate::stone::Rules;

    #[test]
    fn the_key_that_a_button_names_does_what_the_button_does() {
        for button in buttons(palette(Rules::Stone)) {
            let plain = |letter| Stroke::of(Key::Char(letter), None);
            let stroke = match button.shortcut {
                Shortcut::Plain(letter) => plain(letter),
                Shortcut::Control(letter) => Stroke { control: true, ..plain(letter) },
                Shortcut::Shift(letter) => Stroke { shift: true, ..plain(letter) },
            };
            assert_eq!(EditorCommand::of(stroke), Some(button.command));
        }
    }
}
