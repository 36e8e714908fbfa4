//! The draft and the tools at work on it. Every edit goes through here, and each finished gesture
//! or command is one step of undo.
//!
//! An edit of very many tiles is made on a fork of the draft in the background, and merged when it
//! is done. The editor takes no other edit meanwhile. A large clip is lifted and turned in the same way.

use std::sync::Arc;

use super::commands::{EditCommand, next_tool};
use super::surveyor::Surveyor;
use super::toolbox::{Gesture, Tool, Toolbox};
use super::viewer::Viewer;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect, Size};
use crate::jobs::{self, Job};
use crate::stone::draft::{
    Clip, Draft, DraftBoard, Figure, FigureKind, LevelNotes, LinkPair, Transform,
};
use crate::stone::format::symbols::Square;
use crate::stone::{Level, Rules};
use crate::text::editor as text;
use crate::view::editor::{BoardView, DraftSurvey, PlaceMarks};
use crate::view::{Runes, Surface};

/// An edit of more tiles than this may not fit in a frame.
pub(super) const MANY_TILES: usize = 1 << 18;

/// What the selection and the view must follow after an edit.
#[derive(Clone, Copy, Debug)]
enum Aftermath {
    Painted,
    /// A clip was put down at `at`, which on the board as it has grown is the corner of `area`.
    Placed {
        at: Pos,
        area: Rect,
    },
    WholeBoard,
    Resized,
}

pub(super) struct Workspace {
    draft: Draft,
    /// The symbols that show which door is linked to what.
    runes: Runes,
    place_marks: PlaceMarks,
    toolbox: Toolbox,
    pub(super) viewer: Viewer,
    surveyor: Surveyor,
    long_edit: Option<Job<(Draft, Aftermath)>>,
    /// What the cursor will carry.
    long_lift: Option<Job<Gesture>>,
    /// Where the cursor was if it let go before that was ready.
    early_release: Option<Pos>,
}

impl Workspace {
    pub(super) fn new(board: Arc<DraftBoard>, notes: LevelNotes, shell: &Shell) -> Workspace {
        let (runes, viewer) = (Runes::of(&board.links()), Viewer::framing(&board, shell.surface()));
        let mut toolbox = Toolbox::default();
        toolbox.follow(&board);
        let draft = Draft::new(board, notes);
        let place_marks = PlaceMarks::of(draft.board().places());
        let surveyor = Surveyor::new(&draft, shell.jobs.clone());
        let (long_edit, long_lift, early_release) = Default::default();
        Workspace {
            draft,
            runes,
            place_marks,
            toolbox,
            viewer,
            surveyor,
            long_edit,
            long_lift,
            early_release,
        }
    }

    /// Whether an edit is being made in the background.
    pub(super) fn is_busy(&self) -> bool {
        self.long_edit.is_some() || self.long_lift.is_some()
    }

    pub(super) fn is_surveying(&self) -> bool {
        self.surveyor.is_busy()
    }

