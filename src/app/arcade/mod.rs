//! Klotski, Snake and 2048 on screen, and the little that only they share.

mod chooser;
pub(super) mod klotski;
mod names;
pub(super) mod player_files;
pub(super) mod saved_moves;
pub(super) mod snake;
#[cfg(test)]
mod tests;
pub(super) mod twenty48;
