//! Draws a room's walls, and places its hollows and pit.

use super::brief::{Brief, Extra};
use super::room::{Doors, Room, Tiles, each};
use crate::grid::{Pos, Size};
use crate::random::Random;

/// The plan of a room before any of it has fallen in.
#[derive(Clone, Copy)]
enum Plan {
    Hall,
    Pillars,
    Ell,
    Zigzag,
    Round,
    Cloister,
    Parted,
}

/// How many rooms are sketched at most to find one that is worth a search.
const SKETCHES: u32 = 10;

/// The first sketch that promises enough pushes for `brief`, or else the one that promises most.
pub(super) fn draw(doors: Doors, brief: &Brief, random: &mut Random) -> Option<Room> {
    let mut best = (0, None);
    for room in (0..SKETCHES).filter_map(|_| sketch(doors, brief, random)) {
        let promise = promised_pushes(&room, brief.hollows());
        if promise * brief.stones >= brief.least_pushes() * brief.hollows() {
            return Some(room);
        } else if promise > best.0 {
            best = (promise, Some(room));
        }
    }
    best.1
}

/// The pushes that `stones` stones would need from the farthest tiles, if none were in the way.
fn promised_pushes(room: &Room, stones: u32) -> u32 {
    let (mut near, mut promise) = (room.hollows, 0);
    let live = room.feeding(room.hollows, room.floor);
    while near != live {
        promise += (live & !near).count_ones().min(stones);
        near = room.one_push_from(near, room.floor);
    }
    promise
}

/// A room small enough to search, or `None` if this try came to nothing.
fn sketch(doors: Doors, brief: &Brief, random: &mut Random) -> Option<Room> {
    use Plan::*;
    let mut room = Room::new(doors);
    let plan = random.pick(&[Hall, Pillars, Ell, Zigzag, Round, Cloister, Parted])?;
    let walls = plan.walls(&room, random);
    if !build(&mut room, walls) {
        return None;
    }
    for _ in 0..brief.hollows() {
        room.hollows |= place_hollow(&room, random)?;
    }
    if brief.extra == Some(Extra::Pit) {
        room.pit = place_pit(&room, random)?;
    }
    let rubble = 1 + random.below(3);
    for fallen in 0..room.floor.count_ones() {
        if fallen >= rubble && estimate_positions(&room, brief) <= brief.positions() {
            return Some(room);
        }
        let block = any_of(room.floor & !room.hollows & !room.pit, random)?;
        build(&mut room, block);
    }
    None
}

impl Plan {
    fn walls(self, room: &Room, random: &mut Random) -> Tiles {
        let Size { width, height } = room.size;
        let (right, bottom) = (width as i32 - 1, height as i32 - 1);
        let flip_x = random.chance(1, 2);
        let flip_y = random.chance(1, 2);
        let mut within = |side: u32| 1 + random.below(side / 2) as i32;
        let cut = Pos::new(within(width), within(height));
        let gap = within(width.min(height));
        room.tiles_where(|pos| {
            let x = if flip_x { right - pos.x } else { pos.x };
            let y = if flip_y { bottom - pos.y } else { pos.y };
            let inset = Pos::new(x.min(right - x), y.min(bottom - y));
            let (along, across) =
                if width >= height { (x - right / 2, y) } else { (y - bottom / 2, x) };
            match self {
                Plan::Hall => false,
                Plan::Pillars => inset == Pos::new(cut.x.min(2), cut.y.min(2)),
                Plan::Ell => x < cut.x && y < cut.y,
                Plan::Zigzag => x < cut.x && y < cut.y || right - x < cut.x && bottom - y < cut.y,
                Plan::Round => inset.x + inset.y < gap.min(2),
                Plan::Cloister => inset.x >= 2 && inset.y >= 2,
                Plan::Parted => along == 0 && across != gap - 1 && across != gap + 1,
            }
        })
    }
}

/// Adds `walls`, unless they would split the room, block a door or strand a hollow.
fn build(room: &mut Room, walls: Tiles) -> bool {
    let floor = room.floor & !walls | room.entry | room.exit;
    let is_sound = room.flood(room.entry, floor) == floor
        && each(room.hollows).all(|hollow| is_fillable(room, hollow, floor));
    if is_sound {
        room.floor = floor;
    }
    is_sound
}

/// Whether a stone can come to `hollow` from far enough away to be worth pushing.
fn is_fillable(room: &Room, hollow: Tiles, floor: Tiles) -> bool {
    room.feeding(hollow, floor).count_ones() > 5
}

/// Hollows often lie side by side, because a seated stone is then in the way of the next.
fn place_hollow(room: &Room, random: &mut Random) -> Option<Tiles> {
    let free = room.floor & !room.hollows & !room.entry & !room.exit;
    let fillable: Tiles = each(free).filter(|&tile| is_fillable(room, tile, room.floor)).sum();
    let adjoining = fillable & room.beside(room.hollows);
    any_of(if adjoining != 0 && random.chance(1, 2) { adjoining } else { fillable }, random)
}

/// A pit goes where it is likely to be in the way: before the gate, or beside a hollow.
fn place_pit(room: &Room, random: &mut Random) -> Option<Tiles> {
    let in_the_way = room.exit | room.beside(room.hollows) & room.floor & !room.hollows;
    let fillable = each(in_the_way & !room.entry).filter(|&pit| is_fillable(room, pit, room.floor));
    let places: Tiles = fillable.sum();
    any_of(if places & room.exit != 0 && random.chance(1, 2) { room.exit } else { places }, random)
}

/// The ways to spread the stones over the tiles from which they can still be of use.
fn estimate_positions(room: &Room, brief: &Brief) -> u64 {
    let live = u64::from(room.feeding(room.hollows | room.pit, room.floor).count_ones());
    let ways =
        |stones: u32| (0..u64::from(stones)).fold(1, |n, k| n * live.saturating_sub(k) / (k + 1));
    let resting = u64::from(room.floor.count_ones()) - live;
    let has_loose_end = brief.extra.is_some() && room.pit != room.exit;
    ways(brief.stones) + if has_loose_end { ways(brief.hollows()) * resting / 2 } else { 0 }
}

pub(super) fn any_of(tiles: Tiles, random: &mut Random) -> Option<Tiles> {
    each(tiles).nth(random.below(tiles.count_ones()) as usize)
}
