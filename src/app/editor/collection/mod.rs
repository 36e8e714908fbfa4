//! The screen that lists the levels of a file, to add, copy, reorder and delete them.
//!
//! It takes the editor's place, and hands back to it with the chosen level. Each change is written to
//! the file at once, so there is nothing unsaved to lose, and undo writes the earlier file back.
//! Keys that come while a write is under way wait their turn.

mod answer;
mod commands;
mod credits;
mod file;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use answer::CollectionAnswer;
use commands::{BUTTONS, CollectionCommand, KEY_BAR};
use credits::CreditsForm;
use file::{FileChange, ListedFile};

use super::dialogs::{FileChoice, Question, SaveAsForm};
use super::document::Document;
use crate::app::control::OfferedControls;
use crate::app::event::Event;
use crate::app::handover::download_copy;
use crate::app::input::Button;
use crate::app::menu::Menu;
use crate::app::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::app::shell::{Reply, Screen, Shell};
use crate::app::widgets::{Loading, key_bar};
use crate::art::sound::Sound;
use crate::jobs::{self, Job};
use crate::raster::{Canvas, Sprite};
use crate::stone::Rules;
use crate::store::level_target::SaveError;
use crate::text::problems::Problem;
use crate::text::{Device, collection as text, editor, menu};
use crate::view::editor::level_list::{LevelList, ListLayout};
use crate::view::{hud, miniature};

/// The oldest undo is forgotten once the files kept for it hold more bytes than this.
const UNDO_BYTES: usize = 128 << 20;
/// A held key asks for more moves than a large file can be written in.
const MOST_WAITING: usize = 8;

/// What a write has made.
enum WrittenFile {
    Changed(Box<ListedFile>, FileChange),
    /// The bytes of a copy.
    Copy(Vec<u8>),
}

struct RunningWrite {
    path: PathBuf,
    result: Receiver<Result<WrittenFile, SaveError>>,
    ticks: u32,
}

/// Opens a document in an editor that takes this screen's place.
type HandBack = fn(Document, &mut Shell);

pub(super) struct CollectionEditor {
    hand_back: HandBack,
    path: PathBuf,
    file: Arc<ListedFile>,
    /// The number of the chosen level, from 1.
    chosen: usize,
    /// How many levels are scrolled out of view.
    scrolled: usize,
    /// Each earlier file, and the level that was chosen in it.
    earlier: VecDeque<(Arc<ListedFile>, usize)>,
    waiting: VecDeque<CollectionCommand>,
    write: Option<RunningWrite>,
    preview: Option<Sprite>,
    next_preview: Option<Job<Option<Sprite>>>,
}

/// Reads the file at `path`, and lists it in place of the screen that is on top.
pub(super) fn open(path: PathBuf, chosen: usize, hand_back: HandBack, shell: &mut Shell) {
    let (files, wanted) = (shell.store.level_files(), path.clone());
    let read = jobs::prepare(move || files.open(&wanted).map(ListedFile::new));
    Loading::wait(read, shell, move |file, shell| match file {
        Ok(file) => {
            let mut screen = CollectionEditor::new(path, file, hand_back);
            screen.choose(chosen, shell);
            shell.pop();
            shell.push(screen);
        }
        Err(error) => {
            let name = shell.store.level_files().shown(&path);
            shell.toast(format!("{name}: {}", error.describe(shell.language())))
        }
    });
}

impl CollectionEditor {
    fn new(path: PathBuf, file: ListedFile, hand_back: HandBack) -> CollectionEditor {
        let (earlier, waiting, write, preview, next_preview) = Default::default();
        let file = Arc::new(file);
        CollectionEditor {
            hand_back,
            path,
            file,
            chosen: 1,
            scrolled: 0,
            earlier,
            waiting,
            write,
            preview,
            next_preview,
        }
    }

    /// Goes to the level with this `number` or the nearest, and starts on its picture.
    fn choose(&mut self, number: usize, shell: &Shell) {
        self.chosen = number.clamp(1, self.file.levels.len());
        let layout = ListLayout::new(shell.surface());
        let shown = layout.shown();
        let last_page = self.file.levels.len().saturating_sub(shown);
        self.scrolled =
            self.scrolled.min(last_page).clamp(self.chosen.saturating_sub(shown), self.chosen - 1);
        let (file, number) = (Arc::clone(&self.file), self.chosen);
        let build = jobs::prepare(move || {
            let level = file.collection.entry(number)?.level.ok()?;
            Some(miniature::of_level(&level, layout.picture))
        });
        self.next_preview = Some(shell.jobs.start(build));
    }

