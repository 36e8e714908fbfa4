use std::fs;
use std::path::Path;

use super::*;
use crate::app::journal::Journal;
use crate::app::library::ShelfId;
use crate::app::menu::Menu;
use crate::app::sharing::profile_menu::ImportReport;
use crate::app::stone::reverse_mode::ReverseMode;
use crate::app::widgets::Loading;
use crate::app::{Document, Key};

const FIXTURE: &[u8] = include_bytes!("../../../../tests/fixtures/profile-v1.stonemaze");

/// The profile of a desktop, by its menus.
fn export_from(desktop: &mut Rig, home: &Path) -> Vec<u8> {
    desktop.go_home().press("End Up Up Enter End Up Enter Enter");
    let path = home.join("exports/profile.stonemaze");
    assert!(desktop.toast().ends_with(path.to_str().unwrap()), "{}", desktop.toast());
    let profile = fs::read(&path).unwrap();
    fs::remove_file(path).unwrap();
    profile
}

/// Plays what the fixture holds.
fn with_everything() -> Rig {
    let mut rig = page();
    rig.app.shell.change_settings(|settings| settings.player_name = "Ada".into());
    rig.play(CORRIDOR).walk("RR").results();
    rig.play(RELICS).walk("ll").go_home();
    rig.app.edit(Document::blank());
    rig.input(Input::Paste(CORRIDOR.into())).settle().go_home();
    rig.app.open_game("2048");
    rig.settle().press("Left Up Right").go_home();
    rig.hand("两关.txt", format!("{YARD}\n{CORRIDOR}")).press("Home Enter").walk("RR");
    rig.press("k Enter");
    rig
}

#[test]
fn everything_comes_over_at_once_and_a_second_import_changes_nothing() {
    let now = with_everything().export();
    if let Some(path) = std::env::var_os("STONE_MAZE_WRITE_PROFILE") {
        fs::write(path, &now).unwrap();
    }
    for profile in [&now[..], FIXTURE] {
        let storage = MemoryStorage::default();
        let mut rig = page_on(&storage);
        assert!(rig.open_profile_menu().press("Down Enter").requests.contains(&Request::PickFile));
        rig.hand("download", profile).frame();
        assert!(rig.screen::<Menu<ImportReport>>().is_some(), "{}", rig.toast());
        let before = contents(&storage);
        rig.import(profile);
        assert_eq!(contents(&storage), before);

        let store = &mut rig.app.shell.store;
        assert_eq!(store.settings().player_name, "Ada");
        let (key, board) = store.leaderboards().next().unwrap();
        let (key, record) = (key.clone(), board.records()[0].clone());
        assert!(store.replay(&key, &record).unwrap().starts_with("RR\n"));
        assert_eq!((Journal::all(store).len(), store.saves_of("draft").len()), (1, 1));
        assert_eq!(rig.unfinished().len(), 3);
        assert_eq!(rig.go_home().press("Home Enter").lurd(), "RR", "Continue is the latest game");
        assert_eq!(rig.press("r k Down Enter").lurd(), "RR", "its snapshot came too");
        assert_eq!(
            rig.press("Esc PgDn").position().board().size(),
            Size::new(6, 3),
            "and its file"
        );
    }
}

#[test]
fn a_game_goes_back_and_forth_between_a_desktop_and_a_page_and_is_finished() {
    let home = tempfile::tempdir().unwrap();
    let (mut desktop, mut phone) = (Rig::new("en", Some(home.path())), page());
    desktop.play(YARD).walk("R");
    phone.import(&export_from(&mut desktop, home.path()));
    assert_eq!(phone.press("Home Enter").walk("Ru").press("r").walk("RRl").lurd(), "RRl");

    // The desktop is in the middle of that level, and must not write its own game back.
    let dropped = home.path().join("phone.stonemaze");
    fs::write(&dropped, phone.export()).unwrap();
    desktop.go_home().press("Home Enter").ticks(20).input(Input::Drop(dropped)).settle();
    assert_eq!(desktop.unfinished().len(), 1);
    assert_eq!(desktop.press("Enter").walk("ld").lurd(), "RRlld");

    phone.import(&export_from(&mut desktop, home.path()));
    assert_eq!(phone.unfinished().len(), 1);
    assert!(phone.press("Enter").walk("RR").position().is_won());
}

#[test]
fn of_two_games_the_further_continues_and_the_player_can_change_to_the_other() {
    for (here, there) in [("RR", "ulrdul"), ("ulrdul", "RR")] {
        let (mut rig, profile) = (page(), page().play(YARD).walk(there).export());
        rig.play(YARD).walk(here).import(&profile).import(&profile);
        assert_eq!(rig.press("Home Enter").lurd(), "RR", "a box on its goal counts, not steps");
        for wanted in ["ulrdul", "RR"] {
            let rows = rig.unfinished();
            assert!(rows.len() == 2 && rows[1].starts_with("Yard (second try)"), "{rows:?}");
            assert_eq!(rig.press("Down Enter").lurd(), wanted);
        }
    }
}

