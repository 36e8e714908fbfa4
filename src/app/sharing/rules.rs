//! The kinds of save, and how two of one key combine.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::arcade::saved_moves::SavedMoves;
use crate::app::editor::{self, Document};
use crate::app::games::GameId;
use crate::app::journal::{self, Journal};
use crate::app::library::{Catalogue, Visits};
use crate::app::stone::merging::{self as stone, Bookmark, ReverseSave, Snapshots, StoneSave};
use crate::grid::Size;
use crate::store::{Key, SealedSave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveKind {
    /// An unfinished game, or a spare one.
    Game(GameId),
    Reverse,
    Draft,
    Journal,
    Snapshots,
    Bookmark,
    Visits,
    BestScore,
    BestRung,
    /// It describes one machine's files, and is made anew on another.
    Catalogue,
    /// A later release may know it.
    Unknown,
}

/// Gives the path that a level file has on the other side, or `None` if it is not there.
pub(super) type Relocation<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

impl SaveKind {
    pub(super) fn of(key: &Key) -> SaveKind {
        let original = key.spare_of();
        match key.game.as_str() {
            _ if *key == Bookmark::key() => SaveKind::Bookmark,
            _ if *key == Visits::key() => SaveKind::Visits,
            _ if *key == Catalogue::key() => SaveKind::Catalogue,
            _ if *key == GameId::Twenty48.best_key() => SaveKind::BestScore,
            _ if *key == GameId::Ladder.best_key() => SaveKind::BestRung,
            stone::REVERSE_GAMES => SaveKind::Reverse,
            stone::SNAPSHOTS => SaveKind::Snapshots,
            editor::DRAFTS => SaveKind::Draft,
            journal::JOURNALS => SaveKind::Journal,
            _ => GameId::named(&original.as_ref().unwrap_or(key).game)
                .map_or(SaveKind::Unknown, SaveKind::Game),
        }
    }
}

/// Whether `save` holds what its key says.
pub(super) fn is_sound(save: &SealedSave) -> bool {
    match SaveKind::of(save.key()) {
        SaveKind::Game(GameId::Stone | GameId::Ladder) => {
            save.state::<StoneSave>().and(save.base::<String>()).is_some()
        }
        SaveKind::Game(game) => SavedMoves::read(game, save).is_some(),
        SaveKind::Reverse => save.state::<ReverseSave>().is_some(),
        SaveKind::Draft => save.state::<Document>().is_some(),
        SaveKind::Journal => save.state::<Journal>().is_some(),
        SaveKind::Snapshots => save.state::<Snapshots>().is_some(),
        SaveKind::Bookmark => save.state::<Bookmark>().is_some(),
        SaveKind::Visits => save.state::<Visits>().is_some(),
        SaveKind::BestScore => save.state::<u64>().is_some(),
        SaveKind::BestRung => save.state::<Size>().is_some(),
        SaveKind::Catalogue | SaveKind::Unknown => true,
    }
}

/// `save` with no path but those that `relocation` gives. `None` if it is then of no use.
pub(super) fn relocated(save: SealedSave, relocation: Relocation) -> Option<SealedSave> {
    fn always<S: Serialize + DeserializeOwned>(
        save: &SealedSave,
        change: impl FnOnce(&mut S),
    ) -> Option<SealedSave> {
        save.changed(|state| {
            change(state);
            true
        })
    }
    match SaveKind::of(save.key()) {
        SaveKind::Game(GameId::Stone | GameId::Ladder) => {
            always(&save, |game: &mut StoneSave| game.relocate(relocation))
        }
        SaveKind::Draft => always(&save, |draft: &mut Document| draft.relocate(relocation)),
        SaveKind::Visits => always(&save, |visits: &mut Visits| visits.relocate(relocation)),
        SaveKind::Bookmark => save.changed(|mark: &mut Bookmark| mark.relocate(relocation)),
        SaveKind::Catalogue => None,
        _ => Some(save),
    }
}

/// `own` with what `other` adds to it, or `None` if that is nothing. To a game this adds only what
/// has been seen, so it must [include](includes) the other.
pub(super) fn united(own: &SealedSave, other: &SealedSave) -> Option<SealedSave> {
    fn by<S: Serialize + DeserializeOwned>(
        [own, other]: [&SealedSave; 2],
        absorb: fn(&mut S, S) -> bool,
    ) -> Option<SealedSave> {
        let other = other.state()?;
        own.changed(|own| absorb(own, other))
    }
    fn raise<S: Copy>(best: &mut S, other: S, measure: fn(S) -> u64) -> bool {
        let is_better = measure(other) > measure(*best);
        *best = if is_better { other } else { *best };
        is_better
    }
    let both = [own, other];
    match SaveKind::of(own.key()) {
        SaveKind::Game(GameId::Stone | GameId::Ladder) => by(both, StoneSave::absorb),
        SaveKind::Reverse => by(both, ReverseSave::absorb),
        SaveKind::Journal => by(both, Journal::absorb),
        SaveKind::Snapshots => by(both, stone::absorb_snapshots),
        SaveKind::Bookmark => by(both, Bookmark::absorb),
        SaveKind::Visits => by(both, Visits::absorb),
        SaveKind::BestScore => by(both, |best, other| raise(best, other, |score: u64| score)),
        SaveKind::BestRung => by(both, |best, other| {
            raise(best, other, |size: Size| u64::from(size.width) * u64::from(size.height))
        }),
        SaveKind::Game(_) | SaveKind::Draft | SaveKind::Catalogue | SaveKind::Unknown => None,
    }
}

/// Whether the game `later` is `earlier` played on, so that no move of that is lost with it.
pub(super) fn includes(game: GameId, later: &SealedSave, earlier: &SealedSave) -> bool {
    let includes = || match game {
        GameId::Stone | GameId::Ladder => {
            Some(later.state::<StoneSave>()?.includes(&earlier.state()?))
        }
        _ => Some(SavedMoves::read(game, later)?.includes(&SavedMoves::read(game, earlier)?)),
    };
    includes() == Some(true)
}

/// How far on a game is: by its stones placed and relics taken, and then by its moves.
pub(super) fn progress(game: GameId, save: &SealedSave) -> Option<(usize, usize)> {
    match game {
        GameId::Stone | GameId::Ladder => {
            save.state::<StoneSave>()?.progress(&save.base::<String>()?)
        }
        _ => Some((0, SavedMoves::read(game, save)?.made())),
    }
}

/// A number that two drafts share if they are the same level, wherever each is to be saved.
pub(super) fn draft_digest(draft: &SealedSave) -> Option<u64> {
    let unfiled = draft.changed(|draft: &mut Document| {
        draft.relocate(&|_| None);
        true
    });
    Some(unfiled?.digest())
}

/// The key for a draft whose own is taken.
pub(super) fn draft_key(digest: u64) -> Key {
    Key::new(editor::DRAFTS, format_args!("{digest:016x}"))
}
