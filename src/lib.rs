//! Stone Maze: explore a ruin, and push stones into hollows to open its gates.

mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod grid;
mod random;
pub mod stone;
#[cfg(test)]
mod testing;

pub use budget::Budget;
