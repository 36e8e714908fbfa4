//! The shapes that an author draws and selects, and the ways to turn them.

use crate::grid::{Pos, Rect, Size};

/// What is drawn between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Line,
    Outline,
    Block,
}

/// A [`Form`] in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub(crate) form: Form,
    pub(crate) from: Pos,
    pub(crate) to: Pos,
}

impl Figure {
    pub(crate) fn area(self) -> Rect {
        Rect::between(self.from, self.to)
    }

    /// Takes the same time whatever its size, so that a frame can ask for each tile in view.
    pub(crate) fn contains(self, pos: Pos) -> bool {
        match self.form {
            Form::Line => self.area().contains(pos) && self.along(reach(pos - self.from)) == pos,
            Form::Outline => self.area().has_on_rim(pos),
            Form::Block => self.area().contains(pos),
        }
    }

    pub(super) fn for_each(self, visit: impl FnMut(Pos)) {
        match self.form {
            Form::Line => {
                (0..=reach(self.to - self.from)).map(|step| self.along(step)).for_each(visit);
            }
            Form::Outline => self.area().rim().for_each(visit),
            Form::Block => self.area().positions().for_each(visit),
        }
    }

    /// The tile of the line that is `step` king's moves from its start.
    fn along(self, step: i32) -> Pos {
        let way = self.to - self.from;
        let step = i64::from(step);
        let steps = i64::from(reach(way).max(1));
        let part = |whole: i32| {
            whole.signum() * ((2 * i64::from(whole.abs()) * step + steps) / (2 * steps)) as i32
        };
        self.from + Pos::new(part(way.x), part(way.y))
    }
}

fn reach(way: Pos) -> i32 {
    way.x.abs().max(way.y.abs())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    /// Left for right.
    Mirror,
    /// Top for bottom.
    Flip,
}

impl Turn {
    /// Where `pos` of a grid of `size` ends up, and that grid's new size.
    pub(crate) fn apply(self, pos: Pos, size: Size) -> (Pos, Size) {
        let opposite = Rect::of(size).last() - pos;
        match self {
            Turn::Clockwise => (Pos::new(opposite.y, pos.x), Size::new(size.height, size.width)),
            Turn::Mirror => (Pos::new(opposite.x, pos.y), size),
            Turn::Flip => (Pos::new(pos.x, opposite.y), size),
        }
    }
}
