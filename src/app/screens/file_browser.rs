//! Finds a level file or a profile on disk, for desktops where none can be dropped on the window.
//!
//! Each folder is a screen of its own, which replaces the last once it has been read in the
//! background. The file that is picked goes to the screen below, as a dropped one does.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::app::destination::{Destination, Transfer};
use crate::app::input::Request;
use crate::app::library::{self, ShelfId};
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, tail};
use crate::app::shell::{BrowserPurpose, PickedFile, Reply, Shell};
use crate::app::widgets::Loading;
use crate::jobs;
use crate::store::FolderEntry;
use crate::store::level_files::{OpenError, display_name};
use crate::store::profile_file::has_profile_name;
use crate::text::library::{ADD_FOLDER, ADD_THIS_FOLDER, IMPORT_FILE};
use crate::text::sharing::{IMPORT_PROFILE, PROFILES};
use crate::text::{Text, browser as text};
use crate::view::palette::PLAIN;

/// A page is laid out for every frame, so a vast folder is cut short until a name is typed.
const MOST_SHOWN: usize = 200;
/// The pixels that a name may take.
const NAME_WIDTH: i32 = 392;
/// In characters.
const LONGEST_PATH: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrowserRow {
    Typed,
    ThisFolder,
    Up,
    /// One of the entries, by its index.
    Entry(usize),
    /// One of the places, by its index.
    Place(usize),
}

pub(crate) struct FileBrowser {
    purpose: BrowserPurpose,
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    /// The usual folders for level files that exist.
    places: Vec<(Text, PathBuf)>,
    typed: String,
    /// The indices of the entries whose names hold what is typed.
    matches: Vec<usize>,
    picked: Option<PathBuf>,
}

impl FileBrowser {
    /// Opens beside the file that was last played, or else in the first of the usual folders. A
    /// page has no disk to browse, and asks for its own picker instead.
    pub(crate) fn open(purpose: BrowserPurpose, shell: &mut Shell) {
        if shell.page.is_some() {
            shell.picking = Some(purpose);
            return shell.request(Request::PickFile);
        }
        let last = match shell.library.visits.latest() {
            Some((ShelfId::File(path), _)) => path.parent().map(Path::to_owned),
            _ => None,
        };
        let last = last.filter(|_| purpose != BrowserPurpose::Profile);
        let usual = places(shell).into_iter().map(|(_, folder)| folder);
        FileBrowser::show(purpose, last.into_iter().chain(usual).collect(), false, shell);
    }

    fn go_to(&self, folder: &Path, shell: &mut Shell) {
        FileBrowser::show(self.purpose, vec![folder.to_owned()], true, shell);
    }

    /// Shows the first of `folders` that can be read, perhaps in place of the browser that is open.
    fn show(purpose: BrowserPurpose, folders: Vec<PathBuf>, replaces: bool, shell: &mut Shell) {
        let (files, mut places) = (shell.store.level_files(), places(shell));
        let read = jobs::prepare(move || {
            places.retain(|(_, folder)| files.exists(folder));
            let mut failure = (PathBuf::new(), ErrorKind::NotFound.into());
            for folder in folders {
                let entries = match purpose {
                    BrowserPurpose::Profile => files.browse_for(&folder, has_profile_name),
                    _ => files.browse(&folder),
                };
                match entries {
                    Ok(entries) => return Ok(FileBrowser::new(purpose, folder, entries, places)),
                    Err(error) => failure = (folder, error),
                }
            }
            Err(failure)
        });
        Loading::wait(read, shell, move |browser, shell| match browser {
            Ok(browser) => {
                if replaces {
                    shell.pop();
                }
                shell.push(Menu::new(browser));
            }
            Err((folder, error)) => {
                shell.complain(&ShelfId::File(folder), &OpenError::Unreadable(error));
            }
        });
    }

    fn new(
        purpose: BrowserPurpose,
        folder: PathBuf,
        entries: Vec<FolderEntry>,
        places: Vec<(Text, PathBuf)>,
    ) -> Self {
        let matches = (0..entries.len()).collect();
        FileBrowser {
            purpose,
            folder,
            entries,
            places,
            typed: String::new(),
            matches,
            picked: None,
        }
    }

    fn find_matches(&mut self) {
        let wanted = self.typed.trim().to_lowercase();
        let holds = |&index: &usize| self.entries[index].folded_name.contains(&wanted);
        self.matches = (0..self.entries.len()).filter(holds).collect();
    }

    /// Enter in the field takes the path that is typed if there is one, or else the first match.
    fn pick_typed(&mut self, shell: &mut Shell) {
        // A path that is copied from a file manager may come in quotes.
        let typed = self.typed.trim().trim_matches('"');
        let path = match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        match self.matches.first() {
            _ if typed.is_empty() => {}
            Some(&first) if !shell.store.level_files().exists(&path) => {
                self.pick_entry(first, shell)
            }
            _ if path.is_dir() => self.go_to(&path, shell),
            _ => self.pick_file(path, shell),
        }
    }

