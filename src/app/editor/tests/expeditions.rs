use std::fs;

use super::*;
use crate::app::Key;
use crate::grid::Size;
use crate::stone::format::{read_level, write_level};
use crate::stone::generate::{Recipe, generate};
use crate::stone::places::Places;

#[test]
fn a_level_with_ice_a_plate_a_relic_and_a_tablet_is_drawn_linked_tested_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::editing("en", Some(home.path()));
    rig.paste("########\n#PS    #\n#     E#\n########").press("Shift+2").drag((3, 1), (5, 1));
    rig.press("Shift+3").click_tile((6, 1)).put('!', (2, 2)).put('?', (3, 2));
    assert_eq!(rig.verdict(), "Winnable. Pushes 0 (the fewest), steps 6. All relics too");
    let tip = |rig: &Rig| rig.editor().picture().tip(None, &rig.app.shell).1;
    assert!(tip(rig.point(rig.spot_of((6, 1)))).starts_with("Link this plate"));
    rig.take(Tool::Link).click_tile((6, 2)).click_tile((6, 1));
    assert!(!tip(rig.press("Esc")).starts_with("Link this plate"));
    assert_eq!(rig.verdict(), "Winnable. Pushes 1 (the fewest), steps 6. All relics too");
    assert!(rig.press("t").walk("rdrrrr").position().is_won());
    rig.ticks(60).press("Enter Ctrl+s Enter");
    let file = fs::read_to_string(home.path().join("levels/level.txt")).unwrap();
    let expected = "########\n#PS///^#\n# !?  E#\n########\nLink: 7,3 <- 7,2";
    assert_eq!(read_level(&file).unwrap().board, read_level(expected).unwrap().board);
}

#[test]
fn a_relic_that_cannot_be_reached_is_reported() {
    let mut rig = Rig::editing("en", None);
    rig.paste("#######\n#!~P E#\n#######");
    assert_eq!(rig.verdict(), "Winnable, but not with every relic. Pushes 0, steps 2");
    assert!(rig.put('/', (2, 1)).verdict().ends_with("All relics too"));
    assert_eq!(rig.put(' ', (1, 1)).verdict(), "Winnable. Pushes 0 (the fewest), steps 2");
}

#[test]
fn a_stone_starts_on_floor_only_and_a_plate_that_it_replaces_loses_its_link() {
    let mut rig = Rig::editing("en", None);
    rig.paste("#######\n#P/^ E#\n#######\nLink: 6,2 <- 4,2").put('S', (2, 1)).put('S', (3, 1));
    assert_eq!(rig.edited_level().board, read_level("#######\n#PSS E#\n#######").unwrap().board);
}

#[test]
fn the_new_tiles_are_pasted_with_their_links_and_become_floor_under_classic_rules() {
    let mut rig = Rig::editing("en", None);
    rig.paste("#########\n#P/^!?GE#\n#       #\n#########\nLink: 7,2 <- 4,2");
    let copied = rig.take(Tool::Select).drag((2, 1), (6, 1)).press("Ctrl+c").clipboard().unwrap();
    rig.paste(&copied).click_tile((4, 2));
    assert_eq!(rig.rows(), "#########\n#P/^!?GE#\n# /^!?G #\n#########\n");
    assert_eq!(rig.editor().workspace.board().links()[1].hollows, [Pos::new(3, 2)]);
    assert_eq!(
        rig.press("Esc").press(RULES).rows(),
        "#########\n#@      #\n#       #\n#########\n"
    );
    assert_eq!(rig.press("Ctrl+z").editor().workspace.board().links().len(), 2);
}

#[test]
fn an_expedition_keeps_its_notes_through_a_mirror_and_a_stored_draft() {
    let level = generate(&Recipe::expedition(Size::new(20, 20), 1)).unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::editing("en", Some(home.path()));
    rig.input(Input::Resize(Size::new(512, 320)));
    rig.input(Input::Paste(write_level(&level))).frame();
    assert_eq!(rig.edited_level().extra, level.extra);
    rig.tap(Key::Char('m'));
    drop(rig);

    let mut rig = Rig::editing("en", Some(home.path()));
    let saved =
        read_level(&write_level(&rig.tap(Key::Enter).until_on_screen().edited_level())).unwrap();
    let mut expected = Places::of(&level);
    expected.transform(|pos| Pos::new(40 - pos.x, pos.y));
    assert!(expected.districts.len() > 1 && !expected.landmarks.is_empty());
    assert_eq!(Places::read(&saved.extra, Some(saved.board.tiles())), (expected, Vec::new()));
}
