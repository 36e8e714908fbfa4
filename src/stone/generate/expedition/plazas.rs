//! The open place in the middle of each district, and the landmark that stands in it.

use std::cmp::Reverse;

use super::architecture::Architecture;
use super::buildings::BuildingKind;
use super::city::City;
use super::crossings::Crossing;
use super::dice::{one_of, shuffle};
use super::districts::{CityPlan, DistrictPlan, squared_distance};
use super::map::{CityMap, tiles_of};
use crate::grid::{Dir, Grid, Pos, Rect};
use crate::random::Random;
use crate::stone::places::{GroundKind, Landmark, LandmarkKind};

/// The least and the most that a great plaza's side may be, in cells.
const GREAT_SIDES: [i32; 2] = [10, 12];
/// The fewest cells of a district with a great plaza.
const LEAST_FOR_GREAT: usize = 450;
/// A landmark that so many districts have not had is as good as new.
const LANDMARK_MEMORY: usize = 9;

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

    /// The tile beside the middle of one side of the landmark.
    pub(super) fn foot(&self, side: Dir) -> Pos {
        self.landmark.edge(side).centre().step(side)
    }

    /// A plaza as near to the cell `aim` as there is space for. Only an avenue's is wide. `None` if the
    /// district has no three by three free cells left.
    pub(super) fn lay_out(
        map: &mut CityMap,
        district: usize,
        plan: &CityPlan,
        crossing: Crossing,
        aim: Pos,
        random: &mut Random,
    ) -> Option<Plaza> {
        let ours = &plan.districts[district];
        let wanted = match ours.cells.len() {
            _ if ours.is_small() => 3,
            _ if crossing != Crossing::Avenue => 4,
            LEAST_FOR_GREAT.. if district != plan.first => GREAT_SIDES[1],
            _ => 6,
        };
        let space =
            free_square(map, district, ours, wanted, aim).filter(|space| space.width >= 3)?;
        // An even side puts the middle on a post, in line with streets that are two cells wide.
        let side = (space.width / 2 * 2).max(3);
        let is_great = side >= GREAT_SIDES[0];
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

/// The largest square of free cells in a district, up to `most` a side, and of those the nearest to
/// `aim`.
pub(super) fn free_square(
    map: &CityMap,
    district: usize,
    plan: &DistrictPlan,
    most: i32,
    aim: Pos,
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
    squares.min_by_key(|square| (-square.width, squared_distance(square.centre(), aim)))
}

/// Gives each plaza a landmark that no neighbour has. On the route it is one that has not been met for
/// a long time, and elsewhere the one whose like is farthest away.
pub(super) fn landmarks(city: &City, random: &mut Random) -> Vec<Landmark> {
    let mut chosen = vec![(city.plan.last, LandmarkKind::Shrine)];
    for district in city.graph.by_importance().filter(|&district| district != city.plan.last) {
        let suitable = Architecture::of(city.plan.region(district)).landmarks;
        let mut choices = LandmarkKind::ALL.to_vec();
        choices.retain(|&kind| kind != LandmarkKind::Shrine);
        shuffle(random, &mut choices);
        let badness = |&kind: &LandmarkKind| {
            let alike = || chosen.iter().filter(|other| other.1 == kind).map(|other| other.0);
            let is_beside = alike().any(|other| city.plan.borders.contains_key(&(district, other)));
            let mut recent = chosen.iter().rev().take(LANDMARK_MEMORY);
            let is_stale =
                city.graph.route.contains(&district) && recent.any(|other| other.1 == kind);
            let hub = |district: usize| city.plazas[district].hub();
            let nearest = alike().map(|other| hub(other).distance(hub(district))).min();
            (is_beside, is_stale, Reverse(nearest.unwrap_or(u32::MAX)), !suitable.contains(&kind))
        };
        let kind = choices.into_iter().min_by_key(badness).expect("there are other landmarks");
        chosen.push((district, kind));
    }
    let landmark =
        |(district, kind): (usize, _)| Landmark { area: city.plazas[district].landmark, kind };
    chosen.into_iter().map(landmark).collect()
}
