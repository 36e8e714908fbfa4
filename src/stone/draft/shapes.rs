//! The shapes that an author draws and selects, and the ways to turn them.

use crate::grid::{Pos, Size};

/// A rectangle of tiles, never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) first: Pos,
    pub(crate) last: Pos,
}

impl Area {
    /// The area with these opposite corners.
    pub(crate) fn between(a: Pos, b: Pos) -> Area {
        Area {
            first: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            last: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub(crate) fn at(first: Pos, size: Size) -> Area {
        Area { first, last: first + Pos::new(size.width as i32 - 1, size.height as i32 - 1) }
    }

    pub(crate) fn of(size: Size) -> Area {
        Area::at(Pos::default(), size)
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.last.x.abs_diff(self.first.x) + 1, self.last.y.abs_diff(self.first.y) + 1)
    }

    /// The tile of the area that is nearest to `pos`.
    pub(crate) fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.x.clamp(self.first.x, self.last.x), pos.y.clamp(self.first.y, self.last.y))
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        self.nearest(pos) == pos
    }

    /// Whether `pos` is one of its outermost tiles.
    pub(crate) fn has_on_rim(self, pos: Pos) -> bool {
        let Area { first, last } = self;
        self.contains(pos)
            && ([first.x, last.x].contains(&pos.x) || [first.y, last.y].contains(&pos.y))
    }

    /// The least area that covers both.
    pub(super) fn union(self, other: Area) -> Area {
        Area {
            first: Area::between(self.first, other.first).first,
            last: Area::between(self.last, other.last).last,
        }
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        self.size().positions().map(move |pos| pos + self.first)
    }

    /// Its outermost tiles, some of them twice.
    pub(super) fn rim(self) -> impl Iterator<Item = Pos> {
        let Area { first, last } = self;
        let (right, left) = (Pos::new(last.x, first.y), Pos::new(first.x, last.y));
        let sides = [(first, right), (first, left), (right, last), (left, last)];
        sides.into_iter().flat_map(|(first, last)| Area { first, last }.positions())
    }
}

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
    pub(crate) fn area(self) -> Area {
        Area::between(self.from, self.to)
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
                (0..=reach(self.to - self.from)).map(|step| self.along(step)).for_each(visit)
            }
            Form::Outline => self.area().rim().for_each(visit),
            Form::Block => self.area().positions().for_each(visit),
        }
    }

    /// The tile of the line that is `step` king's moves from its start.
    fn along(self, step: i32) -> Pos {
        let way = self.to - self.from;
        let (step, steps) = (i64::from(step), i64::from(reach(way).max(1)));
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
        let opposite = Area::of(size).last - pos;
        match self {
            Turn::Clockwise => (Pos::new(opposite.y, pos.x), Size::new(size.height, size.width)),
            Turn::Mirror => (Pos::new(opposite.x, pos.y), size),
            Turn::Flip => (Pos::new(pos.x, opposite.y), size),
        }
    }
}
