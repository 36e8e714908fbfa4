//! Lays out the whole city, from the top down, with its rooms still empty.

use std::cmp::Reverse;

use super::crossings::Crossing;
use super::districts::{self, CityPlan};
use super::graph::{Connection, ConnectionKind, DistrictGraph};
use super::landscape::{self, Outline};
use super::map::CityMap;
use super::plazas::{Plaza, free_square};
use super::rooms::RoomRole;
use super::sites::RoomSite;
use super::waysides::Wayside;
use crate::grid::{Dir, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;

/// The fewest rooms before the sanctum on the route of a large city.
const LEAST_ROUTE: usize = 12;
/// The most rooms of the route before the fourth idea, in a city of up to 200 cells a side.
const MOST_EARLY_ROOMS: usize = 9;
/// One room in this many on the way is a set piece.
const SET_PIECE_EVERY: usize = 5;
const CELLS_A_VAULT: usize = 640;
/// How far in cells a vault's door is meant to be from the other doors and the plaza.
const VAULT_CLEARANCE: u32 = 7;
/// The fewest districts with which the route can have a room between every two lessons.
const LEAST_FOR_SPACED_LESSONS: usize = 18;
/// The sides that the sanctum's precinct may have, in cells.
const PRECINCT_SIDES: [i32; 4] = [17, 15, 13, 11];

/// A city whose sides are this many cells should have a precinct.
const LEAST_FOR_PRECINCT: u32 = 56;

/// A city whose every door can be reached.
pub(super) struct City {
    pub(super) map: CityMap,
    pub(super) plan: CityPlan,
    pub(super) graph: DistrictGraph,
    /// The sanctum, then a room for each connection of the route in order, then the others.
    pub(super) sites: Vec<RoomSite>,
    pub(super) waysides: Vec<Wayside>,
    /// These have an entry for each district.
    pub(super) crossings: Vec<Crossing>,
    pub(super) plazas: Vec<Plaza>,
    /// The tiles on which the district's shape promises a find.
    pub(super) plinths: Vec<Vec<Pos>>,
}

impl City {
    /// `None` if this try led to something that does not fit. Unless `is_lenient`, a large city must
    /// also have a long route with ways round most of it, a precinct, and nearly all its vaults.
    pub(super) fn lay_out(size: Size, is_lenient: bool, random: &mut Random) -> Option<City> {
        let outline = Outline::new(size, random);
        let (mut plan, mut map) = districts::divide(size, &outline, random)?;
        let graph = DistrictGraph::new(&mut plan, random)?;
        if !is_lenient && !is_good_route(&graph, &plan, size) {
            return None;
        }
        landscape::lay_out(&mut map, &plan, &outline, random);

        let mut city = City {
            map,
            plan,
            graph,
            sites: Vec::new(),
            waysides: Vec::new(),
            crossings: Vec::new(),
            plazas: Vec::new(),
            plinths: Vec::new(),
        };
        let precinct = city.site_sanctum(random)?;
        if !is_lenient && precinct.is_none() && size.width.min(size.height) >= LEAST_FOR_PRECINCT {
            return None;
        }
        city.site_connections(random)?;
        let unavoidable = city.site_second_rooms(random);
        if !is_lenient && unavoidable > most_unavoidable(city.graph.route.len() - 1, size) {
            return None;
        }
        city.site_seals(precinct, random);
        city.choose_crossings(random);
        for district in 0..city.plan.districts.len() {
            let precinct = precinct.filter(|_| district == city.plan.last);
            let plaza = precinct.or_else(|| city.site_plaza(district, random))?;
            city.plazas.push(plaza);
            city.lay_streets(district, random);
        }
        let vaults = city.site_vaults(random);
        if !is_lenient && vaults < (size.area() * 39 / 40 / CELLS_A_VAULT).max(1) {
            return None;
        }
        for district in 0..city.plan.districts.len() {
            city.fill(district, random)?;
        }
        city.map.fill_pockets(city.plazas.iter().map(|plaza| tile_of(plaza.hub())).collect());
        Some(city)
    }

    /// The rooms that the solution solves, in order, by their index in `sites`.
    pub(super) fn route_rooms(&self) -> impl Iterator<Item = usize> {
        let seals = (0..self.sites.len()).filter(|&index| self.sites[index].role == RoomRole::Seal);
        (1..self.graph.route.len()).chain(seals).chain([0])
    }

    /// The cells outside the doors that open on `district`.
    pub(super) fn doorsteps(&self, district: usize) -> Vec<Pos> {
        let doors = self.sites.iter().flat_map(RoomSite::doors);
        let of_rooms = doors.filter(|&(_, side)| side == district).map(|(door, _)| door.outside);
        let of_wayside =
            self.wayside(district).into_iter().flat_map(|w| [Some(w.doorstep()), w.far_doorstep()]);
        of_rooms.chain(of_wayside.flatten()).collect()
    }

    pub(super) fn wayside(&self, district: usize) -> Option<&Wayside> {
        self.waysides.iter().find(|wayside| wayside.district == district)
    }

    /// The cells between which most players cross `district`: outside the first gate that leads into
    /// it, and outside the first sill that leads out. Its middle stands in for one that it lacks.
    pub(super) fn ends(&self, district: usize) -> [Pos; 2] {
        let leads_in = |site: &&RoomSite| {
            site.role != RoomRole::Latch && site.connection.is_some_and(|c| c.to == district)
        };
        let entry = self.sites.iter().find(leads_in).map(|site| site.gate.outside);
        let exit = self.sites.iter().find(|site| site.district == district);
        let middle =
            self.plazas.get(district).map_or(self.plan.districts[district].centre, Plaza::hub);
        [entry, exit.map(|site| site.sill.outside)].map(|end| end.unwrap_or(middle))
    }

    /// How many vaults it is meant to have.
    pub(super) fn wanted_vaults(&self) -> usize {
        self.map.size().area().div_ceil(CELLS_A_VAULT).max(self.plan.districts.len() * 2 / 3)
    }

    fn add_site(&mut self, site: RoomSite) {
        site.reserve(&mut self.map);
        self.sites.push(site);
    }

    /// Returns the precinct too, if the district has the space for one. It serves as the plaza.
    fn site_sanctum(&mut self, random: &mut Random) -> Option<Option<Plaza>> {
        let last = self.plan.last;
        let ours = &self.plan.districts[last];
        let space = free_square(&self.map, last, ours, PRECINCT_SIDES[0], ours.centre)?;
        let has_space = ours.cells.len() > 280;
        let Some(&side) = PRECINCT_SIDES.iter().find(|&&side| has_space && side <= space.width)
        else {
            let before = self.plan.districts[self.graph.route[self.graph.route.len() - 2]].centre;
            let nearness = |doorstep: Pos| u32::MAX - doorstep.distance(before);
            let role = RoomRole::Sanctum;
            self.add_site(RoomSite::inside(&self.map, &self.plan, last, role, nearness, random)?);
            return Some(None);
        };
        let cells = Rect::around(space.centre(), side, side);
        let site = RoomSite::sanctum_in(cells, last);
        let precinct = Plaza::precinct(&mut self.map, last, cells, site.cells, random);
        self.add_site(site);
        Some(Some(precinct))
    }

    /// Two seals open the sanctum: its wings if the precinct is wide enough, or else rooms near it. A
    /// small district has none.
    fn site_seals(&mut self, precinct: Option<Plaza>, random: &mut Random) {
        let (sanctum, last) = (self.sites[0], self.plan.last);
        let wing_width =
            precinct.map_or(0, |plaza| (plaza.cells.width - sanctum.cells.width) / 2 - 1);
        for side in [Dir::Left, Dir::Right] {
            let distance = |doorstep: Pos| doorstep.distance(sanctum.sill.outside);
            let site = match wing_width {
                3.. => Some(sanctum.wing(side, wing_width)),
                _ if self.plan.districts[last].is_small() => None,
                _ => {
                    RoomSite::inside(&self.map, &self.plan, last, RoomRole::Seal, distance, random)
                }
            };
            site.into_iter().for_each(|site| self.add_site(site));
        }
    }

    /// A shortcut with no space is left out, and a set piece with none becomes a passage.
    fn site_connections(&mut self, random: &mut Random) -> Option<()> {
        let mut set_pieces = 0;
        for (index, connection) in self.graph.connections.clone().into_iter().enumerate() {
            let is_due = (index + 2) / SET_PIECE_EVERY > set_pieces;
            let roles: &[RoomRole] = match connection.kind {
                ConnectionKind::Shortcut => &[RoomRole::Latch],
                _ if self.graph.opens_region(connection.from) => &[RoomRole::Teaching],
                _ if is_due && self.sites[self.sites.len() - 1].role != RoomRole::SetPiece => {
                    &[RoomRole::SetPiece, RoomRole::Passage]
                }
                _ => &[RoomRole::Passage],
            };
            let aim = self.aim_of(index);
            let site_as =
                |&role| RoomSite::on_border(&self.map, &self.plan, connection, role, aim, random);
            match roles.iter().find_map(site_as) {
                Some(site) => {
                    set_pieces += usize::from(site.role == RoomRole::SetPiece);
                    self.add_site(site);
                }
                None if connection.kind == ConnectionKind::Shortcut => {}
                None => return None,
            }
        }
        Some(())
    }

    /// Where the room of a connection is meant to be. One that leaves the route by a long arc stands
    /// near the route's own, so that both can be seen and the player has a choice to make.
    fn aim_of(&self, index: usize) -> Pos {
        let Connection { from, to, kind } = self.graph.connections[index];
        let on_route = self.graph.route.iter().position(|&district| district == from);
        match on_route.filter(|_| kind == ConnectionKind::LongArc) {
            Some(place) => self.sites[(place + 1) % self.graph.route.len()].sill.outside,
            // At one end of a short border, it leaves space for a second room.
            None if self.graph.unavoidable.contains(&index)
                && self.plan.districts[from].is_small() =>
            {
                self.plan.borders[&(from, to)][0].0
            }
            None => self.plan.border_middle(from, to),
        }
    }

    /// Puts a gentler room beside each room of the route that has no way round. Returns how many had
    /// no space for one.
    fn site_second_rooms(&mut self, random: &mut Random) -> usize {
        let mut unavoidable = 0;
        for index in self.graph.unavoidable.clone() {
            let first = self.sites[index + 1];
            let connection =
                Connection { kind: ConnectionKind::LongArc, ..self.graph.connections[index] };
            let role =
                if first.role == RoomRole::Teaching { first.role } else { RoomRole::Passage };
            let aim = first.cells.centre();
            match RoomSite::on_border(&self.map, &self.plan, connection, role, aim, random) {
                Some(site) => self.add_site(site),
                None => unavoidable += 1,
            }
        }
        unavoidable
    }

    /// Every district with the space gets a vault, beside the way across so that it is seen. More go
    /// where there are most cells to a room. Returns how many there are.
    fn site_vaults(&mut self, random: &mut Random) -> usize {
        let mut order: Vec<usize> = (0..self.plan.districts.len()).collect();
        order.sort_by_cached_key(|&district| {
            Reverse(self.plan.districts[district].cells.len() / self.doorsteps(district).len())
        });
        // The first room that a player meets must be an easy one.
        order.retain(|&district| district != self.plan.first);
        let mut vaults = 0;
        for (turn, &district) in order.repeat(2).iter().enumerate() {
            if vaults == self.wanted_vaults() {
                break;
            }
            let others = [self.doorsteps(district), vec![self.plazas[district].hub()]].concat();
            let ends = self.ends(district);
            let badness = |doorstep: Pos| {
                let clearance =
                    others.iter().map(|other| other.distance(doorstep)).min().unwrap_or(0);
                if turn < order.len() {
                    let walk: u32 = ends.iter().map(|end| end.distance(doorstep)).sum();
                    walk + 4 * VAULT_CLEARANCE.saturating_sub(clearance)
                } else {
                    u32::MAX - clearance
                }
            };
            let role = RoomRole::Vault;
            if let Some(site) =
                RoomSite::inside(&self.map, &self.plan, district, role, badness, random)
            {
                self.add_site(site);
                vaults += 1;
            }
        }
        vaults
    }
}

/// Whether the route is long, comes soon to its fourth idea, and has no teaching room straight after
/// another. Less is asked of a small or narrow city, which has no space for that.
fn is_good_route(graph: &DistrictGraph, plan: &CityPlan, size: Size) -> bool {
    let districts = plan.districts.len();
    let least_rooms = match size.width.min(size.height) {
        ..90 => 0,
        90..180 => (districts / 4).min(LEAST_ROUTE),
        _ => LEAST_ROUTE,
    };
    let early_rooms = graph.route.iter().filter(|&&d| plan.districts[d].stage < 3).count();
    graph.route.len() > least_rooms
        && (early_rooms <= MOST_EARLY_ROOMS || size.width.max(size.height) > 200)
        && (districts < LEAST_FOR_SPACED_LESSONS || graph.spaces_lessons(&graph.route, plan))
}

/// How many of the route's `rooms` may have no way round.
fn most_unavoidable(rooms: usize, size: Size) -> usize {
    match size.width.min(size.height) {
        ..40 => rooms - 1,
        40..90 => rooms / 2,
        _ => rooms / 4,
    }
}
