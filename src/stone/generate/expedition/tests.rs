//! Tests of the layout, which is quick to make without its puzzles.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::STRICT_LAYOUTS;
use super::city::City;
use super::crossings::Crossing;
use super::graph::ConnectionKind;
use super::map::{CityMap, tiles_of};
use super::rooms::RoomRole;
use super::waysides::{DRAWINGS, Wayside};
use super::{finds, journey, plazas};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::{GroundKind, Region};
use crate::stone::solve::{Options, Outcome, solve};
use crate::stone::{Board, Link, Position, Rules, Tile};

/// The first layout that succeeds, as the generator would find it, and how many failed before it.
fn lay_out(size: Size, seed: u64) -> (City, u64) {
    let attempt = |failed: u64| {
        Some((
            City::lay_out(size, failed >= STRICT_LAYOUTS, &mut Random::new(seed, failed))?,
            failed,
        ))
    };
    (0..4 * STRICT_LAYOUTS).find_map(attempt).unwrap_or_else(|| panic!("{size} seed {seed}"))
}

fn cities() -> impl Iterator<Item = City> {
    let sizes = [(20, 20), (40, 40), (24, 90), (64, 64), (120, 110)];
    (0..10).map(move |seed| {
        let (width, height) = sizes[seed % sizes.len()];
        lay_out(Size::new(width, height), seed as u64).0
    })
}

/// The districts that can be reached by solving only the rooms at the indexes that pass `may_solve`.
fn reached(city: &City, may_solve: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut reached = vec![city.plan.first];
    let mut next = 0;
    while let Some(&district) = reached.get(next) {
        let open = (0..city.sites.len()).filter(|&index| may_solve(index));
        for connection in open.filter_map(|index| city.sites[index].connection) {
            if connection.from == district && !reached.contains(&connection.to) {
                reached.push(connection.to);
            }
        }
        next += 1;
    }
    reached
}

#[test]
fn no_passage_of_a_region_can_be_reached_before_one_of_its_teaching_rooms() {
    for city in cities() {
        let stage_of = |district: usize| city.plan.districts[district].stage;
        for stage in 0..Region::ALL.len() {
            let teaches = |index: usize| {
                let site = &city.sites[index];
                site.role == RoomRole::Teaching && stage_of(site.district) == stage
            };
            let untaught = reached(&city, |index| !teaches(index));
            let mut ahead = city.sites.iter().filter(|site| {
                untaught.contains(&site.district) && stage_of(site.district) >= stage
            });
            assert!(ahead.all(|site| !matches!(site.role, RoomRole::Passage | RoomRole::SetPiece)));
        }
    }
}

#[test]
fn shortcuts_lead_back_and_are_never_needed() {
    let mut shortcuts = 0;
    for city in cities() {
        let is_latch = |index: usize| city.sites[index].role == RoomRole::Latch;
        assert_eq!(reached(&city, |index| !is_latch(index)).len(), city.plan.districts.len());
        for connection in city.sites.iter().filter_map(|site| site.connection) {
            let (from, to) = (city.graph.depth(connection.from), city.graph.depth(connection.to));
            let is_shortcut = connection.kind == ConnectionKind::Shortcut;
            assert!(if is_shortcut { to < from } else { to <= from + 1 });
            shortcuts += usize::from(is_shortcut);
        }
    }
    assert!(shortcuts >= 20, "{shortcuts}");
}

#[test]
fn about_a_fifth_of_the_rooms_between_districts_are_set_pieces() {
    let (city, _) = lay_out(Size::new(200, 200), 1);
    let count = |role| city.sites.iter().filter(|site| site.role == role).count();
    let others = count(RoomRole::Teaching) + count(RoomRole::Passage);
    assert!((3..=5).contains(&(others / count(RoomRole::SetPiece))));
}

fn large_cities() -> impl Iterator<Item = City> {
    [(90, 0), (90, 1), (130, 2), (200, 3)]
        .into_iter()
        .map(|(side, seed)| lay_out(Size::new(side, side), seed).0)
}

#[test]
fn the_route_meets_four_ideas_in_ten_rooms_and_no_lesson_follows_another() {
    for city in large_cities() {
        let route: Vec<_> = city.route_rooms().map(|index| city.sites[index]).collect();
        assert!(route.iter().take(10).any(|site| city.plan.districts[site.district].stage == 3));
        let lessons = || city.sites.iter().filter(|site| site.role == RoomRole::Teaching);
        let leads_to = |district| lessons().any(|site| site.connection.unwrap().to == district);
        assert!(!lessons().any(|site| leads_to(site.district)));
    }
}

#[test]
fn districts_in_a_row_are_crossed_differently_and_no_neighbours_share_a_landmark() {
    for city in large_cities() {
        let crossings: Vec<_> = city.graph.route.iter().map(|&d| city.crossings[d]).collect();
        assert!(crossings.windows(2).all(|pair| pair[0] != pair[1]), "{crossings:?}");
        let landmarks = plazas::landmarks(&city, &mut Random::new(0, 0));
        let kind_in = |district: usize| {
            landmarks.iter().find(|l| l.area == city.plazas[district].landmark).unwrap().kind
        };
        for (district, plan) in city.plan.districts.iter().enumerate() {
            assert!(plan.neighbours.iter().all(|&other| kind_in(other) != kind_in(district)));
        }
    }
}

