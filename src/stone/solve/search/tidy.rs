//! Turns a solution's hauls into single pushes, and makes it fit to be watched.
//!
//! A search happily parks a stone that it could have taken straight home, or goes to and fro
//! between two jobs. So hauls are joined and swapped wherever that saves pushes or steps.

use std::ops::Range;

use super::haul::Haul;
use super::puzzle::{Puzzle, Shove};
use super::route::Router;
use super::state::{Mark, Reach, State};
use crate::stone::solve::{Limit, Meter};

/// Two hauls of a stone are joined across at most this many others.
const MAX_GAP: usize = 24;

/// The pushes of `hauls`, improved for as long as `effort` lasts. They never become more.
pub(super) fn tidy(
    puzzle: &Puzzle,
    hauls: Vec<Haul>,
    effort: u64,
    meter: &Meter,
) -> Result<Vec<Shove>, Limit> {
    let end = meter.work() + effort;
    let mut tidier =
        Tidier { puzzle, router: Router::new(puzzle, meter), reach: Reach::new(puzzle), hauls };
    tidier.join_neighbours();
    let mut is_improving = true;
    while std::mem::take(&mut is_improving) {
        let (mut state, mut index) = (State::new(puzzle), 0);
        while index < tidier.hauls.len() && meter.work() < end {
            if tidier.improve(&state, index)? {
                is_improving = true;
            } else {
                tidier.hauls[index].apply(puzzle, &mut state);
                index += 1;
            }
        }
    }
    let played = play(puzzle, &mut tidier.router, &State::new(puzzle), &tidier.hauls)?;
    Ok(played.expect("every haul of a solution has a route").shoves)
}

struct Tidier<'a> {
    puzzle: &'a Puzzle,
    router: Router<'a>,
    reach: Reach,
    hauls: Vec<Haul>,
}

/// Some hauls, made.
struct Played {
    shoves: Vec<Shove>,
    steps: u32,
    end: State,
}

impl Tidier<'_> {
    /// Makes one haul of each run that moves one stone, unless it comes back to where it began.
    fn join_neighbours(&mut self) {
        self.hauls.dedup_by(|next, haul| {
            let joins = next.from == haul.to && next.to != haul.from;
            if joins {
                *haul = Haul { from: haul.from, ..*next };
            }
            joins
        });
    }

    /// Tries to join the haul at `index` with the stone's next, early or late, or else to swap it
    /// with the haul that follows. `state` is the position before it.
    fn improve(&mut self, state: &State, index: usize) -> Result<bool, Limit> {
        let first = self.hauls[index];
        let later = &self.hauls[index + 1..];
        let mut changes = Vec::new();
        if let Some(gap) = later.iter().take(MAX_GAP).position(|haul| haul.from == first.to) {
            let between = &later[..gap];
            let joined = [Haul { from: first.from, ..later[gap] }];
            let span = index..index + gap + 2;
            changes.push((span.clone(), [&joined, between].concat()));
            changes.push((span, [between, &joined].concat()));
        }
        changes.extend(later.first().map(|&second| (index..index + 2, vec![second, first])));
        for (span, hauls) in changes {
            if self.is_better(state, span.clone(), &hauls)? {
                self.hauls.splice(span, hauls);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `hauls` in place of those in `span` come to the same position at less cost.
    fn is_better(
        &mut self,
        state: &State,
        span: Range<usize>,
        hauls: &[Haul],
    ) -> Result<bool, Limit> {
        // The walk to the haul that follows counts too.
        let following = &self.hauls[span.end..self.hauls.len().min(span.end + 1)];
        let new = play(self.puzzle, &mut self.router, state, &[hauls, following].concat())?;
        let Some(new) = new.filter(|new| !new.shoves.is_empty()) else { return Ok(false) };
        let old = play(
            self.puzzle,
            &mut self.router,
            state,
            &self.hauls[span.start..span.end + following.len()],
        )?;
        self.reach.flood(self.puzzle, &new.end);
        Ok(old.is_some_and(|old| {
            (new.shoves.len(), new.steps) < (old.shoves.len(), old.steps)
                && new.end.bits() == old.end.bits()
                && self.reach.has(old.end.player)
        }))
    }
}

/// `None` if one of the hauls cannot be made.
fn play(
    puzzle: &Puzzle,
    router: &mut Router,
    start: &State,
    hauls: &[Haul],
) -> Result<Option<Played>, Limit> {
    let mut played = Played { shoves: Vec::new(), steps: 0, end: start.clone() };
    for &Haul { from, to, side } in hauls {
        let is_there = played.end.mark(from) == Mark::Stone;
        let route = if is_there { router.route(&played.end, from, to, Some(side))? } else { None };
        let Some(route) = route else { return Ok(None) };
        for shove in &route.shoves {
            shove.apply(puzzle, &mut played.end);
        }
        played.shoves.extend(route.shoves);
        played.steps += route.steps;
    }
    Ok(Some(played))
}
