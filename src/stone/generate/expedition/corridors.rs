//! Fills a district's free cells with maze, and lets parts of it fall in.
//!
//! Each patch of free cells becomes one perfect maze, by a walk that backtracks from dead ends. The
//! walk's choice of direction is weighted, which gives each region's corridors a grain of their own.

use super::dice::{SmoothNoise, between, one_of};
use super::districts::{DistrictPlan, squared_distance};
use super::map::{CityMap, tiles_of};
use crate::grid::{Dir, Pos, Rect};
use crate::random::Random;
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::GroundKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CorridorGrain {
    Winding,
    /// Straight for as long as it can be.
    LongRuns,
    /// Left and right by turns, which makes diagonals.
    Stairs,
    /// Round and round the plaza.
    Rings,
    /// Out from the plaza.
    Spokes,
    /// Always to the right, which curls it up.
    Spirals,
    /// From left to right and back.
    Rows,
    /// Short twigs in every direction.
    Branching,
}

/// A cell of the walk, with the two steps that led to it, the later first.
type WalkedCell = (Pos, [Option<Dir>; 2]);

impl CorridorGrain {
    /// How likely the walk is to go in `dir` next.
    fn weight(self, (cell, [last, before]): WalkedCell, dir: Dir, plaza: Pos) -> u32 {
        let outward = cell.step(dir) - plaza;
        let ring = |offset: Pos| offset.x.abs().max(offset.y.abs());
        match self {
            CorridorGrain::Winding if last != Some(dir) => 2,
            CorridorGrain::LongRuns if last == Some(dir) => 9,
            CorridorGrain::Stairs if last != Some(dir) && before == Some(dir) => 24,
            CorridorGrain::Stairs if last != Some(dir) => 3,
            CorridorGrain::Rings if ring(outward) == ring(cell - plaza) => 16,
            CorridorGrain::Spokes if ring(outward) != ring(cell - plaza) => 8,
            CorridorGrain::Spirals if last == Some(dir) => 6,
            CorridorGrain::Spirals if last.map(Dir::clockwise) == Some(dir) => 16,
            CorridorGrain::Rows if dir.is_horizontal() => 7,
            _ => 1,
        }
    }

    /// How often, in percent, the walk leaves off and goes on from some earlier cell. That makes
    /// forks, and so dead ends.
    fn forking(self) -> u32 {
        if self == CorridorGrain::Branching { 40 } else { 6 }
    }
}

/// A free cell with no free neighbour stays solid.
pub(super) fn carve(
    map: &mut CityMap,
    district: usize,
    plan: &DistrictPlan,
    grain: CorridorGrain,
    plaza: Pos,
    random: &mut Random,
) {
    for &root in &plan.cells {
        let mut trail: Vec<WalkedCell> = Vec::new();
        trail.extend(map.is_free(root, district).then_some((root, [None; 2])));
        while let Some(newest) = trail.len().checked_sub(1) {
            if random.chance(grain.forking(), 100) {
                trail.swap(newest, random.below(newest as u32 + 1) as usize);
            }
            let (cell, [last, _]) = trail[newest];
            let weights = Dir::ALL.map(|dir| {
                let is_free = map.is_free(cell.step(dir), district);
                if is_free { grain.weight(trail[newest], dir, plaza) } else { 0 }
            });
            if let Some(dir) = weighted_choice(weights, random) {
                map.dig(cell, dir);
                trail.push((cell.step(dir), [Some(dir), last]));
            } else {
                trail.pop();
            }
        }
    }
}

fn weighted_choice(weights: [u32; 4], random: &mut Random) -> Option<Dir> {
    let mut ticket = random.below(weights.iter().sum());
    Dir::ALL.into_iter().find(|&dir| {
        let is_drawn = ticket < weights[dir as usize];
        ticket = ticket.saturating_sub(weights[dir as usize]);
        is_drawn
    })
}

/// In a small circle, turns the plain walls to rubble and knocks some of them through.
pub(super) fn collapse(
    map: &mut CityMap,
    district: usize,
    plan: &DistrictPlan,
    random: &mut Random,
) {
    let centre = tile_of(one_of(random, &plan.cells));
    let radius = between(random, 2, 4);
    for tile in Rect::at(centre, 1, 1).inset(-radius, -radius).positions() {
        let distance = squared_distance(tile, centre);
        if distance <= radius * radius
            && map.may_change(tile, district)
            && (map.tiles[tile], map.ground[tile]) == (Tile::Wall, None)
        {
            if distance <= radius && random.chance(2, 3) {
                map.tiles[tile] = Tile::Floor;
            } else {
                map.ground[tile] = Some(GroundKind::Rubble);
            }
        }
    }
}

/// Wears away patches of wall beside caves and streets, so that no edge in a cavern is straight.
pub(super) fn erode(map: &mut CityMap, district: usize, plan: &DistrictPlan, random: &mut Random) {
    let softness = SmoothNoise::new(random, 3, 100);
    let is_worn = |&tile: &Pos| {
        map.may_change(tile, district)
            && (map.tiles[tile], map.ground[tile]) == (Tile::Wall, None)
            && softness.at(tile) > 20
            && tile.neighbours().iter().any(|&next| map.ground[next] == Some(GroundKind::Cave))
    };
    for tile in tiles_of(plan.bounds).positions().filter(is_worn).collect::<Vec<_>>() {
        map.tiles[tile] = Tile::Floor;
    }
}
