//! The main game: boards, the rules, history, level files, the generator and the solver.
//!
//! Nothing here reads a clock, a file or a global random state.

mod board;
mod chamber_plans;
mod explored;
mod fingerprint;
mod game;
mod level;
mod position;
mod tile;
mod waymarks;

pub(crate) mod draft;
pub mod format;
pub mod generate;
pub(crate) mod guide;
pub(crate) mod optimise;
pub(crate) mod places;
pub(crate) mod reverse;
pub mod solve;
pub(crate) mod web_link;

pub use board::{Board, BoardError, BoardHash, Link, MAX_SIDE};
pub(crate) use chamber_plans::{ChamberPlan, ChamberPlans};
pub(crate) use explored::Explored;
pub(crate) use fingerprint::Fingerprint;
pub use game::Game;
pub use level::Level;
pub(crate) use position::Snapshot;
pub use position::{Effect, Move, Position};
pub(crate) use tile::{OnPush, OnWalk, Piece};
pub use tile::{Rules, Tile};
pub(crate) use waymarks::{Waymark, waymarks};

/// The board of a level written in a test.
#[cfg(test)]
pub(crate) fn test_board(text: &str) -> std::sync::Arc<Board> {
    format::read_level(text).expect("the test's level is valid").board
}

/// The directions of plain LURD written in a test.
#[cfg(test)]
pub(crate) fn test_moves(lurd: &str) -> Vec<crate::grid::Dir> {
    lurd.chars()
        .map(|letter| crate::grid::Dir::from_letter(letter).expect("a LURD letter"))
        .collect()
}
