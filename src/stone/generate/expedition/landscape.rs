//! What spans many districts and makes them one city: its wall and moat, ramparts and rivers.
//!
//! All of it is wall with a look. Streets and passages that later cross water become bridges.

use super::architecture::{Architecture, BorderKind};
use super::dice::{SmoothNoise, between};
use super::districts::{CityPlan, squared_distance};
use super::map::{CellUse, CityMap, cells_touching};
use super::paths::CheapestPaths;
use crate::grid::{Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::{GroundKind, Region};

/// The shortest side, in cells, of a city that has land to spare for ramparts and a river, for a
/// wall and moat, and for towers.
const LEAST_FOR_RIVER: i32 = 32;
const LEAST_FOR_MOAT: i32 = 48;
const LEAST_FOR_TOWERS: i32 = 96;
/// In tiles.
const CITY_WALL: i32 = 3;
const MOAT: i32 = 9;
const TOWER_RADIUS: i32 = 4;

/// How many courses are drawn for each river, of which the least harmful is taken.
const RIVERS_TRIED: usize = 24;
/// A city has a river for each so many cells of its length, or part of that.
const CELLS_A_RIVER: u32 = 260;

fn shorter_side(size: Size) -> i32 {
    size.width.min(size.height) as i32
}

/// The city's edge: the map's rectangle, with its corners rounded and its sides dented.
pub(super) struct Outline {
    tiles: Rect,
    /// Clockwise from the top left, in tiles.
    corner_radii: [i32; 4],
    margin: i32,
    dents: SmoothNoise,
}

impl Outline {
    pub(super) fn new(size: Size, random: &mut Random) -> Outline {
        let side = shorter_side(size);
        let scale = if side < LEAST_FOR_RIVER { 0 } else { side.min(240) };
        let dent = if side < LEAST_FOR_MOAT { 0 } else { scale / 25 };
        Outline {
            tiles: Rect::new(0, 0, 2 * size.width as i32 + 1, 2 * size.height as i32 + 1),
            corner_radii: [(); 4].map(|()| between(random, scale / 6, scale * 2 / 3)),
            margin: if side < LEAST_FOR_MOAT { 0 } else { CITY_WALL + dent + scale / 100 },
            dents: SmoothNoise::new(random, 20 + scale / 4, dent),
        }
    }

    /// About how many tiles inside the city `tile` is. Outside, it is zero or less.
    pub(super) fn depth(&self, tile: Pos) -> i32 {
        let far = self.tiles.last() - tile;
        let radius = self.corner_radii[match (tile.x < far.x, tile.y < far.y) {
            (true, true) => 0,
            (false, true) => 1,
            (false, false) => 2,
            (true, false) => 3,
        }];
        let (x, y) = (tile.x.min(far.x), tile.y.min(far.y));
        let rounded = if x.max(y) < radius {
            radius - squared_distance(Pos::new(x, y), Pos::new(radius, radius)).isqrt()
        } else {
            x.min(y)
        };
        // Far inside, the exact depth does not matter, and noise is slow.
        let dent = if rounded > 2 * self.margin { 0 } else { self.dents.at(tile) };
        rounded - self.margin + dent
    }
}

pub(super) fn lay_out(map: &mut CityMap, plan: &CityPlan, outline: &Outline, random: &mut Random) {
    let side = shorter_side(map.size());
    if side < LEAST_FOR_RIVER {
        return;
    }
    mark_borders(map, plan);
    surround(map, plan, outline, random);
    let longer_side = map.size().width.max(map.size().height);
    for _ in 0..longer_side.div_ceil(CELLS_A_RIVER) {
        let courses = [(); RIVERS_TRIED].map(|()| River::new(map.tiles.size(), random));
        if let Some(river) = courses.iter().min_by_key(|river| river.harm(map, plan)) {
            river.flood(map);
        }
    }
    if side >= LEAST_FOR_TOWERS {
        raise_towers(map, plan);
    }
}

/// A rampart parts two regions. Within a region, its architecture says what parts two districts.
fn mark_borders(map: &mut CityMap, plan: &CityPlan) {
    for (&(ours, theirs), border) in plan.borders.iter().filter(|(pair, _)| pair.0 < pair.1) {
        let region = plan.region(ours);
        let is_rampart = region != plan.region(theirs);
        for &(cell, dir) in border {
            let centre = tile_of(cell);
            match Architecture::of(region).border {
                _ if is_rampart => {
                    map.add_scenery(centre, None);
                    if plan.districts[theirs].has_streets() {
                        map.add_scenery(tile_of(cell.step(dir)), None);
                    }
                }
                BorderKind::Unmarked => {}
                BorderKind::ThickWall => map.add_scenery(centre, None),
                BorderKind::Channel => {
                    centre.block().for_each(|tile| map.add_scenery(tile, Some(GroundKind::Water)));
                }
            }
        }
    }
}

/// Outside the city wall lies a moat, and beyond that rock. The moat dries up as it nears the ember
/// region, where it would be drawn as lava.
fn surround(map: &mut CityMap, plan: &CityPlan, outline: &Outline, random: &mut Random) {
    let is_outside = |cell| map.uses.get(cell) == Some(CellUse::Locked);
    let is_ember = |&cell: &Pos| is_outside(cell) && plan.region(map.owners[cell]) == Region::Ember;
    let cells = Rect::of(map.size());
    let mut from_ember = CheapestPaths::new(cells, cells.positions().filter(is_ember));
    from_ember.finish(|cell, dir| is_outside(cell.step(dir)).then_some(1));

    let shore = SmoothNoise::new(random, 24, 5);
    for tile in map.tiles.size().positions() {
        let beyond_wall = -outline.depth(tile) - CITY_WALL;
        if beyond_wall >= 0 {
            let cell = cells.nearest(cells_touching(tile).corner());
            let dry_limit = from_ember.cost(cell).map_or(i32::MAX, |cells| cells as i32 / 2 - 2);
            let is_moat = beyond_wall < (MOAT + shore.at(tile)).min(dry_limit);
            map.ground[tile] = Some(if is_moat { GroundKind::Water } else { GroundKind::Rock });
        }
    }
}

/// A round tower stands wherever a district's border meets a rampart or the city wall.
fn raise_towers(map: &mut CityMap, plan: &CityPlan) {
    let blocks = Rect::of(map.size()).inset(1, 1).positions().map(|cell| Rect::at(cell, 2, 2));
    let mut towers: Vec<Pos> = Vec::new();
    for block in blocks.filter(|block| map.owners[block.corner()] != map.owners[block.last()]) {
        let owner = |cell| (map.uses[cell] != CellUse::Locked).then(|| map.owners[cell]);
        let mut owners: Vec<Option<usize>> = block.positions().map(owner).collect();
        owners.sort_unstable();
        owners.dedup();
        let region = |owner: &Option<usize>| owner.map(|district| plan.region(district));
        let post = tile_of(block.corner()) + Pos::new(1, 1);
        if owners.len() >= 3
            && owners.iter().any(|other| region(other) != region(&owners[0]))
            && towers.iter().all(|tower| tower.distance(post) > 4 * TOWER_RADIUS as u32)
        {
            towers.push(post);
        }
    }
    for centre in towers {
        for tile in Rect::at(centre, 1, 1).inset(-TOWER_RADIUS, -TOWER_RADIUS).positions() {
            if squared_distance(tile, centre) <= TOWER_RADIUS * (TOWER_RADIUS + 1) {
                map.add_scenery(tile, None);
            }
        }
    }
}

/// A course from one side of the map to the opposite one, in tiles.
struct River {
    is_horizontal: bool,
    length: i32,
    /// How far across the map it is at each end, before it is bent.
    ends: [i32; 2],
    bends: [SmoothNoise; 2],
    half_width: i32,
    swell: SmoothNoise,
}

impl River {
    fn new(tiles: Size, random: &mut Random) -> River {
        let (width, height) = (tiles.width as i32, tiles.height as i32);
        // A long city is crossed the short way, or the river would take too much of it.
        let is_horizontal = 2 * width <= height || width < 2 * height && random.chance(1, 2);
        let (length, breadth) = if is_horizontal { (width, height) } else { (height, width) };
        let scale = length.min(400);
        let source = between(random, breadth / 6, breadth * 5 / 6);
        let mouth = source + between(random, -length / 2, length / 2);
        River {
            is_horizontal,
            length,
            ends: [source, mouth.clamp(breadth / 6, breadth * 5 / 6)],
            bends: [(5, 10), (12, 36)]
                .map(|(waves, part)| SmoothNoise::new(random, 8 + scale / waves, scale / part)),
            half_width: 2 + scale / 200,
            swell: SmoothNoise::new(random, 30, 2),
        }
    }

    /// The middle of the stream, `along` tiles down it.
    fn middle(&self, along: i32) -> Pos {
        let bend: i32 = self.bends.iter().map(|bend| bend.at(Pos::new(along, 0))).sum();
        let across = self.ends[0] + (self.ends[1] - self.ends[0]) * along / self.length + bend;
        if self.is_horizontal { Pos::new(along, across) } else { Pos::new(across, along) }
    }

    /// How much of it runs where it would turn to lava, or through the first or last district.
    fn harm(&self, map: &CityMap, plan: &CityPlan) -> usize {
        let cells = (0..self.length).map(|along| cells_touching(self.middle(along)).corner());
        let harm = |owner: usize| {
            4 * usize::from(plan.region(owner) == Region::Ember)
                + 3 * usize::from(owner == plan.first)
                + 6 * usize::from(owner == plan.last)
        };
        cells.map(|cell| map.owners.get(cell).map_or(1, harm)).sum()
    }

    fn flood(&self, map: &mut CityMap) {
        for along in 0..self.length {
            let radius = (self.half_width + self.swell.at(Pos::new(along, 0))).max(2);
            let centre = self.middle(along);
            for tile in Rect::at(centre, 1, 1).inset(-radius, -radius).positions() {
                if squared_distance(tile, centre) <= radius * radius {
                    map.add_scenery(tile, Some(GroundKind::Water));
                }
            }
        }
    }
}
