//! Saving to a level file. A save first waits a little for the solver, so that the file gets a
//! solution and a par.

use super::autosave::{self, Autosave, file_name};
use super::dialogs::{Exit, Question, SaveAsForm};
use super::solvability::SolvabilityCheck;
use super::status::tell_what_is_missing;
use crate::app::library::ShelfId;
use crate::app::menu::Menu;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::stone::draft::{Draft, Version};
use crate::store::Key;
use crate::store::level_files::display_name;
use crate::store::level_target::{SaveError, Target};
use crate::text::editor as text;
use crate::text::problems::Problem;

const TICKS_FOR_A_SOLUTION: u32 = 3 * TICKS_PER_SECOND;
const TICKS_FOR_A_BETTER_SOLUTION: u32 = TICKS_PER_SECOND / 4;

#[derive(Debug)]
struct WaitingSave {
    target: Target,
    /// The exit to take once the file is written.
    then: Option<Exit>,
    ticks: u32,
}

#[derive(Debug)]
pub(super) struct Saver {
    /// With none, saving asks for a file.
    target: Option<Target>,
    /// The version that is in the file, or that was opened.
    saved: Option<Version>,
    waiting: Option<WaitingSave>,
    autosave: Autosave,
}

impl Saver {
    pub(super) fn new(target: Option<Target>, shell: &mut Shell) -> Saver {
        Saver {
            target,
            saved: Some(Version::default()),
            waiting: None,
            autosave: Autosave::new(shell),
        }
    }

    /// For unsaved work that was loaded from `key` in the store.
    pub(super) fn of_stored_draft(target: Option<Target>, key: Key) -> Saver {
        Saver { target, saved: None, waiting: None, autosave: Autosave::resuming(key) }
    }

    pub(super) fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub(super) fn is_saved(&self, draft: &Draft) -> bool {
        self.saved == Some(draft.version())
    }

    /// Saves to the level's own file, or asks for one.
    pub(super) fn save(&mut self, draft: &Draft, then: Option<Exit>, shell: &mut Shell) {
        match self.target.clone() {
            Some(target) => self.save_to(target, then),
            None => ask_for_file(draft, then, shell),
        }
    }

    pub(super) fn save_to(&mut self, target: Target, then: Option<Exit>) {
        self.waiting = Some(WaitingSave { target, then, ticks: 0 });
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether a save has waited long enough, and should be written.
    pub(super) fn is_due(&self, check: &SolvabilityCheck) -> bool {
        let limit = check.solution().map_or(TICKS_FOR_A_SOLUTION, |_| TICKS_FOR_A_BETTER_SOLUTION);
        self.waiting.as_ref().is_some_and(|save| !check.is_busy() || save.ticks > limit)
    }

    pub(super) fn tick(&mut self, draft: &Draft, shell: &mut Shell) {
        if let Some(save) = &mut self.waiting {
            save.ticks += 1;
        }
        self.autosave.tick(self.unsaved(draft), self.target.as_ref(), shell);
    }

    /// Writes the save that is waiting, if any. If that succeeds, returns the exit to take.
    pub(super) fn write(
        &mut self,
        draft: &Draft,
        check: &SolvabilityCheck,
        shell: &mut Shell,
    ) -> Option<Exit> {
        let WaitingSave { target, then, .. } = self.waiting.take()?;
        let name = display_name(&target.path);
        let Some(level) = check.level(draft) else {
            tell_what_is_missing(draft.board(), shell);
            return None;
        };
        match target.save_in(&shell.store.level_files(), &level) {
            Ok(target) => {
                let number = target.number.unwrap_or(1);
                let message =
                    if level.solution.is_some() { text::SAVED } else { text::SAVED_UNSOLVED };
                shell.toast(shell.say_with(message, &[&name, &number]));
                shell.play(Sound::Hint);
                shell.library.last_played = Some((ShelfId::file(&target.path), number));
                self.target = Some(target);
                self.saved = Some(draft.version());
                self.store_draft(draft, shell);
                return then;
            }
            Err(SaveError::Changed) => {
                let note = shell.say_with(text::FILE_CHANGED_NOTE, &[&file_name(&target)]);
                shell.push(Question::overwrite(text::FILE_CHANGED, note, &target, then, shell));
            }
            Err(error) => {
                shell.play(Sound::Bump);
                let cause = error.describe(shell.language());
                shell.toast(shell.say_with(text::NOT_SAVED, &[&name, &cause]));
            }
        }
        None
    }

    /// Lets the save that is waiting be written without leaving afterwards.
    pub(super) fn forget_exit(&mut self) {
        if let Some(save) = &mut self.waiting {
            save.then = None;
        }
    }

    /// Counts `draft` as saved, so that it is taken out of the store.
    pub(super) fn discard(&mut self, draft: &Draft) {
        self.saved = Some(draft.version());
    }

    /// Brings the store up to date without the usual delay.
    pub(super) fn store_draft(&mut self, draft: &Draft, shell: &mut Shell) {
        self.autosave.store(self.unsaved(draft), self.target.as_ref(), shell);
    }

    pub(super) fn is_draft_stored(&self, draft: &Draft) -> bool {
        self.autosave.is_current(self.unsaved(draft))
    }

    /// The stored drafts of other levels with their labels, newest first.
    pub(super) fn other_drafts<'a>(&self, shell: &'a Shell) -> Vec<(&'a Key, &'a str)> {
        let mut drafts = autosave::drafts(shell);
        drafts.retain(|&(key, _)| key != self.autosave.key());
        drafts
    }

    fn unsaved<'a>(&self, draft: &'a Draft) -> Option<&'a Draft> {
        Some(draft).filter(|draft| !self.is_saved(draft))
    }
}

/// Opens the form that names a file, unless the draft is not a level yet.
pub(super) fn ask_for_file(draft: &Draft, then: Option<Exit>, shell: &mut Shell) {
    if draft.board().is_complete() {
        shell.push(Menu::new(SaveAsForm::new(&draft.notes().title, then, shell)));
    } else {
        tell_what_is_missing(draft.board(), shell);
    }
}
