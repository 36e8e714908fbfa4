//! Cuts a puzzle out of a position: some chambers tile by tile, and the rest of the map shrunk to
//! the few cells that say what leads where.
//!
//! Outside the chosen chambers, nodes between which the player always walks freely merge into one
//! *area*, and each door that the puzzle's stones can open is an area by itself. [`Others`] says
//! what to assume of the chambers that are left out. The hopeful assumption is for proving that
//! there is no solution, and the cautious one for finding a solution.

use std::collections::{BTreeMap, VecDeque};

use super::graph::{ChamberGraph, Node};
use super::search::{Aim, Cell, Gate, Puzzle, WALL};
use super::{Limit, Meter};
use crate::grid::{Dir, Pos};
use crate::stone::{OnPush, Position, Rules, Tile};

/// What a puzzle takes for granted about the chambers that are not in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Others {
    /// They can be crossed and their hollows are filled. What is impossible even so is impossible.
    Solved,
    /// They are walls and their hollows stay as they are. What is possible even so is possible.
    Shut,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    /// To win the level.
    Win,
    /// To fill every hollow that a door waits for, and end with a way to every neighbour that
    /// leads to an exit or to more such hollows. No play in these chambers can achieve more.
    Clear,
}

/// Some chambers of a position, to be searched apart from the others.
#[derive(Clone, Copy)]
pub(crate) struct Subproblem<'a> {
    pub(crate) graph: &'a ChamberGraph,
    pub(crate) position: &'a Position,
    /// In rising order.
    pub(crate) chambers: &'a [Node],
    /// A tile that the graph knows and that the player can walk to.
    pub(crate) entry: Pos,
}

impl Subproblem<'_> {
    pub(crate) fn puzzle(self, task: Task, others: Others, meter: &Meter) -> Result<Puzzle, Limit> {
        let chambers = self.chambers.iter().map(|&node| &self.graph.chambers()[node]);
        let mut tiles: Vec<Pos> = chambers.flat_map(|chamber| &chamber.tiles).copied().collect();
        tiles.retain(|&pos| self.position.tile(pos) != Tile::Seated);
        tiles.sort_unstable();
        let mut builder = PuzzleBuilder {
            part: self,
            others,
            meter,
            puzzle: Puzzle::of_tiles(self.position, tiles, meter)?,
            area_of: vec![0; self.graph.nodes().len()],
            areas: Vec::new(),
        };
        builder.add_surroundings()?;
        builder.finish(task)
    }

    fn has(&self, node: Node) -> bool {
        node < self.graph.chambers().len() && self.chambers.binary_search(&node).is_ok()
    }

    fn is_exit(&self, node: Node) -> bool {
        self.graph.door(node).is_some_and(|door| self.position.tile(door) == Tile::Exit)
    }

    /// The neighbouring nodes that lead on to an exit, or to a chamber with hollows left to fill.
    fn ways_that_matter(&self) -> Vec<Node> {
        let mut ways = Vec::new();
        // For each node, the search that came to it first; for each search, what it found.
        let mut search_of = vec![u32::MAX; self.graph.nodes().len()];
        let mut matters: Vec<bool> = Vec::new();
        for &way in self.chambers.iter().flat_map(|&node| self.graph.neighbours(node)) {
            let search = matters.len() as u32;
            let mut queue = VecDeque::from([way]);
            let mut found = false;
            while !found && let Some(node) = queue.pop_front() {
                if search_of[node] < search {
                    found = matters[search_of[node] as usize];
                } else if search_of[node] > search && !self.has(node) {
                    search_of[node] = search;
                    let chamber = self.graph.chambers().get(node);
                    found = self.is_exit(node)
                        || chamber.is_some_and(|chamber| chamber.is_pending(self.position));
                    queue.extend(self.graph.neighbours(node));
                }
            }
            matters.push(found);
            ways.extend(found.then_some(way));
        }
        ways
    }
}

/// Nodes between which the player always walks freely, or one door. It becomes a chain of cells,
/// one for each connection, because a cell has only four.
struct Area {
    first_node: Node,
    cells: Vec<Cell>,
    /// For a door, the hollows in the puzzle that it waits for; [`WALL`] if it never opens.
    lock: Option<Vec<Cell>>,
}

struct PuzzleBuilder<'a> {
    part: Subproblem<'a>,
    others: Others,
    meter: &'a Meter<'a>,
    puzzle: Puzzle,
    /// For each node, 1 more than the index of its area, or 0.
    area_of: Vec<u32>,
    areas: Vec<Area>,
}

