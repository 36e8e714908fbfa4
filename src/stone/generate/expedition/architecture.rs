//! What sets each region apart, as data.

use super::buildings::BuildingKind::{self, *};
use super::corridors::CorridorGrain::{self, *};
use super::rooms::Idea;
use super::streets::StreetCourse;
use crate::stone::places::LandmarkKind::{self, *};
use crate::stone::places::Region;

/// What parts two districts of one region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BorderKind {
    /// A wall like any other.
    Unmarked,
    ThickWall,
    /// A canal, or a stream of lava.
    Channel,
}

pub(super) struct Architecture {
    /// What its puzzles are about.
    pub(super) idea: Idea,
    pub(super) border: BorderKind,
    pub(super) streets: StreetCourse,
    /// Each district takes one of these.
    pub(super) grains: &'static [CorridorGrain],
    pub(super) plazas: &'static [BuildingKind],
    pub(super) landmarks: &'static [LandmarkKind],
    pub(super) buildings: &'static [BuildingKind],
    /// How much of a district they are to cover, in percent.
    pub(super) built_share: i32,
    /// How many collapses a district has for each thousand cells.
    pub(super) collapses: usize,
    /// Whether it is cut out of rock, with only its rooms and landmarks built.
    pub(super) is_cavern: bool,
}

impl Architecture {
    pub(super) fn of(region: Region) -> &'static Architecture {
        match region {
            Region::Mossy => &GARDENS,
            Region::Sandstone => &TEMPLES,
            Region::Ember => &FOUNDRIES,
            Region::Frost => &PALACES,
            Region::Deep => &CAVERNS,
        }
    }
}

const GARDENS: Architecture = Architecture {
    idea: Idea::Order,
    border: BorderKind::Unmarked,
    streets: StreetCourse::Wandering,
    grains: &[Winding],
    plazas: &[RoundCourt, Glade],
    landmarks: &[Tree, Well, Statue, Sundial, Pagoda, Arch, Head],
    buildings: &[Cloister, Pond, Rotunda, Cloister, Pond, Cottages],
    built_share: 22,
    collapses: 4,
    is_cavern: false,
};

const TEMPLES: Architecture = Architecture {
    idea: Idea::Plates,
    border: BorderKind::ThickWall,
    streets: StreetCourse::Straight,
    grains: &[LongRuns],
    plazas: &[Forum],
    landmarks: &[Obelisk, Head, Sundial, Statue, Arch, Well, Brazier],
    buildings: &[PillaredHall, Basilica, Ziggurat, Cottages],
    built_share: 26,
    collapses: 2,
    is_cavern: false,
};

const FOUNDRIES: Architecture = Architecture {
    idea: Idea::Pits,
    border: BorderKind::Channel,
    streets: StreetCourse::Diagonal,
    grains: &[Stairs],
    plazas: &[Octagon, Diamond],
    landmarks: &[Brazier, Bell, Head, Obelisk, Statue, Crystal, Arch],
    buildings: &[Furnace, CastingFloor, Barracks],
    built_share: 20,
    collapses: 5,
    is_cavern: false,
};

const PALACES: Architecture = Architecture {
    idea: Idea::Ice,
    border: BorderKind::Channel,
    streets: StreetCourse::Straight,
    grains: &[Rings],
    plazas: &[MoatedCourt, Forum],
    landmarks: &[Crystal, Bell, Pagoda, Statue, Arch, Tree, Sundial],
    buildings: &[CrossHall, Basin, Gallery],
    built_share: 16,
    collapses: 1,
    is_cavern: false,
};

const CAVERNS: Architecture = Architecture {
    idea: Idea::Hidden,
    border: BorderKind::ThickWall,
    streets: StreetCourse::Wandering,
    grains: &[Branching],
    plazas: &[Cave],
    landmarks: &[Crystal, Head, Well, Brazier, Obelisk, Bell, Pagoda],
    buildings: &[Cave, Lake, Outcrop, Cave],
    built_share: 42,
    collapses: 2,
    is_cavern: true,
};
