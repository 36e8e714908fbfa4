//! Saving to a level file. A save first waits a little for the solver, so that the file gets a
//! solution and a par. It is then written by the store's thread, which the game never ends before.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::autosave::{self, Autosave, file_name};
use super::dialogs::{DialogAnswer, Exit, FileChoice, Question, SaveAsForm};
use super::solvability::SolvabilityCheck;
use super::status::tell_what_is_missing;
use crate::app::handover::download_copy;
use crate::app::library::ShelfId;
use crate::app::menu::Menu;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::{Reply, Shell};
use crate::art::sound::Sound;
use crate::stone::draft::{Draft, Solution, Version};
use crate::stone::format::{EditError, Outdated};
use crate::store::Key;
use crate::store::level_target::{EditedLevel, SaveError, Target};
use crate::text::editor as text;
use crate::text::problems::Problem;

const TICKS_FOR_A_SOLUTION: u32 = 3 * TICKS_PER_SECOND;
const TICKS_FOR_A_BETTER_SOLUTION: u32 = TICKS_PER_SECOND / 4;

#[derive(Debug)]
struct AskedSave {
    target: Target,
    /// The exit to take once the file is written.
    then: Option<Exit>,
    ticks: u32,
}

#[derive(Debug)]
struct SavedLevel {
    /// Where it goes the next time.
    next: Target,
    is_solved: bool,
    /// The whole file, if it is to be downloaded.
    download: Option<Vec<u8>>,
}

type Written = Result<SavedLevel, SaveError>;

#[derive(Debug)]
struct RunningSave {
    save: AskedSave,
    version: Version,
    result: Receiver<Option<Written>>,
}

#[derive(Debug)]
pub(super) struct Saver {
    /// With none, saving asks for a file.
    target: Option<Target>,
    /// The version that is in the file, or that was opened.
    saved: Option<Version>,
    waiting: Option<AskedSave>,
    running: Option<RunningSave>,
    autosave: Autosave,
}

impl Saver {
    pub(super) fn new(target: Option<Target>, shell: &mut Shell) -> Saver {
        Saver {
            target,
            saved: Some(Version::default()),
            waiting: None,
            running: None,
            autosave: Autosave::new(shell),
        }
    }

    /// For unsaved work that was loaded from `key` in the store.
    pub(super) fn of_stored_draft(target: Option<Target>, key: Key) -> Saver {
        Saver {
            target,
            saved: None,
            waiting: None,
            running: None,
            autosave: Autosave::resuming(key),
        }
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
        self.waiting = Some(AskedSave { target, then, ticks: 0 });
    }

