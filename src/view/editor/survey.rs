//! What the picture of a draft needs that takes the whole board to work out.

use std::collections::VecDeque;

use crate::art::Theme;
use crate::grid::{BitGrid, Grid, Pos, Rect};
use crate::stone::Tile;
use crate::stone::draft::{DraftBoard, FLOOR};
use crate::stone::places::{DistrictMap, Region};
use crate::view::scenery::{Scenery, Theming};

/// It may be of the board as it was a few edits ago, so it says which tiles it still fits.
#[derive(Debug)]
pub(crate) struct DraftSurvey {
    tiles: Grid<Tile>,
    outside: BitGrid,
    /// The ground that the place notes describe, if they describe any.
    pub(super) scenery: Option<Scenery>,
}

impl DraftSurvey {
    /// Takes time in line with the board's area.
    pub(crate) fn of(board: &DraftBoard, theme: Theme) -> DraftSurvey {
        let (tiles, places) = (board.tiles(), board.places());
        let scenery = places.has_scenery().then(|| {
            let districts = DistrictMap::new(&tiles, &places.districts);
            let own = theme.region().unwrap_or(Region::Mossy);
            let region_at = |pos| districts.at(pos).map_or(own, |at| places.districts[at].region);
            Scenery::with_places(
                &tiles,
                &board.stones(),
                Theming::Everywhere(theme),
                places,
                region_at,
            )
        });
        DraftSurvey { outside: outside_of(board), tiles, scenery }
    }

    pub(crate) fn fits(&self, board: &DraftBoard) -> bool {
        self.tiles.size() == board.size()
    }

    pub(super) fn is_outside(&self, pos: Pos) -> bool {
        self.outside.contains(pos)
    }

    /// Whether the tile at `pos` was a wall just if `tile` is one.
    pub(super) fn still_fits(&self, pos: Pos, tile: Tile) -> bool {
        self.tiles.get(pos).is_some_and(|old| (old == Tile::Wall) == (tile == Tile::Wall))
    }
}

/// The patches of floor that touch the board's edge and have nothing on them. An exit may stand in
/// the outer wall, so it bounds a patch as a wall does.
fn outside_of(board: &DraftBoard) -> BitGrid {
    let (mut seen, mut outside) = (BitGrid::new(board.size()), BitGrid::new(board.size()));
    for start in Rect::of(board.size()).rim() {
        let mut is_bare = !seen.contains(start);
        flood(board, start, &mut seen, |pos| is_bare &= board.get(pos) == Some(FLOOR));
        if is_bare {
            flood(board, start, &mut outside, |_| {});
        }
    }
    outside
}

fn flood(board: &DraftBoard, start: Pos, seen: &mut BitGrid, mut visit: impl FnMut(Pos)) {
    let mut pending = VecDeque::from([start]);
    while let Some(pos) = pending.pop_front() {
        if !matches!(board.tile(pos), Tile::Wall | Tile::Exit | Tile::Void) && !seen.contains(pos) {
            seen.set(pos, true);
            visit(pos);
            pending.extend(pos.neighbours());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::Rules;

    #[test]
    fn floor_is_outside_on_every_side_unless_the_level_leaks_into_it() {
        let outside =
            |rows| outside_of(&DraftBoard::from_rows(rows, Rules::Stone).unwrap()).ones().count();
        assert_eq!(outside("  #  \n #P# \n E # \n  #  "), 12);
        assert_eq!(outside("  #  \n #P# \n   # \n  #  "), 6);
    }
}
