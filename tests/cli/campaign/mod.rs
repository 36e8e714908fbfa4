//! The levels in `levels/campaign/`, joined as the game joins them.

mod needs;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use stone_maze::grid::Size;
use stone_maze::stone::format::{Collection, write_level};
use stone_maze::stone::generate::{Recipe, generate};
use stone_maze::stone::{Level, Tile};

use crate::support::run;

/// The levels of the first release.
const FIRST_PART: usize = 42;
/// The level select shows this many to a row.
const CHAPTER_LENGTH: usize = 6;
/// The room for a line of text in play, where a Chinese character takes two.
const TEXT_COLUMNS: usize = 70;

fn campaign() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/campaign");
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect::<Vec<_>>().join("\n\n")
}

fn levels() -> Vec<Level> {
    let collection = Collection::from_text(&campaign()).unwrap();
    collection
        .entries()
        .inspect(|entry| assert!(entry.warnings.is_empty(), "{:?}", entry.warnings))
        .map(|entry| entry.level.unwrap())
        .collect()
}

fn recipe(level: &Level) -> Option<Recipe> {
    level.note("Code").map(|code| code.parse().unwrap())
}

/// Whether it is a maze with chambers in it, which is not rated by its steps.
fn is_ruin(level: &Level) -> bool {
    recipe(level).is_some() || level.note("District").is_some()
}

#[test]
fn the_first_part_keeps_its_boards_so_that_records_still_count() {
    let hashes: Vec<String> =
        levels()[..FIRST_PART].iter().map(|level| level.board.hash().to_string()).collect();
    let released = include_str!("../../fixtures/levels/campaign-v1.hashes");
    assert_eq!(hashes, released.lines().collect::<Vec<_>>());
}

#[test]
fn there_are_72_levels_and_no_two_alike() {
    let levels = levels();
    assert!(levels.len() == 72, "there are {}", levels.len());
    let hashes: HashSet<_> = levels.iter().map(|level| level.board.hash()).collect();
    assert_eq!(hashes.len(), levels.len());
}

#[test]
fn every_solution_wins_on_its_last_move_and_sets_the_par() {
    let levels = levels();
    let verified = run(&["verify", "-", "--json"], campaign()).json();
    assert_eq!(verified.len(), levels.len());
    for (level, verified) in levels.iter().zip(verified) {
        let length = level.solution.as_ref().unwrap().len();
        assert_eq!(verified["won"], true, "{}", level.title);
        assert_eq!(verified["steps"], length, "{}", level.title);
        if level.par.is_some() || !is_ruin(level) {
            assert_eq!(level.par, Some(length as u32), "{}", level.title);
        }
    }
}

#[test]
fn the_solver_wins_every_level_and_never_beats_par() {
    let levels = levels();
    let solved = run(&["solve", "-", "--json"], campaign()).json();
    assert_eq!(solved.len(), levels.len());
    for (level, solved) in levels.iter().zip(solved) {
        assert_eq!(solved["status"], "solved", "{}", level.title);
        if !is_ruin(level) {
            assert!(solved["steps"].as_u64() >= level.par.map(u64::from), "{}", level.title);
        }
    }
}

#[test]
fn no_puzzle_with_pits_can_be_won_without_filling_one() {
    let walled: Vec<String> = levels()
        .iter()
        .filter(|level| recipe(level).is_none())
        .map(write_level)
        // On ice a wall is no worse than a pit: it stops a stone. `needs` covers those levels.
        .filter(|text| text.contains('~') && !text.contains('/'))
        .map(|text| text.replace('~', "#"))
        .collect();
    let solved = run(&["solve", "-", "--json"], walled.join("\n\n")).json();
    assert!(solved.len() >= CHAPTER_LENGTH);
    for (text, solved) in walled.iter().zip(solved) {
        assert_eq!(solved["status"], "unsolvable", "{text}");
    }
}

#[test]
fn every_level_has_a_short_title_text_and_chapter_in_both_languages() {
    for level in levels() {
        for (english, chinese) in [
            (Some(level.title.as_str()), level.title_zh.as_deref()),
            (level.text.as_deref(), level.text_zh.as_deref()),
            (level.chapter.as_deref(), level.note("Chapter-zh")),
        ] {
            let english = english.unwrap_or_default();
            let chinese = chinese.unwrap_or_default();
            // The game has this whole sentence, in each language and for each device.
            if english.starts_with("{how_to_") && english == chinese {
                continue;
            }
            assert!(english.is_ascii() && !chinese.is_ascii(), "{}", level.title);
            for line in [english, chinese] {
                // The name of an action in braces shows as its key.
                let line: String = line.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("K");
                let columns: usize = line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
                assert!((1..=TEXT_COLUMNS).contains(&columns), "{}: {line}", level.title);
            }
        }
    }
}

#[test]
fn each_chapter_fills_a_row_of_the_level_select() {
    for chapter in levels().chunk_by(|a, b| a.chapter == b.chapter) {
        assert_eq!(chapter.len(), CHAPTER_LENGTH, "{:?}", chapter[0].chapter);
    }
}

#[test]
fn each_chapter_of_the_second_part_ends_in_a_ruin_with_things_to_find() {
    for chapter in levels()[FIRST_PART..].chunks(CHAPTER_LENGTH) {
        let Level { board, title, extra, .. } = chapter.last().unwrap();
        let count = |tile| board.size().positions().filter(|&it| board.tile(it) == tile).count();
        assert!(extra.iter().filter(|(key, _)| key == "District").count() >= 3, "{title}");
        assert!(count(Tile::Relic) >= 3 && count(Tile::Tablet) >= 1, "{title}");
    }
}

#[test]
fn the_ruins_of_the_first_part_match_their_codes_and_the_last_is_200_by_200() {
    let levels = &levels()[..FIRST_PART];
    for level in levels {
        if let Some(recipe) = recipe(level) {
            assert_eq!(generate(&recipe).unwrap().board.hash(), level.board.hash(), "{recipe}");
        }
    }
    assert_eq!(recipe(levels.last().unwrap()).unwrap().size, Size::new(200, 200));
}
