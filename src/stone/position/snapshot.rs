//! A position without its board, to be sent to a search that runs somewhere else.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Position;
use crate::grid::{BitGrid, Pos};
use crate::stone::{Board, OnPush, Tile};

/// All of a position that does not follow from its board and the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    player: Pos,
    #[serde(with = "crate::grid::sparse")]
    stones: BitGrid,
    #[serde(with = "crate::grid::sparse")]
    filled: BitGrid,
    steps: u32,
    pushes: u32,
    won: bool,
}

impl Position {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let Position { player, steps, pushes, won, .. } = *self;
        let (stones, filled) = (self.stones.clone(), self.filled.clone());
        Snapshot { player, stones, filled, steps, pushes, won }
    }

    /// The position that `snapshot` was taken of. `None` if it does not fit `board`.
    pub(crate) fn restore(board: Arc<Board>, snapshot: Snapshot) -> Option<Position> {
        let Snapshot { player, stones, filled, steps, pushes, won } = snapshot;
        if stones.size() != board.size() || filled.size() != board.size() {
            return None;
        }
        let start = Position::new(Arc::clone(&board));
        let mut position = Position { player, steps, pushes, won, ..start };
        for &stone in board.stones() {
            position.set_stone(stone, false);
        }
        for pos in filled.ones() {
            match board.tile(pos).spec().on_push {
                OnPush::Seats => position.set_hollow(pos, true),
                OnPush::Fills => position.set_pit(pos, true),
                OnPush::Blocks if board.tile(pos) == Tile::Relic => position.set_relic(pos, true),
                OnPush::Blocks | OnPush::Rests | OnPush::Slides => return None,
            }
        }
        for stone in stones.ones() {
            let tile = position.tile(stone);
            if !tile.takes_stone() || tile.spec().becomes.is_some() {
                return None;
            }
            position.set_stone(stone, true);
        }
        position.is_free(player).then_some(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::solve::tests::random_positions;
    use crate::stone::test_board;

    #[test]
    fn a_snapshot_restores_its_position_exactly_and_fits_no_other_board() {
        let other = test_board("#PE#");
        for position in random_positions(5).take(2000) {
            let board = Arc::clone(position.board());
            assert_eq!(Position::restore(Arc::clone(&other), position.snapshot()), None);
            assert_eq!(Position::restore(board, position.snapshot()), Some(position));
        }
    }
}
