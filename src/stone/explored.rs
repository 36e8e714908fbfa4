//! What the player has seen of a board. It is no part of the history, so it survives undo.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Game, Position, Tile};
use crate::grid::{BitGrid, Pos, Rect, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explored {
    #[serde(with = "crate::grid::sparse")]
    seen: BitGrid,
    #[serde(with = "crate::grid::sparse")]
    trodden: BitGrid,
    /// In reading order.
    #[serde(default)]
    pins: Vec<Pos>,
    /// The numbers of the districts whose tablet has been read.
    #[serde(default)]
    charted: BTreeSet<usize>,
}

impl Explored {
    pub(crate) fn new(size: Size) -> Explored {
        let (pins, charted) = Default::default();
        Explored { seen: BitGrid::new(size), trodden: BitGrid::new(size), pins, charted }
    }

    /// With every tile trodden that the moves of `game` pass over.
    pub(crate) fn along(game: &Game) -> Explored {
        let mut explored = Explored::new(game.position().board().size());
        let mut pos = game.position().board().start();
        explored.trodden.set(pos, true);
        for made in game.moves() {
            pos = pos.step(made.dir);
            explored.trodden.set(pos, true);
        }
        explored
    }

    pub(crate) fn fits(&self, size: Size) -> bool {
        self.seen.size() == size
            && self.trodden.size() == size
            && self.pins.is_sorted()
            && self.pins.iter().all(|&pin| size.contains(pin))
    }

    /// The tiles that have been on screen.
    pub(crate) fn seen(&self) -> &BitGrid {
        &self.seen
    }

    /// The tiles that the player has stood on.
    pub(crate) fn trodden(&self) -> &BitGrid {
        &self.trodden
    }

    /// The tiles that the player has marked on the map, in reading order.
    pub(crate) fn pins(&self) -> &[Pos] {
        &self.pins
    }

    /// Takes out the nearest pin within `reach` steps of `tile`, or else puts one there.
    pub(crate) fn toggle_pin(&mut self, tile: Pos, reach: u32) {
        match self.pins.iter().copied().min_by_key(|pin| pin.distance(tile)) {
            Some(nearest) if nearest.distance(tile) <= reach => {
                self.pins.retain(|&pin| pin != nearest)
            }
            _ => self.pins.insert(self.pins.partition_point(|&pin| pin < tile), tile),
        }
    }

    /// Whether the player knows the plan of a district. That shows its walls, but not its finds,
    /// and no trip leads where the player has only read of the way.
    pub(crate) fn has_charted(&self, district: usize) -> bool {
        self.charted.contains(&district)
    }

    pub(crate) fn chart(&mut self, district: usize) {
        self.charted.insert(district);
    }

    pub(crate) fn see(&mut self, tiles: Rect) {
        self.seen.fill(tiles);
    }

    /// Takes in what has been explored of the same board elsewhere. Says whether any of it was new.
    pub(crate) fn absorb(&mut self, other: &Explored) -> bool {
        let before = self.clone();
        if other.fits(self.seen.size()) && self.fits(other.seen.size()) {
            other.seen.ones().for_each(|pos| self.seen.set(pos, true));
            other.trodden.ones().for_each(|pos| self.trodden.set(pos, true));
            let pins = BTreeSet::from_iter(self.pins.iter().chain(&other.pins).copied());
            self.pins = pins.into_iter().collect();
            self.charted.extend(&other.charted);
        }
        *self != before
    }

    /// Marks the player's tile. Returns a hidden hollow that this brings to light, if any.
    pub(crate) fn tread(&mut self, position: &Position) -> Option<Pos> {
        let found = position
            .player()
            .block()
            .find(|&pos| self.appearance(position, pos) == Tile::HiddenHollow);
        self.trodden.set(position.player(), true);
        found
    }

    /// The tile at `pos` as the player knows it: a hidden hollow, once found, is a plain one.
    pub(crate) fn appearance(&self, position: &Position, pos: Pos) -> Tile {
        match position.tile(pos) {
            Tile::HiddenHollow if pos.block().any(|near| self.trodden.contains(near)) => {
                Tile::Hollow
            }
            tile => tile,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dir;
    use crate::stone::test_board;

    #[test]
    fn a_hidden_hollow_shows_from_a_diagonal_and_stays_found_after_undo() {
        let mut game = Game::new(test_board("#P  E#\n#  H #"));
        let hollow = Pos::new(3, 1);
        let mut explored = Explored::new(game.position().board().size());
        assert_eq!(explored.tread(game.position()), None);
        assert_eq!(explored.appearance(game.position(), hollow), Tile::HiddenHollow);
        game.step(Dir::Right);
        assert_eq!(explored.tread(game.position()), Some(hollow));
        game.undo();
        assert_eq!(explored.appearance(game.position(), hollow), Tile::Hollow);
    }
}
