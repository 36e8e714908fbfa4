//! Two copies of the game on one storage, such as two tabs of a browser.

use super::rules::{self, SaveKind};
use crate::store::{self, Ruling, SealedRecords, SealedSave};

/// What to store under `name` when this copy of the game wants to write `new`, and another has
/// changed the file to `stored` since this one read it.
///
/// Records, journals, snapshots, best scores and visits are united, as an import unites them. Of any
/// other file, and if either is damaged, it gives `new`. A file from a newer version stays.
///
/// A storage whose `read` always sees the other copy's writes needs no call of this.
pub fn merge_file(name: &str, stored: &[u8], new: &[u8]) -> Vec<u8> {
    let merged = || match name.rsplit_once('.')?.1 {
        "records" | "save" if store::is_newer(stored) => Some(stored.to_vec()),
        "records" => Some(SealedRecords::of(stored)?.united(&SealedRecords::of(new)?).bytes()),
        "save" => Some(union(&SealedSave::of(stored)?, &SealedSave::of(new)?)?.bytes()),
        _ => None,
    };
    merged().unwrap_or_else(|| new.to_vec())
}

/// Decides about a save that another copy has changed, when this one comes to write it.
pub(in crate::app) fn referee(stored: &SealedSave, new: &SealedSave) -> Ruling {
    match SaveKind::of(new.key()) {
        SaveKind::Game(game) if !rules::includes(game, new, stored) => {
            Ruling::KeepAs(new.key().spare(stored.digest()))
        }
        SaveKind::Draft => match rules::draft_digest(stored) {
            Some(digest) if Some(digest) != rules::draft_digest(new) => {
                Ruling::KeepAs(rules::draft_key(digest))
            }
            _ => Ruling::Replace,
        },
        _ => union(stored, new).map_or(Ruling::Replace, Ruling::Unite),
    }
}

/// Both in one, if they are of a kind that only gathers, and `stored` adds something.
fn union(stored: &SealedSave, new: &SealedSave) -> Option<SealedSave> {
    use SaveKind::{BestRung, BestScore, Journal, Snapshots, Visits};
    let gathers =
        [Journal, Snapshots, BestScore, BestRung, Visits].contains(&SaveKind::of(new.key()));
    gathers.then(|| rules::united(new, stored))?
}
