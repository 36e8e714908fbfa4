//! The chambers that a player counts: those with a hollow or plate that some door waits for.

use std::sync::Arc;

use super::guide::Guide;
use super::{Board, Position, Rules, Tile};
use crate::grid::{Pos, Rect};

/// A door belongs in the picture of its chamber if it is within so many tiles of the floor.
const NEAR_DOOR: i32 = 4;

/// Where a chamber lies, and what it holds.
#[derive(Debug)]
pub(crate) struct ChamberPlan {
    /// The smallest rectangle that holds its floor.
    pub(crate) floor: Rect,
    /// Its [`ChamberPlan::area`], with those of its doors that stand a little further off.
    pub(crate) with_doors: Rect,
    /// The hollows and plates that its doors wait for. There is at least one.
    pub(crate) keys: Vec<Pos>,
    /// Whether two doors wait for one of those.
    pub(crate) has_shared_key: bool,
    /// A bit for each kind of tile in it.
    kinds: u32,
}

impl ChamberPlan {
    /// Its floor with the walls, sills and gates around that.
    pub(crate) fn area(&self) -> Rect {
        self.floor.inset(-1, -1)
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.kinds >> tile as u32 & 1 == 1
    }

    pub(crate) fn is_solved(&self, position: &Position) -> bool {
        !self.keys.iter().any(|&key| position.lacks_stone(key))
    }
}

/// A board's chambers, numbered in the reading order of their centres. A Sokoban level has none.
#[derive(Debug)]
pub(crate) struct ChamberPlans {
    plans: Vec<ChamberPlan>,
    guide: Arc<Guide>,
    /// The number of each chamber of the guide's graph, if it counts.
    numbers: Vec<Option<usize>>,
}

impl ChamberPlans {
    pub(crate) fn new(board: &Board, guide: Arc<Guide>) -> ChamberPlans {
        let graph = guide.graph().filter(|_| board.rules() == Rules::Stone);
        let chambers = graph.map_or(&[][..], |graph| graph.chambers());
        let mut plans = Vec::new();
        for (node, chamber) in chambers.iter().enumerate() {
            let Some(&key) = chamber.keys.first() else { continue };
            let (mut floor, mut kinds) = (Rect::at(key, 1, 1), 0);
            for &pos in &chamber.tiles {
                floor = floor.union(Rect::at(pos, 1, 1));
                kinds |= 1 << board.tile(pos) as u32;
            }
            let doors = board.links_waiting_for(key).map(|link| board.links()[link].door);
            let near = doors.filter(|&door| floor.inset(-NEAR_DOOR, -NEAR_DOOR).contains(door));
            let with_doors =
                near.fold(floor.inset(-1, -1), |all, door| all.union(Rect::at(door, 1, 1)));
            let keys = chamber.keys.clone();
            let has_shared_key = keys.iter().any(|&key| board.links_waiting_for(key).count() > 1);
            let plan = ChamberPlan { floor, with_doors, keys, has_shared_key, kinds };
            plans.push((node, plan));
        }
        plans.sort_by_key(|(_, plan)| plan.floor.centre());
        let mut numbers = vec![None; chambers.len()];
        for (number, &(node, _)) in plans.iter().enumerate() {
            numbers[node] = Some(number);
        }
        ChamberPlans { plans: plans.into_iter().map(|(_, plan)| plan).collect(), guide, numbers }
    }

    pub(crate) fn all(&self) -> &[ChamberPlan] {
        &self.plans
    }

    /// The chambers that `pos` is in or next to, the one that it is in first. One may come twice.
    pub(crate) fn by(&self, pos: Pos) -> impl Iterator<Item = usize> {
        let nodes = self.guide.graph().into_iter().flat_map(move |graph| graph.chambers_by(pos));
        nodes.filter_map(|node| *self.numbers.get(node)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::{test_board, test_moves};

    #[test]
    fn only_stones_that_open_a_door_make_a_chamber_and_its_sill_belongs_to_it() {
        let board = test_board("#PS~ = S/T #\n#####  ###G#\n##########E#");
        let plans = ChamberPlans::new(&board, Arc::new(Guide::new(&board)));
        let [plan] = plans.all() else { panic!("the pit and its stone open nothing") };
        assert_eq!([Tile::Ice, Tile::Pit].map(|tile| plan.has(tile)), [true, false]);
        assert_eq!([3, 5, 8].map(|x| plans.by(Pos::new(x, 0)).next()), [None, Some(0), Some(0)]);

        let mut position = Position::new(board);
        assert!(!plan.is_solved(&position));
        position.play(&test_moves("rrrrrr")).unwrap();
        assert!(plan.is_solved(&position));
    }
}
