//! Keeps the place notes (districts, landmarks, ground, waymarks, relics) with their tiles.
//!
//! They are part of a [`DraftBoard`](super::DraftBoard), so whatever moves a rectangle of tiles
//! moves its notes. Painting never changes them, so that an author can take a wall down and build
//! it again. Those that no longer suit their tiles are left out only when the level is written.

use std::collections::BTreeSet;

use crate::grid::{Grid, Pos, Rect, Size};
use crate::stone::Tile;
use crate::stone::places::{GroundPatch, Places};

/// How far a district's anchor may move to get out of a wall that was painted over it.
const ANCHOR_REACH: i32 = 8;

/// `places` taken to where `to` takes their tiles, on a board of `size`.
pub(super) fn moved(places: &Places, to: impl Fn(Pos) -> Pos, size: Size) -> Places {
    let mut places = places.clone();
    places.transform(to);
    places.crop(size);
    places
}

/// Removes the notes about tiles in `area`. A district stays, since it is more than its anchor.
pub(super) fn clear(places: &mut Places, area: Rect) {
    places.landmarks.retain(|landmark| landmark.area.within(area).is_empty());
    places.relics.retain(|relic| !area.contains(relic.pos));
    if let Some(marks) = &mut places.waymarks {
        marks.retain(|&(pos, _)| !area.contains(pos));
    }
    let rest = |&GroundPatch { area: whole, kind }| {
        outside(whole, area).map(move |area| GroundPatch { area, kind })
    };
    places.ground = places.ground.iter().flat_map(rest).collect();
}

/// Adds the notes of a part that was put down. Its anchors replace any on the same tiles.
pub(super) fn add(places: &mut Places, part: Places) {
    let anchors: BTreeSet<Pos> = part.districts.iter().map(|district| district.anchor).collect();
    places.districts.retain(|district| !anchors.contains(&district.anchor));
    places.districts.extend(part.districts);
    places.landmarks.extend(part.landmarks);
    places.ground.extend(part.ground);
    places.relics.extend(part.relics);
    if let Some(marks) = part.waymarks.filter(|marks| !marks.is_empty()) {
        places.waymarks.get_or_insert_default().extend(marks);
    }
}

/// Leaves out the notes that a reader would refuse on `tiles`. An anchor in a wall moves to the
/// nearest open tile, so that one stroke of the pencil does not cost a whole district.
pub(super) fn fit(places: &mut Places, tiles: &Grid<Tile>) {
    let is_open = |pos| tiles.get(pos).is_some_and(|tile| !tile.is_solid());
    let mut taken: BTreeSet<Pos> =
        places.districts.iter().map(|district| district.anchor).collect();
    places.districts.retain_mut(|district| {
        let anchor = district.anchor;
        if is_open(anchor) {
            return true;
        }
        let near = Rect::between(anchor, anchor).inset(-ANCHOR_REACH, -ANCHOR_REACH).positions();
        let free = near.filter(|&pos| is_open(pos) && !taken.contains(&pos));
        let Some(nearest) = free.min_by_key(|pos| pos.distance(anchor)) else { return false };
        district.anchor = nearest;
        taken.insert(nearest)
    });
    let is_wall = |pos| tiles.get(pos) == Some(Tile::Wall);
    places.landmarks.retain(|landmark| landmark.area.positions().all(is_wall));
    places.relics.retain(|relic| tiles.get(relic.pos) == Some(Tile::Relic));
    if let Some(marks) = &mut places.waymarks {
        marks.retain(|&(pos, _)| is_open(pos));
    }
    places.crop(tiles.size());
}

/// The parts of `whole` that lie above, below, left and right of `hole`.
fn outside(whole: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let hole = whole.within(hole);
    let parts = if hole.is_empty() {
        [whole, hole, hole, hole]
    } else {
        let (above, rest) = whole.split_top(hole.y - whole.y);
        let (band, below) = rest.split_top(hole.height);
        let (left, rest) = band.split_left(hole.x - whole.x);
        [above, below, left, rest.split_left(hole.width).1]
    };
    parts.into_iter().filter(|part| !part.is_empty())
}
