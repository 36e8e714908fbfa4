//! Writes a brief for each room, has the puzzles made, and puts them on the map.
//!
//! This is nearly all of the generator's work, so it is spread over threads. A room must differ from
//! its neighbours, so the rooms are sorted into waves in which no two are neighbours, and each waits
//! for its neighbours of earlier waves. Every room has a random stream of its own. The result thus
//! does not depend on which thread made what, or on there being a second thread at all.

use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::architecture::Architecture;
use super::city::City;
use super::graph::ConnectionKind;
use super::map::tiles_of;
use super::rooms::{self, Idea, PuzzleRoom, RoomBrief, RoomRole};
use super::sites::RoomSite;
use crate::Budget;
use crate::grid::Pos;
use crate::random::Random;
use crate::stone::generate::Difficulty;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::Region;
use crate::stone::{Link, Tile};

/// How much further along, in percent, the route's rooms are made to feel than a long arc's.
const ROUTE_LEAD: u32 = 25;

/// How many neighbours a room must differ from. An idea has only a few kinds of room, so the list
/// is cut short. The route's rooms come first in it and vaults last.
const MOST_AVOIDED: usize = 4;

/// What the rooms of one city are made with.
pub(super) struct PuzzleOrder<'a> {
    pub(super) difficulty: Difficulty,
    /// The rooms' random streams are those of this seed.
    pub(super) seed: u64,
    /// How many threads to use at most, the caller's included.
    pub(super) threads: usize,
    pub(super) budget: &'a dyn Budget,
}

/// A puzzle for each of the city's sites, or `None` if the budget runs out. `report` is told on this
/// thread how many are done.
pub(super) fn make_all(
    city: &City,
    order: &PuzzleOrder,
    report: &mut dyn FnMut(usize),
) -> Option<Vec<PuzzleRoom>> {
    let mut neighbours = neighbours(&city.sites);
    let queue = waves(&neighbours).concat();
    let route = BTreeSet::from_iter(city.route_rooms());
    neighbours.iter_mut().for_each(|list| list.sort_by_key(|room| !route.contains(room)));
    let mut places = vec![0; queue.len()];
    queue.iter().enumerate().for_each(|(place, &index)| places[index] = place);
    let made = city.sites.iter().map(|_| OnceLock::new()).collect();
    let workshop = Workshop { city, order, neighbours, places, made };
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = |report: &mut dyn FnMut(usize)| {
        while let Some(&index) = queue.get(next.fetch_add(1, Ordering::Relaxed))
            && !order.budget.is_spent()
        {
            workshop.room(index);
            report(done.fetch_add(1, Ordering::Relaxed) + 1);
        }
    };
    thread::scope(|scope| {
        for _ in 1..order.threads.min(queue.len()) {
            // If a thread cannot start, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut |_| {}));
        }
        work(report);
    });
    workshop.made.into_iter().map(OnceLock::into_inner).collect()
}

/// What the threads share.
struct Workshop<'a> {
    city: &'a City,
    order: &'a PuzzleOrder<'a>,
    neighbours: Vec<Vec<usize>>,
    /// For each room, its place in the order of making.
    places: Vec<usize>,
    made: Vec<OnceLock<PuzzleRoom>>,
}

impl Workshop<'_> {
    /// Makes the room, or waits for the thread that is making it.
    fn room(&self, index: usize) -> &PuzzleRoom {
        self.made[index].get_or_init(|| {
            let mut brief = brief(self.city, &self.city.sites[index], self.order.difficulty);
            let earlier =
                self.neighbours[index].iter().filter(|&&n| self.places[n] < self.places[index]);
            brief.avoid.extend(earlier.take(MOST_AVOIDED).map(|&n| self.room(n).style));
            rooms::make(&brief, &mut Random::new(self.order.seed, index as u64))
        })
    }
}

/// For each room, those that a player can meet just before or after it: the ones entered from the
/// same district, and the ones that lead to or from there. Latches are too slight to count.
fn neighbours(sites: &[RoomSite]) -> Vec<Vec<usize>> {
    let precedes = |a: &RoomSite, b: &RoomSite| a.doors().any(|(_, side)| side == b.district);
    let are_neighbours = |a: &RoomSite, b: &RoomSite| {
        a.role != RoomRole::Latch && b.role != RoomRole::Latch && (precedes(a, b) || precedes(b, a))
    };
    let of = |(index, site)| {
        (0..sites.len())
            .filter(|&other| other != index && are_neighbours(site, &sites[other]))
            .collect()
    };
    sites.iter().enumerate().map(of).collect()
}

