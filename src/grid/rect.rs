//! Rectangles of pixels, tiles or cells.

use std::ops::Range;

use super::{Dir, Pos, Size};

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

    pub(crate) const fn sized(corner: Pos, size: Size) -> Rect {
        Rect::of(size).moved(corner.x, corner.y)
    }

    /// The rectangle with these opposite corners, both inside it.
    pub(crate) fn between(a: Pos, b: Pos) -> Rect {
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.width.max(0) as u32, self.height.max(0) as u32)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The top left position.
    pub(crate) const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The bottom right position.
    pub(crate) const fn last(self) -> Pos {
        Pos::new(self.right() - 1, self.bottom() - 1)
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

    pub(crate) fn encloses(self, other: Rect) -> bool {
        self.contains(other.corner()) && self.contains(other.last())
    }

    /// The position inside that is nearest to `pos`.
    pub(crate) fn nearest(self, pos: Pos) -> Pos {
        let last = self.last();
        Pos::new(pos.x.min(last.x).max(self.x), pos.y.min(last.y).max(self.y))
    }

    /// The outermost row or column on the side that faces `dir`.
    pub(crate) const fn edge(self, dir: Dir) -> Rect {
        match dir {
            Dir::Left => Rect { width: 1, ..self },
            Dir::Up => Rect { height: 1, ..self },
            Dir::Right => Rect { x: self.right() - 1, width: 1, ..self },
            Dir::Down => Rect { y: self.bottom() - 1, height: 1, ..self },
        }
    }

    /// The positions of all four edges, with the corners twice.
    pub(crate) fn rim(self) -> impl Iterator<Item = Pos> {
        Dir::ALL.into_iter().flat_map(move |dir| self.edge(dir).positions())
    }

    pub(crate) fn has_on_rim(self, pos: Pos) -> bool {
        self.contains(pos) && !self.inset(1, 1).contains(pos)
    }

    /// Moved no further than it takes to lie in `bounds`; if it is too large, to its top left.
    pub(crate) fn moved_inside(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.height).max(bounds.y);
        Rect { x, y, ..self }
    }

    /// The least rectangle that covers both.
    pub(crate) fn union(self, other: Rect) -> Rect {
        let corner = Pos::new(self.x.min(other.x), self.y.min(other.y));
        let end = Pos::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Rect::at(corner, end.x - corner.x, end.y - corner.y)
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

#[cfg(test)]
mod tests {
    use super::*;

    const RECT: Rect = Rect::new(2, 1, 4, 3);

    #[test]
    fn opposite_corners_are_both_inside_in_either_order() {
        assert_eq!(Rect::between(Pos::new(5, 1), Pos::new(2, 3)), RECT);
        assert_eq!(Rect::between(RECT.corner(), RECT.last()), RECT);
        assert_eq!(RECT.nearest(Pos::new(99, -99)), Pos::new(5, 1));
    }

    #[test]
    fn the_rim_is_all_but_the_inside() {
        let mut rim: Vec<Pos> = RECT.rim().collect();
        rim.sort();
        rim.dedup();
        assert_eq!(rim.len(), 10);
        assert!(RECT.inset(-1, -1).positions().filter(|&pos| RECT.has_on_rim(pos)).eq(rim));
    }

    #[test]
    fn rectangles_that_do_not_meet_share_nothing_and_have_a_union() {
        let apart = Rect::new(7, 0, 1, 1);
        assert_eq!(RECT.within(apart).positions().count(), 0);
        assert_eq!(RECT.union(apart), Rect::new(2, 0, 6, 4));
    }
}
