//! The collections that the player can choose from: the campaign, files and pasted boards.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::embedded;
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
struct Shelf {
    id: ShelfId,
    collection: Arc<Collection>,
    /// The revision of its file at that time.
    revision: Option<u64>,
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

    pub(crate) fn insert(&mut self, id: ShelfId, collection: Collection) -> Arc<Collection> {
        let collection = Arc::new(collection);
        let shelf = Shelf { revision: self.revision(&id), id, collection: collection.clone() };
        match self.shelves.iter_mut().find(|known| known.id == shelf.id) {
            Some(known) => *known = shelf,
            None => self.shelves.push(shelf),
        }
        collection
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

    /// The levels on a shelf. A file is read again if it has changed.
    pub(crate) fn get(&mut self, id: &ShelfId) -> Result<Arc<Collection>, OpenError> {
        let known = self
            .shelves
            .iter()
            .find(|known| known.id == *id && known.revision == self.revision(id));
        match (known, id) {
            (Some(known), _) => Ok(Arc::clone(&known.collection)),
            (None, ShelfId::Campaign) => Ok(campaign()?),
            (None, ShelfId::Pasted) => Err(FileError::NoLevel.into()),
            (None, ShelfId::File(path)) => Ok(self.insert(id.clone(), self.files.open(path)?)),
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
pub(crate) fn levels_folder(store: &Store) -> Option<PathBuf> {
    Some(store.root()?.join("levels"))
}
