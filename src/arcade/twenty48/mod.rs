//! 2048: slide the tiles on a board of 4 by 4, and equal ones merge.

mod board;
mod expectimax;
mod game;
mod packed;

pub(crate) use board::{Board, SIZE};
pub(crate) use expectimax::Engine;
pub(crate) use game::{Turn, Twenty48Position, Twenty48Replay};
