//! What is asked of each chamber along the route.

use super::merits::PuzzleMerits;
use crate::grid::Size;
use crate::random::Random;
use crate::stone::generate::Difficulty;

/// Why a room has one more stone than hollows: to fill a pit, or as a spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ExtraStone {
    Pit,
    Spare,
}

/// How a quantity grows from the first chamber to the last, in tenths.
#[derive(Clone, Copy)]
struct TenthsRange(u32, u32);

impl TenthsRange {
    /// Its value `percent` of the way along the route.
    fn at(self, percent: u32) -> u32 {
        self.0 + (self.1 - self.0) * percent / 100
    }
}

/// What a difficulty means. Pushes are for each stone.
struct DifficultyCurve {
    stones: TenthsRange,
    least_pushes: TenthsRange,
    most_pushes: TenthsRange,
}

impl DifficultyCurve {
    fn of(difficulty: Difficulty) -> DifficultyCurve {
        let (stones, least_pushes, most_pushes) = match difficulty {
            Difficulty::Easy => (TenthsRange(22, 38), TenthsRange(20, 30), TenthsRange(25, 40)),
            Difficulty::Normal => (TenthsRange(22, 54), TenthsRange(40, 44), TenthsRange(45, 65)),
            Difficulty::Hard => (TenthsRange(30, 58), TenthsRange(52, 58), TenthsRange(75, 120)),
        };
        DifficultyCurve { stones, least_pushes, most_pushes }
    }
}

/// What one chamber must have.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct ChamberSpec {
    difficulty: Difficulty,
    /// How far along the route it is, in percent.
    progress: u32,
    /// All the stones, the extra one included.
    pub(super) stones: u32,
    pub(super) extra: Option<ExtraStone>,
    pub(super) hidden_hollow: bool,
    /// Whether it should lie off the route.
    pub(in super::super) off_route: bool,
}

impl ChamberSpec {
    /// For chamber `index` of `count`. The first has no twist: it shows what a chamber is.
    pub(in super::super) fn new(
        difficulty: Difficulty,
        index: u32,
        count: u32,
        random: &mut Random,
    ) -> ChamberSpec {
        let progress = (100 * index + 50) / count;
        let stones = ((DifficultyCurve::of(difficulty).stones.at(progress) + random.below(7) - 3)
            / 10)
            .clamp(2, 5);
        // A stone that may end anywhere multiplies the search, so only small puzzles have one.
        let extra = match (stones, random.below(10)) {
            _ if index == 0 => None,
            (3 | 4, 0..3) => Some(ExtraStone::Pit),
            (3, 3..6) => Some(ExtraStone::Spare),
            _ => None,
        };
        let hidden_hollow = index > 0 && random.chance(1, 5);
        let off_route = index > 0 && random.chance(1, 4);
        ChamberSpec { difficulty, progress, stones, extra, hidden_hollow, off_route }
    }

    /// Sizes of room in cells, the one wanted first and then those for ever tighter districts.
    pub(in super::super) fn room_sizes(&self, random: &mut Random) -> [Size; 4] {
        let [small, oblong, long, great, thin] = [(3, 3), (4, 3), (5, 3), (4, 4), (5, 2)]
            .map(|(width, height)| Size::new(width, height));
        let suitable: &[Size] = match self.stones {
            2 => &[small, oblong, oblong, long],
            3 => &[oblong, oblong, long, great],
            4 => &[oblong, long, great],
            _ => &[long, great],
        };
        [random.pick(suitable).unwrap_or(oblong), oblong, small, thin]
    }

    pub(super) fn hollows(&self) -> u32 {
        self.stones - u32::from(self.extra.is_some())
    }

    pub(super) fn least_pushes(&self) -> u32 {
        (DifficultyCurve::of(self.difficulty).least_pushes.at(self.progress) * self.stones)
            .div_ceil(10)
    }

    pub(super) fn most_pushes(&self) -> u32 {
        (DifficultyCurve::of(self.difficulty).most_pushes.at(self.progress) * self.stones)
            .div_ceil(10)
    }

    /// How many positions a search of its room may visit.
    pub(super) fn positions(&self) -> u64 {
        if self.difficulty == Difficulty::Hard { 60_000 } else { 1000 << self.stones }
    }

    /// Whether a puzzle of enough pushes has the other things that are asked of it.
    pub(super) fn accepts(&self, merits: &PuzzleMerits) -> bool {
        let is_tricky = merits.forced_order || merits.retreats > 0;
        merits.fills_pit == (self.extra == Some(ExtraStone::Pit))
            && match self.difficulty {
                Difficulty::Easy => merits.turns > 0,
                Difficulty::Normal => merits.forced_turn,
                Difficulty::Hard => merits.forced_turn && is_tricky,
            }
    }

    /// Asks for a little less, for a room too tight to give more. It never goes below the first
    /// chamber of its difficulty with two stones, which every room can give.
    pub(super) fn relax(&mut self) {
        if self.progress > 0 {
            self.progress = 0;
        } else if self.extra.take().is_none() {
            self.stones = (self.stones - 1).max(2);
        }
    }
}
