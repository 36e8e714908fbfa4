//! Makes the rows of the library's screen: those of one folder, or those that a search finds.
//!
//! A search is a few words, in any order and letter case. A collection is found if each word is
//! in its title, author, file name or folders. A level is found if the words that are not are in
//! its own title, or are its number: so `micro 37` finds level 37 of Microban.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::catalogue::{Catalogue, Catalogued};
use super::shelf::ShelfId;
use crate::stone::format::symbols::narrow;
use crate::store::RecordReader;
use crate::text::{Language, Text, library as text, sort_key};
use crate::view::cards::Fraction;

const MOST_RECENT: usize = 4;
/// A library of no more collections than this is seen at a glance, and lists no recent ones.
const FEW: usize = 8;

/// A row names a collection by its place among the catalogue's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LibraryRow {
    /// The one row that cannot be chosen.
    Heading(Text),
    Up,
    /// The folder, directly in the one that is shown, that holds `item` among its `collections`.
    Folder {
        item: usize,
        collections: usize,
        solved: Fraction,
    },
    Collection {
        item: usize,
        solved: Fraction,
        is_recent: bool,
    },
    Level {
        item: usize,
        number: usize,
        is_solved: bool,
    },
    OpenFile,
    AddFolder,
}

/// A row by what it stands for, so that it is found again when the rows have changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Folder(String),
    Collection { id: ShelfId, is_recent: bool },
    Level(ShelfId, usize),
    Other(LibraryRow),
}

pub(crate) struct Query {
    /// If this has any word, the whole library is searched.
    pub(crate) typed: String,
    pub(crate) folder: Vec<String>,
    /// The latest first.
    pub(crate) visited: Vec<ShelfId>,
    /// The row to choose.
    pub(crate) anchor: Option<Anchor>,
    pub(crate) language: Language,
    /// Whether there are folders that could be added.
    pub(crate) has_disk: bool,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) catalogue: Arc<Catalogue>,
    /// The folder that was asked for, or as much of the way to it as there is.
    pub(crate) folder: Vec<String>,
    pub(crate) rows: Vec<LibraryRow>,
    /// The row of the query's anchor.
    pub(crate) anchored: Option<usize>,
    /// Of the whole library.
    pub(crate) solved: Fraction,
}

impl Findings {
    /// Takes time in line with the library, so it belongs in a job.
    pub(crate) fn new(
        query: &Query,
        catalogue: Arc<Catalogue>,
        records: &RecordReader,
    ) -> Findings {
        let finder = Finder::new(query, &catalogue, records);
        let mut folder = query.folder.clone();
        while !catalogue.items.iter().any(|item| item.folder.starts_with(&folder))
            && folder.pop().is_some()
        {}
        let rows = match (query.typed.trim(), folder.is_empty()) {
            ("", true) => finder.top(),
            ("", false) => [vec![LibraryRow::Up], finder.folder(&folder)].concat(),
            (typed, _) => finder.search(&Vec::from_iter(folded(typed).split_whitespace())),
        };
        let solved = finder.solved.iter().copied().sum();
        let mut findings = Findings { catalogue, folder, rows, anchored: None, solved };
        findings.anchored = query.anchor.as_ref().and_then(|anchor| findings.row_of(anchor));
        findings
    }

    pub(crate) fn item(&self, item: usize) -> &Catalogued {
        &self.catalogue.items[item]
    }

    /// The name of the folder in a [`LibraryRow::Folder`].
    pub(crate) fn folder_holding(&self, item: usize) -> &str {
        &self.item(item).folder[self.folder.len()]
    }

    pub(crate) fn anchor(&self, row: LibraryRow) -> Anchor {
        match row {
            LibraryRow::Folder { item, .. } => Anchor::Folder(self.folder_holding(item).into()),
            LibraryRow::Collection { item, is_recent, .. } => {
                Anchor::Collection { id: self.item(item).id.clone(), is_recent }
            }
            LibraryRow::Level { item, number, .. } => {
                Anchor::Level(self.item(item).id.clone(), number)
            }
            other => Anchor::Other(other),
        }
    }

    /// A collection that is not among the recent ones is looked for among the rest.
    fn row_of(&self, anchor: &Anchor) -> Option<usize> {
        let found = self.rows.iter().position(|&row| self.anchor(row) == *anchor);
        found.or_else(|| match anchor {
            Anchor::Collection { id, is_recent: true } => {
                self.row_of(&Anchor::Collection { id: id.clone(), is_recent: false })
            }
            _ => None,
        })
    }
}

struct Finder<'a> {
    query: &'a Query,
    items: &'a [Arc<Catalogued>],
    records: &'a RecordReader,
    /// For each item.
    solved: Vec<Fraction>,
    /// The items by title, after the campaign and what was pasted.
    order: Vec<usize>,
}

