//! The rules of 2048.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::board::{Board, SIZE, Travel};
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::{Dir, Pos};
use crate::random::Random;
use crate::timeline::{Playable, Timeline};

const WINNING_TILE: u32 = 2048;
/// Ends the text of a game whose player chose to keep going.
const KEPT_GOING: char = '+';

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    before: Board,
    pub(crate) dir: Dir,
    /// Where the new tile is.
    pub(crate) spawned: Pos,
    /// Above zero if any tiles merged.
    pub(crate) points: u32,
}

impl Turn {
    /// Tells `visit` of every tile that was on the board before the move.
    pub(crate) fn for_each_travel(&self, visit: impl FnMut(Travel)) {
        self.before.slide(self.dir, visit);
    }
}

/// The board that a seed and some moves have led to.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Twenty48Position {
    seed: u64,
    board: Board,
    score: u32,
    moves: u64,
}

impl Twenty48Position {
    pub(crate) fn new(seed: u64) -> Twenty48Position {
        let mut board = Board::default();
        let mut random = Random::new(seed, 0);
        board.spawn(&mut random);
        board.spawn(&mut random);
        Twenty48Position { seed, board, score: 0, moves: 0 }
    }

    #[cfg(test)]
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn has_winning_tile(&self) -> bool {
        self.board.max_tile() >= WINNING_TILE
    }
}

impl Playable for Twenty48Position {
    type Move = Dir;
    type Made = Turn;

    /// Slides the tiles and adds one. No tile is added if nothing would move.
    fn make(&mut self, &dir: &Dir) -> Option<Turn> {
        let before = Some(self.board).filter(|board| board.can_slide(dir))?;
        let points;
        (self.board, points) = before.slide(dir, |_| {});
        self.moves += 1;
        self.score += points;
        // Each move has its own stream, so making it again after an undo draws the same tile.
        let spawned = self.board.spawn(&mut Random::new(self.seed, self.moves));
        Some(Turn { before, dir, spawned: SIZE.pos(spawned), points })
    }

    fn take_back(&mut self, turn: &Turn) {
        self.board = turn.before;
        self.score -= turn.points;
        self.moves -= 1;
    }

    fn is_over(&self) -> bool {
        !Dir::ALL.iter().any(|&dir| self.board.can_slide(dir))
    }

    fn score(&self) -> u64 {
        self.score.into()
    }

    fn reseed(&mut self, seed: u64) -> Option<u64> {
        Some(std::mem::replace(self, Twenty48Position::new(seed)).seed)
    }
}

/// A seed and the moves made, written as in `7 lurd`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Twenty48Replay {
    pub(crate) seed: u64,
    pub(crate) moves: Vec<Dir>,
    /// Whether the player made a 2048 and chose to go on.
    pub(crate) keeps_going: bool,
}

impl Twenty48Replay {
    pub(crate) fn of(timeline: &Timeline<Twenty48Position>, keeps_going: bool) -> Twenty48Replay {
        let moves = timeline.moves().copied().collect();
        Twenty48Replay { seed: timeline.position().seed, moves, keeps_going }
    }

    /// `None` if a move is illegal.
    pub(crate) fn play(&self) -> Option<Timeline<Twenty48Position>> {
        Timeline::after(Twenty48Position::new(self.seed), self.moves.iter().copied())
    }
}

impl fmt::Display for Twenty48Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.seed)?;
        let mut letters = self.moves.iter().map(|dir| dir.letter());
        letters.try_for_each(|letter| f.write_char(letter))?;
        if self.keeps_going { f.write_char(KEPT_GOING) } else { Ok(()) }
    }
}

impl FromStr for Twenty48Replay {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Twenty48Replay, BadReplay> {
        let (seed, moves) = text.split_once(' ').ok_or(BadReplay)?;
        let letters = moves.strip_suffix(KEPT_GOING).unwrap_or(moves).chars();
        let replay = Twenty48Replay {
            seed: seed.parse().map_err(|_| BadReplay)?,
            moves: letters.map(Dir::from_letter).collect::<Option<_>>().ok_or(BadReplay)?,
            keeps_going: moves.ends_with(KEPT_GOING),
        };
        replay.play().map(|_| replay).ok_or(BadReplay)
    }
}

