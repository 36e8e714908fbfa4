//! One collection: where it comes from, and its levels once it has been read.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::listing::Listing;
use crate::app::chapters::{Chapter, chapters_of};
use crate::embedded;
use crate::stone::format::{Collection, FileError};
use crate::store::level_files::{self, LevelFiles, OpenError, display_name};
use crate::text::{Language, menu};

/// Where a collection comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// Gives a file the path that it has on another machine. Says whether the shelf is there too.
    pub(crate) fn relocate(&mut self, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> bool {
        match self {
            ShelfId::Campaign => true,
            ShelfId::Pasted => false,
            ShelfId::File(path) => moved(path).map(|moved| *path = moved).is_some(),
        }
    }

    /// What its collection is called: by the `title` that it gives itself, or else by its file.
    pub(crate) fn title(&self, title: &str, language: Language) -> String {
        match self {
            ShelfId::File(path) if title.is_empty() => {
                display_name(path.file_stem().map_or(path, Path::new))
            }
            ShelfId::File(_) => title.to_owned(),
            ShelfId::Campaign | ShelfId::Pasted => self.name(language),
        }
    }

    /// What a message calls it.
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

/// A collection that has been read. Its clones share everything.
#[derive(Clone)]
pub(crate) struct Shelf {
    pub(crate) id: ShelfId,
    pub(crate) collection: Arc<Collection>,
    pub(crate) chapters: Arc<[Chapter]>,
    listing: Arc<OnceLock<Arc<Listing>>>,
    /// The revision of its file at that time.
    pub(super) revision: Option<u64>,
}

impl Shelf {
    pub(super) fn new(id: ShelfId, collection: Arc<Collection>, revision: Option<u64>) -> Shelf {
        let chapters = chapters_of(&collection).into();
        Shelf { id, chapters, collection, listing: Arc::default(), revision }
    }

    pub(crate) fn pasted(collection: Collection) -> Shelf {
        Shelf::new(ShelfId::Pasted, Arc::new(collection), None)
    }

    pub(crate) fn read(path: &Path, files: &LevelFiles) -> Result<Shelf, OpenError> {
        // Taken first, so that a change while it is being read is noticed.
        let revision = files.revision(path);
        Ok(Shelf::new(ShelfId::File(path.to_owned()), Arc::new(files.open(path)?), revision))
    }

    pub(crate) fn title(&self, language: Language) -> String {
        self.id.title(self.collection.title().unwrap_or_default(), language)
    }

    /// What a file that is made from it should be called, less the extension.
    pub(crate) fn file_stem(&self, language: Language) -> String {
        match (&self.id, self.collection.title()) {
            (ShelfId::Pasted, Some(title)) => title.replace(['/', '\\'], "_"),
            _ => self.id.title("", language),
        }
    }

    /// The first call builds every level, so it belongs in a job.
    pub(crate) fn listing(&self) -> &Arc<Listing> {
        self.listing.get_or_init(|| Arc::new(Listing::of(&self.collection)))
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
