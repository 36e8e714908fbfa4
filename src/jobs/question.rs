//! Every search that the app runs, as data: what is asked, what is answered, and the bytes of both.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::message::{BadMessage, decode, encode};
use super::wire::{self, GuidedPosition};
use crate::arcade::klotski::{self, KlotskiGame};
use crate::arcade::twenty48::{Engine, Twenty48Position};
use crate::grid::Dir;
use crate::stone::generate::{GenerateError, Recipe, generate_with_progress};
use crate::stone::guide::{Hint, HintOptions, Memo, Rewind, Verdict};
use crate::stone::optimise::{Metric, Optimised, optimise};
use crate::stone::solve::{Options, Outcome, solve};
use crate::stone::{Board, Level, Move, Position};
use crate::timeline::Playable;
use crate::{Budget, SearchProgress};

const OPTIMISER_MEMORY: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Generate(#[serde(with = "wire::recipe")] Recipe),
    Solve(#[serde(with = "wire::board")] Arc<Board>, #[serde(with = "wire::SolveOptions")] Options),
    Optimise(#[serde(with = "wire::board")] Arc<Board>, Vec<Dir>, Metric),
    Hint(GuidedPosition, HintOptions),
    Verdict(GuidedPosition, Move),
    Rewind(GuidedPosition, Vec<Move>),
    ResetChamber(GuidedPosition, Vec<Move>),
    KlotskiSolution(KlotskiGame),
    KlotskiRandom(u64, klotski::Difficulty),
    Twenty48Moves(Twenty48Position, usize),
}

/// Each variant answers the [`Question`] of the same name.
#[derive(Serialize, Deserialize)]
pub(super) enum SearchResult {
    Generate(#[serde(with = "wire::generated")] Result<Level, GenerateError>),
    Solve(Outcome),
    Optimise(Optimised),
    Hint(Hint),
    Verdict(Verdict),
    Rewind(Rewind),
    ResetChamber(Option<(usize, Vec<Dir>)>),
    KlotskiSolution(Option<Vec<klotski::Move>>),
    KlotskiRandom(Option<klotski::Layout>),
    Twenty48Moves(Vec<Dir>),
}

impl Question {
    pub(super) fn search(&self, budget: &dyn Budget) -> SearchResult {
        match self {
            Question::Generate(recipe) => {
                let mut report =
                    |percent| budget.report(SearchProgress { percent, ..Default::default() });
                SearchResult::Generate(generate_with_progress(recipe, budget, &mut report))
            }
            Question::Solve(board, options) => {
                SearchResult::Solve(solve(&Position::new(board.clone()), *options, budget))
            }
            Question::Optimise(board, moves, metric) => {
                let start = Position::new(board.clone());
                SearchResult::Optimise(optimise(&start, moves, *metric, OPTIMISER_MEMORY, budget))
            }
            Question::Hint(at, options) => {
                SearchResult::Hint(at.guide.hint(&at.position, *options, budget))
            }
            Question::Verdict(at, made) => {
                SearchResult::Verdict(at.guide.verdict(&at.position, *made, budget))
            }
            Question::Rewind(at, moves) => {
                SearchResult::Rewind(at.guide.rewind(&at.position, moves, budget))
            }
            Question::ResetChamber(at, moves) => {
                SearchResult::ResetChamber(at.guide.reset_chamber(&at.position, moves, budget))
            }
            Question::KlotskiSolution(game) => SearchResult::KlotskiSolution(game.solution(budget)),
            Question::KlotskiRandom(seed, difficulty) => {
                SearchResult::KlotskiRandom(klotski::random_layout(*seed, *difficulty, budget))
            }
            Question::Twenty48Moves(position, count) => {
                SearchResult::Twenty48Moves(play_ahead(position.clone(), *count, budget))
            }
        }
    }

    /// The bytes for [`answer`]. It sends `ticket` back, which pairs the answer with its question.
    pub(super) fn encode(&self, ticket: u64) -> Vec<u8> {
        encode(&(ticket, self))
    }

    /// Reads what [`answer`] gave. A leg that the worker's guide found is passed on to the guide
    /// here, since the next hint must follow the same leg whichever worker gives it.
    pub(super) fn receive(&self, ticket: u64, bytes: &[u8]) -> Result<SearchResult, BadMessage> {
        let (returned, result, new_memo): (u64, SearchResult, Option<Memo>) = decode(bytes)?;
        if returned != ticket {
            return Err(BadMessage);
        }
        if let (Some(at), Some(memo)) = (self.guided(), new_memo) {
            *at.guide.memo() = memo;
        }
        Ok(result)
    }

    fn guided(&self) -> Option<&GuidedPosition> {
        match self {
            Question::Hint(at, _)
            | Question::Verdict(at, _)
            | Question::Rewind(at, _)
            | Question::ResetChamber(at, _) => Some(at),
            _ => None,
        }
    }
}

/// Does the search that [`Work::question`](super::Work::question) wrote down, and gives the bytes
/// for [`Work::finish`](super::Work::finish). This is all that a worker has to call.
pub fn answer(question: &[u8], budget: &dyn Budget) -> Result<Vec<u8>, BadMessage> {
    let (ticket, question): (u64, Question) = decode(question)?;
    let memo = || question.guided().map(|at| at.guide.memo().clone());
    let old_memo = memo();
    let result = question.search(budget);
    let new_memo = memo().filter(|memo| Some(memo) != old_memo.as_ref());
    Ok(encode(&(ticket, result, new_memo)))
}

/// New tiles follow from the seed, so a copy of the game can be played ahead. The engine itself
/// sees only the board.
fn play_ahead(mut position: Twenty48Position, count: usize, budget: &dyn Budget) -> Vec<Dir> {
    let mut engine = Engine::new();
    let next = || {
        let dir = engine.best_move(position.board(), budget).filter(|_| !budget.is_spent())?;
        position.make(&dir).map(|_| dir)
    };
    std::iter::from_fn(next).take(count).collect()
}
