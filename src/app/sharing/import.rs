//! Merging a checked profile into a store.
//!
//! Its level files are kept before its saves, which name them. Each step adds only what is not
//! there yet, so an import that was cut short can simply be made again.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use super::export::own_files;
use super::rules::{self, SaveKind};
use super::spares;
use crate::app::batched::{BATCH_BYTES, Batched, LEAST_BYTES};
use crate::app::games::GameId;
use crate::store::level_files::{absolute, portable_stem};
use crate::store::profile_file::{OWN_FOLDERS, ProfileItem};
use crate::store::{Exchange, Key, LevelFiles, LockedSaves, Notice, SealedSave, Store};
use crate::text::{Text, sharing as text};

/// How many things of each kind were new, or further on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportCounts {
    pub(crate) games: usize,
    pub(crate) spares: usize,
    pub(crate) records: usize,
    pub(crate) notebooks: usize,
    pub(crate) files: usize,
    pub(crate) drafts: usize,
    pub(crate) others: usize,
    pub(crate) settings: usize,
}

impl ImportCounts {
    /// Those that are not zero, each with its label.
    pub(crate) fn listed(self) -> impl Iterator<Item = (Text, usize)> {
        let all = [
            (text::GAMES, self.games),
            (text::SPARES, self.spares),
            (text::RECORDS, self.records),
            (text::NOTEBOOKS, self.notebooks),
            (text::FILES, self.files),
            (text::DRAFTS, self.drafts),
            (text::OTHERS, self.others),
            (text::SETTINGS, self.settings),
        ];
        all.into_iter().filter(|&(_, count)| count > 0)
    }
}

enum ImportTask {
    Plan(Vec<ProfileItem>),
    /// Notes what a file in this one of the [`OWN_FOLDERS`] holds, so that it is not kept twice.
    KnowFile(&'static str, PathBuf),
    KnowDraft(Key),
    Take(ProfileItem),
}

pub(crate) struct ProfileImport {
    exchange: Exchange,
    files: LevelFiles,
    root: Option<PathBuf>,
    tasks: VecDeque<ImportTask>,
    done: usize,
    /// The player's level files, by their top folder and the hash of their bytes.
    own_files: BTreeMap<(String, u128), PathBuf>,
    /// Where each level file of the profile is now.
    kept: BTreeMap<PathBuf, PathBuf>,
    saves: SaveMerger,
}

impl ProfileImport {
    pub(crate) fn new(items: Vec<ProfileItem>, store: &Store) -> ProfileImport {
        ProfileImport {
            exchange: store.exchange(),
            files: store.level_files(),
            root: store.root().map(absolute),
            tasks: [ImportTask::Plan(items)].into(),
            done: 0,
            own_files: BTreeMap::new(),
            kept: BTreeMap::new(),
            saves: SaveMerger::default(),
        }
    }

    /// Says how many bytes it handled.
    fn carry_out(&mut self, task: ImportTask) -> Result<usize, Notice> {
        match task {
            ImportTask::Plan(items) => {
                self.plan(items);
                Ok(BATCH_BYTES)
            }
            ImportTask::KnowFile(folder, path) => {
                let Ok(bytes) = self.files.read(&path) else { return Ok(0) };
                self.own_files.entry((folder.to_owned(), xxh3_128(&bytes))).or_insert(path);
                Ok(bytes.len())
            }
            ImportTask::KnowDraft(key) => {
                let Some(draft) = self.exchange.save(&key) else { return Ok(0) };
                self.saves.drafts.extend(rules::draft_digest(&draft));
                Ok(draft.weight())
            }
            ImportTask::Take(item) => self.take(item),
        }
    }

    fn plan(&mut self, mut items: Vec<ProfileItem>) {
        for (root, folder) in self.root.iter().flat_map(|root| OWN_FOLDERS.map(|it| (root, it))) {
            let paths = own_files(&self.files, &root.join(folder));
            self.tasks.extend(paths.into_iter().map(|path| ImportTask::KnowFile(folder, path)));
        }
        for key in self.exchange.save_keys() {
            if let Some(original) = key.spare_of() {
                self.saves.spares.entry(original).or_default().push(key);
            } else if SaveKind::of(&key) == SaveKind::Draft {
                self.tasks.push_back(ImportTask::KnowDraft(key));
            }
        }
        // The game that was played last there is the last to come in, and so the one to continue.
        items.sort_by_cached_key(|item| match item {
            ProfileItem::Save(save) => Some((save.key().spare_of().is_some(), save.sequence())),
            _ => None,
        });
        self.tasks.extend(items.into_iter().map(ImportTask::Take));
    }

    fn take(&mut self, item: ProfileItem) -> Result<usize, Notice> {
        match item {
            ProfileItem::Settings(settings) => {
                self.saves.counts.settings += usize::from(self.exchange.adopt_settings(settings)?);
                Ok(0)
            }
            ProfileItem::Records(records) => {
                self.saves.counts.records += self.exchange.add_records(&records)?;
                Ok(records.weight())
            }
            ProfileItem::OwnFile { name, bytes } => {
                self.keep_file(&name, &bytes).map(|()| bytes.len())
            }
            ProfileItem::Save(save) => {
                let weight = save.weight();
                if let Some(save) = rules::relocated(save, &|name| self.kept.get(name).cloned()) {
                    self.exchange.change_saves(|saves| self.saves.take(save, saves))?;
                }
                Ok(weight)
            }
        }
    }

