//! Generator 1: perfect mazes, and ruins that are a chain of them.
//!
//! **Frozen.** Any change to what this module makes, or to the order of its random draws, breaks
//! the codes and replays that players hold. The catalogue in the tests catches one.
//!
//! The maze is divided into rectangular `districts`. In each, a `site` is chosen for a chamber and
//! for the gate that it opens, a puzzle is made for the `chamber`, and a perfect maze is carved
//! round it. Long `paths` are shortened. `ruin` runs these steps and builds up the solution.

mod chamber;
mod districts;
mod paths;
mod ruin;
mod site;

use super::{Chambers, GenerateError, Recipe};
use crate::Budget;
use crate::grid::Size;
use crate::stone::Level;

/// The level with its titles and solution.
pub(super) fn generate(recipe: &Recipe, budget: &dyn Budget) -> Result<Level, GenerateError> {
    let chambers = chamber_count(recipe)?;
    let (board, solution) = ruin::build(recipe, chambers, budget)?;
    let Recipe { size, seed, .. } = recipe;
    let (kind, kind_zh) = if chambers == 0 { ("Maze", "迷宫") } else { ("Ruin", "遗迹") };
    let mut level = Level::new(board);
    level.title = format!("{kind} {seed} ({size})");
    level.title_zh = Some(format!("{kind_zh} {seed} ({size})"));
    level.solution = Some(solution);
    Ok(level)
}

/// How many chambers fit: one in every district but the last, which has the exit.
pub(super) fn most_chambers(size: Size) -> u32 {
    districts::most_districts(size) - 1
}

/// How many chambers the maze will have, or why it cannot be made.
fn chamber_count(recipe: &Recipe) -> Result<u32, GenerateError> {
    let size = recipe.size;
    if !Recipe::allows(size) {
        return Err(GenerateError::Size(size));
    }
    let most = most_chambers(size);
    match recipe.chambers {
        Chambers::Auto => Ok(suitable_chambers(size).min(most)),
        Chambers::Exactly(asked) if asked <= most => Ok(asked),
        Chambers::Exactly(asked) => Err(GenerateError::TooManyChambers { size, asked, most }),
    }
}

/// Grows with the side and not the area, so that a big ruin has bigger districts as well as more.
fn suitable_chambers(size: Size) -> u32 {
    let by_area = ((size.width * size.height).isqrt() + 5) / 8;
    let by_length = size.width.max(size.height) / 30;
    by_area.max(by_length)
}
