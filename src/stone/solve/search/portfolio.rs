//! Lets several strategies take turns on one thread, until one of them has the answer, or two
//! that began at opposite ends meet.
//!
//! Turns are measured in work and not in time, so the answer is the same on every machine.

use std::cell::OnceCell;

use super::features::{Features, Temper};
use super::fewest::Fewest;
use super::haul::Haul;
use super::hotspots::Hotspots;
use super::packing::Packing;
use super::puzzle::Puzzle;
use super::score::{Scorer, Taste};
use super::state::State;
use super::unpack::{Supply, packing_order};
use super::{Progress, Strategy};
use crate::stone::solve::{Limit, Meter};

/// The work in one turn, after which memory is checked.
const TURN: u64 = 50_000;
/// A* works alone for this long, so that an easy puzzle gets a solution with the fewest pushes.
const HEAD_START: u64 = 600_000;
/// A generous count of the scratch that a strategy keeps for each cell.
const BYTES_PER_CELL: usize = 128;
/// With more stones times cells than this, working back from the end would cost too much.
const MAX_REVERSIBLE: usize = 1 << 20;
/// A puzzle this small needs long manoeuvres that no advisor understands, which favours greed.
const CRAMPED_CELLS: usize = 80;

/// A strategy, and how it is set up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// A*, the only one that finds the fewest pushes.
    Fewest,
    /// Feature-space search.
    Features(Plan, Temper, Taste),
}

/// What counts as progress in a feature-space search.
#[derive(Clone, Copy, Debug)]
pub(super) enum Plan {
    /// A stone on any target.
    Loose,
    /// A box on the next goal of a packing order.
    Packed(Supply),
    /// Going back from the end, a box on any cell where one starts.
    Backwards,
}

/// The styles to race, each with its share of the work. Those for classic puzzles were picked
/// because each solves levels that the others do not.
pub(super) fn styles_for(puzzle: &Puzzle, optimal: bool) -> Vec<(Style, u64)> {
    use Plan::*;
    use Style::*;
    use Taste::*;
    use Temper::*;
    if optimal {
        return vec![(Fewest, 1)];
    }
    let share = |cramped, roomy| if puzzle.len() <= CRAMPED_CELLS { cramped } else { roomy };
    if !puzzle.is_classic() || puzzle.stones.len() * puzzle.len() > MAX_REVERSIBLE {
        return vec![
            // A* is the quickest to prove that a small chamber is lost.
            (Fewest, share(2, 1)),
            (Features(Loose, Greedy, Direct), 1),
            (Features(Loose, Patient, Direct), 1),
        ];
    }
    vec![
        (Fewest, 1),
        (Features(Packed(Supply::Main), Patient, Direct), share(2, 7)),
        (Features(Packed(Supply::Nearest), Patient, Careful), share(1, 5)),
        (Features(Packed(Supply::Main), Greedy, Direct), share(8, 2)),
        (Features(Backwards, Greedy, Direct), share(3, 2)),
        (Features(Loose, Greedy, Direct), 2),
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

/// The hauls that solve `puzzle`, or `None` if it is proved that none do.
pub(super) fn race(
    puzzle: &Puzzle,
    styles: &[(Style, u64)],
    memory: usize,
    meter: &Meter,
) -> Result<Option<Vec<Haul>>, Limit> {
    let backwards = OnceCell::new();
    let runner = |&(style, share)| {
        let work = if matches!(style, Style::Fewest) { 0 } else { HEAD_START * share };
        Runner { style, share, work, strategy: None }
    };
    let mut runners: Vec<Runner> = styles.iter().map(runner).collect();
    let mut state = State::new(puzzle);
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
                Progress::Searching => {}
                Progress::Found(id) => {
                    strategy.load(id, &mut state);
                    if let Some(hauls) = meet(strategy.as_mut(), is_backwards, others, &state) {
                        return Ok(Some(hauls));
                    }
                }
                Progress::Solved(hauls) => return Ok(Some(hauls)),
                Progress::Exhausted => return Ok(None),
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
    state: &State,
) -> Option<Vec<Haul>> {
    let mut oncoming = others.iter_mut().filter(|other| other.style.is_backwards() != is_backwards);
    let theirs = oncoming.find_map(|other| other.strategy.as_mut()?.hauls_for(state))?;
    let ours = finder.hauls_for(state)?;
    Some(if is_backwards { [theirs, ours] } else { [ours, theirs] }.concat())
}

/// Drops the hungriest runners until the rest fit. A vector that grows doubles, so they may fill
/// only half of the `memory`.
fn make_room(runners: &mut Vec<Runner>, scratch: usize, memory: usize) {
    let bytes = |runner: &Runner| runner.strategy.as_ref().map_or(0, |strategy| strategy.bytes());
    while runners.iter().map(|runner| scratch + 2 * bytes(runner)).sum::<usize>() > memory {
        // On a puzzle so large that scratch is the trouble, A* is the first to go.
        let hungriest = (0..runners.len()).rev().max_by_key(|&index| bytes(&runners[index]));
        runners.remove(hungriest.unwrap_or(0));
    }
}

impl Style {
    fn is_backwards(self) -> bool {
        matches!(self, Style::Features(Plan::Backwards, ..))
    }

    fn set_up<'a>(
        self,
        puzzle: &'a Puzzle,
        meter: &'a Meter,
    ) -> Result<Box<dyn Strategy + 'a>, Limit> {
        let Style::Features(plan, temper, taste) = self else {
            return Ok(Box::new(Fewest::new(puzzle, meter)?));
        };
        let packing = match plan {
            Plan::Packed(supply) => packing_order(puzzle, supply, meter)?,
            Plan::Loose | Plan::Backwards => Packing::unordered(puzzle, meter)?,
        };
        let hotspots = match temper {
            Temper::Patient => Hotspots::new(puzzle, meter)?,
            Temper::Greedy => Hotspots::default(),
        };
        Ok(Box::new(Features::new(puzzle, Scorer::new(packing, hotspots, taste), temper, meter)?))
    }
}

