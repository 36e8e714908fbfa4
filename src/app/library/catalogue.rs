//! Every collection that the library has, and what is in each. All of this belongs in a job.
//!
//! A survey walks the folders and reads no level file: one whose revision is unchanged keeps its
//! listing from the last catalogue, which the store holds between runs. The others are then read
//! a batch at a time, so the screen shows their names at once and fills in the rest as it comes.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::listing::Listing;
use super::shelf::{Shelf, ShelfId};
use crate::store::level_files::{LevelFiles, OpenError, display_name};
use crate::store::{FolderEntry, Key, SaveReader, Store};
use crate::text::problems::Problem;
use crate::text::{Language, Name};

/// A walk ends after so many files and folders, since a whole disk may have been added.
const MOST_ENTRIES: usize = 50_000;
/// A batch ends at whichever of these comes first.
const BATCH_FILES: usize = 100;
const BATCH_LEVELS: usize = 5000;
/// Another release may read a file differently, so it makes a catalogue of its own.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Where the collections are.
pub(super) struct Sources {
    /// The campaign, and what was pasted.
    pub(super) unfiled: Vec<Shelf>,
    /// Its files are at the top of the library.
    pub(super) own_folder: Option<PathBuf>,
    pub(super) added_folders: Vec<PathBuf>,
    /// Those of these that are in no folder of the library are at its top too.
    pub(super) opened: Vec<ShelfId>,
}

#[derive(Clone, Debug)]
pub(crate) enum Contents {
    Unread,
    Listed(Arc<Listing>),
    /// Why the file gives no level.
    Refused(Name),
}

/// One collection of the catalogue.
#[derive(Clone, Debug)]
pub(crate) struct Catalogued {
    pub(crate) id: ShelfId,
    /// The names of the folders down to it.
    pub(crate) folder: Vec<String>,
    /// The added folder that it was found under, if it was.
    pub(crate) added_folder: Option<PathBuf>,
    /// Whether it is listed only because it has been opened.
    pub(crate) is_stray: bool,
    pub(crate) contents: Contents,
    revision: Option<u64>,
}

impl Catalogued {
    fn unread(id: ShelfId) -> Catalogued {
        let (folder, contents) = (Vec::new(), Contents::Unread);
        Catalogued { id, folder, added_folder: None, is_stray: false, contents, revision: None }
    }

    pub(crate) fn listing(&self) -> Option<&Listing> {
        if let Contents::Listed(listing) = &self.contents { Some(listing) } else { None }
    }

    pub(crate) fn title(&self, language: Language) -> String {
        self.id.title(self.listing().map_or("", |listing| &listing.title), language)
    }

    fn path(&self) -> Option<&Path> {
        if let ShelfId::File(path) = &self.id { Some(path) } else { None }
    }

