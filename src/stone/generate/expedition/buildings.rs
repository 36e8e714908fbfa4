//! Halls, courts, ponds and caves: their shapes, and where they go.
//!
//! A building is a function from a tile's place in its rectangle to what stands there. It has no
//! doors: `connect` opens those, and joins up any parts that inner walls leave apart. Floor that is
//! an even number of tiles from the rectangle's edge lies on the cells' centres, and pillars stand
//! on the posts between, so they never block the way from cell to cell.

use super::architecture::Architecture;
use super::dice::{SmoothNoise, one_of, shuffle};
use super::districts::squared_distance;
use super::fabric::Plot;
use super::map::{CityMap, tiles_of};
use crate::grid::{Pos, Rect};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;
use crate::stone::places::GroundKind::{self, Bridge, Court, Hall, Pillar, Water};

/// How many places are tried for each building.
const PLACES_TRIED: usize = 40;
/// How many buildings a district has at most. Each gets a relic, so none is empty.
const MOST_BUILDINGS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BuildingKind {
    /// An arcade round a garden with a pool.
    Cloister,
    Pond,
    Rotunda,
    PillaredHall,
    /// A nave with two aisles and a round end.
    Basilica,
    /// Square passages, one inside another, round a dead end.
    Ziggurat,
    /// An eight-sided hall round a pool.
    Furnace,
    /// Long troughs with walks between.
    CastingFloor,
    /// Alcoves along both sides of an aisle.
    Barracks,
    CrossHall,
    /// A long pool with a bridge over its middle.
    Basin,
    /// A narrow hall with one row of pillars.
    Gallery,
    Cave,
    Lake,
    RoundCourt,
    Glade,
    /// A square with a colonnade.
    Forum,
    Octagon,
    Diamond,
    MoatedCourt,
    /// A round court with a pond in each quarter.
    WaterGarden,
    /// Square walls, one inside another, with a way through the middle of each side.
    Terraces,
    /// A ring of lava, crossed by four causeways.
    Caldera,
    /// A diamond of paving in a square of water.
    MirrorPools,
    /// An island in a lake.
    Island,
    /// The round court, with a moat, in which the sanctum stands.
    Precinct,
    /// The sanctum's court where there is no space for a moat.
    SmallPrecinct,
}

/// What a building puts on one tile.
enum BuildingPart {
    /// Nothing: the tile is outside its shape.
    Outside,
    Wall,
    Ground(GroundKind),
}

/// A tile's place in a building that is turned so that its long side runs along x.
struct BuildingTile {
    /// From the middle.
    offset: Pos,
    /// From the middle to the last tile.
    half: Pos,
    /// A rough edge's share of the radius, in percent.
    roughness: i32,
}

