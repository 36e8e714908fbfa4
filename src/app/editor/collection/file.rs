//! A level file as the collection screen lists it, and the changes that the screen makes to it.

use std::path::Path;
use std::sync::Arc;

use crate::stone::format::{Collection, EditError, Excerpt, compose};
use crate::store::LevelFiles;
use crate::store::level_target::{SaveError, Target, format_of, write_collection};
use crate::view::editor::level_list::ListedLevel;

#[derive(Debug)]
pub(super) struct ListedFile {
    pub(super) collection: Collection,
    pub(super) levels: Vec<ListedLevel>,
}

/// Levels are named by their numbers, from 1.
#[derive(Clone, Debug)]
pub(super) enum FileChange {
    /// Puts the copy right after the level.
    Copy(usize),
    Move {
        from: usize,
        to: usize,
    },
    Delete(usize),
    Credits {
        title: String,
        author: String,
    },
    /// Puts back the file as it was.
    Restore(Arc<ListedFile>),
}

impl ListedFile {
    /// Builds every level, so it belongs in the background.
    pub(super) fn new(collection: Collection) -> ListedFile {
        let levels = collection.entries().map(|entry| ListedLevel {
            title: entry.title,
            size: entry.level.ok().map(|level| level.board.size()),
        });
        ListedFile { levels: levels.collect(), collection }
    }

    /// Makes `change` to the file at `path`, unless that is no longer this one.
    pub(super) fn write_changed(
        &self,
        change: &FileChange,
        path: &Path,
        files: &LevelFiles,
    ) -> Result<ListedFile, SaveError> {
        Target::new(path, self.collection.bytes(), None).read(files)?;
        let new = self.changed(change)?;
        write_collection(files, path, &new)?;
        Ok(ListedFile::new(new))
    }

    fn changed(&self, change: &FileChange) -> Result<Collection, EditError> {
        let mut levels = self.excerpts();
        match *change {
            FileChange::Copy(number) => levels.insert(number, levels[number - 1].clone()),
            FileChange::Move { from, to } => {
                let level = levels.remove(from - 1);
                levels.insert(to - 1, level);
            }
            FileChange::Delete(number) => _ = levels.remove(number - 1),
            FileChange::Credits { ref title, ref author } => {
                return self.collection.with_credits(title, author);
            }
            FileChange::Restore(ref old) => return Ok(old.collection.clone()),
        }
        compose(&levels, self.collection.format())
    }

    /// Writes all its levels to another file, in the format that the name asks for, and gives
    /// that file's bytes.
    pub(super) fn write_copy(
        &self,
        path: &Path,
        hides_solutions: bool,
        files: &LevelFiles,
    ) -> Result<Vec<u8>, SaveError> {
        let format = format_of(path).unwrap_or(self.collection.format());
        let copy = compose(&self.excerpts(), format)?.without_run_lengths()?;
        let copy = if hides_solutions { copy.without_solutions()? } else { copy };
        write_collection(files, path, &copy).map(|()| copy.bytes().to_vec())
    }

    fn excerpts(&self) -> Vec<Excerpt<'_>> {
        (1..=self.levels.len()).map(|number| Excerpt::new(&self.collection, number)).collect()
    }
}
