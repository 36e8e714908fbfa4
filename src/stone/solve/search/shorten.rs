//! Turns a solution's transfers into single pushes, and shortens it.
//!
//! A search often parks a stone that it could have taken straight to its target, or goes to and fro
//! between two jobs. So transfers of one stone are joined, and neighbouring ones swapped, until
//! nothing improves. A change is kept only if replaying it reaches the same position in fewer
//! pushes or steps, so the rest of the solution stays legal.

use std::ops::Range;

use super::puzzle::{CellPush, Puzzle};
use super::route::Router;
use super::state::{Mark, PuzzleState, Reach};
use super::transfer::Transfer;
use crate::stone::solve::{Limit, Meter};

/// Two transfers of a stone are joined across at most this many others.
const MAX_GAP: usize = 24;

/// The pushes of `transfers`, improved for as long as `effort` lasts. They never become more.
pub(super) fn shorten(
    puzzle: &Puzzle,
    transfers: Vec<Transfer>,
    effort: u64,
    meter: &Meter,
) -> Result<Vec<CellPush>, Limit> {
    let end = meter.work() + effort;
    let mut shortener = Shortener {
        puzzle,
        router: Router::new(puzzle, meter),
        reach: Reach::new(puzzle),
        transfers,
    };
    shortener.join_neighbours();
    let mut is_improving = true;
    while std::mem::take(&mut is_improving) {
        let (mut state, mut index) = (PuzzleState::new(puzzle), 0);
        while index < shortener.transfers.len() && meter.work() < end {
            if shortener.improve(&state, index)? {
                is_improving = true;
            } else {
                shortener.transfers[index].apply(puzzle, &mut state);
                index += 1;
            }
        }
    }
    let played =
        play(puzzle, &mut shortener.router, &PuzzleState::new(puzzle), &shortener.transfers)?;
    Ok(played.expect("every transfer of a solution has a route").pushes)
}

struct Shortener<'a> {
    puzzle: &'a Puzzle,
    router: Router<'a>,
    reach: Reach,
    transfers: Vec<Transfer>,
}

/// Some transfers, made.
struct Played {
    pushes: Vec<CellPush>,
    steps: u32,
    end: PuzzleState,
}

impl Shortener<'_> {
    /// Makes one transfer of each run that moves one stone, unless it comes back to where it began.
    fn join_neighbours(&mut self) {
        self.transfers.dedup_by(|next, transfer| {
            let joins = next.from == transfer.to && next.to != transfer.from;
            if joins {
                *transfer = Transfer { from: transfer.from, ..*next };
            }
            joins
        });
    }

    /// Tries to join the transfer at `index` with the stone's next, early or late, or else to
    /// swap it with the transfer that follows. `state` is the position before it.
    fn improve(&mut self, state: &PuzzleState, index: usize) -> Result<bool, Limit> {
        let first = self.transfers[index];
        let later = &self.transfers[index + 1..];
        let mut changes = Vec::new();
        if let Some(gap) = later.iter().take(MAX_GAP).position(|transfer| transfer.from == first.to)
        {
            let between = &later[..gap];
            let joined = [Transfer { from: first.from, ..later[gap] }];
            let span = index..index + gap + 2;
            changes.push((span.clone(), [&joined, between].concat()));
            changes.push((span, [between, &joined].concat()));
        }
        changes.extend(later.first().map(|&second| (index..index + 2, vec![second, first])));
        for (span, transfers) in changes {
            if self.is_better(state, span.clone(), &transfers)? {
                self.transfers.splice(span, transfers);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `transfers` in place of those in `span` come to the same position at less cost.
    fn is_better(
        &mut self,
        state: &PuzzleState,
        span: Range<usize>,
        transfers: &[Transfer],
    ) -> Result<bool, Limit> {
        // The walk to the transfer that follows counts too.
        let following = &self.transfers[span.end..self.transfers.len().min(span.end + 1)];
        let new = play(self.puzzle, &mut self.router, state, &[transfers, following].concat())?;
        let Some(new) = new.filter(|new| !new.pushes.is_empty()) else { return Ok(false) };
        let old = play(
            self.puzzle,
            &mut self.router,
            state,
            &self.transfers[span.start..span.end + following.len()],
        )?;
        self.reach.flood(self.puzzle, &new.end);
        Ok(old.is_some_and(|old| {
            (new.pushes.len(), new.steps) < (old.pushes.len(), old.steps)
                && new.end.bits() == old.end.bits()
                && self.reach.has(old.end.player)
        }))
    }
}

/// `None` if one of the transfers cannot be made.
fn play(
    puzzle: &Puzzle,
    router: &mut Router,
    start: &PuzzleState,
    transfers: &[Transfer],
) -> Result<Option<Played>, Limit> {
    let mut played = Played { pushes: Vec::new(), steps: 0, end: start.clone() };
    for &Transfer { from, to, side } in transfers {
        let is_there = played.end.mark(from) == Mark::Stone;
        let route = if is_there { router.route(&played.end, from, to, Some(side))? } else { None };
        let Some(route) = route else { return Ok(None) };
        for push in &route.pushes {
            push.apply(puzzle, &mut played.end);
        }
        played.pushes.extend(route.pushes);
        played.steps += route.steps;
    }
    Ok(Some(played))
}
