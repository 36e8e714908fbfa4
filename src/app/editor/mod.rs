//! The level editor.
//!
//! `hands` turns the mouse and the keyboard into a `gesture` on the board or a `command`, which
//! `actions` carries out. `dialogs` post `orders`. The `judge` watches the draft throughout.

mod actions;
mod ask;
mod command;
mod details;
mod dialogs;
mod document;
mod gesture;
mod hands;
mod judge;
mod orders;
mod picture;
mod resize;
mod save_as;
mod saving;
#[cfg(test)]
mod tests;

use std::path::Path;

use command::{Brush, Tool};
use dialogs::{Exit, Mailbox, Order};
pub(crate) use document::Document;
pub(super) use document::{edit_played, edit_shelved};
use gesture::Gesture;
use hands::Pan;
use judge::Judge;
use saving::PendingSave;
pub(super) use saving::has_drafts;

use super::event::Event;
use super::input::{Button, Key};
use super::job::Job;
use super::library::ShelfId;
use super::pace::{Ahead, Pace};
use super::session::WonTrial;
use super::shell::{Reply, Screen, Shell};
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::Canvas;
use crate::stone::Level;
use crate::stone::draft::{Draft, Plan, Version};
use crate::stone::format::read_moves;
use crate::stone::generate::GenerateError;
use crate::store;
use crate::store::level_target::Target;
use crate::text::editor as text;
use crate::text::problems::Problem;
use crate::view::editor::chrome::Layout;
use crate::view::editor::{Frame, Lens};
use crate::view::{Runes, corner_of};

pub(super) struct Editor {
    draft: Draft,
    /// The version that the judge and the runes are in line with.
    noticed: Version,
    judge: Judge,
    runes: Runes,
    maze: Option<Job<Result<Level, GenerateError>>>,
    mailbox: Mailbox,

    target: Option<Target>,
    /// The version that is in the file, or that was opened.
    saved: Option<Version>,
    pending_save: Option<PendingSave>,
    /// What unsaved work is kept under in the store, and the version that is there.
    key: store::Key,
    kept: Option<Version>,
    ticks_unkept: usize,

    tool: Tool,
    /// An index into the palette.
    brush: usize,
    /// Whether a tile was chosen after the tool was.
    tells_of_brush: bool,
    gesture: Gesture,
    selection: Option<Rect>,
    /// The door that is being linked.
    door: Option<Pos>,
    /// What was last copied: text cannot hold the links of a part of a board.
    copied: Option<(String, Plan)>,

    /// With none, the whole board shows.
    lens: Option<Lens>,
    cursor: Pos,
    /// Whether the mouse was used since the cursor last moved by key.
    is_pointing: bool,
    /// The button that began the gesture, while it is down.
    held: Option<Button>,
    /// The key that put the pencil down.
    pen: Key,
    pan: Option<Pan>,
}

/// Opens `document` in the editor, and offers any unsaved work from before.
pub(super) fn open(mut document: Document, shell: &mut Shell) {
    if let Some(fault) = document.fault.take() {
        shell.toast(shell.say_with(text::MENDING, &[&fault.describe(shell.language())]));
    }
    let is_blank = document.target.is_none() && Document::is_blank(&document.plan);
    let editor = Editor::new(document, saving::new_key(shell), shell);
    let offer = editor.drafts_offer(is_blank, shell);
    shell.push(editor);
    if let Some(offer) = offer {
        shell.push(offer);
    }
}

impl Editor {
    fn new(document: Document, key: store::Key, shell: &Shell) -> Editor {
        let Document { plan, notes, target, .. } = document;
        let judge = Judge::new(&plan, notes.solution());
        let runes = Runes::of(&plan.links());
        let draft = Draft::new(plan, notes);
        let mut editor = Editor {
            noticed: draft.version(),
            saved: Some(draft.version()),
            draft,
            judge,
            runes,
            maze: None,
            mailbox: Mailbox::new(),
            target,
            pending_save: None,
            key,
            kept: None,
            ticks_unkept: 0,
            tool: Tool::Pencil,
            brush: 0,
            tells_of_brush: false,
            gesture: Gesture::Idle,
            selection: None,
            door: None,
            copied: None,
            lens: None,
            cursor: Pos::default(),
            is_pointing: false,
            held: None,
            pen: Key::Space,
            pan: None,
        };
        editor.frame_board(shell);
        editor
    }

