//! Makes levels from a [`Recipe`].
//!
//! | Module | Job |
//! |---|---|
//! | `recipe`, `code` | What to make and by which [`Generator`], and its short text form |
//! | `plain` | Generator 1: perfect mazes, and ruins that are a chain of them. Frozen |
//! | `expedition` | Generator 2: a ruined city of five regions. Frozen too |
//! | `maze` | Carves a perfect maze. The generators depend on it, so it is frozen as well |
//! | `fixpoint` | Grows a set of tiles until it stops, for both generators' bitboards |
//!
//! A recipe gives the same level on every platform and in every release. So nothing here may depend
//! on time, on the width of `usize` or on the order of a hash map, and nothing here may call the
//! solver, which is free to change.

mod code;
mod expedition;
mod fixpoint;
mod maze;
mod plain;
mod recipe;

pub use code::CodeError;
pub(crate) use expedition::NameSupply;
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
    /// A side of an expedition is outside [`Recipe::EXPEDITION_SIDES`].
    #[error(
        "an expedition cannot be {0} cells: each side must be from {least} to {most}",
        least = Recipe::EXPEDITION_SIDES.start(),
        most = Recipe::EXPEDITION_SIDES.end()
    )]
    ExpeditionSize(Size),
    /// An expedition was given an algorithm or a number of chambers.
    #[error(
        "an expedition chooses its own corridors and chambers: only a plain maze takes an algorithm or a number of chambers"
    )]
    ExpeditionOptions,
}

/// The level of `recipe`, with its title, par, `Seed` and `Code` notes, and a solution. A plain
/// maze's has the fewest pushes. An expedition's is a short win that leaves the vaults alone.
pub fn generate(recipe: &Recipe) -> Result<Level, GenerateError> {
    generate_within(recipe, &|| false)
}

/// Like [`generate`], but gives up once `budget` is spent. A budget never changes the level.
pub fn generate_within(recipe: &Recipe, budget: &dyn Budget) -> Result<Level, GenerateError> {
    generate_with_progress(recipe, budget, &mut |_| {})
}

/// Like [`generate_within`], and tells `report` the percent done as it rises. It is called only on
/// this thread, and with 100 once the level is made. A plain maze is quick, and reports only that.
pub fn generate_with_progress(
    recipe: &Recipe,
    budget: &dyn Budget,
    report: &mut dyn FnMut(u32),
) -> Result<Level, GenerateError> {
    let mut reported = 0;
    let mut report_rise = |percent: u32| {
        if percent > reported {
            reported = percent;
            report(percent);
        }
    };
    let mut level = match recipe.generator {
        Generator::Plain => plain::generate(recipe, budget)?,
        Generator::Expedition => {
            let threads = std::thread::available_parallelism().map_or(1, usize::from);
            expedition::generate(recipe, threads, budget, &mut report_rise)?
        }
    };
    level.par = level.solution.as_ref().map(|moves| moves.len() as u32);
    let origin = [("Seed".into(), recipe.seed.to_string()), ("Code".into(), recipe.to_string())];
    level.extra.splice(..0, origin);
    report_rise(100);
    Ok(level)
}

#[cfg(test)]
mod tests;