/// Puts each room in the first wave that has none of its neighbours.
fn waves(neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut waves: Vec<Vec<usize>> = Vec::new();
    for (index, ours) in neighbours.iter().enumerate() {
        match waves.iter_mut().find(|wave| ours.iter().all(|n| wave.binary_search(n).is_err())) {
            Some(wave) => wave.push(index),
            None => waves.push(vec![index]),
        }
    }
    waves
}

pub(super) fn brief(city: &City, site: &RoomSite, difficulty: Difficulty) -> RoomBrief {
    let stage = city.plan.districts[site.district].stage;
    let idea_of = |stage: usize| Architecture::of(Region::ALL[stage]).idea;
    // Where a region is entered its idea is still untaught, so a vault there uses the one before.
    let is_untaught = city.graph.opens_region(site.district);
    let stage = match site.role {
        RoomRole::Vault | RoomRole::Latch if is_untaught => stage.saturating_sub(1),
        _ => stage,
    };
    let (idea, mix) = match site.role {
        // A sanctum may lack ice or pits, so its two seals see to those.
        RoomRole::Seal => {
            let first = city.sites.iter().find(|other| other.role == RoomRole::Seal);
            let is_first = first.is_some_and(|first| first.cells == site.cells);
            (if is_first { Idea::Ice } else { Idea::Pits }, Idea::ALL.to_vec())
        }
        _ => (idea_of(stage), (0..stage).map(idea_of).collect()),
    };

    let along =
        (100 * city.graph.depth(site.district) / (city.graph.route.len() - 1)).min(100) as u32;
    let lead = ROUTE_LEAD.min(2 * along) / 2;
    let progress = match site.connection.map(|connection| connection.kind) {
        Some(ConnectionKind::Route) => (along + lead).min(100),
        Some(ConnectionKind::LongArc) => along - lead,
        _ => along,
    };
    let inside = tiles_of(site.cells);
    RoomBrief {
        size: inside.size(),
        sill: site.sill.tile() - inside.corner(),
        gate: site.gate.tile() - inside.corner(),
        idea,
        mix,
        role: site.role,
        progress,
        difficulty,
        avoid: Vec::new(),
    }
}

/// Puts each puzzle in its site, with its doors and a vault's relic. Where there are seals, the
/// sanctum's sill is a gate that waits for them all. Returns the stones and links.
pub(super) fn install(city: &mut City, puzzles: &[PuzzleRoom]) -> (Vec<Pos>, Vec<Link>) {
    let (mut stones, mut links) = (Vec::new(), Vec::new());
    let mut seals = Vec::new();
    let tiles = &mut city.map.tiles;
    for (site, puzzle) in city.sites.iter().zip(puzzles) {
        let corner = tile_of(site.cells.corner());
        let placed = |inside: &[Pos]| inside.iter().map(|&pos| corner + pos).collect::<Vec<Pos>>();
        for (inside, tile) in puzzle.tiles.iter() {
            tiles[corner + inside] = tile;
        }
        tiles[site.sill.tile()] = Tile::Sill;
        stones.extend(placed(&puzzle.stones));
        if site.role == RoomRole::Seal {
            seals.extend(placed(&puzzle.link));
        } else {
            let is_last = site.role == RoomRole::Sanctum;
            tiles[site.gate.tile()] = if is_last { Tile::Exit } else { Tile::Gate };
            links.push(Link { door: site.gate.tile(), hollows: placed(&puzzle.link) });
        }
        if site.role == RoomRole::Vault {
            tiles[tile_of(site.gate.outside)] = Tile::Relic;
        }
        let inner = |link: &Link| Link { door: corner + link.door, hollows: placed(&link.hollows) };
        links.extend(puzzle.inner_links.iter().map(inner));
    }
    if !seals.is_empty() {
        let door = city.sites[0].sill.tile();
        tiles[door] = Tile::Gate;
        links.push(Link { door, hollows: seals });
    }
    (stones, links)
}
