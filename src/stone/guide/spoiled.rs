//! Tells when an optional room can no longer be solved.
//!
//! A room is *spoiled* if it is proved that it cannot be cleared now, though it could when the level
//! began, and a win need not push in it. The test of the beginning keeps the warning away from
//! levels that are designed so that some gate must be given up.

use std::sync::Arc;

use super::verdict::is_passable;
use crate::grid::Pos;
use crate::stone::solve::{Limit, Node, Others, Planner, Task};
use crate::stone::{Position, Rules};

/// Whether an exit could be reached with no push in `room`, if all other chambers were solved.
pub(super) fn is_optional(
    planner: &Planner,
    position: &Position,
    room: Node,
    entry: Pos,
) -> Result<bool, Limit> {
    let rooms = [room];
    let part = planner.subproblem(position, &rooms, entry);
    Ok(part.puzzle(Task::Win, Others::Solved, planner.meter)?.needs_no_push())
}

/// Whether `room` is spoiled in `position`.
pub(super) fn is_spoiled(
    planner: &mut Planner,
    position: &Position,
    room: Node,
) -> Result<bool, Limit> {
    if position.board().rules() == Rules::Classic || position.is_won() {
        return Ok(false);
    }
    let doors = planner.doors_of(position, room);
    let is_emptied = |&door: &Node| planner.graph.guards_emptied_niche(door, position);
    if !doors.is_empty() && doors.iter().all(is_emptied) {
        return Ok(false);
    }
    let start = Position::new(Arc::clone(position.board()));
    let (Some(entry), Some(first_entry)) = (planner.entry(position)?, planner.entry(&start)?)
    else {
        return Ok(false);
    };
    planner.forget_barriers();
    Ok(is_optional(planner, &start, room, first_entry)?
        && !can_clear(planner, position, room, entry)?
        && can_clear(planner, &start, room, first_entry)?)
}

fn can_clear(
    planner: &mut Planner,
    position: &Position,
    room: Node,
    entry: Pos,
) -> Result<bool, Limit> {
    let graph = planner.graph;
    let chamber = &graph.chambers()[room];
    let is_done = if graph.chamber_at(entry) == Some(room) {
        // The verdict has mostly made this search already, and it is remembered.
        planner.pushes_for(Task::Clear, position, room, entry)?.is_some()
    } else {
        !chamber.is_pending(position) && is_passable(&mut planner.walker, graph, chamber, position)
    };
    if is_done {
        return Ok(true);
    }
    // A gate that opens but can only be reached from behind does not count.
    for &door in
        planner.doors_of(position, room).iter().filter(|door| graph.neighbours(room).contains(door))
    {
        if !planner.may_do(Task::CrossTo(door), position, room, entry)? {
            return Ok(false);
        }
    }
    planner.may_do(Task::Clear, position, room, entry)
}
