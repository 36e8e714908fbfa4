//! Divides the city into districts, and the districts into regions.
//!
//! Seeds are scattered on a loose honeycomb, and each grows over the cells that are nearest to it.
//! Distances are bent by noise, so no border is quite straight. The districts are then put in order
//! along the journey, and that order is cut into regions: see [`CityForm`].

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::dice::{SmoothNoise, between};
use super::landscape::Outline;
use super::map::{CellUse, CityMap};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::Region;

/// The widest that a district is meant to be, in cells. A wider one could not be crossed from
/// room to room within the longest walk.
const WIDEST: i32 = 27;

/// A district before anything is built in it.
#[derive(Clone, Debug)]
pub(super) struct DistrictPlan {
    /// The mean of its cells.
    pub(super) centre: Pos,
    /// Its cells, in reading order.
    pub(super) cells: Vec<Pos>,
    pub(super) bounds: Rect,
    /// The districts with which it shares a border long enough for a room.
    pub(super) neighbours: Vec<usize>,
    /// The place of its region in the journey, from 0.
    pub(super) stage: usize,
}

/// The districts, with the two ends of the journey through them.
pub(super) struct CityPlan {
    pub(super) districts: Vec<DistrictPlan>,
    /// The region of each stage. A city of under five districts leaves some out.
    pub(super) regions: Vec<Region>,
    pub(super) first: usize,
    /// The district of the sanctum.
    pub(super) last: usize,
    /// For two districts, each cell of the first that touches the second, and on which side.
    pub(super) borders: BTreeMap<(usize, usize), Vec<(Pos, Dir)>>,
}

/// How the regions lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CityForm {
    /// Four regions in a ring round the last, which is thus seen from all of them.
    Citadel,
    /// Five sectors, for a city too small for that. The last lies beside the first.
    Wheel,
    /// One after another, for a long city.
    Strip,
}

/// The plan, and a map on which only the land outside the city is claimed.
pub(super) fn divide(size: Size, outline: &Outline, random: &mut Random) -> (CityPlan, CityMap) {
    let spacing = (4 * (size.width * size.height).isqrt() as i32).isqrt().clamp(10, WIDEST);
    let seeds = scatter_seeds(size, spacing, outline, random);
    let mut map = CityMap::new(grow(size, &seeds, spacing, random));
    let mut cells = vec![Vec::new(); seeds.len()];
    for cell in size.positions() {
        if outline.depth(tile_of(cell)) > 0 {
            cells[map.owners[cell]].push(cell);
        } else {
            map.uses[cell] = CellUse::Locked;
        }
    }
    let borders = find_borders(&map);
    let mut districts: Vec<DistrictPlan> = cells.into_iter().map(DistrictPlan::new).collect();
    for (&(from, to), border) in &borders {
        if border.len() as i32 >= spacing / 3 {
            districts[from].neighbours.push(to);
        }
    }
    let mut plan = CityPlan { districts, regions: Vec::new(), first: 0, last: 0, borders };
    plan.assign_regions(size, random);
    (plan, map)
}

fn scatter_seeds(size: Size, spacing: i32, outline: &Outline, random: &mut Random) -> Vec<Pos> {
    let (width, height) = (size.width as i32, size.height as i32);
    let columns = ((width + spacing / 2) / spacing).max(2);
    let rows = ((height * 9 / 8 + spacing / 2) / spacing).max(2);
    let mut seeds = Vec::new();
    for Pos { x: column, y: row } in Size::new(columns as u32, rows as u32).positions() {
        // In sixteenths of the distance between seeds. Every other row is shifted.
        let x = 16 * column + 5 + row % 2 * 6 + between(random, -3, 3);
        let y = 16 * row + 8 + between(random, -4, 4);
        let seed = Pos::new(x * width / (16 * columns), y * height / (16 * rows));
        if outline.depth(tile_of(seed)) > 0 {
            seeds.push(seed);
        }
    }
    seeds
}

/// Growing from the seeds, as opposed to asking each cell for its nearest, keeps districts whole.
fn grow(size: Size, seeds: &[Pos], spacing: i32, random: &mut Random) -> Grid<usize> {
    const UNOWNED: usize = usize::MAX;
    let bends = [(); 2].map(|()| SmoothNoise::new(random, spacing, spacing / 5));
    let bent = Grid::from_fn(size, |cell| cell + Pos::new(bends[0].at(cell), bends[1].at(cell)));
    let mut owners = Grid::filled(size, UNOWNED);
    let mut offered = Grid::filled(size, i32::MAX);
    let mut waiting: BinaryHeap<_> =
        seeds.iter().enumerate().map(|(owner, &seed)| Reverse((0, seed, owner))).collect();
    while let Some(Reverse((_, cell, owner))) = waiting.pop() {
        if owners[cell] != UNOWNED {
            continue;
        }
        owners[cell] = owner;
        for next in cell.neighbours().into_iter().filter(|&next| size.contains(next)) {
            let distance = squared_distance(bent[next], bent[seeds[owner]]);
            if owners[next] == UNOWNED && distance < offered[next] {
                offered[next] = distance;
                waiting.push(Reverse((distance, next, owner)));
            }
        }
    }
    owners
}

