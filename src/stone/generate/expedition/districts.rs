//! Divides the city into districts.
//!
//! Seeds are scattered on a loose honeycomb, and each grows over the cells that are nearest to it.
//! Distances are bent by noise, so no border is quite straight.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::dice::{SmoothNoise, between};
use super::landscape::Outline;
use super::map::{CellUse, CityMap};
use super::regions::{RegionShares, early_quarter, share_out};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::Region;

/// The width that districts are meant to have, in cells, grows with the city between these. A wider
/// one could not be crossed from room to room within the longest walk.
const NARROWEST: i32 = 11;
const WIDEST: i32 = 27;
/// Within this reach of the early quarter they are no wider than this, so the first walks are short.
const EARLY_REACH: i32 = 50;
const EARLY_WIDEST: i32 = 19;
/// How many rooms the route is meant to have in the first region.
const FIRST_REGION_ROOMS: usize = 2;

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
    pub(super) first: usize,
    /// The district of the sanctum.
    pub(super) last: usize,
    /// For two districts, each cell of the first that touches the second, and on which side.
    pub(super) borders: BTreeMap<(usize, usize), Vec<(Pos, Dir)>>,
}

/// The plan, and a map on which only the land outside the city is claimed. `None` if there are
/// too few districts for the regions.
pub(super) fn divide(
    size: Size,
    outline: &Outline,
    random: &mut Random,
) -> Option<(CityPlan, CityMap)> {
    let spacing = (NARROWEST + (size.width * size.height).isqrt() as i32 / 10).min(WIDEST);
    let early = early_quarter(size, random);
    let mut seeds = scatter_seeds(size, spacing, outline, random);
    if spacing > EARLY_WIDEST + 2 {
        let mut close = scatter_seeds(size, EARLY_WIDEST, outline, random);
        close.retain(|&seed| squared_distance(seed, early) < EARLY_REACH.pow(2));
        seeds
            .retain(|&seed| close.iter().all(|&c| squared_distance(c, seed) > EARLY_WIDEST.pow(2)));
        seeds.extend(close);
    }
    if seeds.len() < Region::ALL.len() {
        return None;
    }
    let RegionShares { stages, last } = share_out(size, &seeds, early, random);
    let mut map = CityMap::new(grow(size, &seeds, last, spacing, random));
    let mut cells = vec![Vec::new(); seeds.len()];
    for cell in size.positions() {
        if outline.depth(tile_of(cell)) > 0 {
            cells[map.owners[cell]].push(cell);
        } else {
            map.uses[cell] = CellUse::Locked;
        }
    }
    let borders = find_borders(&map);
    let mut districts: Vec<DistrictPlan> = cells
        .into_iter()
        .zip(stages)
        .map(|(cells, stage)| DistrictPlan::new(cells, stage))
        .collect();
    for (&(from, to), border) in &borders {
        if border.len() as i32 >= spacing.min(EARLY_WIDEST + 2) / 3 {
            districts[from].neighbours.push(to);
        }
    }
    let first = first_district(&districts, last)?;
    Some((CityPlan { districts, first, last, borders }, map))
}

/// The journey begins a few rooms from the second region, so that a new idea comes soon, and
/// otherwise as far from its end as it can.
fn first_district(districts: &[DistrictPlan], last: usize) -> Option<usize> {
    let in_stage = |stage| (0..districts.len()).filter(move |&d| districts[d].stage == stage);
    let mut ring: Vec<usize> = in_stage(1).collect();
    let mut inside: Vec<usize> = in_stage(0).collect();
    for _ in 0..FIRST_REGION_ROOMS {
        let is_next = |&d: &usize| districts[d].neighbours.iter().any(|next| ring.contains(next));
        let (next, rest): (Vec<usize>, _) = inside.iter().copied().partition(is_next);
        if next.is_empty() {
            break;
        }
        (ring, inside) = (next, rest);
    }
    let starts = in_stage(0).map(|district| {
        let from_end = squared_distance(districts[district].centre, districts[last].centre);
        (ring.contains(&district), from_end, district)
    });
    starts.max().map(|(_, _, district)| district)
}

fn scatter_seeds(size: Size, spacing: i32, outline: &Outline, random: &mut Random) -> Vec<Pos> {
    let (width, height) = (size.width as i32, size.height as i32);
    let columns = ((width + spacing / 3) / spacing).max(2);
    let rows = ((height * 9 / 8 + spacing / 3) / spacing).max(2);
    if columns * rows < Region::ALL.len() as i32 {
        // The smallest city has a row of three districts and a row of two, any way round.
        let [flips, turns] = [(); 2].map(|()| random.chance(1, 2));
        let seed = |(x, y)| {
            let y = between(random, -1, 1) + if flips { 19 - y } else { y };
            let (x, y) = if turns { (y, x) } else { (x, y) };
            Pos::new(x * width / 20, y * height / 20)
        };
        return [(3, 5), (10, 5), (16, 5), (4, 15), (15, 15)].map(seed).to_vec();
    }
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
/// The `favoured` one reaches farther than the others, to make space for the sanctum.
fn grow(
    size: Size,
    seeds: &[Pos],
    favoured: usize,
    spacing: i32,
    random: &mut Random,
) -> Grid<usize> {
    const UNOWNED: usize = usize::MAX;
    let bends = [(); 2].map(|()| SmoothNoise::new(random, spacing, spacing / 5));
    let bent = Grid::from_fn(size, |cell| cell + Pos::new(bends[0].at(cell), bends[1].at(cell)));
    let mut owners = Grid::filled(size, UNOWNED);
    let mut offered = Grid::filled(size, i32::MAX);
    let mut waiting: BinaryHeap<_> =
        seeds.iter().enumerate().map(|(owner, &seed)| Reverse((i32::MIN, seed, owner))).collect();
    while let Some(Reverse((_, cell, owner))) = waiting.pop() {
        if owners[cell] != UNOWNED {
            continue;
        }
        owners[cell] = owner;
        for next in cell.neighbours().into_iter().filter(|&next| size.contains(next)) {
            let head_start = if owner == favoured && seeds.len() > Region::ALL.len() {
                spacing.min(20).pow(2) / 4
            } else {
                0
            };
            let distance = squared_distance(bent[next], bent[seeds[owner]]) - head_start;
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

impl DistrictPlan {
    /// `cells` holds at least the district's seed.
    fn new(cells: Vec<Pos>, stage: usize) -> DistrictPlan {
        let single = |cell| Rect::at(cell, 1, 1);
        let bounds = cells.iter().fold(single(cells[0]), |all, &cell| all.union(single(cell)));
        let centre = mean(cells.iter().copied());
        DistrictPlan { centre, cells, bounds, neighbours: Vec::new(), stage }
    }

    /// Whether it has space only for the least of plazas and rooms.
    pub(super) fn is_small(&self) -> bool {
        self.cells.len() < 160
    }

    /// Whether streets and ramparts would leave enough of it for a maze.
    pub(super) fn has_streets(&self) -> bool {
        self.cells.len() >= 220
    }
}

impl CityPlan {
    /// The cell in the middle of the border from one district to another.
    pub(super) fn border_middle(&self, from: usize, to: usize) -> Pos {
        mean(self.borders[&(from, to)].iter().map(|&(cell, _)| cell))
    }

    pub(super) fn region(&self, district: usize) -> Region {
        Region::ALL[self.districts[district].stage]
    }
}
