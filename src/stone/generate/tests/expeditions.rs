//! Whole expeditions: their figures, their promises at every size, and how they are asked for.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::figures::{LevelFigures, reachable};
use crate::grid::Size;
use crate::stone::generate::{
    Algorithm, Chambers, Difficulty, GenerateError, Recipe, expedition, generate,
    generate_with_progress,
};
use crate::stone::places::{DistrictMap, GroundKind, LandmarkKind, Places, Region};
use crate::stone::{Level, Tile, format};

static FULL_SIZE: LazyLock<Level> =
    LazyLock::new(|| generate(&Recipe::expedition(Recipe::EXPEDITION_SIZE, 42)).unwrap());

/// A figure's name, how to read it, and what it must be in an expedition of the full size.
type BoundedFigure = (&'static str, fn(&LevelFigures) -> usize, RangeInclusive<usize>);

const BOUNDS: [BoundedFigure; 9] = [
    ("Steps to a find, median", |f| f.median_to_find, 0..=40),
    ("Steps to a find, 95th percentile", |f| f.p95_to_find, 0..=120),
    ("Floor in an open 2x2, %", |f| f.open_floor, 15..=44),
    ("Gates passed", |f| f.gates_passed, 12..=usize::MAX),
    ("Of those unavoidable, %", |f| (100 * f.gates_unavoidable).div_ceil(f.gates_passed), 0..=33),
    ("Longest walk without a push", |f| f.longest_walk, 0..=200),
    ("Steps to the first push", |f| f.first_walk, 0..=50),
    ("Vaults", |f| f.vaults, 60..=usize::MAX),
    ("Relics", |f| f.relics, 100..=usize::MAX),
];

fn missed_bounds(figures: &LevelFigures) -> Vec<&'static str> {
    BOUNDS.iter().filter(|(_, read, bound)| !bound.contains(&read(figures))).map(|b| b.0).collect()
}

fn small(seed: u64) -> Recipe {
    Recipe::expedition(Size::new(30, 24), seed)
}

/// What holds at every size.
fn assert_sound(level: &Level, size: Size) {
    let (board, title) = (&level.board, &level.title);
    assert_eq!(board.size(), Size::new(2 * size.width + 1, 2 * size.height + 1), "{title}");
    let figures = LevelFigures::of(level);
    assert!(figures.longest_walk <= 200 && figures.first_walk <= 50, "{title}: {figures:?}");
    assert!(figures.vaults >= 1 && figures.relics > figures.vaults, "{title}: {figures:?}");

    let reached = reachable(board, None);
    let prizes = |tile| matches!(tile, Tile::Relic | Tile::Tablet | Tile::Gate | Tile::Sill);
    assert!(board.tiles().positions_where(prizes).all(|pos| reached[pos]), "{title}");

    let (places, faults) = Places::read(&level.extra, Some(board.tiles()));
    assert!(faults.is_empty(), "{title}: {faults:?}");
    let count = places.districts.len();
    let names = || places.districts.iter().map(|district| &district.name);
    assert_eq!(names().map(|name| &name.english).collect::<BTreeSet<_>>().len(), count, "{title}");
    assert_eq!(names().flat_map(|name| &name.chinese).collect::<BTreeSet<_>>().len(), count);
    let regions: BTreeSet<Region> = places.districts.iter().map(|d| d.region).collect();
    assert_eq!(regions.len(), Region::ALL.len(), "{title}");

    // By itself, a tile of street would look like a plate.
    let ground = places.ground_kinds(board.tiles());
    let is_street = |pos| ground[pos] == Some(GroundKind::Street);
    let mut streets = ground.positions_where(|look| look == Some(GroundKind::Street));
    assert!(streets.all(|pos| pos.neighbours().into_iter().any(is_street)), "{title}");

    let districts = DistrictMap::new(board.tiles(), &places.districts);
    let landmarks = places.landmarks.iter().map(|landmark| landmark.area.centre());
    let tablets = board.tiles().positions_where(|tile| tile == Tile::Tablet);
    for things in [landmarks.collect::<Vec<_>>(), tablets.collect()] {
        let mut homes: Vec<usize> = things.iter().filter_map(|&pos| districts.at(pos)).collect();
        homes.sort_unstable();
        assert!(homes.into_iter().eq(0..count), "{title}: not one in each district");
    }
    assert_eq!(places.landmarks.iter().filter(|l| l.kind == LandmarkKind::Shrine).count(), 1);
}

#[test]
fn a_full_size_expedition_is_sound_and_keeps_every_bound() {
    assert_sound(&FULL_SIZE, Recipe::EXPEDITION_SIZE);
    assert_eq!(missed_bounds(&LevelFigures::of(&FULL_SIZE)), [""; 0]);
}

