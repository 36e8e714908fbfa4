//! The notes that make a level a place: its districts, landmarks, ground, waymarks and relics.
//!
//! They are `Key: value` lines kept in [`Level::extra`], so they change no hash and no rule.
//! `docs/places.md` describes them for authors.

mod districts;
mod error;
mod kinds;
mod read;
mod write;

pub(crate) use districts::DistrictMap;
pub(crate) use error::{PlaceError, PlaceFault};
pub(crate) use kinds::{GroundKind, LandmarkKind, Region};
pub(crate) use read::LANDMARK_SIDES;

use super::{Level, Tile};
use crate::grid::{Dir, Grid, Pos, Rect, Size};

/// The keys of the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlaceKey {
    District,
    Landmark,
    Ground,
    Waymarks,
    Relic,
}

impl PlaceKey {
    const ALL: [PlaceKey; 5] = [
        PlaceKey::District,
        PlaceKey::Landmark,
        PlaceKey::Ground,
        PlaceKey::Waymarks,
        PlaceKey::Relic,
    ];

    fn name(self) -> &'static str {
        ["District", "Landmark", "Ground", "Waymarks", "Relic"][self as usize]
    }

    fn named(name: &str) -> Option<PlaceKey> {
        PlaceKey::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }
}

/// An author's words in English and, optionally, in Chinese.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    pub(crate) english: String,
    pub(crate) chinese: Option<String>,
}

/// A named part of a level. [`DistrictMap`] says which tiles belong to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct District {
    /// Any tile of it that is not a wall.
    pub(crate) anchor: Pos,
    pub(crate) region: Region,
    /// Empty if it has none.
    pub(crate) name: Wording,
}

/// Something large to steer by, which stands on a block of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landmark {
    pub(crate) area: Rect,
    pub(crate) kind: LandmarkKind,
}

/// A rectangle whose walls, or whose floor, have another look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GroundPatch {
    pub(crate) area: Rect,
    pub(crate) kind: GroundKind,
}

/// The words that an author gives a relic in place of generated ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RelicNote {
    pub(crate) pos: Pos,
    pub(crate) name: Wording,
    /// Empty if it has none.
    pub(crate) inscription: Wording,
}

/// All such notes of one level, each kind in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    pub(crate) districts: Vec<District>,
    pub(crate) landmarks: Vec<Landmark>,
    /// Where patches overlap, the later one counts.
    pub(crate) ground: Vec<GroundPatch>,
    /// `None` leaves it to the game to work them out.
    pub(crate) waymarks: Option<Vec<(Pos, Dir)>>,
    pub(crate) relics: Vec<RelicNote>,
}

impl Places {
    /// The sound notes of `level`. A faulty one is left out: reading the file reports it.
    pub(crate) fn of(level: &Level) -> Places {
        Places::read(&level.extra, Some(level.board.tiles())).0
    }

    /// Whether `key` is the key of one of these notes, in any letter case.
    pub(crate) fn is_key(key: &str) -> bool {
        PlaceKey::named(key).is_some()
    }

    /// Whether they change how the walls and floors look.
    pub(crate) fn has_scenery(&self) -> bool {
        !(self.districts.is_empty() && self.landmarks.is_empty() && self.ground.is_empty())
    }

    /// The kind of ground that the notes give each tile, if any.
    pub(crate) fn ground_kinds(&self, tiles: &Grid<Tile>) -> Grid<Option<GroundKind>> {
        let mut kinds = Grid::filled(tiles.size(), None);
        for &GroundPatch { area, kind } in &self.ground {
            for pos in area.within(Rect::of(tiles.size())).positions() {
                if kind.suits(tiles[pos]) {
                    kinds[pos] = Some(kind);
                }
            }
        }
        kinds
    }

    /// Takes every note to where `to` takes its tiles. `to` may shift, mirror and turn, but must
    /// keep neighbours neighbours.
    pub(crate) fn transform(&mut self, to: impl Fn(Pos) -> Pos) {
        let anchors = self.districts.iter_mut().map(|district| &mut district.anchor);
        for pos in anchors.chain(self.relics.iter_mut().map(|relic| &mut relic.pos)) {
            *pos = to(*pos);
        }
        let blocks = self.landmarks.iter_mut().map(|landmark| &mut landmark.area);
        for area in blocks.chain(self.ground.iter_mut().map(|patch| &mut patch.area)) {
            *area = Rect::between(to(area.corner()), to(area.last()));
        }
        for (pos, dir) in self.waymarks.iter_mut().flatten() {
            let ahead = to(pos.step(*dir));
            *pos = to(*pos);
            *dir = Dir::ALL.into_iter().find(|&dir| pos.step(dir) == ahead).unwrap_or(*dir);
        }
    }

    /// Drops what lies off a board of `size`, and cuts the ground to it.
    pub(crate) fn crop(&mut self, size: Size) {
        let board = Rect::of(size);
        self.districts.retain(|district| board.contains(district.anchor));
        self.landmarks.retain(|landmark| board.encloses(landmark.area));
        self.relics.retain(|relic| board.contains(relic.pos));
        self.ground.retain_mut(|patch| {
            patch.area = patch.area.within(board);
            !patch.area.is_empty()
        });
        if let Some(marks) = &mut self.waymarks {
            marks.retain(|&(pos, _)| board.contains(pos));
        }
    }
}

#[cfg(test)]
mod tests;
