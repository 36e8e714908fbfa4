//! Whether a position can still be won, and whether a push has spoiled an optional room.
//!
//! A small level is solved outright. In a large one the untouched chambers are assumed to be
//! solvable, and only those on the itinerary where a stone has moved are searched, each alone. A
//! barrier found in one sends the itinerary another way, and the game is lost when no way is left.
//! So a spoiled room off the way costs nothing, and "lost" is always proved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::spoiled::is_spoiled;
use super::{Guide, Memo};
use crate::Budget;
use crate::grid::Pos;
use crate::stone::solve::{
    Chamber, ChamberGraph, Leg, Limit, Meter, Node, Others, Planner, Task, Walker,
};
use crate::stone::{Move, Position, Rules};

/// A level with at most this many chambers is small.
pub(super) const SMALL_LEVEL: usize = 6;

/// Whether a push has lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Winnable,
    /// It is proved that nothing wins.
    Lost {
        /// The tile to mark: a stone that is stuck for good, or else where the push ended.
        stone: Pos,
    },
    /// The game can be won, but an optional room, the one pushed in, can no longer be solved.
    Spoiled {
        /// The tile to mark, as for a lost game.
        stone: Pos,
    },
    /// The search gave up.
    Unknown,
}

impl Guide {
    /// Judges `position`, which the move `made` has just led to.
    pub(crate) fn verdict(&self, position: &Position, made: Move, budget: &dyn Budget) -> Verdict {
        let meter = Meter::new(budget);
        if let Ok(Some(_)) = self.win_on_open_floor(position, &meter) {
            return Verdict::Winnable;
        }
        let Ok(mut planner) = self.planner(position, &meter) else { return Verdict::Unknown };
        self.find_verdict(&mut planner, position, made).unwrap_or(Verdict::Unknown)
    }

    fn find_verdict(
        &self,
        planner: &mut Planner,
        position: &Position,
        made: Move,
    ) -> Result<Verdict, Limit> {
        let pushed = made.stone_end(position.player());
        let room = self.chamber_at(pushed);
        let stuck = |planner: &mut Planner, rooms: &[Node], task| {
            let stones = stuck_stones(planner, position, rooms, task).unwrap_or_default();
            stones.into_iter().min_by_key(|stone| stone.distance(pushed))
        };
        let is_winnable = self.is_winnable(planner, position)?;
        planner.forget_barriers();
        if !is_winnable {
            let all = Vec::from_iter(0..planner.graph.chambers().len());
            // Where there are several ways, a win needs no one room, so that finds no stone.
            let stone = stuck(planner, &all, Task::Win)
                .or_else(|| stuck(planner, room.as_slice(), Task::Clear));
            return Ok(Verdict::Lost { stone: stone.unwrap_or(pushed) });
        }
        // The game is known to be winnable, even if this search gives up.
        if room.is_some_and(|room| is_spoiled(planner, position, room) == Ok(true)) {
            let stone = stuck(planner, room.as_slice(), Task::Clear);
            return Ok(Verdict::Spoiled { stone: stone.unwrap_or(pushed) });
        }
        Ok(Verdict::Winnable)
    }

    pub(super) fn is_winnable(
        &self,
        planner: &mut Planner,
        position: &Position,
    ) -> Result<bool, Limit> {
        planner.forget_barriers();
        if position.is_won() || self.recall(&mut planner.walker, position, planner.meter)?.is_some()
        {
            return Ok(true);
        }
        let is_large = planner.graph.chambers().len() > SMALL_LEVEL;
        if is_large
            && position.board().rules() == Rules::Stone
            && let Some(is_winnable) = judge_by_chamber(planner, position)?
        {
            return Ok(is_winnable);
        }
        let leg = planner.next_leg(position)?;
        let (mut after, mut moves) = (position.clone(), Vec::new());
        planner.play(&leg, &mut after, &mut moves)?;
        let is_winnable = !matches!(leg, Leg::Lost) && planner.solve(&after)?.is_some();
        if is_winnable {
            *self.memo() = Memo::new(position, &moves);
        }
        Ok(is_winnable)
    }
}

/// `None` if the answer depends on several chambers at once.
fn judge_by_chamber(planner: &mut Planner, position: &Position) -> Result<Option<bool>, Limit> {
    let Some(entry) = planner.entry(position)? else { return Ok(None) };
    let graph = planner.graph;
    'reroute: loop {
        let Some(itinerary) = planner.itinerary(position, entry)? else { return Ok(Some(false)) };
        let mut answer = Some(true);
        for (&node, passage) in &itinerary {
            let chamber = &graph.chambers()[node];
            if !chamber.is_disturbed(position) {
                continue;
            }
            planner.meter.spend(4 * chamber.tiles.len())?;
            let is_here = graph.chamber_at(entry) == Some(node);
            if !is_here
                && !chamber.is_pending(position)
                && is_passable(&mut planner.walker, graph, chamber, position)
            {
                continue;
            }
            if is_here && planner.pushes_for(Task::Clear, position, node, entry)?.is_some() {
                continue;
            }
            if planner.finds_barrier(position, (node, passage), entry)? {
                continue 'reroute;
            }
            // Each thing that is asked of the chamber can be done, but perhaps not all together.
            let asked: BTreeSet<&Node> = passage.ways_out.iter().chain(&passage.doors).collect();
            if asked.len() > 1 && !planner.may_do(Task::Clear, position, node, entry)? {
                if !planner.may_do(Task::Win, position, node, entry)? {
                    return Ok(Some(false));
                }
                answer = None;
            }
        }
        return Ok(answer);
    }
}

/// Whether a walk within the chamber joins all of its ways in and out.
pub(super) fn is_passable(
    walker: &mut Walker,
    graph: &ChamberGraph,
    chamber: &Chamber,
    position: &Position,
) -> bool {
    let leads_out = |pos: Pos| !graph.is_in_chamber(pos) && graph.node_at(pos).is_some();
    let is_mouth = |pos: &Pos| pos.neighbours().into_iter().any(leads_out);
    let mouths: Vec<Pos> = chamber.tiles.iter().copied().filter(is_mouth).collect();
    let Some(&first) = mouths.first() else { return true };
    walker.start(first);
    let inside =
        std::iter::from_fn(|| walker.next(|at| graph.is_in_chamber(at) && position.is_free(at)));
    position.is_free(first)
        && inside.filter(|at| mouths.binary_search(at).is_ok()).count() == mouths.len()
}

/// The stones in `rooms` that `task` needs and that can plainly never get anywhere.
fn stuck_stones(
    planner: &mut Planner,
    position: &Position,
    rooms: &[Node],
    task: Task,
) -> Result<Vec<Pos>, Limit> {
    let Some(entry) = planner.entry(position)? else { return Ok(Vec::new()) };
    let mut stuck = Vec::new();
    for &room in rooms {
        let chamber = &planner.graph.chambers()[room];
        let has_stones = || chamber.tiles.iter().any(|&pos| position.stones().contains(pos));
        let is_classic = position.board().rules() == Rules::Classic;
        if chamber.is_disturbed(position)
            && has_stones()
            && (is_classic || chamber.is_pending(position))
        {
            let rooms = [room];
            let part = planner.subproblem(position, &rooms, entry);
            stuck.extend(
                part.puzzle(task, Others::Solved, planner.meter)?.stuck_stones(planner.meter)?,
            );
        }
    }
    Ok(stuck)
}
