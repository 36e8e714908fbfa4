//! The level editor. [`Editor`] is the screen, and only connects these parts:
//!
//! | Part | Owns |
//! |---|---|
//! | [`Workspace`] | The draft, the tool in use, the selection, and the view of the board |
//! | [`EditorInput`] | What the mouse and the keyboard hold down |
//! | [`SolvabilityCheck`] | The background search for a win, and the best solution known |
//! | [`Saver`] | The level's file, and the copy of unsaved work in the store |
//! | [`EditorClipboard`] | What was last copied |
//!
//! Each of the `dialogs` is a screen of its own, which returns a [`DialogAnswer`] as it closes.
//! `collection` is the screen for all the levels of a file.

mod autosave;
mod clipboard;
mod collection;
mod commands;
mod diagnosis;
mod dialogs;
mod document;
mod input;
mod key_help;
mod palette;
mod picture;
mod saver;
mod solvability;
mod status;
mod surveyor;
#[cfg(test)]
mod tests;
mod toolbox;
mod viewer;
mod workspace;

use std::path::Path;

pub(super) use autosave::{DRAFTS, has_drafts};
use clipboard::EditorClipboard;
use commands::EditorCommand;
use dialogs::{DetailsForm, DialogAnswer, Exit, Question, ResizeForm};
pub(crate) use document::Document;
use input::EditorInput;
use picture::EditorPicture;
use saver::Saver;
use solvability::SolvabilityCheck;
use workspace::Workspace;

use super::destination::Destination;
use super::event::{Event, Grip};
use super::input::Request;
use super::library::{Shelf, ShelfId};
use super::menu::Menu;
use super::pace::{Ahead, Pace};
use super::screens::{LevelSelect, NewMaze};
use super::session::WonTrial;
use super::shell::{Reply, Screen, Shell};
use super::stone::Opening;
use super::widgets::{HelpScreen, Loading, key_bar};
use crate::app::control::OfferedControls;
use crate::art::sound::Sound;
use crate::grid::Pos;
use crate::jobs::{self, Job};
use crate::raster::Canvas;
use crate::stone::Level;
use crate::stone::format::Cause;
use crate::stone::generate::{GenerateError, Recipe};
use crate::store::Key;
use crate::store::level_target::Target;
use crate::text::editor as text;
use crate::text::problems::Problem;

pub(super) struct Editor {
    workspace: Workspace,
    input: EditorInput,
    check: SolvabilityCheck,
    saver: Saver,
    clipboard: EditorClipboard,
    /// A maze that is being generated, and will replace the board.
    maze: Option<Job<Result<Level, GenerateError>>>,
}

/// Opens `document` in the editor, and offers any unsaved work from before.
pub(super) fn open(mut document: Document, shell: &mut Shell) {
    tell_fault(&mut document, shell);
    let is_blank = document.target.is_none() && Document::is_blank(&document.board);
    let editor = Editor::new(Saver::new(document.target.take(), shell), document, shell);
    let offer = Question::which_draft(&editor.saver.other_drafts(shell), is_blank, shell);
    shell.push(editor);
    if let Some(offer) = offer {
        shell.push(offer);
    }
}

/// Opens `document` in an editor that takes the place of the screen on top.
fn replace_top_with(mut document: Document, shell: &mut Shell) {
    tell_fault(&mut document, shell);
    let saver = Saver::new(document.target.take(), shell);
    shell.pop();
    shell.push(Editor::new(saver, document, shell));
}

fn tell_fault(document: &mut Document, shell: &mut Shell) {
    if let Some(fault) = document.fault.take() {
        let language = shell.language();
        shell.toast(match fault.cause {
            Cause::WallGap(_) => shell.say_with(text::WARNING, &[&fault.cause.describe(language)]),
            _ => shell.say_with(text::MENDING, &[&fault.describe(language)]),
        });
    }
}

