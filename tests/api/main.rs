//! The library, used from outside as another crate uses it.

mod frozen;
mod steady_frame;
