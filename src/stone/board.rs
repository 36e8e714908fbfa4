//! A level's starting position, checked and in canonical form.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::{OnWalk, Piece, Rules, Tile};
use crate::grid::{Grid, Pos, Size};

/// The most tiles that a board may have along either side.
pub const MAX_SIDE: u32 = 4096;

/// A gate or exit, and the hollows and plates that open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The gate or exit.
    pub door: Pos,
    /// The hollows that must all be filled, and the plates that must each hold a stone.
    pub hollows: Vec<Pos>,
}

/// Names a board by its tiles and links, whatever its title or spelling. Prints as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardHash(u64);

impl fmt::Display for BoardHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Why some tiles do not make a board. Positions are those given to [`Board::new`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is longer than [`MAX_SIDE`].
    #[error("the board is {0} tiles, over the limit of {MAX_SIDE} tiles a side")]
    TooLarge(Size),
    /// The tile at this position does not exist under the board's rules.
    #[error("the tile at {0} does not belong to this board's rules")]
    ForeignTile(Pos),
    /// The player or a stone at this position is not on free floor.
    #[error("the player or stone at {0} does not stand on free floor")]
    Misplaced(Pos),
    /// Stone rules need an exit.
    #[error("the board has no exit (E)")]
    NoExit,
    /// Classic rules need a box.
    #[error("the board has no box ($) and no goal (.)")]
    NoBoxes,
    /// Classic rules need as many boxes as goals.
    #[error("boxes ({boxes}) and goals ({goals}) must be equal in number")]
    Unequal {
        /// How many boxes there are.
        boxes: usize,
        /// How many goals there are.
        goals: usize,
    },
    /// A link opens something that is not a gate or an exit.
    #[error("the link opens {0}, which is not a gate or an exit")]
    NotADoor(Pos),
    /// A link waits for something that is not a hollow or a plate.
    #[error("the link waits for {0}, which is not a hollow or a plate")]
    NotAHollow(Pos),
}

/// The terrain, stones, player and links with which a level starts.
///
/// A board is valid and canonical: it has no blank margin, floor past the end of a row is
/// [`Tile::Void`], and stones and links are in reading order. Equal boards play alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    tiles: Grid<Tile>,
    stones: Vec<Pos>,
    start: Pos,
    links: Vec<Link>,
    targets: Vec<Pos>,
    relics: Vec<Pos>,
    doors: Vec<Pos>,
    unlinked_doors: Vec<Pos>,
    /// Each key that a link names, with the index of that link, in order.
    keys: Vec<(Pos, usize)>,
    hash: BoardHash,
}

