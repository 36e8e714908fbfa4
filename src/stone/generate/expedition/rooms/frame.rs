//! Turns a brief's rectangle so that its long side lies across, and a finished puzzle back again.

use super::assess::Candidate;
use super::bits::{LARGEST, TileSet, each, pos_of, tile};
use super::terrain::Terrain;
use super::{PuzzleRoom, RoomBrief};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::stone::{Link, Tile};

/// A room's rectangle and its two ways out, as the search sees them.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomFrame {
    pub(super) size: Size,
    pub(super) entry: TileSet,
    pub(super) exit: TileSet,
    /// The step from the sill to the entry.
    pub(super) inward: Dir,
    /// The step from the exit to the gate.
    pub(super) outward: Dir,
    /// Whether rows and columns have changed places.
    is_turned: bool,
}

impl RoomFrame {
    pub(super) fn new(brief: &RoomBrief) -> RoomFrame {
        let Size { width, height } = brief.size;
        let (size, is_turned) = (Size::new(width.max(height), width.min(height)), height > width);
        assert!(
            (5..=LARGEST.width).contains(&size.width)
                && (3..=LARGEST.height).contains(&size.height),
            "a room cannot be {size}"
        );
        let inside = |door: Pos| {
            let door = turn(door, is_turned);
            let inner = Rect::of(size).nearest(door);
            let inward = Dir::ALL.into_iter().find(|&dir| door.step(dir) == inner);
            (tile(inner), inward.expect("a sill or gate is in the wall, and not at a corner"))
        };
        let ((entry, inward), (exit, from_gate)) = (inside(brief.sill), inside(brief.gate));
        RoomFrame { size, entry, exit, inward, outward: from_gate.opposite(), is_turned }
    }

    /// A room that has only `floor`.
    pub(super) fn terrain(&self, floor: TileSet) -> Terrain {
        Terrain { floor, entry: self.entry, exit: self.exit, ..Terrain::default() }
    }

    /// `puzzle` in the game's terms, the way up that the brief has it.
    pub(super) fn room(&self, puzzle: &Candidate) -> PuzzleRoom {
        let Candidate { terrain, stones, pushes, style, .. } = *puzzle;
        let layers = [
            (terrain.hidden, Tile::HiddenHollow),
            (terrain.hollows, Tile::Hollow),
            (terrain.plates | terrain.key, Tile::Plate),
            (terrain.pits, Tile::Pit),
            (terrain.ice, Tile::Ice),
            (terrain.floor, Tile::Floor),
            (terrain.door, if terrain.key == 0 { Tile::Sill } else { Tile::Gate }),
        ];
        let tile_at = |pos| {
            let at = tile(turn(pos, self.is_turned));
            layers.iter().find(|(tiles, _)| tiles & at != 0).map_or(Tile::Wall, |layer| layer.1)
        };
        let place = |tiles| turn(pos_of(tiles), self.is_turned);
        let places = |tiles| each(tiles).map(place).collect();
        let Size { width, height } = self.size;
        let size = if self.is_turned { Size::new(height, width) } else { self.size };
        let moves = [&[self.inward][..], &puzzle.moves, &[self.outward]].concat();
        PuzzleRoom {
            tiles: Grid::from_fn(size, tile_at),
            stones: places(stones),
            link: places(terrain.targets()),
            inner_links: each(terrain.key)
                .map(|key| Link { door: place(terrain.door), hollows: places(key) })
                .collect(),
            moves: moves.into_iter().map(|dir| turn_dir(dir, self.is_turned)).collect(),
            pushes,
            style,
        }
    }
}

fn turn(pos: Pos, is_turned: bool) -> Pos {
    if is_turned { Pos::new(pos.y, pos.x) } else { pos }
}

fn turn_dir(dir: Dir, is_turned: bool) -> Dir {
    match dir {
        _ if !is_turned => dir,
        Dir::Left => Dir::Up,
        Dir::Up => Dir::Left,
        Dir::Right => Dir::Down,
        Dir::Down => Dir::Right,
    }
}
