//! Decides which districts a room joins, and from which side it is solved.
//!
//! The graph is grown as cycles. First comes the route, from the first district through each
//! region to the sanctum. Then long arcs leave the route and rejoin it a few districts on,
//! so that its rooms can be gone round. The districts that remain are strung on side arcs. Last,
//! shortcuts lead from late districts back to early ones: their gates are seen from the early side
//! long before their rooms can be reached.
//!
//! Two things hold throughout. No connection lowers a district's depth, so the route stays the way
//! with the fewest rooms. And none skips a region, so the ideas are always met in order.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::dice::shuffle;
use super::districts::{CityPlan, mean, squared_distance};
use crate::random::Random;
use crate::stone::places::Region;

/// The most new districts on one arc.
const LONGEST_ARC: usize = 4;
/// How many of the route's rooms a long arc should go round.
const IDEAL_SPAN: usize = 3;
/// How many rooms a shortcut must save to be worth adding.
const LEAST_SAVING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConnectionKind {
    /// On the way with the fewest rooms, which are harder for it.
    Route,
    /// On a gentler way round part of the route, which is longer unless it is a single room.
    LongArc,
    /// On the way through districts that the journey does not need.
    SideArc,
    /// Back to an earlier district, by a gate that one push opens.
    Shortcut,
}

/// A room that is entered from one district, and whose gate opens into another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Connection {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) kind: ConnectionKind,
}

pub(super) struct DistrictGraph {
    /// The districts of the route, in order.
    pub(super) route: Vec<usize>,
    /// The route's come first, in order.
    pub(super) connections: Vec<Connection>,
    /// The connections of the route that no long arc goes round, by their index.
    pub(super) unavoidable: Vec<usize>,
    /// For each district, the fewest rooms that lead to it, once it is in the graph.
    depths: Vec<Option<usize>>,
    /// For each district, whether a region is entered by it.
    openings: Vec<bool>,
}

impl DistrictGraph {
    /// `None` if the districts' borders allow no route, or leave a district out. A district that is
    /// cut off from its own region is moved to a neighbour's.
    pub(super) fn new(plan: &mut CityPlan, random: &mut Random) -> Option<DistrictGraph> {
        for district in &mut plan.districts {
            shuffle(random, &mut district.neighbours);
        }
        let route = find_route(plan)?;
        let mut depths = vec![None; plan.districts.len()];
        depths[plan.first] = Some(0);
        let openings = (0..depths.len()).map(|district| district == plan.first).collect();
        let (connections, unavoidable) = (Vec::new(), Vec::new());
        let mut graph = DistrictGraph { route, connections, unavoidable, depths, openings };
        graph.add_path(&graph.route.clone(), ConnectionKind::Route, plan);
        graph.add_long_arcs(plan);
        while graph.depths.contains(&None) {
            if !graph.add_side_arcs(plan) {
                let (stray, host) = graph.stray_district(plan)?;
                plan.districts[stray].stage = plan.districts[host].stage;
            }
        }
        graph.add_shortcuts(plan);
        Some(graph)
    }

    pub(super) fn depth(&self, district: usize) -> usize {
        self.depths[district].expect("the district is in the graph")
    }

    /// Whether a player can be in `district` without having solved a room of its region.
    pub(super) fn opens_region(&self, district: usize) -> bool {
        self.openings[district]
    }

    /// Every district: the route's in order, then those of its arcs as they were added.
    pub(super) fn by_importance(&self) -> impl Iterator<Item = usize> {
        let mut is_listed = vec![false; self.depths.len()];
        let ends = self.connections.iter().flat_map(|connection| [connection.from, connection.to]);
        ends.filter(move |&district| !std::mem::replace(&mut is_listed[district], true))
    }

    /// Whether `path` can be walked with no teaching room straight after another, and without making
    /// teaching rooms of those that lead on from its end.
    pub(super) fn spaces_lessons(&self, path: &[usize], plan: &CityPlan) -> bool {
        let stage = |index: usize| plan.districts[path[index]].stage;
        let opens = |i: usize| self.openings[path[i]] || i > 0 && stage(i - 1) < stage(i);
        let end = path.len() - 1;
        opens(end) == self.openings[path[end]] && (0..end).all(|i| !(opens(i) && opens(i + 1)))
    }

