//! A position in one integer, and its moves by bit arithmetic.
//!
//! A set of cells is 20 bits in reading order. A position is three such sets: the cells that are
//! covered, those under a piece two wide, and those under a piece two tall. Like pieces are thus
//! the same, and a mirror image is each row of four bits reversed. An anchor is a piece's top left.

use super::Metric;
use crate::grid::Size;

pub(super) type Cells = u32;

const ALL: Cells = 0xf_ffff;
const LEFT_COLUMN: Cells = 0x1_1111;
const RIGHT_COLUMN: Cells = LEFT_COLUMN << 3;
const ROW: u32 = 4;
const PLANE: u32 = 20;
/// The cell of Cao Cao's anchor when he is out.
pub(super) const EXIT: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceShape {
    Small,
    Wide,
    Tall,
    Big,
}

impl PieceShape {
    pub(super) const ALL: [PieceShape; 4] =
        [PieceShape::Small, PieceShape::Wide, PieceShape::Tall, PieceShape::Big];

    const fn is_wide(self) -> bool {
        matches!(self, PieceShape::Wide | PieceShape::Big)
    }

    const fn is_tall(self) -> bool {
        matches!(self, PieceShape::Tall | PieceShape::Big)
    }

    pub(crate) const fn size(self) -> Size {
        Size::new(1 + self.is_wide() as u32, 1 + self.is_tall() as u32)
    }

    /// The cells that it covers when anchored at cell 0.
    const fn cells(self) -> Cells {
        [0x01, 0x03, 0x11, 0x33][self as usize]
    }

    /// Its bits in all three sets when anchored at cell 0.
    const fn pattern(self) -> u64 {
        let planes = 1 | (self.is_wide() as u64) << PLANE | (self.is_tall() as u64) << (2 * PLANE);
        self.cells() as u64 * planes
    }

    /// The cells that begin a run of `free` ones as wide as this shape.
    const fn fits_across(self, free: Cells) -> Cells {
        if self.is_wide() { free & free >> 1 & !RIGHT_COLUMN } else { free }
    }

    /// The cells that begin a run of `free` ones as tall as this shape.
    const fn fits_down(self, free: Cells) -> Cells {
        if self.is_tall() { free & free >> ROW } else { free }
    }

    /// The anchors at which it would lie wholly on `free` cells.
    pub(super) const fn fits(self, free: Cells) -> Cells {
        self.fits_down(self.fits_across(free))
    }

    /// The anchors from which it could take a step into `empty` cells.
    const fn can_step(self, empty: Cells) -> Cells {
        let row = self.fits_across(empty);
        let column = self.fits_down(empty);
        let size = self.size();
        let right = if self.is_wide() { left_of(left_of(column)) } else { left_of(column) };
        right_of(column) | right | row << ROW | row >> (ROW * size.height)
    }
}

const fn left_of(cells: Cells) -> Cells {
    (cells & !LEFT_COLUMN) >> 1
}

const fn right_of(cells: Cells) -> Cells {
    (cells & !RIGHT_COLUMN) << 1
}

const fn with_neighbours(cells: Cells) -> Cells {
    cells | left_of(cells) | right_of(cells) | cells << ROW | cells >> ROW
}

/// The number of each cell in the set, in reading order.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(cell)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PackedGrid(pub(super) u64);

impl PackedGrid {
    /// Puts a piece on empty cells, or takes it off.
    pub(super) const fn toggle(self, shape: PieceShape, anchor: u32) -> PackedGrid {
        PackedGrid(self.0 ^ shape.pattern() << anchor)
    }

    const fn plane(self, number: u32) -> Cells {
        (self.0 >> (number * PLANE)) as Cells & ALL
    }

    pub(super) const fn empty(self) -> Cells {
        self.plane(0) ^ ALL
    }

    /// The anchors of the pieces of one shape. Where like pieces touch, they pair off from the
    /// left or the top.
    pub(super) const fn anchors(self, shape: PieceShape) -> Cells {
        let (wide, tall) = (self.plane(1), self.plane(2));
        match shape {
            PieceShape::Small => self.plane(0) & !wide & !tall,
            PieceShape::Wide => {
                let cells = wide & !tall;
                let first = cells & !right_of(cells);
                first | (first & LEFT_COLUMN) << 2 & cells
            }
            PieceShape::Tall => {
                let cells = tall & !wide;
                let first = cells & !(cells << ROW);
                first | first << (2 * ROW) & cells
            }
            PieceShape::Big => wide & tall & (wide & tall).wrapping_neg(),
        }
    }

    pub(super) const fn is_solved(self) -> bool {
        self.anchors(PieceShape::Big) == 1 << EXIT
    }

    /// The same for a position and its mirror image, which are equally far from the exit.
    pub(super) fn folded(self) -> PackedGrid {
        const ODD: u64 = 0x5555_5555_5555_5555;
        const PAIRS: u64 = 0x3333_3333_3333_3333;
        let swapped = (self.0 & ODD) << 1 | self.0 >> 1 & ODD;
        self.min(PackedGrid((swapped & PAIRS) << 2 | swapped >> 2 & PAIRS))
    }

    /// Calls `visit` with every position that is one move, or one step, away.
    #[inline(always)]
    pub(super) fn successors(self, metric: Metric, mut visit: impl FnMut(PackedGrid)) {
        // Spelt out so that each shape's masks are constants.
        self.move_shape(PieceShape::Small, metric, &mut visit);
        self.move_shape(PieceShape::Wide, metric, &mut visit);
        self.move_shape(PieceShape::Tall, metric, &mut visit);
        self.move_shape(PieceShape::Big, metric, &mut visit);
    }

    #[inline(always)]
    fn move_shape(self, shape: PieceShape, metric: Metric, visit: &mut impl FnMut(PackedGrid)) {
        for from in each(self.anchors(shape) & shape.can_step(self.empty())) {
            let lifted = self.toggle(shape, from);
            let fits = shape.fits(lifted.empty());
            let mut before = 0;
            let mut reach = with_neighbours(1 << from) & fits;
            while metric == Metric::Moves && reach != before {
                before = reach;
                reach = with_neighbours(reach) & fits;
            }
            for to in each(reach ^ 1 << from) {
                visit(lifted.toggle(shape, to));
            }
        }
    }

    /// A lower bound on the way out, which one move changes by at most one: Cao Cao must get to
    /// the exit, and every other piece on it must leave.
    pub(super) fn estimate(self, metric: Metric) -> u32 {
        let anchor = self.anchors(PieceShape::Big).trailing_zeros();
        let distance = (anchor % ROW).abs_diff(EXIT % ROW) + (anchor / ROW).abs_diff(EXIT / ROW);
        // He needs four empty cells to go two cells in one move.
        let can_run = metric == Metric::Moves && self.empty().count_ones() >= 4;
        let exit = PieceShape::Big.cells() << EXIT;
        let in_the_way = self.anchors(PieceShape::Small) & exit
            | self.anchors(PieceShape::Wide) & (exit | exit >> 1)
            | self.anchors(PieceShape::Tall) & (exit | exit >> ROW);
        in_the_way.count_ones() + if can_run { distance.min(1) } else { distance }
    }
}
