//! Stored leaderboards: one file for each, with the records in its head and replays in its body.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::envelope::{self, Envelope};
use super::files::{Arrival, ReadFailure, StoreFiles};
use super::saves::SaveReader;
use super::{Beaten, Best, Key, Leaderboard, Record, RunKind, Store};
use crate::deferred::Deferred;

const FOLDER: &str = "records";
const SHORT_QUEUE: usize = 32;

/// A record and its replay.
type Run = (Record, Deferred<String>);

#[derive(Serialize, Deserialize)]
struct RecordsHead {
    #[serde(flatten)]
    key: Key,
    records: Leaderboard,
}

#[derive(Clone, Default)]
pub(super) struct RecordBook {
    boards: BTreeMap<Key, Leaderboard>,
    /// The runs added since opening. Each write offers them all, since it may replace a failed one.
    added: BTreeMap<Key, Vec<Run>>,
}

impl RecordBook {
    pub(super) fn scan(files: &mut StoreFiles) -> RecordBook {
        let mut book = RecordBook::default();
        for name in files.list(FOLDER, ".records") {
            match Envelope::open(files, &name).and_then(|file| file.head::<RecordsHead>()) {
                Ok(head) if file_name(&head.key) == name => {
                    book.boards.insert(head.key, head.records);
                }
                Ok(_) => {}
                Err(failure) => files.report(&name, failure),
            }
        }
        book
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &Key> {
        self.boards.keys()
    }

    /// Takes in the records of a file that has been written.
    pub(super) fn absorb(&mut self, key: Key, stored: &Leaderboard) {
        let board = self.boards.entry(key).or_default();
        stored.records().iter().for_each(|record| _ = board.add(record.clone()));
    }

    /// The runs under `key`, whether they are stored or still wait to be.
    pub(super) fn sealed(&self, files: &StoreFiles, key: &Key) -> Option<SealedRecords> {
        let stored = stored_runs(files, key).unwrap_or_default();
        let added = self.added.get(key).map_or(&[][..], Vec::as_slice);
        Some(SealedRecords::ranked(key, &[&stored, added].concat()))
            .filter(|it| !it.replays.is_empty())
    }
}

/// A leaderboard with its replays: all that its file holds.
pub(crate) struct SealedRecords {
    pub(super) key: Key,
    records: Leaderboard,
    replays: Vec<Deferred<String>>,
}

impl SealedRecords {
    pub(crate) fn of(bytes: &[u8]) -> Option<SealedRecords> {
        Envelope::of(bytes).and_then(SealedRecords::in_envelope).ok()
    }

    fn in_envelope(file: Envelope) -> Result<SealedRecords, ReadFailure> {
        let RecordsHead { key, records } = file.head()?;
        let replays: Vec<String> = file.body()?;
        if replays.len() != records.records().len() {
            return Err(ReadFailure::Damaged);
        }
        Ok(SealedRecords { key, records, replays: replays.into_iter().map(Into::into).collect() })
    }

    /// Those of `runs` that hold a place. Of two that tie, the earlier does.
    fn ranked(key: &Key, runs: &[Run]) -> SealedRecords {
        let mut records = Leaderboard::default();
        for (record, _) in runs {
            records.add(record.clone());
        }
        let run = |kept| runs.iter().find(|(record, _)| record == kept);
        let replays = records.records().iter().filter_map(run).map(|run| run.1.clone()).collect();
        SealedRecords { key: key.clone(), replays, records }
    }

    fn runs(&self) -> Vec<Run> {
        self.records.records().iter().cloned().zip(self.replays.iter().cloned()).collect()
    }

    /// The bytes of its replays.
    pub(crate) fn weight(&self) -> usize {
        self.replays.iter().map(|replay| replay.get().len()).sum()
    }

    pub(crate) fn united(&self, later: &SealedRecords) -> SealedRecords {
        SealedRecords::ranked(&self.key, &[self.runs(), later.runs()].concat())
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let head = RecordsHead { key: self.key.clone(), records: self.records.clone() };
        let replays = Vec::from_iter(self.replays.iter().map(Deferred::get));
        envelope::seal(&head, &replays).expect("records are plain numbers and text")
    }
}

pub(super) fn file_name(key: &Key) -> String {
    format!("{FOLDER}/{}.records", key.file_stem())
}

impl Store {
    /// Enters a finished game, which is kept if it earns a place. `replay` is the game's own text.
    pub(crate) fn add_record(&mut self, key: &Key, record: Record, replay: String) -> Beaten {
        self.add_deferred_record(key, record, replay.into())
    }

