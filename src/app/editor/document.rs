//! What the editor opens: a level and where it is saved, from any source or from a kept draft.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::app::library::ShelfId;
use crate::app::shell::Shell;
use crate::app::widgets::{Finish, Loading};
use crate::grid::Size;
use crate::stone::draft::{Notes, Plan};
use crate::stone::format::{Collection, FileError, ReadError};
use crate::stone::{Level, Rules};
use crate::store::level_files::{self, OpenError};
use crate::store::level_target::Target;

/// A new level fills the smallest window at life size or more.
const NEW_SIZE: Size = Size::new(13, 9);

/// Unsaved work is kept in this form, so every later release must read it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Document {
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub(super) plan: Arc<Plan>,
    pub(super) notes: Notes,
    /// With none, saving asks for a file.
    pub(super) target: Option<Target>,
    /// What was wrong with the level in its file.
    #[serde(skip)]
    pub(super) fault: Option<ReadError>,
}

fn write_shared<S: Serializer>(plan: &Arc<Plan>, serializer: S) -> Result<S::Ok, S::Error> {
    Plan::serialize(plan, serializer)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Plan>, D::Error> {
    Plan::deserialize(deserializer).map(Arc::new)
}

impl Document {
    fn new(plan: Plan, notes: Notes) -> Document {
        Document { plan: Arc::new(plan), notes, target: None, fault: None }
    }

    /// An empty room.
    pub(crate) fn blank() -> Document {
        Document::new(Plan::room(Rules::Stone, NEW_SIZE), Notes::default())
    }

    /// An empty room that will be saved in the file at `path`, after the `bytes` that it holds.
    pub(crate) fn blank_in(path: &Path, bytes: &[u8]) -> Document {
        Document { target: Some(Target::new(path, bytes, None)), ..Document::blank() }
    }

    pub(super) fn is_blank(plan: &Plan) -> bool {
        plan.size() == NEW_SIZE && *plan == Plan::room(plan.rules(), NEW_SIZE)
    }

    pub(super) fn of(level: &Level) -> Document {
        Document::new(Plan::of(&level.board), Notes::of(level))
    }

    /// One level of a collection. Of a broken one, whatever can be made out.
    pub(crate) fn from_collection(
        collection: &Collection,
        number: usize,
    ) -> Result<Document, FileError> {
        let fault = match collection.entry(number).ok_or(FileError::NoLevel)?.level {
            Ok(level) => return Ok(Document::of(&level)),
            Err(fault) => fault,
        };
        let mended = collection.remains(number).and_then(|remains| {
            let plan = Plan::salvaged(&remains.rows, remains.rules, &remains.links)?;
            Some(Document::new(plan, Notes::of(&remains.notes)))
        });
        Ok(Document { fault: Some(fault.clone()), ..mended.ok_or(fault)? })
    }

    /// One level of the file at `path`, whose `bytes` read as `collection`. It is saved back there,
    /// unless that is an `.slc` file.
    pub(crate) fn from_file(
        path: &Path,
        bytes: &[u8],
        collection: &Collection,
        number: usize,
    ) -> Result<Document, FileError> {
        let target = (!collection.is_slc()).then(|| Target::new(path, bytes, Some(number)));
        Ok(Document { target, ..Document::from_collection(collection, number)? })
    }

    fn read(path: &Path, number: usize) -> Result<Document, OpenError> {
        let bytes = level_files::read_file(path)?;
        Ok(Document::from_file(path, &bytes, &Collection::read(&bytes)?, number)?)
    }

    fn opened(self) -> Finish {
        Box::new(|shell| super::open(self, shell))
    }
}

/// Opens one level of a shelf in the editor, or says why it cannot.
pub(crate) fn edit_shelved(shelf: &ShelfId, number: usize, shell: &mut Shell) {
    let (shelf, collection) = (shelf.clone(), shell.library.get(shelf));
    Loading::open(shell, move |_| {
        let document = match &shelf {
            ShelfId::File(path) => Document::read(path, number),
            _ => collection.and_then(|levels| Ok(Document::from_collection(&levels, number)?)),
        };
        match document {
            Ok(document) => document.opened(),
            Err(error) => Box::new(move |shell| shell.complain(&shelf, &error)),
        }
    });
}

/// Opens a level that is being played. It is saved back to `place` if it is still there.
pub(crate) fn edit_played(level: Level, place: Option<(ShelfId, usize)>, shell: &mut Shell) {
    Loading::open(shell, move |_| {
        let played = Document::of(&level);
        let filed = match place {
            Some((ShelfId::File(path), number)) => Document::read(&path, number).ok(),
            _ => None,
        };
        filed.filter(|filed| filed.plan == played.plan).unwrap_or(played).opened()
    });
}
