//! The tiles that an author can paint: every square that a level file can hold.

use std::sync::LazyLock;

use crate::stone::format::symbols::{Piece, Square};
use crate::stone::{Rules, Tile};
use crate::text::{Text, editor as text};

/// One tile of the palette.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brush {
    pub(super) square: Square,
    pub(super) name: Text,
    pub(super) tip: Text,
    /// The palette is sorted by this, so it decides a tile's key.
    rank: u8,
}

pub(super) fn palette(rules: Rules) -> &'static [Brush] {
    static STONE: LazyLock<Vec<Brush>> = LazyLock::new(|| brushes(Rules::Stone));
    static CLASSIC: LazyLock<Vec<Brush>> = LazyLock::new(|| brushes(Rules::Classic));
    match rules {
        Rules::Stone => &STONE,
        Rules::Classic => &CLASSIC,
    }
}

fn brushes(rules: Rules) -> Vec<Brush> {
    let mut brushes: Vec<Brush> =
        Square::all(rules).filter_map(|(_, square)| brush(square, rules)).collect();
    brushes.sort_by_key(|brush| brush.rank);
    brushes
}

fn brush(square: Square, rules: Rules) -> Option<Brush> {
    let (rank, name, tip) = match (square.tile, square.piece) {
        (Tile::Goal, Some(Piece::Stone)) => (5, text::BOX_ON_GOAL, text::ON_GOAL_TIP),
        (Tile::Goal, Some(Piece::Player)) => (6, text::PLAYER_ON_GOAL, text::ON_GOAL_TIP),
        (Tile::Wall, None) => (0, text::WALL, text::WALL_TIP),
        (Tile::Floor, None) => (1, text::FLOOR, text::FLOOR_TIP),
        (_, Some(Piece::Player)) => (2, text::PLAYER, text::PLAYER_TIP),
        (_, Some(Piece::Stone)) if rules == Rules::Classic => (3, text::BOX, text::BOX_TIP),
        (_, Some(Piece::Stone)) => (3, text::STONE, text::STONE_TIP),
        (Tile::Goal, None) => (4, text::GOAL, text::GOAL_TIP),
        (Tile::Hollow, None) => (4, text::HOLLOW, text::HOLLOW_TIP),
        (Tile::Exit, None) => (5, text::EXIT, text::EXIT_TIP),
        (Tile::Gate, None) => (6, text::GATE, text::GATE_TIP),
        (Tile::Pit, None) => (7, text::PIT, text::PIT_TIP),
        (Tile::Sill, None) => (8, text::SILL, text::SILL_TIP),
        (Tile::HiddenHollow, None) => (9, text::HIDDEN, text::HIDDEN_TIP),
        (Tile::Seated, None) => (10, text::SEATED, text::SEATED_TIP),
        (Tile::Ice, None) => (11, text::ICE, text::ICE_TIP),
        (Tile::Plate, None) => (12, text::PLATE, text::PLATE_TIP),
        (Tile::Relic, None) => (13, text::RELIC, text::RELIC_TIP),
        (Tile::Tablet, None) => (14, text::TABLET, text::TABLET_TIP),
        (Tile::Void | Tile::FilledPit | Tile::Pedestal, None) => return None,
    };
    Some(Brush { square, name, tip, rank })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_palette_has_every_square_of_its_rules_in_the_order_of_their_keys() {
        for (rules, symbols) in [(Rules::Stone, "# PSTEG~=HO/^!?"), (Rules::Classic, "# @$.*+")] {
            let written = palette(rules).iter().filter_map(|brush| brush.square.symbol(rules));
            assert_eq!(written.collect::<String>(), symbols);
            assert_eq!(palette(rules).len(), Square::all(rules).count());
        }
    }
}
