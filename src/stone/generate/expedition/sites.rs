//! Finds a place on the map for each room, and its two doors.
//!
//! A room that joins two districts stands on their border like a gatehouse. A vault stands inside
//! one. Places are drawn at random, and the best that fits is taken.

use super::dice::{between, one_of};
use super::districts::CityPlan;
use super::graph::Connection;
use super::map::{CellUse, CityMap, tiles_of};
use super::rooms::RoomRole;
use crate::grid::{Dir, Pos, Rect};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;

/// How many places are drawn for each size of room.
const PLACES_TRIED: usize = 96;

/// The tallest room that fits a window at twice the size, in cells.
const TALLEST_FRAMED: i32 = 5;

/// A door must lead to at least this many cells.
const LEAST_BEYOND_DOOR: usize = 20;

/// An opening in a room's wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomDoor {
    /// The cell just outside it.
    pub(super) outside: Pos,
    /// The way out through it.
    pub(super) dir: Dir,
}

impl RoomDoor {
    pub(super) fn tile(self) -> Pos {
        tile_of(self.outside).step(self.dir.opposite())
    }

    fn on_side(cells: Rect, dir: Dir, random: &mut Random) -> RoomDoor {
        let edge = cells.edge(dir);
        let along =
            Pos::new(between(random, 0, edge.width - 1), between(random, 0, edge.height - 1));
        RoomDoor { outside: (edge.corner() + along).step(dir), dir }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RoomSite {
    pub(super) cells: Rect,
    pub(super) role: RoomRole,
    /// The district from which it is entered.
    pub(super) district: usize,
    pub(super) sill: RoomDoor,
    /// Outside it lies the next district, a vault's niche, or the wall behind the exit. A seal has
    /// no gate, and this is its sill again.
    pub(super) gate: RoomDoor,
    /// `None` for a vault, a seal and the sanctum.
    pub(super) connection: Option<Connection>,
}

/// The lengths and breadths in cells to try for a room, the wanted one first.
fn sizes(role: RoomRole, is_cramped: bool, random: &mut Random) -> Vec<(i32, i32)> {
    let (usual, least): (&[(i32, i32)], _) = match role {
        RoomRole::Latch => (&[(3, 2)], (3, 2)),
        RoomRole::Teaching => (&[(4, 3), (5, 3), (4, 4)], (4, 3)),
        RoomRole::Passage | RoomRole::Vault | RoomRole::Seal => {
            (&[(4, 3), (5, 3), (4, 4), (5, 4)], (4, 3))
        }
        RoomRole::SetPiece => (&[(6, 4), (6, 5), (7, 5)], (6, 4)),
        RoomRole::Sanctum => (&[(7, 5)], (6, 4)),
    };
    if is_cramped { vec![least] } else { vec![one_of(random, usual), least] }
}

/// A long room lies across, so that a window can show all of it at twice the size.
fn turned_at_random((length, breadth): (i32, i32), centre: Pos, random: &mut Random) -> Rect {
    let is_upright = length <= TALLEST_FRAMED && random.chance(1, 3);
    let (width, height) = if is_upright { (breadth, length) } else { (length, breadth) };
    Rect::around(centre, width, height)
}

impl RoomSite {
    /// A room on the border that `connection` crosses, as near to the cell `aim` as fits.
    pub(super) fn on_border(
        map: &CityMap,
        plan: &CityPlan,
        connection: Connection,
        role: RoomRole,
        aim: Pos,
        random: &mut Random,
    ) -> Option<RoomSite> {
        let border = &plan.borders[&(connection.from, connection.to)];
        let is_cramped = plan.districts[connection.from].is_small();
        sizes(role, is_cramped, random).into_iter().find_map(|size| {
            let sites = (0..PLACES_TRIED).map(|_| {
                let (cell, dir) = one_of(random, border);
                let shift = Pos::new(between(random, -1, 1), between(random, -1, 1));
                let cells = turned_at_random(size, cell + shift, random);
                let back = dir.opposite();
                let sill_side = one_of(random, &[back, back, back.clockwise(), dir.clockwise()]);
                let [sill, gate] =
                    [sill_side, dir].map(|side| RoomDoor::on_side(cells, side, random));
                let (district, connection) = (connection.from, Some(connection));
                RoomSite { cells, role, district, sill, gate, connection }
            });
            let mut sites: Vec<RoomSite> = sites.collect();
            sites.sort_by_cached_key(|site| {
                let is_scenery =
                    |door: &&RoomDoor| map.uses.get(door.outside) == Some(CellUse::Scenery);
                let awkward_doors = [site.sill, site.gate].iter().filter(is_scenery).count();
                site.cells.centre().distance(aim) + 5 * awkward_doors as u32
            });
            sites.into_iter().find(|site| site.fits(map))
        })
    }

    /// A room that leads to no other district, whose doorstep has the least `badness` that can
    /// be found.
    pub(super) fn inside(
        map: &CityMap,
        plan: &CityPlan,
        district: usize,
        role: RoomRole,
        badness: impl Fn(Pos) -> u32,
        random: &mut Random,
    ) -> Option<RoomSite> {
        let ours = &plan.districts[district];
        sizes(role, ours.is_small(), random).into_iter().find_map(|size| {
            let sites = (0..2 * PLACES_TRIED).map(|_| {
                let cells = turned_at_random(size, one_of(random, &ours.cells), random);
                let sill_side = random.below(4);
                let sides = [sill_side, sill_side + 1 + random.below(3)];
                let [sill, gate] =
                    sides.map(|side| RoomDoor::on_side(cells, Dir::from_bits(side as u8), random));
                let gate = if role == RoomRole::Seal { sill } else { gate };
                RoomSite { cells, role, district, sill, gate, connection: None }
            });
            let is_on_free_cells = |site: &RoomSite| {
                site.cells.positions().chain([site.gate.outside]).all(|c| map.is_free(c, district))
            };
            let mut sites: Vec<RoomSite> = sites.filter(is_on_free_cells).collect();
            sites.sort_by_cached_key(|site| badness(site.sill.outside));
            sites.into_iter().find(|site| site.fits(map))
        })
    }

    /// The sanctum in the middle of `precinct`, entered from below, with space above for a shrine.
    pub(super) fn sanctum_in(precinct: Rect, district: usize) -> RoomSite {
        let cells = Rect::around(precinct.centre(), 7, 5).moved(0, 1);
        let door = |dir| RoomDoor { outside: cells.edge(dir).centre().step(dir), dir };
        let (sill, gate) = (door(Dir::Down), door(Dir::Up));
        RoomSite { cells, role: RoomRole::Sanctum, district, sill, gate, connection: None }
    }

    /// A seal built against one `side` of this sanctum, `width` cells wide and entered from below.
    pub(super) fn wing(&self, side: Dir, width: i32) -> RoomSite {
        let x = if side == Dir::Left { self.cells.x - width } else { self.cells.right() };
        let cells = Rect::new(x, self.cells.y, width, 4);
        let outside =
            cells.edge(Dir::Down).edge(side.opposite()).corner().step(side).step(Dir::Down);
        let sill = RoomDoor { outside, dir: Dir::Down };
        RoomSite { cells, role: RoomRole::Seal, sill, gate: sill, ..*self }
    }

    /// The cell behind the gate of a vault or the sanctum.
    fn niche(&self) -> Option<Pos> {
        matches!(self.role, RoomRole::Vault | RoomRole::Sanctum).then_some(self.gate.outside)
    }

    /// Its doors to districts, each with the district.
    pub(super) fn doors(&self) -> impl Iterator<Item = (RoomDoor, usize)> {
        let onward = self.connection.map(|connection| (self.gate, connection.to));
        [(self.sill, self.district)].into_iter().chain(onward)
    }

    /// Takes its cells on the map. They stay solid until the puzzle is made.
    pub(super) fn reserve(&self, map: &mut CityMap) {
        let niche = self.niche().map(|cell| Rect::at(cell, 1, 1));
        for cells in [self.cells].into_iter().chain(niche) {
            map.lock(cells, tiles_of(cells).inset(-1, -1));
        }
        for (door, _) in self.doors() {
            map.add_doorstep(door.outside);
        }
    }

    fn fits(&self, map: &CityMap) -> bool {
        let is_unclaimed =
            |cell| matches!(map.uses.get(cell), Some(CellUse::Free | CellUse::Scenery));
        let is_ours = |cell| self.doors().any(|(_, district)| map.owners[cell] == district);
        // With a lane all round, rooms cannot cut a district in two between them.
        let is_lane =
            |cell| !matches!(map.uses.get(cell), Some(CellUse::Locked | CellUse::Doorstep));
        self.cells.positions().all(|cell| is_unclaimed(cell) && is_ours(cell))
            && self.cells.inset(-1, -1).rim().all(is_lane)
            && self.doors().all(|(door, district)| self.opens_out(map, door, district))
    }

    /// Whether `door` leads into the body of `district`, and not into a corner that the room cuts off.
    fn opens_out(&self, map: &CityMap, door: RoomDoor, district: usize) -> bool {
        let is_outside = |cell| {
            map.is_workable(cell, district)
                && !self.cells.contains(cell)
                && self.niche() != Some(cell)
        };
        let (mut reached, mut waiting) = (Vec::new(), vec![door.outside]);
        while let Some(cell) = waiting.pop().filter(|_| reached.len() < LEAST_BEYOND_DOOR) {
            if is_outside(cell) && !reached.contains(&cell) {
                reached.push(cell);
                waiting.extend(cell.neighbours());
            }
        }
        reached.len() == LEAST_BEYOND_DOOR
    }
}
