//! What can be wrong with a note.

use super::read::{LANDMARK_SIDES, MOST_DISTRICTS, MOST_GROUND_LAYERS};
use crate::grid::Pos;

/// A faulty note, and where in it the fault lies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub(crate) struct PlaceError {
    /// Its index among the notes that were read.
    pub(crate) note: usize,
    /// The byte of its value at which the fault begins.
    pub(crate) offset: usize,
    pub(crate) fault: PlaceFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlaceFault {
    #[error("expected a place as column,row, such as 12,9")]
    ExpectedPlace,
    #[error("expected a size as WxH, such as 3x3")]
    ExpectedSize,
    #[error("expected one of: {}", .0.join(", "))]
    ExpectedWord(&'static [&'static str]),
    #[error("expected a name")]
    ExpectedName,
    #[error("expected the end of the line")]
    ExpectedEnd,
    #[error("{0} is off the board")]
    OffBoard(Pos),
    #[error("{0} is a wall, and this note needs an open tile")]
    OnWall(Pos),
    #[error("a landmark stands on walls, and {0} is not one")]
    NotAWall(Pos),
    #[error("there is no relic at {0}")]
    NotARelic(Pos),
    #[error("an earlier note of this kind already has {0}")]
    Taken(Pos),
    #[error("a landmark has {} to {} tiles a side", LANDMARK_SIDES.start(), LANDMARK_SIDES.end())]
    LandmarkSize,
    #[error("a level has at most {MOST_DISTRICTS} districts")]
    TooManyDistricts,
    #[error("the ground's rectangles cover the board more than {MOST_GROUND_LAYERS} times over")]
    TooMuchGround,
}