    pub(super) fn tick(&mut self, shell: &mut Shell) {
        if let Some((fork, aftermath)) = Job::poll(&mut self.long_edit) {
            let size = self.board().size();
            self.draft.merge(fork);
            self.conclude(aftermath, size, shell);
        }
        if let Some(gesture) = Job::poll(&mut self.long_lift) {
            match (gesture, self.early_release.take()) {
                (Gesture::Carrying { clip, grip }, Some(at)) => {
                    self.put_down(*clip, at - grip, shell)
                }
                (gesture, _) => self.toolbox.gesture = gesture,
            }
        }
        self.surveyor.tick();
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn board(&self) -> &DraftBoard {
        self.draft.board()
    }

    pub(super) fn runes(&self) -> &Runes {
        &self.runes
    }

    pub(super) fn place_marks(&self) -> &PlaceMarks {
        &self.place_marks
    }

    pub(super) fn survey(&self) -> Option<&DraftSurvey> {
        self.surveyor.survey()
    }

    pub(super) fn toolbox(&self) -> &Toolbox {
        &self.toolbox
    }

    pub(super) fn view(&self, surface: Surface) -> BoardView {
        self.viewer.view(self.board().size(), surface)
    }

    pub(super) fn cursor_on_board(&self) -> Pos {
        self.board().area().nearest(self.viewer.cursor)
    }

    /// Starts to use the tool. With `copies`, a selection is dragged off as a copy.
    pub(super) fn begin_gesture(&mut self, brush: Square, copies: bool, shell: &mut Shell) {
        let (at, from) = (self.viewer.cursor, self.cursor_on_board());
        match (self.toolbox.tool, self.toolbox.selection.filter(|area| area.contains(at))) {
            (Tool::Pencil, _) => {
                self.toolbox.gesture = Gesture::Stroke(brush);
                self.move_cursor(at, shell);
            }
            (Tool::Figure(kind), _) => self.toolbox.gesture = Gesture::Figure { kind, from, brush },
            (Tool::Fill, _) => {
                self.paint(self.board().area(), shell, move |draft| draft.fill(at, brush));
            }
            (Tool::Select, Some(area)) => {
                let board = Arc::clone(self.draft.board());
                self.lift(area.size(), at - area.corner(), shell, move || {
                    if copies { Clip::copied(board.part(area)) } else { Clip::lifted(&board, area) }
                });
            }
            (Tool::Select, None) => self.toolbox.gesture = Gesture::Selecting { from },
            (Tool::Link, _) => self.link(at, shell),
            (Tool::Pan, _) => {}
        }
    }

    /// A pencil that is down leaves no gap, however far the cursor jumps.
    pub(super) fn move_cursor(&mut self, to: Pos, shell: &mut Shell) {
        let from = std::mem::replace(&mut self.viewer.cursor, to);
        if let Gesture::Stroke(brush) = self.toolbox.gesture {
            let before = self.board().get(to);
            self.draft.draw(Figure { kind: FigureKind::Line, from, to }, brush);
            if self.board().get(to) != before {
                shell.play(Sound::Paint);
            }
        }
    }

    pub(super) fn finish_gesture(&mut self, shell: &mut Shell) {
        let to = self.cursor_on_board();
        self.early_release = self.long_lift.as_ref().map(|_| self.viewer.cursor);
        match std::mem::take(&mut self.toolbox.gesture) {
            Gesture::Idle => {}
            Gesture::Stroke(_) => _ = self.commit(),
            Gesture::Figure { kind, from, brush } => {
                let draw = move |draft: &mut Draft| draft.draw(Figure { kind, from, to }, brush);
                self.paint(Rect::between(from, to), shell, draw);
            }
            Gesture::Selecting { from } => self.toolbox.selection = Some(Rect::between(from, to)),
            Gesture::Carrying { clip, grip } => {
                self.put_down(*clip, self.viewer.cursor - grip, shell)
            }
        }
    }

    /// Drops what is only previewed. What the pencil has drawn stays.
    pub(super) fn cancel_gesture(&mut self) {
        self.toolbox.gesture = Gesture::Idle;
        self.commit();
    }

    /// Drops the selection, or else the chosen door. Says whether there was either.
    pub(super) fn deselect(&mut self) -> bool {
        self.toolbox.selection.take().is_some() || self.toolbox.door.take().is_some()
    }

    pub(super) fn run(&mut self, command: EditCommand, shell: &mut Shell) {
        if !(self.toolbox.gesture.is_carrying() && matches!(command, EditCommand::Transform(_))) {
            self.cancel_gesture();
        }
        let (cursor, palette) = (self.viewer.cursor, self.toolbox.palette);
        match command {
            EditCommand::Tool(tool) => self.toolbox.choose_tool(tool, shell),
            EditCommand::NextTool(by) => {
                self.toolbox.choose_tool(next_tool(self.toolbox.tool, by), shell)
            }
            EditCommand::Brush(index) => self.toolbox.choose_brush(index, shell),
            EditCommand::NextBrush(by) => {
                let index = self.toolbox.brush_index as i32 + by;
                self.toolbox.choose_brush(index.rem_euclid(palette.len() as i32) as usize, shell);
            }
            EditCommand::PickBrush => {
                let square = self.board().get(cursor);
                if let Some(index) = palette.iter().position(|brush| Some(brush.square) == square) {
                    self.toolbox.choose_brush(index, shell);
                }
            }
            EditCommand::Erase => {
                let area = self.toolbox.selection.unwrap_or(Rect::between(cursor, cursor));
                self.paint(area, shell, move |draft| draft.erase(area));
            }
            EditCommand::Crop => {
                if let Some(area) = self.toolbox.selection {
                    self.edit_whole_board(shell, move |draft| draft.resize(area, false));
                }
            }
            EditCommand::Undo => self.step_history(Draft::undo, shell),
            EditCommand::Redo => self.step_history(Draft::redo, shell),
            EditCommand::SelectAll => {
                self.toolbox.choose_tool(Tool::Select, shell);
                self.toolbox.selection = Some(self.board().area());
            }
            EditCommand::Transform(transform) => self.transform(transform, shell),
        }
    }

    pub(super) fn set_notes(&mut self, notes: LevelNotes) {
        self.draft.set_notes(notes);
        self.commit();
    }

    pub(super) fn resize(&mut self, area: Rect, moves_wall: bool, shell: &mut Shell) {
        self.edit(area.union(self.board().area()), shell, move |draft| {
            draft.resize(area, moves_wall);
            Aftermath::Resized
        });
    }

    pub(super) fn switch_rules(&mut self, shell: &mut Shell) {
        let rules =
            if self.board().rules() == Rules::Stone { Rules::Classic } else { Rules::Stone };
        self.edit_whole_board(shell, move |draft| draft.set_board(draft.board().with_rules(rules)));
    }

    /// Takes the board and the notes of `level`, but keeps a title and an author that it lacks.
    pub(super) fn replace_level(&mut self, level: Level, shell: &mut Shell) {
        self.cancel_gesture();
        self.edit(Rect::of(level.board.size()), shell, move |draft| {
            let (mut notes, old) = (LevelNotes::of(&level), draft.notes());
            for (new, old) in [(&mut notes.title, &old.title), (&mut notes.author, &old.author)] {
                if new.is_empty() {
                    new.clone_from(old);
                }
            }
            draft.set_notes(notes);
            draft.set_board(DraftBoard::of_level(&level));
            Aftermath::WholeBoard
        });
    }

    /// A door is chosen, and then each hollow or plate is linked to it or unlinked.
    fn link(&mut self, at: Pos, shell: &mut Shell) {
        let tile = self.board().tile(at);
        match self.toolbox.door {
            _ if tile.is_door() => {
                self.toolbox.door = (self.toolbox.door != Some(at)).then_some(at);
                shell.play(Sound::MenuPick);
            }
            Some(door) if tile.is_key() => {
                self.draft.toggle_link(LinkPair { door, key: at });
                self.commit_with(Sound::Seat, shell);
            }
            None if tile.is_key() || tile.is_target() => shell.tell(match self.board().rules() {
                Rules::Stone => text::LINK_TIP,
                Rules::Classic => text::NO_LINKS_TIP,
            }),
            _ => self.toolbox.door = None,
        }
    }

    /// Has the cursor hold `part` by its middle, to be put down.
    pub(super) fn carry(&mut self, part: DraftBoard, shell: &mut Shell) {
        self.toolbox.choose_tool(Tool::Select, shell);
        let (last, clip) = (part.area().last(), Box::new(Clip::copied(part)));
        self.toolbox.gesture = Gesture::Carrying { clip, grip: Pos::new(last.x / 2, last.y / 2) };
    }

    /// Has the cursor hold a clip of `size` by its tile `grip`: at once, unless that is large.
    fn lift(
        &mut self,
        size: Size,
        grip: Pos,
        shell: &Shell,
        clip: impl FnOnce() -> Clip + Send + 'static,
    ) {
        let carry = move || Gesture::Carrying { clip: Box::new(clip()), grip };
        if size.area() > MANY_TILES {
            self.long_lift = Some(shell.jobs.start(jobs::prepare(carry)));
        } else {
            self.toolbox.gesture = carry();
        }
    }

    /// Transforms what the cursor carries, or else the selection about its middle, or else the board.
    fn transform(&mut self, transform: Transform, shell: &mut Shell) {
        let whole = self.board().area();
        if let Gesture::Carrying { mut clip, grip } = std::mem::take(&mut self.toolbox.gesture) {
            let (grip, size) = transform.apply(grip, clip.board.size());
            self.lift(size, grip, shell, move || {
                clip.transform(transform);
                *clip
            });
        } else if let Some(area) = self.toolbox.selection.filter(|&area| area != whole) {
            let size = transform.apply(Pos::default(), area.size()).1;
            let (old, new) = (area.last() - area.corner(), Rect::of(size).last());
            let at = area.corner() + Pos::new((old.x - new.x) / 2, (old.y - new.y) / 2);
            let room = whole.last() - new;
            let at = Pos::new(at.x.min(room.x).max(0), at.y.min(room.y).max(0));
            self.place(Rect::sized(at, size), shell, move |board| {
                let mut clip = Clip::lifted(board, area);
                clip.transform(transform);
                clip
            });
        } else {
            self.edit_whole_board(shell, move |draft| draft.transform(transform));
        }
    }

    fn put_down(&mut self, clip: Clip, at: Pos, shell: &mut Shell) {
        if !clip.is_unmoved(at) {
            self.place(Rect::sized(at, clip.board.size()), shell, |_| clip);
        }
    }

    /// Places a `clip` on the `covered` tiles and selects it. If the board grows, the view stays on
    /// the same tiles.
    fn place(
        &mut self,
        covered: Rect,
        shell: &mut Shell,
        clip: impl FnOnce(&DraftBoard) -> Clip + Send + 'static,
    ) {
        let (at, grown) = (covered.corner(), self.board().area().union(covered));
        let touched = if grown == self.board().area() { covered } else { grown };
        self.edit(touched, shell, move |draft| {
            let clip = clip(draft.board());
            Aftermath::Placed { at, area: draft.place(&clip, at) }
        });
    }

    fn paint(
        &mut self,
        area: Rect,
        shell: &mut Shell,
        paint: impl FnOnce(&mut Draft) + Send + 'static,
    ) {
        self.edit(area, shell, |draft| {
            paint(draft);
            Aftermath::Painted
        });
    }

    fn edit_whole_board(
        &mut self,
        shell: &mut Shell,
        edit: impl FnOnce(&mut Draft) + Send + 'static,
    ) {
        self.edit(self.board().area(), shell, |draft| {
            edit(draft);
            Aftermath::WholeBoard
        });
    }

    /// Makes an edit that may touch every tile of `area`: at once, unless that is large.
    fn edit(
        &mut self,
        area: Rect,
        shell: &mut Shell,
        edit: impl FnOnce(&mut Draft) -> Aftermath + Send + 'static,
    ) {
        if area.size().area() <= MANY_TILES {
            let size = self.board().size();
            let aftermath = edit(&mut self.draft);
            return self.conclude(aftermath, size, shell);
        }
        let mut fork = self.draft.fork();
        self.long_edit = Some(shell.jobs.start(jobs::prepare(move || {
            let aftermath = fork.edit_fork(edit);
            (fork, aftermath)
        })));
    }

    fn conclude(&mut self, aftermath: Aftermath, old_size: Size, shell: &mut Shell) {
        match aftermath {
            Aftermath::Painted => return self.commit_with(Sound::Paint, shell),
            Aftermath::Placed { at, area } => {
                self.viewer.shift(area.corner() - at);
                self.toolbox.selection = Some(area);
            }
            Aftermath::WholeBoard | Aftermath::Resized => {
                (self.toolbox.selection, self.toolbox.door) = (None, None);
                if matches!(aftermath, Aftermath::Resized) || self.board().size() != old_size {
                    self.viewer = Viewer::framing(self.board(), shell.surface());
                }
            }
        }
        self.commit_with(Sound::Slide, shell);
    }

    fn step_history(&mut self, step: fn(&mut Draft), shell: &mut Shell) {
        let (version, size) = (self.draft.version(), self.board().size());
        step(&mut self.draft);
        if self.draft.version() != version {
            self.toolbox.selection = None;
            self.refresh();
            shell.play(Sound::Undo);
        }
        if self.board().size() != size {
            self.viewer = Viewer::framing(self.board(), shell.surface());
        }
    }

    fn commit_with(&mut self, sound: Sound, shell: &mut Shell) {
        if self.commit() {
            shell.play(sound);
        }
    }

    /// Ends a step of undo, and says whether it changed anything.
    fn commit(&mut self) -> bool {
        let is_changed = self.draft.commit();
        if is_changed {
            self.refresh();
        }
        is_changed
    }

    /// Updates what depends on the draft.
    fn refresh(&mut self) {
        self.runes = Runes::of(&self.board().links());
        self.place_marks = PlaceMarks::of(self.board().places());
        self.toolbox.follow(self.draft.board());
        self.surveyor.follow(&self.draft);
    }
}
