//! Using a tool on the board, which is the same by mouse and by keyboard: it begins at the
//! cursor, follows the cursor, and is finished or given up.

use super::Editor;
use super::command::Tool;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::stone::draft::{Clip, Figure, Form, Wire};
use crate::stone::format::symbols::{Piece, Square};
use crate::view::editor::Preview;

#[derive(Debug, Default)]
pub(super) enum Gesture {
    #[default]
    Idle,
    /// The pencil is down.
    Stroke(Square),
    Figure {
        form: Form,
        from: Pos,
        brush: Square,
    },
    Selecting {
        from: Pos,
    },
    /// The cursor holds a clip by the tile `grip` of it.
    Carrying {
        clip: Box<Clip>,
        grip: Pos,
    },
}

impl Gesture {
    pub(super) fn is_idle(&self) -> bool {
        matches!(self, Gesture::Idle)
    }

    /// Picks up `clip` by its middle.
    pub(super) fn carrying(clip: Clip) -> Gesture {
        let last = clip.plan.area().last();
        Gesture::Carrying { clip: Box::new(clip), grip: Pos::new(last.x / 2, last.y / 2) }
    }
}

impl Editor {
    /// Starts to use the tool. With `copies`, a selection is dragged off as a copy.
    pub(super) fn begin(&mut self, brush: Square, copies: bool, shell: &mut Shell) {
        let at = self.cursor;
        let lifted = self.selection.filter(|area| area.contains(at));
        match (self.tool, lifted) {
            (Tool::Pencil, _) => {
                self.gesture = Gesture::Stroke(brush);
                self.follow(at, shell);
            }
            (Tool::Figure(form), _) => {
                self.gesture = Gesture::Figure { form, from: self.cursor_on_board(), brush }
            }
            (Tool::Fill, _) => {
                self.draft.fill(at, brush);
                self.commit(Sound::Paint, shell);
            }
            (Tool::Select, Some(area)) => {
                let plan = self.draft.plan();
                let clip =
                    if copies { Clip::copied(plan.part(area)) } else { Clip::lifted(plan, area) };
                self.gesture = Gesture::Carrying { clip: Box::new(clip), grip: at - area.corner() };
            }
            (Tool::Select, None) => {
                self.gesture = Gesture::Selecting { from: self.cursor_on_board() }
            }
            (Tool::Link, _) => self.link(shell),
            (Tool::Pan, _) => {}
        }
    }

    /// Moves the cursor. A pencil that is down leaves no gap, however far it jumps.
    pub(super) fn follow(&mut self, to: Pos, shell: &mut Shell) {
        let from = std::mem::replace(&mut self.cursor, to);
        if let Gesture::Stroke(brush) = self.gesture {
            let before = self.draft.plan().get(to);
            self.draft.draw(Figure { form: Form::Line, from, to }, brush);
            if self.draft.plan().get(to) != before {
                shell.play(Sound::Paint);
            }
        }
    }

    pub(super) fn finish(&mut self, shell: &mut Shell) {
        let to = self.cursor_on_board();
        match std::mem::take(&mut self.gesture) {
            Gesture::Idle => {}
            Gesture::Stroke(_) => self.draft.commit(),
            Gesture::Figure { form, from, brush } => {
                self.draft.draw(Figure { form, from, to }, brush);
                self.commit(Sound::Paint, shell);
            }
            Gesture::Selecting { from } => self.selection = Some(Rect::between(from, to)),
            Gesture::Carrying { clip, grip } => self.put_down(&clip, self.cursor - grip, shell),
        }
    }

    /// Gives up what is only previewed. What the pencil has drawn stays.
    pub(super) fn give_up(&mut self) {
        self.gesture = Gesture::Idle;
        self.draft.commit();
    }

    /// Places `clip` and selects it. If the board grows, the view stays on the same tiles.
    pub(super) fn put_down(&mut self, clip: &Clip, at: Pos, shell: &mut Shell) {
        if clip.is_at_rest(at) {
            return;
        }
        let area = self.draft.place(clip, at);
        self.shift_view(area.corner() - at);
        self.selection = Some(area);
        self.commit(Sound::Slide, shell);
    }

    /// A door is chosen, and then each hollow is linked to it or unlinked.
    fn link(&mut self, shell: &mut Shell) {
        let at = self.cursor;
        let tile = self.draft.plan().tile(self.cursor);
        match self.door {
            _ if tile.is_door() => {
                self.door = Some(at).filter(|&door| self.door != Some(door));
                shell.play(Sound::MenuPick);
            }
            Some(door) if tile.is_target() => {
                self.draft.toggle(Wire { door, hollow: at });
                self.commit(Sound::Seat, shell);
            }
            None if tile.is_target() => shell.tell(self.tool_tip()),
            _ => self.door = None,
        }
    }

    pub(super) fn cursor_on_board(&self) -> Pos {
        self.draft.plan().area().nearest(self.cursor)
    }

    pub(super) fn preview(&self) -> Preview<'_> {
        let to = self.cursor_on_board();
        match &self.gesture {
            &Gesture::Figure { form, from, brush } => {
                let from = if brush.piece == Some(Piece::Player) { to } else { from };
                Preview::Figure(Figure { form, from, to }, brush)
            }
            Gesture::Carrying { clip, grip } => Preview::Clip(clip, self.cursor - *grip),
            _ => Preview::None,
        }
    }

    /// The area that is selected, or is about to be.
    pub(super) fn marked_area(&self) -> Option<Rect> {
        match &self.gesture {
            Gesture::Selecting { from } => Some(Rect::between(*from, self.cursor_on_board())),
            Gesture::Carrying { clip, grip } => {
                Some(Rect::sized(self.cursor - *grip, clip.plan.size()))
            }
            _ => self.selection,
        }
    }
}
