//! Tests of the layout, which is quick to make without its puzzles.

use super::STRICT_LAYOUTS;
use super::city::City;
use super::graph::ConnectionKind;
use super::rooms::RoomRole;
use crate::grid::Size;
use crate::random::Random;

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
        for stage in 0..city.plan.regions.len() {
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
