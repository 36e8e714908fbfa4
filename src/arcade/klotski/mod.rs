//! Klotski (华容道): slide the pieces on a board of 4 by 5 until the 2x2 one, Cao Cao, is at the
//! bottom centre.

mod game;
mod layout;
mod packed;
mod parse;
mod position;
mod random;
mod search;

pub(crate) use game::KlotskiGame;
pub(crate) use layout::{Layout, LayoutError};
pub(crate) use packed::PieceShape;
pub use parse::GridError;
pub use position::{Move, Position};
pub(crate) use position::{Piece, Role, SIZE};
pub(crate) use random::{Difficulty, random_layout};
pub use search::{Algorithm, Metric, Unsolved, solve};
