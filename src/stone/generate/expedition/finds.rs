//! Puts a map tablet and some relics in each district, where they draw a player on.
//!
//! The tablet lies at the foot of the landmark, so the map is the reward for finding the way there.
//! Only an avenue has it by the way in. Relics go first on the plinths that the district's shape
//! promises. If none of those can be seen from the way across, one goes in a dead end that can, and a
//! wall is opened so that the detour leads on. A bridge that would lead to nothing gets a relic
//! beyond it, or is taken away. Last, dead ends that are far from everything get one. Distances are
//! in cells.

use std::collections::BTreeSet;

use super::city::City;
use super::connect::{finish_walks, thin_walls, walks};
use super::crossings::Crossing;
use super::districts::DistrictPlan;
use super::map::{CellUse, CityMap, cells_touching};
use super::paths::CheapestPaths;
use crate::grid::{Dir, Pos};
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::GroundKind;

/// How far from the way in an avenue's tablet is meant to be, and how much longer it makes the walk.
const TABLET_WALK: u32 = 3;
const TABLET_DETOUR: u32 = 2;
/// How far a find can be seen, across and down. The window shows a little more.
const SIGHT: Pos = Pos::new(7, 3);
/// How much longer the walk past a relic is meant to be.
const RELIC_DETOUR: u32 = 10;
/// The least that a wall must save of the walk back from a relic, to be opened.
const LEAST_SAVING: u32 = 4;
/// A district has at most this many relics on plinths, and a small one half as many.
const MOST_PLINTHS: usize = 2;
/// Relics are added until no dead end is farther than this from a find.
const LONGEST_EMPTY_WALK: u32 = 44;
/// The same in the first few districts, where a player learns whether the maze is worth entering.
const LONGEST_EARLY_WALK: u32 = 20;
const EARLY_DISTRICTS: usize = 4;
/// The most relics that a district gets for its bridges, if they lead only to a few tiles.
const MOST_FOR_BRIDGES: usize = 2;
/// The fewest tiles beyond a bridge that are worth a relic, and the fewest that always are.
const WORTH_A_BRIDGE: [usize; 2] = [9, 60];
/// No two finds are nearer than this, walls or not.
const LEAST_APART: u32 = 4;

/// A district with the walks from both ends of the way across it.
struct Survey<'a> {
    map: &'a mut CityMap,
    district: usize,
    plan: &'a DistrictPlan,
    from_entry: CheapestPaths,
    to_exit: CheapestPaths,
    way: Vec<Pos>,
    /// The doorsteps, and the cells of the finds so far.
    taken: Vec<Pos>,
}

/// `start` is the player's tile.
pub(super) fn scatter(city: &mut City, start: Pos) {
    for district in 0..city.plan.districts.len() {
        let [mut entry, exit] = city.ends(district);
        let mut taken = city.doorsteps(district);
        if district == city.plan.first {
            entry = cells_touching(start).corner();
            taken.push(entry);
        }
        let (foot, is_avenue) =
            (city.plazas[district].foot(Dir::Down), city.crossings[district] == Crossing::Avenue);
        let is_early =
            city.graph.route.iter().take(EARLY_DISTRICTS).any(|&other| other == district);
        let hub = city.plazas[district].hub();
        let (map, plan) = (&mut city.map, &city.plan.districts[district]);
        let [from_entry, to_exit] = [entry, exit].map(|end| walks(map, plan, [end]));
        let way = from_entry.path_to(exit).into_iter().map(|(cell, _)| cell).collect();
        let mut survey = Survey { map, district, plan, from_entry, to_exit, way, taken };
        if is_avenue {
            survey.add_tablet_by_entry();
        } else {
            survey.put(foot, Tile::Tablet);
        }
        if !survey.fill_plinths(&city.plinths[district]) {
            survey.add_lure();
        }
        survey.settle_bridges(hub, &city.plinths[district]);
        survey.fill_dead_ends(if is_early { LONGEST_EARLY_WALK } else { LONGEST_EMPTY_WALK });
    }
}