    fn pick_entry(&mut self, index: usize, shell: &mut Shell) {
        let FolderEntry { is_file, path, .. } = self.entries[index].clone();
        if is_file { self.pick_file(path, shell) } else { self.go_to(&path, shell) }
    }

    fn pick_file(&mut self, path: PathBuf, shell: &mut Shell) {
        shell.pop();
        match self.purpose {
            _ if has_profile_name(&path) => shell.go(Destination::Profile(path)),
            BrowserPurpose::Levels | BrowserPurpose::Folder => self.picked = Some(path),
            BrowserPurpose::Profile => shell.go(Destination::Profile(path)),
            BrowserPurpose::Solutions => {
                shell.go(Destination::Transfer(Transfer::Import(ShelfId::file(&path))));
            }
        }
    }
}

fn places(shell: &Shell) -> Vec<(Text, PathBuf)> {
    let home = std::env::home_dir();
    let places = [
        (text::DOWNLOADS, home.as_ref().map(|home| home.join("Downloads"))),
        (text::HOME, home),
        (text::OWN_LEVELS, library::levels_folder(&shell.store)),
    ];
    places.into_iter().filter_map(|(name, folder)| Some((name, folder?))).collect()
}

/// `name`, less its middle if it is too long: its two ends tell files apart.
fn shortened(name: &str) -> String {
    if PLAIN.width(name) <= NAME_WIDTH {
        return name.to_owned();
    }
    let half = |letters: &mut dyn Iterator<Item = char>| {
        let mut room = (NAME_WIDTH - PLAIN.width('…')) / 2;
        let fits = |&letter: &char| {
            room -= PLAIN.width(letter);
            room >= 0
        };
        Vec::from_iter(letters.take_while(fits))
    };
    let (start, end) = (half(&mut name.chars()), half(&mut name.chars().rev()));
    start.into_iter().chain(['…']).chain(end.into_iter().rev()).collect()
}

impl Form for FileBrowser {
    type Command = BrowserRow;

    fn page(&self, shell: &Shell) -> Page<BrowserRow> {
        let heading = match self.purpose {
            BrowserPurpose::Levels => text::OPEN_FILE,
            BrowserPurpose::Solutions => IMPORT_FILE,
            BrowserPurpose::Folder => ADD_FOLDER,
            BrowserPurpose::Profile => IMPORT_PROFILE,
        };
        let mut page = Page::new(shell.say(heading).trim_end_matches('…'));
        let files = self.matches.iter().filter(|&&index| self.entries[index].is_file).count();
        let remark = match self.matches.len() {
            0 if !self.typed.is_empty() => shell.say(text::NO_MATCH).to_owned(),
            count if count > MOST_SHOWN => shell.say_with(text::MORE, &[&(count - MOST_SHOWN)]),
            _ if self.purpose == BrowserPurpose::Profile => shell.say_with(PROFILES, &[&files]),
            _ => shell.say_with(text::LEVEL_FILES, &[&files]),
        };
        page.notes = format!("{}\n{remark}", shortened(&display_name(&self.folder)));
        page.is_roomy = true;
        page.add(BrowserRow::Typed, RowKind::Field, shell.say(text::FIND), tail(&self.typed));
        if self.typed.is_empty() && self.purpose == BrowserPurpose::Folder {
            page.button(BrowserRow::ThisFolder, shell.say(ADD_THIS_FOLDER));
        }
        if self.typed.is_empty() && self.folder.parent().is_some() {
            page.add(BrowserRow::Up, RowKind::Button, "../", shell.say(text::UP));
        }
        for &index in self.matches.iter().take(MOST_SHOWN) {
            let FolderEntry { is_file, path, .. } = &self.entries[index];
            let name = display_name(path.file_name().map_or(path, Path::new));
            let mark = if *is_file { "" } else { "/" };
            page.button(BrowserRow::Entry(index), shortened(&name) + mark);
        }
        for (index, (name, folder)) in self.places.iter().enumerate() {
            if self.typed.is_empty() && *folder != self.folder {
                let (name, kind) = (shell.say(*name), shell.say(text::SHORTCUT));
                page.add(BrowserRow::Place(index), RowKind::Button, name, kind);
            }
        }
        page
    }

    fn choose(&mut self, choice: Choice<BrowserRow>, shell: &mut Shell) {
        match choice {
            Choice::Type(_, typing) => {
                typing.apply(&mut self.typed, LONGEST_PATH);
                self.find_matches();
            }
            Choice::Pick(BrowserRow::Typed) => self.pick_typed(shell),
            Choice::Pick(BrowserRow::ThisFolder) => self.pick_file(self.folder.clone(), shell),
            Choice::Pick(BrowserRow::Up) => {
                self.folder.parent().iter().for_each(|parent| self.go_to(parent, shell));
            }
            Choice::Pick(BrowserRow::Entry(index)) => self.pick_entry(index, shell),
            Choice::Pick(BrowserRow::Place(index)) => {
                self.go_to(&self.places[index].1, shell);
            }
            Choice::Turn(..) | Choice::Back => {}
        }
    }

    fn result(&mut self) -> Option<Reply> {
        self.picked.take().map(|path| Reply::new(PickedFile(path)))
    }
}
