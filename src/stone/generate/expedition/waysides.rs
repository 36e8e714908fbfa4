//! Puzzles of a few pushes that stand beside the way, and break up the walk between two rooms.
//!
//! Most guard a relic. A *ford* has a second door, and is the short way over a channel. None is
//! ever needed for a win.
//!
//! They are drawn in `waysides.txt`, a paragraph each. Its first line is the first region that may have
//! it, or `opening` for one so slight that it serves only to show a tile early on. A ford's then gives
//! the moves from door to door. The rows are those of
//! a level file with `.` for floor, `w` for water and `I` for a pillar. The door is in the left wall,
//! and a gate waits for all the hollows and plates. A ford's channel runs down its middle.

use std::sync::LazyLock;

use super::dice::shuffle;
use super::map::{CellUse, CityMap, cells_touching, tiles_of};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::{GroundKind, Region};
use crate::stone::{Link, Tile};

/// How far from where it is wanted a wayside's doorstep may be, in cells each way.
const LEEWAY: i32 = 3;
/// How many cells of a ford's channel cannot be bridged on each side of it, at the least and most.
const UNBRIDGED: [usize; 2] = [2, 8];

pub(super) struct WaysideDrawing {
    /// `None` for an opening.
    pub(super) region: Option<Region>,
    /// From on one door to on the other. Only a ford has any.
    moves: Vec<Dir>,
    marks: Grid<u8>,
}

pub(super) static DRAWINGS: LazyLock<Vec<WaysideDrawing>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("waysides.txt").lines().collect();
    let read = |paragraph: &[&str]| {
        let (region, moves) = paragraph[0].split_once(' ').unwrap_or((paragraph[0], ""));
        let rows = &paragraph[1..];
        let size = Size::new(rows[0].len() as u32, rows.len() as u32);
        WaysideDrawing {
            region: Region::named(region),
            moves: moves.chars().filter_map(Dir::from_letter).collect(),
            marks: Grid::from_fn(size, |pos| rows[pos.y as usize].as_bytes()[pos.x as usize]),
        }
    };
    lines.split(|line| line.is_empty()).map(read).collect()
});

impl WaysideDrawing {
    pub(super) fn is_ford(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether a player would take the two for one kind of puzzle.
    pub(super) fn is_like(&self, other: &WaysideDrawing) -> bool {
        let traits = |drawing: &WaysideDrawing| {
            (drawing.is_ford(), [b'/', b'G'].map(|mark| drawing.marks.cells().contains(&mark)))
        };
        traits(self) == traits(other)
    }

    /// The door in the wall on one side.
    fn door(&self, side: Dir) -> Option<Pos> {
        let mut wall = Rect::of(self.marks.size()).edge(side).positions();
        wall.find(|&pos| b"=.".contains(&self.marks[pos]))
    }
}

/// A drawing, turned and set down in a district.
#[derive(Clone, Copy)]
pub(super) struct Wayside {
    pub(super) drawing: &'static WaysideDrawing,
    pub(super) district: usize,
    /// The tile of the drawing's top left corner.
    origin: Pos,
    /// Where the drawing's right and down point to.
    axes: [Dir; 2],
}

impl Wayside {
    /// `drawing` entered from the cell `doorstep`.
    pub(super) fn new(
        drawing: &'static WaysideDrawing,
        district: usize,
        doorstep: Pos,
        axes: [Dir; 2],
    ) -> Wayside {
        let door = drawing.door(Dir::Left).expect("a wayside has a door");
        let unmoved = Wayside { drawing, district, origin: Pos::default(), axes };
        Wayside { origin: tile_of(doorstep) - unmoved.tile(door.step(Dir::Left)), ..unmoved }
    }

    /// Takes a place for `drawing` about a third of the way between the cells `ends`, if there is one.
    /// A ford lies the way that leads from one to the other, and gets its channel.
    pub(super) fn site(
        drawing: &'static WaysideDrawing,
        map: &mut CityMap,
        district: usize,
        ends: [Pos; 2],
        random: &mut Random,
    ) -> Option<Wayside> {
        let span = ends[1] - ends[0];
        let aim = ends[0] + Pos::new(span.x / 3, span.y / 3);
        let mut onward = Dir::ALL;
        onward.sort_by_key(|dir| -dir.offset().x * span.x - dir.offset().y * span.y);
        // Any other faces the way from the side, so as not to stand in it.
        let facings = if drawing.is_ford() { &onward[..1] } else { &onward[1..3] };
        let mut places: Vec<Wayside> = Vec::new();
        for doorstep in Rect::at(aim, 1, 1).inset(-LEEWAY, -LEEWAY).positions() {
            for &inward in facings {
                let sides = [inward.clockwise(), inward.clockwise().opposite()];
                places.extend(
                    sides.map(|side| Self::new(drawing, district, doorstep, [inward, side])),
                );
            }
        }
        shuffle(random, &mut places);
        places.sort_by_cached_key(|place| place.doorstep().distance(aim));
        let wayside = places.into_iter().find(|place| {
            place.fits(map) && (!drawing.is_ford() || place.parts(ends) && place.has_banks(map))
        })?;
        wayside.reserve(map);
        Some(wayside)
    }

    /// The cell outside its door.
    pub(super) fn doorstep(&self) -> Pos {
        self.outside(Dir::Left).expect("a wayside has a door")
    }

