//! Carving, whole levels, waymarks and shortest walks.

use criterion::{BenchmarkId, Criterion, Throughput};
use stone_maze::bench;
use stone_maze::grid::{PathFinder, Pos, Size};
use stone_maze::stone::generate::{Algorithm, Difficulty, Recipe, generate};

/// In cells.
const SIZES: [Size; 2] = [Size::new(200, 200), Size::new(2000, 2000)];
const SEED: u64 = 42;

fn carving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("carve");
    for size in SIZES {
        group.throughput(Throughput::Elements(size.area() as u64));
        for &algorithm in Algorithm::ALL {
            group.bench_function(BenchmarkId::new(algorithm.name(), size), |bencher| {
                bencher.iter(|| bench::carve(size, algorithm, SEED));
            });
        }
    }
}

fn whole_levels(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    for size in SIZES {
        for &difficulty in Difficulty::ALL {
            let mut recipe = Recipe::new(size, SEED);
            recipe.difficulty = difficulty;
            group.bench_function(BenchmarkId::new(difficulty.name(), size), |bencher| {
                bencher.iter(|| generate(&recipe).expect("the recipe is valid"));
            });
        }
    }
}

/// The time for each cell should be about the same at every size.
fn expeditions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("expedition");
    for side in [20, 100, 200, 500] {
        let recipe = Recipe::expedition(Size::new(side, side), SEED);
        group.throughput(Throughput::Elements(recipe.size.area() as u64));
        group.bench_function(recipe.size.to_string(), |bencher| {
            bencher.iter(|| generate(&recipe).expect("the recipe is valid"));
        });
    }
}

fn waymarks(criterion: &mut Criterion) {
    for size in SIZES {
        let level = generate(&Recipe::new(size, SEED)).expect("the recipe is valid");
        criterion.bench_function(&format!("waymarks/{size}"), |bencher| {
            bencher.iter(|| bench::waymarks(&level.board));
        });
    }
}

/// The short walk should take as long on the large map as on the small one.
fn walks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("bfs");
    for size in SIZES {
        let walls = bench::carve(size, Algorithm::Backtracker, SEED);
        let start = Pos::new(1, 1);
        let across = 4 * (size.width - 1);
        let mut finder = PathFinder::default();
        for (name, distance) in [("across", across), ("short", 20)] {
            let is_goal = |pos: Pos| pos.distance(start) == distance;
            group.bench_function(BenchmarkId::new(name, walls.size()), |bencher| {
                bencher.iter(|| finder.walk(&walls, start, is_goal).expect("a maze is connected"));
            });
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for group in [carving, whole_levels, expeditions, waymarks, walks] {
        group(&mut criterion);
    }
    criterion.final_summary();
}
