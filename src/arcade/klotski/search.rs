//! Three searches for a shortest way out.
//!
//! None needs a memory cap: no set of pieces has as many as a million positions. Each remembers
//! positions folded but walks them as they are, so that a path never has to be unmirrored.

use std::collections::hash_map::Entry;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::packed::PackedGrid;
use super::{Move, Position};
use crate::Budget;

/// Room for the positions of most traditional layouts.
const USUAL_POSITIONS: usize = 14_000;
const EXPANSIONS_BETWEEN_CHECKS: usize = 8192;

/// What a solution has the fewest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// One piece slid any distance, round corners too.
    Moves,
    /// One piece slid one cell.
    Steps,
}

/// How to search. Every one finds a shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The quickest here, since no cheap estimate sees far in this puzzle.
    BreadthFirst,
    /// A*, estimating by Cao Cao's distance and the pieces on the exit.
    AStar,
    /// IDA* on the same estimate, with a transposition table.
    IdaStar,
}

/// Why a search gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// Every position that can be reached was tried.
    #[error("the position has no solution")]
    Unsolvable,
    /// The budget ran out first.
    #[error("the search was stopped")]
    Stopped,
}

/// A shortest solution. Under [`Metric::Steps`] each of its moves is one step.
pub fn solve(
    start: &Position,
    metric: Metric,
    algorithm: Algorithm,
    budget: &dyn Budget,
) -> Result<Vec<Move>, Unsolved> {
    let search = match algorithm {
        Algorithm::BreadthFirst => breadth_first,
        Algorithm::AStar => a_star,
        Algorithm::IdaStar => ida_star,
    };
    let path = search(start.pack(), metric, &mut Meter::new(budget))?;
    let mut position = start.clone();
    let play = |&next: &PackedGrid| {
        let step = position.move_to(next);
        position = position.after(&step).expect("a route is legal");
        step
    };
    Ok(path[1..].iter().map(play).collect())
}

/// Counts expansions, and asks the budget now and then.
pub(super) struct Meter<'a> {
    budget: &'a dyn Budget,
    expansions: usize,
}

