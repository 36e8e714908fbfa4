//! Resets one chamber by rewriting the history into one that never touched it.
//!
//! The moves are kept up to where the player entered the chamber for the first push there. Later
//! pushes in other chambers are then made again with fresh walks between them, and the player walks
//! back to that entrance. The result is an ordinary list of legal moves, so it saves and replays.

use std::collections::BTreeSet;

use super::Guide;
use crate::Budget;
use crate::grid::{Dir, Pos};
use crate::stone::solve::{Limit, Meter, Push, Walker};
use crate::stone::{Move, Position};

impl Guide {
    /// The `(keep, tail)` for [`Game::rewrite`](crate::stone::Game::rewrite) that takes back every
    /// push in the chamber that the player is in, or else last pushed in. `moves` lead from the
    /// start to `position`.
    ///
    /// The player ends at the chamber's entrance. Pushes elsewhere stay, unless only this chamber
    /// had opened the way to them. `None` if there is nothing to take back or `budget` is spent.
    pub(crate) fn reset_chamber(
        &self,
        position: &Position,
        moves: &[Move],
        budget: &dyn Budget,
    ) -> Option<(usize, Vec<Dir>)> {
        let pushes = pushes_of(position.board().start(), moves);
        let last_pushed_in = || self.chamber_at(pushes.last()?.1.stone);
        let chamber = Some(self.chamber_at(position.player()).or_else(last_pushed_in)?);
        let is_here = |pos| self.chamber_at(pos) == chamber;
        let first = pushes.iter().position(|(_, push)| is_here(push.stone))?;

        let mut keep = pushes[first].0;
        let mut entrance = pushes[first].1.stand();
        while keep > 0 && is_here(entrance) {
            keep -= 1;
            entrance = entrance.step(moves[keep].dir.opposite());
        }
        let mut rewound = position.clone();
        for &made in moves[keep..].iter().rev() {
            rewound.unstep(made);
        }
        let elsewhere =
            pushes[first..].iter().map(|&(_, push)| push).filter(|at| !is_here(at.stone));
        Some((keep, self.round_trip(rewound, elsewhere, &Meter::new(budget)).ok()?))
    }

    /// The moves that make those of `pushes` that are still possible, and come back.
    fn round_trip(
        &self,
        mut position: Position,
        pushes: impl Iterator<Item = Push>,
        meter: &Meter,
    ) -> Result<Vec<Dir>, Limit> {
        let home = position.player();
        let mut walker = Walker::new(position.board().size());
        let mut moves = Vec::new();
        let mut cut_off = BTreeSet::new();
        for push in pushes {
            let chamber = self.chamber_at(push.stone);
            if !cut_off.contains(&chamber)
                && !walker.perform(&mut position, &[push], &mut moves, meter)?
            {
                cut_off.insert(chamber);
            }
        }
        let way_back = walker.find(&position, meter, |pos| pos == home)?;
        let way_back = way_back.map_or(Vec::new(), |home| walker.steps_to(home));
        Ok(moves.iter().map(|made| made.dir).chain(way_back).collect())
    }
}

/// Each push among `moves`, with its index.
fn pushes_of(mut player: Pos, moves: &[Move]) -> Vec<(usize, Push)> {
    let push = |(index, made): (usize, &Move)| {
        player = player.step(made.dir);
        made.is_push().then_some((index, Push { stone: player, dir: made.dir }))
    };
    moves.iter().enumerate().filter_map(push).collect()
}
