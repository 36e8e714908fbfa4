//! Builds a maze district by district, and its solution with it.

use super::chamber::{ChamberMaker, ChamberSpec, PlainChamber, RoomFrame};
use super::districts::DistrictChain;
use super::paths::{PathTree, WalkLimit, shorten};
use super::site::{ChamberSite, SiteOptions};
use crate::Budget;
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::{CellMaze, carve, solid_rock, tile_of};
use crate::stone::generate::{GenerateError, Recipe};
use crate::stone::{Board, Link, Rules, Tile};

/// The most cells of corridor between two chambers. At two steps a cell, and with the walks
/// inside both rooms, that is under 400 steps from one push to the next.
const LONGEST_WALK: usize = 160;
/// How many of those may lie between a chamber off the route and its gate.
const LONGEST_RETURN: usize = 40;
/// The most cells between the start and the first chamber.
const LONGEST_OPENING: usize = 24;

/// Each district has a separate stream of random numbers for each purpose. The variants' numbers
/// are part of the seed, so their order is fixed.
#[derive(Clone, Copy)]
enum RandomStream {
    Districts,
    Placement,
    Corridors,
    Puzzles,
}

/// The board of `recipe` with `chambers` chambers, and the moves that win it.
pub(super) fn build(
    recipe: &Recipe,
    chambers: u32,
    budget: &dyn Budget,
) -> Result<(Board, Vec<Dir>), GenerateError> {
    let chain = DistrictChain::new(
        recipe.size,
        chambers + 1,
        &mut stream(recipe, RandomStream::Districts, 0),
    );
    let mut ruin = RuinBuilder::new(recipe, chain.start_corner);
    let mut maker = ChamberMaker::new(budget);
    for (pair, index) in chain.districts.windows(2).zip(0..) {
        let mut random = stream(recipe, RandomStream::Placement, index);
        let spec = ChamberSpec::new(recipe.difficulty, index, chambers, &mut random);
        let site = choose_site(&SiteOptions::new(pair[0], ruin.entry, pair[1]), &spec, &mut random);
        let chamber = maker
            .make(doors(&site), spec, &mut stream(recipe, RandomStream::Puzzles, index))
            .ok_or(GenerateError::Cancelled)?;
        ruin.add_district(pair[0], &site, &chamber);
    }
    if budget.is_spent() {
        return Err(GenerateError::Cancelled);
    }
    ruin.add_last_district(chain.districts[chambers as usize]);
    Ok(ruin.finish())
}

fn stream(recipe: &Recipe, purpose: RandomStream, district: u32) -> Random {
    Random::new(recipe.seed, u64::from(district) << 8 | purpose as u64)
}

fn choose_site(options: &SiteOptions, spec: &ChamberSpec, random: &mut Random) -> ChamberSite {
    let sizes = spec.room_sizes(random);
    let off_route = spec.off_route.then(|| options.site_off_route(sizes[0], random)).flatten();
    off_route
        .or_else(|| options.site_on_route(&sizes, random))
        .expect("the smallest room fits any district")
}

/// A site as its puzzle sees it: in tiles, from the room's own corner.
fn doors(site: &ChamberSite) -> RoomFrame {
    let inside = |cell| tile_of(cell) - tile_of(site.room.corner());
    let exit = if site.is_off_route() { site.sill } else { site.gate };
    RoomFrame {
        size: Size::new(2 * site.room.size().width - 1, 2 * site.room.size().height - 1),
        entry: inside(site.sill.cell),
        exit: inside(exit.cell),
    }
}

fn corner_far_from(area: Rect, cell: Pos) -> Pos {
    let farther =
        |from: i32, low: i32, high: i32| if from - low > high - from { low } else { high };
    Pos::new(farther(cell.x, area.x, area.last().x), farther(cell.y, area.y, area.last().y))
}

/// A ruin as far as it is built.
struct RuinBuilder<'a> {
    recipe: &'a Recipe,
    tiles: Grid<Tile>,
    stones: Vec<Pos>,
    /// One for each district so far.
    links: Vec<Link>,
    solution: Vec<Dir>,
    start: Pos,
    /// The cell where the solution has got to, in the district to be built next.
    entry: Pos,
    /// How many cells it has walked since its last chamber.
    walked: usize,
}