/// Opens one level of a shelf in the editor, or says why it cannot.
pub(super) fn edit_shelved(shelf: &ShelfId, number: usize, shell: &mut Shell) {
    let files = shell.store.level_files();
    let read = move |Shelf { id, collection, .. }: &Shelf| {
        let document = Document::from_shelf(id, Ok(collection.clone()), number, &files);
        document.map_err(|error| (id.clone(), error))
    };
    Loading::shelf(shelf, shell, read, |document, shell| match document {
        Ok(document) => open(document, shell),
        Err((shelf, error)) => shell.complain(&shelf, &error),
    });
}

/// Opens a level that is being played. It is saved back to `place` if it is still there.
pub(super) fn edit_played(level: Level, place: Option<(ShelfId, usize)>, shell: &mut Shell) {
    let files = shell.store.level_files();
    Loading::wait(jobs::prepare(move || Document::from_play(&level, place, &files)), shell, open);
}

impl Editor {
    fn new(saver: Saver, document: Document, shell: &Shell) -> Editor {
        let workspace = Workspace::new(document.board, document.notes, shell);
        let check = SolvabilityCheck::new(workspace.draft(), shell.jobs.clone());
        let (input, clipboard) = Default::default();
        Editor { workspace, input, check, saver, clipboard, maze: None }
    }

    fn picture(&self) -> EditorPicture<'_> {
        let Editor { workspace, input, check, saver, maze, .. } = self;
        EditorPicture {
            workspace,
            input,
            check,
            saver,
            is_working: maze.is_some() || self.is_editing_slowly() || saver.is_slow(),
        }
    }

    /// Whether an edit is on its way in the background. No other is taken meanwhile.
    fn is_editing_slowly(&self) -> bool {
        self.workspace.is_busy() || self.clipboard.is_busy()
    }

    /// Call before the draft is used as a level: a stroke under way is not checked yet.
    fn cancel_gesture(&mut self) {
        self.workspace.cancel_gesture();
        self.check.follow(self.workspace.draft());
    }

    fn run(&mut self, command: EditorCommand, shell: &mut Shell) {
        use EditorCommand::{Edit, ShowWholeBoard, Zoom};
        // An edit decides for itself, and a change of view leaves the gesture alone.
        if !matches!(command, Edit(_) | Zoom(_) | ShowWholeBoard) {
            self.cancel_gesture();
        }
        let draft = self.workspace.draft();
        match command {
            EditorCommand::Edit(command) => self.workspace.run(command, shell),
            EditorCommand::Zoom(steps) => {
                let projection = self.workspace.view(shell.surface()).projection();
                let cursor = projection.rect_of(self.workspace.cursor_on_board()).centre();
                self.input.zoom(steps, cursor, &mut self.workspace, shell);
            }
            EditorCommand::ShowWholeBoard => self.workspace.viewer.show_all(),
            EditorCommand::Copy => self.clipboard.copy(&self.workspace, &self.check, shell),
            EditorCommand::Cut => self.clipboard.cut(&mut self.workspace, &self.check, shell),
            EditorCommand::Paste => shell.request(Request::Paste),
            EditorCommand::Test if draft.board().is_complete() => {
                Opening::try_out(self.check.level_maker(draft), shell);
            }
            EditorCommand::Test => status::tell_what_is_missing(draft.board(), shell),
            EditorCommand::Save => self.saver.save(draft, None, shell),
            EditorCommand::SaveAs => saver::ask_for_file(draft, None, shell),
            EditorCommand::ShowHelp => shell.push(HelpScreen::new(key_help::HELP)),
            EditorCommand::ShowDetails => shell.push(Menu::new(DetailsForm::new(draft.notes()))),
            EditorCommand::ShowMenu => {
                let has_drafts = !self.saver.other_drafts(shell).is_empty();
                let has_file = self.saver.target().is_some_and(|target| target.has_levels());
                shell.play(Sound::MenuBack);
                shell.push(Question::main_menu(draft.board().rules(), has_file, has_drafts, shell));
            }
        }
    }

    fn act_on(&mut self, answer: DialogAnswer, shell: &mut Shell) {
        let draft = self.workspace.draft();
        match answer {
            DialogAnswer::Run(command) => self.run(command, shell),
            DialogAnswer::ShowResize => shell.push(Menu::new(ResizeForm::new(draft.board()))),
            DialogAnswer::ShowMazes => {
                let form = NewMaze::new(shell).for_use(text::USE_MAZE);
                shell.push(Menu::new(form));
            }
            DialogAnswer::ShowDrafts => {
                let drafts = self.saver.other_drafts(shell);
                if let Some(offer) = Question::which_draft(&drafts, true, shell) {
                    shell.push(offer);
                }
            }
            DialogAnswer::PickFile => shell.go(Destination::Browse),
            DialogAnswer::Share => clipboard::share(draft, &self.check, shell),
            DialogAnswer::SwitchRules => self.workspace.switch_rules(shell),
            DialogAnswer::SetNotes(notes) => self.workspace.set_notes(*notes),
            DialogAnswer::Resize { area, moves_wall } => {
                self.workspace.resize(area, moves_wall, shell)
            }
            DialogAnswer::Save(then) => self.saver.save(draft, then, shell),
            DialogAnswer::SaveAs(then) => saver::ask_for_file(draft, then, shell),
            DialogAnswer::SaveTo(target, then) => self.saver.save_to(target, then),
            DialogAnswer::AskToExit(exit) if self.saver.is_writing(draft) => {
                self.saver.exit_when_written(exit);
            }
            DialogAnswer::AskToExit(exit) if !self.saver.is_saved(draft) => {
                shell.push(Question::unsaved(exit, draft.board().is_complete(), shell));
            }
            DialogAnswer::AskToExit(exit) | DialogAnswer::Exit(exit) => {
                leave_by(exit, self.saver.target(), shell)
            }
            DialogAnswer::Discard(exit) => {
                leave_by(exit, self.saver.target(), shell);
                // If the exit failed, the author is still here and keeps the work.
                if shell.is_navigating() {
                    self.saver.discard(draft);
                }
            }
        }
    }

    fn generate(&mut self, recipe: Recipe, shell: &Shell) {
        self.maze = Some(shell.jobs.start(jobs::generate(recipe)));
    }

    fn poll_maze(&mut self, shell: &mut Shell) {
        match Job::poll(&mut self.maze) {
            Some(Ok(mut level)) => {
                if !self.workspace.draft().notes().title.is_empty() {
                    level.title.clear();
                }
                self.check.try_first(level.solution.as_deref().unwrap_or_default());
                self.workspace.replace_level(level, shell);
            }
            Some(Err(error)) => shell.toast(error.describe(shell.language())),
            None => {}
        }
    }

    /// Begins the save that is waiting, if there is one.
    fn write_file(&mut self, shell: &mut Shell) {
        self.cancel_gesture();
        self.saver.write(self.workspace.draft(), &self.check, shell);
    }
}

