//! Kruskal's algorithm: take the walls in random order, and open each one that parts two trees.
//!
//! Two walls in three can be decided from the walls next to them, many at a time. The first of a
//! cell's four walls to come up is always opened, since the cell is still alone then. The last of
//! the four walls that meet at a corner (a "post") never is, since the cells round the post are
//! joined by then. Only the remaining walls need disjoint sets.

use std::hint::select_unpredictable;

use super::cells::{CellMaze, UNTOUCHED, passage};
use crate::grid::{Dir, pack_flags};
use crate::random::Random;

/// The walls are dealt into this many rounds, and each round is taken in reading order. It then
/// sweeps through memory, where a full shuffle would miss the cache at every wall. Walls that meet
/// seldom share a round, so the maze has no favoured direction.
const ROUNDS: u8 = 63;
/// The round of a wall that must stay.
const NEVER: u8 = ROUNDS;

/// A cell's walls in reading order, which settles ties.
const SIDES: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];

/// For each cell, the round of the wall to its right and of the one below it.
struct WallRounds {
    right: Vec<u8>,
    below: Vec<u8>,
}

/// Opens the passages from one end only.
pub(super) fn kruskal(cells: &mut CellMaze, random: &mut Random) {
    let rounds =
        WallRounds { right: deal(cells, 1, random), below: deal(cells, cells.stride, random) };
    open_in_turn(cells, &rounds);
}

/// A random round for the wall between each cell and the one `step` further on.
fn deal(cells: &CellMaze, step: usize, random: &mut Random) -> Vec<u8> {
    let mut rounds = vec![0; cells.bytes.len().next_multiple_of(8)];
    rounds.as_chunks_mut().0.fill_with(|| random.bits().to_le_bytes());
    for ((round, &here), &there) in rounds.iter_mut().zip(&cells.bytes).zip(&cells.bytes[step..]) {
        let dealt = ((u16::from(*round) * u16::from(ROUNDS)) >> 8) as u8;
        *round = if here | there == UNTOUCHED { dealt } else { NEVER };
    }
    rounds.truncate(cells.bytes.len());
    rounds[cells.bytes.len() - step..].fill(NEVER);
    rounds
}

fn open_in_turn(cells: &mut CellMaze, rounds: &WallRounds) {
    let stride = cells.stride;
    let WallRounds { right, below } = rounds;
    let earliest = pick_of_four(
        stride,
        [below, &right[stride - 1..], &right[stride..], &below[stride..]],
        u8::min,
    );
    let latest = pick_of_four(0, [right, below, &below[1..], &right[stride..]], u8::max);
    let mut trees = open_earliest(cells, &earliest);
    for round in unsettled(rounds, &earliest, &latest, stride) {
        for wall in round {
            let (cell, is_below) = (wall as usize / 2, wall as usize % 2);
            let opens = trees.join(cell, cell + [1, stride][is_below]);
            cells.bytes[cell] |= (u8::from(opens) * passage(Dir::Right)) << is_below;
        }
    }
}

/// NeighbourOrders four walls that meet: by round, and then by their `place` in reading order.
const fn turn(round: u8, place: u8) -> u8 {
    round << 2 | place
}

/// For each cell from `first` on, the [`turn`] that `pick` prefers among four walls.
fn pick_of_four(first: usize, walls: [&[u8]; 4], pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let [a, b, c, d] = walls;
    let mut picked = vec![turn(NEVER, 0); a.len()];
    for ((((picked, &a), &b), &c), &d) in picked[first..].iter_mut().zip(a).zip(b).zip(c).zip(d) {
        *picked = pick(pick(turn(a, 0), turn(b, 1)), pick(turn(c, 2), turn(d, 3)));
    }
    picked
}

/// Opens each cell's earliest wall, and returns the small trees that this makes.
fn open_earliest(cells: &mut CellMaze, earliest: &[u8]) -> DisjointSets {
    let steps = SIDES.map(|dir| cells.steps()[dir as usize] as u32);
    let mut links: Vec<u32> = (0..earliest.len() as u32).collect();
    for (cell, (&first, byte)) in earliest.iter().zip(&mut cells.bytes).enumerate() {
        if first < turn(NEVER, 0) {
            let side = usize::from(first % 4);
            *byte = SIDES.map(passage)[side];
            // Of two cells that choose each other, the earlier is the root.
            let other = (cell as u32).wrapping_add(steps[side]);
            let is_mutual = earliest[other as usize] == first ^ 3;
            links[cell] = select_unpredictable(is_mutual & (side >= 2), cell as u32, other);
        }
    }
    DisjointSets(links)
}

