//! A packed grid of flags.

use std::ops::Range;

use bitvec::prelude::{BitVec, Lsb0};

use super::{Grid, Pos, Rect, Size};

/// One bit for each position, packed row by row with no padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    size: Size,
    bits: BitVec<u8, Lsb0>,
}

impl BitGrid {
    /// A grid with every bit clear.
    pub fn new(size: Size) -> BitGrid {
        BitGrid { size, bits: BitVec::repeat(false, size.area()) }
    }

    /// A grid whose bits are set where `test` passes the value in `grid`.
    pub fn from_grid<T: Copy>(grid: &Grid<T>, test: impl Fn(T) -> bool) -> BitGrid {
        let mut bytes = Vec::with_capacity(grid.size().area().next_multiple_of(64) / 8);
        for values in grid.cells().chunks(64) {
            let mut flags = [0; 64];
            flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(test(value)));
            bytes.extend(pack_flags(&flags).to_le_bytes());
        }
        let mut bits = BitVec::from_vec(bytes);
        bits.truncate(grid.size().area());
        BitGrid { size: grid.size(), bits }
    }

    /// The grid's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The bit at `pos`, or `None` off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<bool> {
        self.size.index(pos).map(|index| self.as_bytes()[index / 8] >> (index % 8) & 1 == 1)
    }

    /// Whether `pos` is on the grid and its bit is set.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.get(pos) == Some(true)
    }

    /// Sets or clears the bit at `pos`. Off the grid it does nothing.
    pub fn set(&mut self, pos: Pos, value: bool) {
        if let Some(index) = self.size.index(pos) {
            self.bits.set(index, value);
        }
    }

    /// Sets every bit in a rectangle, as far as that lies on the grid.
    pub(crate) fn fill(&mut self, area: Rect) {
        spans(self.size, area).for_each(|span| self.bits[span].fill(true));
    }

    /// Visits the set bits in a rectangle in reading order, skipping clear ones by the byte.
    pub(crate) fn for_each_in(&self, area: Rect, mut visit: impl FnMut(Pos)) {
        for span in spans(self.size, area) {
            let bytes =
                (span.start / 8..).zip(&self.as_bytes()[span.start / 8..span.end.div_ceil(8)]);
            for (offset, byte) in bytes.filter(|(_, byte)| **byte != 0) {
                let ones = (0..8).filter(|bit| byte >> bit & 1 == 1).map(|bit| 8 * offset + bit);
                ones.filter(|index| span.contains(index))
                    .for_each(|index| visit(self.size.pos(index)));
            }
        }
    }

    /// This grid with every bit set that is clear in `allowed`, which has the same size.
    pub(crate) fn or_not(&self, allowed: &BitGrid) -> BitGrid {
        let mut union = self.clone();
        let bytes = union.as_bytes_mut().iter_mut();
        bytes.zip(allowed.as_bytes()).for_each(|(byte, allowed)| *byte |= !allowed);
        union
    }

    /// The positions whose bit is set, in reading order.
    pub fn ones(&self) -> impl Iterator<Item = Pos> {
        self.bits.iter_ones().map(|index| self.size.pos(index))
    }

    /// The 64 bits from `pos` rightwards, lowest first. Those off the grid read as set.
    pub(super) fn row_bits(&self, pos: Pos) -> u64 {
        let Some(index) = self.size.index(pos) else { return !0 };
        let rest = &self.as_bytes()[index / 8..];
        let window = rest
            .first_chunk()
            .copied()
            .unwrap_or_else(|| std::array::from_fn(|byte| rest.get(byte).copied().unwrap_or(0)));
        let past_the_end = u64::MAX.checked_shl(self.size.width - pos.x as u32).unwrap_or(0);
        (u128::from_le_bytes(window) >> (index % 8)) as u64 | past_the_end
    }

    /// The packed bits: position `i` in reading order is bit `i % 8` of byte `i / 8`.
    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.bits.as_raw_slice()
    }

    pub(super) fn as_bytes_mut(&mut self) -> &mut [u8] {
        self.bits.as_raw_mut_slice()
    }
}

/// A bit for each of `flags`, which must be 0 or 1, lowest first.
#[inline]
pub(crate) fn pack_flags(flags: &[u8; 64]) -> u64 {
    // The product gathers the low bit of each of eight bytes into its top byte.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, &eight| bits << 8 | gather(eight))
}

/// The indices of each row of a rectangle, as far as it lies in `size`.
fn spans(size: Size, area: Rect) -> impl Iterator<Item = Range<usize>> {
    let area = area.within(Rect::of(size));
    area.rows().map(move |y| {
        let start = y as usize * size.width as usize + area.x as usize;
        start..start + area.width as usize
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_position() {
        let numbers = Grid::from_fn(Size::new(7, 3), |pos| pos.x * pos.y);
        let bits = BitGrid::from_grid(&numbers, |n| n % 3 == 1);
        assert!(bits.ones().eq(numbers.positions_where(|n| n % 3 == 1)));
    }

    #[test]
    fn positions_off_the_grid_hold_nothing() {
        let mut bits = BitGrid::new(Size::new(2, 2));
        bits.set(Pos::new(2, 0), true);
        assert_eq!(bits.get(Pos::new(2, 0)), None);
        assert_eq!(bits.ones().count(), 0);
    }
}
