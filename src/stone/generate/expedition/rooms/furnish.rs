//! Puts into bare walls what a kind of room calls for: a back door, pits, ice, hollows and plates.
//!
//! Each is drawn at random in a regular form. Most draws make no puzzle, so all that can be seen
//! to be wrong without a search is refused here.

use super::Idea;
use super::bits::{TileSet, any_of, around, beside, block, each, flood, shift};
use super::kind::{BackDoor, Digging, Hiding, RoomKind, Seating};
use super::shape::Walls;
use super::terrain::Terrain;
use crate::grid::{Dir, Pos, Size};
use crate::random::Random;
use crate::stone::generate::fixpoint::spread;

/// The most pits in a room. Each is another place to sink a stone, and so more to search.
const MOST_PITS: u32 = 8;

/// `walls` furnished for `stones` stones, or `None` if this draw is no good.
pub(super) fn furnish(
    walls: &Walls,
    kind: &RoomKind,
    stones: u32,
    random: &mut Random,
) -> Option<Terrain> {
    let mut terrain = walls.terrain;
    if kind.door != BackDoor::None {
        terrain.door = any_of(doorways(walls), random)?;
        terrain.floor &= !terrain.door;
    }
    if flood(terrain.entry, terrain.floor) != terrain.floor {
        return None;
    }
    terrain.pits = dig(walls, &terrain, kind, random)?;
    if kind.ideas.contains(&Idea::Ice) {
        terrain.ice = freeze(walls, &terrain, random)?;
    }

    let sites = sites(walls, &terrain);
    let targets = seat(walls, sites, kind.seating, stones - kind.sunk(), random)?;
    for _ in 0..kind.plates {
        // A plate is only a plate if a stone can pass over it.
        terrain.plates |= any_of(targets & !terrain.plates & passable(&terrain), random)?;
    }
    terrain.hollows = targets & !terrain.plates;
    terrain.key = match kind.door {
        BackDoor::None | BackDoor::Sill => 0,
        BackDoor::HollowGate => any_of(terrain.hollows, random)?,
        BackDoor::PlateGate => any_of(sites & terrain.feeding(targets) & !targets, random)?,
    };
    terrain.ice &= !(targets | terrain.key);
    // The player must come upon a hidden hollow by looking about: not at once, nor across a pit.
    let hiding_places = around(flood(terrain.entry, terrain.clear(0, 0))) & !around(terrain.entry);
    terrain.hidden = match kind.hiding {
        Hiding::None => 0,
        Hiding::One if kind.door == BackDoor::HollowGate => terrain.key,
        Hiding::One => any_of(terrain.hollows & hiding_places, random)?,
        Hiding::All => terrain.hollows,
    };
    let is_idle_trench =
        matches!(kind.digging, Digging::Trench(_)) && !terrain.bridges(0).is_empty();
    (terrain.hidden & !hiding_places == 0 && !is_idle_trench).then_some(terrain)
}

/// `terrain` with one more hollow beside its others, in each place for one, in a random order.
pub(super) fn with_another_hollow(
    terrain: &Terrain,
    kind: &RoomKind,
    random: &mut Random,
) -> impl Iterator<Item = Terrain> {
    let mut sites = around(terrain.targets())
        & (terrain.bare() | terrain.ice)
        & terrain.one_push_on(terrain.floor);
    if kind.hiding == Hiding::All {
        sites &= !around(terrain.entry);
    }
    let next = move || {
        let hollow = any_of(sites, random)?;
        sites ^= hollow;
        let hidden = terrain.hidden | if kind.hiding == Hiding::All { hollow } else { 0 };
        Some(Terrain {
            hollows: terrain.hollows | hollow,
            ice: terrain.ice & !hollow,
            hidden,
            ..*terrain
        })
    };
    std::iter::from_fn(next)
}

/// The tiles, wall or floor, with floor on two opposite sides and wall on the other two.
fn doorways(walls: &Walls) -> TileSet {
    let Terrain { floor, entry, exit, .. } = walls.terrain;
    let [left, up, right, down] = Dir::ALL.map(|dir| shift(floor, dir));
    let between = left & right & !(up | down) | up & down & !(left | right);
    between & block(walls.corner, walls.size) & !(entry | exit)
}