impl Board {
    /// Checks the parts and brings them into canonical form. Links to one door add up.
    pub fn new(
        rules: Rules,
        mut tiles: Grid<Tile>,
        mut stones: Vec<Pos>,
        mut start: Pos,
        links: Vec<Link>,
    ) -> Result<Board, BoardError> {
        if tiles.size().width.max(tiles.size().height) > MAX_SIDE {
            return Err(BoardError::TooLarge(tiles.size()));
        }
        for tile in tiles.cells_mut().iter_mut() {
            *tile = if *tile == Tile::Void { Tile::Floor } else { *tile };
        }
        stones.sort_unstable();
        check_pieces(rules, &tiles, &stones, start)?;
        check_links(&tiles, &links)?;

        let origin = trim(&mut tiles, stones.iter().copied().chain([start]));
        for pos in stones.iter_mut().chain([&mut start]) {
            *pos = *pos - origin;
        }
        let links = merge_links(links, origin);

        let is_relic = |tile: Tile| tile.spec().on_walk == OnWalk::Takes;
        let is_feature = |tile: Tile| tile.is_target() || tile.is_door() || is_relic(tile);
        let features: Vec<Pos> = tiles.positions_where(is_feature).collect();
        let [targets, doors, relics] = [Tile::is_target, Tile::is_door, is_relic]
            .map(|test| Vec::from_iter(features.iter().copied().filter(|&pos| test(tiles[pos]))));
        match (rules, stones.len(), targets.len()) {
            (Rules::Stone, ..) if !doors.iter().any(|&door| tiles[door] == Tile::Exit) => {
                Err(BoardError::NoExit)
            }
            (Rules::Classic, 0, 0) => Err(BoardError::NoBoxes),
            (Rules::Classic, boxes, goals) if boxes != goals => {
                Err(BoardError::Unequal { boxes, goals })
            }
            _ => {
                let hash = hash(&tiles, &stones, start, &links);
                let has_link = |door| links.binary_search_by_key(&door, |link| link.door).is_ok();
                let unlinked_doors = doors.iter().copied().filter(|&at| !has_link(at)).collect();
                let keys = index_keys(&links);
                Ok(Board {
                    rules,
                    tiles,
                    stones,
                    start,
                    links,
                    targets,
                    relics,
                    doors,
                    unlinked_doors,
                    keys,
                    hash,
                })
            }
        }
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its size in tiles.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The terrain.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The terrain at `pos`; [`Tile::Void`] off the map.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).unwrap_or(Tile::Void)
    }

    /// Where the loose stones or boxes start, in reading order.
    pub fn stones(&self) -> &[Pos] {
        &self.stones
    }

    /// Where the player starts.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// One link for each door that names its own hollows and plates, in reading order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// What `door` waits for: the hollows and plates of its link, or else all hollows.
    pub fn hollows_of(&self, door: Pos) -> &[Pos] {
        self.linked_hollows(door).unwrap_or(&self.targets)
    }

    pub(crate) fn linked_hollows(&self, door: Pos) -> Option<&[Pos]> {
        let found = self.links.binary_search_by_key(&door, |link| link.door).ok()?;
        Some(&self.links[found].hollows)
    }

    /// The indices into [`Board::links`] of those that name `key`.
    pub(crate) fn links_waiting_for(&self, key: Pos) -> impl Iterator<Item = usize> {
        let first = self.keys.partition_point(|&(pos, _)| pos < key);
        self.keys[first..].iter().take_while(move |(pos, _)| *pos == key).map(|&(_, link)| link)
    }

    /// The doors that no link names, which wait for all hollows.
    pub(crate) fn unlinked_doors(&self) -> &[Pos] {
        &self.unlinked_doors
    }

    /// The hollows, filled or not, or the goals, in reading order.
    pub fn targets(&self) -> &[Pos] {
        &self.targets
    }

    /// The relics, in reading order.
    pub fn relics(&self) -> &[Pos] {
        &self.relics
    }

    /// The gates and exits, in reading order.
    pub fn doors(&self) -> &[Pos] {
        &self.doors
    }

    /// Its name in records and saves.
    pub fn hash(&self) -> BoardHash {
        self.hash
    }
}

fn check_pieces(
    rules: Rules,
    tiles: &Grid<Tile>,
    stones: &[Pos],
    start: Pos,
) -> Result<(), BoardError> {
    // One bit for each tile's number, since this looks at the whole board.
    let allowed = Tile::ALL.iter().filter(|tile| tile.is_allowed(rules, None));
    let allowed = allowed.fold(0u64, |bits, &tile| bits | 1 << tile as u8);
    if let Some(pos) = tiles.positions_where(|tile| allowed >> tile as u8 & 1 == 0).next() {
        return Err(BoardError::ForeignTile(pos));
    }
    let holds = |pos, piece| tiles.get(pos).is_some_and(|tile| tile.is_allowed(rules, Some(piece)));
    let misplaced = (stones.iter().copied().find(|&stone| !holds(stone, Piece::Stone)))
        .or_else(|| (!holds(start, Piece::Player)).then_some(start))
        .or_else(|| stones.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]))
        .or_else(|| stones.binary_search(&start).ok().map(|_| start));
    misplaced.map_or(Ok(()), |pos| Err(BoardError::Misplaced(pos)))
}

