//! The way through a finished city: where it starts, the solution, and the waymarks.

use super::city::City;
use super::crossings::Crossing;
use super::map::tiles_of;
use super::paths::CheapestPaths;
use super::rooms::{PuzzleRoom, RoomRole};
use crate::grid::{Dir, Pos};
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;

/// The most steps from the start to the first room's doorstep.
const LONGEST_OPENING: usize = 14;
/// How many of them come before the first relic.
const FIRST_RELIC: usize = 4;
/// How many steps from a door the first waymark is, and how many lie between one and the next: a
/// window's height, so that the way between them is the player's to find.
const FIRST_WAYMARK: usize = 2;
const WAYMARK_EVERY: usize = 20;

/// A shortest walk in `district` from the tile `from` to the cell `to`.
fn walk(city: &City, district: usize, from: Pos, to: Pos) -> Vec<(Pos, Dir)> {
    let goal = tile_of(to);
    let is_outdoors =
        |tile| matches!(city.map.tiles[tile], Tile::Floor | Tile::Relic | Tile::Tablet);
    let mut paths = CheapestPaths::new(tiles_of(city.plan.districts[district].bounds), [from]);
    while let Some(tile) = paths.pop().filter(|&tile| tile != goal) {
        // A turn costs a little, so that a walk over open ground does not zigzag.
        let heading = paths.arrival(tile);
        let price = |dir| 1000 + u32::from(heading != Some(dir));
        paths.expand(tile, |dir| is_outdoors(tile.step(dir)).then(|| price(dir)));
    }
    paths.path_to(goal)
}

/// The walk across `district` from the tile `from` to the cell `exit`. If that is through a ford, it
/// is the walk to the ford and then the walk from it.
fn walks_across(city: &City, district: usize, from: Pos, exit: Pos) -> Vec<Vec<(Pos, Dir)>> {
    let ford = city.wayside(district).and_then(|w| Some((w.doorstep(), w.far_doorstep()?)));
    let stages = match ford {
        Some((near, far)) => vec![(from, near), (tile_of(far), exit)],
        None => vec![(from, exit)],
    };
    stages.into_iter().map(|(from, to)| walk(city, district, from, to)).collect()
}

fn opening(city: &City, from: Pos) -> Vec<(Pos, Dir)> {
    walks_across(city, city.plan.first, from, city.sites[1].sill.outside).concat()
}

/// By the first landmark, or as far along the way from it as brings the first room near.
pub(super) fn start(city: &City) -> Pos {
    let hub = tile_of(city.plazas[city.plan.first].hub());
    let walk = opening(city, hub);
    walk.get(walk.len().saturating_sub(LONGEST_OPENING)).map_or(hub, |&(tile, _)| tile)
}

/// Puts a relic one step off the way to the first room, which shows that turning aside pays.
pub(super) fn add_first_relic(city: &mut City, start: Pos) {
    let way: Vec<Pos> = opening(city, start).into_iter().map(|(tile, _)| tile).collect();
    let doorstep = tile_of(city.sites[1].sill.outside);
    let is_aside = |tile: &Pos| {
        city.map.tiles[*tile] == Tile::Floor && !way.contains(tile) && tile.distance(doorstep) > 1
    };
    let mut beside = way.iter().skip(FIRST_RELIC).chain(&way).flat_map(|tile| tile.neighbours());
    if let Some(tile) = beside.find(is_aside) {
        city.map.tiles[tile] = Tile::Relic;
    }
}

/// The moves that solve the rooms and fords of the route, and walk from each to the next.
pub(super) fn solution(city: &City, start: Pos, puzzles: &[PuzzleRoom]) -> Vec<Dir> {
    let mut moves = Vec::new();
    let mut from = start;
    for index in city.route_rooms() {
        let site = &city.sites[index];
        for (stage, walk) in
            walks_across(city, site.district, from, site.sill.outside).into_iter().enumerate()
        {
            if let Some(ford) = city.wayside(site.district).filter(|_| stage > 0) {
                moves.extend(ford.moves());
            }
            moves.extend(walk.into_iter().map(|(_, dir)| dir));
        }
        moves.push(site.sill.dir.opposite());
        moves.extend(&puzzles[index].moves);
        if site.role != RoomRole::Sanctum {
            moves.push(site.gate.dir);
            from = tile_of(site.gate.outside);
        }
    }
    moves
}

/// A few marks along each way that leads to the sanctum. A labyrinth has half as many.
pub(super) fn waymarks(city: &City, start: Pos) -> Vec<(Pos, Dir)> {
    let later = (0..city.plan.districts.len()).filter(|&district| city.leads_on(district));
    let entries = later.map(|district| (district, tile_of(city.ends(district)[0])));
    let mut marks = Vec::new();
    for (district, from) in entries.chain([(city.plan.first, start)]) {
        let every = WAYMARK_EVERY << u32::from(city.crossings[district] == Crossing::Labyrinth);
        let mut steps = walks_across(city, district, from, city.ends(district)[1]).concat();
        steps.retain(|&(tile, _)| city.map.tiles[tile] == Tile::Floor);
        marks.extend(steps.into_iter().skip(FIRST_WAYMARK).step_by(every));
    }
    marks.sort_unstable();
    marks.dedup_by_key(|&mut (tile, _)| tile);
    marks
}
