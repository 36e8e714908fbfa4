//! A tick, and each part of a frame beside a plain copy of a window's pixels.
//!
//! None of the times should grow with the size of the map.

use std::hint::black_box;
use std::time::Instant;

use criterion::{BenchmarkId, Criterion};
use stone_maze::bench;
use stone_maze::grid::{Pos, Size};
use stone_maze::stone::Level;
use stone_maze::stone::generate::{Recipe, generate};

/// In cells.
const MAPS: [Size; 3] = [Size::new(40, 40), Size::new(200, 200), Size::new(2000, 2000)];
const WINDOWS: [Size; 2] = [Size::new(1280, 720), Size::new(1920, 1080)];
/// Every map's solution lasts longer than this, so the hero never stops.
const TICKS: usize = 1000;

fn on_map(criterion: &mut Criterion, map: Size, level: &Level) {
    let demo = || bench::demo(level.clone(), WINDOWS[0]);
    criterion.bench_function(&format!("{TICKS} ticks/{map}"), |bencher| {
        bencher.iter_custom(|runs| {
            let timed = |_| {
                let (mut app, began) = (demo(), Instant::now());
                for _ in 0..TICKS {
                    app.tick();
                    app.requests().for_each(drop);
                }
                began.elapsed()
            };
            (0..runs).map(timed).sum()
        });
    });

    let mut app = demo();
    for _ in 0..TICKS {
        app.tick();
    }
    let size = app.viewport().canvas();
    let tiles = bench::TilePass::new(level);
    let mut canvas = vec![0; size.area()];
    criterion.bench_function(&format!("draw/{map}"), |bencher| {
        bencher.iter(|| app.draw(black_box(&mut canvas), 0));
    });
    criterion.bench_function(&format!("tile pass/{map}"), |bencher| {
        bencher.iter(|| tiles.draw(black_box(&mut canvas), size, Pos::new(-103, -207)));
    });
}

fn in_window(criterion: &mut Criterion, window: Size, level: &Level) {
    let app = bench::demo(level.clone(), window);
    let viewport = app.viewport();
    let mut canvas = vec![0; viewport.canvas().area()];
    let mut pixels = vec![1; window.area()];
    let other = vec![2; window.area()];
    let mut group = criterion.benchmark_group("window");
    group.bench_function(BenchmarkId::new("draw and scale", window), |bencher| {
        bencher.iter(|| {
            app.draw(&mut canvas, 0);
            viewport.present(&canvas, black_box(&mut pixels));
        });
    });
    group.bench_function(BenchmarkId::new("memcpy", window), |bencher| {
        bencher.iter(|| black_box(&mut pixels).copy_from_slice(black_box(&other)));
    });
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let levels = MAPS.map(|map| generate(&Recipe::new(map, 42)).expect("the recipe is valid"));
    for (map, level) in MAPS.into_iter().zip(&levels) {
        on_map(&mut criterion, map, level);
    }
    for window in WINDOWS {
        in_window(&mut criterion, window, &levels[1]);
    }
    criterion.final_summary();
}
