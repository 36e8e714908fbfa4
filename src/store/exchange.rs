//! Whole saves and leaderboards going out of a store and coming in, for a job.
//!
//! Unlike the store's own writes, these are made at once and never tried again, and a failure is
//! the caller's to tell. The store hears of each, and so its answers stay true.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::files::{Arrival, ReadFailure, StoreFiles};
use super::records::{self, RecordBook, SealedRecords};
use super::saves::{self, save_name};
use super::sealed::SealedSave;
use super::writer::WriteQueue;
use super::{Key, Notice, Settings, Store, settings};

pub(crate) struct Exchange {
    queue: Arc<WriteQueue>,
    /// It has the runs that could not be written.
    book: Arc<RecordBook>,
    /// The keys of the saves that the store knew of, written or not.
    known: Vec<Key>,
    /// The sequence of the latest save.
    sequence: u64,
}

/// The saves, while no other copy of the game can write.
pub(crate) struct LockedSaves<'a> {
    files: &'a mut StoreFiles,
    sequence: &'a mut u64,
}

impl Store {
    pub(crate) fn exchange(&self) -> Exchange {
        Exchange {
            queue: self.writer.queue(),
            book: Arc::clone(&self.records),
            known: self.saves.keys().cloned().collect(),
            sequence: self.saves.values().map(|head| head.sequence).max().unwrap_or(0),
        }
    }

    /// Takes note of what has been stored by other ways than its own writes.
    pub(crate) fn catch_up(&mut self) {
        while let Ok(arrival) = self.arrivals.try_recv() {
            match arrival {
                Arrival::Save(head) => _ = self.saves.insert(head.key.clone(), head),
                Arrival::Removal(key) => _ = self.saves.remove(&key),
                Arrival::Records(key, board) => {
                    Arc::make_mut(&mut self.records).absorb(key, &board)
                }
                Arrival::Settings(settings) => self.settings = settings,
            }
        }
    }
}

impl Exchange {
    /// The keys of all saves, those of other copies of the game too.
    pub(crate) fn save_keys(&mut self) -> BTreeSet<Key> {
        let stored = saves::scan(&mut self.queue.drain());
        self.sequence = stored.values().map(|head| head.sequence).fold(self.sequence, u64::max);
        stored.into_keys().chain(self.known.iter().cloned()).collect()
    }

    /// The same for leaderboards.
    pub(crate) fn record_keys(&self) -> BTreeSet<Key> {
        let stored = RecordBook::scan(&mut self.queue.drain());
        stored.keys().chain(self.book.keys()).cloned().collect()
    }

    pub(crate) fn save(&self, key: &Key) -> Option<SealedSave> {
        SealedSave::read(&self.queue.drain(), &save_name(key)).ok()
    }

    pub(crate) fn records(&self, key: &Key) -> Option<SealedRecords> {
        self.book.sealed(&self.queue.drain(), key)
    }

    /// Says how many of `records` have earned a place.
    pub(crate) fn add_records(&self, records: &SealedRecords) -> Result<usize, Notice> {
        self.queue.drain().write_now(|files| records::take_in(files, records))
    }

    /// Takes `settings` if the player has never changed one here, and says whether it did.
    pub(crate) fn adopt_settings(&self, settings: Settings) -> Result<bool, Notice> {
        self.queue.drain().write_now(|files| settings::adopt(files, settings))
    }

    pub(crate) fn change_saves<T>(
        &mut self,
        change: impl FnOnce(&mut LockedSaves) -> T,
    ) -> Result<T, Notice> {
        self.queue.drain().write_now(|files| {
            let _lock = files.lock();
            change(&mut LockedSaves { files, sequence: &mut self.sequence })
        })
    }
}

impl LockedSaves<'_> {
    /// A damaged save is set aside, and one that cannot be used is kept from being replaced.
    pub(crate) fn get(&mut self, key: &Key) -> Option<SealedSave> {
        let name = save_name(key);
        let report = |files: &mut _, failure: ReadFailure| saves::report(files, &name, failure);
        SealedSave::read(self.files, &name).map_err(|failure| report(self.files, failure)).ok()
    }

    /// Stores `save` as the latest one, and tells whether that worked.
    pub(crate) fn put_latest(&mut self, mut save: SealedSave) -> bool {
        *self.sequence = self.sequence.saturating_add(1);
        save.head.sequence = *self.sequence;
        save.write(self.files)
    }

    /// Stores a save that [`LockedSaves::get`] gave, in the place that it has in their order.
    pub(crate) fn put_back(&mut self, save: &SealedSave) -> bool {
        save.write(self.files)
    }

    pub(crate) fn remove(&mut self, save: &SealedSave) {
        if self.files.remove(&save_name(save.key())) {
            self.files.announce(Arrival::Removal(save.key().clone()));
            save.head.base_name().iter().for_each(|base| _ = self.files.remove(base));
        }
    }
}
