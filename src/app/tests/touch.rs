//! Playing with fingers alone.

use super::fingers::PHONE;
use super::{FIRST_GATE, Rig, keep_shot, ruin};
use crate::app::arcade::twenty48::Twenty48;
use crate::app::session::Mode;
use crate::app::stone::mode::StoneMode;
use crate::app::{Device, Document, Input, TouchPhase};
use crate::grid::{Dir, Pos, Size};
use crate::stone::test_moves;

/// A long corridor, with one opening downwards.
const CORRIDOR: &str = "\
##############
#P           #
####### ######
#######    E##
##############";

fn playing(level: &str) -> Rig {
    let mut rig = Rig::on_phone();
    rig.play(level);
    rig
}

fn tile_width(rig: &Rig) -> i32 {
    rig.pixel_of(Pos::new(11, 1)).x - rig.pixel_of(Pos::new(1, 1)).x
}

#[test]
fn each_swipe_is_one_step_and_they_win_a_level() {
    let mut rig = playing(FIRST_GATE);
    for dir in test_moves("rRRdrrru") {
        rig.swipe(dir);
    }
    assert_eq!(rig.lurd(), "rRRdrrru");
    rig.results();
    assert_eq!(rig.thumb_labels(), ["back"]);
}

#[test]
fn a_swipe_that_is_held_walks_on_until_it_lifts() {
    let mut rig = playing(CORRIDOR);
    rig.drag_finger(Pos::new(100, 150), Pos::new(160, 150), 40);
    let steps = rig.lurd();
    assert!(steps.starts_with("rrr") && steps.len() < 11, "{steps}");
    assert_eq!(rig.ticks(60).lurd(), steps);
}

#[test]
fn a_finger_that_turns_a_little_early_finds_the_opening() {
    let mut rig = playing(CORRIDOR);
    let [from, corner, end] = [Pos::new(100, 150), Pos::new(160, 150), Pos::new(160, 210)];
    rig.finger(1, TouchPhase::Down, from).slide(from, corner);
    while rig.lurd().len() < 4 {
        rig.ticks(1);
    }
    assert_eq!(rig.slide(corner, end).ticks(90).lurd(), "rrrrrrdd");
}

#[test]
fn a_tap_travels_and_a_dragged_stone_is_pushed_there() {
    let mut rig = playing(FIRST_GATE);
    let [below, stone, hollow] =
        [(1, 2), (3, 1), (5, 1)].map(|(x, y)| rig.pixel_of(Pos::new(x, y)));
    assert_eq!(rig.touch(below).ticks(30).lurd(), "d");
    assert!(rig.drag_finger(stone, hollow, 8).ticks(60).lurd().ends_with("RR"));
}

#[test]
fn a_pinch_zooms_and_neither_steps_nor_taps() {
    let mut rig = playing(&ruin(20, 20, 1));
    let before = tile_width(&rig);
    let [left, right] = [Pos::new(170, 300), Pos::new(220, 300)];
    rig.finger(1, TouchPhase::Down, left).finger(2, TouchPhase::Down, right);
    rig.slide(left, Pos::new(120, 300)).finger(2, TouchPhase::Up, right);
    rig.slide(Pos::new(120, 300), Pos::new(120, 400)).finger(1, TouchPhase::Up, left);
    assert!(tile_width(rig.settle().ticks(30)) > before);
    assert_eq!(rig.lurd(), "");
}

#[test]
fn a_touch_that_is_cancelled_or_hidden_does_nothing_more() {
    let mut rig = playing(CORRIDOR);
    let far = rig.pixel_of(Pos::new(9, 1));
    rig.finger(1, TouchPhase::Down, far).finger(1, TouchPhase::Cancel, far);
    assert_eq!(rig.settle().ticks(60).lurd(), "");
    rig.finger(1, TouchPhase::Down, far).slide(far, far + Pos::new(40, 0)).input(Input::Blur);
    assert_eq!(rig.touch(Pos::new(200, 150)).ticks(90).lurd(), "r");
}

#[test]
fn the_main_buttons_are_as_large_as_a_thumb_either_way_up() {
    let mut rig = playing(&ruin(20, 20, 1));
    for window in [PHONE, Size::new(360, 640), Size::new(844, 390), Size::new(667, 320)] {
        rig.input(Input::Resize(window));
        for label in ["menu", "map", "hint", "undo"] {
            let pixels = rig.thumb_pixels(label);
            let reach = *pixels.last().unwrap() - pixels[0];
            assert!(reach.x >= 48 && reach.y >= 48, "{label} is {reach} at {window}");
        }
    }
}

#[test]
fn undo_repeats_while_held_and_not_at_all_if_the_finger_slides_off() {
    let mut rig = playing(CORRIDOR);
    rig.walk("rrrrrr").app.use_device(Device::Touch);
    let undo = rig.thumb_pixels("undo")[0];
    assert_eq!(rig.drag_finger(undo, undo - Pos::new(0, 80), 0).lurd(), "rrrrrr");
    assert_eq!(rig.touch(undo).lurd(), "rrrrr");
    assert_eq!(rig.rest_on(undo, 70).lurd(), "");
}

