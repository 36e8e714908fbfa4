//! A plan as rows of characters, for the clipboard and for keeping unsaved work.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::FLOOR;
use super::plan::{Plan, Wire, wires_of};
use crate::grid::{Grid, Pos, Size};
use crate::stone::format::symbols::Square;
use crate::stone::{Link, MAX_SIDE, Rules};

impl Plan {
    /// Its squares, a line for each row. Blanks at the ends of rows are kept.
    pub(crate) fn rows(&self) -> String {
        let mut symbols = [[' '; 3]; 16];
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
    pub(crate) fn from_rows(text: &str, rules: Rules) -> Option<Plan> {
        let fits = |rules: &Rules| {
            text.lines()
                .flat_map(str::chars)
                .all(|symbol| Square::from_symbol(symbol, *rules).is_some())
        };
        Plan::salvaged(text, [rules, Rules::Stone, Rules::Classic].into_iter().find(fits)?, &[])
    }

    /// Reads rows, taking whatever is no tile for floor. `None` if they are empty or too large.
    pub(crate) fn salvaged(text: &str, rules: Rules, links: &[Link]) -> Option<Plan> {
        Some(Plan::new(rules, read_squares(text, rules)?, wires_of(links)))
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

/// Every later release must read this.
#[derive(Serialize, Deserialize)]
struct Stored {
    rules: Rules,
    rows: String,
    wires: Vec<Wire>,
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wires = self.wires.iter().copied().collect();
        Stored { rules: self.rules(), rows: self.rows(), wires }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Plan, D::Error> {
        let Stored { rules, rows, wires } = Stored::deserialize(deserializer)?;
        let squares = read_squares(&rows, rules).ok_or(D::Error::custom("no size for a board"))?;
        Ok(Plan::new(rules, squares, wires))
    }
}
