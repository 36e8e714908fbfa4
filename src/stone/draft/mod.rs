//! A level that is being drawn, with undo. `edits` has the tools that change it.

mod edits;
mod notes;
mod plan;
mod shapes;
#[cfg(test)]
mod tests;
mod text;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

pub(crate) use edits::{Clip, blend};
pub(crate) use notes::{Notes, Solution};
pub(crate) use plan::{Lack, Plan, Wire};
pub(crate) use shapes::{Figure, Form, Turn};

use super::Tile;
use super::format::symbols::{Piece, Square};
use crate::grid::Pos;

pub(crate) const FLOOR: Square = Square::bare(Tile::Floor);
pub(crate) const WALL: Square = Square::bare(Tile::Wall);

/// The oldest steps are forgotten once the history holds more bytes than this.
const HISTORY_BYTES: usize = 256 << 20;

/// What the draft held before a change. Swapping it in undoes the change, and again redoes it.
#[derive(Debug)]
enum Change {
    /// Squares in a row that were alike before and are alike after.
    Run {
        start: u32,
        length: u32,
        square: Square,
    },
    Wire(Box<Wire>),
    Plan(Arc<Plan>),
    Notes(Box<Notes>),
}

/// What one undo takes back.
#[derive(Debug)]
struct Step {
    changes: Vec<Change>,
    bytes: usize,
    leads_to: Version,
}

/// Names one state of a draft. Undoing back to a state gives its version again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version(u64);

/// Edits add up until [`Draft::commit`] makes one step of them.
#[derive(Debug)]
pub(crate) struct Draft {
    /// Shared with background work, and copied only if that still holds it at the next edit.
    plan: Arc<Plan>,
    notes: Notes,
    open: Vec<Change>,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    oldest: Version,
    newest: Version,
}

impl Draft {
    pub(crate) fn new(plan: Arc<Plan>, notes: Notes) -> Draft {
        let (open, done, undone, oldest, newest) = Default::default();
        Draft { plan, notes, open, done, undone, oldest, newest }
    }

    pub(crate) fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The state after the last step.
    pub(crate) fn version(&self) -> Version {
        self.done.back().map_or(self.oldest, |step| step.leads_to)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Ends a step, and drops the links whose door or hollow it painted over.
    pub(crate) fn commit(&mut self) {
        if self.open.is_empty() {
            return;
        }
        self.cut_wires(|plan, wire| !plan.can_hold(wire));
        let changes = mem::take(&mut self.open);
        let bytes = changes.iter().map(Change::bytes).sum();
        self.newest.0 += 1;
        self.undone.clear();
        self.done.push_back(Step { changes, bytes, leads_to: self.newest });
        let mut held: usize = self.done.iter().map(|step| step.bytes).sum();
        while held > HISTORY_BYTES && self.done.len() > 1 {
            let Some(step) = self.done.pop_front() else { break };
            held -= step.bytes;
            self.oldest = step.leads_to;
        }
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        if let Some(mut step) = self.done.pop_back() {
            for change in step.changes.iter_mut().rev() {
                self.swap(change);
            }
            self.undone.push(step);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        if let Some(mut step) = self.undone.pop() {
            for change in &mut step.changes {
                self.swap(change);
            }
            self.done.push_back(step);
        }
    }

    pub(crate) fn set_plan(&mut self, plan: Plan) {
        if plan != *self.plan {
            self.make(Change::Plan(Arc::new(plan)));
        }
    }

    pub(crate) fn set_notes(&mut self, notes: Notes) {
        if notes != self.notes {
            self.make(Change::Notes(Box::new(notes)));
        }
    }

    /// Adds `wire` if it joins a door to a hollow, or takes it away if it is there.
    pub(crate) fn toggle(&mut self, wire: Wire) {
        if self.plan.can_hold(wire) {
            self.make(Change::Wire(Box::new(wire)));
        }
    }

    fn cut_wires(&mut self, is_cut: impl Fn(&Plan, Wire) -> bool) {
        let wires = self.plan.wires.iter().copied();
        let cut: Vec<Wire> = wires.filter(|&wire| is_cut(&self.plan, wire)).collect();
        for wire in cut {
            self.make(Change::Wire(Box::new(wire)));
        }
    }

    /// Puts exactly `new` at `pos`, if that is on the plan. A player leaves the old place.
    fn put(&mut self, pos: Pos, new: Square) {
        let Some(index) = self.plan.size().index(pos) else { return };
        let cells = self.plan.squares().cells();
        let old = cells[index];
        if old == new {
            return;
        }
        if let Some(player) = self.plan.player().filter(|_| new.piece == Some(Piece::Player)) {
            self.put(player, Square::bare(self.plan.tile(player)));
            return self.put(pos, new);
        }
        match self.open.last_mut() {
            Some(Change::Run { start, length, square })
                if (*start + *length) as usize == index
                    && *square == old
                    && cells[index - 1] == new =>
            {
                *length += 1;
            }
            _ => self.open.push(Change::Run { start: index as u32, length: 1, square: old }),
        }
        Arc::make_mut(&mut self.plan).swap(index..index + 1, new);
    }

    fn make(&mut self, mut change: Change) {
        self.swap(&mut change);
        self.open.push(change);
    }

    fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Run { start, length, square } => {
                let cells = *start as usize..(*start + *length) as usize;
                *square = Arc::make_mut(&mut self.plan).swap(cells, *square);
            }
            Change::Wire(wire) => {
                let wires = &mut Arc::make_mut(&mut self.plan).wires;
                if !wires.remove(wire) {
                    wires.insert(**wire);
                }
            }
            Change::Plan(plan) => mem::swap(plan, &mut self.plan),
            Change::Notes(notes) => mem::swap(&mut **notes, &mut self.notes),
        }
    }
}

impl Change {
    fn bytes(&self) -> usize {
        let squares = if let Change::Plan(plan) = self { plan.size().area() } else { 0 };
        size_of::<Change>() + squares * size_of::<Square>()
    }
}