#[test]
fn the_figures_tell_a_plain_ruin_from_an_expedition() {
    let ruin = LevelFigures::of(&generate(&Recipe::new(Recipe::EXPEDITION_SIZE, 42)).unwrap());
    assert_eq!((ruin.gates_passed, ruin.gates_unavoidable, ruin.vaults), (25, 25, 0));
    assert!(ruin.median_to_find > 150 && ruin.open_floor < 3 && ruin.longest_walk > 200);
}

#[test]
#[ignore = "makes 100 large levels; prints the table in docs/generator.md"]
fn fifty_seeds_keep_every_bound() {
    let [plain, expeditions] = [Recipe::new, Recipe::expedition].map(|recipe| {
        let figures =
            |seed| LevelFigures::of(&generate(&recipe(Recipe::EXPEDITION_SIZE, seed)).unwrap());
        (1..=50).map(figures).collect::<Vec<_>>()
    });
    println!("| Least, median and most over 50 seeds | Plain | Expedition |\n|---|---|---|");
    for (name, read, _) in BOUNDS {
        let [plain, expedition] = [&plain, &expeditions].map(|all| {
            let mut values: Vec<usize> = all.iter().map(read).collect();
            values.sort_unstable();
            format!("{}, {}, {}", values[0], values[values.len() / 2], values[values.len() - 1])
        });
        println!("| {name} | {plain} | {expedition} |");
    }
    for (seed, figures) in (1..).zip(&expeditions) {
        assert_eq!(missed_bounds(figures), [""; 0], "seed {seed}: {figures:?}");
    }
}

fn assert_sound_at(sizes: &[(u32, u32)], seeds: u64) {
    let cases = sizes.iter().flat_map(|&size| (0..seeds).map(move |_| size));
    for (seed, (width, height)) in (0..).zip(cases) {
        let size = Size::new(width, height);
        let difficulty = Difficulty::ALL[seed as usize % Difficulty::ALL.len()];
        assert_sound(
            &generate(&Recipe { difficulty, ..Recipe::expedition(size, seed) }).unwrap(),
            size,
        );
    }
}

#[test]
fn small_and_thin_expeditions_are_sound() {
    assert_sound_at(&[(20, 20), (21, 33), (70, 20), (50, 48)], 1);
}

#[test]
#[ignore = "takes a few minutes"]
fn expeditions_of_every_shape_are_sound() {
    let sides = [20, 23, 31, 47, 48, 64, 97, 150];
    let sizes: Vec<(u32, u32)> = sides.iter().flat_map(|&w| sides.map(|h| (w, h))).collect();
    assert_sound_at(&sizes, 3);
    assert_sound_at(&[(20, 500), (500, 20), (500, 49), (110, 500), (333, 250), (500, 500)], 2);
}

#[test]
fn an_expedition_survives_being_written_and_read() {
    assert_eq!(format::read_level(&format::write_level(&FULL_SIZE)).unwrap(), *FULL_SIZE);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [alone, crowd] =
        [1, 5].map(|threads| expedition::generate(&small(3), threads, &|| false, &mut |_| {}));
    assert_eq!(alone.unwrap(), crowd.unwrap());
}

#[test]
fn progress_rises_to_a_hundred() {
    let mut reports = Vec::new();
    generate_with_progress(&small(4), &|| false, &mut |percent| reports.push(percent)).unwrap();
    assert!(reports.len() > 1 && reports.is_sorted_by(|a, b| a < b), "{reports:?}");
    assert_eq!(reports.last(), Some(&100));
}

#[test]
fn a_spent_budget_cancels_at_any_point() {
    let asked = AtomicU32::new(0);
    let cancelled_after = |allowed: u32| {
        asked.store(0, Ordering::Relaxed);
        let budget = || asked.fetch_add(1, Ordering::Relaxed) >= allowed;
        expedition::generate(&small(5), 1, &budget, &mut |_| {})
    };
    assert!(cancelled_after(u32::MAX).is_ok());
    let in_all = asked.load(Ordering::Relaxed);
    for allowed in [0, in_all / 2, in_all - 1] {
        assert_eq!(cancelled_after(allowed), Err(GenerateError::Cancelled));
    }
}

#[test]
fn other_sizes_and_the_options_of_a_plain_maze_are_refused() {
    for size in [Size::new(19, 20), Size::new(20, 501), Size::new(0, u32::MAX)] {
        assert_eq!(
            generate(&Recipe::expedition(size, 1)),
            Err(GenerateError::ExpeditionSize(size))
        );
    }
    let with_algorithm = Recipe { algorithm: Algorithm::Prim, ..small(1) };
    for recipe in [with_algorithm, Recipe { chambers: Chambers::Exactly(3), ..small(1) }] {
        assert_eq!(generate(&recipe), Err(GenerateError::ExpeditionOptions));
    }
}