/// Leaves the level that is open. What is not saved stays in the store as a draft.
fn leave_by(exit: Exit, target: Option<&Target>, shell: &mut Shell) {
    match exit {
        Exit::Leave => shell.pop(),
        Exit::New(rules) => replace_top_with(Document::blank_for(shell.screen, rules), shell),
        Exit::Draft(key) => open_draft(key, shell),
        Exit::Collection => {
            if let Some(Target { path, number, .. }) = target {
                collection::open(
                    path.clone(),
                    number.unwrap_or(usize::MAX),
                    replace_top_with,
                    shell,
                );
            }
        }
        Exit::Browse(shelf) => {
            let last = shell.library.visits.latest().unwrap_or((ShelfId::Campaign, 1));
            let (shelf, number) = shelf.map_or(last, |shelf| (shelf, 1));
            shell.home();
            shell.push(LevelSelect::new(shelf, number).for_editing());
        }
        Exit::File(shelf) => {
            shell.home();
            edit_shelved(&shelf, 1, shell);
        }
    }
}

fn open_draft(key: Key, shell: &mut Shell) {
    let (saves, wanted) = (shell.store.reader(), key.clone());
    let read = jobs::prepare(move || saves.load::<Document>(&wanted));
    Loading::wait(read, shell, move |document, shell| {
        // Only the store itself can say what is wrong with a draft that does not load.
        let Some(mut document) = document.or_else(|| shell.store.load(&key)) else { return };
        let saver = Saver::of_stored_draft(document.target.take(), key);
        shell.pop();
        shell.push(Editor::new(saver, document, shell));
    });
}

