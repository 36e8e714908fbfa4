//! Stars against par.

use std::sync::Arc;

use super::opening::Site;
use crate::app::job::Job;
use crate::stone::Position;
use crate::stone::solve::{Options, Outcome, solve};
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
    /// A generated ruin goes by pushes, so that exploring costs nothing. An author's level goes
    /// by its `Par:` or its solution's steps, and one with neither by the fewest pushes.
    pub(super) fn of(site: &Site) -> Par {
        let (level, mut solved) = (&site.level, Position::new(Arc::clone(&site.level.board)));
        let has_solution = level
            .solution
            .as_ref()
            .is_some_and(|moves| solved.play(moves).is_ok() && solved.is_won());
        let known = match level.par {
            _ if site.recipe.is_some() && has_solution && solved.pushes() > 0 => {
                Some((Measure::Pushes, solved.pushes()))
            }
            Some(steps) => Some((Measure::Steps, steps)),
            None => has_solution.then_some((Measure::Steps, solved.steps())),
        };
        let board = Arc::clone(&level.board);
        let search = known.is_none().then(|| {
            Job::spawn(move |budget| {
                match solve(
                    &Position::new(board),
                    Options { optimal: true, memory: PAR_MEMORY },
                    budget,
                ) {
                    Outcome::Solved(moves) => {
                        Some(moves.iter().filter(|made| made.is_push()).count() as u64)
                    }
                    _ => None,
                }
            })
            .within(PAR_SECONDS)
        });
        Par { known: known.map(|(measure, par)| (measure, u64::from(par))), search }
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
        self.known.map_or(3, |(measure, par)| {
            stars(
                u64::from(if measure == Measure::Pushes { won.pushes() } else { won.steps() }),
                par,
            )
        })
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
