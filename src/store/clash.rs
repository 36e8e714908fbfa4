//! Keeps a save from replacing what another copy of the game has put in its file.
//!
//! The store notes the checksum of each save that it loads or writes. If a file has some other
//! checksum when it is next written, the state in memory is out of date, and a referee that knows
//! the games says what becomes of the two. Such a file is not removed either.

use super::Key;
use super::envelope::Envelope;
use super::files::StoreFiles;
use super::sealed::SealedSave;

pub(crate) enum Ruling {
    /// The stored save has nothing that the new one lacks.
    Replace,
    /// This is written in place of both.
    Unite(SealedSave),
    /// The stored save is first copied to this key.
    KeepAs(Key),
}

pub(crate) type Referee = fn(stored: &SealedSave, new: &SealedSave) -> Ruling;

/// Notes that the game has taken in the state with this checksum from the file `name`.
pub(super) fn note_loaded(files: &mut StoreFiles, name: &str, sum: u64) {
    let known = files.known_sums.entry(name.to_owned()).or_default();
    if !known.contains(&sum) {
        known.push(sum);
    }
}

fn stored_sum(files: &StoreFiles, name: &str) -> Option<u64> {
    Envelope::open(files, name).ok().map(|file| file.body_sum())
}

/// Whether another copy has changed the save `name` since this one last loaded or wrote it.
pub(super) fn is_changed_elsewhere(files: &StoreFiles, name: &str) -> bool {
    let known = files.known_sums.get(name).filter(|_| files.referee.is_some());
    known.zip(stored_sum(files, name)).is_some_and(|(known, stored)| !known.contains(&stored))
}

/// What to write to the save `name`, for a game that wants it to hold `bytes`.
pub(super) fn settle(files: &mut StoreFiles, name: &str, bytes: Vec<u8>) -> Vec<u8> {
    let Some(referee) = files.referee else { return bytes };
    let stored_sum = stored_sum(files, name);
    let is_known = |sum: &u64| files.known_sums.get(name).is_some_and(|known| known.contains(sum));
    let known_sum = stored_sum.filter(is_known);
    if stored_sum != known_sum
        && let (Ok(stored), Some(new)) = (SealedSave::read(files, name), SealedSave::of(&bytes))
    {
        match referee(&stored, &new) {
            Ruling::Replace => {}
            // The state in memory still lacks a part of this, so the next write must clash too.
            Ruling::Unite(united) => return united.bytes(),
            Ruling::KeepAs(key) => _ = stored.under(key).write(files),
        }
    }
    // The write may fail, and leave either.
    let new_sum = Envelope::of(&bytes).ok().map(|file| file.body_sum());
    files.known_sums.insert(name.to_owned(), known_sum.into_iter().chain(new_sum).collect());
    bytes
}
