//! The collections that the player can choose from: the campaign, files and pasted boards.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::chapters::{Chapter, chapters_of};
use crate::embedded;
use crate::jobs::{self, Unstarted};
use crate::stone::format::{Collection, FileError};
use crate::store::Store;
use crate::store::level_files::{self, LevelFiles, OpenError, display_name};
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
        ShelfId::File(level_files::absolute(path))
    }

    pub(crate) fn name(&self, language: Language) -> String {
        match self {
            ShelfId::Campaign => menu::CAMPAIGN.get(language).to_owned(),
            ShelfId::Pasted => menu::PASTED.get(language).to_owned(),
            ShelfId::File(path) => display_name(path.file_name().map_or(path, Path::new)),
        }
    }
}

/// Where a level came from, which decides its name and what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Shelf { shelf: ShelfId, number: usize },
    Generated,
    Ladder,
    Loose,
}

impl Origin {
    /// Whether the level came from the generator in this game, and so is known by its code.
    pub(crate) fn is_generated(&self) -> bool {
        matches!(self, Origin::Generated | Origin::Ladder)
    }

    /// Its collection and its number there, if it has them.
    pub(crate) fn place(&self) -> Option<(ShelfId, usize)> {
        match self {
            Origin::Shelf { shelf, number } => Some((shelf.clone(), *number)),
            Origin::Generated | Origin::Ladder | Origin::Loose => None,
        }
    }
}

/// A collection that has been read.
#[derive(Clone)]
pub(crate) struct Shelf {
    id: ShelfId,
    pub(crate) collection: Arc<Collection>,
    pub(crate) chapters: Arc<[Chapter]>,
    /// The revision of its file at that time.
    revision: Option<u64>,
}

impl Shelf {
    fn new(id: ShelfId, collection: Arc<Collection>, revision: Option<u64>) -> Shelf {
        Shelf { id, chapters: chapters_of(&collection).into(), collection, revision }
    }

    fn read(path: &Path, files: &LevelFiles) -> Result<Shelf, OpenError> {
        // Taken first, so that a change while it is being read is noticed.
        let revision = files.revision(path);
        Ok(Shelf::new(ShelfId::File(path.to_owned()), Arc::new(files.open(path)?), revision))
    }
}

/// The collections that were opened in this run.
pub(crate) struct Library {
    files: LevelFiles,
    shelves: Vec<Shelf>,
    /// Where the level select opens.
    pub(crate) last_played: Option<(ShelfId, usize)>,
}

impl Library {
    pub(crate) fn new(files: LevelFiles) -> Library {
        Library { files, shelves: Vec::new(), last_played: None }
    }

    pub(crate) fn insert(&mut self, id: ShelfId, collection: Collection) {
        let revision = self.revision(&id);
        self.keep(Shelf::new(id, Arc::new(collection), revision));
    }

    pub(crate) fn keep(&mut self, shelf: Shelf) -> Shelf {
        match self.shelves.iter_mut().find(|known| known.id == shelf.id) {
            Some(known) => *known = shelf.clone(),
            None => self.shelves.push(shelf.clone()),
        }
        shelf
    }

    fn revision(&self, id: &ShelfId) -> Option<u64> {
        let ShelfId::File(path) = id else { return None };
        self.files.revision(path)
    }

    /// The campaign, the files in the levels folder, and whatever else has been opened.
    pub(crate) fn list(&self, store: &Store) -> Vec<ShelfId> {
        let files = levels_folder(store).and_then(|folder| self.files.list(&folder).ok());
        let mut ids = vec![ShelfId::Campaign];
        ids.extend(files.iter().flatten().map(|path| ShelfId::file(path)));
        for shelf in &self.shelves {
            if !ids.contains(&shelf.id) {
                ids.push(shelf.id.clone());
            }
        }
        ids
    }

    /// The levels on a shelf.
    pub(crate) fn get(&mut self, id: &ShelfId) -> Result<Arc<Collection>, OpenError> {
        Ok(self.shelf(id)?.collection)
    }

    /// A file is read again if it has changed.
    pub(crate) fn shelf(&mut self, id: &ShelfId) -> Result<Shelf, OpenError> {
        match (self.up_to_date(id), id) {
            (Some(known), _) => Ok(known.clone()),
            (None, ShelfId::Campaign) => Ok(self.keep(Shelf::new(id.clone(), campaign()?, None))),
            (None, ShelfId::Pasted) => Err(FileError::NoLevel.into()),
            (None, ShelfId::File(path)) => Ok(self.keep(Shelf::read(path, &self.files)?)),
        }
    }

    /// If [`Library::shelf`] would have to read a file, that work as a job, whose answer is for
    /// [`Library::keep`].
    pub(crate) fn reading(&self, id: &ShelfId) -> Option<Unstarted<Result<Shelf, OpenError>>> {
        let (None, ShelfId::File(path)) = (self.up_to_date(id), id) else { return None };
        let (path, files) = (path.clone(), self.files.clone());
        Some(jobs::prepare(move || Shelf::read(&path, &files)))
    }

    fn up_to_date(&self, id: &ShelfId) -> Option<&Shelf> {
        self.shelves.iter().find(|known| known.id == *id && known.revision == self.revision(id))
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
pub(crate) fn levels_folder(store: &Store) -> Option<PathBuf> {
    Some(store.root()?.join("levels"))
}
