//! Solves a vast open floor by keeping its stones to narrow lanes.
//!
//! Each step of a search floods the whole chamber, so a lone stone in a hall of a million tiles is
//! out of its reach. Here each empty target is joined to the nearest unclaimed stone by a shortest
//! path, and only the tiles near those paths count as chambers. The rest of the floor becomes
//! corridor, which costs a search nothing. If that gives no win, the lanes are made wider.
//!
//! A win is checked by the rules like any other. Finding none proves nothing.

use super::{ChamberGraph, Limit, Meter, Options, Planner, Walker};
use crate::grid::{BitGrid, Pos, Rect};
use crate::stone::{Board, Move, OnPush, Position};

/// How many tiles a lane has on each side of its path, in the order tried.
const MARGINS: [i32; 3] = [2, 6, 18];
/// The most work that lanes may take from a search that could prove something: a few seconds.
const MOST_WORK: u64 = 400_000_000;

/// Moves that win from `position`, if lanes lead to some.
pub(crate) fn solve_in_lanes(
    position: &Position,
    options: Options,
    meter: &Meter,
) -> Result<Option<Vec<Move>>, Limit> {
    let meter = meter.capped(MOST_WORK);
    match search(position, options, &meter) {
        Err(Limit::Budget) if meter.work() <= MOST_WORK => Err(Limit::Budget),
        found => Ok(found.ok().flatten()),
    }
}

fn search(
    position: &Position,
    options: Options,
    meter: &Meter,
) -> Result<Option<Vec<Move>>, Limit> {
    let board = position.board();
    let paths = paths(position, meter)?;
    for margin in MARGINS {
        let lanes = widened(board, &paths, margin, meter)?;
        let graph = ChamberGraph::within(board, lanes, meter)?;
        if let Some(moves) = Planner::new(board, &graph, options, meter).solve(position)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// The floor within `margin` tiles of the `paths`, and wherever a stone could slide from there.
fn widened(board: &Board, paths: &[Pos], margin: i32, meter: &Meter) -> Result<BitGrid, Limit> {
    let (mut lanes, mut pending) = (BitGrid::new(board.size()), Vec::new());
    for &pos in paths {
        let side = 2 * margin + 1;
        pending.extend(Rect::new(pos.x - margin, pos.y - margin, side, side).positions());
        while let Some(pos) = pending.pop() {
            meter.spend(1)?;
            if board.tile(pos).takes_stone() && !lanes.contains(pos) {
                lanes.set(pos, true);
                if board.tile(pos).spec().on_push == OnPush::Slides {
                    pending.extend(pos.neighbours());
                }
            }
        }
    }
    Ok(lanes)
}

/// The tiles that lanes must cover: every stone, every key, and a path to each key that is empty.
fn paths(position: &Position, meter: &Meter) -> Result<Vec<Pos>, Limit> {
    let board = position.board();
    let linked = board.links().iter().flat_map(|link| &link.hollows);
    let mut keys: Vec<Pos> = board.targets().iter().chain(linked).copied().collect();
    keys.sort_unstable();
    keys.dedup();
    let mut tiles: Vec<Pos> = position.stones().ones().chain(position.filled_tiles()).collect();
    let mut unclaimed = position.stones().clone();
    // A stone that rests on a goal or a plate is left where it is.
    keys.iter().for_each(|&key| unclaimed.set(key, false));
    let mut walker = Walker::new(board.size());
    for &key in keys.iter().filter(|&&key| position.tile(key).takes_stone()) {
        tiles.push(key);
        if position.stones().contains(key) {
            continue;
        }
        walker.start(key);
        while let Some(mut pos) = walker.next(|pos| position.tile(pos).takes_stone()) {
            meter.spend(1)?;
            if unclaimed.contains(pos) {
                unclaimed.set(pos, false);
                for dir in walker.steps_to(pos).into_iter().rev() {
                    pos = pos.step(dir.opposite());
                    tiles.push(pos);
                }
                break;
            }
        }
    }
    Ok(tiles)
}
