//! Makes the puzzle in a chamber: draws rooms, pulls their stones back, and keeps a good start.

mod brief;
mod judge;
mod pull;
mod room;
mod shape;

pub(super) use brief::Brief;
use judge::Merits;
use pull::{Puzzle, Search};
pub(super) use room::Doors;
use room::{Room, Tiles, each};

use crate::Budget;
use crate::grid::{Dir, Grid, Pos};
use crate::random::Random;
use crate::stone::Tile;

/// How many rooms are drawn for a brief before it is relaxed.
const PATIENCE: u32 = 6;
/// How many of a room's longest puzzles are compared.
const SHORTLIST: usize = 48;

/// A room with its puzzle. Positions count from the room's top left tile.
#[derive(Debug)]
pub(super) struct Chamber {
    pub(super) tiles: Grid<Tile>,
    pub(super) stones: Vec<Pos>,
    /// A solution with the fewest pushes, from [`Doors::entry`] to [`Doors::exit`].
    pub(super) moves: Vec<Dir>,
}

/// Makes one chamber after another.
pub(super) struct Workshop<'a> {
    search: Search,
    budget: &'a dyn Budget,
}

impl Workshop<'_> {
    pub(super) fn new(budget: &dyn Budget) -> Workshop<'_> {
        Workshop { search: Search::default(), budget }
    }

    /// `None` only if the budget runs out.
    pub(super) fn make(
        &mut self,
        doors: Doors,
        mut brief: Brief,
        random: &mut Random,
    ) -> Option<Chamber> {
        loop {
            for _ in 0..PATIENCE {
                if self.budget.is_spent() {
                    return None;
                }
                if let Some(room) = shape::draw(doors, &brief, random)
                    && let Some(puzzle) = self.best_puzzle(&room, &brief)
                {
                    let hidden =
                        brief.hidden_hollow.then(|| hide(&room, &puzzle, random)).flatten();
                    return Some(Chamber::new(&room, &puzzle, hidden.unwrap_or(0)));
                }
            }
            brief.relax();
        }
    }

    fn best_puzzle(&mut self, room: &Room, brief: &Brief) -> Option<Puzzle> {
        self.search.run(
            room,
            brief.extra.is_some(),
            brief.most_pushes(),
            brief.positions() as usize,
        );
        let shortlist = self.search.puzzles(room, brief.least_pushes()).take(SHORTLIST);
        let judged = shortlist.map(|puzzle| (Merits::of(&puzzle, room), puzzle));
        let accepted = judged.filter(|(merits, _)| brief.accepts(merits));
        accepted.max_by_key(|(merits, _)| merits.score()).map(|(_, puzzle)| puzzle)
    }
}

/// A hollow that the player can find before pushing anything, but does not see from the sill.
fn hide(room: &Room, puzzle: &Puzzle, random: &mut Random) -> Option<Tiles> {
    let reach = room.flood(room.entry, room.floor & !puzzle.stones & !room.pit);
    let by_the_sill = room.beside(room.entry | room.beside(room.entry));
    shape::any_of(room.hollows & reach & !by_the_sill, random)
}

impl Chamber {
    fn new(room: &Room, puzzle: &Puzzle, hidden: Tiles) -> Chamber {
        let kinds = [
            (hidden, Tile::HiddenHollow),
            (room.hollows, Tile::Hollow),
            (room.pit, Tile::Pit),
            (room.floor, Tile::Floor),
        ];
        let kind_at = |pos| kinds.iter().find(|(tiles, _)| tiles & room.tile(pos) != 0);
        Chamber {
            tiles: Grid::from_fn(room.size, |pos| kind_at(pos).map_or(Tile::Wall, |kind| kind.1)),
            stones: each(puzzle.stones).map(|stone| room.pos(stone)).collect(),
            moves: puzzle.moves(room),
        }
    }
}
