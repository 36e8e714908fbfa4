//! Hints, warnings, rewinding and auto-play.

use super::{FIRST_GATE, Rig, TWO_CHAMBERS, ruin};
use crate::app::stone::mode::StoneMode;
use crate::app::{Key, campaign};
use crate::grid::{Dir, Pos};
use crate::random::Random;

/// The walk that the footprints show.
fn footprints(rig: &Rig) -> String {
    let mut prints = rig.mode::<StoneMode>().marks().footprints.to_vec();
    prints.sort_by_key(|print| print.step);
    prints.iter().map(|print| print.dir.letter()).collect()
}

fn stuck(rig: &Rig) -> Option<Pos> {
    rig.mode::<StoneMode>().marks().stuck
}

/// Asks for a hint and taps out its walk, until the level is won.
fn follow_hints(rig: &mut Rig) {
    while !rig.position().is_won() {
        let walk = footprints(rig.tap(Key::Char('f')).settle());
        assert!(
            !walk.is_empty() && rig.position().steps() < 100_000,
            "the hints lead nowhere: {}",
            rig.toast()
        );
        for dir in crate::stone::test_moves(&walk) {
            rig.tap(super::rig::arrow(dir));
        }
        rig.ticks(12);
    }
}

#[test]
fn footprints_lead_to_the_next_push_and_then_to_the_exit() {
    let mut rig = Rig::playing(FIRST_GATE);
    let plain = rig.walk("d").press("x").frame();
    assert_eq!(footprints(rig.press("f")).len(), 3);
    assert_eq!(rig.mode::<StoneMode>().marks().push, Some((Pos::new(3, 1), Dir::Right)));
    assert!(rig.frame() != plain);
    assert_eq!(footprints(rig.walk("urrr").press("f")), "drrru");
    assert_eq!(rig.mode::<StoneMode>().marks().push, None);
}

#[test]
fn a_hinted_push_marks_the_win_and_asking_the_way_does_not() {
    let is_marked = |rig: &mut Rig| rig.ticks(60).overlay().unwrap().ends_with("With hints");
    assert!(is_marked(Rig::playing(FIRST_GATE).press("f").walk("rrrdrrru")));
    assert!(!is_marked(Rig::playing(FIRST_GATE).walk("rrr").press("f").walk("drrru")));
    assert!(!is_marked(Rig::playing(FIRST_GATE).press("f").walk("rr").press("r").walk("rrrdrrru")));
    assert!(!is_marked(Rig::playing(FIRST_GATE).press("f r").walk("rrrdrrru")));
    let far = format!("#EP{}= ST#", " ".repeat(20));
    assert!(!is_marked(Rig::playing(&far).press("f").walk(&("r".repeat(23) + &"l".repeat(24)))));
}

#[test]
fn a_reset_after_undoing_everything_clears_the_clock_and_the_mark_and_leaves_no_redo() {
    let mut rig = Rig::playing(FIRST_GATE);
    rig.press("f").walk("rr").press("z z r y");
    assert_eq!((rig.lurd().as_str(), rig.ms()), ("", 0));
    assert!(!rig.walk("rrrdrrru").ticks(60).overlay().unwrap().ends_with("With hints"));
}

#[test]
fn a_hint_with_no_route_says_so() {
    assert_eq!(Rig::playing("#P #E#").press("f").toast(), "There is no way to win this level.");
}

#[test]
fn a_fatal_push_is_marked_and_one_key_rewinds_it() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    assert_eq!(stuck(rig.walk("r")), None);
    assert_eq!(stuck(rig.walk("urdlu")), Some(Pos::new(3, 3)));
    assert_eq!((rig.press("b").lurd().as_str(), stuck(&rig)), ("Rur", None));
    assert_eq!((rig.press("z").lurd().as_str(), stuck(&rig)), ("RurDlu", Some(Pos::new(3, 3))));
}

#[test]
fn warnings_can_be_turned_off() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    rig.app.shell.change_settings(|settings| settings.stuck_warnings = false);
    assert_eq!(stuck(rig.walk("rurd")), None);
}

#[test]
fn resetting_a_chamber_keeps_the_rest_of_the_run() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    rig.walk("rrurrdrrrurd").press("c");
    assert_eq!((rig.position().covered(), rig.position().pushes(), stuck(&rig)), (1, 2, None));
    assert!(rig.position().stones().contains(Pos::new(9, 2)));
    follow_hints(&mut rig);
}

#[test]
fn auto_play_pauses_steps_and_yields_to_any_move() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    let paused_at = rig.press("g Space").position().steps();
    assert_eq!(rig.ticks(100).position().steps(), paused_at);
    assert_eq!(rig.press(".").ticks(100).position().steps(), paused_at + 1);
    let taken_over = rig.press("Space").tap(Key::Up).ticks(20).settle().lurd();
    assert_eq!(rig.ticks(100).lurd(), taken_over);
    rig.press("g PgUp PgUp");
    for _ in 0..100 {
        rig.settle().ticks(5);
    }
    assert!(rig.overlay().unwrap().ends_with("With hints"));
}

#[test]
fn hints_alone_win_every_campaign_puzzle_and_a_ruin_after_blunders_and_a_rewind() {
    let campaign = campaign().unwrap();
    let puzzles = campaign
        .entries()
        .map(|entry| entry.level.unwrap())
        .filter(|level| level.board.size().width < 60);
    let mut random = Random::new(1, 0);
    for level in
        puzzles.map(|level| crate::stone::format::write_level(&level)).chain([ruin(16, 12, 5)])
    {
        let mut rig = Rig::playing(&level);
        for _ in 0..60 {
            rig.tap(super::rig::arrow(Dir::from_bits(random.bits() as u8)));
        }
        if !rig.ticks(12).position().is_won() {
            follow_hints(rig.press("b"));
        }
    }
}
