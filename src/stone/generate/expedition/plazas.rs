//! The open place in the middle of each district, and the landmark that stands in it.

use std::cmp::Reverse;

use super::architecture::Architecture;
use super::buildings::BuildingKind;
use super::dice::{one_of, shuffle};
use super::districts::{CityPlan, DistrictPlan, squared_distance};
use super::map::{CityMap, tiles_of};
use crate::grid::{Grid, Pos, Rect};
use crate::random::Random;
use crate::stone::places::{GroundKind, Landmark, LandmarkKind};

/// The least and the most that a great plaza's side may be, in cells.
const GREAT_SIDES: [i32; 2] = [10, 14];
/// The fewest cells of a district with a great plaza.
const LEAST_FOR_GREAT: usize = 500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plaza {
    pub(super) cells: Rect,
    /// The locked cells in its middle, from whose sides the streets set out.
    pub(super) core: Rect,
    /// In tiles.
    pub(super) landmark: Rect,
}

impl Plaza {
    /// The open cell just below the core. Everything in the district is joined to it.
    pub(super) fn hub(&self) -> Pos {
        Pos::new(self.core.centre().x, self.core.bottom())
    }

    /// `None` if the district has no three by three free cells left.
    pub(super) fn lay_out(
        map: &mut CityMap,
        district: usize,
        plan: &CityPlan,
        is_great: bool,
        random: &mut Random,
    ) -> Option<Plaza> {
        let ours = &plan.districts[district];
        let wanted = match ours.cells.len() {
            _ if is_great => GREAT_SIDES[1],
            _ if ours.is_small() => 3,
            ..450 => 4,
            _ => one_of(random, &[6, 6, 6, 8]),
        };
        let space =
            free_square(map, district, ours, wanted + 2).filter(|space| space.width >= 3)?;
        // An even side puts the middle on a post, in line with streets that are two cells wide.
        let side = (space.width.min(wanted) / 2 * 2).max(3);
        let cells = Rect::around(space.centre(), side, side);
        let architecture = Architecture::of(plan.region(district));
        let kind =
            if is_great { architecture.great_plaza } else { one_of(random, architecture.plazas) };
        kind.build(map, district, cells, random);

        let core = cells.inset((side - 1) / 2, (side - 1) / 2);
        let paving = if architecture.is_cavern { GroundKind::Cave } else { GroundKind::Court };
        for tile in tiles_of(core.inset(-1, -1)).positions() {
            map.build(tile, district, Some(paving));
        }
        let landmark = Rect::around(tiles_of(cells).centre(), 3, 3);
        map.lock(core, landmark);
        Some(Plaza { cells, core, landmark })
    }

    /// Builds the court on `cells` round the sanctum's `room`, with the shrine above the room.
    pub(super) fn precinct(
        map: &mut CityMap,
        district: usize,
        cells: Rect,
        room: Rect,
        random: &mut Random,
    ) -> Plaza {
        let kind =
            if cells.width > 12 { BuildingKind::Precinct } else { BuildingKind::SmallPrecinct };
        kind.build(map, district, cells, random);
        let shrine = Rect::new(room.centre().x - 1, room.y - 3, 3, 3);
        map.lock(shrine, tiles_of(shrine));
        Plaza { cells, core: room.union(shrine), landmark: tiles_of(shrine) }
    }
}

/// The districts that get a great plaza: in each region, the few with the most space for one.
pub(super) fn great_districts(map: &CityMap, plan: &CityPlan) -> Vec<usize> {
    let space = |district: usize| {
        let ours = &plan.districts[district];
        let square = free_square(map, district, ours, GREAT_SIDES[1] + 2);
        (square.map_or(0, |square| square.width), ours.cells.len())
    };
    let in_stage = |stage: usize| {
        let mut members: Vec<usize> = (0..plan.districts.len()).collect();
        members.retain(|&d| plan.districts[d].stage == stage && d != plan.last && d != plan.first);
        members.sort_by_cached_key(|&district| Reverse(space(district)));
        members.truncate(1 + members.len() / 16);
        members
    };
    let has_space = |&district: &usize| {
        let (side, cells) = space(district);
        side >= GREAT_SIDES[0] && cells >= LEAST_FOR_GREAT
    };
    (0..plan.regions.len()).flat_map(in_stage).filter(has_space).collect()
}

/// The largest square of free cells in a district, up to `most` a side, and of those the most central.
pub(super) fn free_square(
    map: &CityMap,
    district: usize,
    plan: &DistrictPlan,
    most: i32,
) -> Option<Rect> {
    // The side of the largest square whose bottom right corner is each cell.
    let mut sides = Grid::filled(plan.bounds.size(), 0);
    let squares = plan.cells.iter().filter(|&&cell| map.is_free(cell, district)).map(|&cell| {
        let inside = cell - plan.bounds.corner();
        let before = |x, y| sides.get(inside - Pos::new(x, y)).unwrap_or(0);
        let side = (1 + before(1, 0).min(before(0, 1)).min(before(1, 1))).min(most);
        sides[inside] = side;
        Rect::between(cell, cell - Pos::new(side - 1, side - 1))
    });
    squares.min_by_key(|square| (-square.width, squared_distance(square.centre(), plan.centre)))
}

/// Gives each plaza its landmark: one that no neighbour has if possible, and the region's rarest.
pub(super) fn landmarks(plan: &CityPlan, plazas: &[Plaza], random: &mut Random) -> Vec<Landmark> {
    let mut kinds: Vec<LandmarkKind> = Vec::new();
    for (district, ours) in plan.districts.iter().enumerate() {
        let mut choices = Architecture::of(plan.region(district)).landmarks.to_vec();
        shuffle(random, &mut choices);
        let repeats = |kind: &LandmarkKind| {
            let owners = || (0..district).filter(|&other| kinds[other] == *kind);
            let beside = owners().filter(|other| ours.neighbours.contains(other)).count();
            let in_region = owners().filter(|&other| plan.districts[other].stage == ours.stage);
            (beside, in_region.count(), owners().count())
        };
        let rarest = choices.into_iter().min_by_key(repeats).filter(|_| district != plan.last);
        kinds.push(rarest.unwrap_or(LandmarkKind::Shrine));
    }
    plazas.iter().zip(kinds).map(|(plaza, kind)| Landmark { area: plaza.landmark, kind }).collect()
}