#[test]
fn more_lists_what_has_no_button_and_does_it() {
    let mut rig = playing(CORRIDOR);
    rig.swipe(Dir::Right).thumb("undo").thumb("more");
    keep_shot("touch-more", &rig.frame());
    // Its rows are help, undo a push and redo.
    assert_eq!(rig.press("Down Down Enter").lurd(), "r");
}

#[test]
fn a_finger_that_rests_on_the_map_leaves_a_pin() {
    let mut rig = playing(&ruin(20, 20, 1));
    rig.thumb("map");
    let before = rig.frame();
    let spot = rig.pixel_of(rig.position().player()) + Pos::new(20, 20);
    rig.rest_on(spot, 40);
    assert_eq!(rig.mode::<StoneMode>().notes_revision(), 1);
    assert_ne!(rig.frame(), before);
}

#[test]
fn a_swipe_slides_2048_once_however_long_it_is_held() {
    let mut rig = Rig::on_phone();
    rig.app.open_game("2048");
    for dir in [Dir::Left, Dir::Right] {
        rig.settle().drag_finger(Pos::new(200, 400), Pos::new(200 + 90 * dir.offset().x, 400), 90);
    }
    let made = rig.attempt::<Twenty48>().timeline.made().len();
    assert!((1..=2).contains(&made), "{made}");
}

#[test]
fn the_thumb_bar_comes_with_a_touch_and_goes_with_a_key() {
    let mut rig = Rig::playing(CORRIDOR);
    let (whole, tile) = (rig.app.shell.screen, rig.pixel_of(Pos::new(12, 1)));
    assert_eq!(rig.touch(tile).ticks(90).position().player(), Pos::new(12, 1));
    assert!(rig.app.shell.screen.width < whole.width);
    assert_eq!(rig.press("Left").app.shell.screen, whole);
}

#[test]
fn a_quick_swipe_that_begins_on_a_stone_is_a_step() {
    let mut rig = playing(FIRST_GATE);
    let stone = rig.pixel_of(Pos::new(3, 1));
    assert_eq!(rig.drag_finger(stone, stone + Pos::new(0, 40), 0).ticks(60).lurd(), "d");
}

#[test]
fn a_stone_is_dragged_again_after_a_missed_drop_and_let_go_by_a_tap() {
    let mut rig = playing(FIRST_GATE);
    let [wall, below, stone, hollow] =
        [(3, -1), (1, 2), (3, 1), (5, 1)].map(|(x, y)| rig.pixel_of(Pos::new(x, y)));
    assert_eq!(rig.drag_finger(stone, wall, 8).touch(stone).touch(below).ticks(30).lurd(), "d");
    rig.drag_finger(stone, wall, 8).drag_finger(stone, hollow, 8);
    assert!(rig.ticks(60).lurd().ends_with("RR"));
}

#[test]
fn a_tap_that_just_misses_a_corridor_travels_along_it() {
    let mut rig = playing(CORRIDOR);
    let beside = rig.pixel_of(Pos::new(4, 1)) + Pos::new(0, tile_width(&rig) / 20 + 5);
    assert_eq!(rig.touch(beside).ticks(60).lurd(), "rrr");
}

#[test]
fn a_double_tap_does_not_reach_the_button_that_takes_the_place_of_the_first() {
    let mut rig = playing(CORRIDOR);
    let menu = rig.thumb_pixels("menu")[0];
    assert_eq!(rig.touch(menu).touch(menu).thumb_labels(), ["back"]);
    assert_eq!(rig.ticks(20).touch(menu).thumb_labels()[0], "menu");
}

#[test]
fn a_tap_beside_a_menu_closes_it_but_not_the_results() {
    let (mut rig, beside) = (playing(FIRST_GATE), Pos::new(5, 60));
    assert_eq!(rig.thumb("menu").touch(beside).overlay(), None);
    rig.walk("rRRdrrru").results();
    rig.app.use_device(Device::Touch);
    assert!(rig.touch(beside).overlay().unwrap().contains("way out"));
}

#[test]
fn undo_and_more_have_one_place_in_every_game_and_in_the_editor() {
    for game in ["stone", "ladder", "klotski", "2048"] {
        let mut rig = Rig::on_phone();
        rig.app.open_game(game);
        let labels = rig.settle().thumb_labels();
        assert_eq!((labels[2], labels[5]), ("more", "undo"), "{game}");
    }
    let mut rig = Rig::on_phone();
    rig.app.edit(Document::blank());
    rig.press("Ctrl+a").app.use_device(Device::Touch);
    assert_eq!(rig.thumb_labels()[4..], ["crop", "undo"]);
}

#[test]
fn a_long_collection_is_gone_through_by_its_scroll_bar() {
    let mut rig = Rig::on_phone();
    let levels = (1..=400).map(|number| format!("#####\n#@$.#\n#####\nTitle: Room {number}\n\n"));
    rig.input(Input::Paste(levels.collect())).settle();
    let page = rig.drag_finger(Pos::new(380, 100), Pos::new(380, 780), 0).overlay().unwrap();
    assert!(page.contains("Room 400"), "{page}");
}
