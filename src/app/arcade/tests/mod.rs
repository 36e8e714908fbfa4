//! Plays the three games through the app.

mod klotski;
mod snake;
mod twenty48;

use std::fs;
use std::path::Path;

use super::chooser::Chooser;
use super::klotski::mode::Klotski;
use super::snake::mode::Snake;
use super::twenty48::Twenty48;
use crate::app::tests::{Rig, keep_shot};
use crate::app::{Button, Input, Key};
use crate::grid::{Pos, Size};
use crate::store::{Measure, Record};
use crate::timeline::Playable;

const GAMES: [&str; 3] = ["klotski", "snake", "2048"];

fn open_in(game: &str, locale: &str, home: Option<&Path>) -> Rig {
    let mut rig = Rig::new(locale, home);
    rig.app.open_game(game);
    rig.settle();
    rig
}

fn open(game: &str) -> Rig {
    open_in(game, "en", None)
}

/// Every record of a hinted run, or of the others.
fn records(rig: &Rig, hinted: bool) -> Vec<Record> {
    let kind = Record { hinted, ..Record::default() }.kind();
    let boards = rig.app.shell.store.leaderboards();
    let ranked = boards
        .flat_map(|(_, board)| [Measure::Score, Measure::Steps].map(|by| board.ranking(by, kind)));
    ranked.flatten().cloned().collect()
}

/// Presses the button at `from` and moves to `to`, still holding it.
fn drag(rig: &mut Rig, from: Pos, to: Pos) -> &mut Rig {
    rig.point(from).input(Input::ButtonDown(Button::Left)).point(to)
}

/// Opens the first record of the game on screen from its pause menu, which has `above` entries
/// over "Records".
fn watch_first_record(rig: &mut Rig, above: usize) {
    rig.press("Esc").press(&vec!["Down"; above].join(" ")).press("Enter Enter");
}

#[test]
fn every_screen_fits_in_both_languages_and_survives_any_size() {
    let tours = [
        "Tab F Down F1 Esc M End Home Tab Esc Esc Esc G PgUp",
        "F1 Esc M Down Enter Up Space Esc Esc M Home Right Enter M Right Right Enter Right",
        "Left Up F F1 Esc Esc Esc G PgUp",
    ];
    for (game, tour) in GAMES.into_iter().zip(tours) {
        for locale in ["en", "zh"] {
            for (width, height) in
                [(512, 320), (640, 360), (1920, 1080), (1000, 630), (90, 60), (1, 1), (0, 0)]
            {
                let mut rig = open_in(game, locale, None);
                rig.input(Input::Resize(Size::new(width, height)));
                let look = |name: &str, rig: &mut Rig| {
                    keep_shot(&format!("{width}x{height}-{locale}-{name}"), &rig.frame());
                    if width == 640 {
                        rig.fits_phones(name);
                    }
                };
                look(game, &mut rig);
                for (number, key) in tour.split(' ').enumerate() {
                    look(&format!("{game}-{number:02}"), rig.press(key));
                }
                rig.ticks(if game == "snake" { 600 } else { 20 }).frame();
            }
        }
    }
}

#[test]
fn the_title_screen_leads_to_each_game() {
    let choose = |downs: &str| {
        let mut rig = Rig::new("en", None);
        rig.press("Down Down Down Down Enter").press(downs).press("Enter");
        rig
    };
    choose("Down").mode::<Klotski>();
    choose("Down Down").mode::<Snake>();
    choose("Down Down Down").mode::<Twenty48>();
}

#[test]
fn with_reduced_motion_a_move_shows_at_once_and_then_nothing_stirs() {
    for game in ["klotski", "2048"] {
        for is_reduced in [false, true] {
            let mut rig = open(game);
            rig.app.shell.change_settings(|settings| settings.reduced_motion = is_reduced);
            let first = rig.press("Down").tap(Key::Left).tap(Key::Left).frame();
            assert_eq!(first == rig.ticks(20).frame(), is_reduced, "{game}");
        }
    }
}

#[test]
fn a_reset_can_be_undone_after_a_restart_in_every_game_with_undo() {
    let home = tempfile::tempdir().unwrap();
    let open = |game| open_in(game, "en", Some(home.path()));
    let position = |rig: &Rig| rig.attempt::<Twenty48>().position().clone();
    let played = position(open("2048").press("Left Up Right Down"));
    assert_ne!(position(open("2048").press("R")), played);
    assert_eq!(position(open("2048").press("Z")), played);

    let moves = |rig: &Rig| rig.attempt::<Klotski>().timeline.made().to_vec();
    let played = moves(open("klotski").press("Down Down Left Left Up Up Right Right"));
    assert!(!played.is_empty() && moves(open("klotski").press("R")).is_empty());
    assert_eq!(moves(open("klotski").press("Z")), played);
}

#[test]
fn saves_of_the_first_format_still_open() {
    let home = crate::testing::stored_home("arcade-v1");
    let open = |game| open_in(game, "en", Some(home.path()));
    let klotski = open("klotski").attempt::<Klotski>().timeline.to_string();
    let snake = open("snake").attempt::<Snake>().position().field().head();
    let twenty48 = open("2048").attempt::<Twenty48>().position().score();
    assert_eq!(klotski, "VabW/VCCW/cCCX/YHHX/Y..d H:d C:d b:dl W:l X:uu");
    assert_eq!((snake, twenty48), (Pos::new(18, 14), 102_012));
}

#[test]
fn stored_histories_still_redo_a_move_and_undo_a_reset() {
    let home = crate::testing::stored_home("arcade-history-v1");
    let open = |game| open_in(game, "en", Some(home.path()));
    let mut rig = open("klotski");
    let moves = ["Y", "Z", "Z"].map(|key| rig.press(key).attempt::<Klotski>().timeline.to_string());
    let start = "abCC/HHCC/IIJJ/KKLL/..cd";
    assert_eq!(
        moves,
        ["c:l", "", "K:d L:l"].map(|moves| format!("{start} {moves}").trim().to_owned())
    );
    let mut rig = open("2048");
    let count = |key| rig.press(key).attempt::<Twenty48>().timeline.made().len();
    assert_eq!(["Y", "Z", "Z", "Z"].map(count), [2, 1, 0, 8]);
}
