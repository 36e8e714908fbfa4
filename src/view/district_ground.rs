//! The ground of a level whose notes describe places: which tile of its tileset lies where.

use crate::art::{Cover, Paving, TileLook, TileNumber, Tileset};
use crate::grid::{BitGrid, Grid, Pos, Rect};
use crate::raster::Colour;
use crate::stone::Tile;
use crate::stone::places::{GroundKind, Places, Region};

/// The wild ground repeats after this many tiles, as its texture does.
const OUTSIDE_REPEAT: i32 = 3;

#[derive(Debug)]
pub(super) struct DistrictGround {
    tileset: Tileset,
    numbers: Grid<TileNumber>,
    /// What lies off the map.
    outside: [[TileNumber; OUTSIDE_REPEAT as usize]; OUTSIDE_REPEAT as usize],
}

/// What the ground is worked out from.
pub(super) struct GroundPlan {
    covers: Grid<Cover>,
    /// The tiles that a stone can get to, where nothing may distract from the puzzle.
    puzzles: BitGrid,
}

impl GroundPlan {
    /// `is_outside` tells the floor that lies beyond a ruin's walls.
    pub(super) fn new(
        tiles: &Grid<Tile>,
        stones: &[Pos],
        places: &Places,
        region_at: impl Fn(Pos) -> Region,
        is_outside: impl Fn(Pos) -> bool,
    ) -> GroundPlan {
        let (kinds, puzzles) = (places.ground_kinds(tiles), reach_of(tiles, stones));
        let mut covers = Grid::from_fn(tiles.size(), |pos| match kinds[pos] {
            Some(GroundKind::Water) if region_at(pos) == Region::Ember => Cover::Lava,
            Some(kind) => cover_of(kind),
            None if tiles[pos] == Tile::Wall => Cover::Masonry,
            None if is_outside(pos) => Cover::Outside,
            None if puzzles.contains(pos) => Cover::Floor(Paving::Chamber),
            None => Cover::Floor(Paving::Corridor),
        });
        for landmark in &places.landmarks {
            for pos in landmark.area.within(Rect::of(tiles.size())).positions() {
                covers[pos] = Cover::Plinth;
            }
        }
        GroundPlan { covers, puzzles }
    }

    /// Whether a torch may hang on `wall`: on masonry, over a puzzle or a hall.
    pub(super) fn suits_torch(&self, wall: Pos) -> bool {
        let front = wall + Pos::new(0, 1);
        self.covers[wall] == Cover::Masonry
            && (self.puzzles.contains(front)
                || self.covers.get(front) == Some(Cover::Floor(Paving::Hall)))
    }
}

fn cover_of(kind: GroundKind) -> Cover {
    match kind {
        GroundKind::Water => Cover::Water,
        GroundKind::Rubble => Cover::Rubble,
        GroundKind::Rock => Cover::Rock,
        GroundKind::Pillar => Cover::Pillar,
        GroundKind::Street => Cover::Floor(Paving::Street),
        GroundKind::Hall => Cover::Floor(Paving::Hall),
        GroundKind::Court => Cover::Floor(Paving::Court),
        GroundKind::Cave => Cover::Floor(Paving::Cave),
        GroundKind::Bridge => Cover::Floor(Paving::Bridge),
        GroundKind::Sanctum => Cover::Floor(Paving::Sanctum),
    }
}

/// The tiles that are joined to one of `stones` by tiles that take a stone.
fn reach_of(tiles: &Grid<Tile>, stones: &[Pos]) -> BitGrid {
    let mut reach = BitGrid::new(tiles.size());
    let mut pending = stones.to_vec();
    while let Some(pos) = pending.pop() {
        if tiles.get(pos).is_some_and(Tile::takes_stone) && !reach.contains(pos) {
            reach.set(pos, true);
            pending.extend(pos.neighbours());
        }
    }
    reach
}

impl DistrictGround {
    pub(super) fn new(
        tiles: &Grid<Tile>,
        plan: &GroundPlan,
        region_at: impl Fn(Pos) -> Region,
    ) -> DistrictGround {
        let mut tileset = Tileset::default();
        let wild = region_at(Pos::default());
        let numbers = Grid::from_fn(tiles.size(), |pos| {
            let around = std::array::from_fn(|index| {
                let near = pos + Pos::new(index as i32 % 3 - 1, index as i32 / 3 - 1);
                plan.covers.get(near).unwrap_or(Cover::Outside)
            });
            let region_at = |pos| if around[4] == Cover::Outside { wild } else { region_at(pos) };
            let is_bare =
                plan.puzzles.contains(pos) || !matches!(tiles[pos], Tile::Wall | Tile::Floor);
            tileset.number(TileLook::new(pos, region_at, around, is_bare))
        });
        let outside = std::array::from_fn(|y| {
            std::array::from_fn(|x| {
                let pos = Pos::new(x as i32, y as i32);
                tileset.number(TileLook::new(pos, |_| wild, [Cover::Outside; 9], true))
            })
        });
        DistrictGround { tileset, numbers, outside }
    }

    #[inline]
    fn number(&self, pos: Pos) -> TileNumber {
        let wrap = |along: i32| along.rem_euclid(OUTSIDE_REPEAT) as usize;
        self.numbers.get(pos).unwrap_or_else(|| self.outside[wrap(pos.y)][wrap(pos.x)])
    }

    #[inline]
    pub(super) fn pixels(&self, pos: Pos, frame: u32) -> &[[u32; 16]; 16] {
        self.tileset.pixels(self.number(pos), frame)
    }

    #[inline]
    pub(super) fn half_pixels(&self, pos: Pos, frame: u32) -> &[[u32; 8]; 8] {
        self.tileset.half_pixels(self.number(pos), frame)
    }

    #[inline]
    pub(super) fn map_colour(&self, pos: Pos) -> Colour {
        self.tileset.map_colour(self.number(pos))
    }
}
