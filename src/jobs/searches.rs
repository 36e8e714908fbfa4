//! The searches as the app asks for them, each with the type of its own answer.

use std::sync::Arc;

use super::Unstarted;
use super::question::{Question, SearchResult};
use super::wire::GuidedPosition;
use crate::arcade::klotski::{self, KlotskiGame};
use crate::arcade::twenty48::Twenty48Position;
use crate::grid::Dir;
use crate::stone::generate::{GenerateError, Recipe};
use crate::stone::guide::{Guide, Hint, HintOptions, Rewind, Verdict};
use crate::stone::optimise::{Metric, Optimised};
use crate::stone::solve::{Options, Outcome};
use crate::stone::{Board, Level, Move, Position};

/// Asks a [`Question`], and takes the value out of the [`SearchResult`] of the same name.
macro_rules! ask {
    ($name:ident($($input:expr),+)) => {
        Unstarted::search(Question::$name($($input),+), |result| match result {
            SearchResult::$name(value) => Some(value),
            _ => None,
        })
    };
}

pub(crate) fn generate(recipe: Recipe) -> Unstarted<Result<Level, GenerateError>> {
    ask!(Generate(recipe))
}

/// Solves `board` from its start.
pub(crate) fn solve(board: Arc<Board>, options: Options) -> Unstarted<Outcome> {
    ask!(Solve(board, options))
}

/// Shortens `moves`, which begin at the start of `board`. On any but a small board it goes on for
/// as long as it is let.
pub(crate) fn optimise(board: Arc<Board>, moves: Vec<Dir>, metric: Metric) -> Unstarted<Optimised> {
    ask!(Optimise(board, moves, metric))
}

/// See [`Guide::hint`]. The player waits for it, so it may use every core.
pub(crate) fn hint(
    guide: &Arc<Guide>,
    position: &Position,
    options: HintOptions,
) -> Unstarted<Hint> {
    ask!(Hint(GuidedPosition::new(guide, position), options)).on_every_core()
}

/// See [`Guide::verdict`].
pub(crate) fn verdict(guide: &Arc<Guide>, position: &Position, made: Move) -> Unstarted<Verdict> {
    ask!(Verdict(GuidedPosition::new(guide, position), made))
}

/// See [`Guide::rewind`].
pub(crate) fn rewind(
    guide: &Arc<Guide>,
    position: &Position,
    moves: Vec<Move>,
) -> Unstarted<Rewind> {
    ask!(Rewind(GuidedPosition::new(guide, position), moves))
}

/// See [`Guide::reset_chamber`].
pub(crate) fn reset_chamber(
    guide: &Arc<Guide>,
    position: &Position,
    moves: Vec<Move>,
) -> Unstarted<Option<(usize, Vec<Dir>)>> {
    ask!(ResetChamber(GuidedPosition::new(guide, position), moves))
}

/// The fewest moves that finish `game`, if any do.
pub(crate) fn klotski_solution(game: KlotskiGame) -> Unstarted<Option<Vec<klotski::Move>>> {
    ask!(KlotskiSolution(game))
}

/// See [`klotski::random_layout`].
pub(crate) fn klotski_random(
    seed: u64,
    difficulty: klotski::Difficulty,
) -> Unstarted<Option<klotski::Layout>> {
    ask!(KlotskiRandom(seed, difficulty))
}

/// The engine's next `count` moves, or fewer if the game ends.
pub(crate) fn twenty48_moves(position: Twenty48Position, count: usize) -> Unstarted<Vec<Dir>> {
    ask!(Twenty48Moves(position, count))
}
