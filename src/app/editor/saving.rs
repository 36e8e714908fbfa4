//! Saving to a level file, and keeping what is not saved.
//!
//! Each unsaved level is a draft of its own in the store, so opening another never replaces it.

use std::sync::Arc;

use super::Editor;
use super::ask::Ask;
use super::dialogs::{Exit, Order};
use super::document::Document;
use super::save_as::SaveAs;
use crate::app::library::ShelfId;
use crate::app::menu::Menu;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::screens::LevelSelect;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::store::Key;
use crate::store::level_files::display_name;
use crate::store::level_target::{SaveError, Target};
use crate::text::problems::Problem;
use crate::text::{Name, editor as text, play};

/// What drafts are filed under in the store.
const DRAFTS: &str = "draft";
/// A change is kept within this many ticks, and one more for each [`TILES_A_TICK`] of the board.
const KEEP_TICKS: usize = TICKS_PER_SECOND as usize / 2;
const TILES_A_TICK: usize = 50_000;
/// How long a save waits for a first solution, and how long for a better one.
const PATIENCE: [u32; 2] = [3 * TICKS_PER_SECOND, TICKS_PER_SECOND / 4];

/// A save that waits for the solver.
#[derive(Debug)]
pub(super) struct PendingSave {
    target: Target,
    pub(super) then: Option<Exit>,
    ticks: u32,
}

pub(super) fn new_key(shell: &mut Shell) -> Key {
    loop {
        let key = Key::new(DRAFTS, format_args!("{:016x}", shell.entropy()));
        if !shell.store.has_save(&key) {
            return key;
        }
    }
}

/// The drafts in the store with their labels, newest first.
pub(super) fn drafts(shell: &Shell) -> Vec<(&Key, &str)> {
    shell.store.saves_of(DRAFTS)
}

pub(crate) fn has_drafts(shell: &Shell) -> bool {
    shell.store.latest_save(|key| key.game == DRAFTS).is_some()
}

impl Editor {
    pub(super) fn is_saved(&self) -> bool {
        self.saved == Some(self.draft.version())
    }

    pub(super) fn tick_saving(&mut self, shell: &mut Shell) {
        if let Some(save) = &mut self.pending_save {
            save.ticks += 1;
            if !self.judge.is_busy()
                || save.ticks > PATIENCE[usize::from(self.judge.solution().is_some())]
            {
                self.save_now(shell);
            }
        }
        self.ticks_unkept = if self.is_kept() { 0 } else { self.ticks_unkept + 1 };
        if self.ticks_unkept > KEEP_TICKS + self.draft.plan().size().area() / TILES_A_TICK {
            self.keep(shell);
        }
    }

    /// Whether the store is in line with the draft.
    pub(super) fn is_kept(&self) -> bool {
        self.kept == (!self.is_saved()).then(|| self.draft.version())
    }

    /// Puts unsaved work in the store, and takes it out once it is saved or undone.
    pub(super) fn keep(&mut self, shell: &mut Shell) {
        if self.is_kept() {
            return;
        }
        self.kept = (!self.is_saved()).then(|| self.draft.version());
        if self.is_saved() {
            return shell.store.remove_save(&self.key);
        }
        let plan = Arc::clone(self.draft.plan());
        let notes = self.draft.notes().clone();
        let label = Name::new(|language| {
            let title = Some(notes.title.as_str()).filter(|title| !title.is_empty());
            let title: String =
                title.unwrap_or(play::UNTITLED.get(language)).chars().take(30).collect();
            let file = self.target.as_ref().map(file_name).unwrap_or_default();
            format!("{title}  {}  {file}", plan.size()).trim_end().to_owned()
        });
        let document = Document { plan, notes, target: self.target.clone(), fault: None };
        shell.store.save(&self.key, &label.stored(), document);
    }

    pub(super) fn ask_to_save(&mut self, then: Option<Exit>, shell: &mut Shell) {
        match self.target.clone() {
            Some(target) => self.save_to(target, then),
            None => self.show_save_as(then, shell),
        }
    }

