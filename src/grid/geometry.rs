//! Directions, positions and sizes.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// One of the four ways to move, in LURD order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[repr(u8)]
pub enum Dir {
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Dir {
    /// Every direction, clockwise from the left.
    pub const ALL: [Dir; 4] = [Dir::Left, Dir::Up, Dir::Right, Dir::Down];

    /// The direction numbered by the low two bits; the inverse of `dir as u8`.
    pub(crate) const fn from_bits(bits: u8) -> Dir {
        Dir::ALL[(bits & 3) as usize]
    }

    /// The direction that `way` is closest to.
    pub(crate) fn nearest_to(way: Pos) -> Dir {
        Dir::ALL.into_iter().max_by_key(|&dir| way.along(dir)).expect("there are four")
    }

    /// The way back.
    pub const fn opposite(self) -> Dir {
        Dir::from_bits(self as u8 + 2)
    }

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Dir {
        Dir::from_bits(self as u8 + 1)
    }

    /// Whether this is left or right.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// The change of position that one step makes.
    pub const fn offset(self) -> Pos {
        // A table, because searches step in directions that no branch predictor can guess.
        const OFFSETS: [Pos; 4] =
            [Pos::new(-1, 0), Pos::new(0, -1), Pos::new(1, 0), Pos::new(0, 1)];
        OFFSETS[self as usize]
    }

    /// Its lower-case LURD letter.
    pub const fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    /// The direction of a LURD letter in either case.
    pub fn from_letter(letter: char) -> Option<Dir> {
        Dir::ALL.into_iter().find(|dir| dir.letter() == letter.to_ascii_lowercase())
    }
}

/// A column and a row, from 0 at the top left. Signed, so that a step off the map has a name.
///
/// Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The position in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Pos {
        Pos { x, y }
    }

    /// The neighbour in `dir`.
    pub fn step(self, dir: Dir) -> Pos {
        self + dir.offset()
    }

    /// The four positions that share an edge with this one, in the order of [`Dir::ALL`].
    pub fn neighbours(self) -> [Pos; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// This position and the eight around it, in reading order.
    pub(crate) fn block(self) -> impl Iterator<Item = Pos> {
        (0..9).map(move |i| self + Pos::new(i % 3 - 1, i / 3 - 1))
    }

    /// How far it reaches towards `dir`, taken as a way from the origin.
    pub(crate) const fn along(self, dir: Dir) -> i32 {
        self.x * dir.offset().x + self.y * dir.offset().y
    }

    /// The number of steps to `other` on an empty grid.
    pub fn distance(self, other: Pos) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Pos) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Pos) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Pos {
    type Output = Pos;

    fn add(self, other: Pos) -> Pos {
        Pos::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Pos;

    fn sub(self, other: Pos) -> Pos {
        Pos::new(self.x - other.x, self.y - other.y)
    }
}

/// Prints `column,row` counted from 1, as level files and messages do.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", i64::from(self.x) + 1, i64::from(self.y) + 1)
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Size {
        Size { width, height }
    }

    /// The number of positions inside.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `pos` lies inside.
    pub const fn contains(self, pos: Pos) -> bool {
        // A negative coordinate wraps to a huge one, so one comparison tests both ends.
        (pos.x as u32) < self.width && (pos.y as u32) < self.height
    }

    /// The row-major index of `pos`, if it lies inside.
    #[inline]
    pub(crate) const fn index(self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some(pos.y as usize * self.width as usize + pos.x as usize)
        } else {
            None
        }
    }

    /// The position of a row-major index.
    pub(crate) const fn pos(self, index: usize) -> Pos {
        Pos::new((index % self.width as usize) as i32, (index / self.width as usize) as i32)
    }

    /// Every position inside, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height as i32)
            .flat_map(move |y| (0..self.width as i32).map(move |x| Pos::new(x, y)))
    }
}

/// Prints `WxH`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Text that is not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a width and a height, such as 40x30")]
pub struct ParseSizeError;

/// Reads `WxH`.
impl std::str::FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Size, ParseSizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).ok_or(ParseSizeError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParseSizeError);
        Ok(Size::new(number(width)?, number(height)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_and_its_opposite_cancel() {
        for dir in Dir::ALL {
            assert_eq!(Pos::new(3, 4).step(dir).step(dir.opposite()), Pos::new(3, 4));
            assert_eq!(Dir::from_letter(dir.letter().to_ascii_uppercase()), Some(dir));
        }
    }

    #[test]
    fn positions_off_any_edge_have_no_index() {
        let size = Size::new(3, 2);
        assert_eq!(size.index(Pos::new(2, 1)), Some(5));
        for outside in [Pos::new(-1, 0), Pos::new(0, -1), Pos::new(3, 0), Pos::new(0, 2)] {
            assert_eq!(size.index(outside), None);
        }
    }

    #[test]
    fn sizes_read_as_people_type_them() {
        assert_eq!("40x30".parse(), Ok(Size::new(40, 30)));
        assert_eq!("40 × 30".parse(), Ok(Size::new(40, 30)));
        for bad in ["40", "x", "-1x3", "4x4x4", "99999999999x2"] {
            assert_eq!(bad.parse::<Size>(), Err(ParseSizeError), "{bad}");
        }
    }
}
