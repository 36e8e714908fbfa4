//! Guards the promise that a seed or a code gives the same level everywhere and for ever.
//!
//! Each line of a file in `catalogue/` is a recipe, and what the release that introduced its
//! generator printed for it: the code, the board's hash, and the length and digest of the solution.
//! A line is never changed. A generator that has to make something else gets a new version.

use crate::stone::format::write_moves;
use crate::stone::generate::{Algorithm, Chambers, Difficulty, Generator, Recipe, generate};

/// How many columns, from the first, spell out the recipe.
const RECIPE_COLUMNS: usize = 5;

fn recipe_in(columns: &[&str], generator: Generator) -> Recipe {
    Recipe {
        generator,
        algorithm: *Algorithm::ALL.iter().find(|known| known.name() == columns[2]).unwrap(),
        chambers: columns[3].parse().map_or(Chambers::Auto, Chambers::Exactly),
        difficulty: *Difficulty::ALL.iter().find(|known| known.name() == columns[4]).unwrap(),
        ..Recipe::new(columns[0].parse().unwrap(), columns[1].parse().unwrap())
    }
}

/// 64-bit FNV-1a, which takes three lines in any language, so a script can check a line too.
fn digest(text: &str) -> u64 {
    let add = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, add)
}

fn assert_unchanged(generator: Generator, catalogue: &str, least_lines: usize) {
    assert!(catalogue.lines().count() > least_lines);
    for line in catalogue.lines().skip(1) {
        let columns: Vec<&str> = line.split('\t').collect();
        let recipe = recipe_in(&columns, generator);
        assert_eq!(columns[RECIPE_COLUMNS].parse(), Ok(recipe), "{line}");

        let level = generate(&recipe).unwrap();
        let lurd = write_moves(&level.board, level.solution.as_ref().unwrap());
        let (code, hash, steps) = (level.note("Code").unwrap(), level.board.hash(), lurd.len());
        let made = format!("{code}\t{hash}\t{steps}\t{:016x}", digest(&lurd));
        assert_eq!(made, columns[RECIPE_COLUMNS..].join("\t"), "{recipe:?}");
    }
}

#[test]
fn every_plain_recipe_still_gives_its_level() {
    assert_unchanged(Generator::Plain, include_str!("catalogue/plain.tsv"), 290);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_large_plain_recipe_still_gives_its_level() {
    assert_unchanged(Generator::Plain, include_str!("catalogue/plain-large.tsv"), 80);
}

#[test]
fn every_expedition_recipe_still_gives_its_level() {
    assert_unchanged(Generator::Expedition, include_str!("catalogue/expedition.tsv"), 6);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_large_expedition_recipe_still_gives_its_level() {
    assert_unchanged(Generator::Expedition, include_str!("catalogue/expedition-large.tsv"), 14);
}