#[cfg(test)]
mod tests {
    use super::super::tidy::tidy;
    use super::*;
    use crate::stone::solve::carve::Scene;
    use crate::stone::solve::tests::{fewest_pushes, random_positions};
    use crate::stone::solve::{Layout, Leg, Options, Others, Planner, Task, Walker};

    /// In a race on a small board A* always comes first, so here each style runs alone.
    #[test]
    fn every_style_alone_agrees_with_an_exhaustive_search() {
        let (meter, mut solved) = (&Meter::new(&|| false), 0);
        for start in random_positions(4).take(4000) {
            let layout = &Layout::new(start.board(), meter).unwrap();
            let chambers: &Vec<_> = &(0..layout.chambers().len()).collect();
            let scene = Scene { layout, position: &start, chambers, entry: start.player() };
            let puzzle = scene.puzzle(Task::Win, Others::Shut, meter).unwrap();
            if layout.node_at(start.player()).is_none() || start.is_won() || puzzle.needs_no_push()
            {
                continue;
            }
            let can_win = fewest_pushes(&start).is_some();
            for style in styles_for(&puzzle, false) {
                let found = race(&puzzle, &[style], 64 << 20, meter).unwrap();
                assert_eq!(found.is_some(), can_win, "{style:?} on {start:?}");
                let Some(hauls) = found else { continue };
                let leg =
                    Leg::Push(puzzle.on_board(&tidy(&puzzle, hauls, 1 << 20, meter).unwrap()));
                let walker = Walker::new(start.board().size());
                let mut planner = Planner { layout, meter, walker, options: Options::default() };
                let mut position = start.clone();
                planner.play(&leg, &mut position, &mut Vec::new()).unwrap();
                assert!(
                    position.is_won() || matches!(planner.next_leg(&position), Ok(Leg::Leave(_)))
                );
                solved += 1;
            }
        }
        assert!(solved > 1500, "only {solved} solutions were checked");
    }
}