#[test]
fn two_games_of_2048_and_two_reverse_games_are_both_kept() {
    let played = |entropy_draws, keys, pulls| {
        let mut rig = page();
        (0..entropy_draws).for_each(|_| _ = rig.app.shell.entropy());
        rig.play(YARD).press("v").walk(pulls).go_home().app.open_game("2048");
        rig.settle().press(keys);
        rig
    };
    let profile = played(0, "Left Up Right Down", "rrdl").export();
    let mut rig = played(1, "Left Up", "u");
    let rows = rig.import(&profile).import(&profile).unfinished();
    assert!(rows[0].ends_with("Moves 4") && rows[1].contains("second try"), "{rows:?}");
    assert_eq!(rows.len(), 2);

    let made = |rig: &mut Rig| rig.attempt::<ReverseMode>().timeline.made().len();
    assert_eq!(made(rig.play(YARD).press("v")), 4);
    assert_eq!(made(rig.press("z z z z z")), 1);
}

#[test]
fn namesakes_are_both_kept_local_settings_win_and_nothing_doubles_on_the_way_back() {
    let storages = [MemoryStorage::default(), MemoryStorage::default()];
    let mut rigs = storages.each_ref().map(page_on);
    for (rig, (level, volume)) in rigs.iter_mut().zip([(YARD, 10), (CORRIDOR, 20)]) {
        rig.app.shell.change_settings(|settings| settings.volume = volume);
        // Both have the same entropy, so their drafts get the same key.
        rig.app.edit(Document::blank());
        rig.input(Input::Paste(level.into())).settle().go_home().hand("mine.txt", level).walk("R");
    }
    for to in [0, 1, 0, 1] {
        let profile = rigs[1 - to].export();
        rigs[to].import(&profile);
    }
    for ((rig, storage), (own, volume)) in
        rigs.iter_mut().zip(&storages).zip([(YARD, 10), (CORRIDOR, 20)])
    {
        assert_eq!(storage.list("levels").unwrap(), ["mine-2.txt", "mine.txt"]);
        assert_eq!(storage.read("levels/mine.txt").unwrap(), own.as_bytes());
        assert_eq!((rig.app.volume(), rig.app.shell.store.saves_of("draft").len()), (volume, 2));
        rig.press("Home Enter");
        let (ShelfId::File(file), _) = rig.app.shell.library.visits.latest().unwrap() else {
            panic!()
        };
        assert!(file.ends_with("mine-2.txt"), "a game follows its file to its new name");
    }
}

#[test]
fn a_profile_names_no_path_of_its_machine_and_keeps_the_folders_of_the_library() {
    let (home, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let outside = elsewhere.path().join("secret.txt");
    fs::write(&outside, YARD).unwrap();
    fs::create_dir_all(home.path().join("levels/packs")).unwrap();
    fs::write(home.path().join("levels/packs/one.sok"), CORRIDOR).unwrap();
    let mut desktop = Rig::new("en", Some(home.path()));
    desktop.input(Input::Drop(outside)).settle().walk("u");
    let profile = export_from(&mut desktop, home.path());

    let storage = MemoryStorage::default();
    let mut phone = page_on(&storage);
    assert_eq!(phone.import(&profile).press("Home Enter").lurd(), "u");
    assert_eq!(phone.app.shell.library.visits.latest(), None);
    assert_eq!(storage.list("levels").unwrap(), ["packs-one.sok"]);
    Rig::new("en", Some(elsewhere.path())).import(&profile);
    assert!(elsewhere.path().join("levels/packs/one.sok").is_file());
}

#[test]
fn a_large_profile_takes_many_ticks_and_one_that_is_stopped_can_be_finished() {
    let source = MemoryStorage::default();
    for number in 0..500 {
        source
            .write(&format!("levels/{number}.txt"), format!("{YARD}{number}").as_bytes())
            .unwrap();
    }
    let (profile, storage) = (page_on(&source).export(), MemoryStorage::default());
    let mut rig = page_on(&storage);
    rig.input(Input::File { name: "all".into(), bytes: profile.clone() });
    while storage.list("levels").unwrap().is_empty() {
        assert!(rig.ticks(1).screen::<Loading>().is_some());
    }
    assert!(rig.tap(Key::Escape).toast().contains("not complete"));
    assert!(storage.list("levels").unwrap().len() < 100);
    rig.import(&profile);
    assert_eq!(contents(&storage), contents(&source));
}
