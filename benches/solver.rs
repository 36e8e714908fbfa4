//! Solving whole levels, and the questions that the game asks while it is played.

use criterion::{BenchmarkId, Criterion};
use stone_maze::bench;
use stone_maze::grid::{Dir, Pos, Size};
use stone_maze::stone::format::read_level;
use stone_maze::stone::generate::{Difficulty, Recipe, generate};
use stone_maze::stone::solve::{Options, Outcome, solve};
use stone_maze::stone::{Move, Position};

/// In cells.
const SIZES: [Size; 2] = [Size::new(200, 200), Size::new(2000, 2000)];

/// Nine boxes that must be packed into a room with one door.
const STOREROOM: &str = "\
#################
#     #         #
#...  # $ $ $ $ #
#...            #
#...  # $ $ # $ #
#     #  $   $  #
####### @       #
      ###########";

fn ruin(size: Size, difficulty: Difficulty) -> (Position, Vec<Dir>) {
    let mut recipe = Recipe::new(size, 42);
    recipe.difficulty = difficulty;
    let level = generate(&recipe).expect("the recipe is valid");
    (Position::new(level.board), level.solution.expect("a generated level has a solution"))
}

fn solved(position: &Position) {
    assert!(matches!(solve(position, Options::default(), &|| false), Outcome::Solved(_)));
}

fn whole_levels(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    let storeroom = Position::new(read_level(STOREROOM).expect("the level is valid").board);
    group.bench_function("storeroom", |bencher| bencher.iter(|| solved(&storeroom)));
    for size in SIZES {
        for difficulty in [Difficulty::Normal, Difficulty::Hard] {
            let (start, _) = ruin(size, difficulty);
            group.bench_function(BenchmarkId::new(difficulty.name(), size), |bencher| {
                bencher.iter(|| solved(&start));
            });
        }
    }
}

/// The position before the first push after `skipped` moves, and the stone that it pushes.
fn before_a_push(mut position: Position, solution: &[Dir], skipped: usize) -> (Position, Pos) {
    for (index, &dir) in solution.iter().enumerate() {
        if index >= skipped && position.peek(dir).is_some_and(Move::is_push) {
            let stone = position.player().step(dir);
            return (position, stone);
        }
        position.step(dir);
    }
    panic!("no push follows move {skipped}");
}

fn in_play(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("guide");
    for size in SIZES {
        let (start, solution) = ruin(size, Difficulty::Hard);
        let places =
            [1, 2].map(|third| before_a_push(start.clone(), &solution, third * solution.len() / 3));
        // The guide remembers its last hint, so two places take turns.
        let mut places = places.iter().cycle();
        let mut next = || places.next().expect("a cycle has no end");
        let hint = bench::hinter(start.board());
        let id = |name| BenchmarkId::new(name, size);
        group.bench_function(id("new"), |bencher| bencher.iter(|| bench::hinter(start.board())));
        group.bench_function(id("hint"), |bencher| {
            bencher.iter(|| hint(&next().0).expect("it can be won"));
        });
        group.bench_function(id("drag"), |bencher| {
            bencher.iter(|| {
                let (position, stone) = next();
                bench::drag(position, *stone).expect("the stone can move")
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    whole_levels(&mut criterion);
    in_play(&mut criterion);
    criterion.final_summary();
}
