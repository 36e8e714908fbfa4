//! Makes one puzzle room of an expedition from a brief.
//!
//! The brief gives a `grade` and a choice of `kind`s. For one kind, rooms are drawn again and
//! again: walls from a `shape`, and in them what `furnish` puts. `search` pulls the stones back
//! from the solved room, and `judge` keeps the best start that obeys the kind's rules. If a kind
//! gives nothing for its share of the work, the next is tried, and after that an easier grade.
//!
//! Work is counted in positions visited, so a brief and a random stream give the same room on
//! every platform.

mod bits;
mod brief;
mod frame;
mod furnish;
mod grade;
mod judge;
mod kind;
mod search;
mod shape;
mod terrain;
#[cfg(test)]
mod tests;

pub(super) use brief::{Idea, RoomBrief, RoomRole};
use frame::RoomFrame;
use grade::Grade;
use judge::{Assessor, Candidate};
pub(super) use kind::RoomKind;
use shape::Drawing;
pub(super) use shape::RoomShape;
use terrain::Terrain;

use crate::grid::{Dir, Grid, Pos};
use crate::random::Random;
use crate::stone::{Link, Tile};

/// What drawing and furnishing a room counts for, in positions visited.
const DRAWING_COST: u32 = 4;
/// The score at which a puzzle is taken without looking further.
const GOOD_ENOUGH: i32 = -12;

/// What tells a room from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RoomStyle {
    pub(super) kind: RoomKind,
    pub(super) shape: RoomShape,
}

/// A room with its puzzle. Positions count from its top left tile, inside the walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PuzzleRoom {
    pub(super) tiles: Grid<Tile>,
    pub(super) stones: Vec<Pos>,
    /// The hollows and plates that open the gate.
    pub(super) link: Vec<Pos>,
    /// The link of a back door inside the room, if it has one.
    pub(super) inner_links: Vec<Link>,
    /// A solution, from on the sill to on the gate.
    pub(super) moves: Vec<Dir>,
    /// How many of the moves are pushes.
    pub(super) pushes: u32,
    pub(super) style: RoomStyle,
}

/// The room for `brief`. However it is solved, it can then be crossed both ways without a push.
pub(super) fn make(brief: &RoomBrief, random: &mut Random) -> PuzzleRoom {
    let frame = RoomFrame::new(brief);
    let mut maker = RoomMaker {
        frame,
        drawings: Drawing::suiting(frame.size, &brief.avoid),
        effort: grade::effort(brief),
        assessor: Assessor::default(),
    };
    let tries = tries(brief, &RoomKind::for_brief(brief, random));
    let puzzle = tries.into_iter().find_map(|(kinds, grade)| maker.attempt(kinds, grade, random));
    frame.room(&puzzle.unwrap_or_else(|| bare_latch(&frame)))
}

/// What to try, in order. A return to a stone is the last thing to be given up.
fn tries(brief: &RoomBrief, choices: &[&'static [RoomKind]]) -> Vec<(&'static [RoomKind], Grade)> {
    let aim = Grade::of(brief);
    // A sanctum gives up a stone sooner than an idea.
    let favourites = if brief.role == RoomRole::Sanctum { 1 } else { 2 };
    let at = |grade: Grade| {
        let is_possible = move |kind: &RoomKind| kind.least_stones() <= grade.stones;
        choices
            .iter()
            .filter(move |kinds| kinds.iter().all(is_possible))
            .map(move |&kinds| (kinds, grade))
    };
    let grades = || std::iter::successors(Some(aim), |grade| grade.eased());
    let favoured = grades().flat_map(|grade| at(grade).take(favourites));
    let others = grades().flat_map(|grade| at(grade).skip(favourites));
    let plain = at(Grade::PLAIN).filter(|_| aim.returns > 0);
    favoured.chain(others).chain(plain).collect()
}

/// What stays the same from one try at a brief to the next.
struct RoomMaker {
    frame: RoomFrame,
    drawings: Vec<Drawing>,
    /// The positions that each try may visit.
    effort: u32,
    assessor: Assessor,
}

impl RoomMaker {
    /// The best room of one of `kinds` that turns up before one is good enough or the effort is spent.
    fn attempt(
        &mut self,
        kinds: &[RoomKind],
        grade: Grade,
        random: &mut Random,
    ) -> Option<Candidate> {
        let mut best: Option<Candidate> = None;
        let mut to_beat = i32::MIN;
        self.assessor.spent = 0;
        while self.assessor.spent < self.effort && to_beat < GOOD_ENOUGH {
            self.assessor.spent += DRAWING_COST;
            let walls = random.pick(&self.drawings)?.build(&self.frame, random);
            let kind = random.pick(kinds)?;
            let style = RoomStyle { kind, shape: walls.shape };
            if let Some(terrain) = furnish::furnish(&walls, &kind, grade.stones, random)
                && let Some(better) =
                    self.assessor.best(&terrain, style, grade, self.frame.inward, to_beat)
            {
                to_beat = better.score;
                best = Some(better);
            }
        }
        best
    }
}

/// The last resort: a stone and a hollow in a room with no inner wall.
fn bare_latch(frame: &RoomFrame) -> Candidate {
    let bare = frame.terrain(bits::block(Pos::new(0, 0), frame.size));
    let style = RoomStyle { kind: RoomKind::LATCH, shape: RoomShape::BARE };
    let mut assessor = Assessor::default();
    let with_hollow = |hollows| {
        assessor.best(&Terrain { hollows, ..bare }, style, Grade::LATCH, frame.inward, i32::MIN)
    };
    let latches = bits::each(bare.bare()).filter_map(with_hollow);
    latches.min_by_key(|latch| latch.pushes).expect("even a 5x3 room has space for one push")
}
