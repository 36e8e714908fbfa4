//! Shortest walks by breadth-first search.
//!
//! One byte a tile says whether it is a wall, whether it was visited, and from where. The bytes
//! are unpacked from the bitgrid a run at a time as the search nears them, so a search costs what
//! it visits, however large the map is.

use super::{BitGrid, Dir, Pos, Size};

/// A mark is zero until it is unpacked, and has this bit from then on.
const KNOWN: u8 = 0x80;
/// Free and not yet visited.
const OPEN: u8 = 0x01;
/// A visited tile keeps the direction by which it was entered, shifted up by this much.
const DIR_SHIFT: u8 = 1;
/// How many marks are unpacked at once: a cache line.
const RUN: usize = 64;

/// The marks of the eight tiles in each byte of a bitgrid.
static MARKS_OF: [[u8; 8]; 256] = {
    let mut table = [[KNOWN; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] |= !(byte >> bit) as u8 & OPEN;
        entry += 1;
    }
    table
};

/// Finds shortest walks, keeping its scratch memory from one search to the next.
#[derive(Debug, Default)]
pub struct PathFinder {
    marks: Marks,
    queue: Vec<Pos>,
}

impl PathFinder {
    /// The shortest walk from `from` to the nearest position that `is_goal` accepts, over the
    /// clear bits of `blocked`; `None` if no such position can be reached.
    pub fn walk(
        &mut self,
        blocked: &BitGrid,
        from: Pos,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Dir>> {
        blocked.get(from)?;
        self.marks.start(blocked, from);
        let goal = self.search(blocked, from, is_goal)?;
        Some(self.marks.walk_between(from, goal))
    }

    fn search(
        &mut self,
        blocked: &BitGrid,
        from: Pos,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let PathFinder { marks, queue } = self;
        queue.resize(queue.len().max(1024), from);
        queue[0] = from;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let pos = queue[head];
            head += 1;
            if is_goal(pos) {
                return Some(pos);
            }
            if tail + Dir::ALL.len() > queue.len() {
                make_room(queue, head, tail);
                (head, tail) = (0, tail - head);
            }
            let around = marks.around(pos);
            let mut open = marks.open_among(around, blocked);
            while open != 0 {
                let dir = Dir::from_bits((open.trailing_zeros() / 8) as u8);
                marks.bytes[around[dir as usize]] = KNOWN | (dir as u8) << DIR_SHIFT;
                queue[tail] = pos.step(dir);
                tail += 1;
                open &= open - 1;
            }
        }
        None
    }
}

/// Drops the part of the queue that is done with, so that it stays as small as the frontier.
#[cold]
fn make_room(queue: &mut Vec<Pos>, head: usize, tail: usize) {
    queue.copy_within(head..tail, 0);
    queue.resize(queue.len().max(4 * (tail - head)), Pos::default());
}

/// A byte for each tile, with a blocked row above and below and a blocked end to each row.
#[derive(Debug, Default)]
struct Marks {
    size: Size,
    stride: usize,
    bytes: Vec<u8>,
    /// The runs that are not zero.
    unpacked: Vec<usize>,
}

impl Marks {
    fn start(&mut self, blocked: &BitGrid, from: Pos) {
        let size = blocked.size();
        if size != self.size {
            let stride = (size.width as usize + 1).next_multiple_of(RUN);
            // Zeroed memory comes from the system untouched, so it costs nothing until used.
            let bytes = vec![0; stride * (size.height as usize + 2)];
            *self = Marks { size, stride, bytes, unpacked: Vec::new() };
        }
        for run in self.unpacked.drain(..) {
            self.bytes[run * RUN..][..RUN].fill(0);
        }
        let start = self.index(from);
        self.unpack(start / RUN, blocked);
        self.bytes[start] = KNOWN;
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (pos.y as usize + 1) * self.stride + pos.x as usize
    }

    /// The indices of the neighbours, in the order of [`Dir::ALL`].
    #[inline]
    fn around(&self, pos: Pos) -> [usize; 4] {
        let index = self.index(pos);
        [index - 1, index - self.stride, index + 1, index + self.stride]
    }