impl<'a> Finder<'a> {
    fn new(query: &'a Query, catalogue: &'a Catalogue, records: &'a RecordReader) -> Finder<'a> {
        let items = &catalogue.items;
        let solved = items.iter().map(|item| {
            item.listing().map(|listing| listing.completion(records).solved).unwrap_or_default()
        });
        let mut order = Vec::from_iter(0..items.len());
        order.sort_by_cached_key(|&item| {
            let is_file = matches!(items[item].id, ShelfId::File(_));
            is_file.then(|| sort_key(&items[item].title(query.language)))
        });
        Finder { query, items, records, solved: solved.collect(), order }
    }

    fn collection(&self, item: usize, is_recent: bool) -> LibraryRow {
        LibraryRow::Collection { item, solved: self.solved[item], is_recent }
    }

    fn top(&self) -> Vec<LibraryRow> {
        let item_of = |id: &ShelfId| self.items.iter().position(|item| item.id == *id);
        let recent = self.query.visited.iter().filter_map(item_of).take(MOST_RECENT);
        let mut rows = Vec::new();
        if self.items.len() > FEW && self.query.visited != [ShelfId::Campaign] {
            rows = headed(text::RECENT, recent.map(|item| self.collection(item, true)).collect());
        }
        rows.extend((!rows.is_empty()).then_some(LibraryRow::Heading(text::ALL_COLLECTIONS)));
        rows.extend(self.folder(&[]));
        rows.push(LibraryRow::OpenFile);
        rows.extend(self.query.has_disk.then_some(LibraryRow::AddFolder));
        rows
    }

    /// What is not a file, then the folders, and then the files.
    fn folder(&self, shown: &[String]) -> Vec<LibraryRow> {
        let (mut rows, mut files) = (Vec::new(), Vec::new());
        let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for &item in &self.order {
            match (self.items[item].folder.strip_prefix(shown), &self.items[item].id) {
                (None, _) => {}
                (Some([name, ..]), _) => folders.entry(name).or_default().push(item),
                (Some([]), ShelfId::File(_)) => files.push(self.collection(item, false)),
                (Some([]), _) => rows.push(self.collection(item, false)),
            }
        }
        let mut folders = Vec::from_iter(folders);
        folders.sort_by_cached_key(|(name, _)| sort_key(name));
        rows.extend(folders.into_iter().map(|(_, items)| LibraryRow::Folder {
            item: items[0],
            collections: items.len(),
            solved: items.iter().map(|&item| self.solved[item]).sum(),
        }));
        [rows, files].concat()
    }

    fn search(&self, words: &[&str]) -> Vec<LibraryRow> {
        let (mut collections, mut numbered, mut titled) = (Vec::new(), Vec::new(), Vec::new());
        for &item in &self.order {
            let about = self.searched_text(&self.items[item]);
            let missing = Vec::from_iter(words.iter().filter(|word| !about.contains(**word)));
            collections.extend(missing.is_empty().then(|| self.collection(item, false)));
            let Some(listing) = self.items[item].listing() else { continue };
            let level = |number| {
                let is_solved = listing.is_solved(number, self.records) == Some(true);
                LibraryRow::Level { item, number, is_solved }
            };
            let asked = words.split_last().and_then(|(last, others)| {
                let names_it = !others.is_empty() && others.iter().all(|it| about.contains(it));
                last.parse::<usize>()
                    .ok()
                    .filter(|it| names_it && (1..=listing.titles.len()).contains(it))
            });
            numbered.extend(asked.map(level));
            for (number, title) in (1..).zip(&listing.titles).filter(|_| !missing.is_empty()) {
                let title = folded(title);
                if asked != Some(number) && missing.iter().all(|word| title.contains(**word)) {
                    titled.push(level(number));
                }
            }
        }
        let levels = [numbered, titled].concat();
        [headed(text::COLLECTIONS, collections), headed(text::LEVELS, levels)].concat()
    }

    fn searched_text(&self, item: &Catalogued) -> String {
        let (title, file) = (item.title(self.query.language), item.id.name(self.query.language));
        let author = item.listing().map_or("", |listing| &listing.author);
        folded(&format!("{title} {author} {file} {}", item.folder.join(" ")))
    }
}

fn headed(heading: Text, rows: Vec<LibraryRow>) -> Vec<LibraryRow> {
    if rows.is_empty() { rows } else { [vec![LibraryRow::Heading(heading)], rows].concat() }
}

/// `text` in small letters, and without the wide ones that a Chinese keyboard may give.
fn folded(text: &str) -> String {
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}
