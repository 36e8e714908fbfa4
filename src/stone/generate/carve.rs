//! The three ways to join cells into a perfect maze.
//!
//! Which neighbours are free is as good as random, so the loops avoid branching on it: they
//! gather a mask, look the choice up in a table, and grow their lists by adding a flag.

use super::Algorithm;
use super::cells::{Cells, PASSAGES, RESERVED, UNTOUCHED, passage};
use crate::grid::{Dir, Pos};
use crate::random::Random;

/// Joins every cell that is not reserved into one tree. Those cells must hang together.
pub(super) fn carve(cells: &mut Cells, algorithm: Algorithm, random: &mut Random) {
    match algorithm {
        Algorithm::Backtracker => backtracker(cells, random_root(cells, random), random),
        Algorithm::Prim => prim(cells, random_root(cells, random), random),
        Algorithm::Kruskal => kruskal(cells, random),
    }
}

fn random_root(cells: &Cells, random: &mut Random) -> usize {
    let area = cells.area();
    loop {
        let (x, y) = (random.below(area.size.width), random.below(area.size.height));
        let cell = area.origin + Pos::new(x as i32, y as i32);
        if !cells.is_reserved(cell) {
            return cells.index(cell);
        }
    }
}

/// A die with this many faces chooses fairly among one, two, three or four directions.
const FACES: u32 = 12;

/// For each face of the die and each mask of directions, one direction out of the mask.
const CHOICES: [[Dir; 16]; FACES as usize] = {
    let mut choices = [[Dir::Left; 16]; FACES as usize];
    let mut entry = 0;
    while entry < FACES as usize * 15 {
        let (face, mask) = (entry / 15, entry % 15 + 1);
        let (mut rest, mut skip) = (mask, face % mask.count_ones() as usize);
        while skip > 0 {
            (rest, skip) = (rest & (rest - 1), skip - 1);
        }
        choices[face][mask] = Dir::from_bits(rest.trailing_zeros() as u8);
        entry += 1;
    }
    choices
};

/// A bit for each neighbour of `cell` whose byte passes `test`.
#[inline(always)]
fn neighbours(bytes: &[u8], cell: usize, stride: usize, test: impl Fn(u8) -> bool) -> usize {
    let bit = |neighbour: usize, dir: Dir| usize::from(test(bytes[neighbour])) << dir as u8;
    bit(cell - 1, Dir::Left)
        | bit(cell - stride, Dir::Up)
        | bit(cell + 1, Dir::Right)
        | bit(cell + stride, Dir::Down)
}

/// Walks at random into untouched cells, and at a dead end goes back to the last fork.
fn backtracker(cells: &mut Cells, mut cell: usize, random: &mut Random) {
    let (steps, stride, bytes) = (cells.steps(), cells.stride, &mut cells.bytes[..]);
    let mut forks = vec![0u32; bytes.len()];
    let mut depth = 0;
    loop {
        let free = neighbours(bytes, cell, stride, |byte| byte == UNTOUCHED);
        if free != 0 {
            forks[depth] = cell as u32;
            depth += usize::from(free & (free - 1) != 0);
            let dir = CHOICES[random.below(FACES) as usize][free];
            bytes[cell] |= passage(dir);
            cell = cell.wrapping_add_signed(steps[dir as usize]);
            bytes[cell] = passage(dir.opposite());
        } else if depth > 0 {
            depth -= 1;
            cell = forks[depth] as usize;
        } else {
            return;
        }
    }
}

/// Grows one tree, each time by a random cell out of all that touch it.
fn prim(cells: &mut Cells, root: usize, random: &mut Random) {
    const SEEN: u8 = 0b10_0000;
    const JOINED: u8 = 0b100_0000;
    let (steps, stride, bytes) = (cells.steps(), cells.stride, &mut cells.bytes[..]);
    let mut frontier = vec![0u32; bytes.len()];
    let (mut cell, mut waiting) = (root, 0);
    bytes[root] = JOINED;
    loop {
        for step in steps {
            let neighbour = cell.wrapping_add_signed(step);
            frontier[waiting] = neighbour as u32;
            waiting += usize::from(bytes[neighbour] == UNTOUCHED);
            bytes[neighbour] |= SEEN;
        }
        if waiting == 0 {
            break;
        }
        let drawn = random.below(waiting as u32) as usize;
        waiting -= 1;
        cell = frontier[drawn] as usize;
        frontier[drawn] = frontier[waiting];
        let joined = neighbours(bytes, cell, stride, |byte| byte >= JOINED);
        let dir = CHOICES[random.below(FACES) as usize][joined];
        bytes[cell] = JOINED | passage(dir);
        bytes[cell.wrapping_add_signed(steps[dir as usize])] |= passage(dir.opposite());
    }
    bytes.iter_mut().for_each(|byte| *byte &= PASSAGES | RESERVED);
}

/// Takes the walls in random order, and opens each one that parts two trees.
fn kruskal(cells: &mut Cells, random: &mut Random) {
    let rounds = deal_walls(cells, random);
    let mut trees = Forest((0..cells.bytes.len() as u32).collect());
    let (stride, bytes) = (cells.stride, &mut cells.bytes[..]);
    for round in rounds {
        for wall in round {
            let (cell, below) = (wall as usize / 2, wall % 2);
            let other = cell + if below == 1 { stride } else { 1 };
            let open = u8::from(trees.join(cell, other)) << below;
            bytes[cell] |= open * passage(Dir::Right);
            bytes[other] |= open * passage(Dir::Left);
        }
    }
}

/// Deals the walls out at random into rounds: `2 * cell` is to its right, `2 * cell + 1` below.
///
/// A round stays in reading order, so it sweeps through memory where a full shuffle would miss
/// the cache at every wall. Walls that meet seldom share a round, so the order leaves no grain.
fn deal_walls(cells: &Cells, random: &mut Random) -> Vec<Vec<u32>> {
    const ROUNDS: usize = 64;
    let bytes = &cells.bytes;
    let ample = bytes.len() * 2 / ROUNDS * 5 / 4;
    let mut rounds: Vec<Vec<u32>> = (0..ROUNDS).map(|_| Vec::with_capacity(ample)).collect();
    for cell in (0..bytes.len()).filter(|&cell| bytes[cell] != RESERVED) {
        let dice = random.bits().to_le_bytes();
        for (below, other) in [cell + 1, cell + cells.stride].into_iter().enumerate() {
            if bytes[other] != RESERVED {
                rounds[usize::from(dice[below]) % ROUNDS].push((2 * cell + below) as u32);
            }
        }
    }
    rounds
}

/// Disjoint sets of cells. Each cell points to an earlier one of its set, or to itself.
struct Forest(Vec<u32>);

impl Forest {
    /// Unites two cells' sets by Rem's algorithm, and says whether they were apart.
    fn join(&mut self, mut a: usize, mut b: usize) -> bool {
        loop {
            let (above_a, above_b) = (self.0[a], self.0[b]);
            if above_a == above_b {
                return false;
            }
            let (later, earlier) = if above_a > above_b { (a, b) } else { (b, a) };
            let above_later = above_a.max(above_b) as usize;
            self.0[later] = above_a.min(above_b);
            if above_later == later {
                return true;
            }
            (a, b) = (above_later, earlier);
        }
    }
}
