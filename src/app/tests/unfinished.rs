//! Every unfinished game can be found again, resumed and deleted.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use super::{FINDS, FIRST_GATE, Rig, keep_shot, ruin};
use crate::app::unfinished::UnfinishedGames;
use crate::app::{App, Environment, Input, Key, MemoryStorage};
use crate::grid::{Pos, Size};
use crate::jobs::{Runner, Work};
use crate::store;

/// From the title screen.
const TO_THE_LIST: &str = "Home Down Enter";

fn listed(rig: &Rig) -> Vec<String> {
    assert!(rig.screen::<UnfinishedGames>().is_some());
    rig.overlay().unwrap().lines().map(String::from).collect()
}

fn go_home(rig: &mut Rig) -> &mut Rig {
    rig.app.shell.home();
    rig.settle()
}

/// A ruin, a level with a relic, and one game of each other kind, in that order.
fn begin_every_game(rig: &mut Rig) {
    let level = ruin(40, 40, 9);
    let solution = crate::stone::format::read_level(&level).unwrap().solution.unwrap();
    rig.play(&level).walk(&String::from_iter(solution[..60].iter().map(|dir| dir.letter())));
    rig.play(FINDS).walk("rr");
    for (game, keys) in [
        ("ladder", "Down Right Up Left"),
        ("klotski", "Down Down"),
        ("snake", "Up Right Right"),
        ("2048", "Left Up Left Down"),
    ] {
        rig.app.open_game(game);
        rig.settle().press(keys);
    }
    go_home(rig);
}

#[test]
fn a_ruin_is_resumed_after_a_move_in_another_level_though_its_file_has_gone() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("mine.txt");
    fs::write(&file, FINDS).unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    rig.input(Input::Drop(file.clone()))
        .settle()
        .settle()
        .walk("rrrr")
        .ticks(120)
        .play(FIRST_GATE)
        .walk("r");
    drop(rig);
    fs::remove_file(file).unwrap();

    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!(
        listed(rig.press(TO_THE_LIST)),
        ["The first gate, Hollows 0/1, Steps 1, 00:00", "mine 1, Relics 1/1, Steps 4, 00:02"]
    );
    assert_eq!(rig.press("Down Enter").lurd(), "rrrR");
}

#[test]
fn every_kind_of_game_is_listed_and_drawn_in_both_languages() {
    for locale in ["en", "zh"] {
        let mut rig = Rig::new(locale, None);
        begin_every_game(&mut rig);
        for window in [Size::new(512, 320), Size::new(640, 360), Size::new(1920, 1080)] {
            rig.input(Input::Resize(window));
            for (name, keys) in
                [("title", "Home"), ("list", TO_THE_LIST), ("end", "End"), ("delete", "Del")]
            {
                keep_shot(
                    &format!("{window}-{locale}-unfinished-{name}"),
                    &rig.press(keys).frame(),
                );
                if window.width == 640 {
                    rig.fits_phones(&format!("unfinished-{name}"));
                }
            }
            let rows = listed(rig.press("Esc"));
            assert!(rows.len() == 6 && rows.iter().all(|row| row.contains(", 00:")), "{rows:?}");
            rig.press("Esc");
        }
    }
}

#[test]
fn the_saves_of_the_first_release_are_listed_and_resume() {
    for (fixture, count) in [("games-v1", 2), ("arcade-v1", 3), ("stone-v1", 1)] {
        let home = crate::testing::stored_home(fixture);
        let mut rig = Rig::new("en", Some(home.path()));
        for _ in 0..count {
            let rows = listed(rig.press(TO_THE_LIST));
            assert!(rows.len() == count && rows.iter().all(|row| row.contains(':')), "{rows:?}");
            assert!(!rows.concat().contains(['…', '.']), "{rows:?}");
            assert!(rig.press("End Enter").app.wants_ambience() && rig.toast().is_empty());
            go_home(&mut rig);
        }
    }
}

#[test]
fn deleting_asks_first_and_takes_only_that_game() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    go_home(rig.play(FINDS).walk("r").play(FIRST_GATE).walk("r")).press(TO_THE_LIST);
    assert_eq!(listed(rig.press("Del Enter Del Esc")).len(), 2);
    assert_eq!(listed(rig.click(Pos::new(570, 130)).press("Down Enter")).len(), 1);
    assert_eq!(rig.click(Pos::new(300, 50)).press("Down").lurd(), "rd");
    go_home(&mut rig).press(TO_THE_LIST).press("Del Down Enter");
    assert_eq!(rig.app.screens.len(), 1);
    drop(rig);
    assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 0);
}

#[test]
fn deleting_a_game_of_2048_keeps_its_best_score() {
    let mut rig = Rig::new("en", None);
    rig.app.open_game("2048");
    go_home(rig.press("Left Up Right Down Left Up Right Down")).press(TO_THE_LIST);
    let row = listed(&rig).remove(0);
    let best: u64 =
        rig.press("Del Down Enter").app.shell.store.load(&store::Key::new("best", "2048")).unwrap();
    assert!(best > 0 && row.starts_with(&format!("2048, Score {best},")), "{row}");
}

#[test]
fn a_save_that_makes_no_sense_is_shown_as_such_and_set_aside_when_it_is_picked() {
    let mut rig = Rig::new("en", None);
    rig.app.shell.store.save(&store::Key::new("stone", "00ff"), "Rubble", "no game");
    assert_eq!(listed(rig.press(TO_THE_LIST)), ["Rubble, This save cannot be read. "]);
    assert!(rig.press("Enter").toast().contains("is damaged"));
    assert_eq!(rig.app.screens.len(), 1);
}

/// A runner that never gets round to its work.
#[derive(Clone, Default)]
struct Backlog(Rc<RefCell<Vec<Work>>>);

impl Runner for Backlog {
    fn start(&self, work: Work) {
        self.0.borrow_mut().push(work);
    }
}

#[test]
fn hundreds_of_saves_are_browsed_while_none_has_been_read() {
    let (backlog, window) = (Backlog::default(), Size::new(640, 360));
    let app = App::with_storage_and_runner(
        window,
        Environment::default(),
        MemoryStorage::default(),
        backlog.clone(),
    );
    let mut rig = Rig { app, requests: Vec::new() };
    for number in 0..500 {
        rig.app.shell.store.save(&store::Key::new("stone", number), &format!("Ruin {number}"), ());
    }
    for key in [Key::Down, Key::Enter, Key::End, Key::PageUp] {
        rig.tap(key).ticks(5).frame();
    }
    let rows = listed(&rig);
    assert_eq!((rows.len(), rows[499].as_str()), (500, "Ruin 0, Reading… "));
    assert_eq!(backlog.0.borrow().len(), 2);
}