    fn run(&mut self, command: CollectionCommand, shell: &mut Shell) {
        let (chosen, count) = (self.chosen, self.file.levels.len());
        let moved = |by: isize| chosen.saturating_add_signed(by).clamp(1, count);
        match command {
            CollectionCommand::Step(by) | CollectionCommand::Shift(by) if moved(by) == chosen => {}
            CollectionCommand::Step(by) => {
                self.choose(moved(by), shell);
                shell.play(Sound::MenuMove);
            }
            CollectionCommand::Shift(by) => {
                self.change(FileChange::Move { from: chosen, to: moved(by) }, shell);
            }
            CollectionCommand::Edit | CollectionCommand::New => {
                self.edit(command == CollectionCommand::New, shell);
            }
            CollectionCommand::Copy => self.change(FileChange::Copy(chosen), shell),
            CollectionCommand::Delete if count == 1 => shell.tell(text::ONLY_LEVEL),
            CollectionCommand::Delete => {
                let note = shell.say_with(text::DELETE_NOTE, &[&chosen]);
                let answer = CollectionAnswer::Change(FileChange::Delete(chosen));
                shell.push(Question::confirm(
                    text::DELETE_LEVEL,
                    note,
                    text::DELETE,
                    answer,
                    shell,
                ));
            }
            CollectionCommand::Undo => {
                if let Some((file, _)) = self.earlier.back() {
                    self.change(FileChange::Restore(Arc::clone(file)), shell);
                }
            }
            CollectionCommand::Credits => {
                shell.push(Menu::new(CreditsForm::new(&self.file.collection)))
            }
            CollectionCommand::SaveCopy => {
                let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
                shell.push(Menu::new(SaveAsForm::new(
                    text::EXPORT,
                    &stem,
                    "sok",
                    Reply::new,
                    shell,
                )));
            }
        }
    }

    /// Opens the chosen level, or a new one under its rules. A level that is too broken to open gives
    /// way to a new one too, so that this screen can always be left.
    fn edit(&mut self, is_new: bool, shell: &mut Shell) {
        let (file, path, number) = (Arc::clone(&self.file), self.path.clone(), self.chosen);
        self.waiting.clear();
        let read =
            jobs::prepare(move || match Document::from_file(&path, &file.collection, number) {
                Ok(document) if !is_new => document,
                chosen => {
                    let rules = chosen.map_or(Rules::Stone, |document| document.board.rules());
                    Document::blank_in(&path, file.collection.bytes(), rules)
                }
            });
        Loading::wait(read, shell, self.hand_back);
    }

    fn change(&mut self, change: FileChange, shell: &mut Shell) {
        let (file, path, files) =
            (Arc::clone(&self.file), self.path.clone(), shell.store.level_files());
        let write = move || {
            let changed = file.write_changed(&change, &path, &files)?;
            Ok(WrittenFile::Changed(Box::new(changed), change.clone()))
        };
        let result = shell.store.write_elsewhere(&self.path, write);
        self.write = Some(RunningWrite { path: self.path.clone(), result, ticks: 0 });
    }

    fn write_copy(&mut self, FileChoice { path, hides_solutions }: FileChoice, shell: &mut Shell) {
        let (file, to, files) = (Arc::clone(&self.file), path.clone(), shell.store.level_files());
        let write = move || file.write_copy(&to, hides_solutions, &files).map(WrittenFile::Copy);
        let result = shell.store.write_elsewhere(&path, write);
        self.write = Some(RunningWrite { path, result, ticks: 0 });
    }

    fn ask_before_copy(&mut self, choice: FileChoice, shell: &mut Shell) {
        if choice.path == self.path {
            shell.tell(text::SAME_FILE);
        } else if shell.store.level_files().exists(&choice.path) {
            let name = shell.store.level_files().shown(&choice.path);
            let answer = CollectionAnswer::WriteCopy(choice);
            shell.push(Question::confirm(
                editor::FILE_EXISTS,
                name,
                text::REPLACE_FILE,
                answer,
                shell,
            ));
        } else {
            self.write_copy(choice, shell);
        }
    }

    fn poll_write(&mut self, shell: &mut Shell) {
        let Some(write) = &mut self.write else { return };
        write.ticks += 1;
        let result = write.result.try_recv();
        let ended = self.write.take_if(|_| !matches!(result, Err(TryRecvError::Empty)));
        let (Some(RunningWrite { path, .. }), Ok(result)) = (ended, result) else { return };
        let name = shell.store.level_files().shown(&path);
        match result {
            Ok(WrittenFile::Changed(file, change)) => self.take_changed(*file, &change, shell),
            Ok(WrittenFile::Copy(bytes)) => {
                download_copy(&path, bytes, shell);
                shell.toast(shell.say_with(text::EXPORTED, &[&name]));
            }
            Err(error) => {
                self.waiting.clear();
                shell.play(Sound::Bump);
                let cause = error.describe(shell.language());
                shell.toast(shell.say_with(editor::NOT_SAVED, &[&name, &cause]));
                if matches!(error, SaveError::Changed) {
                    open(path, self.chosen, self.hand_back, shell);
                }
            }
        }
    }

