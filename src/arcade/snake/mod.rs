//! Snake: eat, grow, and touch neither a wall nor yourself.

mod driver;
mod field;
mod position;
mod replay;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use driver::Driver;
pub(crate) use field::{Pickup, PickupKind, SnakeField};
pub(crate) use position::{Crawled, SnakePosition, Speed};
pub(crate) use replay::SnakeReplay;
pub(crate) use stage::{SnakeStage, StageError};
