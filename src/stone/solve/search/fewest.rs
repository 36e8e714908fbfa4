//! A* over single pushes: finds a solution with the fewest, or proves that there is none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::corral::Corrals;
use super::haul::Haul;
use super::judge::Judge;
use super::puzzle::{Puzzle, Shove};
use super::state::{Reach, State};
use super::table::{Id, Table, bytes_of};
use super::{Progress, Strategy, pop_least};
use crate::stone::solve::{Limit, Meter};

const START: Id = Id::MAX;

/// A push from a stored position. What it leads to is worked out only when its turn comes.
#[derive(Clone, Copy)]
struct Edge {
    parent: Id,
    shove: Shove,
    /// The number of pushes up to and including this one.
    pushes: u32,
}

pub(super) struct Fewest<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    judge: Judge<'a>,
    corrals: Corrals,
    state: State,
    reach: Reach,
    /// The start is not stored, because a classic level may have to come back to it.
    start: State,
    table: Table<Edge>,
    /// Stacks of edges by the least length of a solution through them.
    open: BTreeMap<u32, Vec<Edge>>,
    children: Vec<(u32, Edge)>,
}

impl<'a> Fewest<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Fewest<'a>, Limit> {
        let start = State::new(puzzle);
        let mut search = Fewest {
            puzzle,
            meter,
            judge: Judge::new(puzzle, meter)?,
            corrals: Corrals::new(puzzle),
            state: start.clone(),
            reach: Reach::new(puzzle),
            table: Table::new(&start),
            start,
            open: BTreeMap::new(),
            children: Vec::new(),
        };
        search.reach.flood(puzzle, &search.state);
        if let Some(bound) = search.judge.assess(&search.state)? {
            search.expand(START, 0, bound)?;
        }
        Ok(search)
    }

    fn expand(&mut self, parent: Id, pushes: u32, length: u32) -> Result<(), Limit> {
        let Fewest { puzzle, state, reach, judge, .. } = self;
        for &index in self.corrals.stones_to_push(puzzle, state, reach, judge) {
            let stone = judge.movable()[index as usize];
            for shove in puzzle.shoves(state, reach, stone) {
                if judge.allows(shove.to(puzzle))
                    && let Some(bound) = judge.bound_after(index as usize, shove.to(puzzle))
                {
                    let edge = Edge { parent, shove, pushes: pushes + 1 };
                    self.children.push((length.max(edge.pushes + bound), edge));
                }
            }
        }
        // The last one in is tried first, and the nearest push makes for the shortest walk.
        let tile = |cell| puzzle.tiles().contains(&cell).then(|| puzzle.place(cell));
        if let Some(player) = tile(state.player) {
            let walk =
                |Shove { stone, dir }| puzzle.place(stone).step(dir.opposite()).distance(player);
            self.children.sort_by_key(|(_, edge)| Reverse(walk(edge.shove)));
        }
        self.meter.spend(16 * self.children.len())?;
        for (length, edge) in self.children.drain(..) {
            self.open.entry(length).or_default().push(edge);
        }
        Ok(())
    }

    fn solution(&self, last: Edge) -> Vec<Haul> {
        let parent = |edge: &Edge| (edge.parent != START).then(|| self.table.value(edge.parent));
        let haul = |Edge { shove, .. }| Haul {
            from: shove.stone,
            to: shove.to(self.puzzle),
            side: shove.dir.opposite(),
        };
        let mut hauls: Vec<Haul> = std::iter::successors(Some(last), parent).map(haul).collect();
        hauls.reverse();
        hauls
    }
}

impl Strategy for Fewest<'_> {
    fn step(&mut self) -> Result<Progress, Limit> {
        let Some((length, edge)) = pop_least(&mut self.open) else {
            return Ok(Progress::Exhausted);
        };
        let puzzle = self.puzzle;
        match edge.parent {
            START => self.state.load(puzzle, self.start.bits(), self.start.player),
            parent => self.table.load(parent, puzzle, &mut self.state),
        }
        edge.shove.apply(puzzle, &mut self.state);
        self.reach.flood(puzzle, &self.state);
        self.meter.spend(puzzle.len())?;
        let home = self.reach.home();
        if self.table.find(&self.state, home).is_some() {
            return Ok(Progress::Searching);
        }
        if puzzle.is_solved(&self.state, &self.reach) {
            return Ok(Progress::Solved(self.solution(edge)));
        }
        match self.judge.assess(&self.state)?.map(|bound| edge.pushes + bound) {
            Some(longer) if longer > length => self.open.entry(longer).or_default().push(edge),
            Some(_) => {
                let id = self.table.insert(&self.state, home, edge);
                self.expand(id, edge.pushes, length)?;
                return Ok(Progress::Found(id));
            }
            None => {}
        }
        Ok(Progress::Searching)
    }

    fn load(&self, id: Id, state: &mut State) {
        self.table.load(id, self.puzzle, state);
    }

    fn hauls_for(&mut self, state: &State) -> Option<Vec<Haul>> {
        Some(self.solution(self.table.value(self.table.find(state, state.player)?)))
    }

    fn bytes(&self) -> usize {
        self.judge.bytes() + self.table.bytes() + self.open.values().map(bytes_of).sum::<usize>()
    }
}
