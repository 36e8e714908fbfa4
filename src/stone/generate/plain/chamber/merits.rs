//! Scores a puzzle by what its shortest solution asks of the player.

use super::bitboard::{RoomBits, TileSet, each};
use super::pull::{PulledPuzzle, StonePush};
use crate::grid::Dir;
use crate::stone::generate::fixpoint::spread;

/// What solving a puzzle asks of the player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PuzzleMerits {
    pub(super) pushes: u32,
    /// Pushes at a right angle to the same stone's last.
    pub(super) turns: u32,
    /// Times that the player leaves a stone to come back to it later.
    pub(super) returns: u32,
    /// Pushes that take a stone farther from the hollow that it ends in.
    pub(super) retreats: u32,
    /// Some hollow cannot be filled once a certain other one is.
    pub(super) forced_order: bool,
    /// Some hollow has no stone in line with it, so every solution turns a corner.
    pub(super) forced_turn: bool,
    pub(super) fills_pit: bool,
}

impl PuzzleMerits {
    pub(super) fn of(puzzle: &PulledPuzzle, room: &RoomBits) -> PuzzleMerits {
        let mut merits = PuzzleMerits {
            pushes: puzzle.pushes.len() as u32,
            forced_order: each(room.hollows).any(|first| bars_another(room, first, puzzle.stones)),
            forced_turn: each(room.hollows).any(|hollow| lanes(room, hollow) & puzzle.stones == 0),
            ..PuzzleMerits::default()
        };
        for stone in each(puzzle.stones) {
            merits.add_journey(&journey(puzzle, room, stone), room);
        }
        merits
    }

    fn add_journey(&mut self, journey: &[(usize, StonePush)], room: &RoomBits) {
        let Some(&(_, last)) = journey.last() else { return };
        for (&(then, before), &(now, push)) in journey.iter().zip(&journey[1..]) {
            self.turns += u32::from(before.dir.is_horizontal() != push.dir.is_horizontal());
            self.returns += u32::from(now > then + 1);
        }
        let end = room.shift(last.from, last.dir);
        self.fills_pit |= end == room.pit;
        if end & room.hollows != 0 {
            let gap = |tile| room.pos(tile).distance(room.pos(end));
            let retreats = |push: StonePush| gap(room.shift(push.from, push.dir)) > gap(push.from);
            self.retreats += journey.iter().filter(|(_, push)| retreats(*push)).count() as u32;
        }
    }

    /// Higher for a puzzle that takes more thought.
    pub(super) fn score(&self) -> u32 {
        self.pushes
            + 2 * self.turns
            + 3 * self.returns
            + 3 * self.retreats
            + 4 * u32::from(self.forced_order)
    }
}

/// The pushes of the stone that starts on `tile`, each with its place in the solution.
fn journey(puzzle: &PulledPuzzle, room: &RoomBits, mut tile: TileSet) -> Vec<(usize, StonePush)> {
    let (mut journey, mut open_pit) = (Vec::new(), room.pit);
    for (index, &push) in puzzle.pushes.iter().enumerate() {
        let to = room.shift(push.from, push.dir);
        if push.from == tile {
            journey.push((index, push));
            tile = to & !open_pit;
        }
        open_pit &= !to;
    }
    journey
}

/// Whether a stone seated in `first` leaves some other hollow out of reach of all `stones`.
fn bars_another(room: &RoomBits, first: TileSet, stones: TileSet) -> bool {
    each(room.hollows & !first).any(|other| room.feeding(other, room.floor & !first) & stones == 0)
}

/// The tiles from which a stone can be pushed straight into `hollow`.
fn lanes(room: &RoomBits, hollow: TileSet) -> TileSet {
    let lane = |dir| spread(hollow, |tiles| tiles | room.pushed_from(tiles, dir, room.floor));
    Dir::ALL.into_iter().fold(0, |lanes, dir| lanes | lane(dir))
}
