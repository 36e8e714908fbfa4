//! The game's pictures and sounds, all made at start.

pub(crate) mod sound;