impl Screen for Editor {
    fn offer(&self, offer: &mut OfferedControls, shell: &Shell) {
        key_help::offer(offer, self.workspace.toolbox(), shell.device);
    }

    fn grip(&self, _: Pos, _: &Shell) -> Grip {
        Grip::Drag
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        self.input.end_released_stroke(&mut self.workspace, shell);
        if self.is_editing_slowly() && !matches!(event, Event::Pointer | Event::Up(_) | Event::Blur)
        {
            return;
        }
        let event = key_bar::translate(event, key_help::key_bar(self.workspace.toolbox()), shell);
        if let Event::Paste(pasted) = event {
            self.cancel_gesture();
            let Editor { clipboard, workspace, check, .. } = self;
            if let Some(recipe) = clipboard.paste(pasted, workspace, check, shell) {
                self.generate(recipe, shell);
            }
        }
        if let Some(command) = self.input.handle(event, &mut self.workspace, shell) {
            self.run(command, shell);
        }
        self.check.follow(self.workspace.draft());
        // A hidden page gets no more ticks.
        if event == Event::Blur {
            self.saver.store_draft(self.workspace.draft(), shell);
        }
    }

    fn receive(&mut self, reply: Reply, shell: &mut Shell) {
        match reply.take::<DialogAnswer>().map_err(Reply::take::<Recipe>) {
            Ok(answer) => self.act_on(answer, shell),
            Err(Ok(recipe)) => self.generate(recipe, shell),
            Err(Err(reply)) => {
                if let Ok(WonTrial(moves)) = reply.take() {
                    self.check.offer(self.workspace.draft(), &moves);
                }
            }
        }
        self.check.follow(self.workspace.draft());
    }

    fn takes_files(&self) -> bool {
        true
    }

    fn open_file(&mut self, path: &Path, shell: &mut Shell) {
        self.cancel_gesture();
        let exit = |shelf: &Shelf| match shelf.collection.count() {
            1 => Exit::File(shelf.id.clone()),
            _ => Exit::Browse(Some(shelf.id.clone())),
        };
        Loading::shelf(&ShelfId::file(path), shell, exit, |exit, shell| {
            shell.deliver(DialogAnswer::AskToExit(exit));
        });
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.input.tick(&mut self.workspace, shell);
        self.poll_maze(shell);
        self.clipboard.tick(&mut self.workspace, &mut self.check, shell);
        self.workspace.tick(shell);
        self.check.follow(self.workspace.draft());
        self.check.tick();
        self.saver.tick(self.workspace.draft(), shell);
        if self.saver.is_due(&self.check) {
            self.write_file(shell);
        }
        if let Some(exit) = self.saver.poll(self.workspace.draft(), shell) {
            leave_by(exit, self.saver.target(), shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.input.release_buttons();
        // The author is going somewhere else, so a waiting save is written but its exit is not taken.
        self.saver.forget_exit();
        self.write_file(shell);
        self.saver.store_draft(self.workspace.draft(), shell);
    }

    fn close(&mut self, shell: &mut Shell) {
        self.saver.finish(self.workspace.draft(), &self.check, shell);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        self.picture().draw(canvas, shell);
    }

    fn pace(&self, _: &Shell) -> Pace {
        let is_stored = self.saver.is_draft_stored(self.workspace.draft());
        let is_waiting = self.saver.is_busy() || self.is_editing_slowly();
        if self.input.is_dragging()
            || is_waiting
            || self.check.is_about_to_answer()
            || self.workspace.is_surveying()
        {
            Pace::Full
        } else if self.check.is_busy() || self.maze.is_some() || !is_stored {
            Pace::Flicker
        } else {
            Pace::Rest
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.check.is_busy()
            || self.maze.is_some()
            || self.saver.is_busy()
            || self.is_editing_slowly()
            || self.workspace.is_surveying()
    }
}
