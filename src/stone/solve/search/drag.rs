//! Moving one stone with the mouse.
//!
//! The tiles around the stone become a puzzle in which every other stone is a wall. `transfer`
//! lists where the stone can go, and `route` finds the best way to the place that the player picks.
//! Near ice or plates, `stepwise` does both.

use super::puzzle::{Cell, Gate, Puzzle, WALL};
use super::route::Router;
use super::state::{PuzzleState, Reach};
use super::stepwise::StoneWays;
use super::transfer::TransferFinder;
use crate::grid::{Dir, Pos, Size};
use crate::stone::solve::Meter;
use crate::stone::{Position, Tile};

/// Only tiles this near the stone are looked at, so the cost does not grow with the map.
const RADIUS: i32 = 64;

/// A stone that has been picked up, and where it can go while all others stand still.
#[derive(Clone, Debug)]
pub(crate) struct Drag {
    puzzle: Puzzle,
    stone: Cell,
    targets: Vec<Pos>,
    /// Only with ice or plates nearby.
    ways: Option<StoneWays>,
}

impl Drag {
    /// `None` if there is no loose stone at `stone`, or it is far from the player.
    pub(crate) fn new(position: &Position, stone: Pos) -> Option<Drag> {
        if position.is_won() || !position.stones().contains(stone) {
            return None;
        }
        let board = position.board();
        // A gate with a plate may open or shut while the stone moves.
        let is_switched = |pos| {
            let has_plate = |keys: &[Pos]| keys.iter().any(|&key| board.tile(key).is_plate());
            board.tile(pos) == Tile::Gate && board.linked_hollows(pos).is_some_and(has_plate)
        };
        let is_open = |pos| position.is_free(pos) && position.tile(pos) != Tile::Exit;
        let side = 2 * RADIUS as u32 + 1;
        let window =
            Size::new(side, side).positions().map(|at| at + stone - Pos::new(RADIUS, RADIUS));
        let tiles = window.filter(|&at| {
            at == stone || is_open(at) || position.tile(at) == Tile::Pit || is_switched(at)
        });
        let mut puzzle =
            Puzzle::of_tiles(position, tiles.collect(), &Meter::new(&|| false)).ok()?;
        puzzle.player = puzzle.cell_at(position.player())?;
        if let Some(goal) = winning_goal(position, stone).and_then(|goal| puzzle.cell_at(goal)) {
            puzzle.stop_stones_at(goal);
        }

        for gate in
            puzzle.tiles().filter(|&cell| is_switched(puzzle.place(cell))).collect::<Vec<_>>()
        {
            let cell_of =
                |&key: &Pos| puzzle.cell_at(key).or(position.lacks_stone(key).then_some(WALL));
            let keys = board.hollows_of(puzzle.place(gate)).iter().filter_map(cell_of).collect();
            puzzle.gates.push(Gate { cells: vec![gate], keys });
        }

        let cell = puzzle.cell_at(stone)?;
        let ways = (!puzzle.is_simple()).then(|| StoneWays::new(&puzzle, cell));
        let ends = ways
            .as_ref()
            .map_or_else(|| transfer_ends(&puzzle, cell), |ways| ways.ends().collect());
        let mut targets: Vec<Pos> = ends.into_iter().map(|end| puzzle.place(end)).collect();
        targets.retain(|&target| target != stone);
        targets.sort_unstable();
        targets.dedup();
        Some(Drag { puzzle, stone: cell, targets, ways })
    }

    /// Where the stone is.
    pub(crate) fn stone(&self) -> Pos {
        self.puzzle.place(self.stone)
    }

    /// Every other tile to which it can be pushed, in reading order.
    pub(crate) fn targets(&self) -> &[Pos] {
        &self.targets
    }

    /// The moves that take it to one of those: the fewest pushes, and then the least walking.
    pub(crate) fn moves_to(&self, target: Pos) -> Option<Vec<Dir>> {
        self.targets.binary_search(&target).ok()?;
        let (puzzle, meter) = (&self.puzzle, Meter::new(&|| false));
        let mut state = PuzzleState::new(puzzle);
        let mut router = Router::new(puzzle, &meter);
        let target = puzzle.cell_at(target)?;
        let pushes = match &self.ways {
            Some(ways) => ways.pushes_to(target)?,
            None => router.route(&state, self.stone, target, None).ok()??.pushes,
        };
        let mut moves = Vec::new();
        for push in pushes {
            moves.extend(router.walk_to_push(&state, push));
            moves.push(push.dir);
            push.apply(puzzle, &mut state);
        }
        Some(moves)
    }
}

