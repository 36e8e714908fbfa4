//! A game in progress: a position, and the history that undo and redo walk along.

use std::sync::Arc;

use super::history::{Entries, Entry, History};
use super::{Board, Move, Position};
use crate::grid::Dir;

/// A board and the moves made on it, with unlimited undo and redo.
///
/// Whatever is undone or reset, [`Game::moves`] always replays from the board to the position.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: History,
}

/// A stored history with a move that its board does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {0} of the history cannot be played on its board")]
pub(crate) struct IllegalHistory(usize);

impl Game {
    /// A game with no move made.
    pub fn new(board: Arc<Board>) -> Game {
        Game { position: Position::new(board), history: History::default() }
    }

    /// Replays a stored history.
    pub(crate) fn resume(board: Arc<Board>, history: History) -> Result<Game, IllegalHistory> {
        let mut game = Game { position: Position::new(board), history };
        let moves = std::mem::take(&mut game.history.past.moves);
        game.swap_tail(0, &moves);
        let played = game.history.past.len();
        if played == moves.0.len() { Ok(game) } else { Err(IllegalHistory(played + 1)) }
    }

    /// Makes room for so many more moves, so that making them allocates nothing.
    pub(crate) fn reserve(&mut self, moves: usize) {
        self.history.past.moves.0.reserve(moves);
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Where everything stands now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that lead from the start to the position.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.history.past.moves.0.iter().map(|entry| entry.made())
    }

    /// Those moves as plain LURD.
    pub fn lurd(&self) -> String {
        self.moves().map(Move::letter).collect()
    }

    /// Moves the player one tile. A blocked move changes nothing and returns `None`.
    pub fn step(&mut self, dir: Dir) -> Option<Move> {
        self.extend(dir, false)
    }

    /// Like [`Game::step`], but if `joined`, one undo takes this move back with the one before.
    pub(crate) fn extend(&mut self, dir: Dir, joined: bool) -> Option<Move> {
        let made = self.record(dir, joined)?;
        self.history.future.clear();
        Some(made)
    }