fn find_borders(map: &CityMap) -> BTreeMap<(usize, usize), Vec<(Pos, Dir)>> {
    let mut borders: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let is_inside = |cell| map.uses.get(cell) == Some(CellUse::Free);
    for cell in map.size().positions().filter(|&cell| is_inside(cell)) {
        for dir in Dir::ALL.into_iter().filter(|&dir| is_inside(cell.step(dir))) {
            let pair = (map.owners[cell], map.owners[cell.step(dir)]);
            if pair.0 != pair.1 {
                borders.entry(pair).or_default().push((cell, dir));
            }
        }
    }
    borders
}

pub(super) fn squared_distance(a: Pos, b: Pos) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

/// `points` must not be empty.
pub(super) fn mean(points: impl Iterator<Item = Pos>) -> Pos {
    let (sum, count) = points.fold((Pos::default(), 0), |(sum, count), pos| (sum + pos, count + 1));
    Pos::new(sum.x / count, sum.y / count)
}

/// A full turn, in the unit of [`bearing`].
const TURN: i32 = 4000;

/// Rises with the angle of `offset`. It is measured round a diamond, which needs no trigonometry.
fn bearing(offset: Pos) -> i32 {
    let rise = offset.y * (TURN / 4) / (offset.x.abs() + offset.y.abs()).max(1);
    if offset.x >= 0 { rise } else { TURN / 2 - rise }
}

impl DistrictPlan {
    /// `cells` holds at least the district's seed.
    fn new(cells: Vec<Pos>) -> DistrictPlan {
        let single = |cell| Rect::at(cell, 1, 1);
        let bounds = cells.iter().fold(single(cells[0]), |all, &cell| all.union(single(cell)));
        let centre = mean(cells.iter().copied());
        DistrictPlan { centre, cells, bounds, neighbours: Vec::new(), stage: 0 }
    }

    /// Whether it is too small for streets, or for a large plaza or room.
    pub(super) fn is_small(&self) -> bool {
        self.cells.len() < 180
    }
}

impl CityPlan {
    pub(super) fn region(&self, district: usize) -> Region {
        self.regions[self.districts[district].stage]
    }

    fn assign_regions(&mut self, size: Size, random: &mut Random) {
        let count = self.districts.len();
        self.regions = Region::ALL.to_vec();
        while self.regions.len() > count {
            self.regions.remove(between(random, 1, self.regions.len() as i32 - 2) as usize);
        }
        let form = match size.width.max(size.height) / size.width.min(size.height) {
            2.. => CityForm::Strip,
            _ if count >= 24 => CityForm::Citadel,
            _ => CityForm::Wheel,
        };
        let centres: Vec<Pos> = self.districts.iter().map(|district| district.centre).collect();
        let mut order: Vec<usize> = (0..count).collect();
        let mut middle = Rect::of(size).centre();
        let mut stages = self.regions.len();
        if form == CityForm::Citadel {
            order.sort_by_key(|&district| squared_distance(centres[district], middle));
            self.last = order[random.below(2) as usize];
            middle = centres[self.last];
            order.sort_by_key(|&district| squared_distance(centres[district], middle));
            stages -= 1;
            for district in order.drain(..count / 6) {
                self.districts[district].stage = stages;
            }
        }

        let sense = if random.chance(1, 2) { 1 } else { -1 };
        let first_bearing = between(random, 0, TURN - 1);
        order.sort_by_key(|&district| match (form, centres[district]) {
            (CityForm::Strip, centre) if size.width > size.height => sense * centre.x,
            (CityForm::Strip, centre) => sense * centre.y,
            (_, centre) => (sense * bearing(centre - middle) - first_bearing).rem_euclid(TURN),
        });
        for (place, &district) in order.iter().enumerate() {
            self.districts[district].stage = place * stages / order.len();
        }
        // The journey begins at the city's edge, and early in the first region.
        let early = order[..order.len().div_ceil(3 * stages)].iter().copied();
        self.first = early.max_by_key(|&d| squared_distance(centres[d], middle)).unwrap_or(0);
        if form != CityForm::Citadel {
            self.last = order[count - 1];
        }
    }
}
