//! Jumping along a game, taking over a replay, snapshots and reverse play.

use std::fs;
use std::path::Path;

use super::keep_shot;
use super::rig::Rig;
use crate::app::stone::mode::StoneMode;
use crate::app::stone::reverse_mode::ReverseMode;
use crate::app::{Button, Input, Request};
use crate::grid::Pos;
use crate::stone::format::{Collection, StoredGame};
use crate::stone::test_moves;
use crate::view::hud;

pub(super) const YARD: &str = "########\n#      #\n# @$ . #\n#  $ . #\n#      #\n########";
/// It begins with a stroll, and so has four steps more than [`SHORT`].
pub(super) const LONG: &str = "ulrdRRlldRR";
pub(super) const SHORT: &str = "RRlldRR";

fn wins(rig: &Rig) -> Vec<&str> {
    let reports = rig.requests.iter().filter_map(|request| match request {
        Request::Report(line) => line.strip_prefix("won "),
        _ => None,
    });
    reports.collect()
}

fn at_home(home: &Path) -> Rig {
    let mut rig = Rig::new("en", Some(home));
    rig.play(YARD);
    rig
}

#[test]
fn keys_and_the_slider_jump_along_the_moves_and_lose_none() {
    let mut rig = Rig::playing(YARD);
    rig.walk("ulrdRRlldR");
    for (key, expected) in
        [(",", "ulrdRRlld"), (",", "ulrdR"), ("Home", ""), (".", "ulrdR"), ("End", "ulrdRRlldR")]
    {
        assert_eq!(rig.press(key).lurd(), expected, "after {key}");
        rig.frame();
    }
    let y = hud::play_area(rig.app.shell.screen).bottom() - 3;
    rig.point(Pos::new(320, y)).input(Input::ButtonDown(Button::Left));
    assert_eq!(rig.lurd(), "ulrdR");
    rig.point(Pos::new(-50, 20));
    assert_eq!(rig.lurd(), "", "a drag goes on outside the slider");
    rig.input(Input::ButtonUp(Button::Left)).point(Pos::new(600, y));
    assert_eq!(rig.lurd(), "");
    assert_eq!(rig.press("Esc").overlay(), None, "the first Esc only closes the timeline");
    assert_eq!(rig.press("End").lurd(), "ulrdRRlldR");
}

#[test]
fn a_replay_is_stepped_back_taken_over_and_shortened_without_playing_its_rest() {
    let mut rig = Rig::playing(YARD);
    rig.walk(LONG).results();
    rig.press("Down Enter End Left Left");
    assert!(rig.attempt::<StoneMode>().is_replay());
    assert_eq!(rig.lurd(), "ulrdRRlld");
    rig.press("Enter End");
    assert!(!rig.attempt::<StoneMode>().is_replay() && rig.position().is_won());
    assert_eq!(rig.ticks(60).overlay(), None, "looking at the old win is no new one");

    rig.press("Home").walk("R");
    assert!(rig.toast().contains("7 steps and 4 pushes, from 11 and 4"), "{}", rig.toast());
    let results = rig.press("End").results();
    assert_eq!(rig.lurd(), SHORT);
    assert_eq!(wins(&rig), ["steps 11 pushes 4", "steps 7 pushes 4"]);
    assert!(!results.contains("Time") && !results.contains("hints"), "{results}");
}

#[test]
fn taking_over_moves_that_the_player_never_matched_counts_as_help() {
    let mut rig = Rig::playing(&format!("{YARD}\nSolution: {SHORT}"));
    let level = crate::stone::format::read_level(&format!("{YARD}\nSolution: {SHORT}")).unwrap();
    rig.walk("uu")
        .app
        .open(crate::app::Opening::new(level, crate::app::Origin::Loose).playing_its_solution());
    rig.settle().press("Home Right Enter");
    assert_eq!((rig.lurd().as_str(), rig.attempt::<StoneMode>().is_hinted()), ("R", true));
    assert_eq!(rig.press("Home z").lurd(), "u", "the unfinished game is still there");
}

#[test]
fn snapshots_keep_their_names_moves_and_time_until_they_are_deleted() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = at_home(home.path());
    rig.walk("RRl").press("z k").input(Input::Text("上面".into())).frame();
    let ms = rig.press("Enter").ms();
    rig.press("r").walk("dR").press("k Enter");
    assert_eq!(rig.toast(), "Kept as “Snapshot 1”.");
    drop(rig);

    let mut rig = at_home(home.path());
    assert_eq!(rig.press("k Down Down Enter").lurd(), "RR");
    assert!(rig.ms().abs_diff(ms) < 1000);
    assert_eq!(rig.press("End").lurd(), "RRl");
    assert_eq!(rig.press("k Down Del Down Up Del Enter").lurd(), "dR", "one Del only asks");
    assert_eq!(rig.press("k Down Del Del Enter").lurd(), "RR");
}