#[test]
fn a_tablet_lies_by_the_way_into_an_avenue_and_elsewhere_at_the_landmark() {
    for mut city in large_cities() {
        let start = journey::start(&city);
        finds::scatter(&mut city, start);
        for &district in &city.graph.route[1..] {
            let near = match city.crossings[district] {
                Crossing::Avenue => tiles_of(Rect::around(city.ends(district)[0], 13, 13)),
                _ => city.plazas[district].landmark.inset(-1, -1),
            };
            assert!(near.positions().any(|tile| city.map.tiles.get(tile) == Some(Tile::Tablet)));
        }
    }
}

#[test]
fn no_bridge_ends_bare() {
    let (mut city, _) = lay_out(Size::new(90, 90), 4);
    let start = journey::start(&city);
    finds::scatter(&mut city, start);
    let is_bridge = |look| look == Some(GroundKind::Bridge);
    let bridges: Vec<Pos> = city.map.ground.positions_where(is_bridge).collect();
    assert!(bridges.len() > 50);
    let doorsteps = (0..city.plan.districts.len()).flat_map(|district| city.doorsteps(district));
    let goals: Vec<Pos> = doorsteps.map(tile_of).chain([start]).collect();
    let is_goal = |tile: Pos| city.map.tiles[tile] != Tile::Floor || goals.contains(&tile);
    for bridge in bridges.into_iter().filter(|tile| (tile.x + tile.y) % 2 == 1) {
        for side in bridge.neighbours().into_iter().filter(|&t| !city.map.tiles[t].is_solid()) {
            let (mut seen, mut waiting) = (BTreeSet::from([bridge]), vec![side]);
            while let Some(tile) = waiting.pop().filter(|&tile| !is_goal(tile) && !is_goal(bridge))
            {
                let is_new = |next: &Pos| !city.map.tiles[*next].is_solid() && seen.insert(*next);
                waiting.extend(tile.neighbours().into_iter().filter(is_new));
                assert!(!waiting.is_empty(), "nothing lies beyond {bridge}");
            }
        }
    }
}

#[test]
fn the_smallest_city_has_every_region_and_a_way_round_some_room() {
    for seed in 0..8 {
        let (city, _) = lay_out(Size::new(20, 20), seed);
        let regions = city.graph.route.iter().map(|&district| city.plan.region(district));
        assert!(regions.eq(Region::ALL));
        let has_way_round =
            |room: usize| reached(&city, |other| other != room).contains(&city.plan.last);
        assert!((1..city.graph.route.len()).any(has_way_round));
    }
}

/// A wayside by itself, with the player on its doorstep and an open exit behind that.
fn wayside_alone(wayside: &Wayside) -> Position {
    let mut map = CityMap::new(Grid::filled(Size::new(17, 17), 0));
    let (mut stones, mut links) = (Vec::new(), Vec::new());
    wayside.install(&mut map, &mut stones, &mut links);
    let start = tile_of(wayside.doorstep());
    let door = start.neighbours().into_iter().find(|&tile| !map.tiles[tile].is_solid()).unwrap();
    let goal = wayside.far_doorstep().map_or(start + (start - door), tile_of);
    (map.tiles[start], map.tiles[goal]) = (Tile::Floor, Tile::Exit);
    // The exit waits only for this hollow, which is filled already.
    map.tiles[Pos::new(0, 0)] = Tile::Seated;
    links.push(Link { door: goal, hollows: vec![Pos::new(0, 0)] });
    Position::new(Arc::new(Board::new(Rules::Stone, map.tiles, stones, start, links).unwrap()))
}

#[test]
fn every_wayside_takes_a_few_pushes_whichever_way_it_is_turned() {
    let turns = Dir::ALL.map(|dir| [[dir, dir.clockwise()], [dir.clockwise(), dir]]);
    for (drawing, &axes) in
        DRAWINGS.iter().flat_map(|d| turns.as_flattened().iter().map(move |a| (d, a)))
    {
        let wayside = Wayside::new(drawing, 0, Pos::new(8, 8), axes);
        let mut position = wayside_alone(&wayside);
        let options = Options { all_relics: true, ..Options::default() };
        let Outcome::Solved(moves) = solve(&position, options, &|| false) else {
            panic!("a wayside of {:?} has no solution", drawing.region)
        };
        let pushes = moves.iter().filter(|made| made.is_push()).count();
        // In the spiral the relic costs a walk, and the pushes open the way back.
        assert!(pushes <= 14 && (pushes > 0 || moves.len() > 40), "{moves:?}");
        assert_eq!(position.board().relics().len(), usize::from(!drawing.is_ford()));
        if drawing.is_ford() {
            position.play(&wayside.moves().collect::<Vec<Dir>>()).unwrap();
            assert!(position.is_won());
        }
    }
}

#[test]
#[ignore = "lays out two thousand cities, and prints how many tries they took"]
fn every_size_finds_a_layout_in_a_few_tries() {
    let sides = [20, 21, 24, 27, 30, 35, 40, 47, 48, 56, 60, 75, 100, 140, 200, 500];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let seeds = u64::from(30_000 / (width * height)).clamp(1, 20);
        let failures = (0..seeds).map(|seed| lay_out(Size::new(width, height), seed).1);
        let (sum, most) = failures.fold((0, 0), |(sum, most), n| (sum + n, n.max(most)));
        println!(
            "{width}x{height}: {} tries on average, and at most {}",
            1 + sum / seeds,
            1 + most
        );
        assert!(sum / seeds < STRICT_LAYOUTS / 2, "most layouts of this size are refused");
    }
}
