//! Draws and judges rooms of one kind until it has a good one or its effort is spent.
//!
//! Four stones are dear to search and seldom make a puzzle by chance. So such a room is grown from
//! a good one of three, by trying a fourth hollow in each place beside the others.

use super::assess::{Assessor, Candidate};
use super::bits::{block, each};
use super::frame::RoomFrame;
use super::furnish::{furnish, with_another_hollow};
use super::grade::{Effort, Grade};
use super::shape::Drawing;
use super::terrain::Terrain;
use super::{RoomBrief, RoomKind, RoomShape, RoomStyle};
use crate::grid::Pos;
use crate::random::Random;

/// What drawing and furnishing a room counts for, in positions visited.
const DRAWING_COST: u32 = 4;
/// The score at which a puzzle is taken without looking further.
const GOOD_ENOUGH: i32 = -12;
/// How much less a puzzle may score for having a fourth stone.
const STONE_WORTH: i32 = 50;

/// What stays the same from one attempt at a brief to the next.
pub(super) struct RoomMaker {
    frame: RoomFrame,
    drawings: Vec<Drawing>,
    effort: Effort,
    assessor: Assessor,
}

impl RoomMaker {
    pub(super) fn new(brief: &RoomBrief, frame: RoomFrame) -> RoomMaker {
        RoomMaker {
            frame,
            drawings: Drawing::suiting(frame.size, &brief.avoid),
            effort: Effort::of(brief),
            assessor: Assessor::new(frame.inward),
        }
    }

    /// A room of `kind`. It may have three stones where `grade` asks for four.
    pub(super) fn attempt(
        &mut self,
        kind: RoomKind,
        grade: Grade,
        random: &mut Random,
    ) -> Option<Candidate> {
        if kind.least_stones() > grade.stones {
            return None;
        }
        let rounds = (0..self.effort.rounds).filter_map(|_| {
            if grade.stones < 4 {
                return self.draw(kind, grade, random);
            }
            let three = Grade { stones: 3, pushes: grade.pushes * 3 / 4, ..grade };
            let smaller = self.draw(kind, three, random)?;
            Some(self.grow(&smaller, grade, random).unwrap_or(smaller))
        });
        rounds.max_by_key(worth)
    }

    /// The last resort: a stone and a hollow in a room with no inner wall.
    pub(super) fn bare_latch(&mut self) -> Candidate {
        let bare = self.frame.terrain(block(Pos::new(0, 0), self.frame.size));
        let style = RoomStyle { kind: RoomKind::LATCH, shape: RoomShape::BARE };
        let with_hollow = |hollows| {
            self.assessor.best(&Terrain { hollows, ..bare }, style, Grade::LATCH, i32::MIN)
        };
        let latches = each(bare.bare()).filter_map(with_hollow);
        latches.min_by_key(|latch| latch.pushes).expect("even a 5x3 room has space for one push")
    }

    fn draw(&mut self, kind: RoomKind, grade: Grade, random: &mut Random) -> Option<Candidate> {
        let rooms = std::iter::repeat_with(|| {
            let walls = random.pick(&self.drawings)?.build(&self.frame, random);
            let terrain = furnish(&walls, &kind, grade.stones, random)?;
            Some((terrain, RoomStyle { kind, shape: walls.shape }))
        });
        best_of(&mut self.assessor, rooms, grade, self.effort, i32::MIN)
    }

    /// The room of `smaller` with a hollow more, if that makes a puzzle about as good.
    fn grow(
        &mut self,
        smaller: &Candidate,
        grade: Grade,
        random: &mut Random,
    ) -> Option<Candidate> {
        let grown = with_another_hollow(&smaller.terrain, &smaller.style.kind, random);
        let rooms = grown.map(|terrain| Some((terrain, smaller.style)));
        best_of(&mut self.assessor, rooms, grade, self.effort, smaller.score - STONE_WORTH)
    }
}

/// What puzzles with different numbers of stones are compared by.
pub(super) fn worth(room: &Candidate) -> i32 {
    room.score + STONE_WORTH * room.stones.count_ones() as i32
}

/// The best puzzle over `to_beat` in as many of `rooms` as `effort` pays for. A draw that gave no
/// room is paid for too, so an endless supply of them is safe.
fn best_of(
    assessor: &mut Assessor,
    rooms: impl Iterator<Item = Option<(Terrain, RoomStyle)>>,
    grade: Grade,
    effort: Effort,
    mut to_beat: i32,
) -> Option<Candidate> {
    let mut best = None;
    assessor.spent = 0;
    for room in rooms {
        assessor.spent += DRAWING_COST;
        if let Some((terrain, style)) = room
            && let Some(better) = assessor.best(&terrain, style, grade, to_beat)
        {
            to_beat = better.score;
            best = Some(better);
        }
        if assessor.spent >= effort.positions || to_beat >= GOOD_ENOUGH {
            break;
        }
    }
    best
}
