//! Rectangles of cells.

use crate::grid::{Dir, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    /// The top left cell.
    pub(super) origin: Pos,
    pub(super) size: Size,
}

impl Rect {
    pub(super) fn new(origin: Pos, size: Size) -> Rect {
        Rect { origin, size }
    }

    /// The bottom right cell.
    pub(super) fn last(self) -> Pos {
        self.origin + Pos::new(self.size.width as i32 - 1, self.size.height as i32 - 1)
    }

    pub(super) fn contains(self, cell: Pos) -> bool {
        self.size.contains(cell - self.origin)
    }

    pub(super) fn encloses(self, other: Rect) -> bool {
        self.contains(other.origin) && self.contains(other.last())
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        self.size.positions().map(move |inside| self.origin + inside)
    }

    /// The cells along the side that faces `dir`.
    pub(super) fn edge(self, dir: Dir) -> impl Iterator<Item = Pos> {
        let (first, last, Size { width, height }) = (self.origin, self.last(), self.size);
        let edge = match dir {
            Dir::Left => Rect::new(first, Size::new(1, height)),
            Dir::Up => Rect::new(first, Size::new(width, 1)),
            Dir::Right => Rect::new(Pos::new(last.x, first.y), Size::new(1, height)),
            Dir::Down => Rect::new(Pos::new(first.x, last.y), Size::new(width, 1)),
        };
        edge.positions()
    }

    /// The corner cell that is farthest from `cell`.
    pub(super) fn corner_far_from(self, cell: Pos) -> Pos {
        let farther =
            |from: i32, low: i32, high: i32| if from - low > high - from { low } else { high };
        let (first, last) = (self.origin, self.last());
        Pos::new(farther(cell.x, first.x, last.x), farther(cell.y, first.y, last.y))
    }
}
