//! Tests of whole levels. They see a level only as a player would: its tiles and its solution.

mod catalogue;
mod chambers;
mod expeditions;
mod figures;
mod mazes;
mod playthrough;

use super::{Algorithm, Chambers, Difficulty, Recipe};
use crate::grid::Size;

fn recipe(width: u32, height: u32, seed: u64) -> Recipe {
    Recipe::new(Size::new(width, height), seed)
}

/// Like [`recipe`], with an algorithm and a difficulty that vary with the seed.
fn any_recipe(width: u32, height: u32, seed: u64, chambers: Chambers) -> Recipe {
    let algorithm = Algorithm::ALL[(seed % 3) as usize];
    let difficulty = Difficulty::ALL[(seed / 3 % 3) as usize];
    Recipe { algorithm, difficulty, chambers, ..recipe(width, height, seed) }
}
