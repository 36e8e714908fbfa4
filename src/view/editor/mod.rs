//! The editor's picture: the draft, panned and zoomed, and the toolbars around it.

mod board_view;
mod draft_picture;
mod place_marks;
pub(crate) mod toolbars;

pub(crate) use board_view::{BoardView, Projection};
pub(crate) use draft_picture::{DraftPicture, Preview};
pub(crate) use place_marks::PlaceMarks;