impl BuildingKind {
    /// The lengths and breadths that it may have, in cells. They are odd, so a cell is in the middle.
    fn sizes(self) -> &'static [(i32, i32)] {
        use BuildingKind::*;
        match self {
            Cloister => &[(7, 7), (5, 5)],
            Pond | Lake => &[(9, 7), (7, 7), (7, 5)],
            Rotunda | Furnace | Ziggurat | CrossHall => &[(7, 7), (5, 5)],
            PillaredHall | Basilica | Barracks => &[(7, 5), (5, 5), (5, 3)],
            CastingFloor | Cave => &[(7, 5), (5, 3)],
            Basin => &[(9, 5), (7, 5), (5, 3)],
            Gallery => &[(9, 3), (7, 3), (5, 3)],
            // A plaza is as large as its district allows.
            RoundCourt | Glade | Forum | Octagon | Diamond | MoatedCourt | WaterGarden
            | Terraces | Caldera | MirrorPools | Island | Precinct | SmallPrecinct => &[],
        }
    }

    fn part(self, tile: &BuildingTile) -> BuildingPart {
        use BuildingKind::*;
        use BuildingPart::{Ground, Outside, Wall};
        let BuildingTile { offset, half, roughness } = *tile;
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let (from_end, from_side) = (half.x - x, half.y - y);
        let from_edge = from_end.min(from_side);
        let is_post = from_end % 2 == 1 && from_side % 2 == 1;
        // In percent of the ellipse that fills the rectangle.
        let scaled = |length: i32, half: i32| (200 * length / (2 * half + 1)).pow(2);
        let radius = (scaled(x, half.x) + scaled(y, half.y)).isqrt();
        let rough_radius = radius + roughness;
        let is_cut_corner = from_end + from_side < half.y / 2 + 1;
        let moat = Ground(if x.min(y) <= 1 { Bridge } else { Water });
        match self {
            Rotunda | RoundCourt | WaterGarden | Precinct if radius > 100 => Outside,
            Pond | Lake | Cave | Glade | Island if rough_radius > 100 => Outside,
            Furnace | Octagon | Caldera if is_cut_corner => Outside,
            SmallPrecinct if from_end + from_side < 4 => Outside,
            Diamond if x + y > half.x + 2 => Outside,
            CrossHall if x.min(y) > 1 + (half.y + 1) % 2 => Outside,
            Basilica if offset.x > 0 && from_end + from_side < 2 => Outside,

            Cloister | Forum if from_edge == 1 && is_post => Ground(Pillar),
            Cloister if from_edge <= 1 => Ground(Hall),
            Cloister if from_edge >= 4 => Ground(Water),
            Pond | Lake if rough_radius < 62 => Ground(Water),
            Rotunda if is_post && (45..75).contains(&radius) => Ground(Pillar),
            PillaredHall if is_post && y > 1 => Ground(Pillar),
            Basilica if is_post && from_side == 1 && from_end > 1 => Ground(Pillar),
            Ziggurat if from_edge % 2 == 1 => Wall,
            Furnace if radius < 45 => Ground(Water),
            CastingFloor if from_side % 2 == 1 && from_end > 0 => Ground(Water),
            Barracks if y > 1 && from_end % 2 == 1 => Wall,
            Basin if from_edge >= 2 => Ground(if x == 0 { Bridge } else { Water }),
            Gallery if y == 0 && half.y > 1 && from_end % 4 == 2 => Ground(Pillar),
            MoatedCourt if from_edge == 1 || from_edge == 2 && half.y > 5 => moat,
            WaterGarden if x.min(y) > 1 && (45..82).contains(&radius) => Ground(Water),
            Terraces if x.min(y) > 1 && from_edge % 4 == 1 && x.max(y) > 4 => Wall,
            Terraces if x.min(y) > 1 && x.max(y) == 4 && (x + y) % 2 == 0 => Ground(Pillar),
            Caldera if radius > 42 && from_edge > 0 && from_end + from_side > half.y / 2 + 2 => {
                moat
            }
            MirrorPools if from_edge > 0 && x + y > half.x - 3 => moat,
            Island if (40..86).contains(&rough_radius) => Ground(Water),
            Precinct if radius > 82 => moat,

            Cave | Lake | Island => Ground(GroundKind::Cave),
            Precinct | SmallPrecinct => Ground(GroundKind::Sanctum),
            Cloister | Pond | Basin | RoundCourt | Glade | Forum | Octagon | Diamond
            | MoatedCourt | WaterGarden | Terraces | Caldera | MirrorPools => Ground(Court),
            Rotunda | PillaredHall | Basilica | Ziggurat | Furnace | CastingFloor | Barracks
            | CrossHall | Gallery => Ground(Hall),
        }
    }

    /// Builds it on `cells`, as far as they are `district`'s to change.
    pub(super) fn build(
        self,
        map: &mut CityMap,
        district: usize,
        cells: Rect,
        random: &mut Random,
    ) {
        let tiles = tiles_of(cells);
        let turn = |pos: Pos| if tiles.width < tiles.height { Pos::new(pos.y, pos.x) } else { pos };
        let half = turn(tiles.last() - tiles.centre());
        let is_reversed = random.chance(1, 2);
        let edge = SmoothNoise::new(random, 5, if tiles.width > 20 { 16 } else { 30 });
        for tile in tiles.positions() {
            let offset =
                turn(if is_reversed { tiles.centre() - tile } else { tile - tiles.centre() });
            match self.part(&BuildingTile { offset, half, roughness: edge.at(tile) + 10 }) {
                BuildingPart::Outside => {}
                BuildingPart::Wall => map.build(tile, district, None),
                BuildingPart::Ground(look) => map.build(tile, district, Some(look)),
            }
        }
    }
}

/// Puts some of the region's buildings on free cells near the way across. Returns their middles,
/// which are made floor: in a pond, that is an islet.
pub(super) fn scatter(plot: Plot) -> Vec<Pos> {
    let architecture = Architecture::of(plot.city.region(plot.district));
    let mut kinds = architecture.buildings.to_vec();
    shuffle(plot.random, &mut kinds);
    let mut plinths = Vec::new();
    let most = if plot.plan().is_small() { 1 } else { MOST_BUILDINGS };
    for kind in kinds.into_iter().take(most) {
        let place = kind.sizes().iter().find_map(|&(length, breadth)| {
            let mut places = Vec::new();
            for _ in 0..PLACES_TRIED {
                let centre = one_of(plot.random, &plot.city.districts[plot.district].cells);
                places.extend(
                    [(length, breadth), (breadth, length)]
                        .map(|(width, height)| Rect::around(centre, width, height)),
                );
            }
            let detour = |cells: &Rect| {
                plot.ends.iter().map(|&end| squared_distance(end, cells.centre())).sum::<i32>()
            };
            places.into_iter().filter(|&cells| plot.is_free(cells)).min_by_key(detour)
        });
        if let Some(cells) = place {
            kind.build(plot.map, plot.district, cells, plot.random);
            let middle = tile_of(cells.centre());
            if plot.map.tiles[middle].is_solid() {
                plot.map.build(middle, plot.district, Some(Court));
            }
            plinths.push(middle);
        }
    }
    plinths
}
