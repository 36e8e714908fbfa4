//! 2048: slide the tiles on a board of 4 by 4, and equal ones merge.

mod board;
mod expectimax;
mod game;
mod packed;

pub(crate) use board::{Board, SIZE, Travel};
pub(crate) use expectimax::Engine;
pub(crate) use game::{Game, State, Turn};
