//! Makes levels from a [`Recipe`].
//!
//! | Module | Job |
//! |---|---|
//! | `recipe`, `code` | What to make and by which [`Generator`], and its short text form |
//! | `plain` | Generator 1: perfect mazes, and ruins that are a chain of them. Frozen |
//! | `maze` | Carves a perfect maze. Generators and the arcade share it, so it is frozen too |
//!
//! A recipe gives the same level on every platform and in every release. So nothing here may depend
//! on time, on the width of `usize` or on the order of a hash map, and nothing here may call the
//! solver, which is free to change.

mod code;
mod maze;
mod plain;
mod recipe;

pub use code::CodeError;
pub(crate) use maze::bare_maze;
pub use recipe::{Algorithm, Chambers, Difficulty, Generator, Recipe};

use serde::{Deserialize, Serialize};

use super::Level;
use crate::Budget;
use crate::grid::Size;

/// Why a recipe gave no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is outside [`Recipe::SIDES`].
    #[error(
        "a maze cannot be {0} cells: each side must be from {least} to {most}",
        least = Recipe::SIDES.start(),
        most = Recipe::SIDES.end()
    )]
    Size(Size),
    /// More chambers were asked for than fit.
    #[error("too many chambers: a {size} maze has room for {most}, not {asked}")]
    TooManyChambers {
        /// The maze's size in cells.
        size: Size,
        /// How many were asked for.
        asked: u32,
        /// How many fit.
        most: u32,
    },
    /// The budget ran out.
    #[error("the maze was cancelled")]
    Cancelled,
}

/// The level of `recipe`, with its title, par, `Seed` and `Code` notes, and a solution that has
/// the fewest pushes.
pub fn generate(recipe: &Recipe) -> Result<Level, GenerateError> {
    generate_within(recipe, &|| false)
}

/// Like [`generate`], but gives up once `budget` is spent. A budget never changes the level.
pub fn generate_within(recipe: &Recipe, budget: &dyn Budget) -> Result<Level, GenerateError> {
    let mut level = match recipe.generator {
        Generator::Plain => plain::generate(recipe, budget)?,
    };
    level.par = level.solution.as_ref().map(|moves| moves.len() as u32);
    let origin = [("Seed".into(), recipe.seed.to_string()), ("Code".into(), recipe.to_string())];
    level.extra.splice(..0, origin);
    Ok(level)
}

#[cfg(test)]
mod tests;
