//! Puts relics and map tablets in dead ends.
//!
//! Each goes where the walk to any room or earlier find is longest, so the emptiest part of a
//! district is always the next to be filled. Distances are in cells.

use super::city::City;
use super::connect::{finish_walks, walks};
use super::map::{CellUse, CityMap, cells_touching};
use crate::grid::Pos;
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;

/// A tablet is of most use early, so it lies no farther than this from the plaza if it can.
const TABLET_REACH: u32 = 20;
/// Relics are added until no dead end is farther than this from a find.
const LONGEST_EMPTY_WALK: u32 = 34;
/// A district's first relic needs only to be this far from one.
const LEAST_WALK: u32 = 6;

/// `start` is the player's tile. The nearest dead ends to it get a tablet and a relic, which shows
/// in the first minute that dead ends are worth a look.
pub(super) fn scatter(city: &mut City, start: Pos) {
    for district in 0..city.plan.districts.len() {
        let doorsteps = city.doorsteps(district);
        let (map, ours) = (&mut city.map, &city.plan.districts[district]);
        let is_first = district == city.plan.first;
        let origin =
            if is_first { cells_touching(start).corner() } else { city.plazas[district].hub() };
        let from_origin = walks(map, ours, [city.plazas[district].hub(), origin]);
        let mut from_finds = walks(map, ours, doorsteps);
        let is_spare = |&cell: &Pos| {
            map.uses[cell] == CellUse::Built
                && from_finds.cost(cell).is_some()
                && tile_of(cell) != start
        };
        let spare: Vec<Pos> = ours.cells.iter().copied().filter(is_spare).collect();
        let mut dead_ends: Vec<Pos> =
            spare.iter().copied().filter(|&c| is_dead_end(map, c)).collect();
        dead_ends.sort_by_key(|&cell| from_origin.cost(cell));

        let within_reach =
            dead_ends.partition_point(|&c| from_origin.cost(c) <= Some(TABLET_REACH));
        let near = if is_first { 1 } else { within_reach.max(1) };
        let places = dead_ends.get(..near).unwrap_or(&spare);
        let tablet = places.iter().copied().max_by_key(|&cell| from_finds.cost(cell));
        let is_apart =
            |cell: &Pos| tablet.is_some_and(|tablet| tablet.distance(*cell) >= LEAST_WALK);
        let first_relic = dead_ends.iter().copied().find(is_apart).filter(|_| is_first);
        for (cell, find) in [(tablet, Tile::Tablet), (first_relic, Tile::Relic)] {
            if let Some(cell) = cell {
                map.tiles[tile_of(cell)] = find;
                from_finds.add_source(cell);
            }
        }

        let mut least_walk = LEAST_WALK;
        loop {
            finish_walks(map, &mut from_finds);
            let walks = dead_ends.iter().filter_map(|&cell| Some((from_finds.cost(cell)?, cell)));
            let Some((_, cell)) = walks.max().filter(|&(walk, _)| walk >= least_walk) else {
                break;
            };
            map.tiles[tile_of(cell)] = Tile::Relic;
            from_finds.add_source(cell);
            least_walk = LONGEST_EMPTY_WALK;
        }
    }
}

fn is_dead_end(map: &CityMap, cell: Pos) -> bool {
    tile_of(cell).neighbours().iter().filter(|&&tile| !map.tiles[tile].is_solid()).count() == 1
}
