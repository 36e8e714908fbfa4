//! Shortest walks by breadth-first search.
//!
//! One byte a tile says whether it is a wall, whether it was visited, and from where. The bytes
//! are unpacked from the bitgrid a run at a time as the search nears them, so a search costs what
//! it visits, however large the map is.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{BitGrid, Dir, Pos, Size};

/// A mark is zero until it is unpacked, and has this bit from then on. The mark of a visited tile
/// has the direction by which it was entered in its low two bits.
const KNOWN: u8 = 0x80;
/// Free and not yet visited.
const OPEN: u8 = 0x10;
/// How many marks are unpacked at once: a cache line.
const RUN: usize = 64;

/// The marks of the eight tiles in each byte of a bitgrid.
static MARKS_OF: [[u8; 8]; 256] = {
    let mut table = [[KNOWN; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] |= if byte >> bit & 1 == 0 { OPEN } else { 0 };
        entry += 1;
    }
    table
};

/// Finds shortest walks, keeping its scratch memory from one search to the next.
#[derive(Debug, Default)]
pub struct PathFinder {
    marks: Marks,
    queue: Vec<Arrival>,
}

/// The index of a mark, with the direction by which its tile is entered in two bits below it.
type Arrival = usize;

/// Why [`PathFinder::visit`] returned.
enum Pause {
    Found(usize),
    Exhausted,
    /// A neighbour of this mark is not unpacked yet.
    NeedsUnpacking(usize),
    QueueFull,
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
        let start = self.marks.start(blocked, from);
        self.queue.resize(self.queue.len().max(1024), 0);
        self.queue[0] = start << 2;
        let mut waiting = 0..1;
        loop {
            match self.visit(&mut waiting, &is_goal) {
                Pause::Found(goal) => return Some(self.marks.walk_between(start, goal)),
                Pause::Exhausted => return None,
                Pause::NeedsUnpacking(index) => self.marks.unpack_around(index, blocked),
                Pause::QueueFull => {
                    // Dropping what is done with keeps the queue as small as the frontier.
                    self.queue.copy_within(waiting.clone(), 0);
                    waiting = 0..waiting.len();
                    self.queue.resize(self.queue.len().max(4 * waiting.len()), 0);
                }
            }
        }
    }

    /// Visits the `waiting` part of the queue, and returns for anything rare, so that its loop
    /// stays small.
    fn visit(&mut self, waiting: &mut Range<usize>, is_goal: impl Fn(Pos) -> bool) -> Pause {
        let in_each_byte = |bit: u8| u32::from_le_bytes([bit; 4]);
        let Marks { rows, bytes, steps_by_mask, .. } = &mut self.marks;
        let (rows, stride) = (*rows, rows.stride());
        let (bytes, queue) = (&mut bytes[..], &mut self.queue[..]);
        let Range { start: mut head, end: mut tail } = *waiting;
        let stop = loop {
            let (queued, free) = queue.split_at_mut(tail);
            let Some(&arrival) = queued.get(head) else { break Pause::Exhausted };
            let Some(free) = free.first_chunk_mut() else { break Pause::QueueFull };
            let index = arrival >> 2;
            let near = &mut bytes[index - stride..][..=2 * stride];
            if near[stride] & OPEN != 0 {
                let around = [stride - 1, 0, stride + 1, 2 * stride].map(|at| near[at]);
                let around = u32::from_le_bytes(around);
                if !around & in_each_byte(KNOWN) != 0 {
                    break Pause::NeedsUnpacking(index);
                }
                near[stride] = KNOWN | arrival as u8 & 3;
                if is_goal(rows.pos(index)) {
                    break Pause::Found(index);
                }
                // Multiplying moves the OPEN bit of each of the four bytes into the top four bits.
                let open = (around & in_each_byte(OPEN)).wrapping_mul(0x0102_0408) >> 28;
                let NeighbourSteps { steps, count } = &steps_by_mask[open as usize];
                *free = steps.map(|step| (arrival & !3).wrapping_add_signed(step));
                tail += count;
            }
            head += 1;
        };
        *waiting = head..tail;
        stop
    }
}

