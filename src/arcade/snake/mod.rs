//! Snake: eat, grow, and touch neither a wall nor yourself.

mod field;
mod game;
mod pace;
mod replay;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use field::{Field, Item, ItemKind};
pub(crate) use game::{Event, Game, State};
pub(crate) use replay::Replay;
pub(crate) use stage::{Stage, StageError};
