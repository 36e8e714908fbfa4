//! The form of a wall or a pool within one tile, which follows from the neighbours that it joins.
//!
//! Its footprint is drawn as rows of bits, with a margin that reaches into the neighbours. The part
//! within a face's height of the footprint's lower edge is the face, and the rest is the top.
//! Peeling the top one pixel at a time then gives each of its pixels a depth.

use rustc_hash::FxHashMap;

use super::Cover;
use crate::art::TILE;
use crate::art::noise::smooth;
use crate::grid::{Dir, Grid, Pos, Size};

/// The height of a wall's front.
pub(super) const FACE_ROWS: i32 = 7;
/// Depths are counted up to this.
pub(super) const DEEPEST: i32 = MARGIN - 1;
const MARGIN: i32 = 8;
const WINDOW: usize = (TILE + 2 * MARGIN) as usize;

/// A set of the nine tiles of a 3x3 block, one bit each in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Neighbours(u16);

impl Neighbours {
    pub(super) const ALL: Neighbours = Neighbours(0b111_111_111);
    const CORNERS: u16 = 0b101_000_101;

    /// A corner counts only between two sides that do, since it changes nothing otherwise.
    pub(super) fn of(mut block: [bool; 9]) -> Neighbours {
        for (corner, sides) in [(0, [1, 3]), (2, [1, 5]), (6, [7, 3]), (8, [7, 5])] {
            block[corner] &= block[sides[0]] && block[sides[1]];
        }
        Neighbours(block.iter().rev().fold(0, |bits, &is_in| bits << 1 | u16::from(is_in)) | 1 << 4)
    }

    pub(super) fn sides_only(self) -> Neighbours {
        Neighbours(self.0 | Neighbours::CORNERS)
    }

    pub(super) fn has(self, side: Dir) -> bool {
        self.has_tile(side.offset())
    }

    /// Tiles beyond the block count as in it.
    fn has_tile(self, Pos { x, y }: Pos) -> bool {
        x.abs() > 1 || y.abs() > 1 || self.0 >> (3 * (y + 1) + x + 1) & 1 == 1
    }
}

/// What one pixel of a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relief {
    /// The ground beside a rounded or ragged edge.
    Beside,
    /// `row` counts down from the top of the face.
    Face { row: i32, is_outline: bool },
    /// `depth` is 0 at the edge, and `edge` is the way to the nearest one.
    Top { depth: i32, edge: Dir },
}

/// How the edge of a cover runs, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct EdgeProfile {
    face_rows: i32,
    corner_radius: i32,
    /// How far it may be eaten into.
    ragged: i32,
}

/// The reliefs worked out so far.
#[derive(Debug, Default)]
pub(super) struct Reliefs(FxHashMap<(EdgeProfile, Neighbours), Grid<Relief>>);

impl Reliefs {
    pub(super) fn of(&mut self, cover: Cover, joined: Neighbours) -> &Grid<Relief> {
        let (face_rows, corner_radius, ragged) = match cover {
            Cover::Rock => (FACE_ROWS, 6, 2),
            Cover::Rubble => (3, 5, 2),
            Cover::Plinth => (4, 3, 0),
            Cover::Water | Cover::Lava => (0, 5, 0),
            _ => (FACE_ROWS, 0, 0),
        };
        let profile = EdgeProfile { face_rows, corner_radius, ragged };
        self.0.entry((profile, joined)).or_insert_with(|| profile.relief(joined))
    }
}

impl EdgeProfile {
    fn relief(self, joined: Neighbours) -> Grid<Relief> {
        let side = Size::new(TILE as u32, TILE as u32);
        let eaten =
            Grid::from_fn(side, |pos| (smooth(pos, 3, 4, TILE) + 100) * (self.ragged + 1) / 230);
        let covers = |pos: Pos| self.covers(joined, &eaten, pos);
        let mut top: [u32; WINDOW] = std::array::from_fn(|row| {
            let is_top = |column: &i32| {
                let pos = Pos::new(column - MARGIN, row as i32 - MARGIN);
                covers(pos) && covers(pos + Pos::new(0, self.face_rows))
            };
            (0..WINDOW as i32).filter(is_top).map(|column| 1 << column).sum()
        });
        let layers = [(); MARGIN as usize].map(|()| {
            let peeled = peel(&top);
            std::mem::replace(&mut top, peeled)
        });
        let depth = |pos: Pos| {
            let holds = |layer: &&[u32; WINDOW]| {
                layer[(pos.y + MARGIN) as usize] >> (pos.x + MARGIN) & 1 == 1
            };
            layers.iter().take_while(holds).count() as i32 - 1
        };
        Grid::from_fn(side, |pos| match depth(pos) {
            _ if !covers(pos) => Relief::Beside,
            ..0 => {
                let below = (1..self.face_rows).take_while(|&down| covers(pos + Pos::new(0, down)));
                let is_outline = !pos.neighbours().into_iter().all(covers);
                Relief::Face { row: self.face_rows - 1 - below.count() as i32, is_outline }
            }
            own => {
                let sides = [Dir::Down, Dir::Up, Dir::Left, Dir::Right];
                let edge = sides.into_iter().min_by_key(|&side| depth(pos.step(side)));
                Relief::Top { depth: own, edge: edge.unwrap_or(Dir::Down) }
            }
        })
    }

    /// Whether the footprint holds a pixel, which may lie in a neighbouring tile. `eaten` is how
    /// far an edge draws back at each pixel of a tile.
    fn covers(self, joined: Neighbours, eaten: &Grid<i32>, pos: Pos) -> bool {
        let tile = Pos::new(pos.x.div_euclid(TILE), pos.y.div_euclid(TILE));
        let within = Pos::new(pos.x.rem_euclid(TILE), pos.y.rem_euclid(TILE));
        let gap =
            |side: Dir, pixels: i32| if joined.has_tile(tile.step(side)) { TILE } else { pixels };
        let across = gap(Dir::Left, within.x).min(gap(Dir::Right, TILE - 1 - within.x));
        let down = gap(Dir::Up, within.y).min(gap(Dir::Down, TILE - 1 - within.y));
        let [x, y] = [across, down].map(|gap| (self.corner_radius + eaten[within] - gap).max(0));
        joined.has_tile(tile) && x * x + y * y <= self.corner_radius * (self.corner_radius + 1)
    }
}

/// Without every pixel that touches one that is not set, at a side or a corner.
fn peel(rows: &[u32; WINDOW]) -> [u32; WINDOW] {
    std::array::from_fn(|y| {
        let stacked = rows[y.saturating_sub(1)] & rows[y] & rows[(y + 1).min(WINDOW - 1)];
        stacked & (stacked << 1 | 1) & (stacked >> 1 | 1 << 31)
    })
}
