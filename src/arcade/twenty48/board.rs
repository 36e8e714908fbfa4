//! The tiles, and what a slide does to them.

use crate::grid::{Dir, Pos, Size};
use crate::random::Random;

pub(crate) const SIZE: Size = Size::new(4, 4);

/// A cell holds the power of two of its tile, or 0 if it is empty. Cells are in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Board(pub(super) [u8; 16]);

/// Where one tile went in a slide; perhaps nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Travel {
    pub(crate) from: Pos,
    pub(crate) to: Pos,
    /// Its number before the slide.
    pub(crate) value: u32,
    /// Whether it joined the tile that got to `to` before it.
    pub(crate) merges: bool,
}

/// The cells of each line, from the edge that `dir` points at.
fn lines(dir: Dir) -> [[usize; 4]; 4] {
    let cell = |line: usize, place: usize| match dir {
        Dir::Left => line * 4 + place,
        Dir::Right => line * 4 + 3 - place,
        Dir::Up => place * 4 + line,
        Dir::Down => (3 - place) * 4 + line,
    };
    std::array::from_fn(|line| std::array::from_fn(|place| cell(line, place)))
}

impl Board {
    /// The number on the tile at `pos`, if there is one.
    pub(crate) fn tile(&self, pos: Pos) -> Option<u32> {
        let power = self.0[SIZE.index(pos)?];
        (power > 0).then(|| 1 << power)
    }

    pub(crate) fn max_tile(&self) -> u32 {
        SIZE.positions().filter_map(|pos| self.tile(pos)).max().unwrap_or(0)
    }

    /// The board after a slide, before any new tile, and its points. Tells `watch` of every tile's
    /// travel.
    pub(super) fn slide(&self, dir: Dir, mut watch: impl FnMut(Travel)) -> (Board, u32) {
        let mut after = Board::default();
        let mut points = 0;
        for line in lines(dir) {
            let (mut filled, mut unmerged) = (0, None);
            for from in line.into_iter().filter(|&cell| self.0[cell] > 0) {
                let power = self.0[from];
                let merges = unmerged == Some(power);
                filled += usize::from(!merges);
                unmerged = (!merges).then_some(power);
                let to = line[filled - 1];
                after.0[to] = power + u8::from(merges);
                points += u32::from(merges) << after.0[to];
                watch(Travel { from: SIZE.pos(from), to: SIZE.pos(to), value: 1 << power, merges });
            }
        }
        (after, points)
    }

    pub(super) fn can_slide(&self, dir: Dir) -> bool {
        self.slide(dir, |_| {}).0 != *self
    }

    /// Puts a 2, or one time in ten a 4, on an empty cell, and returns that cell.
    pub(super) fn spawn(&mut self, random: &mut Random) -> usize {
        let power = 1 + u8::from(random.chance(1, 10));
        let mut empty = (0..16).filter(|&cell| self.0[cell] == 0);
        let chosen = random.below(empty.clone().count() as u32);
        let cell = empty.nth(chosen as usize).expect("a slide leaves a cell empty");
        self.0[cell] = power;
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A row slid to the left the obvious way, and its points.
    fn reference(row: [u8; 4]) -> ([u8; 4], u32) {
        let mut tiles: Vec<u8> = row.into_iter().filter(|&power| power > 0).collect();
        let (mut index, mut points) = (0, 0);
        while index + 1 < tiles.len() {
            if tiles[index] == tiles[index + 1] {
                tiles.remove(index + 1);
                tiles[index] += 1;
                points += 1 << tiles[index];
            }
            index += 1;
        }
        tiles.resize(4, 0);
        (tiles.try_into().unwrap(), points)
    }

    fn with_line(cells: [usize; 4], row: [u8; 4]) -> Board {
        let mut board = Board::default();
        for (cell, power) in cells.into_iter().zip(row) {
            board.0[cell] = power;
        }
        board
    }

    /// Up to 131072, the largest tile that the board has room to make.
    #[test]
    fn every_possible_row_slides_as_the_reference_does() {
        let ways = [
            (Dir::Left, [4, 5, 6, 7]),
            (Dir::Right, [15, 14, 13, 12]),
            (Dir::Up, [2, 6, 10, 14]),
            (Dir::Down, [12, 8, 4, 0]),
        ];
        for number in 0..18u32.pow(4) {
            let row = [0, 1, 2, 3].map(|place| (number / 18u32.pow(place) % 18) as u8);
            let (expected, points) = reference(row);
            for (dir, cells) in ways {
                let slid = with_line(cells, row).slide(dir, |_| {});
                assert_eq!(slid, (with_line(cells, expected), points));
            }
        }
    }

    #[test]
    fn a_tile_merges_once_and_the_far_pair_first() {
        let right = |row| with_line([0, 1, 2, 3], row).slide(Dir::Right, |_| {}).0.0[..4].to_vec();
        assert_eq!(right([1, 1, 2, 0]), [0, 0, 2, 2], "2 2 4 . is . . 4 4");
        assert_eq!(right([0, 2, 2, 2]), [0, 0, 2, 3], ". 4 4 4 is . . 4 8");
    }

    #[test]
    fn each_tile_tells_where_it_went() {
        let mut seen = Vec::new();
        let board = with_line([0, 1, 2, 3], [1, 1, 0, 2]);
        board
            .slide(Dir::Right, |tile| seen.push((tile.from.x, tile.to.x, tile.value, tile.merges)));
        assert_eq!(seen, [(3, 3, 4, false), (1, 2, 2, false), (0, 2, 2, true)]);
    }

    #[test]
    fn new_tiles_are_twos_nine_times_in_ten_on_any_empty_cell_alike() {
        let (mut cells, mut fours) = ([0; 16], 0);
        for turn in 0..24_000 {
            let mut board = with_line([0, 5, 10, 15], [3; 4]);
            let cell = board.spawn(&mut Random::new(7, turn));
            cells[cell] += 1;
            fours += u32::from(board.0[cell] == 2);
        }
        assert!((2250..2550).contains(&fours), "{fours}");
        for (cell, count) in cells.into_iter().enumerate() {
            assert!(if cell % 5 == 0 { count == 0 } else { (1850..2150).contains(&count) });
        }
    }
}