/// Where the mark of a position lies. There is a blocked row above the map and one below it, and
/// each row has blocked marks past its end, up to a power of two.
#[derive(Clone, Copy, Debug, Default)]
struct Rows {
    shift: u32,
}

impl Rows {
    fn stride(self) -> usize {
        1 << self.shift
    }

    fn index(self, pos: Pos) -> usize {
        (pos.y as usize + 1) << self.shift | pos.x as usize
    }

    fn pos(self, index: usize) -> Pos {
        Pos::new((index & (self.stride() - 1)) as i32, (index >> self.shift) as i32 - 1)
    }

    /// What a step adds to an index.
    fn step(self, dir: Dir) -> isize {
        let length = select_unpredictable(dir.is_horizontal(), 1, self.stride() as isize);
        select_unpredictable(dir < Dir::Right, -length, length)
    }
}

/// The steps to some of a tile's neighbours, as what each adds to an [`Arrival`]. Queueing all
/// four and counting only the real ones spares a branch that no processor could predict.
#[derive(Clone, Copy, Debug, Default)]
struct NeighbourSteps {
    steps: [isize; 4],
    count: usize,
}

impl NeighbourSteps {
    /// `mask` has a bit for each direction.
    fn new(mask: usize, rows: Rows) -> NeighbourSteps {
        let mut listed = NeighbourSteps::default();
        for dir in Dir::ALL.into_iter().filter(|&dir| mask >> dir as u8 & 1 == 1) {
            listed.steps[listed.count] = rows.step(dir) << 2 | dir as isize;
            listed.count += 1;
        }
        listed
    }
}

/// A byte for each tile of a map.
#[derive(Debug, Default)]
struct Marks {
    size: Size,
    rows: Rows,
    steps_by_mask: [NeighbourSteps; 16],
    bytes: Vec<u8>,
    /// The runs that are not zero.
    unpacked: Vec<usize>,
}

impl Marks {
    fn new(size: Size) -> Marks {
        let rows = Rows { shift: (size.width as usize + 1).max(RUN).next_power_of_two().ilog2() };
        let steps_by_mask = std::array::from_fn(|mask| NeighbourSteps::new(mask, rows));
        // Zeroed memory comes from the system untouched, so it costs nothing until it is used.
        let bytes = vec![0; rows.stride() * (size.height as usize + 2)];
        Marks { size, rows, steps_by_mask, bytes, unpacked: Vec::new() }
    }

    /// Forgets the last search, and returns the index of `from`, which counts as free.
    fn start(&mut self, blocked: &BitGrid, from: Pos) -> usize {
        if blocked.size() != self.size {
            *self = Marks::new(blocked.size());
        }
        for run in self.unpacked.drain(..) {
            self.bytes[run * RUN..][..RUN].fill(0);
        }
        let start = self.rows.index(from);
        self.unpack(start / RUN, blocked);
        self.bytes[start] |= OPEN;
        start
    }

    /// Unpacks a few rows beyond the neighbours too, since stopping costs more than unpacking.
    fn unpack_around(&mut self, index: usize, blocked: &BitGrid) {
        let stride = self.rows.stride();
        let column = (index.saturating_sub(4 * stride)..=index + 4 * stride).step_by(stride);
        for near in column.chain([index - 1, index + 1, index - stride, index + stride]) {
            if self.bytes.get(near) == Some(&0) {
                self.unpack(near / RUN, blocked);
            }
        }
    }

    fn unpack(&mut self, run: usize, blocked: &BitGrid) {
        let walls = blocked.row_bits(self.rows.pos(run * RUN));
        let eights = self.bytes[run * RUN..][..RUN].as_chunks_mut().0;
        for (eight, byte) in eights.iter_mut().zip(walls.to_le_bytes()) {
            *eight = MARKS_OF[usize::from(byte)];
        }
        self.unpacked.push(run);
    }

    fn walk_between(&self, start: usize, mut index: usize) -> Vec<Dir> {
        let mut walk = Vec::new();
        while index != start {
            let dir = Dir::from_bits(self.bytes[index]);
            walk.push(dir);
            index = index.wrapping_add_signed(-self.rows.step(dir));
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
