//! Lets several strategies take turns on one thread, until one of them has the answer, or two that
//! began at opposite ends meet.
//!
//! The next turn goes to the strategy that has done the least work for its share. Each is complete
//! by itself, so the first to run out of positions has proved that there is no solution, and
//! dropping one to save memory is safe. Turns are measured in work and not in time, so the answer
//! is the same on every machine.

use std::cell::OnceCell;

use super::astar::AStar;
use super::fess::{Fess, Weighting};
use super::hotspots::Hotspots;
use super::packing::Packing;
use super::packing_order::{Supply, packing_order};
use super::puzzle::Puzzle;
use super::score::{FeatureSet, Scorer};
use super::state::PuzzleState;
use super::transfer::Transfer;
use super::{StepResult, Strategy};
use crate::stone::solve::{Limit, Meter};

/// The work in one turn, after which memory is checked.
const TURN: u64 = 50_000;
/// A* works alone for this long, so that an easy puzzle gets a solution with the fewest pushes.
const HEAD_START: u64 = 600_000;
/// A generous count of the scratch that a strategy keeps for each cell.
const BYTES_PER_CELL: usize = 128;
/// With more stones times cells than this, working back from the end would cost too much.
const MAX_REVERSIBLE: usize = 1 << 20;
/// A puzzle this small needs long manoeuvres that no heuristic understands, so the greedy
/// styles get more of the work.
const CRAMPED_CELLS: usize = 80;

/// A strategy, and how it is set up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// A*, the only one that finds the fewest pushes.
    AStar,
    /// Feature-space search.
    Fess(Plan, Weighting, FeatureSet),
}

/// What counts as progress in a feature-space search.
#[derive(Clone, Copy, Debug)]
pub(super) enum Plan {
    /// A stone on any target.
    AnyTarget,
    /// A box on the next goal of a packing order.
    Packed(Supply),
    /// Going back from the end, a box on any cell where one starts.
    Backwards,
}

/// The styles to race, each with its share of the work. Those for classic puzzles were picked
/// because each solves levels that the others do not.
pub(super) fn styles_for(puzzle: &Puzzle, optimal: bool) -> Vec<(Style, u64)> {
    use FeatureSet::*;
    use Plan::*;
    use Style::*;
    use Weighting::*;
    if optimal || !puzzle.is_simple() {
        return vec![(AStar, 1)];
    }
    let share = |cramped, roomy| if puzzle.len() <= CRAMPED_CELLS { cramped } else { roomy };
    if !puzzle.is_classic() || puzzle.stones.len() * puzzle.len() > MAX_REVERSIBLE {
        return vec![
            // A* is the quickest to prove that a small chamber is lost.
            (AStar, share(2, 1)),
            (Fess(AnyTarget, Greedy, Reduced), 1),
            (Fess(AnyTarget, Cumulative, Reduced), 1),
        ];
    }
    vec![
        (AStar, 1),
        (Fess(Packed(Supply::Main), Cumulative, Reduced), share(2, 7)),
        (Fess(Packed(Supply::Nearest), Cumulative, Full), share(1, 5)),
        (Fess(Packed(Supply::Main), Greedy, Reduced), share(8, 2)),
        (Fess(Backwards, Greedy, Reduced), share(3, 2)),
        (Fess(AnyTarget, Greedy, Reduced), 2),
    ]
}

struct Runner<'a> {
    style: Style,
    share: u64,
    /// The work that it has done, and that it must wait for before its first turn.
    work: u64,
    /// Set up in its first turn, which may never come.
    strategy: Option<Box<dyn Strategy + 'a>>,
}

/// The transfers that solve `puzzle`, or `None` if it is proved that none do.
pub(super) fn race(
    puzzle: &Puzzle,
    styles: &[(Style, u64)],
    memory: usize,
    meter: &Meter,
) -> Result<Option<Vec<Transfer>>, Limit> {
    let backwards = OnceCell::new();
    let runner = |&(style, share)| {
        let work = if matches!(style, Style::AStar) { 0 } else { HEAD_START * share };
        Runner { style, share, work, strategy: None }
    };
    let mut runners: Vec<Runner> = styles.iter().map(runner).collect();
    let mut state = PuzzleState::new(puzzle);
    loop {
        make_room(&mut runners, BYTES_PER_CELL * puzzle.len(), memory);
        runners.sort_by_key(|runner| runner.work / runner.share);
        let (runner, others) = runners.split_first_mut().ok_or(Limit::Memory)?;
        let start = meter.work();
        let is_backwards = runner.style.is_backwards();
        let strategy = match &mut runner.strategy {
            Some(strategy) => strategy,
            empty => {
                let puzzle =
                    if is_backwards { backwards.get_or_init(|| puzzle.reversed()) } else { puzzle };
                empty.insert(runner.style.set_up(puzzle, meter)?)
            }
        };
        while meter.work() < start + TURN {
            match strategy.step()? {
                StepResult::Searching => {}
                StepResult::Found(id) => {
                    strategy.load(id, &mut state);
                    if let Some(transfers) = meet(strategy.as_mut(), is_backwards, others, &state) {
                        return Ok(Some(transfers));
                    }
                }
                StepResult::Solved(transfers) => return Ok(Some(transfers)),
                StepResult::Exhausted => return Ok(None),
            }
        }
        runner.work += meter.work() - start;
    }
}

