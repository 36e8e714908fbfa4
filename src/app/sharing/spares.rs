//! Second unfinished games of one level. A level has one save, so when two games of it meet, one
//! is kept under a key of its own, and is listed among the unfinished games.

use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::jobs;
use crate::store::{Key, LockedSaves, SealedSave};
use crate::text::problems::Problem;

/// Stores `game` as a spare of the save under `key`, and gives the spare's key if that worked.
pub(super) fn keep(game: SealedSave, key: &Key, saves: &mut LockedSaves) -> Option<Key> {
    let spare = key.spare(game.digest());
    saves.put_latest(game.under(spare.clone())).then_some(spare)
}

/// Goes on with a spare game. The level's current game, if it has one, becomes the spare.
pub(in crate::app) fn resume(game: GameId, spare: Key, shell: &mut Shell) {
    let Some(original) = spare.spare_of() else { return };
    let mut exchange = shell.store.exchange();
    let key = original.clone();
    let swap = jobs::prepare(move || exchange.change_saves(|saves| swap(&spare, &key, saves)));
    Loading::wait(swap, shell, move |swapped, shell| {
        shell.store.catch_up();
        match swapped {
            Ok(Some(())) => shell.go(Destination::Save(game, original)),
            // The store itself tells of a save that cannot be read.
            Ok(None) => {}
            Err(notice) => shell.toast(notice.describe(shell.language())),
        }
    });
}

/// Each game is copied before its file is replaced, so a kill at any point loses neither.
fn swap(spare: &Key, key: &Key, saves: &mut LockedSaves) -> Option<()> {
    let chosen = saves.get(spare)?;
    if let Some(current) = saves.get(key) {
        keep(current, key, saves)?;
    }
    saves.put_latest(chosen.clone().under(key.clone())).then(|| saves.remove(&chosen))
}
