//! Whether a position can still be won.
//!
//! A small level is solved outright. In a large one only the chambers that the player has
//! disturbed are searched, each alone, and the untouched ones are assumed to be solvable.

use serde::{Deserialize, Serialize};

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
    /// The search gave up.
    Unknown,
}

impl Guide {
    /// Judges `position`, which the move `made` has just led to.
    pub(crate) fn verdict(&self, position: &Position, made: Move, budget: &dyn Budget) -> Verdict {
        let meter = Meter::new(budget);
        let Ok(mut planner) = self.planner(position, &meter) else { return Verdict::Unknown };
        let pushed = position.player().step(made.dir);
        match self.is_winnable(&mut planner, position) {
            Ok(true) => Verdict::Winnable,
            Ok(false) => {
                let stuck = stuck_stones(&mut planner, position).unwrap_or_default();
                let nearest = stuck.into_iter().min_by_key(|stone| stone.distance(pushed));
                Verdict::Lost { stone: nearest.unwrap_or(pushed) }
            }
            Err(_) => Verdict::Unknown,
        }
    }

    pub(super) fn is_winnable(
        &self,
        planner: &mut Planner,
        position: &Position,
    ) -> Result<bool, Limit> {
        if position.is_won() || self.recall(planner, position)?.is_some() {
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
            *self.memo() = Memo::new(planner.graph, position, &moves);
        }
        Ok(is_winnable)
    }
}

/// `None` if the answer depends on several chambers at once.
fn judge_by_chamber(planner: &mut Planner, position: &Position) -> Result<Option<bool>, Limit> {
    let Some(entry) = entry(planner, position)? else { return Ok(None) };
    let mut answer = Some(true);
    for chamber in suspects(planner, position, entry)? {
        let chambers = [chamber];
        let part = planner.subproblem(position, &chambers, entry);
        if planner.attempt(part, Task::Clear, Others::Solved)?.is_none() {
            if planner.attempt(part, Task::Win, Others::Solved)?.is_none() {
                return Ok(Some(false));
            }
            answer = None;
        }
    }
    Ok(answer)
}

/// The nearest tile that the graph knows.
fn entry(planner: &mut Planner, position: &Position) -> Result<Option<Pos>, Limit> {
    planner.walker.find(position, planner.meter, |pos| planner.graph.node_at(pos).is_some())
}

/// The disturbed chambers that are unfinished, hold the player, or may bar the player's way.
fn suspects(planner: &mut Planner, position: &Position, entry: Pos) -> Result<Vec<Node>, Limit> {
    let graph = planner.graph;
    let mut suspects = Vec::new();
    let mut is_seen = vec![false; graph.nodes().len()];
    let start = graph.node_at(entry);
    let mut stack = Vec::from_iter(start);
    while let Some(node) = stack.pop() {
        if std::mem::replace(&mut is_seen[node], true) {
            continue;
        }
        let chamber = graph.chambers().get(node).filter(|at| at.is_disturbed(position));
        planner.meter.spend(chamber.map_or(1, |chamber| 4 * chamber.tiles.len()))?;
        let is_start = Some(node) == start;
        let bars = chamber
            .is_some_and(|at| is_start || !is_passable(&mut planner.walker, graph, at, position));
        suspects.extend(bars.then_some(node));
        if is_start || !bars {
            stack.extend(graph.neighbours(node));
        }
    }
    let is_begun = |at: &Chamber| at.is_pending(position) && at.is_disturbed(position);
    let begun = (0..graph.chambers().len()).filter(|&node| is_begun(&graph.chambers()[node]));
    let others: Vec<Node> = begun.filter(|node| !suspects.contains(node)).collect();
    Ok([suspects, others].concat())
}

/// Whether a walk within the chamber joins all of its ways in and out.
fn is_passable(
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

/// The stones that are needed and can plainly never get anywhere.
fn stuck_stones(planner: &mut Planner, position: &Position) -> Result<Vec<Pos>, Limit> {
    let Some(entry) = entry(planner, position)? else { return Ok(Vec::new()) };
    let mut stuck = Vec::new();
    for (node, chamber) in planner.graph.chambers().iter().enumerate() {
        let has_stones = || chamber.tiles.iter().any(|&pos| position.stones().contains(pos));
        let is_classic = position.board().rules() == Rules::Classic;
        if chamber.is_disturbed(position)
            && has_stones()
            && (is_classic || chamber.is_pending(position))
        {
            let chambers = [node];
            let part = planner.subproblem(position, &chambers, entry);
            stuck.extend(
                part.puzzle(Task::Win, Others::Solved, planner.meter)?
                    .stuck_stones(planner.meter)?,
            );
        }
    }
    Ok(stuck)
}