    /// The same, for a replay that is too long to make in a frame.
    pub(crate) fn add_deferred_record(
        &mut self,
        key: &Key,
        record: Record,
        replay: Deferred<String>,
    ) -> Beaten {
        let book = Arc::make_mut(&mut self.records);
        let board = book.boards.entry(key.clone()).or_default();
        let beaten = board.add(record.clone());
        if board.records().contains(&record) {
            let added = book.added.entry(key.clone()).or_default();
            added.push((record, replay));
            added.retain(|(record, _)| board.records().contains(record));
            let (key, added) = (key.clone(), added.clone());
            self.writer.submit(file_name(&key), move |files| merge(files, &key, &added));
        }
        beaten
    }

    /// The best of the player's own runs. Allocates nothing and reads no file.
    pub(crate) fn best(&self, key: &Key) -> Option<Best> {
        self.leaderboard(key)?.best(RunKind::Own)
    }

    pub(crate) fn leaderboard(&self, key: &Key) -> Option<&Leaderboard> {
        self.records.boards.get(key)
    }

    /// Whether the store is keeping up with its writes. Whoever has thousands of records to add
    /// waits for this between every few, so that the queue stays short and a save is not held up.
    pub(crate) fn is_keeping_up(&mut self) -> bool {
        self.writer.hurry();
        self.writer.waiting() < SHORT_QUEUE
    }

    pub(crate) fn record_reader(&self) -> RecordReader {
        RecordReader { book: Arc::clone(&self.records), saves: self.reader() }
    }

    /// Every leaderboard, by game and then id.
    pub(crate) fn leaderboards(&self) -> impl Iterator<Item = (&Key, &Leaderboard)> {
        self.records.boards.iter()
    }

    /// The replay of one of `key`'s records. Reads a file, unless it was added in this run.
    pub(crate) fn replay(&mut self, key: &Key, record: &Record) -> Option<String> {
        let added = self.records.added.get(key).and_then(|runs| replay_of(runs, record));
        added.map(str::to_owned).or_else(|| {
            let stored = read_runs(&mut self.writer.idle_files(), key);
            replay_of(&stored, record).map(str::to_owned)
        })
    }
}

/// The records as they stood when it was made, for a job. Making one copies nothing, but adding a
/// record while one lives copies them all, so none is kept.
pub(crate) struct RecordReader {
    book: Arc<RecordBook>,
    saves: SaveReader,
}

impl RecordReader {
    pub(crate) fn leaderboard(&self, key: &Key) -> Option<&Leaderboard> {
        self.book.boards.get(key)
    }

    /// Every leaderboard, by game and then id.
    pub(crate) fn leaderboards(&self) -> impl Iterator<Item = (&Key, &Leaderboard)> {
        self.book.boards.iter()
    }

    /// As [`Store::replay`].
    pub(crate) fn replay(&self, key: &Key, record: &Record) -> Option<String> {
        let added = self.book.added.get(key).and_then(|runs| replay_of(runs, record));
        added.map(str::to_owned).or_else(|| self.saves.replay(key, record))
    }
}

impl SaveReader {
    /// As [`Store::replay`], for a record that has been stored.
    pub(crate) fn replay(&self, key: &Key, record: &Record) -> Option<String> {
        replay_of(&stored_runs(&self.0.drain(), key).ok()?, record).map(str::to_owned)
    }
}

fn replay_of<'a>(runs: &'a [Run], wanted: &Record) -> Option<&'a str> {
    runs.iter().find(|(record, _)| record == wanted).map(|(_, replay)| replay.get().as_str())
}

fn read_runs(files: &mut StoreFiles, key: &Key) -> Vec<Run> {
    let runs = stored_runs(files, key);
    runs.inspect_err(|&failure| files.report(&file_name(key), failure)).unwrap_or_default()
}

fn stored_runs(files: &StoreFiles, key: &Key) -> Result<Vec<Run>, ReadFailure> {
    Ok(SealedRecords::in_envelope(Envelope::open(files, &file_name(key))?)?.runs())
}

/// Reads, merges and writes under the lock, so that another copy's records survive.
fn merge(files: &mut StoreFiles, key: &Key, added: &[Run]) {
    let _lock = files.lock();
    let all = SealedRecords::ranked(key, &[&read_runs(files, key), added].concat());
    files.write(&file_name(key), &all.bytes());
}

/// As [`merge`], for runs from another store. Says how many have earned a place, and writes nothing
/// if none has.
pub(super) fn take_in(files: &mut StoreFiles, incoming: &SealedRecords) -> usize {
    let (_lock, key) = (files.lock(), &incoming.key);
    let stored = read_runs(files, key);
    let all = SealedRecords::ranked(key, &[&stored[..], &incoming.runs()].concat());
    let is_new = |record: &&Record| stored.iter().all(|(known, _)| known != *record);
    let count = all.records.records().iter().filter(is_new).count();
    if count == 0 || !files.write(&file_name(key), &all.bytes()) {
        return 0;
    }
    files.announce(Arrival::Records(key.clone(), all.records));
    count
}
