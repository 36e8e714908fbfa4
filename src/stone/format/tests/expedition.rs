//! Ice, plates, relics, tablets and the notes about places.

use super::super::write_position;
use super::*;
use crate::grid::Pos;
use crate::stone::{BoardError, Position, Tile, test_moves};

const VAULT: &str = "##########\n#P S//^ G#\n#!?ST    #\n########E#\n";

#[test]
fn the_tiles_are_read_at_either_width_and_written_back() {
    let file = format!("{VAULT}Link: 9,2 <- 7,2 5,3\n");
    let level = only_level(&file);
    let tiles = [(4, 1), (6, 1), (1, 2), (2, 2)].map(|(x, y)| level.board.tile(Pos::new(x, y)));
    assert_eq!(tiles, [Tile::Ice, Tile::Plate, Tile::Relic, Tile::Tablet]);
    assert_eq!(write_level(&level), file);
    assert_eq!(only_level(full_width(&file)), level);
    assert_eq!(only_level(&*encoding_rs::GBK.encode(&full_width(&file)).0), level);
}

#[test]
fn a_link_may_wait_for_a_plate_but_for_no_other_new_tile() {
    for (x, y) in [(5, 2), (2, 3), (3, 3)] {
        let error = BoardError::NotAHollow(Pos::new(x - 1, y - 1));
        let fault = only_fault(&format!("{VAULT}Link: 9,2 <- 7,2 {x},{y}"));
        assert_eq!(fault, (5, 18, Cause::Board(error)));
    }
    let error = BoardError::NotADoor(Pos::new(6, 1));
    assert_eq!(only_fault(&format!("{VAULT}Link: 7,2 <- 5,3")), (5, 7, Cause::Board(error)));
}

#[test]
fn a_position_with_a_pressed_plate_and_a_taken_relic_is_written_as_a_sound_level() {
    let link = "Link: 9,2 <- 7,2\n";
    let mut position = Position::new(only_level(format!("{VAULT}{link}")).board);
    position.play(&test_moves("durr")).unwrap();
    let written = write_position(&position);
    assert_eq!(written, format!("##########\n#  P//O G#\n#=?ST    #\n########E#\n{link}"));
    only_level(written);
}

#[test]
fn text_with_punctuation_is_still_the_title() {
    for title in ["Easy?", "Yes!", "#1!", "^^^^^", "???", "STEP!"] {
        assert_eq!(titles(format!("{title}\n{VAULT}{title}\n{GATE}")), [title; 2]);
    }
}

#[test]
fn a_faulty_note_about_a_place_is_a_warning_at_its_word() {
    let notes =
        "District: 2,2 mossy Yard\nMood: calm\ndistrict:  3,2 damp\nLandmark: 99,1 3x3 well";
    let entry = entries(format!("{VAULT}{notes}")).remove(0);
    let places: Vec<_> =
        entry.warnings.iter().map(|warning| (warning.line, warning.column)).collect();
    assert_eq!(places, [(7, 16), (8, 11)]);
    assert_eq!(entry.warnings[1].cause.to_string(), "Landmark: 99,1 is off the board");
    assert_eq!(entry.level.unwrap().extra.len(), 4);
}
