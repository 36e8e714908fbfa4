//! Reads a grid of letters.

use std::str::FromStr;

use super::packed::PieceShape;
use super::{Piece, Position, SIZE};
use crate::grid::Pos;

/// Why some text is not a Klotski position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// It has this many rows.
    #[error("a grid needs 5 rows, and this has {0}")]
    Height(usize),
    /// A row is too long or too short.
    #[error("a row needs 4 cells, and row {row} has {cells}")]
    Width {
        /// The row, from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// The character at this position is neither a letter, a digit nor a dot.
    #[error("{0:?} at {1} is neither a piece's letter nor '.' for an empty cell")]
    Character(char, Pos),
    /// The cells of this letter, the first of which is at this position, make no piece.
    #[error("piece {0} at {1} is not 1x1, 2x1, 1x2 or 2x2; each piece needs a letter of its own")]
    Shape(char, Pos),
    /// It has this many 2x2 pieces.
    #[error("a grid needs one 2x2 piece, Cao Cao, and this has {0}")]
    BigPieces(usize),
}

/// Rows are parted by `/` or white space.
impl FromStr for Position {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Position, GridError> {
        let cells = cells(text)?;
        let mut pieces: Vec<Piece> = Vec::new();
        for &(at, letter) in cells.iter().filter(|&&(_, letter)| letter != '.') {
            if !letter.is_alphanumeric() {
                return Err(GridError::Character(letter, at));
            }
            if pieces.iter().all(|piece| piece.letter != letter) {
                let is_exact = |piece: &Piece| {
                    let own = cells.iter().filter(|cell| cell.1 == letter).map(|cell| cell.0 - at);
                    own.eq(piece.shape.size().positions())
                };
                let piece = PieceShape::ALL
                    .map(|shape| Piece { letter, shape, at })
                    .into_iter()
                    .find(is_exact);
                pieces.push(piece.ok_or(GridError::Shape(letter, at))?);
            }
        }
        match pieces.iter().filter(|piece| piece.shape == PieceShape::Big).count() {
            1 => Ok(Position { pieces }),
            count => Err(GridError::BigPieces(count)),
        }
    }
}

fn cells(text: &str) -> Result<Vec<(Pos, char)>, GridError> {
    let rows: Vec<&str> = text.split('/').flat_map(str::split_whitespace).collect();
    if rows.len() != SIZE.height as usize {
        return Err(GridError::Height(rows.len()));
    }
    for (row, cells) in (1..).zip(rows.iter().map(|row| row.chars().count())) {
        if cells != SIZE.width as usize {
            return Err(GridError::Width { row, cells });
        }
    }
    Ok(SIZE.positions().zip(rows.iter().flat_map(|row| row.chars())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_is_named() {
        for (text, error) in [
            ("", GridError::Height(0)),
            ("VCCW/VCCW/XHHY/XabY", GridError::Height(4)),
            ("VCCW/VCCW/XHHY/XabYY/c..d", GridError::Width { row: 4, cells: 5 }),
            ("VCCW/VCCW/XHHY/XabY/c?.d", GridError::Character('?', Pos::new(1, 4))),
            ("VCCW/VCCW/XHHY/XabY/c..c", GridError::Shape('c', Pos::new(0, 4))),
            ("VCCW/VCCW/VHHY/XabY/c..d", GridError::Shape('V', Pos::new(0, 0))),
            (".CCa/aCC./..../..../....", GridError::Shape('a', Pos::new(3, 0))),
            ("VCCW/VDDW/XHHY/XabY/c..d", GridError::BigPieces(0)),
            ("CCDD/CCDD/..../..../....", GridError::BigPieces(2)),
        ] {
            assert_eq!(text.parse::<Position>(), Err(error), "{text}");
        }
    }

    #[test]
    fn pieces_may_be_written_in_chinese() {
        let chinese: Position = "张曹曹赵\n张曹曹赵\n马关关黄\n马甲乙黄\n丙..丁".parse().unwrap();
        assert_eq!(chinese.id(), "VCCW/VCCW/XHHY/XabY/c..d".parse::<Position>().unwrap().id());
    }
}
