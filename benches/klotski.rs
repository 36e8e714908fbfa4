//! The three Klotski searches side by side on 横刀立马, under both metrics.

use std::hint::black_box;

use criterion::Criterion;
use stone_maze::bench::klotski::{Algorithm, Metric, Position, solve};

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let start: Position = "VCCW/VCCW/XHHY/XabY/c..d".parse().expect("a legal grid");
    for metric in [Metric::Moves, Metric::Steps] {
        let mut group = criterion.benchmark_group(format!("klotski/{metric:?}"));
        for algorithm in [Algorithm::BreadthFirst, Algorithm::AStar, Algorithm::IdaStar] {
            group.bench_function(format!("{algorithm:?}"), |bencher| {
                bencher.iter(|| solve(black_box(&start), metric, algorithm, &|| false));
            });
        }
    }
    criterion.final_summary();
}
