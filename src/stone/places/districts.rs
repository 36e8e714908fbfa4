//! Which district each tile belongs to.
//!
//! An open tile belongs to the district whose anchor is reached through the fewest gates, and then
//! in the fewest steps. The search floods from all anchors at once, in rounds: a round stops at
//! gates, and the next starts from those gates. Gates are met in order of steps, so merging them
//! with the flood's own queue keeps every round in order of steps with no heap. Walls, and floor
//! that no anchor reaches, then go to the district of the nearest tile that has one.

use std::collections::{BTreeSet, VecDeque};

use super::District;
use crate::grid::{Grid, Pos, Rect};
use crate::stone::{Board, Tile};

const NONE: u16 = u16::MAX;

/// The district of each tile, as an index into the districts that it was made from.
#[derive(Clone, Debug)]
pub(crate) struct DistrictMap(Grid<u16>);

impl DistrictMap {
    /// Takes time in line with the board's area.
    pub(crate) fn new(tiles: &Grid<Tile>, districts: &[District]) -> DistrictMap {
        let mut map = DistrictMap(Grid::filled(tiles.size(), NONE));
        let mut starts = VecDeque::new();
        for (number, district) in (0..NONE).zip(districts) {
            if map.0.get(district.anchor) == Some(NONE) {
                map.0[district.anchor] = number;
                starts.push_back((0, district.anchor));
            }
        }
        while !starts.is_empty() {
            starts = map.flood_to_gates(tiles, starts);
        }
        map.fill_the_rest();
        map
    }

    /// `None` off the board, and in a level with no districts.
    pub(crate) fn at(&self, pos: Pos) -> Option<usize> {
        self.0.get(pos).filter(|&number| number != NONE).map(usize::from)
    }

    /// For each district, the smallest rectangle that holds it.
    pub(crate) fn bounds(&self) -> Vec<Rect> {
        let mut bounds: Vec<Option<Rect>> = Vec::new();
        for pos in self.0.size().positions() {
            let Some(district) = self.at(pos) else { continue };
            bounds.resize(bounds.len().max(district + 1), None);
            let tile = Rect::at(pos, 1, 1);
            bounds[district] = Some(bounds[district].map_or(tile, |so_far| so_far.union(tile)));
        }
        bounds.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// For each of the `count` districts, the fewest borders on a way from it to an exit. A gate
    /// leads only away from the side that its hollows are on.
    pub(crate) fn borders_to_exit(&self, board: &Board, count: usize) -> Vec<Option<u32>> {
        let opens_from = |door: Pos| board.hollows_of(door).first().and_then(|&key| self.at(key));
        let mut entered_from = vec![BTreeSet::new(); count];
        for pos in board.tiles().positions_where(|tile| !tile.is_solid()) {
            for next in pos.neighbours().into_iter().filter(|&next| !board.tile(next).is_solid()) {
                let (Some(from), Some(to)) = (self.at(pos), self.at(next)) else { continue };
                let is_shut = |tile| board.tile(tile) == Tile::Gate && opens_from(tile) == Some(to);
                if from != to && !is_shut(pos) && !is_shut(next) {
                    entered_from[to].insert(from);
                }
            }
        }
        let exits = board.doors().iter().filter(|&&door| board.tile(door) == Tile::Exit);
        let mut frontier: VecDeque<_> =
            exits.filter_map(|&exit| Some((self.at(exit)?, 0))).collect();
        let mut borders = vec![None; count];
        while let Some((district, crossed)) = frontier.pop_front() {
            if borders[district].is_none() {
                borders[district] = Some(crossed);
                frontier.extend(entered_from[district].iter().map(|&from| (from, crossed + 1)));
            }
        }
        borders
    }

    /// One round. `starts` and the gates returned are tiles with their steps, fewest first.
    fn flood_to_gates(
        &mut self,
        tiles: &Grid<Tile>,
        mut starts: VecDeque<(u32, Pos)>,
    ) -> VecDeque<(u32, Pos)> {
        let (mut frontier, mut gates) = (VecDeque::<(u32, Pos)>::new(), VecDeque::new());
        loop {
            let is_start_next = starts
                .front()
                .is_some_and(|start| frontier.front().is_none_or(|next| start.0 <= next.0));
            let queue = if is_start_next { &mut starts } else { &mut frontier };
            let Some((steps, pos)) = queue.pop_front() else { return gates };
            for next in pos.neighbours() {
                if self.0.get(next) == Some(NONE) && !tiles[next].is_solid() {
                    self.0[next] = self.0[pos];
                    let queue = if tiles[next] == Tile::Gate { &mut gates } else { &mut frontier };
                    queue.push_back((steps + 1, next));
                }
            }
        }
    }

    fn fill_the_rest(&mut self) {
        let mut frontier: VecDeque<Pos> = self.0.positions_where(|number| number != NONE).collect();
        while let Some(pos) = frontier.pop_front() {
            for next in pos.neighbours() {
                if self.0.get(next) == Some(NONE) {
                    self.0[next] = self.0[pos];
                    frontier.push_back(next);
                }
            }
        }
    }
}