impl PuzzleBuilder<'_> {
    fn add_surroundings(&mut self) -> Result<(), Limit> {
        let Subproblem { graph, entry, .. } = self.part;
        let mut mouths = BTreeMap::new();
        for cell in self.puzzle.tiles() {
            self.meter.spend(4)?;
            for dir in Dir::ALL.into_iter().filter(|&dir| self.puzzle.next(cell, dir) == WALL) {
                let node = graph.node_at(self.puzzle.place(cell).step(dir));
                if let Some(node) = node.filter(|&node| !self.part.has(node)) {
                    mouths.insert((cell, dir), node);
                }
            }
        }
        let start = graph.node_at(entry).filter(|&node| !self.part.has(node));
        self.puzzle.player = match start {
            Some(node) => self.new_cell_in(node)?,
            None => self.puzzle.cell_at(entry).unwrap_or(WALL),
        };
        for ((cell, dir), node) in mouths {
            let outside = self.new_cell_in(node)?;
            self.puzzle.link((cell, dir), (outside, Dir::Up));
        }
        let mut index = 0;
        while index < self.areas.len() {
            self.spread(index)?;
            index += 1;
        }
        Ok(())
    }

    /// Grows an area over all that is freely connected to it, and links it to what is not.
    fn spread(&mut self, index: usize) -> Result<(), Limit> {
        let Area { first_node, ref lock, .. } = self.areas[index];
        let is_door = lock.is_some();
        let mut stack = vec![first_node];
        while let Some(node) = stack.pop() {
            self.meter.spend(4)?;
            for &next in self.part.graph.neighbours(node) {
                let is_chamber = next < self.part.graph.chambers().len();
                if is_chamber && (self.others == Others::Shut || self.part.has(next)) {
                    continue;
                }
                let area = self.area_of[next] as usize;
                if area == 0 && !is_door && self.lock(next)?.is_none() {
                    self.area_of[next] = index as u32 + 1;
                    stack.push(next);
                } else if area == 0 || area > index + 1 {
                    let here = self.new_cell_in(node)?;
                    let there = self.new_cell_in(next)?;
                    self.puzzle.link((here, Dir::Up), (there, Dir::Up));
                }
            }
        }
        Ok(())
    }

    /// Lengthens the chain of `node`'s area by a cell whose upward link is free.
    fn new_cell_in(&mut self, node: Node) -> Result<Cell, Limit> {
        if self.area_of[node] == 0 {
            let lock = self.lock(node)?;
            self.areas.push(Area { first_node: node, cells: Vec::new(), lock });
            self.area_of[node] = self.areas.len() as u32;
        }
        let cell = self.puzzle.add_cell(OnPush::Blocks)?;
        let cells = &mut self.areas[self.area_of[node] as usize - 1].cells;
        if let Some(&last) = cells.last() {
            self.puzzle.link((last, Dir::Right), (cell, Dir::Left));
        }
        cells.push(cell);
        Ok(cell)
    }

    /// What `node` waits for, unless it is as good as a corridor. An exit never is.
    fn lock(&self, node: Node) -> Result<Option<Vec<Cell>>, Limit> {
        let Subproblem { graph, position, .. } = self.part;
        let Some(door) = graph.door(node) else { return Ok(None) };
        let hollows = if position.is_free(door) { &[] } else { position.board().hollows_of(door) };
        self.meter.spend(hollows.len())?;
        let mut lock = Vec::new();
        for &hollow in hollows.iter().filter(|&&pos| position.tile(pos).is_empty_hollow()) {
            match self.puzzle.cell_at(hollow) {
                Some(cell) => lock.push(cell),
                None if self.others == Others::Solved && graph.is_in_chamber(hollow) => {}
                None => return Ok(Some(vec![WALL])),
            }
        }
        Ok((!lock.is_empty() || self.part.is_exit(node)).then_some(lock))
    }

    fn finish(self, task: Task) -> Result<Puzzle, Limit> {
        let PuzzleBuilder { part, mut puzzle, areas, area_of, meter, .. } = self;
        let board = part.position.board();
        let mut exits = Vec::new();
        for area in &areas {
            exits.extend(part.is_exit(area.first_node).then_some(area.cells[0]));
            if let Some(hollows) = area.lock.clone() {
                puzzle.gates.push(Gate { cells: area.cells.clone(), hollows });
            }
        }
        match (board.rules(), task) {
            (Rules::Classic, _) => {
                let cell = |&goal| puzzle.cell_at(goal).unwrap_or(WALL);
                puzzle.targets = board.targets().iter().map(cell).collect();
            }
            (Rules::Stone, Task::Win) => {
                puzzle.targets = puzzle.hollows_needed_for(&exits, meter)?;
                puzzle.aim = Aim::ReachOne(exits);
            }
            (Rules::Stone, Task::Clear) => {
                let keys = part.chambers.iter().flat_map(|&at| &part.graph.chambers()[at].keys);
                puzzle.targets = keys.filter_map(|&key| puzzle.cell_at(key)).collect();
                let cells = |way: Node| areas.get((area_of[way] as usize).checked_sub(1)?);
                let ways = part.ways_that_matter().into_iter().map(cells);
                puzzle.aim = Aim::TouchAll(
                    ways.map(|area| area.map_or(Vec::new(), |area| area.cells.clone())).collect(),
                );
            }
        }
        Ok(puzzle)
    }
}
