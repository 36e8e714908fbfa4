//! Every search that the app runs.

use std::sync::Arc;

use super::Unstarted;
use crate::Budget;
use crate::arcade::{klotski, twenty48};
use crate::grid::Dir;
use crate::stone::generate::{GenerateError, Recipe, generate_within};
use crate::stone::guide::{Guide, Hint, Rewind, Verdict};
use crate::stone::solve::{Options, Outcome};
use crate::stone::{self, Board, Level, Move, Position};
use crate::timeline::Playable;

fn search<T>(run: impl FnOnce(&dyn Budget) -> T + Send + 'static) -> Unstarted<T> {
    Unstarted { result: Box::new(run), seconds: None }
}

pub(crate) fn generate(recipe: Recipe) -> Unstarted<Result<Level, GenerateError>> {
    search(move |budget| generate_within(&recipe, budget))
}

/// Solves `board` from its start.
pub(crate) fn solve(board: Arc<Board>, options: Options) -> Unstarted<Outcome> {
    search(move |budget| stone::solve::solve(&Position::new(board), options, budget))
}

/// See [`Guide::hint`].
pub(crate) fn hint(guide: &Arc<Guide>, position: &Position) -> Unstarted<Hint> {
    let (guide, position) = (Arc::clone(guide), position.clone());
    search(move |budget| guide.hint(&position, budget))
}

/// See [`Guide::verdict`].
pub(crate) fn verdict(guide: &Arc<Guide>, position: &Position, made: Move) -> Unstarted<Verdict> {
    let (guide, position) = (Arc::clone(guide), position.clone());
    search(move |budget| guide.verdict(&position, made, budget))
}

/// See [`Guide::rewind`].
pub(crate) fn rewind(
    guide: &Arc<Guide>,
    position: &Position,
    moves: Vec<Move>,
) -> Unstarted<Rewind> {
    let (guide, position) = (Arc::clone(guide), position.clone());
    search(move |budget| guide.rewind(&position, &moves, budget))
}

/// See [`Guide::reset_chamber`].
pub(crate) fn reset_chamber(
    guide: &Arc<Guide>,
    position: &Position,
    moves: Vec<Move>,
) -> Unstarted<Option<(usize, Vec<Dir>)>> {
    let (guide, position) = (Arc::clone(guide), position.clone());
    search(move |budget| guide.reset_chamber(&position, &moves, budget))
}

/// The fewest moves that finish `game`, if any do.
pub(crate) fn klotski_solution(
    game: klotski::KlotskiGame,
) -> Unstarted<Option<Vec<klotski::Move>>> {
    search(move |budget| game.solution(budget))
}

/// See [`klotski::random_layout`].
pub(crate) fn klotski_random(
    seed: u64,
    difficulty: klotski::Difficulty,
) -> Unstarted<Option<klotski::Layout>> {
    search(move |budget| klotski::random_layout(seed, difficulty, budget))
}

/// The engine's next `count` moves, or fewer if the game ends. New tiles follow from the seed, so
/// a copy of the game can be played ahead; the engine itself sees only the board.
pub(crate) fn twenty48_moves(
    mut game: twenty48::Twenty48Position,
    count: usize,
) -> Unstarted<Vec<Dir>> {
    search(move |budget| {
        let mut engine = twenty48::Engine::new();
        let next = || {
            let dir = engine.best_move(game.board(), budget).filter(|_| !budget.is_spent())?;
            game.make(&dir).map(|_| dir)
        };
        std::iter::from_fn(next).take(count).collect()
    })
}
