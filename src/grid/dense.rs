//! A dense grid of values.

use std::ops::{Index, IndexMut};

use super::{Pos, Size};

/// One `T` for each position, stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Grid<T> {
        Grid { size, cells: vec![value; size.area()] }
    }

    /// A grid with `value(pos)` at each position.
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Grid<T> {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.positions().map(value));
        Grid { size, cells }
    }

    /// The grid's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.index(pos).map(|index| self.cells[index])
    }

    /// Every position with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.size.positions().zip(self.cells.iter().copied())
    }

    /// The positions whose value passes `test`, in reading order.
    pub(crate) fn positions_where(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Pos> {
        let found = self.cells.iter().enumerate().filter(move |&(_, &value)| test(value));
        found.map(|(index, _)| self.size.pos(index))
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.size.width.max(1) as usize)
    }

    /// Row `y`, which must be on the grid.
    pub(crate) fn row(&self, y: i32) -> &[T] {
        &self.cells[y as usize * self.size.width as usize..][..self.size.width as usize]
    }

    /// Every value, row by row.
    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every value, row by row.
    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

/// Panics off the grid; [`Grid::get`] does not.
impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos).expect("position is on the grid")]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos).expect("position is on the grid")]
    }
}
