//! Opens the doors, bridges and loops that make one maze of a district's separate parts.
//!
//! Distances here are in cells, along the passages from centre to centre. A real walk can cut
//! across a hall, so it is never longer.

use super::districts::DistrictPlan;
use super::map::CityMap;
use super::paths::CheapestPaths;
use crate::grid::{Dir, Pos};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::GroundKind;

/// A wall is opened if the walks to its two sides differ by this many cells.
const LEAST_LOOP: u32 = 28;
/// A hall's outer wall takes less, so that most halls can be walked through.
const LEAST_HALL_LOOP: u32 = 12;
/// What digging costs against a step of 1, in ever more direct attempts to shorten a walk.
const DIGGING_COSTS: [u32; 4] = [16, 6, 2, 0];

/// The walks from `sources` along the passages as they are.
pub(super) fn walks(
    map: &CityMap,
    plan: &DistrictPlan,
    sources: impl IntoIterator<Item = Pos>,
) -> CheapestPaths {
    let mut paths = CheapestPaths::new(plan.bounds, sources);
    finish_walks(map, &mut paths);
    paths
}

pub(super) fn finish_walks(map: &CityMap, paths: &mut CheapestPaths) {
    paths.finish_evenly(|cell, dir| map.has_passage(cell, dir));
}

/// How much must be dug to go from `cell` in `dir`: 0 if the way is open, 1 for a plain wall, and
/// more for what should rather stay. `None` if it may not be dug.
fn digging(map: &CityMap, district: usize, cell: Pos, dir: Dir) -> Option<u32> {
    let effort = |tile: Pos| match map.ground[tile] {
        _ if !map.tiles[tile].is_solid() => 0,
        Some(GroundKind::Rubble) => 12,
        Some(GroundKind::Water | GroundKind::Pillar) => 2,
        _ => 1,
    };
    let next = cell.step(dir);
    map.is_workable(next, district).then(|| effort(tile_of(cell).step(dir)) + effort(tile_of(next)))
}

/// Joins every open cell that can be joined to `hub`, digging as little as it can.
///
/// This is Prim's algorithm on the district's parts. What is joined costs nothing, so the search
/// next meets the part that is cheapest to dig to. It digs there, and that part costs nothing too.
pub(super) fn join(
    map: &mut CityMap,
    district: usize,
    plan: &DistrictPlan,
    hub: Pos,
    random: &mut Random,
) {
    let mut paths = CheapestPaths::new(plan.bounds, [hub]);
    while let Some(cell) = paths.pop() {
        if paths.cost(cell) != Some(0) && map.is_open(cell) {
            for (from, dir) in paths.path_to(cell) {
                if !map.has_passage(from, dir) {
                    map.dig(from, dir);
                    paths.add_source(from.step(dir));
                }
            }
            paths.add_source(cell);
            continue;
        }
        // The random part decides where along a wall its door goes.
        let mut price = |effort: u32| effort * (16 + random.below(8));
        paths.expand(cell, |dir| digging(map, district, cell, dir).map(&mut price));
    }
}

/// The plain walls between two open cells of the district, each from both sides.
pub(super) fn thin_walls<'a>(
    map: &'a CityMap,
    district: usize,
    plan: &'a DistrictPlan,
) -> impl Iterator<Item = (Pos, Dir)> + 'a {
    let open = plan.cells.iter().filter(move |&&c| map.is_open(c) && map.is_workable(c, district));
    open.flat_map(|&cell| Dir::ALL.map(|dir| (cell, dir))).filter(move |&(cell, dir)| {
        map.tiles[tile_of(cell).step(dir)].is_solid()
            && digging(map, district, cell, dir) == Some(1)
            && map.is_open(cell.step(dir))
    })
}

/// Opens walls until none parts two cells of which one is much farther from all of `sources`. Deep
/// branches of the maze thus become loops, while short dead ends stay.
pub(super) fn add_loops(map: &mut CityMap, district: usize, plan: &DistrictPlan, sources: &[Pos]) {
    let mut paths = walks(map, plan, sources.iter().copied());
    let is_hall = |cell: Pos| map.ground[tile_of(cell)] == Some(GroundKind::Hall);
    let least_loop = |cell: Pos, dir| {
        if is_hall(cell) == is_hall(cell.step(dir)) { LEAST_LOOP } else { LEAST_HALL_LOOP }
    };
    let walls: Vec<(Pos, Dir, u32)> = thin_walls(map, district, plan)
        .map(|(cell, dir)| (cell, dir, least_loop(cell, dir)))
        .collect();
    loop {
        let savings = walls.iter().filter_map(|&(cell, dir, least)| {
            let near = paths.cost(cell)?;
            Some((paths.cost(cell.step(dir))?.checked_sub(near + least)?, near, cell, dir))
        });
        let Some((_, near, cell, dir)) = savings.max() else { return };
        map.dig(cell, dir);
        paths.offer(cell.step(dir), near + 1, Some(dir));
        finish_walks(map, &mut paths);
    }
}

/// Digs until the walk between `ends` is at most `limit` cells, and returns whether it is. If
/// locked cells leave no such walk, nothing is dug.
///
/// It opens one wall at a time, the one that saves most. But of several that are enough it opens the
/// one that leaves the walk longest, so that there is still a way to be found. Only where no thin
/// wall helps does it tunnel.
pub(super) fn shorten(
    map: &mut CityMap,
    district: usize,
    plan: &DistrictPlan,
    ends: [Pos; 2],
    limit: u32,
) -> bool {
    loop {
        let there = walks(map, plan, [ends[0]]);
        let Some(length) = there.cost(ends[1]) else { break };
        if length <= limit {
            return true;
        }
        let back = walks(map, plan, [ends[1]]);
        let through = |near: Pos, far: Pos| Some(there.cost(near)? + 1 + back.cost(far)?);
        let openings = thin_walls(map, district, plan).filter_map(|(cell, dir)| {
            let new = through(cell, cell.step(dir))?.min(through(cell.step(dir), cell)?);
            (new < length).then_some((new > limit, new.abs_diff(limit), cell, dir))
        });
        let Some((_, _, cell, dir)) = openings.min() else { break };
        map.dig(cell, dir);
    }
    let attempt = |cost: u32| {
        let mut paths = CheapestPaths::new(plan.bounds, [ends[0]]);
        paths.finish(|cell, dir| Some(1 + cost * digging(map, district, cell, dir)?));
        Some(paths.path_to(ends[1])).filter(|path| (1..=limit as usize).contains(&path.len()))
    };
    let Some(path) = DIGGING_COSTS.into_iter().find_map(attempt) else { return false };
    for (cell, dir) in path {
        map.dig(cell, dir);
    }
    true
}
