//! Lays out the whole city, from the top down, with its rooms still empty.

use std::cmp::Reverse;

use super::architecture::Architecture;
use super::dice::one_of;
use super::districts::{self, CityPlan};
use super::graph::{ConnectionKind, DistrictGraph};
use super::landscape::{self, Outline};
use super::map::CityMap;
use super::plazas::{Plaza, free_square, great_districts};
use super::rooms::RoomRole;
use super::sites::RoomSite;
use super::streets::{self, StreetEnd};
use super::{buildings, connect, corridors};
use crate::grid::{Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;

/// The longest walk in cells from a gate of the route to its next sill. At two steps a cell, that
/// leaves 50 of [`LONGEST_WALK`](super::LONGEST_WALK) for the walks inside the two rooms.
const LONGEST_CROSSING: u32 = 74;
/// How many cells longer the walk from a plaza to a door may be than if there were no walls.
const LONGEST_DETOUR: u32 = 28;
/// The fewest rooms before the sanctum on the route of a large city.
const LEAST_ROUTE: usize = 12;
/// One room in this many on the way is a set piece.
const SET_PIECE_EVERY: usize = 5;
const CELLS_A_VAULT: usize = 600;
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
    /// One for each district.
    pub(super) plazas: Vec<Plaza>,
}

impl City {
    /// `None` if this try led to something that does not fit. Unless `is_lenient`, a large city must
    /// also have a long route with ways round most of it, a precinct, and nearly all its vaults.
    pub(super) fn lay_out(size: Size, is_lenient: bool, random: &mut Random) -> Option<City> {
        let outline = Outline::new(size, random);
        let (mut plan, mut map) = districts::divide(size, &outline, random);
        let graph = DistrictGraph::new(&mut plan, random)?;
        if !is_lenient && !is_good_journey(&graph, &plan, size) {
            return None;
        }
        landscape::lay_out(&mut map, &plan, &outline, random);

        let mut city = City { map, plan, graph, sites: Vec::new(), plazas: Vec::new() };
        let precinct = city.site_sanctum(random)?;
        if !is_lenient && precinct.is_none() && size.width.min(size.height) >= LEAST_FOR_PRECINCT {
            return None;
        }
        city.site_connections(random)?;
        let great = great_districts(&city.map, &city.plan);
        for district in 0..city.plan.districts.len() {
            let is_great = great.contains(&district);
            let plaza = (precinct.filter(|_| district == city.plan.last)).or_else(|| {
                Plaza::lay_out(&mut city.map, district, &city.plan, is_great, random)
            })?;
            city.plazas.push(plaza);
            city.lay_streets(district, random);
        }
        let vaults = city.site_vaults(random);
        if !is_lenient && vaults < (size.area() * 9 / 10).div_ceil(CELLS_A_VAULT) {
            return None;
        }
        for district in 0..city.plan.districts.len() {
            city.fill(district, random)?;
        }
        city.shorten_route()?;
        city.map.fill_pockets(city.plazas.iter().map(|plaza| tile_of(plaza.hub())).collect());
        Some(city)
    }