    fn add_path(&mut self, path: &[usize], kind: ConnectionKind, plan: &CityPlan) {
        for pair in path.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            self.depths[to] = self.depths[to].or(Some(self.depth(from) + 1));
            self.openings[to] |= plan.districts[from].stage < plan.districts[to].stage;
            self.connections.push(Connection { from, to, kind });
        }
    }

    /// Every path from `from` through one or more new districts to another that is in the graph.
    fn arcs_from(&self, from: usize, plan: &CityPlan) -> Vec<Vec<usize>> {
        let (mut arcs, mut unfinished) = (Vec::new(), vec![vec![from]]);
        while let Some(path) = unfinished.pop() {
            let end = path[path.len() - 1];
            for &next in plan.districts[end].neighbours.iter().filter(|next| !path.contains(next)) {
                let longer = [&path[..], &[next]].concat();
                if self.depths[next].is_some() {
                    arcs.extend((path.len() > 1).then_some(longer));
                } else if path.len() <= LONGEST_ARC && may_lead(plan, end, next) {
                    unfinished.push(longer);
                }
            }
        }
        arcs
    }

    /// Whether `arc` can end in a passage: it gets somewhere later, and by no fewer rooms.
    fn leads_on(&self, arc: &[usize], plan: &CityPlan) -> bool {
        let (start, end) = (self.depth(arc[0]), arc[arc.len() - 1]);
        (start + 1..start + arc.len()).contains(&self.depth(end))
            && may_lead(plan, arc[arc.len() - 2], end)
            && self.spaces_lessons(arc, plan)
    }

    /// On the route, a district's depth is its index.
    fn add_long_arcs(&mut self, plan: &CityPlan) {
        let mut covered = 0;
        while covered + 1 < self.route.len() {
            let end = |arc: &[usize]| arc[arc.len() - 1];
            let goes_round = |arc: &Vec<usize>| {
                self.leads_on(arc, plan) && self.route[covered + 1..].contains(&end(arc))
            };
            let badness = |arc: &Vec<usize>| {
                let span = self.depth(end(arc)) - self.depth(arc[0]);
                let gain = self.depth(end(arc)) - covered;
                3 * gain.abs_diff(IDEAL_SPAN) + 4 * usize::from(arc.len() - 1 == span) + arc.len()
            };
            let starts = &self.route[covered.saturating_sub(1)..=covered];
            let arcs = starts.iter().flat_map(|&from| self.arcs_from(from, plan));
            if let Some(arc) = arcs.filter(goes_round).min_by_key(badness) {
                covered = self.depth(end(&arc));
                self.add_path(&arc, ConnectionKind::LongArc, plan);
            } else {
                self.unavoidable.push(covered);
                covered += 1;
            }
        }
    }

    /// Gives each district in the graph at most one more arc in its own region, or failing that a
    /// spur. Returns whether any was added.
    fn add_side_arcs(&mut self, plan: &CityPlan) -> bool {
        let stage = |district: usize| plan.districts[district].stage;
        let before = self.connections.len();
        let mut starts: Vec<usize> =
            (0..self.depths.len()).filter(|&district| self.depths[district].is_some()).collect();
        starts.sort_by_cached_key(|&from| (self.opens_region(from), self.rooms_at(from)));
        for from in starts {
            let leads_back = |arc: &[usize]| {
                let end = arc[arc.len() - 1];
                self.depth(end) <= self.depth(from) && stage(end) <= stage(from)
            };
            let suits = |arc: &Vec<usize>| {
                let is_in_region = |part: &[usize]| part.iter().all(|&d| stage(d) == stage(from));
                is_in_region(&arc[..arc.len() - 1])
                    && (leads_back(arc) || is_in_region(arc) && self.leads_on(arc, plan))
            };
            let badness =
                |arc: &Vec<usize>| 2 * arc.len().abs_diff(5) + self.rooms_at(arc[arc.len() - 1]);
            let is_new =
                |next: &&usize| self.depths[**next].is_none() && stage(**next) == stage(from);
            if let Some(arc) =
                self.arcs_from(from, plan).into_iter().filter(suits).min_by_key(badness)
            {
                let closing = if leads_back(&arc) {
                    ConnectionKind::Shortcut
                } else {
                    ConnectionKind::SideArc
                };
                self.add_path(&arc[..arc.len() - 1], ConnectionKind::SideArc, plan);
                self.add_path(&arc[arc.len() - 2..], closing, plan);
            } else if let Some(&spur) = plan.districts[from].neighbours.iter().find(is_new) {
                self.add_path(&[from, spur], ConnectionKind::SideArc, plan);
            }
        }
        self.connections.len() > before
    }

    /// A district that is not in the graph, and a neighbour of it that is, of as early a region as can be.
    fn stray_district(&self, plan: &CityPlan) -> Option<(usize, usize)> {
        let strays = (0..self.depths.len()).filter(|&stray| self.depths[stray].is_none());
        let pairs = strays.flat_map(|stray| {
            plan.districts[stray].neighbours.iter().map(move |&host| (stray, host))
        });
        pairs
            .filter(|&(_, host)| self.depths[host].is_some())
            .min_by_key(|&(_, host)| plan.districts[host].stage)
    }

    /// The greatest savings come first, and a district gets only one shortcut this way.
    fn add_shortcuts(&mut self, plan: &CityPlan) {
        let stage = |district: usize| plan.districts[district].stage;
        let mut pairs: Vec<(usize, usize)> = (0..self.depths.len())
            .flat_map(|from| plan.districts[from].neighbours.iter().map(move |&to| (from, to)))
            .filter(|&(from, to)| self.depth(from) >= self.depth(to) + LEAST_SAVING)
            // From where a region is entered, a shortcut within it would skip its teaching room.
            .filter(|&(from, to)| stage(to) + usize::from(self.opens_region(from)) <= stage(from))
            .collect();
        pairs.sort_by_key(|&(from, to)| Reverse(self.depth(from) - self.depth(to)));
        for (from, to) in pairs {
            let is_in_the_way = |other: &Connection| {
                let shared = [other.from, other.to].map(|end| end == from || end == to);
                shared == [true; 2]
                    || other.kind == ConnectionKind::Shortcut && shared != [false; 2]
            };
            if !self.connections.iter().any(is_in_the_way) {
                self.connections.push(Connection { from, to, kind: ConnectionKind::Shortcut });
            }
        }
    }

    fn rooms_at(&self, district: usize) -> usize {
        self.connections.iter().filter(|c| c.from == district || c.to == district).count()
    }
}