impl RuinBuilder<'_> {
    fn new(recipe: &Recipe, start_corner: Pos) -> RuinBuilder<'_> {
        RuinBuilder {
            recipe,
            tiles: solid_rock(recipe.size),
            stones: Vec::new(),
            links: Vec::new(),
            solution: Vec::new(),
            start: start_corner,
            entry: start_corner,
            walked: 0,
        }
    }

    fn add_district(&mut self, area: Rect, site: &ChamberSite, chamber: &PlainChamber) {
        let mut cells = self.corridors(area, site.room);
        let outside_door = site.sill.beyond();
        let paths = if self.links.is_empty() {
            self.place_start(&cells, outside_door)
        } else {
            let back = site
                .is_off_route()
                .then_some(WalkLimit { end: site.gate.cell, limit: LONGEST_RETURN });
            let limits: Vec<WalkLimit> =
                [self.limit_to(outside_door)].into_iter().chain(back).collect();
            shorten(&mut cells, outside_door, &limits)
        };
        cells.paint(&mut self.tiles);
        self.furnish(site, chamber);

        self.walk(paths.from(self.entry, &cells).map(|(_, dir)| dir));
        self.walk([site.sill.dir.opposite()]);
        self.solution.extend(&chamber.moves);
        self.walked = 0;
        if site.is_off_route() {
            let from_gate: Vec<(Pos, Dir)> = paths.from(site.gate.cell, &cells).collect();
            self.walk([site.sill.dir]);
            self.walk(from_gate.iter().rev().map(|(_, dir)| dir.opposite()));
        }
        self.walk([site.gate.dir]);
        self.entry = site.gate.beyond();
    }

    /// The exit is joined on after the carving, so it is a dead end and hides no corridor.
    fn add_last_district(&mut self, area: Rect) {
        let is_plain = self.links.is_empty();
        let far = corner_far_from(area, self.start);
        let exit = if far == self.entry { corner_far_from(area, far) } else { far };
        let mut cells = self.corridors(area, Rect::at(exit, 1, 1));
        let doors: Vec<Dir> =
            Dir::ALL.into_iter().filter(|&dir| area.contains(exit.step(dir))).collect();
        let mut random = stream(self.recipe, RandomStream::Placement, self.links.len() as u32);
        let door = random.pick(&doors).expect("a district is more than one cell");
        let outside_door = exit.step(door);
        let paths = if is_plain {
            PathTree::to(outside_door, &cells)
        } else {
            shorten(&mut cells, outside_door, &[self.limit_to(outside_door)])
        };
        cells.paint(&mut self.tiles);
        self.tiles[tile_of(exit)] = Tile::Exit;
        self.tiles[tile_of(exit).step(door)] = Tile::Floor;
        self.walk(paths.from(self.entry, &cells).map(|(_, dir)| dir).chain([door.opposite()]));
    }

    /// The gates go in last, because either district's corridors would paint over them.
    fn finish(mut self) -> (Board, Vec<Dir>) {
        for link in &self.links {
            self.tiles[link.door] = Tile::Gate;
        }
        let board =
            Board::new(Rules::Stone, self.tiles, self.stones, tile_of(self.start), self.links);
        (board.expect("a ruin has an exit, and its pieces stand on floor"), self.solution)
    }

    fn corridors(&self, area: Rect, reserved: Rect) -> CellMaze {
        let mut cells = CellMaze::new(area);
        cells.reserve(reserved);
        let mut random = stream(self.recipe, RandomStream::Corridors, self.links.len() as u32);
        carve(&mut cells, self.recipe.algorithm, &mut random);
        cells
    }

    /// Of the cells a short walk from the first chamber, makes the one nearest the corner the start.
    fn place_start(&mut self, cells: &CellMaze, outside_door: Pos) -> PathTree {
        let paths = PathTree::to(outside_door, cells);
        let is_near = |&cell: &Pos| {
            cell.distance(outside_door) as usize <= LONGEST_OPENING
                && !cells.is_reserved(cell)
                && paths.from(cell, cells).nth(LONGEST_OPENING).is_none()
        };
        let near = cells.area().positions().filter(is_near);
        self.start = near.min_by_key(|cell| cell.distance(self.start)).unwrap_or(outside_door);
        self.entry = self.start;
        paths
    }

    /// The limit from the entry to `outside_door`. Districts too wide for the usual limit, which only
    /// very large mazes and those with few chambers have, get one in proportion.
    fn limit_to(&self, outside_door: Pos) -> WalkLimit {
        let crossing = self.entry.distance(outside_door) as usize;
        let usual = LONGEST_WALK.saturating_sub(self.walked);
        WalkLimit {
            end: self.entry,
            limit: if crossing < usual { usual } else { crossing * 5 / 2 },
        }
    }

    fn furnish(&mut self, site: &ChamberSite, chamber: &PlainChamber) {
        let corner = tile_of(site.room.corner());
        for (inside, tile) in chamber.tiles.iter() {
            self.tiles[corner + inside] = tile;
        }
        self.tiles[site.sill.tile()] = Tile::Sill;
        self.stones.extend(chamber.stones.iter().map(|&inside| corner + inside));
        let hollows = chamber.tiles.positions_where(Tile::is_target).map(|inside| corner + inside);
        self.links.push(Link { door: site.gate.tile(), hollows: hollows.collect() });
    }

    /// Adds steps from cell to cell to the solution.
    fn walk(&mut self, way: impl IntoIterator<Item = Dir>) {
        for dir in way {
            self.solution.extend([dir; 2]);
            self.walked += 1;
        }
    }
}