    /// The cell outside a ford's second door.
    pub(super) fn far_doorstep(&self) -> Option<Pos> {
        self.outside(Dir::Right)
    }

    /// A ford's moves, from doorstep to doorstep.
    pub(super) fn moves(&self) -> impl Iterator<Item = Dir> {
        let drawn = [&[Dir::Right][..], &self.drawing.moves, &[Dir::Right]].concat();
        drawn.into_iter().map(|dir| match dir {
            Dir::Right => self.axes[0],
            Dir::Down => self.axes[1],
            Dir::Left => self.axes[0].opposite(),
            Dir::Up => self.axes[1].opposite(),
        })
    }

    /// Puts its tiles on the map, and adds its stones and its gate's link.
    pub(super) fn install(&self, map: &mut CityMap, stones: &mut Vec<Pos>, links: &mut Vec<Link>) {
        let marks = &self.drawing.marks;
        for (pos, mark) in marks.iter() {
            let is_water = |dir: Dir| marks.get(pos.step(dir)) == Some(b'w');
            let is_bridge = Dir::ALL.into_iter().any(|d| is_water(d) && is_water(d.opposite()));
            (map.tiles[self.tile(pos)], map.ground[self.tile(pos)]) = match mark {
                b'#' => (Tile::Wall, None),
                b'w' => (Tile::Wall, Some(GroundKind::Water)),
                b'I' => (Tile::Wall, Some(GroundKind::Pillar)),
                b'=' => (Tile::Sill, None),
                b'G' => (Tile::Gate, None),
                b'T' => (Tile::Hollow, None),
                b'H' => (Tile::HiddenHollow, None),
                b'^' => (Tile::Plate, None),
                b'~' => (Tile::Pit, None),
                b'/' => (Tile::Ice, None),
                b'!' => (Tile::Relic, None),
                _ => (Tile::Floor, is_bridge.then_some(GroundKind::Bridge)),
            };
        }
        let marked = |wanted: &'static [u8]| {
            marks.positions_where(move |mark| wanted.contains(&mark)).map(|pos| self.tile(pos))
        };
        stones.extend(marked(b"S"));
        links.extend(marked(b"G").map(|door| Link { door, hollows: marked(b"TH^").collect() }));
    }

    /// Where a position of the drawing is on the map.
    fn tile(&self, pos: Pos) -> Pos {
        let [right, down] = self.axes.map(Dir::offset);
        self.origin + Pos::new(right.x * pos.x + down.x * pos.y, right.y * pos.x + down.y * pos.y)
    }

    fn cell(&self, pos: Pos) -> Pos {
        cells_touching(self.tile(pos)).corner()
    }

    fn outside(&self, side: Dir) -> Option<Pos> {
        Some(self.cell(self.drawing.door(side)?.step(side)))
    }

    fn cells(&self) -> Rect {
        let inside = Rect::of(self.drawing.marks.size()).inset(1, 1);
        Rect::between(self.cell(inside.corner()), self.cell(inside.last()))
    }

    /// With a lane all round, it cannot cut its district in two.
    fn fits(&self, map: &CityMap) -> bool {
        let is_lane =
            |cell| map.is_workable(cell, self.district) && map.uses[cell] != CellUse::Doorstep;
        self.cells().positions().all(|cell| map.is_free(cell, self.district))
            && self.cells().inset(-1, -1).rim().all(is_lane)
    }

    /// Whether `ends` lie on the two sides of a ford's channel.
    fn parts(&self, ends: [Pos; 2]) -> bool {
        let along = self.axes[0].offset();
        let [before, after] = ends.map(|end| end - self.cells().centre());
        before.x * along.x + before.y * along.y < 0 && after.x * along.x + after.y * along.y > 0
    }

    /// The cells of a ford's channel on each side of it, for as long as it has both its banks.
    fn channel(&self, map: &CityMap) -> [Vec<Pos>; 2] {
        let [along, across] = self.axes;
        [across, across.opposite()].map(|side| {
            let first = self.cells().edge(side).centre().step(side);
            let has_banks = |&cell: &Pos| {
                [cell, cell.step(along), cell.step(along.opposite())].into_iter().all(|cell| {
                    map.is_workable(cell, self.district) && map.uses[cell] != CellUse::Doorstep
                })
            };
            let line = std::iter::successors(Some(first), |cell| Some(cell.step(side)));
            line.take_while(has_banks).collect()
        })
    }

    fn has_banks(&self, map: &CityMap) -> bool {
        self.channel(map).iter().all(|cells| cells.len() > UNBRIDGED[0])
    }

    /// Takes its cells, which stay solid until it is installed. The last cell of a channel is never
    /// locked, so there is always a way round.
    fn reserve(&self, map: &mut CityMap) {
        let channel = if self.drawing.is_ford() { self.channel(map) } else { Default::default() };
        map.lock(self.cells(), tiles_of(self.cells()).inset(-1, -1));
        for cells in channel {
            for (index, &cell) in cells.iter().enumerate() {
                tile_of(cell)
                    .block()
                    .for_each(|tile| map.add_scenery(tile, Some(GroundKind::Water)));
                if index < UNBRIDGED[1].min(cells.len() - 1) {
                    map.uses[cell] = CellUse::Locked;
                }
            }
        }
        for doorstep in [self.doorstep()].into_iter().chain(self.far_doorstep()) {
            map.add_doorstep(doorstep);
        }
    }
}
