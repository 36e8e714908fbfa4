//! What is stored of an unfinished stone game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::library::Origin;
use crate::app::tally::Tally;
use crate::grid::Dir;
use crate::stone::Explored;
use crate::stone::format::write_level;
use crate::store::{Key, Store};
use crate::timeline::History;

/// The part of a save that changes. The level goes beside it as a level file, written once.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::app) struct StoneSave {
    pub(super) origin: Origin,
    pub(super) history: History<Dir>,
    pub(super) explored: Explored,
    pub(super) tally: Tally,
}

pub(super) fn write(
    around: &Surroundings,
    attempt: &StoneAttempt,
    key: &Key,
    label: &str,
    store: &mut Store,
) {
    let site = Arc::clone(&around.site);
    let save = StoneSave {
        origin: site.origin.clone(),
        history: attempt.timeline.history().clone(),
        explored: around.explored.clone(),
        tally: attempt.tally,
    };
    let hash = site.level.board.hash();
    store.save_with_base(key, label, save, hash, move || write_level(&site.level));
}
