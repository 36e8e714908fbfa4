//! Finds out in the background whether a draft can be won.

use std::sync::Arc;

use crate::app::job::Job;
use crate::grid::Dir;
use crate::stone::draft::{Plan, Solution};
use crate::stone::solve::{Options, Outcome, solve};
use crate::stone::{Board, Position};

const SEARCH_SECONDS: u32 = 20;
const POLISH_SECONDS: u32 = 3;
const MEMORY: usize = 256 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The plan is not a level yet.
    #[default]
    Incomplete,
    Pending,
    Winnable {
        solution: Solution,
        is_fewest: bool,
    },
    Unwinnable,
    Undecided,
}

/// What one stage of the work found.
enum Finding {
    /// The board, and an earlier solution that still wins it.
    Built(Option<(Arc<Board>, Option<Solution>)>),
    Searched {
        outcome: Outcome,
        optimal: bool,
    },
}

#[derive(Default)]
pub(super) struct Judge {
    verdict: Verdict,
    board: Option<Arc<Board>>,
    /// The latest moves that won. Most edits leave them winning, which spares a search.
    last_win: Arc<[Dir]>,
    job: Option<Job<Finding>>,
}

impl Judge {
    /// Starts on `plan`, trying the `moves` that came with it first.
    pub(super) fn new(plan: &Arc<Plan>, moves: Vec<Dir>) -> Judge {
        let mut judge = Judge { last_win: moves.into(), ..Judge::default() };
        judge.examine(plan);
        judge
    }

    /// Drops all that is known of the plan as it was, and starts again.
    pub(super) fn examine(&mut self, plan: &Arc<Plan>) {
        self.board = None;
        self.job = None;
        self.verdict = Verdict::Incomplete;
        if plan.lacks().next().is_some() {
            return;
        }
        let plan = Arc::clone(plan);
        let moves = Arc::clone(&self.last_win);
        self.verdict = Verdict::Pending;
        self.job = Some(Job::spawn(move |_| {
            let board = plan.board().map(Arc::new);
            // While it is held here, the next stroke would have to copy it.
            drop(plan);
            Finding::Built(board.map(|board| (Arc::clone(&board), Solution::check(&board, &moves))))
        }));
    }

    pub(super) fn tick(&mut self) {
        match Job::poll(&mut self.job) {
            None => {}
            Some(Finding::Built(None)) => self.verdict = Verdict::Incomplete,
            Some(Finding::Built(Some((board, solution)))) => {
                self.board = Some(board);
                if let Some(solution) = solution {
                    self.accept(solution, false);
                }
                self.search(self.solution().is_some());
            }
            Some(Finding::Searched { outcome: Outcome::Solved(moves), optimal }) => {
                let pushes = moves.iter().filter(|made| made.is_push()).count() as u32;
                self.accept(
                    Solution { moves: moves.iter().map(|made| made.dir).collect(), pushes },
                    optimal,
                );
                if !optimal {
                    self.search(true);
                }
            }
            Some(_) if self.solution().is_some() => {}
            Some(Finding::Searched { outcome: Outcome::Unsolvable, .. }) => {
                self.verdict = Verdict::Unwinnable;
            }
            Some(Finding::Searched { .. }) => self.verdict = Verdict::Undecided,
        }
    }

    fn search(&mut self, optimal: bool) {
        let Some(board) = self.board.clone() else { return };
        let job = Job::spawn(move |budget| {
            let outcome = solve(&Position::new(board), Options { optimal, memory: MEMORY }, budget);
            Finding::Searched { outcome, optimal }
        });
        self.job = Some(job.within(if optimal { POLISH_SECONDS } else { SEARCH_SECONDS }));
    }

    /// Keeps the better of `found` and the solution that is known.
    fn accept(&mut self, found: Solution, is_optimal: bool) {
        let (solution, is_fewest) = match std::mem::take(&mut self.verdict) {
            Verdict::Winnable { solution, is_fewest } => {
                (std::cmp::min_by_key(solution, found, Solution::cost), is_fewest || is_optimal)
            }
            _ => (found, is_optimal),
        };
        self.last_win = solution.moves.as_slice().into();
        self.verdict = Verdict::Winnable { solution, is_fewest };
    }

    /// Has the next examination try `moves` first.
    pub(super) fn suggest(&mut self, moves: &[Dir]) {
        self.last_win = moves.into();
    }

    /// Takes the author's own `moves`, and says whether they win.
    pub(super) fn offer(&mut self, plan: &Plan, moves: &[Dir]) -> bool {
        let solution = self.board(plan).and_then(|board| Solution::check(&board, moves));
        solution.map(|solution| self.accept(solution, false)).is_some()
    }

    /// The board of `plan`, which is the one being examined. Built here if it is not yet.
    pub(super) fn board(&self, plan: &Plan) -> Option<Arc<Board>> {
        self.board.clone().or_else(|| plan.board().map(Arc::new))
    }

    pub(super) fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        match &self.verdict {
            Verdict::Winnable { solution, .. } => Some(solution),
            _ => None,
        }
    }

    /// Most stages are over at once, and then nobody should wait for the next slow frame.
    pub(super) fn is_about_to_answer(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.is_slow())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