/// The walls that are neither a cell's earliest nor a post's latest, round by round. Wall
/// `2 * cell` is to the cell's right, and `2 * cell + 1` below it.
fn unsettled(rounds: &WallRounds, earliest: &[u8], latest: &[u8], stride: usize) -> Vec<Vec<u32>> {
    const BATCH: usize = 32;
    let count = earliest.len() - 2 * stride;
    let [right, below] = [&rounds.right, &rounds.below].map(|rounds| &rounds[stride..][..count]);
    let [here, beside, under] =
        [stride, stride + 1, 2 * stride].map(|first| &earliest[first..][..count]);
    let [post, above, before] = [stride, 0, stride - 1].map(|first| &latest[first..][..count]);
    let mut flags = vec![[0u8; 2]; count.next_multiple_of(BATCH)];
    for (i, flags) in flags[..count].iter_mut().enumerate() {
        let is_unsettled = |round: u8, picks: [u8; 4], places: [u8; 4]| {
            (0..4).fold(round != NEVER, |so_far, k| so_far & (picks[k] != turn(round, places[k])))
        };
        *flags = [
            u8::from(is_unsettled(right[i], [here[i], beside[i], post[i], above[i]], [2, 1, 0, 3])),
            u8::from(is_unsettled(below[i], [here[i], under[i], post[i], before[i]], [3, 0, 1, 2])),
        ];
    }
    let mut walls: Vec<Vec<u32>> = (0..ROUNDS).map(|_| Vec::with_capacity(count / 64)).collect();
    for (batch, flags) in flags.as_flattened().as_chunks::<{ 2 * BATCH }>().0.iter().enumerate() {
        let mut mask = pack_flags(flags);
        while mask != 0 {
            let wall = 2 * BATCH * batch + mask.trailing_zeros() as usize;
            let round = [right, below][wall % 2][wall / 2];
            walls[usize::from(round)].push((2 * stride + wall) as u32);
            mask &= mask - 1;
        }
    }
    walls
}

/// Disjoint sets of cells. Each cell points to another of its set, and one in each set to itself.
struct DisjointSets(Vec<u32>);

impl DisjointSets {
    /// Unites two cells' sets, and says whether they were apart.
    ///
    /// It climbs from both cells at once and several links at a time, so that the loop nearly
    /// always ends after one turn. A root points to itself, so climbing too far does no harm.
    #[inline(always)]
    fn join(&mut self, a: usize, b: usize) -> bool {
        let links = &mut self.0[..];
        let climb = |cells: [usize; 2]| cells.map(|cell| links[cell] as usize);
        let parents = climb([a, b]);
        let mut roots = climb(parents);
        loop {
            let below = climb(roots);
            roots = climb(below);
            if (roots[0] ^ below[0]) | (roots[1] ^ below[1]) == 0 {
                break;
            }
        }
        let root = roots[0].min(roots[1]);
        let joined = roots[0].max(roots[1]);
        for cell in [joined, parents[0], parents[1], a, b] {
            links[cell] = root as u32;
        }
        root != joined
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Pos, Rect, Size};
    use crate::testing::seeded;

    /// The algorithm as the textbooks give it.
    fn plain_kruskal(cells: &mut CellMaze, rounds: &WallRounds) {
        let sides =
            |cell| [(rounds.right[cell], cell, Dir::Right), (rounds.below[cell], cell, Dir::Down)];
        let mut walls: Vec<_> =
            (0..cells.bytes.len()).flat_map(sides).filter(|wall| wall.0 != NEVER).collect();
        walls.sort();
        let mut tree_of: Vec<usize> = (0..cells.bytes.len()).collect();
        for (_, cell, dir) in walls {
            let ours = tree_of[cell];
            let theirs = tree_of[cell + cells.steps()[dir as usize] as usize];
            if ours != theirs {
                cells.bytes[cell] |= passage(dir);
                tree_of.iter_mut().filter(|tree| **tree == theirs).for_each(|tree| *tree = ours);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_short_cuts_change_nothing(width in 2..24u32, height in 2..24u32, seed: u64) {
            let [mut quick, mut plain] = [(); 2].map(|()| {
                let mut cells = CellMaze::new(Rect::sized(Pos::default(), Size::new(width, height)));
                cells.reserve(Rect::sized(Pos::new(1, 1), Size::new(width / 3, height / 3)));
                cells
            });
            let mut random = Random::new(seed, 0);
            let [right, below] = [1, quick.stride].map(|step| deal(&quick, step, &mut random));
            let rounds = WallRounds { right, below };
            open_in_turn(&mut quick, &rounds);
            plain_kruskal(&mut plain, &rounds);
            quick.mirror();
            plain.mirror();
            prop_assert_eq!(quick.bytes, plain.bytes);
        }
    }
}
