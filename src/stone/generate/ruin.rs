//! Builds a maze district by district, and its solution with it.

use super::carve::carve;
use super::cells::{Cells, solid_rock, tile_of};
use super::chamber::{Brief, Chamber, Doors, Workshop};
use super::layout::Layout;
use super::route::{Leg, Ways, shorten};
use super::site::{Plot, Site};
use super::{GenerateError, Recipe};
use crate::Budget;
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::{Board, Link, Rules, Tile};

/// The most cells of corridor between two chambers. At two steps a cell, and with the walks
/// inside both rooms, that is under 400 steps from one push to the next.
const LONGEST_LEG: usize = 160;
/// How many of those may lie between a chamber off the route and its gate.
const LONGEST_RETURN: usize = 40;
/// The most cells between the start and the first chamber.
const LONGEST_OPENING: usize = 24;

/// What each district draws random numbers for. None of them shifts another.
#[derive(Clone, Copy)]
enum Stream {
    Layout,
    Site,
    Corridors,
    Puzzle,
}

/// The board of `recipe` with `chambers` chambers, and the moves that win it.
pub(super) fn build(
    recipe: &Recipe,
    chambers: u32,
    budget: &dyn Budget,
) -> Result<(Board, Vec<Dir>), GenerateError> {
    let layout = Layout::new(recipe.size, chambers + 1, &mut stream(recipe, Stream::Layout, 0));
    let mut ruin = Ruin::new(recipe, layout.home);
    let mut workshop = Workshop::new(budget);
    for (pair, index) in layout.districts.windows(2).zip(0..) {
        let mut random = stream(recipe, Stream::Site, index);
        let brief = Brief::new(recipe.difficulty, index, chambers, &mut random);
        let site = choose_site(&Plot::new(pair[0], ruin.entry, pair[1]), &brief, &mut random);
        let chamber = workshop
            .make(doors(&site), brief, &mut stream(recipe, Stream::Puzzle, index))
            .ok_or(GenerateError::Cancelled)?;
        ruin.add_district(pair[0], &site, &chamber);
    }
    if budget.is_spent() {
        return Err(GenerateError::Cancelled);
    }
    ruin.add_last_district(layout.districts[chambers as usize]);
    Ok(ruin.finish())
}

fn stream(recipe: &Recipe, purpose: Stream, district: u32) -> Random {
    Random::new(recipe.seed, u64::from(district) << 8 | purpose as u64)
}

fn choose_site(plot: &Plot, brief: &Brief, random: &mut Random) -> Site {
    let sizes = brief.room_sizes(random);
    let aside = brief.aside.then(|| plot.site_aside(sizes[0], random)).flatten();
    aside
        .or_else(|| plot.site_on_route(&sizes, random))
        .expect("the smallest room fits any district")
}

/// A site as its puzzle sees it: in tiles, from the room's own corner.
fn doors(site: &Site) -> Doors {
    let inside = |cell| tile_of(cell) - tile_of(site.room.corner());
    let exit = if site.is_aside() { site.sill } else { site.gate };
    Doors {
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
struct Ruin<'a> {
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

impl Ruin<'_> {
    fn new(recipe: &Recipe, home: Pos) -> Ruin<'_> {
        Ruin {
            recipe,
            tiles: solid_rock(recipe.size),
            stones: Vec::new(),
            links: Vec::new(),
            solution: Vec::new(),
            start: home,
            entry: home,
            walked: 0,
        }
    }

    fn add_district(&mut self, area: Rect, site: &Site, chamber: &Chamber) {
        let mut cells = self.corridors(area, site.room);
        let porch = site.sill.beyond();
        let ways = if self.links.is_empty() {
            self.place_start(&cells, porch)
        } else {
            let back =
                site.is_aside().then_some(Leg { end: site.gate.cell, limit: LONGEST_RETURN });
            let legs: Vec<Leg> = [self.leg_to(porch)].into_iter().chain(back).collect();
            shorten(&mut cells, porch, &legs)
        };
        cells.paint(&mut self.tiles);
        self.furnish(site, chamber);

        self.walk(ways.from(self.entry, &cells).map(|(_, dir)| dir));
        self.walk([site.sill.dir.opposite()]);
        self.solution.extend(&chamber.moves);
        self.walked = 0;
        if site.is_aside() {
            let from_gate: Vec<(Pos, Dir)> = ways.from(site.gate.cell, &cells).collect();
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
        let mut random = stream(self.recipe, Stream::Site, self.links.len() as u32);
        let door = random.pick(&doors).expect("a district is more than one cell");
        let porch = exit.step(door);
        let ways = if is_plain {
            Ways::to(porch, &cells)
        } else {
            shorten(&mut cells, porch, &[self.leg_to(porch)])
        };
        cells.paint(&mut self.tiles);
        self.tiles[tile_of(exit)] = Tile::Exit;
        self.tiles[tile_of(exit).step(door)] = Tile::Floor;
        self.walk(ways.from(self.entry, &cells).map(|(_, dir)| dir).chain([door.opposite()]));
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

    fn corridors(&self, area: Rect, reserved: Rect) -> Cells {
        let mut cells = Cells::new(area);
        cells.reserve(reserved);
        let mut random = stream(self.recipe, Stream::Corridors, self.links.len() as u32);
        carve(&mut cells, self.recipe.algorithm, &mut random);
        cells
    }

    /// Puts the start as near its corner as a short walk from `porch` gets.
    fn place_start(&mut self, cells: &Cells, porch: Pos) -> Ways {
        let ways = Ways::to(porch, cells);
        let is_near = |&cell: &Pos| {
            cell.distance(porch) as usize <= LONGEST_OPENING
                && !cells.is_reserved(cell)
                && ways.from(cell, cells).nth(LONGEST_OPENING).is_none()
        };
        let near = cells.area().positions().filter(is_near);
        self.start = near.min_by_key(|cell| cell.distance(self.start)).unwrap_or(porch);
        self.entry = self.start;
        ways
    }

    /// The way from the entry to `porch`. Districts too wide for the usual limit, which only
    /// very large mazes and those with few chambers have, get one in proportion.
    fn leg_to(&self, porch: Pos) -> Leg {
        let crossing = self.entry.distance(porch) as usize;
        let usual = LONGEST_LEG.saturating_sub(self.walked);
        Leg { end: self.entry, limit: if crossing < usual { usual } else { crossing * 5 / 2 } }
    }

    fn furnish(&mut self, site: &Site, chamber: &Chamber) {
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