    /// A file whose bytes are there already, under whatever name, is not kept again.
    fn keep_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Notice> {
        let (Some(root), Some((top, rest))) = (&self.root, name.split_once('/')) else {
            return Ok(());
        };
        let contents = (top.to_owned(), xxh3_128(bytes));
        if !self.own_files.contains_key(&contents) {
            let (mut folder, mut last) = (root.join(top), rest.replace('/', "-"));
            if let Some((folders, name)) = rest.rsplit_once('/')
                && !self.files.is_in_storage()
            {
                folder.extend(folders.split('/').map(portable_stem));
                last = name.to_owned();
            }
            self.own_files.insert(contents.clone(), self.files.import(&folder, &last, bytes)?);
            self.saves.counts.files += 1;
        }
        self.kept.insert(Path::new(name).to_owned(), self.own_files[&contents].clone());
        Ok(())
    }
}

impl Batched for ProfileImport {
    /// After a failure, a part of the profile may have come in.
    type Output = Result<ImportCounts, Notice>;

    fn next_batch(&mut self) -> Option<Self::Output> {
        let mut handled = 0;
        while handled < BATCH_BYTES {
            let Some(task) = self.tasks.pop_front() else { return Some(Ok(self.saves.counts)) };
            match self.carry_out(task) {
                Ok(bytes) => handled += bytes + LEAST_BYTES,
                Err(error) => return Some(Err(error)),
            }
            self.done += 1;
        }
        None
    }

    fn percent(&self) -> u32 {
        (100 * self.done / (self.done + self.tasks.len()).max(1)) as u32
    }
}

/// Puts a profile's saves among the store's.
#[derive(Default)]
struct SaveMerger {
    /// The digests of the drafts that are there.
    drafts: BTreeSet<u64>,
    /// For the key of a game, those of its spares.
    spares: BTreeMap<Key, Vec<Key>>,
    counts: ImportCounts,
}

impl SaveMerger {
    fn take(&mut self, save: SealedSave, saves: &mut LockedSaves) {
        let count = match SaveKind::of(save.key()) {
            SaveKind::Game(game) => return self.take_game(game, save, saves),
            SaveKind::Draft => return self.take_draft(save, saves),
            SaveKind::Reverse => &mut self.counts.games,
            SaveKind::Journal | SaveKind::Snapshots => &mut self.counts.notebooks,
            _ => &mut self.counts.others,
        };
        let new = match saves.get(save.key()) {
            Some(own) => rules::united(&own, &save),
            None => Some(save),
        };
        *count += usize::from(new.is_some_and(|new| saves.put_latest(new)));
    }

    fn take_draft(&mut self, draft: SealedSave, saves: &mut LockedSaves) {
        let Some(digest) = rules::draft_digest(&draft).filter(|&it| self.drafts.insert(it)) else {
            return;
        };
        let numbered = (0..).map(|number| rules::draft_key(digest.wrapping_add(number)));
        let mut keys = [draft.key().clone()].into_iter().chain(numbered);
        let free = keys.find(|key| saves.get(key).is_none()).expect("the numbers never end");
        self.counts.drafts += usize::from(saves.put_latest(draft.under(free)));
    }

    fn take_game(&mut self, game: GameId, new: SealedSave, saves: &mut LockedSaves) {
        let original = new.key().spare_of();
        let (is_spare, key) = (original.is_some(), original.unwrap_or_else(|| new.key().clone()));
        let current = saves.get(&key);
        let spares = self.spares.entry(key.clone()).or_default();
        let stored_spares = Vec::from_iter(spares.iter().filter_map(|spare| saves.get(spare)));
        let mut known = current.iter().chain(&stored_spares);
        if let Some(own) = known.find(|own| rules::includes(game, own, &new)) {
            let seen_more = rules::united(own, &new);
            self.counts.games += usize::from(seen_more.is_some_and(|it| saves.put_back(&it)));
            return;
        }
        let new = new.under(key.clone());
        let (continued, spare) = match current {
            Some(own) if rules::includes(game, &new, &own) => {
                (Some(rules::united(&new, &own).unwrap_or(new)), None)
            }
            _ if is_spare => (None, Some(new)),
            None => (Some(new), None),
            Some(own) if rules::progress(game, &new) > rules::progress(game, &own) => {
                (Some(new), Some(own))
            }
            Some(_) => (None, Some(new)),
        };
        if let Some(spare) = spare {
            let Some(kept) = spares::keep(spare, &key, saves) else { return };
            spares.push(kept);
            self.counts.spares += 1;
        }
        self.counts.games += usize::from(continued.is_some_and(|it| saves.put_latest(it)));
    }
}
