//! Makes mazes, and ruins: mazes whose districts are parted by gates that stone chambers open.
//!
//! A [`Recipe`] gives the same level on every platform. So nothing here may depend on time, on
//! the width of `usize` or on the order of a hash map, and nothing here may call the solver,
//! which is free to change.

mod carve;
mod cells;
mod chamber;
mod code;
mod kruskal;
mod layout;
mod recipe;
mod route;
mod ruin;
mod site;

pub use code::CodeError;
pub use recipe::{Algorithm, Chambers, Difficulty, Recipe};

use super::{Level, Tile};
use crate::Budget;
use crate::grid::{Grid, Rect, Size};
use crate::random::Random;

/// Why a recipe gave no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    let chambers = recipe.chamber_count()?;
    let (board, solution) = ruin::build(recipe, chambers, budget)?;
    let Recipe { size, seed, .. } = recipe;
    let (kind, kind_zh) = if chambers == 0 { ("Maze", "迷宫") } else { ("Ruin", "遗迹") };
    let mut level = Level::new(board);
    level.title = format!("{kind} {seed} ({size})");
    level.title_zh = Some(format!("{kind_zh} {seed} ({size})"));
    level.par = Some(solution.len() as u32);
    level.solution = Some(solution);
    level.extra = vec![("Seed".into(), seed.to_string()), ("Code".into(), recipe.to_string())];
    Ok(level)
}

/// The tiles of a perfect maze with no start or exit: the carving alone, for benches.
pub(crate) fn bare_maze(size: Size, algorithm: Algorithm, seed: u64) -> Grid<Tile> {
    let mut cells = cells::Cells::new(Rect::of(size));
    carve::carve(&mut cells, algorithm, &mut Random::new(seed, 0));
    let mut tiles = cells::solid_rock(size);
    cells.paint(&mut tiles);
    tiles
}

#[cfg(test)]
mod tests;
