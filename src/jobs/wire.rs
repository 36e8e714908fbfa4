//! How a question's or an answer's parts are written, where their own types have no serialised
//! form. Each module here is for `#[serde(with)]`.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stone::guide::{Guide, Memo};
use crate::stone::{Board, Position, Snapshot};

/// A position and the guide of its board. Of the guide only the remembered leg is sent, since the
/// worker can work out the rest from the board.
pub(super) struct GuidedPosition {
    pub(super) guide: Arc<Guide>,
    pub(super) position: Position,
}

#[derive(Serialize, Deserialize)]
struct GuidedParts(#[serde(with = "board")] Arc<Board>, Snapshot, Memo);

impl GuidedPosition {
    pub(super) fn new(guide: &Arc<Guide>, position: &Position) -> GuidedPosition {
        GuidedPosition { guide: Arc::clone(guide), position: position.clone() }
    }
}

impl Serialize for GuidedPosition {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let memo = self.guide.memo().clone();
        GuidedParts(self.position.board().clone(), self.position.snapshot(), memo).serialize(out)
    }
}

impl<'de> Deserialize<'de> for GuidedPosition {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<GuidedPosition, D::Error> {
        let GuidedParts(board, snapshot, memo) = GuidedParts::deserialize(input)?;
        let guide = Arc::new(Guide::new(&board));
        *guide.memo() = memo;
        let position = Position::restore(board, snapshot).ok_or(D::Error::custom("position"))?;
        Ok(GuidedPosition { guide, position })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::stone::solve::Options")]
pub(super) struct SolveOptions {
    optimal: bool,
    all_relics: bool,
    memory: usize,
}

/// A board goes with every push that is judged, so its tiles are copied as a block of bytes, which
/// is many times quicker than writing a level file.
pub(super) mod board {
    use super::*;
    use crate::grid::{Grid, Size};
    use crate::stone::Tile;

    struct TileBytes(Vec<u8>);

    impl Serialize for TileBytes {
        fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
            out.serialize_bytes(&self.0)
        }
    }

    pub(crate) fn serialize<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
        let tiles = TileBytes(board.tiles().cells().iter().map(|&tile| tile as u8).collect());
        (board.size(), tiles, board.rules(), board.stones(), board.start(), board.links())
            .serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<Board>, D::Error> {
        let (size, numbers, rules, stones, start, links): (Size, Vec<u8>, _, _, _, _) =
            Deserialize::deserialize(input)?;
        let tile = |&number: &u8| Tile::ALL.iter().copied().find(|&tile| tile as u8 == number);
        let cells: Option<Vec<Tile>> = numbers.iter().map(tile).collect();
        let cells =
            cells.filter(|all| all.len() == size.area()).ok_or(D::Error::custom("tiles"))?;
        let mut tiles = Grid::filled(size, Tile::Void);
        tiles.cells_mut().copy_from_slice(&cells);
        Board::new(rules, tiles, stones, start, links).map(Arc::new).map_err(D::Error::custom)
    }
}

/// A recipe goes as its code. A code cuts down numbers that are out of range, so those go too, for
/// the error to name what was asked for.
pub(super) mod recipe {
    use super::*;
    use crate::stone::generate::{Chambers, Recipe};

    pub(crate) fn serialize<S: Serializer>(recipe: &Recipe, out: S) -> Result<S::Ok, S::Error> {
        let count = if let Chambers::Exactly(count) = recipe.chambers { Some(count) } else { None };
        (recipe.to_string(), recipe.size, count).serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Recipe, D::Error> {
        let (code, size, count): (String, _, Option<u32>) = Deserialize::deserialize(input)?;
        let chambers = count.map_or(Chambers::Auto, Chambers::Exactly);
        Ok(Recipe { size, chambers, ..code.parse().map_err(D::Error::custom)? })
    }
}

/// A generated level goes as its level file.
pub(super) mod generated {
    use super::*;
    use crate::stone::Level;
    use crate::stone::format::{read_level, write_level};
    use crate::stone::generate::GenerateError;

    type Generated = Result<Level, GenerateError>;

    pub(crate) fn serialize<S: Serializer>(level: &Generated, out: S) -> Result<S::Ok, S::Error> {
        level.as_ref().map(write_level).serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Generated, D::Error> {
        match Result::<String, GenerateError>::deserialize(input)? {
            Ok(text) => read_level(&text).map(Ok).map_err(D::Error::custom),
            Err(error) => Ok(Err(error)),
        }
    }
}
