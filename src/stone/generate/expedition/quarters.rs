//! Builds each district of a city whose rooms have their places: its kind, its wayside puzzle, its
//! plaza and streets, and all that fills it.

use std::cmp::Reverse;

use super::architecture::Architecture;
use super::city::City;
use super::crossings::{self, Crossing};
use super::dice::one_of;
use super::districts::mean;
use super::fabric::Plot;
use super::graph::ConnectionKind;
use super::plazas::Plaza;
use super::rooms::RoomRole;
use super::streets::{self, StreetEnd};
use super::waysides::{DRAWINGS, Wayside};
use super::{connect, corridors};
use crate::grid::Pos;
use crate::random::Random;

/// The longest walk in cells across a district of the route. At two steps a cell, that leaves 50 of
/// [`LONGEST_WALK`](super::LONGEST_WALK) for the walks inside the two rooms.
const LONGEST_CROSSING: u32 = 74;
/// How many cells longer the walk from a plaza to a door may be than if there were no walls.
const LONGEST_DETOUR: u32 = 18;
/// There are at least this many generated puzzles for each latch, wayside or first lesson, which
/// can all be won one stone at a time.
const PUZZLES_A_TRIFLE: usize = 3;
/// How many of the first waysides may be openings.
const OPENINGS: usize = 2;
/// The route has a ford for at most each this many rooms.
const ROOMS_A_FORD: usize = 5;

impl City {
    /// Gives each district its crossing, and wayside puzzles to those that most players will pass.
    pub(super) fn choose_crossings(&mut self, random: &mut Random) {
        let is_trifle =
            |role, stage| role == RoomRole::Latch || role == RoomRole::Teaching && stage == 0;
        let sites = self.sites.iter();
        let trifles = sites
            .filter(|site| is_trifle(site.role, self.plan.districts[site.district].stage))
            .count();
        let puzzles = self.sites.len() - trifles + self.wanted_vaults() * 9 / 10;
        let most_waysides = (puzzles / PUZZLES_A_TRIFLE).saturating_sub(trifles);

        let mut chosen: Vec<(usize, Crossing)> = Vec::new();
        for district in self.graph.by_importance().collect::<Vec<usize>>() {
            let is_at_an_end = district == self.plan.first || district == self.plan.last;
            let has_wayside = self.waysides.len() < most_waysides && !is_at_an_end;
            let fords = chosen.iter().filter(|(_, crossing)| *crossing == Crossing::Ford).count();
            let may_ford = has_wayside
                && (fords < self.graph.route.len() / ROOMS_A_FORD
                    || !self.graph.route.contains(&district));
            let crossing = crossings::ranked(district, &self.plan, &chosen, random)
                .into_iter()
                .find(|&kind| {
                    kind != Crossing::Ford || may_ford && self.site_wayside(district, true, random)
                })
                .expect("every region has a crossing other than the ford");
            // A labyrinth is enough by itself, and a wayside would break its rings.
            if has_wayside && !matches!(crossing, Crossing::Ford | Crossing::Labyrinth) {
                self.site_wayside(district, false, random);
            }
            chosen.push((district, crossing));
        }
        chosen.sort_by_key(|&(district, _)| district);
        self.crossings = chosen.into_iter().map(|(_, crossing)| crossing).collect();
    }

    /// Takes the least used drawing that fits and is like no neighbour's, and of those the latest. The
    /// first waysides are the openings. Returns whether any fits.
    fn site_wayside(&mut self, district: usize, is_ford: bool, random: &mut Random) -> bool {
        let region = self.plan.region(district);
        let is_beside =
            |other: &&Wayside| self.plan.borders.contains_key(&(district, other.district));
        let uses =
            |drawing| self.waysides.iter().filter(|w| std::ptr::eq(w.drawing, drawing)).count();
        let mut drawings: Vec<_> = DRAWINGS.iter().collect();
        drawings.retain(|&drawing| {
            let is_due = match drawing.region {
                Some(first) => first <= region,
                None => self.waysides.len() < OPENINGS && uses(drawing) == 0,
            };
            let mut beside = self.waysides.iter().filter(is_beside);
            is_due && drawing.is_ford() == is_ford && !beside.any(|w| w.drawing.is_like(drawing))
        });
        drawings.sort_by_cached_key(|&drawing| {
            drawing.region.map(|first| (uses(drawing), Reverse(first), random.bits()))
        });
        let ends = self.ends(district);
        let site = |drawing| Wayside::site(drawing, &mut self.map, district, ends, random);
        drawings.into_iter().find_map(site).map(|wayside| self.waysides.push(wayside)).is_some()
    }

