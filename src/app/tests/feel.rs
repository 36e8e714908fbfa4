//! Taps, held keys and focus.

use super::Rig;
use super::rig::arrow;
use crate::app::{Input, Key, Pace};
use crate::grid::Pos;
use crate::stone::test_moves;

const HALL: &str = "\
##############################
#P                           #
#                            #
#                            #
#E############################";

const CORRIDORS: &str = "\
############
#P         #
##### #### #
#E    #    #
######## # #
############";

#[test]
fn a_tap_of_any_length_is_one_step() {
    for ticks in 0..=10 {
        let mut rig = Rig::playing(HALL);
        assert_eq!(
            rig.down(Key::Right).ticks(ticks).up(Key::Right).ticks(60).lurd(),
            "r",
            "held {ticks} ticks"
        );
    }
}

#[test]
fn a_tap_shows_in_the_next_frame() {
    let mut rig = Rig::playing(HALL);
    let before = rig.walk("r").frame();
    assert!(rig.down(Key::Right).frame() != before);
}

#[test]
fn a_held_key_glides_at_a_steady_pace_whatever_the_system_repeats() {
    let mut rig = Rig::playing(HALL);
    rig.down(Key::Char('d'));
    for _ in 0..90 {
        rig.ticks(1).down(Key::Char('d'));
    }
    assert_eq!(rig.up(Key::Char('d')).ticks(60).lurd(), "r".repeat(11));
}

#[test]
fn fast_alternating_taps_all_count_in_order() {
    let moves = "rdrurdrdlurrurdl";
    for gap in [0, 1, 3] {
        let mut rig = Rig::playing(HALL);
        for dir in test_moves(moves) {
            rig.tap(arrow(dir)).ticks(gap);
        }
        assert_eq!(rig.ticks(10).lurd(), moves, "{gap} ticks apart");
    }
}

#[test]
fn an_undo_comes_after_the_taps_before_it() {
    let mut rig = Rig::playing(HALL);
    rig.tap(Key::Right).tap(Key::Down).tap(Key::Right).tap(Key::Char('z')).tap(Key::Down);
    assert_eq!(rig.ticks(30).lurd(), "rdd");
}

#[test]
fn of_two_held_keys_the_newer_wins_until_it_is_released() {
    let mut rig = Rig::playing(HALL);
    let turned_at = rig.down(Key::Right).ticks(80).position().player().x;
    let came_back_to = rig.down(Key::Left).ticks(40).position().player().x;
    assert!(came_back_to <= turned_at - 4);
    assert!(rig.up(Key::Left).ticks(40).position().player().x >= came_back_to + 4);
}

#[test]
fn a_turn_pressed_early_is_taken_at_the_opening() {
    let mut tapped = Rig::playing(CORRIDORS);
    tapped.down(Key::Right).ticks(22).tap(Key::Down).ticks(60);
    assert_eq!(tapped.lurd(), "rrrrd");
    let mut held = Rig::playing(CORRIDORS);
    held.down(Key::Right).ticks(12).down(Key::Down).ticks(90);
    assert_eq!(held.lurd(), "rrrrdd");
}

#[test]
fn a_glide_pauses_at_a_stone_and_a_tap_does_not() {
    let level = "#P  S    TE#";
    assert_eq!(
        Rig::playing(level).down(Key::Right).ticks(30).up(Key::Right).ticks(60).lurd(),
        "rr"
    );
    assert_eq!(Rig::playing(level).down(Key::Right).ticks(45).lurd(), "rrRR");
    assert_eq!(Rig::playing(level).walk("rr").tap(Key::Right).lurd(), "rrR");
}

#[test]
fn a_run_follows_bends_to_the_next_junction_and_undoes_as_one() {
    let mut rig = Rig::playing(CORRIDORS);
    assert_eq!(rig.press("Shift+Right").ticks(30).lurd(), "rrrr");
    assert_eq!(rig.press("Shift+Right").ticks(30).position().player(), Pos::new(10, 3));
    assert_eq!(rig.press("z").lurd(), "rrrr");
}

#[test]
fn losing_focus_releases_every_key_and_pauses() {
    let mut rig = Rig::playing(HALL);
    rig.down(Key::Right).ticks(30).input(Input::Blur);
    let (moves, ms) = (rig.lurd(), rig.ms());
    rig.ticks(300);
    assert_eq!((rig.lurd(), rig.ms(), rig.app.pace()), (moves.clone(), ms, Pace::Rest));
    assert_eq!(rig.tap(Key::Down).ticks(60).lurd(), moves + "d");
}

#[test]
fn an_idle_game_asks_for_few_frames_and_a_menu_for_none() {
    let mut rig = Rig::playing(HALL);
    assert_eq!(rig.tap(Key::Right).app.pace(), Pace::Full);
    assert_eq!(rig.ticks(60).app.pace(), Pace::Flicker);
    assert_eq!(rig.press("Esc").app.pace(), Pace::Rest);
}

#[test]
fn drawing_between_ticks_moves_the_hero_on() {
    let mut rig = Rig::playing(HALL);
    rig.down(Key::Right).ticks(14);
    let mut later = rig.frame();
    rig.app.draw(later.cells_mut(), 200);
    assert!(later != rig.frame());
}
