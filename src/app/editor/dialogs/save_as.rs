//! The form that names a file, for a level or for a copy of a collection.

use std::path::{Path, PathBuf};

use crate::app::library;
use crate::app::menu::{Choice, Form, Page, RowKind, cycle, tail};
use crate::app::shell::{Reply, Shell};
use crate::app::widgets::Field;
use crate::store::level_files::{EXTENSIONS, display_name, portable_name};
use crate::store::level_target::format_of;
use crate::text::sharing::KEPT_AND_DOWNLOADED;
use crate::text::{Text, editor as text};

/// Where to write, and whether with spoilers.
#[derive(Clone, Debug)]
pub(crate) struct FileChoice {
    pub(crate) path: PathBuf,
    pub(crate) hides_solutions: bool,
}

pub(crate) struct SaveAsForm {
    heading: Text,
    name: Field,
    hides_solutions: bool,
    /// Words the choice for the screen that asked.
    answer_with: Box<dyn Fn(FileChoice) -> Reply>,
    answer: Option<Reply>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum SaveAsRow {
    Name,
    Format,
    Solutions,
    Save,
    Cancel,
}

impl SaveAsForm {
    /// Suggests a name after `title` that no file in the levels folder has.
    pub(crate) fn new(
        heading: Text,
        title: &str,
        extension: &str,
        answer_with: impl Fn(FileChoice) -> Reply + 'static,
        shell: &Shell,
    ) -> SaveAsForm {
        let words =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        let stem = if stem.is_empty() { "level" } else { &stem };
        let mut names = (1..1000).map(|count| match count {
            1 => format!("{stem}.{extension}"),
            _ => format!("{stem}-{count}.{extension}"),
        });
        let files = shell.store.level_files();
        let free = names.find(|name| !path_of(name, shell).is_ok_and(|path| files.exists(&path)));
        let (name, answer_with) = (Field::new(free.unwrap_or_default()), Box::new(answer_with));
        SaveAsForm { heading, name, hides_solutions: false, answer_with, answer: None }
    }

    fn extension(&self) -> &'static str {
        let name = with_extension(self.name.text());
        let is_own =
            |known: &&str| name.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
        EXTENSIONS.into_iter().find(is_own).unwrap_or(EXTENSIONS[0])
    }
}

/// `name` with an ending by which the level select will list it.
fn with_extension(name: &str) -> PathBuf {
    let name = Path::new(name.trim());
    if format_of(name).is_some() { name.into() } else { name.with_added_extension(EXTENSIONS[0]) }
}

/// Where a file called `name` goes.
fn path_of(name: &str, shell: &Shell) -> Result<PathBuf, Text> {
    let path = with_extension(name);
    if path.file_name().is_none() {
        return Err(text::NO_NAME);
    }
    let folder = library::levels_folder(&shell.store).ok_or(text::NO_FOLDER);
    // A storage has no folders to name, and its library lists only plain names.
    if shell.store.level_files().is_in_storage() && (shell.page.is_some() || !path.is_absolute()) {
        let name = path.to_string_lossy();
        let (stem, extension) = portable_name(&name);
        return Ok(folder?.join(format!("{stem}.{extension}")));
    }
    if path.is_absolute() { Ok(path) } else { Ok(folder?.join(path)) }
}

impl Form for SaveAsForm {
    type Command = SaveAsRow;

    fn page(&self, shell: &Shell) -> Page<SaveAsRow> {
        let mut page = Page::new(shell.say(self.heading).trim_end_matches('…'));
        page.notes = match library::levels_folder(&shell.store) {
            Some(_) if shell.page.is_some() => shell.say(KEPT_AND_DOWNLOADED).to_owned(),
            Some(_) if shell.store.level_files().is_in_storage() => String::new(),
            Some(folder) => shell.say_with(text::IN_FOLDER, &[&display_name(&folder)]),
            None => shell.say(text::NO_FOLDER).to_owned(),
        };
        let solutions = if self.hides_solutions { text::LEFT_OUT } else { text::INCLUDED };
        page.add(
            SaveAsRow::Name,
            RowKind::Field,
            shell.say(text::FILE_NAME),
            tail(self.name.text()),
        );
        page.add(
            SaveAsRow::Format,
            RowKind::Dial,
            shell.say(text::FORMAT),
            format!(".{}", self.extension()),
        );
        page.add(
            SaveAsRow::Solutions,
            RowKind::Dial,
            shell.say(text::SOLUTIONS),
            shell.say(solutions),
        );
        page.button(SaveAsRow::Save, shell.say(text::SAVE));
        page.button(SaveAsRow::Cancel, shell.say(text::CANCEL));
        page
    }

    fn choose(&mut self, choice: Choice<SaveAsRow>, shell: &mut Shell) {
        match (choice, path_of(self.name.text(), shell)) {
            (Choice::Type(_, typing), _) => self.name.edit(typing, 400),
            (Choice::Turn(SaveAsRow::Format, turn), _) => {
                let extension = cycle(&EXTENSIONS, self.extension(), turn);
                self.name = Field::new(
                    with_extension(self.name.text()).with_extension(extension).display(),
                );
            }
            (Choice::Turn(..), _) => self.hides_solutions ^= true,
            (Choice::Pick(SaveAsRow::Cancel) | Choice::Back, _) => shell.pop(),
            (Choice::Pick(_), Ok(path)) => {
                let choice = FileChoice { path, hides_solutions: self.hides_solutions };
                self.answer = Some((self.answer_with)(choice));
                shell.pop();
            }
            (Choice::Pick(_), Err(problem)) => shell.tell(problem),
        }
    }

    fn result(&mut self) -> Option<Reply> {
        self.answer.take()
    }
}
