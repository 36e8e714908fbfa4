//! Makes the puzzle in a chamber.
//!
//! A room is sketched with its walls and hollows (`sketch`). A search puts a stone in every hollow
//! and pulls the stones back, which lists the positions that can be solved (`pull`). The longest
//! are scored (`merits`), and the best that meets the chamber's `spec` becomes its start. If a few
//! rooms give none, the spec is relaxed and the loop goes on.

mod bitboard;
mod merits;
mod pull;
mod sketch;
mod spec;

pub(super) use bitboard::RoomFrame;
use bitboard::{RoomBits, TileSet, each};
use merits::PuzzleMerits;
use pull::{PullSearch, PulledPuzzle};
pub(super) use spec::ChamberSpec;

use crate::Budget;
use crate::grid::{Dir, Grid, Pos};
use crate::random::Random;
use crate::stone::Tile;

/// How many rooms are drawn for a spec before it is relaxed.
const TRIES_BEFORE_RELAXING: u32 = 6;
/// How many of a room's longest puzzles are compared.
const SHORTLIST: usize = 48;

/// A room with its puzzle. Positions count from the room's top left tile.
#[derive(Debug)]
pub(super) struct PlainChamber {
    pub(super) tiles: Grid<Tile>,
    pub(super) stones: Vec<Pos>,
    /// A solution with the fewest pushes, from [`RoomFrame::entry`] to [`RoomFrame::exit`].
    pub(super) moves: Vec<Dir>,
}

/// Makes one chamber after another.
pub(super) struct ChamberMaker<'a> {
    search: PullSearch,
    budget: &'a dyn Budget,
}

impl ChamberMaker<'_> {
    pub(super) fn new(budget: &dyn Budget) -> ChamberMaker<'_> {
        ChamberMaker { search: PullSearch::default(), budget }
    }

    /// `None` only if the budget runs out.
    pub(super) fn make(
        &mut self,
        doors: RoomFrame,
        mut spec: ChamberSpec,
        random: &mut Random,
    ) -> Option<PlainChamber> {
        loop {
            for _ in 0..TRIES_BEFORE_RELAXING {
                if self.budget.is_spent() {
                    return None;
                }
                if let Some(room) = sketch::draw(doors, &spec, random)
                    && let Some(puzzle) = self.best_puzzle(&room, &spec)
                {
                    let hidden = spec.hidden_hollow.then(|| hide(&room, &puzzle, random)).flatten();
                    return Some(PlainChamber::new(&room, &puzzle, hidden.unwrap_or(0)));
                }
            }
            spec.relax();
        }
    }

    fn best_puzzle(&mut self, room: &RoomBits, spec: &ChamberSpec) -> Option<PulledPuzzle> {
        self.search.run(room, spec.extra.is_some(), spec.most_pushes(), spec.positions() as usize);
        let shortlist = self.search.puzzles(room, spec.least_pushes()).take(SHORTLIST);
        let judged = shortlist.map(|puzzle| (PuzzleMerits::of(&puzzle, room), puzzle));
        let accepted = judged.filter(|(merits, _)| spec.accepts(merits));
        accepted.max_by_key(|(merits, _)| merits.score()).map(|(_, puzzle)| puzzle)
    }
}

/// A hollow that the player can find before pushing anything, but does not see from the sill.
fn hide(room: &RoomBits, puzzle: &PulledPuzzle, random: &mut Random) -> Option<TileSet> {
    let reach = room.flood(room.entry, room.floor & !puzzle.stones & !room.pit);
    let by_the_sill = room.beside(room.entry | room.beside(room.entry));
    sketch::any_of(room.hollows & reach & !by_the_sill, random)
}

impl PlainChamber {
    fn new(room: &RoomBits, puzzle: &PulledPuzzle, hidden: TileSet) -> PlainChamber {
        let kinds = [
            (hidden, Tile::HiddenHollow),
            (room.hollows, Tile::Hollow),
            (room.pit, Tile::Pit),
            (room.floor, Tile::Floor),
        ];
        let kind_at = |pos| kinds.iter().find(|(tiles, _)| tiles & room.tile(pos) != 0);
        PlainChamber {
            tiles: Grid::from_fn(room.size, |pos| kind_at(pos).map_or(Tile::Wall, |kind| kind.1)),
            stones: each(puzzle.stones).map(|stone| room.pos(stone)).collect(),
            moves: puzzle.moves(room),
        }
    }
}