impl Survey<'_> {
    /// How much longer the way across is through `cell`.
    fn detour(&self, cell: Pos) -> Option<u32> {
        (self.from_entry.cost(cell)? + self.to_exit.cost(cell)?).checked_sub(self.way.len() as u32)
    }

    fn is_in_sight(&self, cell: Pos) -> bool {
        let is_near = |offset: Pos| offset.x.abs() <= SIGHT.x && offset.y.abs() <= SIGHT.y;
        self.way.iter().any(|&on_way| is_near(on_way - cell))
    }

    fn is_apart(&self, cell: Pos) -> bool {
        self.taken.iter().all(|other| other.distance(cell) >= LEAST_APART)
    }

    fn is_spare(&self, cell: Pos) -> bool {
        self.map.uses[cell] == CellUse::Built
            && self.map.tiles[tile_of(cell)] == Tile::Floor
            && !self.taken.contains(&cell)
    }

    fn is_dead_end(&self, cell: Pos) -> bool {
        let is_open = |tile: &&Pos| !self.map.tiles[**tile].is_solid();
        self.is_spare(cell) && tile_of(cell).neighbours().iter().filter(is_open).count() == 1
    }

    fn put(&mut self, tile: Pos, find: Tile) {
        self.map.tiles[tile] = find;
        self.taken.push(cells_touching(tile).corner());
    }

    fn add_tablet_by_entry(&mut self) {
        let places = self.plan.cells.iter().filter(|&&cell| self.is_spare(cell));
        let ranked = places.filter_map(|&cell| {
            let lateness = self.from_entry.cost(cell)?.abs_diff(TABLET_WALK);
            Some((lateness + self.detour(cell)?.abs_diff(TABLET_DETOUR), cell))
        });
        if let Some((_, cell)) = ranked.min() {
            self.put(tile_of(cell), Tile::Tablet);
        }
    }

    /// Returns whether a relic is now in sight of the way.
    fn fill_plinths(&mut self, plinths: &[Pos]) -> bool {
        let mut is_seen = false;
        for filled in 0..if self.plan.is_small() { MOST_PLINTHS / 2 } else { MOST_PLINTHS } {
            let ranked = plinths.iter().filter_map(|&tile| {
                let cell = cells_touching(tile).corner();
                let detour = cells_touching(tile).positions().find_map(|cell| self.detour(cell))?;
                let is_crowded = !self.is_apart(cell);
                (self.map.tiles[tile] == Tile::Floor && (filled == 0 || !is_crowded)).then(|| {
                    (is_crowded, !self.is_in_sight(cell), detour.abs_diff(RELIC_DETOUR), tile)
                })
            });
            let Some((_, is_hidden, _, tile)) = ranked.min() else { break };
            self.put(tile, Tile::Relic);
            is_seen |= !is_hidden;
        }
        is_seen
    }

    /// The best lure is one with a wall through which the way can be rejoined further on.
    fn add_lure(&mut self) {
        let suits = |cell| self.is_dead_end(cell) && self.is_apart(cell) && self.is_in_sight(cell);
        let direct = self.way.len() as u32;
        let through = |(cell, dir): (Pos, Dir)| {
            let next = cell.step(dir);
            let onward = 1 + self.to_exit.cost(next)?;
            let detour = (self.from_entry.cost(cell)? + onward).checked_sub(direct)?;
            let is_no_shortcut =
                self.from_entry.cost(next)? + self.to_exit.cost(cell)? >= direct && detour > 0;
            (is_no_shortcut && onward + LEAST_SAVING <= self.to_exit.cost(cell)?).then_some((
                detour.abs_diff(RELIC_DETOUR),
                cell,
                Some(dir),
            ))
        };
        let walls = thin_walls(self.map, self.district, self.plan).filter(|&(cell, _)| suits(cell));
        let there_and_back =
            self.plan.cells.iter().filter(|&&cell| suits(cell)).filter_map(|&cell| {
                Some((self.detour(cell)?.abs_diff(RELIC_DETOUR) + RELIC_DETOUR, cell, None))
            });
        if let Some((_, cell, opening)) = walls.filter_map(through).chain(there_and_back).min() {
            if let Some(dir) = opening {
                self.map.dig(cell, dir);
            }
            self.put(tile_of(cell), Tile::Relic);
        }
    }

    /// Goes outwards from `hub`, so a bridge that is taken away takes all those beyond it too.
    fn settle_bridges(&mut self, hub: Pos, plinths: &[Pos]) {
        let from_hub = walks(self.map, self.plan, [hub]);
        let spans = self.plan.cells.iter().filter_map(|&cell| {
            let span = tile_of(cell).step(from_hub.arrival(cell)?.opposite());
            (self.map.ground[span] == Some(GroundKind::Bridge)).then_some((
                from_hub.cost(cell),
                span,
                cell,
            ))
        });
        let mut spans: Vec<_> = spans.collect();
        spans.sort_unstable();
        let mut relics = 0;
        for (_, span, cell) in spans {
            let Some(beyond) = self.bare_beyond(span, tile_of(cell)) else { continue };
            let mut from_end = beyond.iter().rev();
            let island = from_end.clone().find(|tile| plinths.contains(tile));
            let is_worth_it =
                beyond.len() >= WORTH_A_BRIDGE[usize::from(relics >= MOST_FOR_BRIDGES)];
            if let Some(&tile) = island.or(from_end.next()).filter(|_| is_worth_it) {
                self.put(tile, Tile::Relic);
                relics += 1;
            } else {
                beyond.into_iter().for_each(|tile| self.map.sink(tile));
            }
        }
    }

    /// `span` and the floor that it alone leads to from the side of `first`, nearest first. `None` if
    /// a door or a find is there, or `span` is gone.
    fn bare_beyond(&self, span: Pos, first: Pos) -> Option<Vec<Pos>> {
        let is_goal = |tile: Pos| {
            let cell = cells_touching(tile).corner();
            self.map.tiles[tile] != Tile::Floor
                || tile == tile_of(cell) && self.taken.contains(&cell)
        };
        let (mut beyond, mut seen) = (vec![span, first], BTreeSet::from([span, first]));
        for index in 0.. {
            let Some(&tile) = beyond.get(index) else { break };
            if is_goal(tile) {
                return None;
            }
            let is_new = |next: &Pos| !self.map.tiles[*next].is_solid() && seen.insert(*next);
            beyond.extend(tile.neighbours().into_iter().filter(|_| tile != span).filter(is_new));
        }
        Some(beyond)
    }

    fn fill_dead_ends(&mut self, longest_walk: u32) {
        let mut from_finds = walks(self.map, self.plan, self.taken.iter().copied());
        let mut dead_ends = self.plan.cells.clone();
        dead_ends.retain(|&cell| self.is_dead_end(cell));
        loop {
            let walks = dead_ends.iter().filter_map(|&cell| Some((from_finds.cost(cell)?, cell)));
            let Some((_, cell)) = walks.max().filter(|&(walk, _)| walk >= longest_walk) else {
                return;
            };
            self.put(tile_of(cell), Tile::Relic);
            from_finds.add_source(cell);
            finish_walks(self.map, &mut from_finds);
        }
    }
}
