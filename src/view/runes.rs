//! The signs that tie doors to the hollows and plates that they wait for.

use crate::grid::Pos;
use crate::raster::Colour;
use crate::stone::{Link, Tile};

/// A door's rune is compared with those of this many doors before it in reading order. In the
/// widest expedition they span several screens.
const DOORS_COMPARED: usize = 128;

/// The sign and colour that a door shares with its hollows and plates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rune(u8);

impl Rune {
    const COLOURS: [u32; 8] =
        [0x58e8b8, 0xffb040, 0x70b8ff, 0xff78a8, 0xb8e858, 0xc898ff, 0xff7858, 0xe4dcc8];
    /// For a door that waits for every hollow, where those bear several runes.
    const EVERY: Rune = Rune(7);
    /// How many runes links can have: all but that one and the default.
    const FOR_LINKS: usize = Rune::COLOURS.len() - 2;

    /// The rune of a board's link number `index`. The default is for what no link names.
    pub(crate) fn of_link(index: usize) -> Rune {
        Rune(1 + (index % Rune::FOR_LINKS) as u8)
    }

    pub(crate) fn colour(self) -> Colour {
        Colour(Rune::COLOURS[usize::from(self.0)])
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The runes of each linked door, hollow and plate, in reading order. A tile has at most two.
#[derive(Debug)]
pub(crate) struct Runes {
    first: Vec<(Pos, Rune)>,
    pub(super) second: Vec<(Pos, Rune)>,
}

impl Runes {
    /// The links take the runes in turn.
    pub(crate) fn of(links: &[Link]) -> Runes {
        Runes::marking(links.iter().zip((0..).map(Rune::of_link)))
    }

    /// Each link takes the rune whose nearest door so far is furthest away, so neighbours differ.
    /// A hollow that two doors wait for shows first the rune of the one that waits for less.
    pub(super) fn spread(links: &[Link]) -> Runes {
        let mut chosen: Vec<(&Link, Rune)> = Vec::with_capacity(links.len());
        for link in links {
            let mut nearest = [i32::MAX; Rune::COLOURS.len()];
            for (other, rune) in chosen.iter().rev().take(DOORS_COMPARED) {
                let Pos { x, y } = other.door - link.door;
                nearest[rune.index()] = nearest[rune.index()].min(x * x + y * y);
            }
            let runes = (0..Rune::FOR_LINKS).rev().map(Rune::of_link);
            chosen.push((link, runes.max_by_key(|rune| nearest[rune.index()]).unwrap_or_default()));
        }
        chosen.sort_by_key(|(link, _)| link.hollows.len());
        Runes::marking(chosen.into_iter())
    }

    /// Where links share a tile, the first two put their runes on it.
    fn marking<'a>(links: impl Iterator<Item = (&'a Link, Rune)>) -> Runes {
        let mut runes = Vec::new();
        for (link, rune) in links {
            runes.extend(link.hollows.iter().chain([&link.door]).map(|&pos| (pos, rune)));
        }
        runes.sort_by_key(|&(pos, _)| pos);
        let on_tiles = runes.chunk_by(|one, next| one.0 == next.0);
        Runes {
            first: on_tiles.clone().map(|on_tile| on_tile[0]).collect(),
            second: on_tiles.filter_map(|on_tile| on_tile.get(1).copied()).collect(),
        }
    }

    /// The rune on `tile`, which lies at `pos`.
    pub(crate) fn at(&self, pos: Pos, tile: Tile) -> Rune {
        match self.first.binary_search_by_key(&pos, |&(pos, _)| pos) {
            Ok(found) => self.first[found].1,
            Err(_) if tile.is_door() && !self.first.is_empty() => Rune::EVERY,
            Err(_) => Rune::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::stone::test_board;

    #[test]
    fn a_door_that_waits_for_all_shares_a_rune_with_the_hollows_only_if_they_all_have_it() {
        let runes = |level: &str| {
            let board = test_board(level);
            let runes = Runes::of(board.links());
            [3, 4, 5].map(|x| runes.at(Pos::new(x, 0), board.tile(Pos::new(x, 0))))
        };
        assert_eq!(runes("#PSTGE#"), [Rune::default(); 3]);
        let linked = Rune::of_link(0);
        assert_eq!(runes("#PSTGE#\nLink: 5,1 <- 4,1"), [linked, linked, Rune::EVERY]);
    }

    #[test]
    fn spread_runes_differ_between_neighbours_where_taking_turns_would_not() {
        let doors = Size::new(Rune::FOR_LINKS as u32, 9);
        let links: Vec<Link> =
            doors.positions().map(|door| Link { door, hollows: vec![] }).collect();
        let has_twins = |runes: Runes| {
            let rune = |pos| runes.at(pos, Tile::Gate);
            doors
                .positions()
                .any(|door| door.block().filter(|&near| rune(near) == rune(door)).count() > 1)
        };
        assert!(has_twins(Runes::of(&links)));
        assert!(!has_twins(Runes::spread(&links)));
    }
}