#[test]
fn a_reverse_game_wins_where_it_meets_the_forward_one_from_either_side() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = at_home(home.path());
    rig.press("v").walk("rrdl").frame();
    assert_eq!(rig.attempt::<ReverseMode>().position().position().pushes(), 1);
    drop(rig);

    let mut rig = at_home(home.path());
    rig.walk("RRlldR");
    assert!(rig.toast().contains("met your reverse game"), "{}", rig.toast());
    assert_eq!(rig.press("End").lurd(), SHORT);
    assert_eq!(wins(&rig), ["steps 7 pushes 4"]);

    let mut rig = Rig::playing(YARD);
    rig.walk("RR").press("v").walk("rrdll").results();
    assert_eq!(wins(&rig), ["steps 7 pushes 4"]);
    assert_eq!(rig.press("Down Enter End").lurd(), SHORT, "its replay is an ordinary solution");
}

#[test]
fn a_solution_is_imported_shortened_on_the_timeline_and_exported() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("yards.sok");
    fs::write(&file, format!("{YARD}\n\nMy first\n{LONG}\n\n#@$ .#\n")).unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!(rig.input(Input::Drop(file)).settle().press("i").toast(), "Solutions imported: 1.");

    assert_eq!(rig.press("Enter k Down Enter").lurd(), LONG);
    rig.press("Home").walk("R").press("End").results();
    assert_eq!(wins(&rig), ["steps 7 pushes 4"]);
    assert!(!rig.attempt::<StoneMode>().is_hinted());

    rig.press("Esc x");
    let exported = fs::read(home.path().join("exports/yards.sok")).unwrap();
    let games = Collection::read(&exported).unwrap().games(1);
    let solutions = Vec::from_iter(games.iter().flat_map(StoredGame::forward));
    assert_eq!(solutions, [SHORT, LONG].map(test_moves));
}

#[test]
fn a_files_saved_positions_open_at_their_marker_forwards_and_in_reverse() {
    let mut rig = Rig::new("en", None);
    let text = format!("{YARD}\n\nHalfway\nRR*lld\n\nBackwards\n[rrd]L*L\n");
    rig.input(Input::Paste(text)).settle().press("k").frame();
    assert_eq!(rig.press("Down Enter").lurd(), "RR");
    assert_eq!(rig.press("End").lurd(), "RRlld");
    rig.press("k Down Down Enter");
    assert_eq!(rig.attempt::<ReverseMode>().position().position().pushes(), 1);
    rig.press("y").results();
    assert_eq!(wins(&rig), ["steps 7 pushes 4"]);
}

#[test]
fn stored_snapshots_and_reverse_games_of_version_1_open() {
    let home = crate::testing::stored_home("review-v1");
    let mut rig = at_home(home.path());
    assert_eq!((rig.lurd().as_str(), rig.press("End").lurd().as_str()), ("R", "RRl"));
    assert_eq!(rig.press("k Down Enter").lurd(), "RRl");
    rig.press("v");
    assert_eq!(rig.attempt::<ReverseMode>().position().position().player(), Pos::new(3, 3));
}

#[test]
fn a_box_is_dragged_to_its_place() {
    let mut rig = Rig::playing(YARD);
    let [from, to] = [Pos::new(3, 2), Pos::new(5, 2)].map(|tile| rig.pixel_of(tile));
    rig.point(from).input(Input::ButtonDown(Button::Left)).point(to).frame();
    rig.input(Input::ButtonUp(Button::Left)).ticks(30);
    assert_eq!(rig.lurd(), "RR");
}

#[test]
fn a_large_puzzle_shows_whole_and_the_light_setting_brightens_its_far_corner() {
    let yard = |width: usize, height: usize| {
        let (wall, floor) = ("#".repeat(width + 2), format!("#{}#\n", " ".repeat(width)));
        let pillars = format!("#  # $ . *  ##{}#\n", " ".repeat(width - 13));
        let rows = [pillars, floor.repeat(height - 3)].concat();
        format!("{wall}\n#@$.{}#\n{floor}{rows}{wall}", " ".repeat(width - 3))
    };
    for (width, height) in [(30, 45), (60, 60), (100, 100), (300, 20)] {
        let rig = Rig::playing(&yard(width, height));
        let area = hud::play_area(rig.app.shell.screen);
        let corners = [Pos::new(0, 0), Pos::new(width as i32 + 1, height as i32 + 1)];
        assert!(corners.iter().all(|&tile| area.contains(rig.pixel_of(tile))), "{width}x{height}");
        keep_shot(&format!("yard-{width}x{height}"), &rig.frame());
    }
    let mut rig = Rig::playing(&yard(30, 16));
    let far = rig.pixel_of(Pos::new(20, 12));
    let dark = rig.frame()[far];
    rig.app.shell.change_settings(|settings| settings.light_all = true);
    assert!(rig.frame()[far] > dark);
}

#[test]
fn a_known_wins_rest_takes_a_run_off_the_clock_only_when_redo_or_end_makes_its_moves() {
    for (keys, rest, is_timed) in
        [("z y", "RlldRR", true), ("y", "lldRR", false), ("End", "", false)]
    {
        let mut rig = Rig::playing(YARD);
        rig.walk(LONG).results();
        rig.press("z Home").walk("R");
        assert!(rig.toast().contains("7 steps and 4 pushes"), "{}", rig.toast());
        let results = rig.press(keys).walk(rest).results();
        assert_eq!((rig.lurd().as_str(), results.contains("Time")), (SHORT, is_timed), "{keys}");
    }
}