impl Meter<'_> {
    pub(super) fn new(budget: &dyn Budget) -> Meter<'_> {
        Meter { budget, expansions: 0 }
    }

    fn count(&mut self) -> Result<(), Unsolved> {
        let is_due = self.expansions.is_multiple_of(EXPANSIONS_BETWEEN_CHECKS);
        self.expansions += 1;
        if is_due && self.budget.is_spent() { Err(Unsolved::Stopped) } else { Ok(()) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: PackedGrid,
    parent: u32,
    pub(super) depth: u32,
}

impl Node {
    fn root(position: PackedGrid) -> Node {
        Node { position, parent: 0, depth: 0 }
    }
}

fn path_to(nodes: &[Node], last: Node) -> Vec<PackedGrid> {
    let parent = |node: &Node| (node.depth > 0).then(|| nodes[node.parent as usize]);
    let mut path: Vec<_> = std::iter::successors(Some(last), parent).map(|n| n.position).collect();
    path.reverse();
    path
}

/// Every position that can be reached from `starts`, nearest first, up to the first that `is_last`.
pub(super) fn flood(
    starts: impl IntoIterator<Item = PackedGrid>,
    metric: Metric,
    meter: &mut Meter,
    is_last: impl Fn(PackedGrid) -> bool,
) -> Result<Vec<Node>, Unsolved> {
    let mut seen = FxHashSet::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
    let mut nodes = Vec::with_capacity(USUAL_POSITIONS);
    nodes.extend(starts.into_iter().filter(|start| seen.insert(start.folded())).map(Node::root));
    let mut parent = 0;
    while let Some(&Node { position, depth, .. }) = nodes.get(parent) {
        meter.count()?;
        if is_last(position) {
            nodes.truncate(parent + 1);
            break;
        }
        position.successors(metric, |position| {
            if seen.insert(position.folded()) {
                nodes.push(Node { position, parent: parent as u32, depth: depth + 1 });
            }
        });
        parent += 1;
    }
    Ok(nodes)
}

fn breadth_first(
    start: PackedGrid,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Vec<PackedGrid>, Unsolved> {
    let nodes = flood([start], metric, meter, PackedGrid::is_solved)?;
    let last = nodes.last().filter(|node| node.position.is_solved());
    Ok(path_to(&nodes, *last.ok_or(Unsolved::Unsolvable)?))
}

/// The estimate is consistent, so the bound never falls and a list of buckets is a priority queue.
fn a_star(
    start: PackedGrid,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Vec<PackedGrid>, Unsolved> {
    let mut depths = FxHashMap::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
    depths.insert(start.folded(), 0);
    let mut closed = Vec::with_capacity(USUAL_POSITIONS);
    let mut bound = start.estimate(metric);
    // By how far a node's cost exceeds the bound: one move adds at most two.
    let mut open = [vec![Node::root(start)], Vec::new(), Vec::new()];
    while open.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(node) = open[0].pop() {
            if depths[&node.position.folded()] < node.depth {
                continue;
            }
            meter.count()?;
            if node.position.is_solved() {
                return Ok(path_to(&closed, node));
            }
            let (parent, depth) = (closed.len() as u32, node.depth + 1);
            closed.push(node);
            node.position.successors(metric, |position| {
                let known = depths.entry(position.folded()).or_insert(u32::MAX);
                if depth < *known {
                    *known = depth;
                    let excess = depth + position.estimate(metric) - bound;
                    open[excess as usize].push(Node { position, parent, depth });
                }
            });
        }
        open.rotate_left(1);
        bound += 1;
    }
    Err(Unsolved::Unsolvable)
}

/// The table outlives each round, so a round enters a position only by its shortest known way.
fn ida_star(
    start: PackedGrid,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Vec<PackedGrid>, Unsolved> {
    let mut table = FxHashMap::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
    let (mut stack, mut path) = (Vec::new(), Vec::new());
    let mut next_bound = Some(start.estimate(metric));
    while let Some(bound) = next_bound.take() {
        stack.push((start, 0));
        while let Some((position, depth)) = stack.pop() {
            if !is_worth_entering(table.entry(position.folded()), depth, bound) {
                continue;
            }
            let cost = depth + position.estimate(metric);
            if cost > bound {
                next_bound = Some(next_bound.map_or(cost, |least| cost.min(least)));
                continue;
            }
            meter.count()?;
            path.truncate(depth as usize);
            path.push(position);
            if position.is_solved() {
                return Ok(path);
            }
            position.successors(metric, |next| stack.push((next, depth + 1)));
        }
    }
    Err(Unsolved::Unsolvable)
}

/// Notes the visit if it is the shallowest yet, or the first at that depth under this bound.
fn is_worth_entering(entry: Entry<PackedGrid, (u32, u32)>, depth: u32, bound: u32) -> bool {
    let (least_depth, last_bound) = entry.or_insert((u32::MAX, 0));
    let is_worth = depth < *least_depth || depth == *least_depth && *last_bound != bound;
    if is_worth {
        *least_depth = depth;
        *last_bound = bound;
    }
    is_worth
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::sheet;

    const ALGORITHMS: [Algorithm; 3] =
        [Algorithm::BreadthFirst, Algorithm::AStar, Algorithm::IdaStar];

    /// The length of the solution, after replaying it.
    fn length(grid: &str, metric: Metric, algorithm: Algorithm) -> Result<u32, Unsolved> {
        let start: Position = grid.parse().unwrap();
        let moves = solve(&start, metric, algorithm, &|| false)?;
        assert!(metric == Metric::Moves || moves.iter().all(|step| step.path.len() == 1));
        let end = moves.iter().try_fold(start, |position, step| position.after(step));
        assert!(end.is_some_and(|end| end.is_solved()), "{grid}");
        Ok(moves.len() as u32)
    }

    #[test]
    fn every_traditional_layout_is_solved_to_its_counts() {
        let entries = sheet::entries(include_str!("../../../levels/klotski/traditional.txt"));
        assert_eq!(entries.len(), 39);
        for (number, entry) in entries.iter().enumerate() {
            // IDA* is some fifty times slower, so it takes a sample.
            let algorithms = if number % 8 == 6 { &ALGORITHMS[..] } else { &ALGORITHMS[..2] };
            for (metric, key) in [(Metric::Moves, "Par"), (Metric::Steps, "Par-steps")] {
                let expected = entry.number(key).unwrap().ok_or(Unsolved::Unsolvable);
                for &algorithm in algorithms {
                    let found = length(&entry.rows.join("/"), metric, algorithm);
                    assert_eq!(found, expected, "{:?} {algorithm:?}", entry.titles());
                }
            }
        }
    }

    #[test]
    fn solved_full_and_roomy_boards_are_no_special_case() {
        for algorithm in ALGORITHMS {
            let moves = |grid| length(grid, Metric::Moves, algorithm);
            assert_eq!(moves("..../..../..../.CC./.CC."), Ok(0));
            assert_eq!(moves("CC../CC../..../..../...."), Ok(1));
            assert_eq!(moves("CC../CC../..../.a../...."), Ok(2));
            assert_eq!(moves("VCCW/VCCW/XHHY/XabY/cefd"), Err(Unsolved::Unsolvable));
            assert_eq!(length("CC../CC../..../..../....", Metric::Steps, algorithm), Ok(4));
        }
    }

    #[test]
    fn a_spent_budget_stops_every_search() {
        let start = "VCCW/VCCW/XHHY/XabY/c..d".parse().unwrap();
        for algorithm in ALGORITHMS {
            assert_eq!(solve(&start, Metric::Moves, algorithm, &|| true), Err(Unsolved::Stopped));
        }
    }
}
