//! What sets each region apart, as data.

use super::buildings::BuildingKind::{self, *};
use super::corridors::CorridorGrain::{self, *};
use super::crossings::Crossing::{self, *};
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
    pub(super) crossings: &'static [Crossing],
    pub(super) streets: StreetCourse,
    /// Each district takes one of these.
    pub(super) grains: &'static [CorridorGrain],
    pub(super) plazas: &'static [BuildingKind],
    /// The plaza of an avenue that has the space. It gives the eye something to hold on the map.
    pub(super) great_plaza: BuildingKind,
    pub(super) landmarks: &'static [LandmarkKind],
    pub(super) buildings: &'static [BuildingKind],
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
    crossings: &[Avenue, Labyrinth, Causeways, Palace, Wilds, Ford],
    streets: StreetCourse::Wandering,
    grains: &[Winding, Winding, Spirals],
    plazas: &[RoundCourt, Glade],
    great_plaza: WaterGarden,
    landmarks: &[Tree, Well, Statue, Sundial, Pagoda, Arch, Head],
    buildings: &[Cloister, Pond, Rotunda],
    collapses: 4,
    is_cavern: false,
};

const TEMPLES: Architecture = Architecture {
    idea: Idea::Plates,
    border: BorderKind::ThickWall,
    crossings: &[Avenue, Labyrinth, Hypostyle, Palace, Wilds, Ford],
    streets: StreetCourse::Straight,
    grains: &[LongRuns, LongRuns, Rows],
    plazas: &[Forum],
    great_plaza: Terraces,
    landmarks: &[Obelisk, Head, Sundial, Statue, Arch, Well, Brazier],
    buildings: &[PillaredHall, Basilica, Ziggurat],
    collapses: 2,
    is_cavern: false,
};

const FOUNDRIES: Architecture = Architecture {
    idea: Idea::Pits,
    border: BorderKind::Channel,
    crossings: &[Avenue, Labyrinth, Causeways, Hypostyle, Palace, Ford],
    streets: StreetCourse::Diagonal,
    grains: &[Stairs, Stairs, Branching],
    plazas: &[Octagon, Diamond],
    great_plaza: Caldera,
    landmarks: &[Brazier, Bell, Head, Obelisk, Statue, Crystal, Arch],
    buildings: &[Furnace, CastingFloor, Barracks],
    collapses: 5,
    is_cavern: false,
};

const PALACES: Architecture = Architecture {
    idea: Idea::Ice,
    border: BorderKind::Channel,
    crossings: &[Avenue, Labyrinth, Causeways, Hypostyle, Palace, Wilds, Ford],
    streets: StreetCourse::Straight,
    grains: &[Rings, Rings, Spokes],
    plazas: &[MoatedCourt, Forum],
    great_plaza: MirrorPools,
    landmarks: &[Crystal, Bell, Pagoda, Statue, Arch, Tree, Sundial],
    buildings: &[CrossHall, Basin, Gallery],
    collapses: 1,
    is_cavern: false,
};

const CAVERNS: Architecture = Architecture {
    idea: Idea::Hidden,
    border: BorderKind::ThickWall,
    crossings: &[Labyrinth, Causeways, Hypostyle, Palace, Wilds, Ford],
    streets: StreetCourse::Wandering,
    grains: &[Branching],
    plazas: &[Cave],
    great_plaza: Island,
    landmarks: &[Crystal, Head, Well, Brazier, Obelisk, Bell, Pagoda],
    buildings: &[Cave, Lake],
    collapses: 2,
    is_cavern: true,
};
