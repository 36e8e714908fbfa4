//! Which sides of a stone the player could still walk between, wherever the stone stood.
//!
//! Two sides of a cell stay connected without that cell exactly when their edges lie in one
//! biconnected block of the floor. One depth-first search (Hopcroft and Tarjan's) numbers the
//! blocks, and so answers for every cell at once, where a flood would be needed for each.

use super::puzzle::{Cell, Puzzle, WALL};
use super::state::PuzzleState;

/// The block of a side on which the player cannot stand.
pub(super) const NO_BLOCK: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// From 1, in order of discovery; 0 if not discovered.
    order: u32,
    /// The lowest order that its subtree has an edge to.
    low: u32,
    parent: Cell,
    /// The block of the edge from its parent.
    block: u32,
}

pub(super) struct Blocks {
    visits: Vec<Visit>,
    found: Vec<Cell>,
    stack: Vec<(Cell, Cell)>,
}

impl Blocks {
    pub(super) fn new(puzzle: &Puzzle) -> Blocks {
        let visits = vec![Visit::default(); puzzle.len()];
        Blocks { visits, found: Vec::new(), stack: Vec::new() }
    }

    /// Surveys the free cells around `stone` as if it were lifted. Returns how many there are.
    pub(super) fn survey(&mut self, puzzle: &Puzzle, state: &PuzzleState, stone: Cell) -> usize {
        let visits = &mut self.visits[..];
        for cell in self.found.drain(..) {
            visits[cell as usize] = Visit::default();
        }
        self.stack.push((stone, WALL));
        while let Some((cell, parent)) = self.stack.pop() {
            if visits[cell as usize].order != 0 {
                continue;
            }
            self.found.push(cell);
            let order = self.found.len() as u32;
            let mut low = order;
            for next in puzzle.neighbours(cell) {
                match visits[next as usize].order {
                    0 if state.is_free(next) => self.stack.push((next, cell)),
                    0 => {}
                    ancestor => low = low.min(ancestor),
                }
            }
            visits[cell as usize] = Visit { order, low, parent, block: NO_BLOCK };
        }
        // Children come after their parents, so going backwards passes `low` up the tree.
        for &cell in self.found[1..].iter().rev() {
            let Visit { low, parent, .. } = visits[cell as usize];
            visits[parent as usize].low = visits[parent as usize].low.min(low);
        }
        // A subtree with no edge to above its parent begins a new block.
        for &cell in &self.found[1..] {
            let Visit { order, low, parent, .. } = visits[cell as usize];
            let parent = visits[parent as usize];
            visits[cell as usize].block = if low >= parent.order { order } else { parent.block };
        }
        self.found.len()
    }

    /// The block of each side of a surveyed cell.
    #[inline]
    pub(super) fn sides(&self, puzzle: &Puzzle, cell: Cell) -> [u32; 4] {
        let own = self.visits[cell as usize];
        puzzle.neighbours(cell).map(|next| {
            let next = self.visits[next as usize];
            if next.order == 0 || next.order > own.order { next.block } else { own.block }
        })
    }
}

/// Into how many parts a stone with these sides cuts the floor around it.
#[inline]
pub(super) fn parts([a, b, c, d]: [u32; 4]) -> u32 {
    u32::from(a != NO_BLOCK)
        + u32::from(b != NO_BLOCK && b != a)
        + u32::from(c != NO_BLOCK && c != a && c != b)
        + u32::from(d != NO_BLOCK && d != a && d != b && d != c)
}
