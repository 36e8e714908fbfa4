//! Builds what fills a district of each kind, round the rooms and plaza that stand there already.
//!
//! Nothing here makes a door or a bridge. The parts are left apart, and `connect` joins them as a
//! tree, which is what makes a maze of rings, islands or rooms. Each kind also names its *plinths*:
//! the tiles on which its shape promises a find.

use super::buildings;
use super::crossings::Crossing;
use super::dice::{SmoothNoise, between, one_of, shuffle};
use super::districts::{CityPlan, DistrictPlan};
use super::map::{CellUse, CityMap, cells_touching, tiles_of};
use super::plazas::Plaza;
use crate::grid::{Dir, Pos, Rect};
use crate::random::Random;
use crate::stone::Tile;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::GroundKind::{self, Cave, Court, Hall, Pillar, Rock, Rubble, Water};

/// How many of a labyrinth's rings are paved, in cells from its heart.
const PAVED_RINGS: i32 = 6;
/// The mean length of an unbroken stretch of one of its rings, in cells.
const RING_STRETCH: u32 = 9;
/// The most cells that a hypostyle reaches from its plaza, along its nave and across it.
const HYPOSTYLE_REACH: [i32; 2] = [12, 8];
/// The longest side of a palace's room, in cells.
const PALACE_ROOM: i32 = 4;

/// A district while its fabric is built.
pub(super) struct Plot<'a> {
    pub(super) map: &'a mut CityMap,
    pub(super) city: &'a CityPlan,
    pub(super) district: usize,
    pub(super) plaza: Plaza,
    /// The cells between which most players will cross it.
    pub(super) ends: [Pos; 2],
    pub(super) random: &'a mut Random,
}

impl<'a> Plot<'a> {
    /// Returns the plinths.
    pub(super) fn build(mut self, crossing: Crossing) -> Vec<Pos> {
        match crossing {
            Crossing::Avenue | Crossing::Ford => buildings::scatter(self),
            Crossing::Labyrinth => self.labyrinth(),
            Crossing::Causeways => self.causeways(),
            Crossing::Hypostyle => self.hypostyle(),
            Crossing::Palace => self.palace(),
            Crossing::Wilds => self.wilds(),
        }
    }

