//! Checks every room of many whole expeditions, and prints the figures in `docs/rooms.md`.

use std::collections::BTreeMap;

use super::super::super::city::City;
use super::super::super::puzzles::{self, PuzzleOrder};
use super::super::{PuzzleRoom, RoomBrief, RoomRole};
use super::claims::{assert_every_win_can_be_crossed, assert_ideas_are_needed, assert_plays};
use super::exhaustive::Trial;
use crate::grid::Size;
use crate::random::Random;
use crate::stone::generate::Difficulty;

const SEEDS: u64 = 50;
/// The seeds whose rooms have all their positions visited, which takes far longer than the rest.
const EXHAUSTED_SEEDS: u64 = 3;

/// Sums over some rooms.
#[derive(Default)]
struct RoomTotals {
    rooms: usize,
    falling: usize,
    stones: usize,
    pushes: usize,
}

impl RoomTotals {
    fn add(&mut self, room: &PuzzleRoom, falls: bool) {
        self.rooms += 1;
        self.falling += usize::from(falls);
        self.stones += room.stones.len();
        self.pushes += room.pushes as usize;
    }

    fn print(&self, name: &str) {
        let mean = |sum: usize| sum as f64 / self.rooms as f64;
        let (falling, stones, pushes) =
            (100.0 * mean(self.falling), mean(self.stones), mean(self.pushes));
        println!("| {name} | {} | {falling:.1}% | {stones:.1} | {pushes:.1} |", self.rooms);
    }
}

/// The first 200x200 city of `seed`, and its rooms.
fn rooms_of(seed: u64, difficulty: Difficulty) -> (City, Vec<(RoomBrief, PuzzleRoom)>) {
    let lay_out = |attempt| {
        let mut random = Random::new(seed, attempt);
        Some((City::lay_out(Size::new(200, 200), false, &mut random)?, random.bits()))
    };
    let (city, seed) = (0..).find_map(lay_out).unwrap();
    let order = PuzzleOrder { difficulty, seed, threads: 1, budget: &|| false };
    let rooms = puzzles::make_all(&city, &order, &mut |_| {}).unwrap();
    let briefs = city.sites.iter().map(|site| puzzles::brief(&city, site, difficulty));
    let rooms = briefs.zip(rooms).collect();
    (city, rooms)
}

#[test]
#[ignore = "it takes minutes"]
fn the_rooms_of_fifty_expeditions_are_what_they_claim() {
    let mut totals: BTreeMap<String, RoomTotals> = BTreeMap::new();
    let mut positions = Vec::new();
    let (mut pairs, mut same_kind, mut same_shape) = (0, 0, 0);
    for seed in 0..SEEDS {
        let (city, rooms) = rooms_of(seed, Difficulty::Normal);
        let route: Vec<usize> = city.route_rooms().collect();
        let (mut overall, mut on_route) = (RoomTotals::default(), RoomTotals::default());
        for (index, (brief, room)) in rooms.iter().enumerate() {
            assert_plays(brief, room);
            assert_ideas_are_needed(brief, room);
            if seed < EXHAUSTED_SEEDS {
                positions.push(assert_every_win_can_be_crossed(brief, room));
            }
            let falls = Trial::new(brief, room).falls_to_one_stone_at_a_time();
            let mut groups = vec![
                format!("kind: {}", room.style.kind.name()),
                format!("role: {:?}", brief.role),
            ];
            if brief.role != RoomRole::Latch && !route[..2].contains(&index) {
                overall.add(room, falls);
                groups.push("after the first two".into());
            }
            if route[2..].contains(&index) {
                on_route.add(room, falls);
                groups.push("after the first two, on the route".into());
            }
            for group in groups {
                totals.entry(group).or_default().add(room, falls);
            }
        }
        // Latches and waysides are slight on purpose, and all count as falling.
        let latches = rooms.iter().filter(|(brief, _)| brief.role == RoomRole::Latch).count();
        let slight = latches + city.waysides.len();
        let fords = city.waysides.iter().filter(|wayside| {
            wayside.drawing.is_ford() && city.graph.route.contains(&wayside.district)
        });
        for (mut counted, slight) in [(overall, slight), (on_route, fords.count())] {
            counted.rooms += slight;
            counted.falling += slight;
            assert!(4 * counted.falling <= counted.rooms, "seed {seed} has too many plain rooms");
        }
        for pair in route.windows(2) {
            let (one, next) = (rooms[pair[0]].1.style, rooms[pair[1]].1.style);
            pairs += 1;
            same_kind += usize::from(one.kind == next.kind);
            same_shape += usize::from(one.shape == next.shape);
        }
    }
    println!("| Rooms | Count | Fall to one stone at a time | Stones | Pushes |");
    totals.iter().for_each(|(group, totals)| totals.print(group));
    positions.sort_unstable();
    let [median, high, most] =
        [50, 95, 100].map(|rank| positions[(positions.len() - 1) * rank / 100]);
    println!("Positions in a room: median {median}, 95th percentile {high}, most {most}");
    println!("Of {pairs} neighbours on a route, {same_kind} share a kind and {same_shape} a shape");
    assert_eq!((same_kind, same_shape), (0, 0));
}
