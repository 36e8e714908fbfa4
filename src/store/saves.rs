//! Unfinished games. A save is one small file, and perhaps a large one, its base, that is written
//! once. A base is stored before any save names it, so a kill between the two loses nothing.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Envelope};
use super::files::{ReadFailure, StoreFiles};
use super::key::file_part;
use super::sealed::SealedSave;
use super::writer::WriteQueue;
use super::{Key, Store, clash, records};

const FOLDER: &str = "saves";

/// What is known of a save without reading its payload.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SaveHead {
    #[serde(flatten)]
    pub(super) key: Key,
    label: String,
    /// Higher is more recent. A counter, since clocks jump.
    pub(super) sequence: u64,
    base: Option<String>,
}

impl SaveHead {
    pub(super) fn base_name(&self) -> Option<String> {
        Some(format!("{FOLDER}/{}.{}.base", self.key.file_stem(), file_part(self.base.as_ref()?)))
    }
}

pub(super) fn save_name(key: &Key) -> String {
    format!("{FOLDER}/{}.save", key.file_stem())
}

impl Store {
    /// Replaces the save under `key`. `label` is what "Continue" shows.
    pub(crate) fn save(&mut self, key: &Key, label: &str, state: impl Serialize + Send + 'static) {
        self.submit_save(key, label, state, None, || ());
    }

    /// Like [`Store::save`], with a large part that never changes while `base_id` stays the same.
    ///
    /// `base` is called on the writer's thread, and only if that part is not stored yet.
    pub(crate) fn save_with_base<B: Serialize>(
        &mut self,
        key: &Key,
        label: &str,
        state: impl Serialize + Send + 'static,
        base_id: impl Display,
        base: impl Fn() -> B + Send + 'static,
    ) {
        self.submit_save(key, label, state, Some(base_id.to_string()), base);
    }

    fn submit_save<B: Serialize>(
        &mut self,
        key: &Key,
        label: &str,
        state: impl Serialize + Send + 'static,
        base_id: Option<String>,
        base: impl Fn() -> B + Send + 'static,
    ) {
        let latest = self.saves.values().map(|head| head.sequence).max().unwrap_or(0);
        let sequence = latest.saturating_add(1);
        let head = SaveHead { key: key.clone(), label: label.to_owned(), sequence, base: base_id };
        self.saves.insert(key.clone(), head.clone());
        self.writer.submit(save_name(key), move |files| {
            let result = write(files, &head, &state, &base);
            files.succeeded(result);
        });
    }

    pub(crate) fn has_save(&self, key: &Key) -> bool {
        self.saves.contains_key(key)
    }

    /// The key and label of the most recent save among the keys that are `wanted`.
    pub(crate) fn latest_save(&self, wanted: impl Fn(&Key) -> bool) -> Option<(&Key, &str)> {
        let heads = self.saves.values().filter(|head| wanted(&head.key));
        heads.max_by_key(|head| head.sequence).map(|head| (&head.key, head.label.as_str()))
    }

    /// The keys and labels of all the saves, the most recent first.
    pub(crate) fn saves(&self) -> Vec<(&Key, &str)> {
        let mut heads: Vec<&SaveHead> = self.saves.values().collect();
        heads.sort_by_key(|head| std::cmp::Reverse(head.sequence));
        heads.into_iter().map(|head| (&head.key, head.label.as_str())).collect()
    }

    /// Those of [`Store::saves`] that are of `game`.
    pub(crate) fn saves_of(&self, game: &str) -> Vec<(&Key, &str)> {
        self.saves().into_iter().filter(|(key, _)| key.game == game).collect()
    }

    /// The save under `key`, after any pending write. If it does not read as an `S`, it is set
    /// aside as damaged.
    pub(crate) fn load<S: DeserializeOwned>(&mut self, key: &Key) -> Option<S> {
        self.load_by(key, |files| read_state(files, key))
    }

