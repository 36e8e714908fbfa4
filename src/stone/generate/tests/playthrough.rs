//! Plays a level's solution by the real rules, and notes what happens.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::grid::{Dir, Pos};
use crate::stone::generate::{Recipe, generate};
use crate::stone::{Board, Position, Tile};

pub(super) struct Playthrough {
    pub(super) board: Arc<Board>,
    pub(super) visits: Vec<ChamberVisit>,
    /// The steps before the first push, from each push to the next, and after the last.
    pub(super) walks: Vec<u32>,
}

/// One chamber, from its sill to the gate that it opens.
#[derive(Default)]
pub(super) struct ChamberVisit {
    pub(super) room: BTreeSet<Pos>,
    pub(super) entry: Pos,
    /// The last tile of the room that the player stood on.
    pub(super) exit: Pos,
    pub(super) gate: Pos,
    /// The pushes of each stone, by the tile where it ended.
    pub(super) journeys: BTreeMap<Pos, Vec<Dir>>,
    pub(super) pushes: u32,
}

impl Playthrough {
    /// Panics unless the solution is legal and wins with its last move, in par.
    pub(super) fn of(recipe: &Recipe) -> Playthrough {
        let level = generate(recipe).unwrap();
        let board = level.board;
        let mut position = Position::new(board.clone());
        let mut visits = Vec::new();
        let mut walks = vec![0];
        let mut visit = ChamberVisit::default();
        for dir in level.solution.unwrap() {
            let made =
                position.step(dir).unwrap_or_else(|| panic!("a move of {recipe:?} is blocked"));
            let here = position.player();
            let ahead = position.player().step(dir);
            *walks.last_mut().unwrap() += 1;
            if made.is_push() {
                walks.push(0);
                visit.add_push(here, dir);
            }
            match board.tile(here) {
                Tile::Sill if visit.room.is_empty() => {
                    visit.entry = ahead;
                    visit.room = region(ahead, |pos| board.tile(pos).takes_stone());
                }
                Tile::Gate => {
                    visits.push(ChamberVisit { gate: here, ..std::mem::take(&mut visit) })
                }
                _ if visit.room.contains(&here) => visit.exit = here,
                _ => {}
            }
        }
        assert!(position.is_won(), "{recipe:?}");
        assert_eq!(level.par, Some(position.steps()));
        Playthrough { board, visits, walks }
    }
}

impl ChamberVisit {
    fn add_push(&mut self, from: Pos, dir: Dir) {
        let mut journey = self.journeys.remove(&from).unwrap_or_default();
        journey.push(dir);
        self.journeys.insert(from.step(dir), journey);
        self.pushes += 1;
    }

    pub(super) fn stones(&self, board: &Board) -> BTreeSet<Pos> {
        board.stones().iter().copied().filter(|stone| self.room.contains(stone)).collect()
    }

    pub(super) fn count(&self, board: &Board, test: impl Fn(Tile) -> bool) -> usize {
        self.room.iter().filter(|&&pos| test(board.tile(pos))).count()
    }
}

/// `from`, and all that can be reached from it over positions that pass `test`.
pub(super) fn region(from: Pos, test: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let mut region = BTreeSet::from([from]);
    let mut stack = vec![from];
    while let Some(pos) = stack.pop() {
        stack
            .extend(pos.neighbours().into_iter().filter(|&next| test(next) && region.insert(next)));
    }
    region
}