    /// The rooms that the solution solves, in order, by their index in `sites`.
    pub(super) fn route_rooms(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.graph.route.len()).chain([0])
    }

    /// The cells outside the doors that open on `district`.
    pub(super) fn doorsteps(&self, district: usize) -> Vec<Pos> {
        let doors = self.sites.iter().flat_map(RoomSite::doors);
        doors.filter(|&(_, side)| side == district).map(|(door, _)| door.outside).collect()
    }

    fn add_site(&mut self, site: RoomSite) {
        site.reserve(&mut self.map);
        self.sites.push(site);
    }

    /// Returns the precinct too, if the district has the space for one. It serves as the plaza.
    fn site_sanctum(&mut self, random: &mut Random) -> Option<Option<Plaza>> {
        let last = self.plan.last;
        let space = free_square(&self.map, last, &self.plan.districts[last], PRECINCT_SIDES[0])?;
        let has_space = self.plan.districts[last].cells.len() > 280;
        let Some(&side) = PRECINCT_SIDES.iter().find(|&&side| has_space && side <= space.width)
        else {
            let others = [self.plan.districts[self.graph.route[self.graph.route.len() - 2]].centre];
            let role = RoomRole::Sanctum;
            self.add_site(RoomSite::inside(&self.map, &self.plan, last, role, &others, random)?);
            return Some(None);
        };
        let cells = Rect::around(space.centre(), side, side);
        let site = RoomSite::sanctum_in(cells, last);
        let precinct = Plaza::precinct(&mut self.map, last, cells, site.cells, random);
        self.add_site(site);
        Some(Some(precinct))
    }

    /// A shortcut with no space is left out, and a set piece with none becomes a passage.
    fn site_connections(&mut self, random: &mut Random) -> Option<()> {
        let mut set_pieces = 0;
        for (index, connection) in self.graph.connections.clone().into_iter().enumerate() {
            let is_due = (index + 2) / SET_PIECE_EVERY > set_pieces;
            let roles: &[RoomRole] = match connection.kind {
                ConnectionKind::Shortcut => &[RoomRole::Latch],
                _ if self.graph.opens_region(connection.from, &self.plan) => &[RoomRole::Teaching],
                _ if is_due && self.sites[self.sites.len() - 1].role != RoomRole::SetPiece => {
                    &[RoomRole::SetPiece, RoomRole::Passage]
                }
                _ => &[RoomRole::Passage],
            };
            let site_as =
                |&role| RoomSite::on_border(&self.map, &self.plan, connection, role, random);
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

    /// A street from a gate is open, so that a player who comes in is led to the landmark. Most
    /// streets on to a sill are blocked. A shortcut's sill has no street, and has to be found.
    fn lay_streets(&mut self, district: usize, random: &mut Random) {
        let ours = &self.plan.districts[district];
        if !ours.has_streets() {
            return;
        }
        let mut ends = Vec::new();
        for site in &self.sites {
            if site.connection.is_some_and(|connection| connection.to == district) {
                ends.push(StreetEnd { doorstep: site.gate.outside, is_blocked: false });
            } else if site.district == district && site.role != RoomRole::Latch {
                let is_blocked = district != self.plan.first && random.chance(4, 5);
                ends.push(StreetEnd { doorstep: site.sill.outside, is_blocked });
            }
        }
        let architecture = Architecture::of(self.plan.region(district));
        let plaza = &self.plazas[district];
        streets::lay_out(&mut self.map, district, ours.bounds, plaza, &ends, architecture, random);
    }

    /// Every district with the space gets a vault. More go where there are most cells to a room.
    /// Returns how many there are.
    fn site_vaults(&mut self, random: &mut Random) -> usize {
        let count = self.plan.districts.len();
        let wanted = self.map.size().area().div_ceil(CELLS_A_VAULT).max(count * 2 / 3);
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|&district| {
            let cells_a_room =
                self.plan.districts[district].cells.len() / self.doorsteps(district).len();
            (district != self.plan.first, Reverse(cells_a_room))
        });
        let seconds = order.iter().filter(|&&district| district != self.plan.first);
        let turns: Vec<usize> = order.iter().chain(seconds).copied().collect();
        let mut vaults = 0;
        for district in turns {
            // A vault keeps away from the plaza too, so that the first room met is an easy one.
            let others = [self.doorsteps(district), vec![self.plazas[district].hub()]].concat();
            let role = RoomRole::Vault;
            if vaults < wanted
                && let Some(site) =
                    RoomSite::inside(&self.map, &self.plan, district, role, &others, random)
            {
                self.add_site(site);
                vaults += 1;
            }
        }
        vaults
    }

    /// Adds the buildings and corridors, and joins them. `None` if a door cannot be reached.
    fn fill(&mut self, district: usize, random: &mut Random) -> Option<()> {
        let doorsteps = self.doorsteps(district);
        let (map, ours) = (&mut self.map, &self.plan.districts[district]);
        let architecture = Architecture::of(self.plan.region(district));
        let plaza = &self.plazas[district];
        buildings::scatter(map, district, ours, architecture, random);
        let grain = one_of(random, architecture.grains);
        corridors::carve(map, district, ours, grain, plaza.core.centre(), random);
        connect::join(map, district, ours, plaza.hub(), random);
        connect::add_loops(map, district, ours, &[&doorsteps[..], &[plaza.hub()]].concat());
        for &doorstep in &doorsteps {
            let limit = plaza.hub().distance(doorstep) + LONGEST_DETOUR;
            connect::shorten(map, district, ours, [plaza.hub(), doorstep], limit).then_some(())?;
        }
        for _ in 0..(ours.cells.len() * architecture.collapses + 500) / 1000 {
            corridors::collapse(map, district, ours, random);
        }
        if architecture.is_cavern {
            corridors::erode(map, district, ours, random);
        }
        Some(())
    }

    fn shorten_route(&mut self) -> Option<()> {
        let mut from = self.plazas[self.plan.first].hub();
        for index in self.route_rooms() {
            let RoomSite { district, sill, gate, .. } = self.sites[index];
            let ours = &self.plan.districts[district];
            connect::shorten(&mut self.map, district, ours, [from, sill.outside], LONGEST_CROSSING)
                .then_some(())?;
            from = gate.outside;
        }
        Some(())
    }
}

/// Whether the route is long and has ways round most of its rooms. Less is asked of a narrow city,
/// which has no space for them.
fn is_good_journey(graph: &DistrictGraph, plan: &CityPlan, size: Size) -> bool {
    let (districts, rooms) = (plan.districts.len(), graph.route.len() - 1);
    let (least_rooms, most_unavoidable) = match size.width.min(size.height) {
        ..40 => (0, rooms),
        40..90 => (0, rooms.div_ceil(2)),
        90..180 => ((districts / 4).min(LEAST_ROUTE), rooms.div_ceil(3)),
        _ => (LEAST_ROUTE, rooms / 4),
    };
    rooms >= least_rooms && graph.unavoidable <= most_unavoidable
}
