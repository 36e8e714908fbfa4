//! Stone Maze: explore a ruin, and push stones into hollows to open its gates.

mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod embedded;
pub mod grid;
mod random;
pub mod stone;
mod store;
#[cfg(test)]
mod testing;

pub use budget::Budget;