fn transfer_ends(puzzle: &Puzzle, stone: Cell) -> Vec<Cell> {
    let (state, mut reach) = (PuzzleState::new(puzzle), Reach::new(puzzle));
    reach.flood(puzzle, &state);
    let mut finder = TransferFinder::new(puzzle);
    let landings = finder.landings((puzzle, &state, &reach), stone, |_| true);
    landings.iter().map(|landing| landing.transfer.to).collect()
}

/// The goal on which `stone` would end a classic game, and so could go no further.
fn winning_goal(position: &Position, stone: Pos) -> Option<Pos> {
    let goals = position.board().targets();
    let is_last =
        position.covered() as usize + 1 == goals.len() && position.tile(stone) != Tile::Goal;
    let is_empty =
        |&goal: &Pos| position.tile(goal) == Tile::Goal && !position.stones().contains(goal);
    is_last.then(|| goals.iter().copied().find(is_empty))?
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::stone::solve::tests::{random_positions, random_positions_with_all_tiles};
    use crate::stone::{Effect, test_board};

    /// For each tile that `stone` can reach, the least pushes and then steps, by trying every step.
    fn best_costs(start: &Position, stone: Pos) -> BTreeMap<Pos, (u32, u32)> {
        let cost = |at: &Position| (at.pushes() - start.pushes(), at.steps() - start.steps());
        let mut open = BTreeMap::from([(((0, 0), stone, start.player(), true), start.clone())]);
        let (mut seen, mut best) = (BTreeSet::new(), BTreeMap::new());
        while let Some(((so_far, at, player, is_loose), position)) = open.pop_first() {
            best.entry(at).or_insert(so_far);
            if !seen.insert((at, player)) || !is_loose {
                continue;
            }
            for dir in Dir::ALL {
                let mut next = position.clone();
                let (at, is_loose) = match next.step(dir) {
                    Some(made) if !made.is_push() => (at, true),
                    Some(made) if next.player() == at => {
                        (made.stone_end(at), made.effect == Effect::Push)
                    }
                    _ => continue,
                };
                open.insert((cost(&next), at, next.player(), is_loose), next);
            }
        }
        best.remove(&stone);
        best
    }

    #[test]
    fn targets_and_routes_agree_with_trying_every_step() {
        let mut routes = 0;
        let is_in_play = |at: &Position| at.covered() < at.board().targets().len() as u32;
        let plain = random_positions(2).filter(is_in_play).take(2000);
        for start in plain.chain(random_positions_with_all_tiles(2).take(1000)) {
            for (stone, drag) in
                start.stones().ones().filter_map(|at| Some((at, Drag::new(&start, at)?)))
            {
                let best = best_costs(&start, stone);
                assert!(drag.targets().iter().eq(best.keys()), "{start:?}");
                for (&target, &cost) in &best {
                    let mut end = start.clone();
                    end.play(&drag.moves_to(target).unwrap()).unwrap();
                    assert_eq!((end.pushes() - start.pushes(), end.steps() - start.steps()), cost);
                    assert!(
                        end.stones().contains(target) || end.tile(target) != start.tile(target)
                    );
                    routes += 1;
                }
            }
        }
        assert!(routes > 3000, "only {routes} routes were tried");
    }

    #[test]
    fn only_a_stone_can_be_dragged_and_only_to_its_targets() {
        let position = Position::new(test_board("#EPS =T#"));
        assert!(Drag::new(&position, Pos::new(4, 0)).is_none());
        let drag = Drag::new(&position, Pos::new(3, 0)).unwrap();
        assert_eq!((drag.stone(), drag.targets()), (Pos::new(3, 0), &[Pos::new(4, 0)][..]));
        assert_eq!(drag.moves_to(Pos::new(6, 0)), None);
    }
}
