//! The districts of a level, what each holds, and how much of that the player has done.
//!
//! A level's notes may list its districts. In a large ruin with no such notes, each part between
//! gates is one, and gets a name that follows from the board. Those need no grid of their own: the
//! parts on the two sides of a gate differ in theme, so a tile's theme and a part's bounds tell it.

use xxhash_rust::xxh3::xxh3_64;

use crate::grid::{Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::NameSupply;
use crate::stone::places::{Region, Wording};
use crate::stone::{Board, ChamberPlans, Position};
use crate::text::Name;
use crate::view::{Decor, Share, in_both};

/// A part between gates with smaller bounds than so many tiles is a niche, and gets no name.
const LEAST_NAMED_PART: usize = 100;
/// The side, in tiles, of the squares by which parts are looked up.
const SQUARE: i32 = 64;

#[derive(Debug)]
pub(super) struct NamedDistrict {
    /// Empty if its author gave it none.
    pub(super) name: Name,
    pub(super) region: Region,
    /// The tile that stands for it on the map.
    pub(super) heart: Pos,
    /// The smallest rectangle that holds it.
    pub(super) bounds: Rect,
    /// The fewest borders between it and an exit, if the level's notes list it and others.
    pub(super) districts_to_exit: Option<u32>,
    pub(super) relics: Vec<Pos>,
    /// The numbers of its chambers.
    chambers: Vec<usize>,
}

impl NamedDistrict {
    fn new(name: &Wording, region: Region, heart: Pos, bounds: Rect) -> NamedDistrict {
        let name = in_both(name);
        let (relics, chambers) = Default::default();
        NamedDistrict { name, region, heart, bounds, districts_to_exit: None, relics, chambers }
    }

    pub(super) fn has_name(&self) -> bool {
        self.name != Name::default()
    }

    pub(super) fn relics_taken(&self, position: &Position) -> Share {
        Share::of(&self.relics, |&relic| position.is_taken(relic))
    }

    pub(super) fn chambers_solved(&self, chambers: &ChamberPlans, position: &Position) -> Share {
        Share::of(&self.chambers, |&number| chambers.all()[number].is_solved(position))
    }
}

#[derive(Debug)]
pub(super) struct DistrictIndex {
    all: Vec<NamedDistrict>,
    /// For each square of the board in reading order, the unnoted districts that reach into it.
    by_square: Vec<Vec<usize>>,
    squares: Size,
}

impl DistrictIndex {
    pub(super) fn new(board: &Board, decor: &Decor, chambers: &ChamberPlans) -> DistrictIndex {
        let last = square_of(Rect::of(board.size()).last());
        let squares = Size::new(last.x as u32 + 1, last.y as u32 + 1);
        let mut index = DistrictIndex {
            all: noted(board, decor),
            by_square: vec![Vec::new(); squares.area()],
            squares,
        };
        if index.all.is_empty() {
            index.add_parts_between_gates(board, decor);
        }
        for &relic in board.relics() {
            if let Some(district) = index.number_at(relic, decor) {
                index.all[district].relics.push(relic);
            }
        }
        for (number, chamber) in chambers.all().iter().enumerate() {
            if let Some(district) = index.number_at(chamber.keys[0], decor) {
                index.all[district].chambers.push(number);
            }
        }
        index
    }

    fn add_parts_between_gates(&mut self, board: &Board, decor: &Decor) {
        let parts = decor.scenery.themed_parts().iter();
        let parts = parts.filter(|(bounds, _)| bounds.size().area() >= LEAST_NAMED_PART);
        if parts.clone().count() < 2 {
            return;
        }
        let seed = xxh3_64(board.hash().to_string().as_bytes());
        let mut names = NameSupply::new(&mut Random::new(seed, 0));
        for &(bounds, theme) in parts {
            let Some(region) = theme.region() else { continue };
            let squares = Rect::between(square_of(bounds.corner()), square_of(bounds.last()));
            for square in squares.positions().filter_map(|square| self.squares.index(square)) {
                self.by_square[square].push(self.all.len());
            }
            self.all.push(NamedDistrict::new(&names.deal(region), region, bounds.centre(), bounds));
        }
    }

    pub(super) fn all(&self) -> &[NamedDistrict] {
        &self.all
    }

    /// The number of the district that holds `pos`. `decor` is the one that it was made from.
    pub(super) fn number_at(&self, pos: Pos, decor: &Decor) -> Option<usize> {
        if let Some((number, _)) = decor.district_at(pos) {
            return Some(number);
        }
        let theme = decor.scenery.ground(pos).theme();
        let holds = |&number: &usize| {
            self.all[number].bounds.contains(pos) && self.all[number].region.word() == theme.name()
        };
        self.by_square[self.squares.index(square_of(pos))?].iter().copied().find(holds)
    }
}

fn noted(board: &Board, decor: &Decor) -> Vec<NamedDistrict> {
    let Some(map) = decor.district_map() else { return Vec::new() };
    let distances = map.borders_to_exit(board, decor.districts().len());
    let districts = decor.districts().iter().zip(map.bounds()).zip(distances);
    let named = districts.map(|((it, bounds), districts_to_exit)| NamedDistrict {
        districts_to_exit: districts_to_exit.filter(|_| decor.districts().len() > 1),
        ..NamedDistrict::new(&it.name, it.region, it.anchor, bounds)
    });
    named.collect()
}

fn square_of(tile: Pos) -> Pos {
    Pos::new(tile.x.div_euclid(SQUARE), tile.y.div_euclid(SQUARE))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::app::library::Origin;
    use crate::app::stone::site::Site;
    use crate::grid::Size;
    use crate::stone::generate::{Recipe, generate};
    use crate::text::Language;

    #[test]
    fn the_way_to_the_exit_is_counted_through_gates_only_from_the_side_that_opens_them() {
        let distances = |link: &str| {
            let level = format!(
                "#PST G TS E#\nDistrict: 2,1 mossy\nDistrict: 10,1 deep\nLink: 6,1 <- {link}"
            );
            let site = Site::new(crate::stone::format::read_level(&level).unwrap(), Origin::Loose);
            Vec::from_iter(site.districts.all().iter().map(|it| it.districts_to_exit))
        };
        assert_eq!([distances("4,1"), distances("8,1")], [[Some(1), Some(0)], [None, Some(0)]]);
    }

    #[test]
    fn a_plain_ruins_districts_have_a_chamber_and_a_name_each() {
        let level = generate(&Recipe::new(Size::new(200, 200), 42)).unwrap();
        let site = Site::new(level, Origin::Loose);
        let districts = site.districts.all();
        let chambers = Vec::from_iter(districts.iter().map(|district| district.chambers.len()));
        assert_eq!(chambers, [&[1; 25][..], &[0]].concat(), "the last holds only the exit");
        for language in [Language::English, Language::Chinese] {
            let names = BTreeSet::from_iter(districts.iter().map(|it| it.name.get(language)));
            assert_eq!(names.len(), districts.len());
        }
    }
}
