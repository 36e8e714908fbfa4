//! The features of a position, worked out for every transfer without making it.
//!
//! A position is surveyed once. Each of its transfers is then scored by taking away what the stone
//! adds where it stands, and adding what it would where it lands. Scores only order the search.

use super::hotspots::Hotspots;
use super::packing::{Packing, PackingProgress};
use super::puzzle::{Cell, Puzzle};
use super::state::{PuzzleState, flip_bit};
use super::transfer::Landing;
use crate::grid::Dir;

/// Lower is better, and earlier fields count for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// How many stones have no way to the cells that the packing plan wants next, or have taken
    /// a place before its turn.
    pub(super) strays: u8,
    /// How many cells the plan has still to fill.
    pub(super) unpacked: u16,
    /// How many more pieces the floor is in than at the start.
    pub(super) regions: i16,
    /// How often one stone bars another's way.
    pub(super) hotspots: u16,
    /// How many more passages the last transfer stopped up than it cleared.
    pub(super) plugs: i8,
    /// Breaks ties, as [`FeatureSet`] says.
    pub(super) length: u16,
}

/// Which features to heed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FeatureSet {
    /// All of them. Of two equal transfers it prefers the shorter.
    Full,
    /// Neither strays nor plugs, which may be what a crowded level needs. Of two equal transfers it
    /// prefers the one that leaves the stones nearer to the cells that are wanted next.
    Reduced,
}

/// The strays among some stones, and the distances of the others.
#[derive(Clone, Copy, Default)]
struct Spread {
    strays: i32,
    distance: i32,
}

/// Scores one position at a time, and then its transfers.
pub(super) struct Scorer {
    packing: Packing,
    hotspots: Hotspots,
    feature_set: FeatureSet,
    current: Score,
    bits: Vec<u64>,
    /// The spread of the position's stones at the stage last asked about.
    spread: Option<(usize, Spread)>,
}

impl Scorer {
    pub(super) fn new(packing: Packing, hotspots: Hotspots, feature_set: FeatureSet) -> Scorer {
        Scorer {
            packing,
            hotspots,
            feature_set,
            current: Score::default(),
            bits: Vec::new(),
            spread: None,
        }
    }

    pub(super) fn survey(&mut self, state: &PuzzleState, regions: i16) -> Score {
        state.bits().clone_into(&mut self.bits);
        self.spread = None;
        let packed = self.packing.measure(&self.bits);
        self.current = Score {
            strays: self.spread(state, packed.stage).strays.min(255) as u8,
            unpacked: unpacked(packed),
            regions,
            hotspots: self.hotspots.survey(state.stones()),
            ..Score::default()
        };
        self.current
    }

    /// Scores transfers of one `stone` in the position last surveyed.
    pub(super) fn transfers<'a>(
        &'a mut self,
        puzzle: &'a Puzzle,
        state: &'a PuzzleState,
        stone: Cell,
    ) -> impl FnMut(&Landing) -> Score + 'a {
        state.bits().clone_into(&mut self.bits);
        flip_bit(&mut self.bits, stone as usize);
        let lifted = self.packing.measure(&self.bits);
        let ways_before = ways_through(puzzle, state, stone, stone);
        move |&Landing { transfer, pushes, regions, .. }| {
            let packed = if self.packing.uses(transfer.to) {
                self.measure_with(transfer.to)
            } else {
                lifted
            };
            let spread = self.spread(state, packed.stage);
            let [before, after] = [stone, transfer.to].map(|at| self.share(packed.stage, at));
            let (plugs, length) = match self.feature_set {
                FeatureSet::Full => {
                    (ways_through(puzzle, state, stone, transfer.to) - ways_before, pushes as i32)
                }
                FeatureSet::Reduced => (0, spread.distance - before.distance + after.distance),
            };
            Score {
                strays: (spread.strays - before.strays + after.strays).min(255) as u8,
                unpacked: unpacked(packed),
                regions: self.current.regions.saturating_add(regions as i16),
                hotspots: self
                    .current
                    .hotspots
                    .saturating_add_signed(self.hotspots.change(stone, transfer.to)),
                plugs,
                length: length.min(u16::MAX.into()) as u16,
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.packing.bytes() + self.hotspots.bytes()
    }

    fn measure_with(&mut self, cell: Cell) -> PackingProgress {
        flip_bit(&mut self.bits, cell as usize);
        let packed = self.packing.measure(&self.bits);
        flip_bit(&mut self.bits, cell as usize);
        packed
    }

    #[inline]
    fn spread(&mut self, state: &PuzzleState, stage: usize) -> Spread {
        if let Some((_, spread)) = self.spread.filter(|&(known, _)| known == stage) {
            return spread;
        }
        let mut spread = Spread::default();
        for share in state.stones().iter().map(|&stone| self.share(stage, stone)) {
            spread.strays += share.strays;
            spread.distance = spread.distance.saturating_add(share.distance).min(i32::MAX / 2);
        }
        self.spread = Some((stage, spread));
        spread
    }

    #[inline]
    fn share(&self, stage: usize, stone: Cell) -> Spread {
        let distance = self.packing.distance(stage, stone);
        let is_early = distance > Some(0) && self.packing.uses(stone);
        let is_stray = self.feature_set == FeatureSet::Full && (distance.is_none() || is_early);
        Spread { strays: is_stray.into(), distance: distance.unwrap_or(0).into() }
    }
}

fn unpacked(packed: PackingProgress) -> u16 {
    packed.left.min(u16::MAX.into()) as u16
}

/// Into how many runs the free cells right around `cell` fall, with `stone` lifted. A stone that
/// stands on more than one stops up a passage, even if there is a long way round.
#[inline]
fn ways_through(puzzle: &Puzzle, state: &PuzzleState, stone: Cell, cell: Cell) -> i8 {
    let is_free = |at| at == stone || state.is_free(at);
    let ends_a_run = |&dir: &Dir| {
        let (side, turn) = (puzzle.next(cell, dir), dir.clockwise());
        is_free(side) && !(is_free(puzzle.next(side, turn)) && is_free(puzzle.next(cell, turn)))
    };
    Dir::ALL.iter().filter(|dir| ends_a_run(dir)).count().max(1) as i8
}