/// A passage stays in its region or leads into the next. But the sanctum's district is entered only
/// from its own region, so that the last idea is taught first, unless it is that whole region.
fn may_lead(plan: &CityPlan, from: usize, to: usize) -> bool {
    let stage = plan.districts[from].stage;
    let may_cross = to != plan.last || plan.districts.len() == Region::ALL.len();
    (stage..=stage + usize::from(may_cross)).contains(&plan.districts[to].stage)
}

/// It takes the shortest way through the first three regions, so that new ideas come quickly, and then
/// goes through the middle of the fourth.
fn find_route(plan: &CityPlan) -> Option<Vec<usize>> {
    let middle_of = |stage: usize| {
        let members = || (0..plan.districts.len()).filter(|&d| plan.districts[d].stage == stage);
        members().next()?;
        let middle = mean(members().map(|district| plan.districts[district].centre));
        members().min_by_key(|&district| squared_distance(plan.districts[district].centre, middle))
    };
    let mut route = vec![plan.first];
    for goal in [middle_of(Region::Frost as usize), Some(plan.last)] {
        extend_route(&mut route, goal?, plan)?;
    }
    for stage in 0..Region::ALL.len() {
        linger(&mut route, stage, plan);
    }
    Some(route)
}

/// If `route` leaves a region, or comes to the sanctum, by the room that teaches the region's idea,
/// takes it through one more district there where it can.
fn linger(route: &mut Vec<usize>, stage: usize, plan: &CityPlan) {
    let is_ours =
        |district: usize| plan.districts[district].stage == stage && district != plan.last;
    let places: Vec<usize> = (0..route.len()).filter(|&place| is_ours(route[place])).collect();
    let [place] = places[..] else { return };
    let is_between = |&&district: &&usize| {
        is_ours(district) && plan.districts[district].neighbours.contains(&route[place + 1])
    };
    if let Some(&between) = plan.districts[route[place]].neighbours.iter().find(is_between) {
        route.insert(place + 1, between);
    }
}

/// Adds a shortest path to `goal` that does not cross the route so far.
fn extend_route(route: &mut Vec<usize>, goal: usize, plan: &CityPlan) -> Option<()> {
    let end = route[route.len() - 1];
    // The search runs backwards, so that each district knows the next one towards the goal.
    let mut onward = vec![None; plan.districts.len()];
    let mut waiting = VecDeque::from([goal]);
    while onward[end].is_none() {
        let to = waiting.pop_front()?;
        for &from in &plan.districts[to].neighbours {
            let is_unused = from == end || from != goal && !route.contains(&from);
            if is_unused && onward[from].is_none() && may_lead(plan, from, to) {
                onward[from] = Some(to);
                waiting.push_back(from);
            }
        }
    }
    route.extend(std::iter::successors(onward[end], |&district| onward[district]));
    Some(())
}
