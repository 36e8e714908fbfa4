//! Where the player has been in the library, and the folders that were added to it. Each change
//! is stored at once.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, Serializer};

use super::shelf::ShelfId;
use crate::store::{Key, Store};

/// The place in so many collections is remembered.
const MOST_PLACES: usize = 200;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visits {
    /// Each collection with the level that it was left on, the latest first.
    places: Vec<(ShelfId, usize)>,
    /// The names of the folders down to the one that the library's screen was left in.
    open_folder: Vec<String>,
    #[serde(serialize_with = "paths_as_text")]
    added_folders: Vec<PathBuf>,
}

/// A save must not fail over a name that is not Unicode.
fn paths_as_text<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.iter().map(|path| path.to_string_lossy()))
}

impl Visits {
    pub(crate) fn key() -> Key {
        Key::new("library", "visits")
    }

    pub(crate) fn load(store: &mut Store) -> Visits {
        let mut visits: Visits = store.load(&Visits::key()).unwrap_or_default();
        // What was pasted did not outlast the last run.
        visits.places.retain(|(id, _)| *id != ShelfId::Pasted);
        visits
    }

    fn save(&self, store: &mut Store) {
        store.save(&Visits::key(), "", self.clone());
    }

    /// Keeps only what means something on another machine.
    pub(crate) fn relocate(&mut self, moved: &dyn Fn(&Path) -> Option<PathBuf>) {
        let mut places = std::mem::take(self).places;
        places.truncate(MOST_PLACES);
        places.retain_mut(|(id, _)| id.relocate(moved));
        self.places = places;
    }

    /// Adds the places and folders that only `other` has. Says whether there were any.
    pub(crate) fn absorb(&mut self, other: Visits) -> bool {
        let before = (self.places.len(), self.added_folders.len());
        for place in other.places {
            if self.places.len() < MOST_PLACES && self.place_in(&place.0).is_none() {
                self.places.push(place);
            }
        }
        for folder in other.added_folders {
            if !self.added_folders.contains(&folder) {
                self.added_folders.push(folder);
            }
        }
        (self.places.len(), self.added_folders.len()) != before
    }

    /// The collection and the level on which the level select opens.
    pub(crate) fn latest(&self) -> Option<(ShelfId, usize)> {
        self.places.first().cloned()
    }

    pub(crate) fn latest_first(&self) -> impl Iterator<Item = &ShelfId> {
        self.places.iter().map(|(id, _)| id)
    }

    /// The level that a collection was left on.
    pub(crate) fn place_in(&self, id: &ShelfId) -> Option<usize> {
        self.places.iter().find(|(known, _)| known == id).map(|&(_, number)| number)
    }

    pub(crate) fn visit(&mut self, id: ShelfId, number: usize, store: &mut Store) {
        let place = (id, number);
        if self.places.first() != Some(&place) {
            self.places.retain(|(known, _)| *known != place.0);
            self.places.insert(0, place);
            self.places.truncate(MOST_PLACES);
            self.save(store);
        }
    }

    pub(crate) fn forget(&mut self, id: &ShelfId, store: &mut Store) {
        self.places.retain(|(known, _)| known != id);
        self.save(store);
    }

    pub(crate) fn open_folder(&self) -> &[String] {
        &self.open_folder
    }

    pub(crate) fn set_open_folder(&mut self, folder: Vec<String>, store: &mut Store) {
        if self.open_folder != folder {
            self.open_folder = folder;
            self.save(store);
        }
    }

    pub(crate) fn added_folders(&self) -> &[PathBuf] {
        &self.added_folders
    }

    pub(crate) fn add_folder(&mut self, folder: &Path, store: &mut Store) {
        self.added_folders.retain(|known| known != folder);
        self.added_folders.push(folder.to_owned());
        self.save(store);
    }

    /// Also forgets the visits to its files, which would otherwise still be listed.
    pub(crate) fn remove_folder(&mut self, folder: &Path, store: &mut Store) {
        self.added_folders.retain(|known| known != folder);
        self.places.retain(|(id, _)| !matches!(id, ShelfId::File(it) if it.starts_with(folder)));
        self.save(store);
    }
}