    /// Takes back the last action: a move, a run of moves or a reset. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        if let Some(rewrite) = self.history.past.pop_rewrite() {
            let tail = self.swap_tail(rewrite.keep, &rewrite.tail);
            self.history.future.push_rewrite(rewrite.keep, tail);
            return true;
        }
        let before = self.history.past.len();
        while self.undo_move().is_some_and(Entry::is_joined) {}
        self.history.past.len() < before
    }

    /// Goes back to just before the last push, or undoes a reset that came after it.
    pub fn undo_push(&mut self) -> bool {
        if self.history.past.has_rewrite_on_top() {
            return self.undo();
        }
        let before = self.history.past.len();
        while self.undo_move().is_some_and(|entry| !entry.made().is_push()) {}
        self.history.past.len() < before
    }

    /// Does the last undone action again. Says whether there was one.
    pub fn redo(&mut self) -> bool {
        if let Some(rewrite) = self.history.future.pop_rewrite() {
            let tail = self.swap_tail(rewrite.keep, &rewrite.tail);
            self.history.past.push_rewrite(rewrite.keep, tail);
            return true;
        }
        let before = self.history.past.len();
        while let Some(entry) = self.history.future.top_move() {
            if self.history.past.len() > before && !entry.is_joined() {
                break;
            }
            self.history.future.moves.0.pop();
            self.record(entry.made().dir, entry.is_joined());
        }
        self.history.past.len() > before
    }

    /// Goes back to the start, as one action that can be undone. Says whether anything changed.
    pub fn reset(&mut self) -> bool {
        self.rewrite(0, &[])
    }

    /// Leaves nothing to redo.
    pub(crate) fn forget_undone(&mut self) {
        self.history.future.clear();
    }

    /// Replaces the moves after the first `keep` with `tail`, as far as that is legal, as one
    /// action that can be undone. Says whether anything changed.
    pub(crate) fn rewrite(&mut self, keep: usize, tail: &[Dir]) -> bool {
        if self.moves().skip(keep).map(|made| made.dir).eq(tail.iter().copied()) {
            return false;
        }
        let replaced = self.swap_tail(keep, &Entries::default());
        let keep = self.history.past.len();
        tail.iter().map_while(|&dir| self.record(dir, false)).for_each(drop);
        self.history.past.push_rewrite(keep, replaced);
        self.history.future.clear();
        true
    }

    fn record(&mut self, dir: Dir, joined: bool) -> Option<Move> {
        let made = self.position.step(dir)?;
        self.history.past.moves.0.push(Entry::new(made, joined));
        Some(made)
    }

    fn undo_move(&mut self) -> Option<Entry> {
        let entry = self.history.past.top_move()?;
        self.history.past.moves.0.pop();
        self.position.unstep(entry.made());
        self.history.future.moves.0.push(entry);
        Some(entry)
    }

    /// Unwinds to the first `keep` moves and plays `tail` from there. Returns what it unwound.
    fn swap_tail(&mut self, keep: usize, tail: &Entries) -> Entries {
        let keep = keep.min(self.history.past.len());
        let unwound = self.history.past.moves.0.split_off(keep);
        for entry in unwound.iter().rev() {
            self.position.unstep(entry.made());
        }
        tail.0
            .iter()
            .map_while(|entry| self.record(entry.made().dir, entry.is_joined()))
            .for_each(drop);
        Entries(unwound)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::stone::{test_board, test_moves};
    use crate::testing::seeded;

    const EVERY_TILE: &str = "\
#########
#  T  H #
# SPS ~ #
# ~S S=G#
#  T  #E#
#########
Link: 8,4 <- 4,2";

    fn played(moves: &str) -> Game {
        let mut game = Game::new(test_board(EVERY_TILE));
        for dir in test_moves(moves) {
            game.step(dir).expect("a legal move");
        }
        game
    }

    #[test]
    fn undo_push_goes_back_to_before_the_last_push() {
        let mut game = played("rrull");
        assert!(game.undo_push());
        assert_eq!(game.lurd(), "R");
    }

    #[test]
    fn joined_moves_undo_and_redo_as_one() {
        let mut game = played("u");
        game.extend(Dir::Right, false);
        game.extend(Dir::Right, true);
        game.step(Dir::Left);
        for expected in ["urr", "u"] {
            game.undo();
            assert_eq!(game.lurd(), expected);
        }
        game.redo();
        assert_eq!(game.lurd(), "urr");
    }

    #[test]
    fn a_reset_at_the_start_leaves_nothing_to_undo() {
        let mut game = played("");
        assert!(!game.reset());
        assert!(!game.undo());
    }

    #[test]
    fn a_history_from_another_board_is_refused() {
        let history = played("u").history().clone();
        assert_eq!(Game::resume(test_board("#P E#"), history).err(), Some(IllegalHistory(1)));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn undo_and_redo_restore_every_state_exactly(
            classic: bool,
            actions in prop::collection::vec(0..14u8, 0..120),
        ) {
            let board = test_board(if classic { "######\n# .  #\n#$@* #\n# $. #\n######" } else { EVERY_TILE });
            let mut game = Game::new(Arc::clone(&board));
            let mut states = vec![game.position().clone()];
            for action in actions {
                let changed = match action {
                    12 => game.reset(),
                    13 => game.rewrite(game.position().steps() as usize / 2, &[Dir::Up, Dir::Left]),
                    _ => game.step(Dir::from_bits(action)).is_some(),
                };
                states.extend(changed.then(|| game.position().clone()));
            }
            for (undone, state) in states.iter().rev().enumerate() {
                prop_assert_eq!(game.position(), state);
                if undone == states.len() / 2 {
                    let stored = serde_json::to_string(game.history()).unwrap();
                    game = Game::resume(Arc::clone(&board), serde_json::from_str(&stored).unwrap()).unwrap();
                }
                prop_assert_eq!(game.undo(), undone + 1 < states.len());
            }
            for state in &states {
                prop_assert_eq!(game.position(), state);
                game.redo();
            }
        }
    }
}