stored_as_text!(Twenty48Replay);

#[cfg(test)]
mod tests {
    use super::*;

    fn with_top_row(row: [u8; 4]) -> Twenty48Position {
        let mut position = Twenty48Position { board: Board::default(), ..Twenty48Position::new(1) };
        position.board.0[..4].copy_from_slice(&row);
        position
    }

    fn played_out(seed: u64) -> Timeline<Twenty48Position> {
        let mut game = Timeline::new(Twenty48Position::new(seed));
        let mut random = Random::new(seed, u64::MAX);
        while !game.position().is_over() {
            game.play(random.pick(&Dir::ALL).unwrap());
        }
        game
    }

    #[test]
    fn a_game_starts_with_two_tiles() {
        let start = Twenty48Position::new(3);
        assert_eq!(SIZE.positions().filter_map(|pos| start.board().tile(pos)).count(), 2);
    }

    #[test]
    fn a_move_that_changes_nothing_spawns_nothing() {
        let mut position = with_top_row([1, 2, 0, 0]);
        assert_eq!((position.make(&Dir::Left), position.make(&Dir::Up)), (None, None));
        assert_eq!(position, with_top_row([1, 2, 0, 0]));
    }

    #[test]
    fn two_tiles_of_1024_make_the_winning_one() {
        let mut position = with_top_row([10, 10, 0, 0]);
        assert!(!position.has_winning_tile());
        assert_eq!(position.make(&Dir::Left).unwrap().points, 2048);
        assert_eq!((position.has_winning_tile(), position.score()), (true, 2048));
    }

    #[test]
    fn undo_cannot_reroll_the_spawn() {
        let end = played_out(5);
        let mut game = Timeline::new(Twenty48Position::new(5));
        for &dir in end.moves() {
            let before = game.position().clone();
            for other in Dir::ALL {
                if game.play(other).is_some() {
                    game.undo();
                }
                assert_eq!(game.position(), &before);
            }
            game.play(dir).unwrap();
        }
        assert_eq!(game.position(), end.position());
    }

    #[test]
    fn a_reset_deals_anew_and_undo_brings_each_earlier_game_back() {
        let mut game = played_out(5);
        let first = game.position().clone();
        assert!(game.reset(6) && game.reset(7));
        Dir::ALL.into_iter().find_map(|dir| game.play(dir)).unwrap();
        game.reset(8);
        let stored = serde_json::from_value(serde_json::json!(game.history())).unwrap();
        let mut game = Timeline::resume(Twenty48Position::new(8), stored).unwrap();
        let seeds = [(); 3].map(|()| game.undo().map(|_| game.position().seed()));
        assert_eq!((seeds, game.position()), ([7, 7, 5].map(Some), &first));
        while game.redo().is_some() {}
        assert_eq!(game.position(), &Twenty48Position::new(8));
    }

    #[test]
    fn a_game_is_stored_and_watched_again() {
        let end = played_out(9);
        let text = Twenty48Replay::of(&end, false).to_string();
        let replay: Twenty48Replay = serde_json::from_value(serde_json::json!(text)).unwrap();
        assert_eq!(replay.play().unwrap().position(), end.position());
        for bad in ["", "9", "x l", "9 q", "9 ++", &format!("{text}l")] {
            assert_eq!(bad.parse::<Twenty48Replay>(), Err(BadReplay), "{bad}");
        }
    }

    #[test]
    fn a_stored_game_means_the_same_in_every_release() {
        let replay: Twenty48Replay = "2026 rulurdlurdlu+".parse().unwrap();
        let end = replay.play().unwrap().position().clone();
        assert_eq!(
            (end.board.0, end.score, replay.keeps_going),
            ([2, 1, 0, 0, 3, 3, 1, 0, 2, 0, 0, 0, 0, 0, 0, 0], 40, true)
        );
    }
}
