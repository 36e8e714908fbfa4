//! The collections that the player can choose from: the campaign, files and pasted boards.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::screens::LevelSelect;
use super::shell::Shell;
use super::stone::{self, Opening, Origin};
use crate::embedded;
use crate::stone::format::{Collection, FileError};
use crate::store::level_files::{self, OpenError, display_name};
use crate::text::problems::Problem;
use crate::text::{Language, menu};

/// Where a collection comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ShelfId {
    Campaign,
    /// Pasted, or read from standard input.
    Pasted,
    File(#[serde(serialize_with = "level_files::path_as_text")] PathBuf),
}

impl ShelfId {
    pub(crate) fn file(path: &Path) -> ShelfId {
        ShelfId::File(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub(crate) fn name(&self, language: Language) -> String {
        match self {
            ShelfId::Campaign => menu::CAMPAIGN.get(language).to_owned(),
            ShelfId::Pasted => menu::PASTED.get(language).to_owned(),
            ShelfId::File(path) => display_name(path.file_name().map_or(path, Path::new)),
        }
    }

    fn modified(&self) -> Option<SystemTime> {
        let ShelfId::File(path) = self else { return None };
        path.metadata().and_then(|metadata| metadata.modified()).ok()
    }
}

/// A collection that has been read.
#[derive(Debug)]
pub(crate) struct Shelf {
    id: ShelfId,
    collection: Arc<Collection>,
    modified: Option<SystemTime>,
}

impl Shelf {
    pub(crate) fn new(id: ShelfId, collection: Collection) -> Shelf {
        Shelf { modified: id.modified(), id, collection: Arc::new(collection) }
    }
}

/// The collections that were opened in this run.
#[derive(Debug, Default)]
pub(crate) struct Library {
    shelves: Vec<Shelf>,
    /// Where the level select opens.
    pub(crate) last_played: Option<(ShelfId, usize)>,
}

impl Library {
    pub(crate) fn add(&mut self, shelf: Shelf) {
        match self.shelves.iter_mut().find(|known| known.id == shelf.id) {
            Some(known) => *known = shelf,
            None => self.shelves.push(shelf),
        }
    }

    /// The levels on a shelf. A file is read again if it has changed.
    pub(crate) fn get(&mut self, id: &ShelfId) -> Result<Arc<Collection>, OpenError> {
        let known =
            self.shelves.iter().find(|known| known.id == *id && known.modified == id.modified());
        match (known, id) {
            (Some(known), _) => Ok(Arc::clone(&known.collection)),
            (None, ShelfId::Campaign) => Ok(campaign()?),
            (None, ShelfId::Pasted) => Err(FileError::NoLevel.into()),
            (None, ShelfId::File(path)) => {
                let shelf = Shelf::new(id.clone(), level_files::open(path)?);
                let collection = Arc::clone(&shelf.collection);
                self.add(shelf);
                Ok(collection)
            }
        }
    }
}

/// The levels in `levels/campaign/`, whose files follow one another by name.
pub(crate) fn campaign() -> Result<Arc<Collection>, FileError> {
    static CAMPAIGN: LazyLock<Result<Arc<Collection>, FileError>> = LazyLock::new(|| {
        let chapters: Vec<&str> =
            embedded::files("levels/campaign").iter().map(|&(_, text)| text).collect();
        Collection::from_text(&chapters.join("\n\n")).map(Arc::new)
    });
    CAMPAIGN.clone()
}

/// The folder beside the saves in which players keep their own levels.
pub(crate) fn levels_folder(shell: &Shell) -> Option<PathBuf> {
    Some(shell.store.root()?.join("levels"))
}

/// The campaign, the files in the levels folder, and whatever else has been opened.
pub(crate) fn shelves(shell: &Shell) -> Vec<ShelfId> {
    let files =
        levels_folder(shell).and_then(|folder| level_files::list(&folder).ok()).unwrap_or_default();
    let mut ids: Vec<ShelfId> = [ShelfId::Campaign]
        .into_iter()
        .chain(files.iter().map(|path| ShelfId::file(path)))
        .collect();
    let others: Vec<ShelfId> = shell
        .library
        .shelves
        .iter()
        .map(|shelf| shelf.id.clone())
        .filter(|id| !ids.contains(id))
        .collect();
    ids.extend(others);
    ids
}

/// Opens a file that was dropped on the window.
pub(super) fn open_file(path: &Path, shell: &mut Shell) {
    open_shelf(ShelfId::file(path), shell);
}

/// Opens pasted text as a maze's code, or as levels.
pub(crate) fn open_text(text: &str, shell: &mut Shell) {
    if let Ok(recipe) = text.trim().parse() {
        return stone::generate(recipe, Origin::Generated, shell);
    }
    match Collection::from_text(text) {
        Ok(collection) => {
            shell.library.add(Shelf::new(ShelfId::Pasted, collection));
            open_shelf(ShelfId::Pasted, shell);
        }
        Err(error) => complain(&ShelfId::Pasted, &error, shell),
    }
}

/// A lone level is played at once, and more are listed.
fn open_shelf(id: ShelfId, shell: &mut Shell) {
    match shell.library.get(&id) {
        Ok(collection) if collection.count() == 1 => play(&id, 1, shell),
        Ok(_) => {
            shell.home();
            shell.push(LevelSelect::new(id, 1));
        }
        Err(error) => complain(&id, &error, shell),
    }
}

/// Plays one level of a shelf, or says what is wrong with it.
pub(crate) fn play(id: &ShelfId, number: usize, shell: &mut Shell) {
    match shell.library.get(id).map(|collection| collection.entry(number).map(|entry| entry.level))
    {
        Ok(Some(Ok(level))) => {
            Opening::new(level, Origin::Shelf { shelf: id.clone(), number }).start(shell);
        }
        Ok(Some(Err(error))) => complain(id, &error, shell),
        Ok(None) => complain(id, &FileError::NoLevel, shell),
        Err(error) => complain(id, &error, shell),
    }
}

pub(super) fn complain(id: &ShelfId, problem: &impl Problem, shell: &mut Shell) {
    shell.toast(format!("{}: {}", id.name(shell.language()), problem.describe(shell.language())));
}
