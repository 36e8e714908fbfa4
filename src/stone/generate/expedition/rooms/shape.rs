//! The walls of a room, from the drawings in `shapes.txt`.
//!
//! That file has a paragraph for each shape: its name, and then its drawings side by side, the
//! tallest first. `#` is wall and `.` is floor. Each of `a`, `b` and `c` marks tiles that are all
//! wall or all floor, so that a drawing has eight variants and all keep its symmetry.

use std::sync::LazyLock;

use super::RoomStyle;
use super::bits::{TileSet, block, each, pos_of, shift, tile, walk};
use super::frame::RoomFrame;
use super::terrain::Terrain;
use crate::grid::{Pos, Size};
use crate::random::Random;

/// A family of floor plans, in several sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct RoomShape(&'static str);

impl RoomShape {
    /// A rectangle with nothing in it.
    pub(super) const BARE: RoomShape = RoomShape("bare");

    #[cfg(test)]
    pub(super) fn name(self) -> &'static str {
        self.0
    }
}

/// One drawing, one way round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drawing {
    shape: RoomShape,
    size: Size,
    floor: TileSet,
    /// The tiles of each letter.
    options: [TileSet; 3],
}

/// A drawing as it is built in a room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walls {
    pub(super) shape: RoomShape,
    pub(super) terrain: Terrain,
    /// The drawing's top left tile.
    pub(super) corner: Pos,
    pub(super) size: Size,
    /// The drawing's own floor, without the ways dug to the sill and the gate.
    pub(super) hall: TileSet,
}

/// Every drawing, every way round that fits a [`TileSet`].
static DRAWINGS: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("shapes.txt").lines().collect();
    let mut drawings = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()) {
        for column in 0..paragraph[1].split(' ').count() {
            let rows = paragraph[1..].iter().filter_map(|line| line.split(' ').nth(column));
            drawings.extend(Drawing::read(RoomShape(paragraph[0]), &rows.collect::<Vec<_>>()));
        }
    }
    drawings
});

impl Drawing {
    fn read(shape: RoomShape, rows: &[&str]) -> impl Iterator<Item = Drawing> {
        let drawn = Size::new(rows[0].len() as u32, rows.len() as u32);
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{shape:?} {drawn} is ragged");
        (0..8).filter_map(move |way| {
            let [flips_x, flips_y, turns] = [1, 2, 4].map(|bit| way & bit != 0);
            let size = if turns { Size::new(drawn.height, drawn.width) } else { drawn };
            let marked = |mark: u8| {
                let is_marked = |&Pos { x, y }: &Pos| {
                    let x = if flips_x { size.width as i32 - 1 - x } else { x } as usize;
                    let y = if flips_y { size.height as i32 - 1 - y } else { y } as usize;
                    mark == if turns { rows[x].as_bytes()[y] } else { rows[y].as_bytes()[x] }
                };
                size.positions().filter(is_marked).map(tile).sum()
            };
            (size.height <= super::bits::LARGEST.height).then(|| Drawing {
                shape,
                size,
                floor: marked(b'.'),
                options: b"abc".map(marked),
            })
        })
    }

    /// The drawings that fill most of a room of `size`, in shapes that its neighbours do not have
    /// if there are any such.
    pub(super) fn suiting(size: Size, neighbours: &[RoomStyle]) -> Vec<Drawing> {
        let fits = |drawing: &&Drawing| {
            drawing.size.width <= size.width && drawing.size.height <= size.height
        };
        let largest = DRAWINGS.iter().filter(fits).map(|drawing| drawing.size.area()).max();
        let fills = |drawing: &&Drawing| Some(drawing.size.area() * 4 / 3) >= largest;
        let all: Vec<Drawing> = DRAWINGS.iter().filter(fits).filter(fills).copied().collect();
        let unlike = |count: usize| {
            let is_new =
                |drawing: &&Drawing| neighbours[..count].iter().all(|at| at.shape != drawing.shape);
            all.iter().filter(is_new).copied().collect::<Vec<Drawing>>()
        };
        // A small room has few shapes, so it may have to give up the neighbours that matter least.
        (1..=neighbours.len()).rev().map(unlike).find(|new| !new.is_empty()).unwrap_or(all)
    }

    /// Sets one of its variants somewhere in the room, and digs from the sill and the gate to it.
    pub(super) fn build(&self, frame: &RoomFrame, random: &mut Random) -> Walls {
        let x = random.below(frame.size.width - self.size.width + 1);
        let y = random.below(frame.size.height - self.size.height + 1);
        let corner = Pos::new(x as i32, y as i32);
        let opened: TileSet = self.options.iter().filter(|_| random.chance(1, 2)).sum();
        let hall = (self.floor | opened) * tile(corner);
        let mut terrain = frame.terrain(hall);
        for (mut at, inward) in
            [(frame.entry, frame.inward), (frame.exit, frame.outward.opposite())]
        {
            for dir in walk(at, inward, hall, block(Pos::new(0, 0), frame.size)) {
                terrain.floor |= at;
                at = shift(at, dir);
            }
        }
        Walls { shape: self.shape, terrain, corner, size: self.size, hall }
    }
}

impl Walls {
    /// The images of `tiles`, which lie in the drawing, in its two axes and in its centre.
    pub(super) fn images(&self, tiles: TileSet) -> [TileSet; 3] {
        let right = 2 * self.corner.x + self.size.width as i32 - 1;
        let bottom = 2 * self.corner.y + self.size.height as i32 - 1;
        each(tiles).map(pos_of).fold([0; 3], |[across, down, round], Pos { x, y }| {
            [
                across | tile(Pos::new(right - x, y)),
                down | tile(Pos::new(x, bottom - y)),
                round | tile(Pos::new(right - x, bottom - y)),
            ]
        })
    }
}
