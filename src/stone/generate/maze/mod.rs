//! Perfect mazes on a grid of cells: one path joins any two cells.
//!
//! A cell is a floor tile with a wall or a passage on each side, so a maze of `n` cells is `2n + 1`
//! tiles across. Released generators depend on every random draw made here.

mod carve;
mod cells;
mod kruskal;

pub(super) use carve::carve;
pub(super) use cells::{CellMaze, RESERVED, passage, solid_rock, tile_of};

use super::Algorithm;
use crate::grid::{Grid, Rect, Size};
use crate::random::Random;
use crate::stone::Tile;

/// The tiles of a perfect maze of `size` cells, with no start or exit.
pub(crate) fn bare_maze(size: Size, algorithm: Algorithm, seed: u64) -> Grid<Tile> {
    let mut cells = CellMaze::new(Rect::of(size));
    carve(&mut cells, algorithm, &mut Random::new(seed, 0));
    let mut tiles = solid_rock(size);
    cells.paint(&mut tiles);
    tiles
}
