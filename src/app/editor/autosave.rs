//! Keeps unsaved work in the store, so that it survives a crash.
//!
//! Each unsaved level is stored under a key of its own, so opening another never replaces it.

use std::sync::Arc;

use super::document::Document;
use crate::app::library::ShelfId;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::Shell;
use crate::stone::draft::{Draft, Version};
use crate::store::Key;
use crate::store::level_target::Target;
use crate::text::{Name, play};

/// What drafts are filed under in the store.
pub(crate) const DRAFTS: &str = "draft";
/// A change is stored within this many ticks, and one more for each [`TILES_A_TICK`] of the board.
const DELAY_TICKS: usize = TICKS_PER_SECOND as usize / 2;
const TILES_A_TICK: usize = 50_000;

/// The drafts in the store with their labels, newest first.
pub(super) fn drafts(shell: &Shell) -> Vec<(&Key, &str)> {
    shell.store.saves_of(DRAFTS)
}

pub(crate) fn has_drafts(shell: &Shell) -> bool {
    shell.store.latest_save(|key| key.game == DRAFTS).is_some()
}

/// Its methods take the draft as `unsaved`, which is `None` if there is nothing to store.
#[derive(Debug)]
pub(super) struct Autosave {
    key: Key,
    /// The version that is in the store.
    stored: Option<Version>,
    ticks_behind: usize,
}

impl Autosave {
    /// Under a key that no draft has.
    pub(super) fn new(shell: &mut Shell) -> Autosave {
        loop {
            let key = Key::new(DRAFTS, format_args!("{:016x}", shell.entropy()));
            if !shell.store.has_save(&key) {
                return Autosave { key, stored: None, ticks_behind: 0 };
            }
        }
    }

    /// For a draft that was just loaded from `key`.
    pub(super) fn resuming(key: Key) -> Autosave {
        Autosave { key, stored: Some(Version::default()), ticks_behind: 0 }
    }

    pub(super) fn key(&self) -> &Key {
        &self.key
    }

    pub(super) fn is_current(&self, unsaved: Option<&Draft>) -> bool {
        self.stored == unsaved.map(Draft::version)
    }

    pub(super) fn tick(
        &mut self,
        unsaved: Option<&Draft>,
        target: Option<&Target>,
        shell: &mut Shell,
    ) {
        self.ticks_behind = if self.is_current(unsaved) { 0 } else { self.ticks_behind + 1 };
        let tiles = unsaved.map_or(0, |draft| draft.board().size().area());
        if self.ticks_behind > DELAY_TICKS + tiles / TILES_A_TICK {
            self.store(unsaved, target, shell);
        }
    }

    /// Puts unsaved work in the store, or takes it out once it is saved or undone.
    pub(super) fn store(
        &mut self,
        unsaved: Option<&Draft>,
        target: Option<&Target>,
        shell: &mut Shell,
    ) {
        if self.is_current(unsaved) {
            return;
        }
        self.stored = unsaved.map(Draft::version);
        let Some(draft) = unsaved else { return shell.store.remove_save(&self.key) };
        let (board, notes) = (Arc::clone(draft.board()), draft.notes_with_places());
        let label = Name::new(|language| {
            let title =
                if notes.title.is_empty() { play::UNTITLED.get(language) } else { &notes.title };
            let file = target.map(file_name).unwrap_or_default();
            format!("{title:.30}  {}  {file}", board.size()).trim_end().to_owned()
        });
        let document = Document { board, notes, target: target.cloned(), fault: None };
        shell.store.save(&self.key, &label.stored(), document);
    }
}

pub(super) fn file_name(target: &Target) -> String {
    ShelfId::File(target.path.clone()).name(Default::default())
}
