//! How hard a room should be, and how much work may go into it.

use super::{Idea, RoomBrief, RoomRole};
use crate::stone::generate::Difficulty;

/// What a puzzle aims for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grade {
    pub(super) stones: u32,
    /// How often the player should have to come back to a stone that was left. Unless this is
    /// zero, a puzzle with none is refused.
    pub(super) returns: u32,
    /// Pushes beyond these count against a puzzle.
    pub(super) pushes: u32,
}

const fn grade(stones: u32, returns: u32, pushes: u32) -> Grade {
    Grade { stones, returns, pushes }
}

/// The grades of ordinary rooms, easiest first.
const LADDER: [Grade; 9] = [
    grade(2, 1, 7),
    grade(2, 2, 10),
    grade(3, 1, 11),
    grade(3, 2, 14),
    grade(3, 3, 17),
    grade(4, 3, 20),
    grade(4, 4, 23),
    grade(4, 5, 27),
    grade(4, 7, 32),
];

impl Grade {
    pub(super) const LATCH: Grade = grade(1, 0, 1);
    /// Two stones that can be pushed home one after the other.
    pub(super) const PLAIN: Grade = grade(2, 0, 5);

    pub(super) fn of(brief: &RoomBrief) -> Grade {
        let progress = brief.progress.min(100) as usize;
        let rung = match brief.role {
            RoomRole::Latch => return Grade::LATCH,
            // The first idea comes before the player has pushed anything.
            RoomRole::Teaching if brief.idea == Idea::Order => return Grade::PLAIN,
            RoomRole::Teaching => return LADDER[0],
            RoomRole::Passage => 1 + (progress + 15) / 26,
            RoomRole::SetPiece => 3 + progress / 34,
            RoomRole::Vault => 4 + progress / 40,
            RoomRole::Seal => 4,
            RoomRole::Sanctum => 6,
        };
        let aim = match brief.difficulty {
            Difficulty::Easy => LADDER[rung.saturating_sub(2)],
            Difficulty::Normal => LADDER[rung],
            Difficulty::Hard => LADDER[rung + 2],
        };
        match brief.role {
            // In a large room the stones have further to go.
            RoomRole::SetPiece | RoomRole::Sanctum => {
                Grade { stones: aim.stones.max(3), pushes: aim.pushes + 4, ..aim }
            }
            _ => aim,
        }
    }
}

/// How much work goes into trying one kind of room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// How many rooms are made, of which the best is kept.
    pub(super) rounds: u32,
    /// How many positions may be visited in drawing one, and again in growing it.
    pub(super) positions: u32,
}

impl Effort {
    pub(super) fn of(brief: &RoomBrief) -> Effort {
        let (rounds, positions) = match brief.role {
            RoomRole::Latch => (1, 1_000),
            RoomRole::Passage => (1, 6_000),
            RoomRole::Vault => (1, 6_500),
            RoomRole::Teaching => (1, 8_000),
            RoomRole::SetPiece | RoomRole::Seal => (1, 12_000),
            RoomRole::Sanctum => (1, 40_000),
        };
        let times = if brief.difficulty == Difficulty::Hard { 2 } else { 1 };
        Effort { rounds: rounds * times, positions }
    }
}