    fn palette(&self) -> &'static [Brush] {
        command::palette(self.draft.plan().rules())
    }

    fn brush(&self) -> Brush {
        self.palette()[self.brush]
    }

    /// Ends a step of the history, with `sound` if it changed anything.
    fn commit(&mut self, sound: Sound, shell: &mut Shell) {
        let before = self.draft.version();
        self.draft.commit();
        if self.draft.version() != before {
            shell.play(sound);
        }
    }

    /// Brings all else in line with the draft, if that has changed.
    fn notice_change(&mut self) {
        if std::mem::replace(&mut self.noticed, self.draft.version()) == self.draft.version() {
            return;
        }
        self.brush = if self.brush < self.palette().len() { self.brush } else { 0 };
        let plan = self.draft.plan();
        self.judge.examine(plan);
        self.runes = Runes::of(&plan.links());
        self.door.take_if(|door| !plan.tile(*door).is_door());
    }

    fn lens(&self, shell: &Shell) -> Lens {
        let area = Layout::new(shell.screen).board;
        let size = self.draft.plan().size();
        self.lens.map_or_else(|| Lens::fitting(area, size), |lens| lens.in_area(area).held_on(size))
    }

    fn look(&mut self, lens: Lens) {
        self.lens = Some(lens.held_on(self.draft.plan().size()));
    }

    fn zoom(&mut self, steps: i32, anchor: Pos, shell: &Shell) {
        let lens = self.lens(shell);
        let anchor = if lens.area.contains(anchor) { anchor } else { lens.area.centre() };
        self.look(lens.zoomed(steps, anchor, self.draft.plan().size()));
        self.pan = None;
    }

    /// Follows the tiles, which have all moved `by` so much.
    fn shift_view(&mut self, by: Pos) {
        self.cursor = self.cursor + by;
        self.lens = self.lens.map(|lens| lens.shifted(corner_of(by)));
    }

    /// Shows the whole board if its tiles stay large enough to edit, and else the player's part.
    fn frame_board(&mut self, shell: &Shell) {
        let plan = self.draft.plan();
        let whole = Lens::fitting(Layout::new(shell.screen).board, plan.size());
        let last = plan.area().last();
        self.cursor = plan.player().unwrap_or(Pos::new(last.x / 2, last.y / 2));
        self.lens = matches!(whole.frame(), Frame::Far(_))
            .then(|| Lens::close_to(whole.area, self.cursor, plan.size()));
    }
}

impl Screen for Editor {
    fn enter(&mut self, shell: &mut Shell) {
        if let Some(order) = self.mailbox.take() {
            self.obey(order, shell);
        }
        self.notice_change();
    }

    fn receive(&mut self, reply: Reply, _: &mut Shell) {
        match reply.take() {
            Ok(WonTrial(replay)) => {
                if let Some(moves) = replay.lines().next().and_then(|line| read_moves(line).ok()) {
                    self.judge.offer(self.draft.plan(), &moves);
                }
            }
            Err(reply) => reply.take().into_iter().for_each(|recipe| self.generate(recipe)),
        }
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        self.handle_event(event, shell);
        self.notice_change();
    }

    fn takes_files(&self) -> bool {
        true
    }

    fn open_file(&mut self, path: &Path, shell: &mut Shell) {
        let shelf = ShelfId::file(path);
        let exit = match shell.library.get(&shelf) {
            Ok(levels) if levels.count() == 1 => Exit::File(shelf),
            Ok(_) => Exit::Browse(Some(shelf)),
            Err(error) => return shell.complain(&shelf, &error),
        };
        self.give_up();
        self.ask_to_exit(exit, shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.lift_pencil(shell);
        self.scroll(shell);
        match Job::poll(&mut self.maze) {
            Some(Ok(mut level)) => {
                if !self.draft.notes().title.is_empty() {
                    level.title.clear();
                }
                self.give_up();
                self.adopt(&level, shell);
            }
            Some(Err(error)) => shell.toast(error.describe(shell.language())),
            None => {}
        }
        self.notice_change();
        self.judge.tick();
        self.tick_saving(shell);
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.give_up();
        // The app may close on a form that is half filled in.
        if let Some(order @ Order::SetNotes(_)) = self.mailbox.take() {
            self.obey(order, shell);
        }
        self.notice_change();
        self.held = None;
        self.pan = None;
        // The author is going somewhere else now, so a save that was waiting leads nowhere.
        if let Some(save) = &mut self.pending_save {
            save.then = None;
        }
        self.save_now(shell);
        self.keep(shell);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        self.draw_picture(canvas, shell);
    }

    fn pace(&self, _: &Shell) -> Pace {
        if self.held.is_some() || self.pending_save.is_some() || self.judge.is_about_to_answer() {
            Pace::Full
        } else if self.judge.is_busy() || self.maze.is_some() || !self.is_kept() {
            Pace::Flicker
        } else {
            Pace::Rest
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.judge.is_busy() || self.maze.is_some() || self.pending_save.is_some()
    }
}
