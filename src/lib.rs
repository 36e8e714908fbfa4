//! Stone Maze: explore a ruin, and push stones into hollows to open its gates.

pub mod app;
pub mod arcade;
mod art;
#[doc(hidden)]
pub mod bench;
mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod embedded;
pub mod grid;
#[cfg(feature = "desktop")]
mod platform;
mod random;
mod raster;
pub mod stone;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod view;

pub use budget::Budget;