    pub(super) fn show_save_as(&mut self, then: Option<Exit>, shell: &mut Shell) {
        if self.draft.plan().lacks().next().is_some() {
            return self.tell_what_is_missing(shell);
        }
        let form = SaveAs::new(&self.draft.notes().title, then, self.mailbox.sender(), shell);
        shell.push(Menu::new(form));
    }

    pub(super) fn save_to(&mut self, target: Target, then: Option<Exit>) {
        self.pending_save = Some(PendingSave { target, then, ticks: 0 });
    }

    /// Carries out the save that is waiting, with whatever solution is known by now.
    pub(super) fn save_now(&mut self, shell: &mut Shell) {
        let Some(PendingSave { target, then, .. }) = self.pending_save.take() else { return };
        self.give_up();
        self.notice_change();
        let Some(level) = self.level() else { return self.tell_what_is_missing(shell) };
        let name = display_name(&target.path);
        match target.save(&level) {
            Ok(target) => {
                let number = target.number.unwrap_or(1);
                let message =
                    if level.solution.is_some() { text::SAVED } else { text::SAVED_UNSOLVED };
                shell.toast(shell.say_with(message, &[&name, &number]));
                shell.play(Sound::Hint);
                shell.library.last_played = Some((ShelfId::file(&target.path), number));
                self.target = Some(target);
                self.saved = Some(self.draft.version());
                self.keep(shell);
                if let Some(exit) = then {
                    self.exit(exit, shell);
                }
            }
            Err(SaveError::Changed) => {
                let ask = Ask::about_file(
                    text::FILE_CHANGED,
                    &target,
                    then,
                    self.mailbox.sender(),
                    shell,
                );
                let note = shell.say_with(text::FILE_CHANGED_NOTE, &[&file_name(&target)]);
                shell.push(Menu::new(ask.noting(note)));
            }
            Err(error) => {
                shell.play(Sound::Bump);
                shell.toast(
                    shell.say_with(text::NOT_SAVED, &[&name, &error.describe(shell.language())]),
                );
            }
        }
    }

    /// Takes `exit` at once if all is saved, and otherwise asks first.
    pub(super) fn ask_to_exit(&mut self, exit: Exit, shell: &mut Shell) {
        if self.is_saved() {
            return self.exit(exit, shell);
        }
        let can_save = self.draft.plan().lacks().next().is_none();
        let answers = [
            can_save.then(|| (Order::Save(Some(exit.clone())), text::SAVE)),
            Some((Order::Exit(exit.clone()), text::KEEP)),
            Some((Order::Discard(exit), text::DISCARD)),
            Some((Order::Nothing, text::CANCEL)),
        ];
        let ask = Ask::new(text::UNSAVED, self.mailbox.sender()).offering(answers, shell);
        shell.push(Menu::new(ask));
    }

    /// Leaves this level. What is not saved stays in the store.
    pub(super) fn exit(&mut self, exit: Exit, shell: &mut Shell) {
        match exit {
            Exit::Leave => shell.pop(),
            Exit::New => {
                shell.pop();
                let editor = Editor::new(Document::blank(), new_key(shell), shell);
                shell.push(editor);
            }
            Exit::Browse(shelf) => {
                let last = shell.library.last_played.clone().unwrap_or((ShelfId::Campaign, 1));
                let (shelf, number) = shelf.map_or(last, |shelf| (shelf, 1));
                shell.home();
                shell.push(LevelSelect::new(shelf, number).for_editing());
            }
            Exit::File(shelf) => {
                shell.home();
                super::edit_shelved(&shelf, 1, shell);
            }
            Exit::Draft(key) => {
                let Some(document) = shell.store.load(&key) else { return };
                let mut editor = Editor::new(document, key, shell);
                (editor.saved, editor.kept) = (None, Some(editor.draft.version()));
                shell.pop();
                shell.push(editor);
            }
        }
    }
}

pub(super) fn file_name(target: &Target) -> String {
    ShelfId::File(target.path.clone()).name(Default::default())
}
