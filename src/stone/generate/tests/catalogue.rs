//! Guards the promise that a code gives the same level everywhere and for ever.

use super::playthrough::Playthrough;
use crate::stone::generate::{Algorithm, Chambers, Difficulty, Recipe};

const CATALOGUE: &str = include_str!("catalogue.tsv");

/// The line that the recipe in the first five columns of `line` should have.
fn renewed(line: &str) -> String {
    let columns: Vec<&str> = line.split('\t').take(5).collect();
    let recipe = Recipe {
        size: columns[0].parse().unwrap(),
        seed: columns[1].parse().unwrap(),
        algorithm: *Algorithm::ALL.iter().find(|known| known.name() == columns[2]).unwrap(),
        chambers: columns[3].parse().map_or(Chambers::Auto, Chambers::Exactly),
        difficulty: *Difficulty::ALL.iter().find(|known| known.name() == columns[4]).unwrap(),
    };
    let Playthrough { board, walks, .. } = Playthrough::of(&recipe);
    let (steps, pushes) = (walks.iter().sum::<u32>(), walks.len() - 1);
    format!("{}\t{recipe}\t{}\t{steps}\t{pushes}", columns.join("\t"), board.hash())
}

#[test]
fn every_recipe_in_the_catalogue_still_gives_its_level() {
    let recorded: Vec<&str> = CATALOGUE.lines().skip(1).collect();
    let generated: Vec<String> = recorded.iter().map(|line| renewed(line)).collect();
    assert!(generated == recorded, "the generator now gives:\n{}\n", generated.join("\n"));
}
