//! Shortest walks by breadth-first search.

use std::collections::VecDeque;

use super::{BitGrid, Dir, Pos};

/// Marks in the scratch grid. Values below 4 are the direction by which a tile was entered.
const START: u8 = 4;
const OPEN: u8 = 5;
const BLOCKED: u8 = 6;

/// Finds shortest walks, keeping its scratch memory from one search to the next.
#[derive(Debug, Default)]
pub struct PathFinder {
    marks: Vec<u8>,
    queue: VecDeque<Pos>,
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
        let size = blocked.size();
        self.marks.clear();
        self.marks
            .extend(size.positions().map(|pos| if blocked.contains(pos) { BLOCKED } else { OPEN }));
        self.marks[size.index(from)?] = START;
        self.queue.clear();
        self.queue.push_back(from);
        while let Some(mut pos) = self.queue.pop_front() {
            if is_goal(pos) {
                let mut walk = Vec::new();
                while pos != from {
                    let dir = Dir::from_bits(self.marks[size.index(pos)?]);
                    walk.push(dir);
                    pos = pos.step(dir.opposite());
                }
                walk.reverse();
                return Some(walk);
            }
            for dir in Dir::ALL {
                if let Some(next) =
                    size.index(pos.step(dir)).filter(|&next| self.marks[next] == OPEN)
                {
                    self.marks[next] = dir as u8;
                    self.queue.push_back(pos.step(dir));
                }
            }
        }
        None
    }
}
