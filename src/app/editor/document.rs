//! What the editor opens: a level and where it is saved, from any source or from a stored draft.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::app::library::ShelfId;
use crate::grid::{Rect, Size};
use crate::stone::draft::{DraftBoard, LevelNotes};
use crate::stone::format::{Collection, FileError, ReadError};
use crate::stone::{Level, Rules};
use crate::store::level_files::{LevelFiles, OpenError};
use crate::store::level_target::Target;
use crate::view::is_narrow;

/// A new level fills the smallest window at life size or more.
const NEW_SIZE: Size = Size::new(13, 9);
const NARROW_NEW_SIZE: Size = Size::new(11, 9);

/// Unsaved work is stored in this form, so every later release must read it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Document {
    #[serde(rename = "plan", serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub(super) board: Arc<DraftBoard>,
    pub(super) notes: LevelNotes,
    /// With none, saving asks for a file.
    pub(super) target: Option<Target>,
    /// What was wrong with the level in its file, even if it still plays.
    #[serde(skip)]
    pub(super) fault: Option<ReadError>,
}

fn write_shared<S: Serializer>(board: &Arc<DraftBoard>, serializer: S) -> Result<S::Ok, S::Error> {
    DraftBoard::serialize(board, serializer)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<DraftBoard>, D::Error> {
    DraftBoard::deserialize(deserializer).map(Arc::new)
}

impl Document {
    fn new(board: DraftBoard, notes: LevelNotes) -> Document {
        Document { board: Arc::new(board), notes, target: None, fault: None }
    }

    /// An empty room.
    pub(crate) fn blank() -> Document {
        Document::blank_under(Rules::Stone)
    }

    /// An empty room whose tiles are large enough for a finger on `screen`.
    pub(crate) fn blank_for(screen: Rect, rules: Rules) -> Document {
        let size = if is_narrow(screen) { NARROW_NEW_SIZE } else { NEW_SIZE };
        Document::new(DraftBoard::room(rules, size), LevelNotes::default())
    }

    fn blank_under(rules: Rules) -> Document {
        Document::new(DraftBoard::room(rules, NEW_SIZE), LevelNotes::default())
    }

    /// An empty room that will be saved in the file at `path`, after the `bytes` that it holds.
    pub(crate) fn blank_in(path: &Path, bytes: &[u8], rules: Rules) -> Document {
        Document { target: Some(Target::new(path, bytes, None)), ..Document::blank_under(rules) }
    }

    /// Gives its file the path that that has on another machine. With none, saving asks for one.
    pub(crate) fn relocate(&mut self, moved: &dyn Fn(&Path) -> Option<PathBuf>) {
        self.target = self.target.take().and_then(|mut target| {
            target.path = moved(&target.path)?;
            Some(target)
        });
    }

    pub(super) fn is_blank(board: &DraftBoard) -> bool {
        [NEW_SIZE, NARROW_NEW_SIZE].contains(&board.size())
            && *board == DraftBoard::room(board.rules(), board.size())
    }

    fn of(level: &Level) -> Document {
        Document::new(DraftBoard::of(&level.board), LevelNotes::of(level))
    }

    /// One level of a collection. A broken one is read as far as it can be.
    pub(crate) fn from_collection(
        collection: &Collection,
        number: usize,
    ) -> Result<Document, FileError> {
        let fault = match collection.entry(number).ok_or(FileError::NoLevel)?.level {
            Ok(level) => {
                let fault = collection.wall_gap(number, &level.board);
                return Ok(Document { fault, ..Document::of(&level) });
            }
            Err(fault) => fault,
        };
        let mended = collection.salvage(number).and_then(|broken| {
            let board = DraftBoard::from_broken_rows(&broken.rows, broken.rules, &broken.links)?;
            Some(Document::new(board, LevelNotes::of(&broken.notes)))
        });
        Ok(Document { fault: Some(fault.clone()), ..mended.ok_or(fault)? })
    }

    /// One level of the file at `path`, which reads as `collection`. It is saved back there.
    pub(crate) fn from_file(
        path: &Path,
        collection: &Collection,
        number: usize,
    ) -> Result<Document, FileError> {
        let target = Some(Target::new(path, collection.bytes(), Some(number)));
        Ok(Document { target, ..Document::from_collection(collection, number)? })
    }

    /// One level of `shelf`. A file is read afresh, so that saving can tell whether it has changed.
    pub(super) fn from_shelf(
        shelf: &ShelfId,
        collection: Result<Arc<Collection>, OpenError>,
        number: usize,
        files: &LevelFiles,
    ) -> Result<Document, OpenError> {
        match shelf {
            ShelfId::File(path) => Document::read(path, number, files),
            _ => Ok(Document::from_collection(&*collection?, number)?),
        }
    }

    /// A level that is being played. It is saved back to `place` if it is still there.
    pub(super) fn from_play(
        level: &Level,
        place: Option<(ShelfId, usize)>,
        files: &LevelFiles,
    ) -> Document {
        let played = Document::of(level);
        let filed = match place {
            Some((ShelfId::File(path), number)) => Document::read(&path, number, files).ok(),
            _ => None,
        };
        filed.filter(|filed| filed.board == played.board).unwrap_or(played)
    }

    fn read(path: &Path, number: usize, files: &LevelFiles) -> Result<Document, OpenError> {
        Ok(Document::from_file(path, &files.open(path)?, number)?)
    }
}