/// The tiles that a stone can be pushed off.
fn passable(terrain: &Terrain) -> TileSet {
    let [left, up, right, down] = Dir::ALL.map(|dir| shift(terrain.floor, dir));
    left & right | up & down
}

/// Where a hollow or plate may go: in the hall, where a stone can come from two pushes away.
fn sites(walls: &Walls, terrain: &Terrain) -> TileSet {
    let reached = terrain.one_push_on(terrain.one_push_on(terrain.floor));
    reached & walls.hall & !(terrain.pits | terrain.entry | terrain.exit)
}

fn dig(walls: &Walls, terrain: &Terrain, kind: &RoomKind, random: &mut Random) -> Option<TileSet> {
    let ends = terrain.entry | terrain.exit;
    let pits = match kind.digging {
        Digging::None => return Some(0),
        Digging::Shaft => {
            let pit = any_of(walls.hall & terrain.floor, random)?;
            pit | random.pick(&walls.images(pit))? & terrain.floor
        }
        Digging::Bend => {
            let floor = terrain.floor;
            let is_neck = |&pit: &TileSet| flood(terrain.entry, floor ^ pit) & terrain.exit == 0;
            any_of(each(floor & !ends & !passable(terrain)).filter(is_neck).sum(), random)?
        }
        Digging::Trench(width) => {
            let through = any_of(walls.hall, random)?;
            let across = random.pick(&Dir::ALL)?;
            let (one_way, other_way) = (across.clockwise(), across.clockwise().opposite());
            let line = spread(through, |line| {
                line | (shift(line, one_way) | shift(line, other_way)) & terrain.floor
            });
            (1..width).fold(line, |pits, _| pits | shift(pits, across) & terrain.floor)
        }
    };
    (pits & ends == 0 && pits.count_ones() <= MOST_PITS).then_some(pits)
}

/// A sheet of ice that is centred on at least one axis of the hall.
fn freeze(walls: &Walls, terrain: &Terrain, random: &mut Random) -> Option<TileSet> {
    let off_centre = random.below(3);
    let mut span = |axis: u32, start: i32, whole: u32| {
        let margin = random.below(whole.div_ceil(2));
        let offset = if axis == off_centre { random.below(2 * margin + 1) } else { margin };
        (start + offset as i32, whole - 2 * margin)
    };
    let (x, width) = span(0, walls.corner.x, walls.size.width);
    let (y, height) = span(1, walls.corner.y, walls.size.height);
    let ice = block(Pos::new(x, y), Size::new(width, height)) & terrain.bare();
    let is_sheet = flood(each(ice).next()?, ice) == ice;
    let percent = 100 * ice.count_ones() / terrain.floor.count_ones();
    (is_sheet && (18..=55).contains(&percent)).then_some(ice)
}

/// `count` of `sites`, set out as `seating` asks.
fn seat(
    walls: &Walls,
    sites: TileSet,
    seating: Seating,
    count: u32,
    random: &mut Random,
) -> Option<TileSet> {
    let first = any_of(sites, random)?;
    let targets = match seating {
        Seating::Any => {
            let seating = random.pick(&[Seating::Row, Seating::Cluster, Seating::Mirrored])?;
            seat(walls, sites, seating, count, random)?
        }
        Seating::Row => {
            let dir = random.pick(&Dir::ALL)?;
            (1..count).fold(first, |row, _| row | shift(row, dir) & sites)
        }
        Seating::Cluster => (1..count).try_fold(first, |cluster, _| {
            Some(cluster | any_of(beside(cluster) & sites & !cluster, random)?)
        })?,
        Seating::Mirrored => {
            let axis = random.below(3) as usize;
            let mut targets: TileSet = 0;
            while targets.count_ones() < count {
                let site = any_of(sites & !targets, random)?;
                targets |= site | walls.images(site)[axis];
            }
            targets
        }
    };
    (targets & !sites == 0 && targets.count_ones() == count).then_some(targets)
}