    fn read(&self, files: &LevelFiles) -> Catalogued {
        let opened = self.path().map(|path| files.open(path));
        // Whatever keeps a file from being read can end with no change of its revision.
        let revision =
            self.revision.filter(|_| !matches!(opened, Some(Err(OpenError::Unreadable(_)))));
        let contents = match opened.expect("only a file is ever unread") {
            Ok(collection) => Contents::Listed(Arc::new(Listing::of(&collection))),
            Err(error) => Contents::Refused(Name::new(|language| error.describe(language))),
        };
        Catalogued { contents, revision, ..self.clone() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    pub(crate) items: Vec<Arc<Catalogued>>,
    /// How many of them are [`Contents::Unread`].
    pub(crate) unread: usize,
}

impl Catalogue {
    fn new(items: Vec<Arc<Catalogued>>) -> Catalogue {
        let unread = items.iter().filter(|item| matches!(item.contents, Contents::Unread)).count();
        Catalogue { items, unread }
    }

    pub(super) fn survey(sources: &Sources, known: &Catalogue, files: &LevelFiles) -> Catalogue {
        let unfiled = sources.unfiled.iter().map(|shelf| Catalogued {
            contents: Contents::Listed(Arc::clone(shelf.listing())),
            ..Catalogued::unread(shelf.id.clone())
        });
        let mut found = Vec::from_iter(unfiled);
        found.extend(sources.own_folder.iter().flat_map(|root| walk(root, Vec::new(), files)));
        for root in &sources.added_folders {
            let name = display_name(root.file_name().map_or(root, Path::new));
            let added = |item| Catalogued { added_folder: Some(root.clone()), ..item };
            found.extend(walk(root, vec![name], files).into_iter().map(added));
        }
        let stray = |id: &ShelfId| Catalogued { is_stray: true, ..Catalogued::unread(id.clone()) };
        let is_there = |item: &Catalogued| item.path().is_some_and(|path| files.exists(path));
        found.extend(sources.opened.iter().map(stray).filter(is_there));
        let mut seen = HashSet::new();
        found.retain(|item| seen.insert(item.id.clone()));

        let known: HashMap<_, _> = known.items.iter().map(|item| (&item.id, item)).collect();
        let brought_up_to_date = |mut item: Catalogued| {
            item.revision = item.path().and_then(|path| files.revision(path));
            match known.get(&item.id) {
                Some(old) if item.revision.is_some() && old.revision == item.revision => {
                    item.contents = old.contents.clone();
                }
                _ => {}
            }
            Arc::new(item)
        };
        Catalogue::new(found.into_iter().map(brought_up_to_date).collect())
    }

    /// This catalogue with the next batch of its unread files read.
    pub(super) fn read_more(&self, files: &LevelFiles) -> Catalogue {
        let (mut items, mut levels) = (self.items.clone(), 0);
        let unread = items.iter_mut().filter(|item| matches!(item.contents, Contents::Unread));
        for item in unread.take(BATCH_FILES) {
            *item = Arc::new(item.read(files));
            levels += item.listing().map_or(0, |listing| listing.titles.len());
            if levels >= BATCH_LEVELS {
                break;
            }
        }
        Catalogue::new(items)
    }

    pub(crate) fn key() -> Key {
        Key::new("library", "catalogue")
    }

    pub(super) fn save(catalogue: &Arc<Catalogue>, store: &mut Store) {
        store.save(&Catalogue::key(), "", ListingsToStore(Arc::clone(catalogue)));
    }

    /// The listings that were saved, as a catalogue for a survey to draw on. If they cannot be
    /// used, it is empty and every file is read again.
    pub(super) fn load(saves: &SaveReader) -> Catalogue {
        let stored: Option<StoredListings<Listing>> = saves.load(&Catalogue::key());
        let listings = stored.filter(|stored| stored.release == RELEASE).map(|it| it.listings);
        let item = |(id, revision, listing)| {
            let contents = Contents::Listed(Arc::new(listing));
            Arc::new(Catalogued { contents, revision: Some(revision), ..Catalogued::unread(id) })
        };
        Catalogue::new(listings.into_iter().flatten().map(item).collect())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredListings<L> {
    release: String,
    /// Each with its file and that file's revision.
    listings: Vec<(ShelfId, u64, L)>,
}

/// Written as [`StoredListings`], which are gathered only then, on the store's thread.
struct ListingsToStore(Arc<Catalogue>);

impl Serialize for ListingsToStore {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let items = self.0.items.iter();
        let listings = items.filter_map(|it| Some((it.id.clone(), it.revision?, it.listing()?)));
        StoredListings { release: RELEASE.into(), listings: listings.collect() }
            .serialize(serializer)
    }
}

/// The level files under `root`, the nearest first, which the library shows under `folder`.
fn walk(root: &Path, folder: Vec<String>, files: &LevelFiles) -> Vec<Catalogued> {
    let (mut found, mut entered, mut room) = (Vec::new(), HashSet::new(), MOST_ENTRIES);
    let mut waiting = VecDeque::from([(root.to_owned(), folder)]);
    while let Some((path, folder)) = waiting.pop_front().filter(|_| room > 0) {
        // A link may lead back to a folder above it.
        if !entered.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            continue;
        }
        let entries = files.browse(&path).unwrap_or_default();
        for FolderEntry { is_file, path, .. } in entries.into_iter().take(room) {
            room -= 1;
            let mut folder = folder.clone();
            if is_file {
                found.push(Catalogued { folder, ..Catalogued::unread(ShelfId::file(&path)) });
            } else {
                folder.push(display_name(path.file_name().map_or(&path, Path::new)));
                waiting.push_back((path, folder));
            }
        }
    }
    found
}
