//! The hint engine: the move whose expected outcome, a few moves on, is best.

use super::Board;
use super::packed::{PackedBoard, ROWS, Rows};
use crate::Budget;
use crate::grid::Dir;

/// Chances are in parts of this.
const CERTAIN: u32 = 1 << 30;
/// A line of play less likely than this is judged as it stands.
const NEGLIGIBLE: u32 = CERTAIN / 2000;
/// The search goes a move deeper for as long as it has judged fewer boards than this.
const DEEPEN_BELOW: u32 = 8_000;
const DEEPEST: u8 = 8;
/// How much worse than the present board a lost game counts.
const LOSS: i32 = 1_600_000;
const CACHE_BITS: u32 = 14;

#[derive(Clone, Copy, Default)]
struct Cached {
    board: PackedBoard,
    worth: i32,
    depth: u8,
}

/// Keeps its scratch memory between moves. Its advice depends on the board alone.
pub(crate) struct Engine {
    rows: &'static Rows,
    cache: Vec<Cached>,
    lost_worth: i32,
    judged: u32,
}

impl Engine {
    /// The first one builds the tables of rows, which can take longer than a frame.
    pub(crate) fn new() -> Engine {
        let cache = vec![Cached::default(); 1 << CACHE_BITS];
        Engine { rows: &ROWS, cache, lost_worth: 0, judged: 0 }
    }

    /// The best move, or `None` if the game is over. A spent budget only makes it look less far.
    pub(crate) fn best_move(&mut self, board: &Board, budget: &dyn Budget) -> Option<Dir> {
        let packed = PackedBoard::new(board);
        let slides = packed.slides(self.rows);
        let legal = Dir::ALL.into_iter().filter(|&dir| board.can_slide(dir));
        self.cache.fill(Cached::default());
        self.lost_worth = packed.worth(self.rows) - LOSS;
        self.judged = 0;
        let mut best = None;
        for depth in 1..=DEEPEST {
            best =
                legal.clone().max_by_key(|&dir| self.expect(slides[dir as usize], depth, CERTAIN));
            if self.judged >= DEEPEN_BELOW || budget.is_spent() {
                break;
            }
        }
        best
    }

    /// The worth of a board just slid, averaged over where the new tile may come.
    #[inline(always)]
    fn expect(&mut self, board: PackedBoard, depth: u8, chance: u32) -> i32 {
        if depth == 0 || chance < NEGLIGIBLE {
            self.judged += 1;
            board.worth(self.rows)
        } else {
            self.average(board, depth, chance)
        }
    }

    fn average(&mut self, board: PackedBoard, depth: u8, chance: u32) -> i32 {
        let slot = (board.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize;
        let cached = self.cache[slot];
        if cached.board == board && cached.depth >= depth {
            return cached.worth;
        }
        let mut empty = board.empty_cells();
        let tenths = 10 * empty.count_ones();
        let (share, mut sum) = (chance / tenths, 0);
        while empty != 0 {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            sum += 9 * i64::from(self.choose(PackedBoard(board.0 | two), depth - 1, 9 * share));
            sum += i64::from(self.choose(PackedBoard(board.0 | two << 1), depth - 1, share));
        }
        let worth = (sum / i64::from(tenths)) as i32;
        self.cache[slot] = Cached { board, worth, depth };
        worth
    }

    /// The worth of the best move from a board that has its new tile.
    fn choose(&mut self, board: PackedBoard, depth: u8, chance: u32) -> i32 {
        let mut best = self.lost_worth;
        for next in board.slides(self.rows) {
            if next != board {
                best = best.max(self.expect(next, depth, chance));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::super::Twenty48Position;
    use super::*;
    use crate::timeline::Playable;

    fn advice(powers: [u8; 16]) -> Option<Dir> {
        Engine::new().best_move(&Board(powers), &|| false)
    }

    #[test]
    fn it_wins_a_game() {
        let (mut game, mut engine) = (Twenty48Position::new(1), Engine::new());
        while !game.has_winning_tile() {
            let dir = engine.best_move(game.board(), &|| false).expect("it is not yet lost");
            assert!(game.make(&dir).is_some());
        }
    }

    #[test]
    fn it_tells_large_tiles_apart() {
        let stuck = [17, 16, 15, 14, 10, 11, 12, 13, 9, 8, 7, 6, 2, 3, 4, 5];
        assert_eq!(advice(stuck), None);
        let mut mergeable = stuck;
        mergeable[0] = 16;
        assert!(advice(mergeable).is_some_and(Dir::is_horizontal));
    }

    #[test]
    fn a_spent_budget_still_gives_a_legal_move() {
        let board = Board([1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(Engine::new().best_move(&board, &|| true), Some(Dir::Down));
    }
}