    pub(super) fn plan(&self) -> &'a DistrictPlan {
        &self.city.districts[self.district]
    }

    pub(super) fn is_free(&self, cells: Rect) -> bool {
        cells.positions().all(|cell| self.map.is_free(cell, self.district))
    }

    /// Whether no plaza, water or rampart has come to `tile` first.
    fn is_bare(&self, tile: Pos) -> bool {
        let is_scenery = |cell| self.map.uses.get(cell) == Some(CellUse::Scenery);
        self.map.ground[tile].is_none() && !cells_touching(tile).positions().any(is_scenery)
    }

    fn paint(&mut self, tile: Pos, look: GroundKind) {
        if self.is_bare(tile) {
            self.map.build(tile, self.district, Some(look));
        }
    }

    /// A test of whether a tile lies in a rough oval that is `percent` as wide as the district.
    fn oval(&mut self, percent: i32) -> impl Fn(Pos) -> bool + use<> {
        let (centre, bounds) = (tile_of(self.plan().centre), self.plan().bounds);
        let edge = SmoothNoise::new(self.random, 7, 14);
        move |tile| {
            let Pos { x, y } = tile - centre;
            let radius =
                ((100 * x / bounds.width).pow(2) + (100 * y / bounds.height).pow(2)).isqrt();
            radius + edge.at(tile) <= percent
        }
    }

    fn shuffled_cells(&mut self) -> Vec<Pos> {
        let mut cells = self.plan().cells.clone();
        shuffle(self.random, &mut cells);
        cells
    }

    fn labyrinth(&mut self) -> Vec<Pos> {
        let core = self.plaza.core;
        let ring = |cell: Pos| {
            let offset = cell - core.nearest(cell);
            offset.x.abs().max(offset.y.abs())
        };
        let mut free = self.plan().cells.clone();
        free.retain(|&cell| self.map.is_free(cell, self.district));
        for (&cell, dir) in free.iter().flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]) {
            let next = cell.step(dir);
            if ring(next) == ring(cell)
                && free.binary_search(&next).is_ok()
                && !self.random.chance(1, RING_STRETCH)
            {
                self.map.dig(cell, dir);
                if ring(cell) <= PAVED_RINGS {
                    let stretch = Rect::between(tile_of(cell), tile_of(next));
                    stretch.positions().for_each(|tile| self.paint(tile, Court));
                }
            }
        }
        vec![self.plaza.foot(Dir::Right)]
    }

    fn causeways(&mut self) -> Vec<Pos> {
        let is_lake = self.oval(92);
        let mut islands: Vec<Rect> = Vec::new();
        for cell in self.shuffled_cells() {
            let (width, height) = one_of(self.random, &[(2, 2), (2, 2), (3, 2), (2, 3), (3, 3)]);
            let island = Rect::around(cell, width, height);
            let is_apart = |other: &Rect| other.within(island.inset(-2, -2)).is_empty();
            if is_lake(tile_of(cell))
                && self.is_free(island)
                && islands.iter().chain([&self.plaza.cells]).all(is_apart)
            {
                islands.push(island);
            }
        }
        for tiles in islands.iter().map(|&island| tiles_of(island)) {
            for tile in tiles.positions() {
                let Pos { x, y } = tile - tiles.centre();
                // Only the largest have the space for rounded corners.
                if x.abs() + y.abs() < 4 {
                    self.paint(tile, Court);
                }
            }
        }
        let mut lake: Vec<Pos> = tiles_of(self.plan().bounds).positions().collect();
        lake.retain(|&tile| {
            self.is_bare(tile) && self.map.may_change(tile, self.district) && is_lake(tile)
        });
        lake.into_iter().for_each(|tile| self.map.add_scenery(tile, Some(Water)));
        islands.into_iter().map(|island| tiles_of(island).centre()).collect()
    }

    /// Its nave runs the way that the district is crossed, with the landmark in the middle.
    fn hypostyle(&mut self) -> Vec<Pos> {
        let span = self.ends[1] - self.ends[0];
        let along = if span.x.abs() >= span.y.abs() { Dir::Right } else { Dir::Down };
        let mut cells = self.plaza.cells;
        for reach in 2..HYPOSTYLE_REACH[0] {
            for dir in Dir::ALL {
                let is_nave = dir.is_horizontal() == along.is_horizontal();
                let next = cells.edge(dir).moved(dir.offset().x, dir.offset().y);
                let is_foreign = |&cell: &Pos| self.map.owners.get(cell) != Some(self.district);
                if (is_nave || reach < HYPOSTYLE_REACH[1])
                    && Rect::of(self.map.size()).encloses(next)
                    && 4 * next.positions().filter(is_foreign).count() <= next.size().area()
                {
                    cells = cells.union(next);
                }
            }
        }
        let (tiles, middle) = (tiles_of(cells), self.plaza.landmark.centre());
        for tile in tiles.positions() {
            let offset = tile - middle;
            let from_nave = if along.is_horizontal() { offset.y } else { offset.x }.abs();
            let look = match tile.x % 2 + tile.y % 2 {
                _ if from_nave <= 1 || tiles.has_on_rim(tile) => Hall,
                0 => Pillar,
                1 if self.random.chance(1, 4) => Rubble,
                _ => Hall,
            };
            self.paint(tile, look);
        }
        let reach = tiles.width.max(tiles.height);
        let end = |dir: Dir| {
            let far = middle + Pos::new(dir.offset().x * reach, dir.offset().y * reach);
            tiles.inset(2, 2).nearest(far)
        };
        let mut plinths = Dir::ALL.map(end).to_vec();
        plinths.retain(|&tile| tile.distance(middle) > 5);
        for tile in plinths.iter().flat_map(|plinth| plinth.block()) {
            if matches!(self.map.ground[tile], Some(Hall | Pillar | Rubble)) {
                self.map.build(tile, self.district, Some(Court));
            }
        }
        plinths
    }

    /// The rooms come of cutting the district's rectangle in two, again and again.
    fn palace(&mut self) -> Vec<Pos> {
        let is_palace = self.oval(80);
        let (mut blocks, mut plinths) = (vec![self.plan().bounds], Vec::new());
        while let Some(block) = blocks.pop() {
            let longer = block.width.max(block.height);
            if longer > PALACE_ROOM || longer == PALACE_ROOM && !self.is_free(block) {
                let cut = between(self.random, 2, longer - 2);
                let is_wide = block.width == longer;
                let halves = if is_wide { block.split_left(cut) } else { block.split_top(cut) };
                blocks.extend(<[Rect; 2]>::from(halves));
            } else if self.is_free(block) && is_palace(tiles_of(block).centre()) {
                plinths.extend(self.palace_room(tiles_of(block)));
            }
        }
        plinths
    }

    /// Returns its middle, if that is floor.
    fn palace_room(&mut self, tiles: Rect) -> Option<Pos> {
        let paving = one_of(self.random, &[Hall, Hall, Court]);
        let inner = tiles.inset(1, 1);
        let is_large = tiles.width.min(tiles.height) >= 5;
        let has_pool = is_large && paving == Court;
        for tile in tiles.positions() {
            let is_inner_corner = [inner.x, inner.last().x].contains(&tile.x)
                && [inner.y, inner.last().y].contains(&tile.y);
            let look = match () {
                () if has_pool && inner.contains(tile) => Water,
                () if is_large && is_inner_corner => Pillar,
                () => paving,
            };
            self.paint(tile, look);
        }
        (!has_pool).then_some(tiles.centre())
    }

    /// The trails follow the line on which a noise is zero, and so they wind, swell and fork.
    fn wilds(&mut self) -> Vec<Pos> {
        let is_wild = self.oval(100);
        let mut circles: Vec<Pos> = Vec::new();
        for cell in self.shuffled_cells() {
            let is_apart = circles.iter().all(|other| other.distance(tile_of(cell)) > 24);
            if is_apart && is_wild(tile_of(cell)) && self.is_free(Rect::around(cell, 3, 3)) {
                circles.push(tile_of(cell));
            }
        }
        circles.truncate(2);
        let hills = SmoothNoise::new(self.random, 6, 100);
        for tile in tiles_of(self.plan().bounds).positions().filter(|&tile| is_wild(tile)) {
            let offsets = circles.iter().map(|&centre| tile - centre);
            let look = match offsets.map(|Pos { x, y }| x * x + y * y).min() {
                Some(2) => Pillar,
                Some(..=5) => Court,
                Some(..=10) => Cave,
                _ if hills.at(tile).abs() < 17 => Cave,
                _ => Rock,
            };
            if self.map.tiles[tile] == Tile::Wall {
                self.paint(tile, look);
            }
        }
        circles
    }
}
