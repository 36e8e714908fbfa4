//! Writing all of a player's things as a profile.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::rules::{self, SaveKind};
use crate::app::batched::{BATCH_BYTES, Batched, LEAST_BYTES};
use crate::store::level_files::{absolute, portable_name, portable_stem};
use crate::store::profile_file::{
    DEEPEST_NAME, OWN_FOLDERS, ProfileError, ProfileItem, ProfileWriter,
};
use crate::store::{Exchange, Key, LevelFiles, Settings, Store};

pub(crate) struct ExportedProfile {
    pub(crate) bytes: Vec<u8>,
    /// How many files are not in it, since they could not be read.
    pub(crate) left_out: usize,
}

enum ExportTask {
    Survey,
    Settings(Settings),
    OwnFile(PathBuf),
    Save(Key),
    Records(Key),
}

pub(crate) struct ProfileExport {
    exchange: Exchange,
    files: LevelFiles,
    root: Option<PathBuf>,
    /// The last is next.
    tasks: Vec<ExportTask>,
    done: usize,
    /// What each of the player's level files is called in the profile.
    names: BTreeMap<PathBuf, String>,
    writer: ProfileWriter,
    left_out: usize,
}

impl ProfileExport {
    pub(crate) fn new(store: &Store) -> ProfileExport {
        ProfileExport {
            exchange: store.exchange(),
            files: store.level_files(),
            root: store.root().map(absolute),
            tasks: vec![ExportTask::Survey, ExportTask::Settings(store.settings().clone())],
            done: 0,
            names: BTreeMap::new(),
            writer: ProfileWriter::new(),
            left_out: 0,
        }
    }

    fn survey(&mut self) {
        let mut taken = BTreeSet::new();
        for (root, folder) in self.root.iter().flat_map(|root| OWN_FOLDERS.map(|it| (root, it))) {
            for path in own_files(&self.files, &root.join(folder)) {
                let name = name_in_profile(path.strip_prefix(root).unwrap_or(&path), &mut taken);
                self.names.insert(path, name);
            }
        }
        let mut saves = self.exchange.save_keys();
        saves.retain(|key| SaveKind::of(key) != SaveKind::Catalogue);
        self.tasks.extend(self.names.keys().cloned().map(ExportTask::OwnFile));
        self.tasks.extend(saves.into_iter().map(ExportTask::Save));
        self.tasks.extend(self.exchange.record_keys().into_iter().map(ExportTask::Records));
    }

    fn carry_out(&mut self, task: ExportTask) -> Result<(), ProfileError> {
        let item = match task {
            ExportTask::Survey => {
                self.survey();
                return Ok(());
            }
            ExportTask::Settings(settings) => Some(ProfileItem::Settings(settings)),
            ExportTask::OwnFile(path) => {
                let name = self.names[&path].clone();
                self.files.read(&path).ok().map(|bytes| ProfileItem::OwnFile { name, bytes })
            }
            ExportTask::Records(key) => self.exchange.records(&key).map(ProfileItem::Records),
            ExportTask::Save(key) => {
                let name = |path: &Path| self.names.get(path).map(PathBuf::from);
                let save = self.exchange.save(&key).filter(rules::is_sound);
                match save.map(|save| rules::relocated(save, &name)) {
                    Some(None) => return Ok(()),
                    save => save.flatten().map(ProfileItem::Save),
                }
            }
        };
        self.left_out += usize::from(item.is_none());
        item.map_or(Ok(()), |item| self.writer.add(&item))
    }
}

/// The level files in one of the [`OWN_FOLDERS`], as deep as a profile can name them.
pub(super) fn own_files(files: &LevelFiles, folder: &Path) -> Vec<PathBuf> {
    files.list_within(folder, DEEPEST_NAME - 2)
}

/// A name for `path` that every system takes, and that is not `taken`.
fn name_in_profile(path: &Path, taken: &mut BTreeSet<String>) -> String {
    let folders = path.parent().into_iter().flatten();
    let folders = String::from_iter(folders.map(|it| portable_stem(&it.to_string_lossy()) + "/"));
    let last = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = portable_name(&last);
    let mut names = (1..).map(|number: usize| match number {
        1 => format!("{folders}{stem}.{extension}"),
        _ => format!("{folders}{stem}-{number}.{extension}"),
    });
    names.find(|name| taken.insert(name.clone())).expect("the numbers never end")
}

impl Batched for ProfileExport {
    type Output = Result<ExportedProfile, ProfileError>;

    fn next_batch(&mut self) -> Option<Self::Output> {
        let handled = |export: &Self| export.writer.unpacked() + export.done * LEAST_BYTES;
        let end = handled(self) + BATCH_BYTES;
        while handled(self) < end {
            let Some(task) = self.tasks.pop() else {
                let bytes = std::mem::replace(&mut self.writer, ProfileWriter::new()).finish();
                return Some(bytes.map(|bytes| ExportedProfile { bytes, left_out: self.left_out }));
            };
            if let Err(error) = self.carry_out(task) {
                return Some(Err(error));
            }
            self.done += 1;
        }
        None
    }

    fn percent(&self) -> u32 {
        (100 * self.done / (self.done + self.tasks.len()).max(1)) as u32
    }
}
