//! What the benches need of the library's insides. Not part of its API.

use crate::grid::{BitGrid, Size};
use crate::stone::generate::{Algorithm, bare_maze};
use crate::stone::{Board, Tile, Waymarks};

/// Carves a perfect maze of `size` cells, and gives its wall tiles.
pub fn carve(size: Size, algorithm: Algorithm, seed: u64) -> BitGrid {
    BitGrid::from_grid(&bare_maze(size, algorithm, seed), |tile| tile == Tile::Wall)
}

/// Works out a board's waymarks, and counts them.
pub fn waymarks(board: &Board) -> usize {
    Waymarks::new(board).iter().count()
}
