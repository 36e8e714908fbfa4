//! The search's board: four bits a cell in one integer, slid and judged by a table of rows.

use std::sync::LazyLock;

use super::Board;
use crate::grid::Dir;

const HIGHEST_RANK: u8 = 15;

// The terms and weights of a row's worth are those that Robert Xiao's 2048-ai arrived at.
const EMPTY_WEIGHT: i32 = 270;
const MERGE_WEIGHT: i32 = 700;
const DISORDER_WEIGHT: i32 = 47;
const BULK_WEIGHT: i32 = 11;

/// What is known of each of the 65,536 rows.
pub(super) struct Rows {
    /// Slid to the left and to the right.
    slid: Box<[[u16; 2]; 1 << 16]>,
    worth: Box<[i32; 1 << 16]>,
}

pub(super) static ROWS: LazyLock<Rows> =
    LazyLock::new(|| Rows { slid: tabulate(slide_row), worth: tabulate(row_worth) });

fn tabulate<T>(of_row: impl Fn([u8; 4]) -> T) -> Box<[T; 1 << 16]> {
    let ranks = |row: u16| [0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8);
    let table: Box<[T]> = (0..=u16::MAX).map(|row| of_row(ranks(row))).collect();
    table.try_into().unwrap_or_else(|_| unreachable!("there is an entry for each row"))
}

fn slide_row(ranks: [u8; 4]) -> [u16; 2] {
    let mut board = Board::default();
    board.0[..4].copy_from_slice(&ranks);
    [Dir::Left, Dir::Right]
        .map(|dir| PackedBoard::from_ranks(board.slide(dir, |_| {}).0.0).0 as u16)
}

/// High for a row that has room, has neighbours to merge, runs one way and holds few large tiles.
fn row_worth(ranks: [u8; 4]) -> i32 {
    let tiles: Vec<u8> = ranks.into_iter().filter(|&rank| rank > 0).collect();
    let mergeable: usize = tiles.chunk_by(u8::eq).map(<[u8]>::len).filter(|&run| run > 1).sum();
    let rises = [0, 1, 2].map(|i| i32::from(ranks[i + 1]).pow(4) - i32::from(ranks[i]).pow(4));
    let against = |sign: i32| rises.iter().map(|rise| (rise * sign).max(0)).sum::<i32>();
    let bulk: i32 = tiles
        .iter()
        .map(|&rank| (BULK_WEIGHT.pow(2) as i64 * i64::from(rank).pow(7)).isqrt() as i32)
        .sum();
    EMPTY_WEIGHT * (4 - tiles.len() as i32) + MERGE_WEIGHT * mergeable as i32
        - DISORDER_WEIGHT * against(1).min(against(-1))
        - bulk
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackedBoard(pub(super) u64);

impl PackedBoard {
    /// A tile over 32768 has no four-bit rank, so unused ranks are closed up from the top. Tiles
    /// stay equal or unequal as they were, and so the same moves are legal.
    pub(super) fn new(board: &Board) -> PackedBoard {
        let mut ranks = board.0;
        while let Some(highest) = ranks.into_iter().max().filter(|&rank| rank > HIGHEST_RANK)
            && let Some(unused) = (1..highest).rfind(|rank| !ranks.contains(rank))
        {
            ranks = ranks.map(|rank| rank - u8::from(rank > unused));
        }
        PackedBoard::from_ranks(ranks)
    }

    fn from_ranks(ranks: [u8; 16]) -> PackedBoard {
        PackedBoard(
            ranks.iter().rfold(0, |bits, &rank| bits << 4 | u64::from(rank.min(HIGHEST_RANK))),
        )
    }

    /// The lowest bit of each empty cell.
    pub(super) fn empty_cells(self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & 0x1111_1111_1111_1111
    }

    /// Swaps within each 2x2 block of cells, then swaps the blocks.
    fn transposed(self) -> PackedBoard {
        let swap = |bits: u64, mask: u64, shift: u32| {
            let differing = (bits ^ bits >> shift) & mask;
            bits ^ differing ^ differing << shift
        };
        PackedBoard(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    fn row(self, number: u32) -> usize {
        usize::from((self.0 >> (16 * number)) as u16)
    }

    fn slide_rows(self, rows: &Rows) -> [PackedBoard; 2] {
        let (mut left, mut right) = (0, 0);
        for number in 0..4 {
            let [to_left, to_right] = rows.slid[self.row(number)];
            left |= u64::from(to_left) << (16 * number);
            right |= u64::from(to_right) << (16 * number);
        }
        [PackedBoard(left), PackedBoard(right)]
    }

    /// The board after each slide, in the order of [`Dir::ALL`].
    pub(super) fn slides(self, rows: &Rows) -> [PackedBoard; 4] {
        let [left, right] = self.slide_rows(rows);
        let [up, down] = self.transposed().slide_rows(rows);
        [left, up.transposed(), right, down.transposed()]
    }

    /// The worth of its rows and columns.
    pub(super) fn worth(self, rows: &Rows) -> i32 {
        let columns = self.transposed();
        (0..4).map(|number| rows.worth[self.row(number)] + rows.worth[columns.row(number)]).sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_row_and_column_slides_as_on_the_plain_board() {
        for row in 0..=u64::from(u16::MAX) {
            let flat = PackedBoard(row << (16 * (row % 4)));
            for packed in [flat, flat.transposed()] {
                let board = Board(std::array::from_fn(|cell| (packed.0 >> (4 * cell) & 15) as u8));
                let plain =
                    Dir::ALL.map(|dir| PackedBoard::from_ranks(board.slide(dir, |_| {}).0.0));
                assert_eq!(packed.slides(&ROWS), plain);
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn tiles_beyond_32768_keep_the_same_legal_moves(powers in prop::array::uniform16(6..=17u8)) {
            let (board, packed) = (Board(powers), PackedBoard::new(&Board(powers)));
            let legal = packed.slides(&ROWS).map(|next| next != packed);
            prop_assert_eq!(legal, Dir::ALL.map(|dir| board.can_slide(dir)));
        }
    }
}