    /// The [`OPEN`] bits of four marks, a byte apart.
    #[inline]
    fn open_among(&mut self, indices: [usize; 4], blocked: &BitGrid) -> u32 {
        let each = |bit: u8| u32::from_le_bytes([bit; 4]);
        loop {
            let four = u32::from_le_bytes(indices.map(|index| self.bytes[index]));
            let unknown = !four & each(KNOWN);
            if unknown == 0 {
                return four & each(OPEN);
            }
            self.unpack(indices[unknown.trailing_zeros() as usize / 8] / RUN, blocked);
        }
    }

    #[cold]
    fn unpack(&mut self, run: usize, blocked: &BitGrid) {
        let (row, column) = (run * RUN / self.stride, run * RUN % self.stride);
        let walls = blocked.row_bits(Pos::new(column as i32, row as i32 - 1));
        let eights = self.bytes[run * RUN..][..RUN].as_chunks_mut().0;
        for (eight, byte) in eights.iter_mut().zip(walls.to_le_bytes()) {
            *eight = MARKS_OF[usize::from(byte)];
        }
        self.unpacked.push(run);
    }

    fn walk_between(&self, from: Pos, mut to: Pos) -> Vec<Dir> {
        let mut walk = Vec::new();
        while to != from {
            let dir = Dir::from_bits(self.bytes[self.index(to)] >> DIR_SHIFT);
            walk.push(dir);
            to = to - dir.offset();
        }
        walk.reverse();
        walk
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::prelude::*;

    use super::*;
    use crate::grid::Grid;
    use crate::random::Random;
    use crate::testing::seeded;

    fn plain_distance(blocked: &BitGrid, from: Pos, to: Pos) -> Option<usize> {
        let mut distances = Grid::filled(blocked.size(), None);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((pos, distance)) = queue.pop_front() {
            if distances[pos].is_none() {
                distances[pos] = Some(distance);
                let free =
                    pos.neighbours().into_iter().filter(|&next| blocked.get(next) == Some(false));
                queue.extend(free.map(|next| (next, distance + 1)));
            }
        }
        distances[to]
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn one_finder_agrees_with_a_plain_search_on_grid_after_grid(
            widths in [1..140u32, 63..66u32], height in 1..20u32, walls in 0..45u32, seed: u64,
        ) {
            let (mut finder, mut random) = (PathFinder::default(), Random::new(seed, 0));
            for width in [widths[0], widths[0], widths[1]] {
                let size = Size::new(width, height);
                let solid = Grid::from_fn(size, |_| random.chance(walls, 100));
                let blocked = BitGrid::from_grid(&solid, |solid| solid);
                let [from, to] = [(); 2].map(|()| size.pos(random.below(width * height) as usize));
                let walk = finder.walk(&blocked, from, |pos| pos == to);
                prop_assert_eq!(walk.as_ref().map(Vec::len), plain_distance(&blocked, from, to));
                if let Some(walk) = walk {
                    let step = |pos: Pos, &dir| Some(pos.step(dir)).filter(|&next| blocked.get(next) == Some(false));
                    prop_assert_eq!(walk.iter().try_fold(from, step), Some(to));
                }
            }
        }
    }

    #[test]
    fn a_short_walk_on_a_huge_map_unpacks_only_what_is_near() {
        let blocked = BitGrid::new(Size::new(4001, 4001));
        let mut finder = PathFinder::default();
        let walk = finder.walk(&blocked, Pos::new(2000, 2000), |pos| pos.y == 1995);
        assert_eq!(walk, Some(vec![Dir::Up; 5]));
        assert!(finder.marks.unpacked.len() < 30);
    }

    #[test]
    fn the_queue_grows_with_a_wide_frontier() {
        let blocked = BitGrid::new(Size::new(700, 700));
        let walk =
            PathFinder::default().walk(&blocked, Pos::new(350, 350), |pos| pos == Pos::new(0, 0));
        assert_eq!(walk.map(|walk| walk.len()), Some(700));
    }

    #[test]
    fn there_is_no_walk_from_off_the_map() {
        let blocked = BitGrid::new(Size::new(2, 2));
        assert_eq!(PathFinder::default().walk(&blocked, Pos::new(-1, 0), |_| true), None);
    }
}