fn check_links(tiles: &Grid<Tile>, links: &[Link]) -> Result<(), BoardError> {
    for link in links {
        if !tiles.get(link.door).is_some_and(Tile::is_door) {
            return Err(BoardError::NotADoor(link.door));
        }
        if let Some(&pos) =
            link.hollows.iter().find(|&&pos| !tiles.get(pos).is_some_and(Tile::is_key))
        {
            return Err(BoardError::NotAHollow(pos));
        }
    }
    Ok(())
}

/// Cuts the blank margin off `tiles` and voids the floor past each row's end, as reading the
/// board from text would. Returns the old position of the new top left corner.
fn trim(tiles: &mut Grid<Tile>, pieces: impl Iterator<Item = Pos>) -> Pos {
    let marked = |tile: &Tile| *tile != Tile::Floor;
    let span = |row: &[Tile]| {
        Some((row.iter().position(marked)? as i32, row.iter().rposition(marked)? as i32))
    };
    let mut spans: Vec<Option<(i32, i32)>> = tiles.rows().map(span).collect();
    for piece in pieces {
        let (first, last) = spans[piece.y as usize].get_or_insert((piece.x, piece.x));
        (*first, *last) = (piece.x.min(*first), piece.x.max(*last));
    }
    let width = tiles.size().width as usize;
    for (row, span) in tiles.cells_mut().chunks_exact_mut(width).zip(&spans) {
        row[span.map_or(0, |(_, last)| last as usize + 1)..].fill(Tile::Void);
    }

    let (left, right) = spans
        .iter()
        .flatten()
        .fold((i32::MAX, 0), |(l, r), &(first, last)| (l.min(first), r.max(last)));
    let top = spans.iter().position(Option::is_some).unwrap_or(0);
    let bottom = spans.iter().rposition(Option::is_some).unwrap_or(0);
    let origin = Pos::new(left, top as i32);
    let size = Size::new((right - left + 1) as u32, (bottom - top + 1) as u32);
    if size != tiles.size() {
        *tiles = Grid::from_fn(size, |pos| tiles[pos + origin]);
    }
    origin
}

fn merge_links(links: Vec<Link>, origin: Pos) -> Vec<Link> {
    let mut merged: BTreeMap<Pos, BTreeSet<Pos>> = BTreeMap::new();
    for link in links.into_iter().filter(|link| !link.hollows.is_empty()) {
        merged
            .entry(link.door - origin)
            .or_default()
            .extend(link.hollows.iter().map(|&pos| pos - origin));
    }
    merged
        .into_iter()
        .map(|(door, hollows)| Link { door, hollows: hollows.into_iter().collect() })
        .collect()
}

fn index_keys(links: &[Link]) -> Vec<(Pos, usize)> {
    let mut keys = Vec::new();
    for (index, link) in links.iter().enumerate() {
        keys.extend(link.hollows.iter().map(|&key| (key, index)));
    }
    keys.sort_unstable();
    keys
}

/// Records and saves are filed under this, so what it covers and in what order never changes.
fn hash(tiles: &Grid<Tile>, stones: &[Pos], start: Pos, links: &[Link]) -> BoardHash {
    let mut hasher = Xxh3::new();
    let mut add = |positions: &[Pos]| {
        hasher.update(&(positions.len() as u32).to_le_bytes());
        for pos in positions {
            hasher.update(&pos.x.to_le_bytes());
            hasher.update(&pos.y.to_le_bytes());
        }
    };
    add(&[Pos::new(tiles.size().width as i32, tiles.size().height as i32), start]);
    add(stones);
    for link in links {
        add(&[link.door]);
        add(&link.hollows);
    }
    let mut bytes = Vec::new();
    for row in tiles.rows() {
        bytes.clear();
        bytes.extend(row.iter().map(|&tile| tile as u8));
        hasher.update(&bytes);
    }
    BoardHash(hasher.digest())
}
