//! Moves that the hero makes unprompted: a run along a corridor, or a trip to a clicked tile.

use std::collections::VecDeque;

use crate::art::TILE;
use crate::grid::{Dir, Pos};
use crate::stone::{Position, Tile};

/// A trip of any length is over in about this many ticks.
const TRIP_TICKS: usize = 100;
/// A ring corridor has no end, so a run has one.
const LONGEST_RUN: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub(super) enum Gait {
    Run,
    /// At so many pixels a tick, at the least.
    Trip(i32),
}

#[derive(Debug)]
pub(super) struct Itinerary {
    pub(super) gait: Option<Gait>,
    moves: VecDeque<Dir>,
    made: usize,
}

impl Itinerary {
    pub(super) fn new() -> Itinerary {
        Itinerary { gait: None, moves: VecDeque::with_capacity(256), made: 0 }
    }

    pub(super) fn cancel(&mut self) {
        self.gait = None;
        self.made = 0;
        self.moves.clear();
    }

    /// Sets off in `dir` and follows the corridor's bends to the next junction.
    pub(super) fn run(&mut self, position: &Position, mut dir: Dir) {
        self.cancel();
        self.gait = Some(Gait::Run);
        let mut pos = position.player();
        while position.is_free(pos.step(dir)) && self.moves.len() < LONGEST_RUN {
            pos = pos.step(dir);
            self.moves.push_back(dir);
            match only_way_on(position, pos, dir) {
                Some(onward) => dir = onward,
                None => break,
            }
        }
    }

    pub(super) fn trip(&mut self, moves: Vec<Dir>) {
        self.cancel();
        self.gait = Some(Gait::Trip((moves.len() * TILE as usize / TRIP_TICKS) as i32));
        self.moves.extend(moves);
    }

    /// How many of its moves have been made.
    pub(super) fn made(&self) -> usize {
        self.made
    }

    /// The next move, and whether it joins the one before in a single action.
    pub(super) fn next(&mut self) -> Option<(Dir, bool)> {
        let dir = self.moves.pop_front()?;
        self.made += 1;
        Some((dir, self.made > 1))
    }
}

/// The one opening out of a plain corridor tile that was entered going `dir`.
fn only_way_on(position: &Position, pos: Pos, dir: Dir) -> Option<Dir> {
    let mut openings = Dir::ALL
        .into_iter()
        .filter(|&way| way != dir.opposite() && !position.tile(pos.step(way)).is_solid());
    let onward = openings.next().filter(|_| openings.next().is_none())?;
    // A room's corner has one way on too, but a run should not go round the room.
    let is_corner_of_room =
        onward != dir && !position.tile(pos.step(onward).step(dir.opposite())).is_solid();
    (!is_corner_of_room && matches!(position.tile(pos), Tile::Floor | Tile::Gate)).then_some(onward)
}
