//! The city as far as it is built: its tiles, their looks, and what each cell is used for.
//!
//! Cell `(x, y)` has its centre on tile `(2x + 1, 2y + 1)`. The tiles between two centres are walls
//! or passages, and those between four are posts. All floor is made through this module, which
//! refuses a tile unless every cell that it touches is in one district and is not locked. That is
//! why the rooms are the only ways from one district to another, and why nothing breaks into one.

use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::stone::Tile;
use crate::stone::generate::maze::{solid_rock, tile_of};
use crate::stone::places::GroundKind;

/// What has claimed a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellUse {
    /// Nothing yet. Corridors fill what is still free at the end.
    Free,
    /// Water, rock or a rampart. Rooms, streets and passages may cut through it.
    Scenery,
    /// A street, a building or a corridor.
    Built,
    /// The cell outside a room's door, which must stay floor.
    Doorstep,
    /// A room, a landmark or the land outside the city. Nothing may change it or its walls.
    Locked,
}

pub(super) struct CityMap {
    pub(super) tiles: Grid<Tile>,
    /// The look of each tile; `None` is plain wall or plain floor.
    pub(super) ground: Grid<Option<GroundKind>>,
    /// For each cell, the number of its district.
    pub(super) owners: Grid<usize>,
    pub(super) uses: Grid<CellUse>,
}

/// The tiles from the first centre of `cells` to the last: the inside of a room on them.
pub(super) fn tiles_of(cells: Rect) -> Rect {
    Rect::between(tile_of(cells.corner()), tile_of(cells.last()))
}

/// The one, two or four cells that `tile` is the centre, a wall or a post of.
pub(super) fn cells_touching(tile: Pos) -> Rect {
    let first = Pos::new((tile.x - 1).div_euclid(2), (tile.y - 1).div_euclid(2));
    Rect::between(first, Pos::new(tile.x.div_euclid(2), tile.y.div_euclid(2)))
}

impl CityMap {
    /// Solid wall, with every cell free.
    pub(super) fn new(owners: Grid<usize>) -> CityMap {
        let tiles = solid_rock(owners.size());
        let ground = Grid::filled(tiles.size(), None);
        CityMap { tiles, ground, uses: Grid::filled(owners.size(), CellUse::Free), owners }
    }

    /// In cells.
    pub(super) fn size(&self) -> Size {
        self.owners.size()
    }

    /// Whether `cell` is in `district` and not locked.
    pub(super) fn is_workable(&self, cell: Pos, district: usize) -> bool {
        self.owners.get(cell) == Some(district) && self.uses[cell] != CellUse::Locked
    }

    pub(super) fn is_free(&self, cell: Pos, district: usize) -> bool {
        self.owners.get(cell) == Some(district) && self.uses[cell] == CellUse::Free
    }

    /// Whether the centre of `cell` can be walked on.
    pub(super) fn is_open(&self, cell: Pos) -> bool {
        !self.tiles[tile_of(cell)].is_solid()
    }

    /// Whether one can walk from the centre of `cell` to the next centre in `dir`.
    pub(super) fn has_passage(&self, cell: Pos, dir: Dir) -> bool {
        !self.tiles[tile_of(cell).step(dir)].is_solid() && self.is_open(cell.step(dir))
    }

    /// Whether `district` may change `tile`.
    pub(super) fn may_change(&self, tile: Pos, district: usize) -> bool {
        cells_touching(tile).positions().all(|cell| self.is_workable(cell, district))
    }

    /// Makes `tile` wall or floor, whichever `look` is for, and claims the cells that it touches.
    /// `None` is plain wall. Does nothing where `district` may not, or to wall up a doorstep.
    pub(super) fn build(&mut self, tile: Pos, district: usize, look: Option<GroundKind>) {
        let is_wall = look.is_none_or(GroundKind::blocks);
        let cells = cells_touching(tile);
        let is_doorstep = |cell| self.uses[cell] == CellUse::Doorstep;
        if !self.may_change(tile, district) || is_wall && cells.positions().any(is_doorstep) {
            return;
        }
        self.tiles[tile] = if is_wall { Tile::Wall } else { Tile::Floor };
        self.ground[tile] = look;
        for cell in cells.positions() {
            self.claim(cell);
        }
    }

    /// Opens the way from `cell` to its neighbour in `dir`. Both must be workable by one district.
    pub(super) fn dig(&mut self, cell: Pos, dir: Dir) {
        debug_assert!(self.may_change(tile_of(cell).step(dir), self.owners[cell]));
        self.clear(tile_of(cell).step(dir));
        for end in [cell, cell.step(dir)] {
            self.clear(tile_of(end));
            self.claim(end);
        }
    }

    /// Makes `cell` the floor outside a room's door.
    pub(super) fn add_doorstep(&mut self, cell: Pos) {
        self.clear(tile_of(cell));
        self.uses[cell] = CellUse::Doorstep;
    }

    /// Locks `cells`, and makes `tiles`, which they must enclose with their walls, plain wall.
    pub(super) fn lock(&mut self, cells: Rect, tiles: Rect) {
        for cell in cells.positions() {
            self.uses[cell] = CellUse::Locked;
        }
        for tile in tiles.positions() {
            (self.tiles[tile], self.ground[tile]) = (Tile::Wall, None);
        }
    }

    /// Gives the wall at `tile` a look, and keeps corridors off it if it is a free cell's centre.
    pub(super) fn add_scenery(&mut self, tile: Pos, look: Option<GroundKind>) {
        if self.tiles.get(tile) != Some(Tile::Wall) {
            return;
        }
        self.ground[tile] = look;
        let cell = cells_touching(tile).corner();
        if tile_of(cell) == tile && self.uses[cell] == CellUse::Free {
            self.uses[cell] = CellUse::Scenery;
        }
    }

    /// Takes away the floor at `tile`. A bridge or an island leaves water, and the rest plain wall.
    pub(super) fn sink(&mut self, tile: Pos) {
        let is_afloat = matches!(self.ground[tile], Some(GroundKind::Bridge | GroundKind::Court));
        (self.tiles[tile], self.ground[tile]) =
            (Tile::Wall, is_afloat.then_some(GroundKind::Water));
    }

    /// Turns floor that cannot be reached from any of `starts` back into wall.
    pub(super) fn fill_pockets(&mut self, mut starts: Vec<Pos>) {
        let mut reached = Grid::filled(self.tiles.size(), Tile::Wall);
        while let Some(tile) = starts.pop() {
            if reached[tile] != self.tiles[tile] {
                reached[tile] = self.tiles[tile];
                starts.extend(tile.neighbours());
            }
        }
        for (look, &tile) in self.ground.cells_mut().iter_mut().zip(reached.cells()) {
            *look = look.filter(|look| look.suits(tile));
        }
        self.tiles = reached;
    }

    fn claim(&mut self, cell: Pos) {
        if self.uses[cell] != CellUse::Doorstep {
            self.uses[cell] = CellUse::Built;
        }
    }

    /// Makes a wall floor. A way over water is a bridge.
    fn clear(&mut self, tile: Pos) {
        if self.tiles[tile] == Tile::Wall {
            self.tiles[tile] = Tile::Floor;
            let is_water = self.ground[tile] == Some(GroundKind::Water);
            self.ground[tile] = is_water.then_some(GroundKind::Bridge);
        }
    }
}
