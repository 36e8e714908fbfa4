//! What each district holds, and how much of that the player has done.

use crate::grid::{Pos, Rect};
use crate::stone::places::{District, DistrictMap};
use crate::stone::{Board, ChamberPlans, Position};
use crate::text::Name;
use crate::view::{Decor, Share};

#[derive(Debug)]
pub(super) struct DistrictContents {
    /// The smallest rectangle that holds it.
    pub(super) bounds: Rect,
    relics: Vec<Pos>,
    /// The numbers of its chambers.
    chambers: Vec<usize>,
}

impl DistrictContents {
    pub(super) fn of_each(
        board: &Board,
        decor: &Decor,
        chambers: &ChamberPlans,
    ) -> Vec<DistrictContents> {
        let empty = |bounds| DistrictContents { bounds, relics: Vec::new(), chambers: Vec::new() };
        let bounds = decor.district_map().map(DistrictMap::bounds).unwrap_or_default();
        let mut all: Vec<DistrictContents> = bounds.into_iter().map(empty).collect();
        for &relic in board.relics() {
            if let Some((district, _)) = decor.district_at(relic) {
                all[district].relics.push(relic);
            }
        }
        for (number, chamber) in chambers.all().iter().enumerate() {
            if let Some((district, _)) = decor.district_at(chamber.keys[0]) {
                all[district].chambers.push(number);
            }
        }
        all
    }

    pub(super) fn relics_taken(&self, position: &Position) -> Share {
        Share::of(&self.relics, |&relic| position.is_taken(relic))
    }

    pub(super) fn chambers_solved(&self, chambers: &ChamberPlans, position: &Position) -> Share {
        Share::of(&self.chambers, |&number| chambers.all()[number].is_solved(position))
    }
}

/// Empty if its author gave it none.
pub(super) fn name_of(District { name, .. }: &District) -> Name {
    Name::new(|language| language.pick(&name.english, name.chinese.as_deref()).to_owned())
}