    /// The state and the base given to [`Store::save_with_base`].
    #[cfg(test)]
    pub(crate) fn load_with_base<S: DeserializeOwned, B: DeserializeOwned>(
        &mut self,
        key: &Key,
    ) -> Option<(S, B)> {
        self.load_by(key, |files| read_state_and_base(files, key))
    }

    pub(crate) fn reader(&self) -> SaveReader {
        SaveReader(self.writer.queue())
    }

    fn load_by<T>(
        &mut self,
        key: &Key,
        read: impl FnOnce(&mut StoreFiles) -> Result<T, ReadFailure>,
    ) -> Option<T> {
        self.saves.get(key)?;
        let mut files = self.writer.idle_files();
        read(&mut files)
            .inspect_err(|&failure| {
                report(&mut files, &save_name(key), failure);
                self.saves.remove(key);
            })
            .ok()
    }

    /// Sets aside as damaged a save that loaded but makes no sense to its game.
    pub(crate) fn reject_save(&mut self, key: &Key) {
        self.load_by::<()>(key, |_| Err(ReadFailure::Damaged));
    }

    /// Tells the player what is wrong with a save that a job could make nothing of, and sets it
    /// aside if it is damaged. It is read again, since a [`SaveReader`] reports nothing.
    pub(crate) fn give_up_save(&mut self, key: &Key) {
        let read = |files: &mut StoreFiles| SealedSave::read(files, &save_name(key));
        self.load_by::<()>(key, |files| read(files).and(Err(ReadFailure::Damaged)));
    }

    /// Forgets the save under `key`, as when its game is won. The file stays until the records
    /// under `key` are stored, since they are what replaces it.
    pub(crate) fn remove_save(&mut self, key: &Key) {
        if self.saves.remove(key).is_none() {
            return;
        }
        let (name, records) = (save_name(key), records::file_name(key));
        self.writer.submit(name.clone(), move |files| {
            if !files.require_written(&records) {
                return;
            }
            let _lock = files.lock();
            if clash::is_changed_elsewhere(files, &name) {
                return;
            }
            let head = read_head(files, &name);
            if files.remove(&name)
                && let Some(base) = head.and_then(|head| head.base_name())
            {
                files.remove(&base);
            }
        });
    }
}

/// Reads saves and replays in a job, since one may be too large to read in a frame.
///
/// It reports nothing, and may find a save that the store has been told to remove. So ask
/// [`Store::has_save`] first, and after a failure let [`Store::load`] find out what is wrong.
#[derive(Clone)]
pub(crate) struct SaveReader(pub(super) Arc<WriteQueue>);

impl SaveReader {
    pub(crate) fn load<S: DeserializeOwned>(&self, key: &Key) -> Option<S> {
        read_state(&mut self.0.drain(), key).ok()
    }

    pub(crate) fn load_with_base<S: DeserializeOwned, B: DeserializeOwned>(
        &self,
        key: &Key,
    ) -> Option<(S, B)> {
        read_state_and_base(&mut self.0.drain(), key).ok()
    }
}

fn read_state<S: DeserializeOwned>(files: &mut StoreFiles, key: &Key) -> Result<S, ReadFailure> {
    let name = save_name(key);
    let save = Envelope::open(files, &name)?;
    let (sum, state) = (save.body_sum(), save.body()?);
    clash::note_loaded(files, &name, sum);
    Ok(state)
}

fn read_state_and_base<S: DeserializeOwned, B: DeserializeOwned>(
    files: &mut StoreFiles,
    key: &Key,
) -> Result<(S, B), ReadFailure> {
    let head: SaveHead = Envelope::open(files, &save_name(key))?.head()?;
    let base = match Envelope::open(files, &head.base_name().ok_or(ReadFailure::Damaged)?) {
        Err(ReadFailure::Missing) => Err(ReadFailure::Damaged),
        base => base?.body(),
    };
    Ok((read_state(files, key)?, base?))
}

