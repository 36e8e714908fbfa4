//! Rectangles of pixels or tiles.

use std::ops::Range;

use crate::grid::{Pos, Size};

/// A rectangle. One whose width or height is not positive is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    pub(crate) const fn at(corner: Pos, width: i32, height: i32) -> Rect {
        Rect::new(corner.x, corner.y, width, height)
    }

    pub(crate) const fn around(centre: Pos, width: i32, height: i32) -> Rect {
        Rect::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub(crate) const fn of(size: Size) -> Rect {
        Rect::new(0, 0, size.width as i32, size.height as i32)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    pub(crate) const fn centre(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub(crate) fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    pub(crate) fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Pos::new(x, y)))
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        self.columns().contains(&pos.x) && self.rows().contains(&pos.y)
    }

    /// The part that lies in `other` too. If there is none, it has no rows and no columns.
    pub(crate) fn within(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let common = Rect::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        if common.is_empty() { Rect::default() } else { common }
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub(crate) const fn inset(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub(crate) const fn moved(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.width, self.height)
    }

    /// The top `height` rows, and the rest.
    pub(crate) const fn split_top(self, height: i32) -> (Rect, Rect) {
        (Rect { height, ..self }, Rect { y: self.y + height, height: self.height - height, ..self })
    }

    /// The left `width` columns, and the rest.
    pub(crate) const fn split_left(self, width: i32) -> (Rect, Rect) {
        (Rect { width, ..self }, Rect { x: self.x + width, width: self.width - width, ..self })
    }
}
