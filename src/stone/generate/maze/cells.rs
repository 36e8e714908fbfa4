//! The cells of one district, and the passages between them.

use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::stone::Tile;

/// A cell's byte has a bit for each direction in which it is open, so an untouched cell is zero.
pub(super) const UNTOUCHED: u8 = 0;
pub(super) const PASSAGES: u8 = 0b1111;
/// Not to be carved: the border, a chamber or the exit.
pub(in super::super) const RESERVED: u8 = 0b1_0000;

/// The bit of a passage in direction `dir`.
pub(in super::super) const fn passage(dir: Dir) -> u8 {
    1 << dir as u8
}

/// The tile in the middle of a cell.
pub(in super::super) fn tile_of(cell: Pos) -> Pos {
    Pos::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// The tiles of a maze of `size` cells before anything is carved.
pub(in super::super) fn solid_rock(size: Size) -> Grid<Tile> {
    Grid::filled(Size::new(2 * size.width + 1, 2 * size.height + 1), Tile::Wall)
}

/// A byte for each cell of a rectangle, inside a reserved border so that no step needs a test.
#[derive(Debug)]
pub(in super::super) struct CellMaze {
    area: Rect,
    pub(super) stride: usize,
    pub(in super::super) bytes: Vec<u8>,
}

impl CellMaze {
    pub(in super::super) fn new(area: Rect) -> CellMaze {
        let stride = area.width as usize + 2;
        let mut bytes = vec![RESERVED; stride * (area.height as usize + 2)];
        for row in bytes.chunks_exact_mut(stride).skip(1).take(area.height as usize) {
            row[1..stride - 1].fill(UNTOUCHED);
        }
        CellMaze { area, stride, bytes }
    }

    pub(in super::super) fn area(&self) -> Rect {
        self.area
    }

    pub(in super::super) fn index(&self, cell: Pos) -> usize {
        let inside = cell - self.area.corner();
        (inside.y + 1) as usize * self.stride + (inside.x + 1) as usize
    }

    /// What a step adds to an index, in the order of [`Dir::ALL`].
    pub(in super::super) fn steps(&self) -> [isize; 4] {
        [-1, -(self.stride as isize), 1, self.stride as isize]
    }

    /// Keeps the carver out of `part`.
    pub(in super::super) fn reserve(&mut self, part: Rect) {
        for cell in part.positions() {
            let index = self.index(cell);
            self.bytes[index] = RESERVED;
        }
    }

    pub(in super::super) fn is_reserved(&self, cell: Pos) -> bool {
        self.bytes[self.index(cell)] == RESERVED
    }

    /// Opens or walls up the passage from `cell` in direction `dir`.
    pub(in super::super) fn set_passage(&mut self, cell: Pos, dir: Dir, open: bool) {
        for (end, bit) in [(cell, passage(dir)), (cell.step(dir), passage(dir.opposite()))] {
            let index = self.index(end);
            self.bytes[index] = self.bytes[index] & !bit | if open { bit } else { 0 };
        }
    }

    /// Gives each passage that is open from one end its other end, and drops a carver's own bits.
    pub(super) fn mirror(&mut self) {
        self.bytes.iter_mut().for_each(|byte| *byte &= PASSAGES | RESERVED);
        let (old, stride) = (self.bytes.clone(), self.stride);
        let count = old.len() - 2 * stride;
        let [left, up, right, down] =
            self.steps().map(|step| &old[stride.wrapping_add_signed(step)..][..count]);
        for (index, byte) in self.bytes[stride..][..count].iter_mut().enumerate() {
            let ahead = right[index] & passage(Dir::Left) | down[index] & passage(Dir::Up);
            let behind = left[index] & passage(Dir::Right) | up[index] & passage(Dir::Down);
            *byte |= ahead << 2 | behind >> 2;
        }
    }

    /// Cuts the cells and passages out of `tiles`, which must be solid wall here.
    pub(in super::super) fn paint(&self, tiles: &mut Grid<Tile>) {
        let width = tiles.size().width as usize;
        let corner = tile_of(self.area.corner());
        let tile_rows = tiles.cells_mut()[corner.y as usize * width..].chunks_exact_mut(2 * width);
        let rows = self.bytes.chunks_exact(self.stride).skip(1);
        let floor_if = |open: bool| if open { Tile::Floor } else { Tile::Wall };
        for (row, both) in rows.zip(tile_rows).take(self.area.height as usize) {
            let (level, below) = both.split_at_mut(width);
            let level = level[corner.x as usize..].as_chunks_mut().0;
            let below = below[corner.x as usize..].as_chunks_mut().0;
            let row = &row[1..self.stride - 1];
            for (&cell, pair) in row.iter().zip(level) {
                *pair = [floor_if(cell != RESERVED), floor_if(cell & passage(Dir::Right) != 0)];
            }
            for (&cell, pair) in row.iter().zip(below) {
                *pair = [floor_if(cell & passage(Dir::Down) != 0), Tile::Wall];
            }
        }
    }
}
