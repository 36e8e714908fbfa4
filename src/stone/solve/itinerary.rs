//! Chooses the chambers to pass on the way to the exit, where the map offers a choice.
//!
//! It is Dijkstra's search over the chamber graph. Every chamber is assumed to be solvable, and a
//! shut door can be passed once each chamber that holds one of its keys has been reached. So a gate
//! that opens from behind is no way forwards, and a vault, which leads nowhere, is left out.
//!
//! The assumption is hopeful, so if even this search cannot reach an exit, the game is lost. The
//! costs only choose between ways: the distance across the map, and a toll for each shut door.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::graph::{ChamberGraph, Node};
use super::{Limit, Meter};
use crate::grid::Pos;
use crate::stone::{Position, Tile};

/// How many tiles of distance it is worth to have one door fewer to open.
const DOOR_COST: u64 = 100;

/// What the way needs of one chamber.
#[derive(Default)]
pub(crate) struct Passage {
    /// The neighbours by which it leaves the chamber.
    pub(crate) ways_out: Vec<Node>,
    /// The shut doors on it that wait for the chamber's keys.
    pub(crate) doors: Vec<Node>,
}

/// The chambers that the way needs.
pub(crate) type Itinerary = BTreeMap<Node, Passage>;

/// What has been proved impossible from one position.
#[derive(Default)]
pub(crate) struct Barriers {
    /// The doors that the player can never enter.
    pub(super) jammed: Vec<Node>,
    /// Chambers, each with a neighbour that can only be reached some other way, if at all.
    pub(super) uncrossable: Vec<(Node, Node)>,
}

impl Barriers {
    pub(super) fn count(&self) -> usize {
        self.jammed.len() + self.uncrossable.len()
    }
}

/// A way to a node. A corridor has no one place, so it has that of the node before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Approach {
    cost: u64,
    node: Node,
    from: Node,
    place: Pos,
}

/// What the search for an itinerary starts from.
pub(super) struct Journey<'a> {
    pub(super) graph: &'a ChamberGraph,
    pub(super) position: &'a Position,
    /// The node that the player is in.
    pub(super) start: Node,
    pub(super) barriers: &'a Barriers,
    /// Whether the way must also visit every relic.
    pub(super) all_relics: bool,
}

impl Journey<'_> {
    /// `None` if it is proved that there is no way.
    pub(super) fn itinerary(&self, meter: &Meter) -> Result<Option<Itinerary>, Limit> {
        let (came_from, exit) = self.search(meter)?;
        let Some(exit) = exit else { return Ok(None) };
        let mut goals = vec![exit];
        if self.all_relics {
            goals.extend(self.graph.relic_nodes(self.position));
            let left = self.position.board().relics().len() - self.position.relics_taken() as usize;
            if goals.len() <= left {
                return Ok(None);
            }
        }
        let mut itinerary = Itinerary::new();
        let mut is_traced = vec![false; came_from.len()];
        while let Some(node) = goals.pop() {
            let Some(from) = came_from[node] else { return Ok(None) };
            if std::mem::replace(&mut is_traced[node], true) {
                continue;
            }
            goals.push(from);
            if from != node && from < self.graph.chambers().len() {
                itinerary.entry(from).or_default().ways_out.push(node);
            }
            for chamber in self.key_chambers(node, meter)?.into_iter().flatten() {
                itinerary.entry(chamber).or_default().doors.push(node);
                goals.push(chamber);
            }
        }
        Ok(Some(itinerary))
    }

    /// For each node that was reached, the one before it; and the nearest exit.
    fn search(&self, meter: &Meter) -> Result<(Vec<Option<Node>>, Option<Node>), Limit> {
        let Journey { graph, position, start, .. } = *self;
        let mut came_from = vec![None; graph.nodes().len()];
        let mut exit = None;
        // For each chamber not yet reached, the ways into doors that wait for it.
        let mut waiting: BTreeMap<Node, Vec<Approach>> = BTreeMap::new();
        let first = Approach { cost: 0, node: start, from: start, place: position.player() };
        let mut open = BinaryHeap::from([Reverse(first)]);
        while let Some(Reverse(approach)) = open.pop() {
            let Approach { cost, node, from, place } = approach;
            meter.spend(16)?;
            if came_from[node].is_some() || self.barriers.uncrossable.contains(&(from, node)) {
                continue;
            }
            let Some(keys) = self.key_chambers(node, meter)? else { continue };
            if let Some(&missing) = keys.iter().find(|&&chamber| came_from[chamber].is_none()) {
                waiting.entry(missing).or_default().push(approach);
                continue;
            }
            came_from[node] = Some(from);
            for door in waiting.remove(&node).into_iter().flatten() {
                let cost = door.cost.max(cost + u64::from(place.distance(door.place)));
                open.push(Reverse(Approach { cost, ..door }));
            }
            if graph.door(node).is_some_and(|door| position.tile(door) == Tile::Exit) {
                exit = exit.or(Some(node));
                if self.all_relics { continue } else { break }
            }
            for &next in graph.neighbours(node).iter().filter(|&&next| came_from[next].is_none()) {
                let door = graph.door(next);
                let there =
                    door.or(graph.chambers().get(next).map(|at| at.tiles[at.tiles.len() / 2]));
                let there = there.unwrap_or(place);
                let toll = if door.is_some_and(|at| !position.is_free(at)) { DOOR_COST } else { 0 };
                let cost = cost + toll + u64::from(place.distance(there));
                open.push(Reverse(Approach { cost, node: next, from: node, place: there }));
            }
        }
        Ok((came_from, exit))
    }

    /// The chambers that must be visited before `node` can be entered; `None` if it never can.
    fn key_chambers(&self, node: Node, meter: &Meter) -> Result<Option<BTreeSet<Node>>, Limit> {
        let Journey { graph, position, .. } = *self;
        if self.barriers.jammed.contains(&node) {
            return Ok(None);
        }
        let shut = graph.door(node).filter(|&door| !position.is_free(door));
        let keys = shut.map_or(&[][..], |door| position.board().hollows_of(door));
        meter.spend(8 * keys.len())?;
        let lacking = keys.iter().filter(|&&key| position.lacks_stone(key));
        Ok(lacking.map(|&key| graph.chamber_at(key)).collect())
    }
}