    fn take_changed(&mut self, file: ListedFile, change: &FileChange, shell: &mut Shell) {
        let old = (std::mem::replace(&mut self.file, Arc::new(file)), self.chosen);
        let number = match *change {
            FileChange::Restore(_) => self.earlier.pop_back().map_or(1, |(_, number)| number),
            FileChange::Copy(number) => number + 1,
            FileChange::Move { to, .. } => to,
            FileChange::Delete(_) | FileChange::Credits { .. } => self.chosen,
        };
        let is_undo = matches!(change, FileChange::Restore(_));
        self.earlier.extend((!is_undo).then_some(old));
        let most = (UNDO_BYTES / self.file.collection.bytes().len()).max(1);
        self.earlier.drain(..self.earlier.len().saturating_sub(most));
        self.choose(number, shell);
        shell.play(if is_undo { Sound::Undo } else { Sound::Slide });
    }

    fn run_waiting(&mut self, shell: &mut Shell) {
        while self.write.is_none() && !shell.is_navigating() {
            let Some(command) = self.waiting.pop_front() else { return };
            self.run(command, shell);
        }
    }

    fn click(&self, shell: &Shell) -> Option<CollectionCommand> {
        let layout = ListLayout::new(shell.surface());
        let Some(row) = layout.row_at(shell.pointer) else {
            return layout.button_at(shell.pointer).map(|index| BUTTONS[index].0);
        };
        match (self.scrolled + row + 1) as isize - self.chosen as isize {
            0 => Some(CollectionCommand::Edit),
            by => Some(CollectionCommand::Step(by)),
        }
    }
}

impl Screen for CollectionEditor {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        commands::offer(offer);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let command = match key_bar::translate(event, KEY_BAR, shell) {
            Event::Press(stroke) => CollectionCommand::of(stroke),
            Event::Down(Button::Left) => self.click(shell),
            Event::Wheel(notches) => Some(CollectionCommand::Step(-notches as isize)),
            _ => None,
        };
        self.waiting.extend(command.filter(|_| self.waiting.len() < MOST_WAITING));
        self.run_waiting(shell);
    }

    fn receive(&mut self, reply: Reply, shell: &mut Shell) {
        let collection = &self.file.collection;
        match reply.take::<CollectionAnswer>().map_err(Reply::take::<FileChoice>) {
            Ok(CollectionAnswer::Change(FileChange::Credits { title, author }))
                if [collection.title(), collection.author()].map(Option::unwrap_or_default)
                    == [&title, &author] => {}
            Ok(CollectionAnswer::Change(change)) => self.change(change, shell),
            Ok(CollectionAnswer::WriteCopy(choice)) => self.write_copy(choice, shell),
            Err(Ok(choice)) => self.ask_before_copy(choice, shell),
            Err(Err(_)) => {}
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.poll_write(shell);
        self.run_waiting(shell);
        if let Some(preview) = Job::poll(&mut self.next_preview) {
            self.preview = preview;
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let list = LevelList {
            levels: &self.file.levels,
            chosen: self.chosen - 1,
            scrolled: self.scrolled,
            preview: self.preview.as_ref(),
            buttons: BUTTONS.map(|(_, key, label)| {
                ((shell.device == Device::Keyboard).then_some(key), shell.say(label))
            }),
            pointer: shell.pointer,
            language: shell.language(),
        };
        list.draw(canvas, ListLayout::new(shell.surface()));
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let is_slow = self.write.as_ref().is_some_and(|write| write.ticks > TICKS_PER_SECOND / 5);
        let title =
            if is_slow { Some(shell.say(menu::LOADING)) } else { self.file.collection.title() };
        hud::top_bar(canvas, format_args!("{:.120}", title.unwrap_or(&name)), |pairs| {
            if let Some(author) = self.file.collection.author() {
                pairs(&shell.say(editor::AUTHOR), &format_args!("{author:.24}"));
            }
            pairs(&shell.say(text::LEVELS), &self.file.levels.len());
        });
        key_bar::draw(canvas, KEY_BAR, shell);
    }

    fn pace(&self, _: &Shell) -> Pace {
        if self.write.is_some() || self.next_preview.is_some() { Pace::Full } else { Pace::Rest }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.write.is_some() || self.next_preview.is_some()
    }
}
