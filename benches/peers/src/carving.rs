//! Carving a perfect maze from nothing. Our time includes laying out the tiles and packing them.

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4};
use amaze::preamble::{GridCoord2D, Wall4Grid};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use stone_maze::bench::carve;
use stone_maze::grid::{Dir, Grid, Pos, Size};
use stone_maze::stone::generate::Algorithm;

use crate::race::race;

const SEED: u64 = 42;

pub fn run() {
    for side in [200, 2000] {
        let size = Size::new(side, side);
        against_irrgarten(size);
        against_amaze::<RecursiveBacktracker4>(size, Algorithm::Backtracker);
        against_amaze::<Prim4>(size, Algorithm::Prim);
        against_amaze::<Kruskal4>(size, Algorithm::Kruskal);
    }
}

/// `irrgarten` has only a backtracker. It is given a generator as fast as ours.
fn against_irrgarten(size: Size) {
    let maze = against("irrgarten", size, Algorithm::Backtracker, || {
        irrgarten::Maze::new(2 * size.width as usize + 1, 2 * size.height as usize + 1)
            .expect("the sides are odd")
            .generate(&mut SmallRng::seed_from_u64(SEED))
    });
    assert_perfect(size, |cell, dir| {
        let wall = wall_tile(cell, dir);
        maze[wall.x as usize][wall.y as usize] == 0
    });
}

fn against_amaze<G: MazeGenerator2D>(size: Size, algorithm: Algorithm) {
    let maze: Wall4Grid = against("amaze", size, algorithm, || {
        G::new_from_seed(SEED).generate(size.width as usize, size.height as usize)
    });
    let coord = |cell: Pos| GridCoord2D::new(cell.x as usize, cell.y as usize);
    assert_perfect(size, |cell, dir| {
        maze.open_neighbors(coord(cell)).any(|open| open == coord(cell.step(dir)))
    });
}

/// Runs the race, checks our maze and returns the peer's.
fn against<T>(peer: &str, size: Size, algorithm: Algorithm, theirs: impl FnMut() -> T) -> T {
    let work = format!("carve {algorithm} {size}");
    let (walls, maze) = race(&work, peer, || carve(size, algorithm, SEED), theirs);
    assert_perfect(size, |cell, dir| !walls.contains(wall_tile(cell, dir)));
    maze
}

fn wall_tile(cell: Pos, dir: Dir) -> Pos {
    Pos::new(2 * cell.x + 1, 2 * cell.y + 1).step(dir)
}

/// Checks that the passages reach every cell by exactly one way.
fn assert_perfect(size: Size, is_open: impl Fn(Pos, Dir) -> bool) {
    let mut reached = Grid::filled(size, false);
    let mut stack = vec![(Pos::new(0, 0), None)];
    while let Some((cell, back)) = stack.pop() {
        assert!(!std::mem::replace(&mut reached[cell], true), "the maze has a loop at {cell}");
        for dir in Dir::ALL {
            if Some(dir) != back && size.contains(cell.step(dir)) && is_open(cell, dir) {
                stack.push((cell.step(dir), Some(dir.opposite())));
            }
        }
    }
    assert!(reached.iter().all(|(_, reached)| reached), "part of the maze is cut off");
}
