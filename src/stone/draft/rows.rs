//! A board as rows of characters, for the clipboard and for keeping unsaved work.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{DraftBoard, FLOOR, LinkPair, pairs_of};
use crate::grid::{Grid, Pos, Size};
use crate::stone::format::symbols::Square;
use crate::stone::{Link, MAX_SIDE, Rules, Tile};

impl DraftBoard {
    /// Its squares, a line for each row. Blanks at the ends of rows are kept.
    pub(crate) fn rows(&self) -> String {
        let mut symbols = [[' '; 3]; Tile::ALL.len()];
        let piece = |square: Square| square.piece.map_or(0, |piece| 1 + piece as usize);
        for (symbol, square) in Square::all(self.rules()) {
            symbols[square.tile as usize][piece(square)] = symbol;
        }
        let mut text = String::with_capacity(self.size().area() + self.size().height as usize);
        for row in self.squares().rows() {
            text.extend(row.iter().map(|&square| symbols[square.tile as usize][piece(square)]));
            text.push('\n');
        }
        text
    }

    /// Reads rows that hold only tiles, of `rules` if they can be and else of the other rules.
    pub(crate) fn from_rows(text: &str, rules: Rules) -> Option<DraftBoard> {
        let fits = |rules: &Rules| {
            text.lines()
                .flat_map(str::chars)
                .all(|symbol| Square::from_symbol(symbol, *rules).is_some())
        };
        DraftBoard::from_broken_rows(
            text,
            [rules, Rules::Stone, Rules::Classic].into_iter().find(fits)?,
            &[],
        )
    }

    /// Reads rows, taking whatever is no tile for floor. `None` if they are empty or too large.
    pub(crate) fn from_broken_rows(text: &str, rules: Rules, links: &[Link]) -> Option<DraftBoard> {
        Some(DraftBoard::new(rules, read_squares(text, rules)?, pairs_of(links)))
    }
}

fn read_squares(text: &str, rules: Rules) -> Option<Grid<Square>> {
    let side =
        |count: usize| u32::try_from(count).ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let width = text.lines().map(|line| line.chars().count()).max()?;
    let mut squares = Grid::filled(Size::new(side(width)?, side(text.lines().count())?), FLOOR);
    for (y, line) in (0..).zip(text.lines()) {
        for (x, symbol) in (0..).zip(line.chars()) {
            squares[Pos::new(x, y)] = Square::from_symbol(symbol, rules).unwrap_or(FLOOR);
        }
    }
    Some(squares)
}

/// How a draft's board is stored. Every later release must read it.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    rules: Rules,
    rows: String,
    #[serde(rename = "wires")]
    pairs: Vec<LinkPair>,
}

impl Serialize for DraftBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pairs = self.pairs.iter().copied().collect();
        StoredBoard { rules: self.rules(), rows: self.rows(), pairs }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DraftBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DraftBoard, D::Error> {
        let StoredBoard { rules, rows, pairs } = StoredBoard::deserialize(deserializer)?;
        let squares = read_squares(&rows, rules).ok_or(D::Error::custom("no size for a board"))?;
        Ok(DraftBoard::new(rules, squares, pairs))
    }
}