/// A whole solution, if a search from the other end has also come to `state`.
fn meet(
    finder: &mut dyn Strategy,
    is_backwards: bool,
    others: &mut [Runner],
    state: &PuzzleState,
) -> Option<Vec<Transfer>> {
    let mut oncoming = others.iter_mut().filter(|other| other.style.is_backwards() != is_backwards);
    let theirs = oncoming.find_map(|other| other.strategy.as_mut()?.transfers_for(state))?;
    let ours = finder.transfers_for(state)?;
    Some(if is_backwards { [theirs, ours] } else { [ours, theirs] }.concat())
}

/// Drops the runners that hold the most memory until the rest fit. A vector that grows doubles, so
/// they may fill only half of the `memory`.
fn make_room(runners: &mut Vec<Runner>, scratch: usize, memory: usize) {
    let bytes = |runner: &Runner| runner.strategy.as_ref().map_or(0, |strategy| strategy.bytes());
    while runners.iter().map(|runner| scratch + 2 * bytes(runner)).sum::<usize>() > memory {
        // On a puzzle so large that scratch is the trouble, A* is the first to go.
        let largest = (0..runners.len()).rev().max_by_key(|&index| bytes(&runners[index]));
        runners.remove(largest.unwrap_or(0));
    }
}

impl Style {
    fn is_backwards(self) -> bool {
        matches!(self, Style::Fess(Plan::Backwards, ..))
    }

    fn set_up<'a>(
        self,
        puzzle: &'a Puzzle,
        meter: &'a Meter,
    ) -> Result<Box<dyn Strategy + 'a>, Limit> {
        let Style::Fess(plan, weighting, feature_set) = self else {
            return Ok(Box::new(AStar::new(puzzle, meter)?));
        };
        let packing = match plan {
            Plan::Packed(supply) => packing_order(puzzle, supply, meter)?,
            Plan::AnyTarget | Plan::Backwards => Packing::unordered(puzzle, meter)?,
        };
        let hotspots = match weighting {
            Weighting::Cumulative => Hotspots::new(puzzle, meter)?,
            Weighting::Greedy => Hotspots::default(),
        };
        Ok(Box::new(Fess::new(
            puzzle,
            Scorer::new(packing, hotspots, feature_set),
            weighting,
            meter,
        )?))
    }
}

#[cfg(test)]
mod tests {
    use super::super::shorten::shorten;
    use super::*;
    use crate::stone::solve::subproblem::Subproblem;
    use crate::stone::solve::tests::{fewest_pushes, random_positions};
    use crate::stone::solve::{ChamberGraph, Leg, Options, Others, Planner, Task};

    /// In a race on a small board A* always comes first, so here each style runs alone.
    #[test]
    fn every_style_alone_agrees_with_an_exhaustive_search() {
        let (meter, mut solved) = (&Meter::new(&|| false), 0);
        for start in random_positions(4).take(4000) {
            let graph = &ChamberGraph::new(start.board(), meter).unwrap();
            let chambers: &Vec<_> = &(0..graph.chambers().len()).collect();
            let part = Subproblem {
                graph,
                position: &start,
                chambers,
                entry: start.player(),
                jammed: &[],
                left_behind: &Default::default(),
            };
            let puzzle = part.puzzle(Task::Win, Others::Shut, meter).unwrap();
            if graph.node_at(start.player()).is_none() || start.is_won() || puzzle.needs_no_push() {
                continue;
            }
            let can_win = fewest_pushes(&start).is_some();
            for style in styles_for(&puzzle, false) {
                let found = race(&puzzle, &[style], 64 << 20, meter).unwrap();
                assert_eq!(found.is_some(), can_win, "{style:?} on {start:?}");
                let Some(transfers) = found else { continue };
                let leg = Leg::Push(
                    puzzle.on_board(&shorten(&puzzle, transfers, 1 << 20, meter).unwrap()),
                );
                let mut planner = Planner::new(start.board(), graph, Options::default(), meter);
                let mut position = start.clone();
                planner.play(&leg, &mut position, &mut Vec::new()).unwrap();
                assert!(
                    position.is_won() || matches!(planner.next_leg(&position), Ok(Leg::Walk(_)))
                );
                solved += 1;
            }
        }
        assert!(solved > 1500, "only {solved} solutions were checked");
    }
}
