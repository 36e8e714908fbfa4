//! Stars against par.

use std::sync::Arc;

use super::opening::Site;
use crate::Budget;
use crate::app::job::Job;
use crate::stone::draft::Solution;
use crate::stone::solve::{Options, Outcome, solve};
use crate::stone::{Board, Level, Position};
use crate::store::Measure;

/// How long the solver may look for the par of a level that gives none.
const PAR_SECONDS: u32 = 3;
const PAR_MEMORY: usize = 64 << 20;

/// What a win is judged against.
#[derive(Debug)]
pub(super) struct Par {
    known: Option<(Measure, u64)>,
    search: Option<Job<Option<u64>>>,
}

impl Par {
    /// The par that a level states. A generated ruin goes by pushes, so that exploring costs
    /// nothing, and an author's level by its `Par:` or its solution's steps.
    pub(super) fn stated(level: &Level, is_generated: bool) -> Option<(Measure, u64)> {
        let solution =
            level.solution.as_ref().and_then(|moves| Solution::check(&level.board, moves));
        if is_generated && !level.board.stones().is_empty() {
            return solution.map(|solution| (Measure::Pushes, solution.pushes.into()));
        }
        let steps =
            level.par.map(u64::from).or(solution.map(|solution| solution.moves.len() as u64));
        steps.map(|steps| (Measure::Steps, steps))
    }

    /// A level that states none goes by its fewest pushes.
    pub(super) fn of(site: &Site) -> Par {
        let board = Arc::clone(&site.level.board);
        let search = || Job::spawn(|budget| fewest_pushes(board, budget)).within(PAR_SECONDS);
        Par { known: site.par, search: site.par.is_none().then(search) }
    }

    pub(super) fn tick(&mut self) {
        if let Some(Some(pushes)) = Job::poll(&mut self.search) {
            self.known = Some((Measure::Pushes, pushes));
        }
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn known(&self) -> Option<(Measure, u64)> {
        self.known
    }

    /// A level that beat the solver has no par, and any win of it earns three.
    pub(super) fn stars(&self, won: &Position) -> u8 {
        match self.known {
            Some((Measure::Pushes, par)) => stars(won.pushes().into(), par),
            Some((_, par)) => stars(won.steps().into(), par),
            None => 3,
        }
    }
}

fn fewest_pushes(board: Arc<Board>, budget: &dyn Budget) -> Option<u64> {
    match solve(&Position::new(board), Options { optimal: true, memory: PAR_MEMORY }, budget) {
        Outcome::Solved(moves) => Some(moves.iter().filter(|made| made.is_push()).count() as u64),
        Outcome::Unsolvable | Outcome::GaveUp(_) => None,
    }
}

/// Three within a tenth over par, two within a half over, and one for any win.
pub(crate) fn stars(result: u64, par: u64) -> u8 {
    1 + u8::from(result <= par + par / 2) + u8::from(result <= par + par / 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn stars_fall_at_a_tenth_and_a_half_over_par() {
        assert_eq!(
            [90, 110, 111, 150, 151].map(|result| super::stars(result, 100)),
            [3, 3, 2, 2, 1]
        );
    }
}
