//! Moves that the hero makes unprompted: a run, a trip, or a solution being shown.

use std::collections::VecDeque;

use crate::app::session::Playback;
use crate::art::TILE;
use crate::grid::{Dir, Pos};
use crate::stone::{Position, Tile};

/// A trip of any length is over in about this many ticks.
const TRIP_TICKS: usize = 100;
/// A ring corridor has no end, so a run has one.
const LONGEST_RUN: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    Run,
    /// At so many pixels a tick, at the least.
    Trip(i32),
    /// With the player's pause, step and speed. `follows_hints` asks for more when it runs out.
    Show {
        playback: Playback,
        follows_hints: bool,
    },
}

#[derive(Debug)]
pub(super) struct Route {
    pub(super) purpose: Option<Purpose>,
    moves: VecDeque<Dir>,
    made: usize,
}

impl Route {
    pub(super) fn new() -> Route {
        Route { purpose: None, moves: VecDeque::with_capacity(256), made: 0 }
    }

    pub(super) fn cancel(&mut self) {
        self.purpose = None;
        self.made = 0;
        self.moves.clear();
    }

    /// Sets off in `dir` and follows the corridor's bends to the next junction.
    pub(super) fn run(&mut self, position: &Position, mut dir: Dir) {
        self.cancel();
        self.purpose = Some(Purpose::Run);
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
        self.purpose = Some(Purpose::Trip((moves.len() * TILE as usize / TRIP_TICKS) as i32));
        self.moves.extend(moves);
    }

    /// Shows `moves`, keeping the pause and speed if something is being shown already.
    pub(super) fn show(&mut self, moves: Vec<Dir>, follows_hints: bool) {
        let playback = self.playback().unwrap_or_default();
        self.cancel();
        self.purpose = Some(Purpose::Show { playback, follows_hints });
        self.moves.extend(moves);
    }

    pub(super) fn playback(&self) -> Option<Playback> {
        match self.purpose {
            Some(Purpose::Show { playback, .. }) => Some(playback),
            _ => None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// How many of its moves have been made.
    pub(super) fn made(&self) -> usize {
        self.made
    }

    /// The next move if one is due, and whether it joins the one before in a single action.
    pub(super) fn next(&mut self) -> Option<(Dir, bool)> {
        let is_joined = match self.purpose.as_mut().filter(|_| !self.moves.is_empty())? {
            Purpose::Show { playback, .. } => playback.take_turn().then_some(false)?,
            Purpose::Run | Purpose::Trip(_) => self.made > 0,
        };
        self.made += 1;
        Some((self.moves.pop_front()?, is_joined))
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
