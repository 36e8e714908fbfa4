//! The shortest walk between opposite corners of a maze. Each search starts with no memory.

use stone_maze::bench::carve;
use stone_maze::grid::{PathFinder, Pos, Size};
use stone_maze::stone::generate::Algorithm;

use crate::race::race;

pub fn run() {
    for side in [200, 2000] {
        for &algorithm in Algorithm::ALL {
            across(Size::new(side, side), algorithm);
        }
    }
}

fn across(cells: Size, algorithm: Algorithm) {
    let walls = carve(cells, algorithm, 42);
    let size = walls.size();
    let start = Pos::new(1, 1);
    let goal = Pos::new(size.width as i32 - 2, size.height as i32 - 2);

    // The peer gets the map in the form that suits it best: flat indices into plain flags.
    let is_free: Vec<bool> = size.positions().map(|pos| !walls.contains(pos)).collect();
    let index = |pos: Pos| pos.y as u32 * size.width + pos.x as u32;
    let successors = |&tile: &u32| {
        let around = [tile - 1, tile - size.width, tile + 1, tile + size.width];
        around.into_iter().filter(|&next| is_free[next as usize])
    };

    let (steps, tiles) = race(
        &format!("shortest path {algorithm} {size}"),
        "pathfinding",
        || PathFinder::default().walk(&walls, start, |pos| pos == goal),
        || pathfinding::prelude::bfs(&index(start), successors, |&tile| tile == index(goal)),
    );
    let mut walked = vec![start];
    for dir in steps.expect("a maze is connected") {
        walked.push(walked[walked.len() - 1].step(dir));
    }
    let ours: Vec<u32> = walked.into_iter().map(index).collect();
    assert!(Some(ours) == tiles, "a perfect maze has one way, and the two walks differ");
}
