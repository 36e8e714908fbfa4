//! All that the picture of a level needs and that no move changes.

use super::pieces::Rune;
use super::scenery::{Districts, Scenery};
use crate::art::Theme;
use crate::grid::Pos;
use crate::stone::{Board, Level, Link, Tile, Waymark, waymarks};

/// A level with more tiles than this changes theme at each gate, unless it names one.
const LEAST_WITH_DISTRICTS: usize = 40 * 22;

#[derive(Debug)]
pub(crate) struct Decor {
    pub(crate) scenery: Scenery,
    runes: Runes,
    /// In reading order.
    pub(super) waymarks: Vec<Waymark>,
}

impl Decor {
    /// Takes time in line with the level's size, so it belongs off the event loop.
    pub(crate) fn new(level: &Level) -> Decor {
        let (board, start) = (&level.board, level.board.start());
        let districts = match level.theme.as_deref().and_then(Theme::named) {
            None if board.size().area() > LEAST_WITH_DISTRICTS => {
                Districts::ByGate { first: Theme::default(), start }
            }
            theme => Districts::One { theme: theme.unwrap_or_default(), start },
        };
        let runes = Runes::of(board.links());
        Decor { scenery: Scenery::new(board.tiles(), districts), runes, waymarks: Vec::new() }
    }

    pub(crate) fn with_waymarks(self, board: &Board) -> Decor {
        Decor { waymarks: waymarks(board), ..self }
    }

    pub(crate) fn rune(&self, pos: Pos, tile: Tile) -> Rune {
        self.runes.at(pos, tile)
    }
}

/// The rune of each linked door and hollow, in reading order.
#[derive(Debug)]
pub(crate) struct Runes(Vec<(Pos, Rune)>);

impl Runes {
    pub(crate) fn of(links: &[Link]) -> Runes {
        let mut runes = Vec::new();
        for (index, link) in links.iter().enumerate() {
            runes.extend(
                link.hollows.iter().chain([&link.door]).map(|&pos| (pos, Rune::of_link(index))),
            );
        }
        runes.sort_by_key(|&(pos, _)| pos);
        runes.dedup_by_key(|&mut (pos, _)| pos);
        Runes(runes)
    }

    /// The rune on `tile`, which lies at `pos`.
    pub(crate) fn at(&self, pos: Pos, tile: Tile) -> Rune {
        match self.0.binary_search_by_key(&pos, |&(pos, _)| pos) {
            Ok(found) => self.0[found].1,
            Err(_) if tile.is_door() && !self.0.is_empty() => Rune::EVERY,
            Err(_) => Rune::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