    /// A plaza lies on the way across, after the wayside. The first is where the player starts.
    pub(super) fn site_plaza(&mut self, district: usize, random: &mut Random) -> Option<Plaza> {
        let ([entry, exit], crossing) = (self.ends(district), self.crossings[district]);
        let centre = self.plan.districts[district].centre;
        let aim = match crossing {
            _ if district == self.plan.first => mean([exit, exit, centre].into_iter()),
            Crossing::Labyrinth | Crossing::Hypostyle => mean([entry, exit, centre].into_iter()),
            _ => mean([entry, exit, exit, centre].into_iter()),
        };
        Plaza::lay_out(&mut self.map, district, &self.plan, crossing, aim, random)
    }

    /// Only an avenue has streets. A shortcut's sill has none, and has to be found.
    pub(super) fn lay_streets(&mut self, district: usize, random: &mut Random) {
        let ours = &self.plan.districts[district];
        if self.crossings[district] != Crossing::Avenue || ours.is_small() {
            return;
        }
        let main_ends = self.ends(district);
        let sites = self.sites.iter().filter(|site| site.role != RoomRole::Latch);
        let doors = sites.flat_map(|site| site.doors()).filter(|&(_, side)| side == district);
        let ends: Vec<StreetEnd> = doors
            .map(|(door, _)| StreetEnd {
                doorstep: door.outside,
                is_whole: main_ends.contains(&door.outside),
            })
            .collect();
        let architecture = Architecture::of(self.plan.region(district));
        let plaza = &self.plazas[district];
        streets::lay_out(&mut self.map, district, ours.bounds, plaza, &ends, architecture, random);
    }

    /// Adds the fabric and corridors, and joins them. `None` if a door cannot be reached, or the way
    /// across is too long.
    pub(super) fn fill(&mut self, district: usize, random: &mut Random) -> Option<()> {
        let (doorsteps, stages) = (self.doorsteps(district), self.stages_across(district));
        let (ends, plaza) = (self.ends(district), self.plazas[district]);
        let (crossing, map) = (self.crossings[district], &mut self.map);
        let plot = Plot { map, city: &self.plan, district, plaza, ends, random };
        self.plinths.push(plot.build(crossing));

        let ours = &self.plan.districts[district];
        let architecture = Architecture::of(self.plan.region(district));
        let grain = one_of(random, architecture.grains);
        corridors::carve(map, district, ours, grain, plaza.core.centre(), random);
        connect::join(map, district, ours, plaza.hub(), random);
        connect::add_loops(map, district, ours, &[&doorsteps[..], &[plaza.hub()]].concat());
        for stage in stages {
            let direct = stage[0].distance(stage[1]);
            let slack = match crossing {
                Crossing::Labyrinth | Crossing::Causeways => direct / 2 + 8,
                _ => direct / 4 + 4,
            };
            connect::shorten(map, district, ours, stage, direct + slack);
        }
        let from_hub = connect::walks(map, ours, [plaza.hub()]);
        for &doorstep in &doorsteps {
            let limit = plaza.hub().distance(doorstep) + LONGEST_DETOUR;
            if from_hub.cost(doorstep)? > limit {
                connect::shorten(map, district, ours, [plaza.hub(), doorstep], limit);
            }
        }
        if self.graph.route.contains(&district) {
            connect::shorten(map, district, ours, ends, LONGEST_CROSSING).then_some(())?;
        }
        for _ in 0..(ours.cells.len() * architecture.collapses + 500) / 1000 {
            corridors::collapse(map, district, ours, random);
        }
        if architecture.is_cavern {
            corridors::erode(map, district, ours, random);
        }
        Some(())
    }

    /// The walks that make up the way across: to the wayside or else the plaza, and on from there.
    fn stages_across(&self, district: usize) -> [[Pos; 2]; 2] {
        let [entry, exit] = self.ends(district);
        let wayside = self.wayside(district);
        let stop = wayside.map_or(self.plazas[district].hub(), Wayside::doorstep);
        [[entry, stop], [wayside.and_then(Wayside::far_doorstep).unwrap_or(stop), exit]]
    }

    /// The districts of the route and of its long arcs, which are all ways to the sanctum.
    pub(super) fn leads_on(&self, district: usize) -> bool {
        let kinds = [ConnectionKind::Route, ConnectionKind::LongArc];
        self.graph.connections.iter().any(|c| c.to == district && kinds.contains(&c.kind))
    }
}
