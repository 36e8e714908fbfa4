//! The footprints of a hint.

use crate::grid::{Dir, Pos};
use crate::stone::Position;
use crate::stone::guide::Guide;
use crate::view::{Footprint, Marks};

/// A hint to a push further away than this, in another chamber, only asks the way.
const FAR: usize = 16;

/// Footprints up to the next push, or to the exit.
#[derive(Debug)]
pub(super) struct Trail {
    /// In reading order.
    prints: Vec<Footprint>,
    walked: u32,
    push: Option<(Pos, Dir)>,
    /// Whether making its push counts as taking a hint.
    is_hint: bool,
}

impl Trail {
    pub(super) fn along(from: Pos, walk: &[Dir]) -> Trail {
        let mut pos = from;
        let print = |(step, &dir)| {
            let here = pos;
            pos = pos.step(dir);
            Footprint { pos: here, step, dir }
        };
        let mut prints: Vec<Footprint> = (0..).zip(walk).map(print).collect();
        prints.sort_unstable();
        Trail { prints, walked: 1, push: None, is_hint: false }
    }

    pub(super) fn to_first_push(position: &Position, moves: &[Dir], guide: &Guide) -> Trail {
        let (from, mut end) = (position.player(), position.player());
        let first = moves.iter().position(|&dir| {
            end = end.step(dir);
            position.stones().contains(end)
        });
        let walk = &moves[..first.map_or(moves.len(), |first| first + 1)];
        let is_hint = walk.len() <= FAR || guide.same_chamber(from, end);
        Trail { push: first.map(|first| (end, moves[first])), is_hint, ..Trail::along(from, walk) }
    }

    /// Whether pushing the stone at `stone` towards `dir` is taking a hint.
    pub(super) fn gave_away(&self, stone: Pos, dir: Dir) -> bool {
        self.is_hint && self.push == Some((stone, dir))
    }

    /// Shows the footprints from `player` on, if that is on the trail.
    pub(super) fn retrace(&mut self, player: Pos) {
        if let Ok(found) = self.prints.binary_search_by_key(&player, |print| print.pos) {
            self.walked = self.prints[found].step + 1;
        }
    }

    pub(super) fn marks(&self) -> Marks<'_> {
        Marks { footprints: &self.prints, walked: self.walked, push: self.push, ..Marks::default() }
    }
}
