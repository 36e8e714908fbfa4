//! The way through a finished city: where it starts, the solution, and the waymarks.

use super::city::City;
use super::map::tiles_of;
use super::paths::CheapestPaths;
use super::rooms::{PuzzleRoom, RoomRole};
use super::sites::RoomSite;
use crate::grid::{Dir, Pos};
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;

/// The most steps from the start to the first room's doorstep.
const LONGEST_OPENING: usize = 22;

/// A shortest walk from the tile `from` to the doorstep of `site`, which are in one district.
fn walk_to(city: &City, from: Pos, site: &RoomSite) -> Vec<(Pos, Dir)> {
    let bounds = tiles_of(city.plan.districts[site.district].bounds);
    let goal = tile_of(site.sill.outside);
    let is_outdoors = |tile| matches!(tile, Tile::Floor | Tile::Relic | Tile::Tablet);
    let mut paths = CheapestPaths::new(bounds, [from]);
    while let Some(tile) = paths.pop().filter(|&tile| tile != goal) {
        // A turn costs a little, so that a walk over open ground does not zigzag.
        let heading = paths.arrival(tile);
        let price = |dir| 1000 + u32::from(heading != Some(dir));
        paths.expand(tile, |dir| is_outdoors(city.map.tiles[tile.step(dir)]).then(|| price(dir)));
    }
    paths.path_to(goal)
}

fn hub_tile(city: &City, district: usize) -> Pos {
    tile_of(city.plazas[district].hub())
}

/// By the first landmark, or as far along the way from it as brings the first room near.
pub(super) fn start(city: &City) -> Pos {
    let hub = hub_tile(city, city.plan.first);
    let walk = walk_to(city, hub, &city.sites[1]);
    walk.get(walk.len().saturating_sub(LONGEST_OPENING)).map_or(hub, |&(tile, _)| tile)
}

/// The moves that solve the rooms of the route and walk from each to the next.
pub(super) fn solution(city: &City, start: Pos, puzzles: &[PuzzleRoom]) -> Vec<Dir> {
    let mut moves = Vec::new();
    let mut from = start;
    for index in city.route_rooms() {
        let site = &city.sites[index];
        moves.extend(walk_to(city, from, site).into_iter().map(|(_, dir)| dir));
        moves.push(site.sill.dir.opposite());
        moves.extend(&puzzles[index].moves);
        if site.role != RoomRole::Sanctum {
            moves.push(site.gate.dir);
            from = tile_of(site.gate.outside);
        }
    }
    moves
}

/// One mark a few steps from the start, and one where the way to each room of the route leaves its
/// district's plaza. They say which way to set out, and the rest is for the player to find.
pub(super) fn waymarks(city: &City, start: Pos) -> Vec<(Pos, Dir)> {
    let opening = walk_to(city, start, &city.sites[1]).get(2).copied();
    let from_plazas = city.route_rooms().filter_map(|index| {
        let site = &city.sites[index];
        let plaza = tiles_of(city.plazas[site.district].cells);
        let walk = walk_to(city, hub_tile(city, site.district), site);
        walk.into_iter().find(|&(tile, dir)| !plaza.contains(tile.step(dir)))
    });
    let is_bare = |&(tile, _): &(Pos, Dir)| city.map.tiles[tile] == Tile::Floor;
    let mut marks: Vec<(Pos, Dir)> =
        opening.into_iter().chain(from_plazas).filter(is_bare).collect();
    marks.sort_unstable();
    marks.dedup_by_key(|&mut (tile, _)| tile);
    marks
}
