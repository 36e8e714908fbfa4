//! The tools, and the state of the one in use.

use super::palette::{Brush, palette};
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::stone::draft::{Clip, DraftBoard, Figure, FigureKind};
use crate::stone::format::symbols::{Piece, Square};
use crate::view::editor::Preview;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Pencil,
    Figure(FigureKind),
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

/// One use of a tool, which is the same by mouse and by keyboard: it begins at the cursor, follows
/// the cursor, and is finished or cancelled.
#[derive(Debug, Default)]
pub(super) enum Gesture {
    #[default]
    Idle,
    /// The pencil is down. What it has painted is in the draft already, but not committed.
    Stroke(Square),
    Figure {
        kind: FigureKind,
        from: Pos,
        brush: Square,
    },
    Selecting {
        from: Pos,
    },
    /// The cursor holds a clip by its tile `grip`.
    Carrying {
        clip: Box<Clip>,
        grip: Pos,
    },
}

impl Gesture {
    pub(super) fn is_idle(&self) -> bool {
        matches!(self, Gesture::Idle)
    }

    pub(super) fn is_carrying(&self) -> bool {
        matches!(self, Gesture::Carrying { .. })
    }

    /// What finishing at `cursor` would change on a board that covers `board`.
    pub(super) fn preview(&self, cursor: Pos, board: Rect) -> Preview<'_> {
        let to = board.nearest(cursor);
        match self {
            &Gesture::Figure { kind, from, brush } => {
                let from = if brush.piece == Some(Piece::Player) { to } else { from };
                Preview::Figure(Figure { kind, from, to }, brush)
            }
            Gesture::Carrying { clip, grip } => Preview::Clip(clip, cursor - *grip),
            _ => Preview::None,
        }
    }

    /// What finishing at `cursor` would select.
    pub(super) fn selection(&self, cursor: Pos, board: Rect) -> Option<Rect> {
        match self {
            Gesture::Selecting { from } => Some(Rect::between(*from, board.nearest(cursor))),
            Gesture::Carrying { clip, grip } => {
                Some(Rect::sized(cursor - *grip, clip.board.size()))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Toolbox {
    pub(super) tool: Tool,
    pub(super) palette: &'static [Brush],
    pub(super) brush_index: usize,
    /// Whether a tile was chosen after the tool was.
    pub(super) is_brush_last_choice: bool,
    pub(super) gesture: Gesture,
    pub(super) selection: Option<Rect>,
    /// The door that the link tool has chosen.
    pub(super) door: Option<Pos>,
}

impl Toolbox {
    pub(super) fn brush(&self) -> Square {
        self.palette[self.brush_index].square
    }

    pub(super) fn choose_tool(&mut self, tool: Tool, shell: &mut Shell) {
        (self.tool, self.door, self.is_brush_last_choice) = (tool, None, false);
        self.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::Pan));
        shell.play(Sound::MenuMove);
    }

    /// Also changes to the pencil, unless the tool paints already.
    pub(super) fn choose_brush(&mut self, index: usize, shell: &mut Shell) {
        if index < self.palette.len() {
            self.choose_tool(if self.tool.paints() { self.tool } else { Tool::Pencil }, shell);
            (self.brush_index, self.is_brush_last_choice) = (index, true);
        }
    }

    /// Takes the palette of the board's rules, and forgets a chosen door that it no longer has.
    pub(super) fn follow(&mut self, board: &DraftBoard) {
        self.palette = palette(board.rules());
        if self.brush_index >= self.palette.len() {
            self.brush_index = 0;
        }
        self.door.take_if(|door| !board.tile(*door).is_door());
    }
}
