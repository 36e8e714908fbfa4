//! A game of 2048 in progress.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::board::Trace;
use super::{Board, SIZE, Travel};
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::{Dir, Pos};
use crate::random::Random;

const WINNING_TILE: u32 = 2048;
/// Ends the text of a game whose player chose to keep going.
const KEPT_GOING: char = '+';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// Waits for [`Game::begin`] or a first move.
    Start,
    Running,
    /// A 2048 has been made, and play waits for [`Game::keep_going`].
    Won,
    Over,
}

/// What one move did, for the animation.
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

/// A move, in the form that undo needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Played {
    dir: Dir,
    spawned: u8,
    trace: Trace,
}

/// A seed and the moves made. Its text, such as `7 lurd`, is both save and replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    seed: u64,
    board: Board,
    score: u32,
    history: Vec<Played>,
    undone: Vec<Dir>,
    has_begun: bool,
    keeps_going: bool,
}

impl Game {
    pub(crate) fn new(seed: u64) -> Game {
        let mut board = Board::default();
        let mut random = Random::new(seed, 0);
        board.spawn(&mut random);
        board.spawn(&mut random);
        let (history, undone) = Default::default();
        let (has_begun, keeps_going) = (false, false);
        Game { seed, board, score: 0, history, undone, has_begun, keeps_going }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn score(&self) -> u32 {
        self.score
    }

    pub(crate) fn moves(&self) -> impl ExactSizeIterator<Item = Dir> {
        self.history.iter().map(|played| played.dir)
    }

    pub(crate) fn state(&self) -> State {
        if !self.has_begun {
            State::Start
        } else if !self.keeps_going && self.board.max_tile() >= WINNING_TILE {
            State::Won
        } else if Dir::ALL.iter().any(|&dir| self.board.can_slide(dir)) {
            State::Running
        } else {
            State::Over
        }
    }

    pub(crate) fn begin(&mut self) {
        self.has_begun = true;
    }

    /// Goes on after a win. Does nothing in any other state.
    pub(crate) fn keep_going(&mut self) {
        self.keeps_going |= self.state() == State::Won;
    }

    /// Slides the tiles and adds one. `None`, with no new tile, if nothing would move.
    pub(crate) fn play(&mut self, dir: Dir) -> Option<Turn> {
        self.begin();
        if self.state() != State::Running || !self.board.can_slide(dir) {
            return None;
        }
        self.undone.clear();
        Some(self.advance(dir))
    }

    fn advance(&mut self, dir: Dir) -> Turn {
        let before = self.board;
        let (mut after, trace) = before.slide(dir, |_| {});
        let points = after.points(trace);
        // Each move has its own stream, so making it again after an undo draws the same tile.
        let spawned = after.spawn(&mut Random::new(self.seed, self.history.len() as u64 + 1));
        self.history.push(Played { dir, spawned: spawned as u8, trace });
        self.board = after;
        self.score += points;
        Turn { before, dir, spawned: SIZE.pos(spawned), points }
    }

    /// Takes back the last move, if there is one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(Played { dir, spawned, trace }) = self.history.pop() else { return false };
        self.board.0[usize::from(spawned)] = 0;
        self.score -= self.board.points(trace);
        self.board = self.board.unslide(dir, trace);
        self.undone.push(dir);
        true
    }

    /// Makes the last undone move again.
    pub(crate) fn redo(&mut self) -> Option<Turn> {
        self.undone.pop().map(|dir| self.advance(dir))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.seed)?;
        let mark = self.keeps_going.then_some(KEPT_GOING);
        self.moves().map(Dir::letter).chain(mark).try_for_each(|letter| f.write_char(letter))
    }
}

impl FromStr for Game {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Game, BadReplay> {
        let (seed, moves) = text.split_once(' ').ok_or(BadReplay)?;
        let mut game = Game::new(seed.parse().map_err(|_| BadReplay)?);
        game.keeps_going = moves.ends_with(KEPT_GOING);
        for letter in moves.strip_suffix(KEPT_GOING).unwrap_or(moves).chars() {
            Dir::from_letter(letter).and_then(|dir| game.play(dir)).ok_or(BadReplay)?;
        }
        Ok(game)
    }
}

stored_as_text!(Game);

#[cfg(test)]
mod tests {
    use super::*;

    fn with_top_row(row: [u8; 4]) -> Game {
        let mut game = Game::new(1);
        game.board = Board::default();
        game.board.0[..4].copy_from_slice(&row);
        game
    }

    fn played_out(seed: u64) -> Game {
        let mut game = Game::new(seed);
        let mut random = Random::new(seed, u64::MAX);
        while game.state() != State::Over {
            game.play(random.pick(&Dir::ALL).unwrap());
        }
        game
    }

    #[test]
    fn a_game_starts_with_two_tiles_and_waits() {
        let mut game = Game::new(3);
        assert_eq!(SIZE.positions().filter_map(|pos| game.board().tile(pos)).count(), 2);
        assert_eq!(game.state(), State::Start);
        game.begin();
        assert_eq!(game.state(), State::Running);
    }

    #[test]
    fn a_move_that_changes_nothing_spawns_nothing() {
        let mut game = with_top_row([1, 2, 0, 0]);
        let board = *game.board();
        assert_eq!((game.play(Dir::Left), game.play(Dir::Up)), (None, None));
        assert_eq!((*game.board(), game.moves().len()), (board, 0));
    }

    #[test]
    fn a_win_waits_until_the_player_keeps_going() {
        let mut game = with_top_row([10, 10, 0, 0]);
        assert_eq!(game.play(Dir::Left).unwrap().points, 2048);
        assert_eq!((game.state(), game.play(Dir::Down)), (State::Won, None));
        game.keep_going();
        assert_eq!((game.state(), game.score()), (State::Running, 2048));
    }

    #[test]
    fn undo_cannot_reroll_the_spawn() {
        let end = played_out(5);
        let mut game = Game::new(5);
        for dir in end.moves() {
            let before = (*game.board(), game.score());
            for other in Dir::ALL {
                if game.play(other).is_some() {
                    game.undo();
                }
                assert_eq!((*game.board(), game.score()), before);
            }
            game.play(dir).unwrap();
        }
        assert_eq!((game.board(), game.score()), (end.board(), end.score()));
    }

    #[test]
    fn a_game_is_stored_and_watched_again() {
        let end = played_out(9);
        let mut game: Game = serde_json::from_value(serde_json::json!(end)).unwrap();
        while game.undo() {}
        assert_eq!(game.board(), Game::new(9).board());
        while game.redo().is_some() {}
        assert_eq!(game, end);
        for bad in ["", "9", "x l", "9 q", "9 ++", &format!("{end}l")] {
            assert_eq!(bad.parse::<Game>(), Err(BadReplay), "{bad}");
        }
    }

    #[test]
    fn a_stored_game_means_the_same_in_every_release() {
        let game: Game = "2026 rulurdlurdlu+".parse().unwrap();
        assert_eq!(
            (game.board().0, game.score(), game.keeps_going),
            ([2, 1, 0, 0, 3, 3, 1, 0, 2, 0, 0, 0, 0, 0, 0, 0], 40, true)
        );
    }
}
