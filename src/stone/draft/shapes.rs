//! The shapes that an author draws and selects, and the ways to rotate and mirror them.

use crate::grid::{Dir, Pos, Rect, Size};

/// What is drawn between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureKind {
    Line,
    Outline,
    Block,
}

/// A line or rectangle between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub(crate) kind: FigureKind,
    pub(crate) from: Pos,
    pub(crate) to: Pos,
}

impl Figure {
    pub(crate) fn area(self) -> Rect {
        Rect::between(self.from, self.to)
    }

    /// Takes the same time whatever its size, so that a frame can ask for each tile in view.
    pub(crate) fn contains(self, pos: Pos) -> bool {
        match self.kind {
            FigureKind::Line => {
                self.area().contains(pos) && self.along(step_count(pos - self.from)) == pos
            }
            FigureKind::Outline => self.area().has_on_rim(pos),
            FigureKind::Block => self.area().contains(pos),
        }
    }

    pub(super) fn for_each(self, visit: impl FnMut(Pos)) {
        match self.kind {
            FigureKind::Line => {
                (0..=step_count(self.to - self.from)).map(|step| self.along(step)).for_each(visit);
            }
            FigureKind::Outline => self.area().rim().for_each(visit),
            FigureKind::Block => self.area().positions().for_each(visit),
        }
    }

    /// The tile of the line that is `step` tiles from its start.
    fn along(self, step: i32) -> Pos {
        let way = self.to - self.from;
        let step = i64::from(step);
        let steps = i64::from(step_count(way).max(1));
        let part = |whole: i32| {
            whole.signum() * ((2 * i64::from(whole.abs()) * step + steps) / (2 * steps)) as i32
        };
        self.from + Pos::new(part(way.x), part(way.y))
    }
}

/// How many steps a line takes to go `way`. A diagonal step counts as one.
fn step_count(way: Pos) -> i32 {
    way.x.abs().max(way.y.abs())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transform {
    /// A quarter turn clockwise.
    Rotate,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
}

impl Transform {
    /// Where `pos` of a grid of `size` ends up, and that grid's new size.
    pub(crate) fn apply(self, pos: Pos, size: Size) -> (Pos, Size) {
        let opposite = Rect::of(size).last() - pos;
        match self {
            Transform::Rotate => (Pos::new(opposite.y, pos.x), Size::new(size.height, size.width)),
            Transform::Mirror => (Pos::new(opposite.x, pos.y), size),
            Transform::Flip => (Pos::new(pos.x, opposite.y), size),
        }
    }

    /// Which way a step of `dir` goes afterwards.
    pub(super) fn apply_to_dir(self, dir: Dir) -> Dir {
        // A board of one tile turns about that tile, so its neighbours turn as directions do.
        let offset = self.apply(dir.offset(), Size::new(1, 1)).0;
        Dir::ALL.into_iter().find(|dir| dir.offset() == offset).unwrap_or(dir)
    }
}
