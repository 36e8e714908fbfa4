//! Finds the last position that could still be won.
//!
//! Once a game is lost, every later position is lost too, so a binary search over the pushes finds
//! the one that lost it.

use serde::{Deserialize, Serialize};

use super::spoiled::is_spoiled;
use super::{Guide, pushes_of};
use crate::Budget;
use crate::stone::solve::Meter;
use crate::stone::{Move, Position};

/// How far to rewind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rewind {
    /// How many moves to keep: all up to the first push that is proved to lose.
    pub(crate) keep: usize,
    /// Whether those leave a winnable position. If not, the search gave up or the level has no
    /// solution at all.
    pub(crate) is_winnable: bool,
}

impl Guide {
    /// The longest winnable beginning of `moves`, which lead from the start to `position`.
    ///
    /// If that is all of them, but they spoil the room last pushed in, it is the longest that does not.
    pub(crate) fn rewind(
        &self,
        position: &Position,
        moves: &[Move],
        budget: &dyn Budget,
    ) -> Rewind {
        // A walk can be walked back, so only the positions just before a push need judging.
        let pushes = (0..moves.len()).filter(|&index| moves[index].is_push());
        let stops: Vec<usize> = pushes.chain([moves.len()]).collect();
        let meter = Meter::new(budget);
        let mut planner = self.planner(position, &meter);
        let last_push = pushes_of(position.board().start(), moves).last();
        let spoiled = last_push.and_then(|(_, push)| self.chamber_at(push.stone)).filter(|&room| {
            planner.as_mut().is_ok_and(|planner| {
                self.is_winnable(planner, position) == Ok(true)
                    && is_spoiled(planner, position, room) == Ok(true)
            })
        });
        let (mut probe, mut played) = (position.clone(), moves.len());
        let mut judge = |stop: usize| {
            for &made in moves[stop.min(played)..played].iter().rev() {
                probe.unstep(made);
            }
            for made in &moves[played.min(stop)..stop] {
                probe.step(made.dir);
            }
            played = stop;
            let planner = planner.as_mut().ok()?;
            match spoiled {
                Some(room) => is_spoiled(planner, &probe, room).ok().map(|is_spoiled| !is_spoiled),
                None => self.is_winnable(planner, &probe).ok(),
            }
        };

        // Mistakes are mostly recent: step back in doubling strides, then halve what is left.
        let mut open = 0..stops.len();
        let mut stride = 1;
        let mut is_winnable = false;
        while !open.is_empty() {
            let index = open.end - stride.min(open.len().div_ceil(2));
            match judge(stops[index]) {
                Some(false) => (open.end, stride) = (index, 2 * stride),
                answer => (open.start, is_winnable) = (index + 1, answer.is_some()),
            }
        }
        Rewind { keep: open.end.checked_sub(1).map_or(0, |index| stops[index]), is_winnable }
    }
}