    pub(super) fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.running.is_some()
    }

    /// Whether a save has taken long enough that the author should see a sign of it.
    pub(super) fn is_slow(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.save.ticks > TICKS_PER_SECOND / 5)
    }

    /// Whether `draft` as it is now is on its way to the file.
    pub(super) fn is_writing(&self, draft: &Draft) -> bool {
        self.running.as_ref().is_some_and(|running| running.version == draft.version())
    }

    pub(super) fn exit_when_written(&mut self, exit: Exit) {
        if let Some(running) = &mut self.running {
            running.save.then = Some(exit);
        }
    }

    /// Whether a save has waited long enough, and should be written.
    pub(super) fn is_due(&self, check: &SolvabilityCheck) -> bool {
        let limit = check.solution().map_or(TICKS_FOR_A_SOLUTION, |_| TICKS_FOR_A_BETTER_SOLUTION);
        self.running.is_none()
            && self.waiting.as_ref().is_some_and(|save| !check.is_busy() || save.ticks > limit)
    }

    pub(super) fn tick(&mut self, draft: &Draft, shell: &mut Shell) {
        for save in self.saves() {
            save.ticks += 1;
        }
        self.autosave.tick(self.unsaved(draft), self.target.as_ref(), shell);
    }

    /// Begins to write the save that is waiting, if there is one and no other is being written.
    pub(super) fn write(&mut self, draft: &Draft, check: &SolvabilityCheck, shell: &mut Shell) {
        let Some(save) = self.waiting.take_if(|_| self.running.is_none()) else { return };
        let (level, files) = (check.level_maker(draft), shell.store.level_files());
        let (target, origin) = (save.target.clone(), self.target.clone());
        let (supplied, downloads) = (check.supplied(draft), shell.page.is_some());
        let result = shell.store.write_elsewhere(&save.target.path, move || {
            let level = level()?;
            let win = Solution::check_in_any_orientation(&level.board, &supplied);
            let (supplied, origin) = (win.map(|win| win.moves), origin.clone());
            let edited = EditedLevel { level, supplied, origin };
            Some(target.save_in(&files, &edited).map(|next| SavedLevel {
                download: downloads.then(|| files.read(&next.path).ok()).flatten(),
                is_solved: edited.level.solution.is_some(),
                next,
            }))
        });
        let save = AskedSave { ticks: 0, ..save };
        self.running = Some(RunningSave { save, version: draft.version(), result });
    }

    /// Reports a write that has ended. If it succeeded, returns the exit to take.
    pub(super) fn poll(&mut self, draft: &Draft, shell: &mut Shell) -> Option<Exit> {
        let result = self.running.as_ref()?.result.try_recv();
        let running = self.running.take_if(|_| !matches!(result, Err(TryRecvError::Empty)))?;
        self.report(running, result.ok()?, draft, shell)
    }

    /// Waits for every save, as the editor closes.
    pub(super) fn finish(&mut self, draft: &Draft, check: &SolvabilityCheck, shell: &mut Shell) {
        while let Some(running) = self.running.take() {
            match running.result.recv() {
                // It is too late to ask, and the work stays among the drafts.
                Ok(Some(Err(SaveError::Changed))) => shell.tell(text::FILE_CHANGED),
                Ok(Some(Err(SaveError::Exists { .. }))) => shell.tell(text::FILE_EXISTS),
                Ok(Some(Err(SaveError::Refused(EditError::OutdatedSolutions(_))))) => {
                    self.save_to(running.save.target.deciding(Outdated::Keep), None);
                }
                Ok(written) => _ = self.report(running, written, draft, shell),
                Err(_) => {}
            }
            self.write(draft, check, shell);
        }
    }

    fn report(
        &mut self,
        RunningSave { save: AskedSave { target, then, .. }, version, .. }: RunningSave,
        written: Option<Written>,
        draft: &Draft,
        shell: &mut Shell,
    ) -> Option<Exit> {
        let name = shell.store.level_files().shown(&target.path);
        match written {
            None => tell_what_is_missing(draft.board(), shell),
            Some(Ok(SavedLevel { next, is_solved, download })) => {
                download.into_iter().for_each(|bytes| download_copy(&next.path, bytes, shell));
                let number = next.number.unwrap_or(1);
                let message = if is_solved && !next.hides_solutions {
                    text::SAVED
                } else {
                    text::SAVED_UNSOLVED
                };
                shell.toast(shell.say_with(message, &[&name, &number]));
                shell.play(Sound::Hint);
                shell.visit(ShelfId::file(&next.path), number);
                // A save that was asked for meanwhile must not take this one for a stranger's.
                if let Some(waiting) = self.waiting.as_mut().filter(|it| it.target == target) {
                    waiting.target = next.clone();
                }
                self.target = Some(next);
                self.saved = Some(version);
                self.store_draft(draft, shell);
                return then;
            }
            Some(Err(SaveError::Exists { has_one_level })) => {
                let target = target.insisting(has_one_level.then_some(1));
                shell.push(Question::overwrite(text::FILE_EXISTS, name, &target, then, shell));
            }
            Some(Err(SaveError::Changed)) => {
                let note = shell.say_with(text::FILE_CHANGED_NOTE, &[&file_name(&target)]);
                shell.push(Question::overwrite(text::FILE_CHANGED, note, &target, then, shell));
            }
            Some(Err(SaveError::Refused(EditError::OutdatedSolutions(count)))) => {
                shell.push(Question::outdated(count, &target, then, shell));
            }
            Some(Err(error)) => {
                shell.play(Sound::Bump);
                let cause = error.describe(shell.language());
                shell.toast(shell.say_with(text::NOT_SAVED, &[&name, &cause]));
            }
        }
        None
    }

    /// Lets the saves that are under way be written without leaving afterwards.
    pub(super) fn forget_exit(&mut self) {
        for save in self.saves() {
            save.then = None;
        }
    }

    fn saves(&mut self) -> impl Iterator<Item = &mut AskedSave> {
        self.waiting.iter_mut().chain(self.running.as_mut().map(|running| &mut running.save))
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
        let answer = move |FileChoice { path, hides_solutions }| {
            let target = Target::new(&path, &[], None).hiding_solutions(hides_solutions);
            Reply::new(DialogAnswer::SaveTo(target, then.clone()))
        };
        shell.push(Menu::new(SaveAsForm::new(
            text::SAVE_AS,
            &draft.notes().title,
            "txt",
            answer,
            shell,
        )));
    } else {
        tell_what_is_missing(draft.board(), shell);
    }
}
