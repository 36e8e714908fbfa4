use super::*;
use crate::app::journal::Journal;
use crate::app::stone::merging::Snapshots;
use crate::app::{Document, input, merge_file};
use crate::stone::format::read_level;
use crate::store::{Key, Store};

/// How many records, finds and snapshots `storage` has.
fn gathered(storage: &MemoryStorage) -> [usize; 3] {
    let (mut store, hash) = (Store::on(storage.clone()), read_level(RELICS).unwrap().board.hash());
    [
        store.leaderboards().map(|(_, board)| board.records().len()).sum(),
        store.load::<Journal>(&Journal::key(hash)).map_or(0, |it| it.found.len()),
        store.load::<Snapshots>(&Key::new("snapshots", hash)).map_or(0, |it| it.len()),
    ]
}

/// Each of two tabs takes a relic, keeps a snapshot and sets a record of its own.
fn gather_in(mut tabs: [Rig; 2]) {
    tabs.iter_mut().for_each(|tab| _ = tab.play(RELICS));
    for (tab, (walk, win)) in tabs.iter_mut().zip([("ll", "RR"), ("rr", "RlrR")]) {
        tab.walk(walk).press("k Enter").play(CORRIDOR).walk(win).results();
        tab.go_home();
    }
}

#[test]
fn two_tabs_that_see_each_others_writes_lose_nothing() {
    let storage = MemoryStorage::default();
    gather_in([page_on(&storage), page_on(&storage)]);
    assert_eq!(gathered(&storage), [2, 2, 2]);

    page_on(&storage).play(RELICS).press("k Down Del Del");
    assert_eq!(gathered(&storage), [2, 2, 1], "a deletion is not undone");
}

#[test]
fn merge_file_unites_what_two_tabs_wrote_unseen_by_each_other() {
    let (stored, new) = (MemoryStorage::default(), MemoryStorage::default());
    gather_in([page_on(&stored), page_on(&new)]);
    assert_eq!(gathered(&stored), [1, 1, 1]);
    for (name, bytes) in contents(&new) {
        let old = stored.read(&name).unwrap_or_default();
        stored.write(&name, &merge_file(&name, &old, &bytes)).unwrap();
        assert_eq!(merge_file(&name, b"damaged", &bytes), bytes);
    }
    assert_eq!(gathered(&stored), [2, 2, 2]);
    let newer = b"stone-maze 2 anything\n";
    assert_eq!(merge_file("records/stone-1.records", newer, b"new"), newer);
}

#[test]
fn a_tab_with_an_old_game_keeps_the_newer_one_as_a_spare() {
    let storage = MemoryStorage::default();
    let mut old = page_on(&storage);
    old.play(YARD).walk("R").input(Input::Blur).app.shell.store.flush();
    assert_eq!(page_on(&storage).play(YARD).walk("Rll").lurd(), "RRll");
    let newer = contents(&storage);
    old.ticks(1000).input(Input::Blur).app.shell.store.flush();
    assert_eq!(contents(&storage), newer, "a tab that is left alone writes nothing");

    old.walk("u").ticks(60).walk("l").go_home().ticks(1);
    assert_eq!(old.unfinished().len(), 2);
    assert_eq!(old.press("Down Enter").lurd(), "RRll");
}

#[test]
fn each_tab_writes_only_the_settings_that_it_changed_and_replaces_no_draft() {
    let storage = MemoryStorage::default();
    // Both have the same entropy, so their drafts get the same key.
    let mut tabs = [page_on(&storage), page_on(&storage)];
    tabs[0].app.shell.change_settings(|settings| settings.volume = 10);
    tabs[0].go_home();
    tabs[1].app.shell.change_settings(|settings| settings.zoom = 2);
    for (tab, level) in tabs.iter_mut().zip([YARD, CORRIDOR]) {
        tab.app.edit(Document::blank());
        tab.input(Input::Paste(level.into())).settle().go_home();
    }
    let store = Store::on(storage);
    assert_eq!((store.settings().volume, store.settings().zoom), (10, 2));
    assert_eq!(store.saves_of("draft").len(), 2);
}

#[test]
fn a_win_leaves_the_game_that_another_tab_has_made_of_the_level() {
    let storage = MemoryStorage::default();
    let mut winner = page_on(&storage);
    winner.play(CORRIDOR).walk("R").input(Input::Blur).app.shell.store.flush();
    assert_eq!(page_on(&storage).play(CORRIDOR).walk("l").lurd(), "Rl");
    winner.walk("R").results();
    drop(winner);
    let mut rig = page_on(&storage);
    assert_eq!(rig.app.shell.store.leaderboards().count(), 1);
    assert_eq!(rig.play(CORRIDOR).lurd(), "Rl");
}

#[test]
fn a_page_that_is_hidden_saves_the_editor_and_snake_with_no_further_tick() {
    let saves_after_blur = |rig: &mut Rig, game| {
        assert_eq!(rig.app.shell.store.saves_of(game).len(), 0);
        rig.input(Input::Blur).app.shell.store.saves_of(game).len()
    };
    let mut rig = page();
    rig.app.edit(Document::blank());
    rig.input(Input::KeyDown { place: input::Key::Space, label: input::Key::Space });
    assert_eq!(saves_after_blur(rig.input(Input::KeyUp(input::Key::Space)), "draft"), 1);

    let mut rig = page();
    rig.app.open_game("snake");
    rig.settle().input(Input::KeyDown { place: input::Key::Up, label: input::Key::Up }).ticks(20);
    assert_eq!(saves_after_blur(&mut rig, "snake"), 1);
}
