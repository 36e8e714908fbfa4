//! What holds for the merge of any two stores.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::app::batched::Batched;
use crate::app::games::GameId;
use crate::app::journal::Journal;
use crate::app::sharing::check::ProfileCheck;
use crate::app::sharing::export::ProfileExport;
use crate::app::sharing::import::{ImportCounts, ProfileImport};
use crate::app::sharing::rules::{self, SaveKind};
use crate::app::stone::merging::Snapshots;
use crate::store::{Key, Measure, Record, RunKind, SealedSave, Store};
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Deed {
    /// Presses these keys in one of two levels.
    Play(bool, Vec<&'static str>),
    Win {
        steps: u64,
        ms: u64,
    },
    Keep {
        name: u8,
        text: u8,
    },
    /// Imports the other side's profile.
    Import,
}

fn deeds() -> impl Strategy<Value = Vec<(bool, Deed)>> {
    let keys =
        proptest::sample::select(&["Left", "Left Left", "Right Right", "Up", "z", "r", "k Enter"]);
    let deed = prop_oneof![
        4 => (any::<bool>(), proptest::collection::vec(keys, 1..4)).prop_map(|(a, b)| Deed::Play(a, b)),
        3 => (0..9u64, 0..9u64).prop_map(|(steps, ms)| Deed::Win { steps, ms }),
        2 => (0..2u8, 0..3u8).prop_map(|(name, text)| Deed::Keep { name, text }),
        2 => Just(Deed::Import),
    ];
    proptest::collection::vec((any::<bool>(), deed), 4..16)
}

/// All that must not be lost.
#[derive(Debug, Default)]
struct Holdings {
    games: Vec<(Key, SealedSave)>,
    /// Each find, snapshot and level file.
    things: BTreeSet<String>,
    /// The fewest steps and the least time.
    bests: [u64; 2],
}

fn holdings(storage: &MemoryStorage) -> Holdings {
    let (mut all, store) = (Holdings::default(), Store::on(storage.clone()));
    let mut exchange = store.exchange();
    for key in exchange.save_keys() {
        let save = exchange.save(&key).expect("every save is whole");
        match SaveKind::of(&key) {
            SaveKind::Game(_) => all.games.push((key.spare_of().unwrap_or(key), save)),
            SaveKind::Journal => {
                let found = save.state::<Journal>().unwrap().found;
                all.things.extend(found.iter().map(|relic| format!("{key:?} {}", relic.pos)));
            }
            SaveKind::Snapshots => {
                // Less its time, which two snapshots of the same moves need not share.
                let kept = save
                    .state::<Snapshots>()
                    .unwrap()
                    .into_iter()
                    .map(|it| format!("{key:?} {it:?}"));
                all.things.extend(kept.map(|it| it.split("tally").next().unwrap().to_owned()));
            }
            _ => {}
        }
    }
    let levels = contents(storage).into_iter().filter(|(name, _)| name.starts_with("levels/"));
    all.things.extend(levels.map(|(_, bytes)| format!("{bytes:?}")));
    all.bests = [Measure::Steps, Measure::Time].map(|measure| {
        let board = store.leaderboard(&GameId::Stone.key("won"));
        board.and_then(|it| it.leader(measure, RunKind::Own)?.value(measure)).unwrap_or(u64::MAX)
    });
    all
}

fn import(into: &MemoryStorage, from: &MemoryStorage) -> ImportCounts {
    let profile = ProfileExport::new(&Store::on(from.clone())).run().unwrap().bytes;
    let items = ProfileCheck::new(profile).run().unwrap();
    ProfileImport::new(items, &Store::on(into.clone())).run().unwrap()
}

fn check_import(into: &MemoryStorage, from: &MemoryStorage) -> Result<(), TestCaseError> {
    let before = [holdings(into), holdings(from)];
    prop_assert_eq!(import(into, into), ImportCounts::default());
    import(into, from);
    let (after, files) = (holdings(into), contents(into));
    prop_assert_eq!(&after.things, &(&before[0].things | &before[1].things));
    prop_assert_eq!(after.bests, [0, 1].map(|it| before[0].bests[it].min(before[1].bests[it])));
    for (key, game) in before.iter().flat_map(|side| &side.games) {
        let has_it = |(own_key, own): &(Key, SealedSave)| {
            own_key == key && rules::includes(GameId::Stone, own, game)
        };
        prop_assert!(after.games.iter().any(has_it), "a game is lost");
    }
    prop_assert_eq!(import(into, from), ImportCounts::default());
    prop_assert_eq!(contents(into), files);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn an_import_loses_nothing_invents_nothing_and_does_nothing_the_second_time(deeds in deeds()) {
        let sides = [MemoryStorage::default(), MemoryStorage::default()];
        for (side, deed) in deeds.into_iter().chain([(false, Deed::Import), (true, Deed::Import)]) {
            let (own, other) = (&sides[usize::from(side)], &sides[usize::from(!side)]);
            match deed {
                Deed::Play(has_relics, keys) => {
                    page_on(own).play(if has_relics { RELICS } else { YARD }).press(&keys.join(" "));
                }
                Deed::Win { steps, ms } => {
                    let record = Record { steps: Some(steps), ms: Some(ms), ..Record::default() };
                    Store::on(own.clone()).add_record(&GameId::Stone.key("won"), record, "r".into());
                }
                Deed::Keep { name, text } => own.write(&format!("levels/{name}.txt"), &[text]).unwrap(),
                Deed::Import => check_import(own, other)?,
            }
        }
    }
}