/// The heads of all the sound saves.
pub(super) fn scan(files: &mut StoreFiles) -> BTreeMap<Key, SaveHead> {
    let names = files.list(FOLDER, ".save");
    let heads = names.iter().filter_map(|name| {
        // A copy under another name, as file synchronisers make, is not the save itself.
        read_head(files, name).filter(|head| save_name(&head.key) == *name)
    });
    heads.map(|head| (head.key.clone(), head)).collect()
}

/// Removes what killed writes left behind: temporary files, and bases that no save names.
pub(super) fn sweep(files: &mut StoreFiles) {
    let Some(_lock) = files.lock_and_sweep() else { return };
    for base in files.list(FOLDER, ".base") {
        let head = Envelope::open(files, &owner(&base)).and_then(|save| save.head::<SaveHead>());
        let is_orphan = match head {
            Ok(head) => head.base_name().as_ref() != Some(&base),
            Err(failure) => failure == ReadFailure::Missing,
        };
        if is_orphan && Envelope::open(files, &base).is_ok() {
            files.remove(&base);
        }
    }
}

/// The name of the save that a base was written for.
fn owner(base_name: &str) -> String {
    format!("{}.save", base_name.split('.').next().unwrap_or_default())
}

fn read_head(files: &mut StoreFiles, name: &str) -> Option<SaveHead> {
    let head = Envelope::open(files, name).and_then(|save| save.head());
    head.inspect_err(|&failure| report(files, name, failure)).ok()
}

/// A damaged save's base is set aside with it, so that someone can still try to recover the game.
pub(super) fn report(files: &mut StoreFiles, name: &str, failure: ReadFailure) {
    files.report(name, failure);
    if failure == ReadFailure::Damaged && !files.is_stored(name) {
        let bases = files.list(FOLDER, ".base");
        for base in bases.iter().filter(|base| owner(base) == name) {
            files.set_aside(base);
        }
    }
}

fn write<B: Serialize>(
    files: &mut StoreFiles,
    head: &SaveHead,
    state: &impl Serialize,
    base: impl FnOnce() -> B,
) -> io::Result<()> {
    let name = save_name(&head.key);
    let bytes = envelope::seal(head, state)?;
    let _lock = files.lock();
    let held_base = release_held_save(files, &name);
    let old_base = read_head(files, &name).and_then(|old| old.base_name());
    let bytes = clash::settle(files, &name, bytes);
    let new_base = head.base_name();
    if let Some(stale) = held_base.filter(|held| Some(held) != new_base.as_ref()) {
        files.release(&stale);
    }
    let has_base = match &new_base {
        Some(base_name) => store_base(files, base_name, base)?,
        None => true,
    };
    if !(has_base && files.write(&name, &bytes)) {
        files.hold(&name, bytes);
    } else if let Some(stale) = old_base.filter(|old| Some(old) != new_base.as_ref()) {
        files.remove(&stale);
    }
    Ok(())
}

/// Drops the save held in memory under `name`, if any, and returns the name of the base it used.
fn release_held_save(files: &mut StoreFiles, name: &str) -> Option<String> {
    let head = Envelope::open(files, name).and_then(|save| save.head::<SaveHead>());
    files.release(name).and(head.ok()?.base_name())
}

/// Makes sure that the base can be read back, and tells whether it is stored.
fn store_base<B: Serialize>(
    files: &mut StoreFiles,
    name: &str,
    base: impl FnOnce() -> B,
) -> io::Result<bool> {
    let bytes = match files.release(name) {
        Some(bytes) => bytes,
        None if is_base_sound(files, name) => return Ok(true),
        None => envelope::seal(&(), &base())?,
    };
    let is_written = files.write(name, &bytes);
    if !is_written {
        files.hold(name, bytes);
    }
    Ok(is_written)
}

/// Reads the file through once in a run; after that it only has to be there.
fn is_base_sound(files: &mut StoreFiles, name: &str) -> bool {
    if files.checked.contains(name) {
        return files.is_stored(name);
    }
    let body = Envelope::open(files, name).and_then(Envelope::packed_body);
    files.checked.insert(name.to_owned());
    body.inspect_err(|&failure| files.report(name, failure)).is_ok()
}
