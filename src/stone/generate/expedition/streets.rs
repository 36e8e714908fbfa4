//! The streets of an avenue, which run from its plaza to the rooms on its borders.
//!
//! Only the way across is paved from door to door. The other streets break off halfway, in rubble,
//! and the maze begins there.
//!
//! A street is two cells wide. It is searched for as the path of a block of two by two cells, which
//! is named by its top left cell.

use super::architecture::Architecture;
use super::dice::SmoothNoise;
use super::map::{CellUse, CityMap, tiles_of};
use super::paths::CheapestPaths;
use super::plazas::Plaza;
use crate::grid::{Dir, Pos, Rect};
use crate::random::Random;
use crate::stone::Tile;
use crate::stone::places::GroundKind;

/// What a block costs for each of its cells that is water or rampart, where a step costs about 10.
const SCENERY_COST: u32 = 8;

/// How a region's streets run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StreetCourse {
    Straight,
    Diagonal,
    Wandering,
}

/// Where a street is to lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct StreetEnd {
    pub(super) doorstep: Pos,
    pub(super) is_whole: bool,
}

fn block(corner: Pos) -> Rect {
    Rect::at(corner, 2, 2)
}

/// An end that no street can reach gets none.
pub(super) fn lay_out(
    map: &mut CityMap,
    district: usize,
    bounds: Rect,
    plaza: &Plaza,
    ends: &[StreetEnd],
    architecture: &Architecture,
    random: &mut Random,
) {
    let paths = search(map, district, bounds, plaza, architecture.streets, random);
    let street_to = |end: &StreetEnd| {
        let covering = block(end.doorstep - Pos::new(1, 1)).positions();
        let (_, last) = covering.filter_map(|corner| Some((paths.cost(corner)?, corner))).min()?;
        // The first step is the one by which the search set out from the core.
        let blocks = paths.path_to(last).into_iter().skip(1).map(|(corner, _)| corner);
        let mut street: Vec<Pos> = blocks.chain([last]).collect();
        street.truncate(if end.is_whole { street.len() } else { street.len().div_ceil(2) });
        Some(street)
    };
    let streets: Vec<Vec<Pos>> =
        ends.iter().map(|end| street_to(end).unwrap_or_default()).collect();
    let paving = if architecture.is_cavern { GroundKind::Cave } else { GroundKind::Street };
    for tile in streets.iter().flatten().flat_map(|&corner| tiles_of(block(corner)).positions()) {
        if map.ground[tile] == Some(GroundKind::Water) {
            map.build(tile, district, Some(GroundKind::Bridge));
        } else if map.ground[tile] == Some(GroundKind::Pillar) {
            map.build(tile, district, Some(GroundKind::Court));
        } else if map.tiles[tile] == Tile::Wall || map.ground[tile].is_none() {
            map.build(tile, district, Some(paving));
        }
    }
    for (street, _) in streets.iter().zip(ends).filter(|(_, end)| !end.is_whole) {
        let around_end = street.last().map(|&corner| tiles_of(block(corner)).inset(-1, -1));
        for tile in around_end.into_iter().flat_map(Rect::rim) {
            if map.may_change(tile, district) && map.ground[tile].is_none() && random.chance(2, 3) {
                map.add_scenery(tile, Some(GroundKind::Rubble));
            }
        }
    }
}

fn search(
    map: &CityMap,
    district: usize,
    bounds: Rect,
    plaza: &Plaza,
    course: StreetCourse,
    random: &mut Random,
) -> CheapestPaths {
    let scenery_cost = |corner: Pos| {
        block(corner).positions().try_fold(0, |cost, cell| {
            let is_scenery = || map.uses[cell] == CellUse::Scenery;
            map.is_workable(cell, district).then(|| cost + SCENERY_COST * u32::from(is_scenery()))
        })
    };
    let mut paths = CheapestPaths::new(bounds, []);
    let middle = plaza.core.centre() - Pos::new(1, 1);
    for dir in Dir::ALL {
        let outwards = std::iter::successors(Some(middle), |corner| Some(corner.step(dir)));
        let mouth = { outwards }.find(|&corner| plaza.core.within(block(corner)).is_empty());
        if let Some(mouth) = mouth.filter(|&mouth| scenery_cost(mouth).is_some()) {
            paths.offer(mouth, 0, Some(dir));
        }
    }
    let hills = SmoothNoise::new(random, 4, 12);
    while let Some(corner) = paths.pop() {
        let heading = paths.arrival(corner);
        let is_in_plaza = plaza.cells.encloses(block(corner));
        paths.expand(corner, |dir| {
            let is_turn = heading != Some(dir);
            let step = match course {
                _ if is_in_plaza => 10 + 60 * u32::from(is_turn),
                StreetCourse::Straight => 10 + 40 * u32::from(is_turn),
                StreetCourse::Diagonal => 13 - 5 * u32::from(is_turn),
                StreetCourse::Wandering => (14 + hills.at(corner)) as u32 + u32::from(is_turn),
            };
            Some(step + scenery_cost(corner.step(dir))?)
        });
    }
    paths
}
