//! Draws a room's walls, and places its hollows and pit.

use super::bitboard::{RoomBits, RoomFrame, TileSet, each};
use super::spec::{ChamberSpec, ExtraStone};
use crate::grid::{Pos, Size};
use crate::random::Random;

/// The walls of a room, before single blocks of rubble are added.
#[derive(Clone, Copy)]
enum FloorPlan {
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

/// The first sketch whose estimate of pushes is enough for `spec`, or else the one with the most.
pub(super) fn draw(doors: RoomFrame, spec: &ChamberSpec, random: &mut Random) -> Option<RoomBits> {
    let mut best = (0, None);
    for room in (0..SKETCHES).filter_map(|_| sketch(doors, spec, random)) {
        let estimate = estimate_pushes(&room, spec.hollows());
        if estimate * spec.stones >= spec.least_pushes() * spec.hollows() {
            return Some(room);
        } else if estimate > best.0 {
            best = (estimate, Some(room));
        }
    }
    best.1
}

/// The pushes that `stones` stones would need from the farthest tiles, if none were in the way.
fn estimate_pushes(room: &RoomBits, stones: u32) -> u32 {
    let (mut near, mut estimate) = (room.hollows, 0);
    let live = room.feeding(room.hollows, room.floor);
    while near != live {
        estimate += (live & !near).count_ones().min(stones);
        near = room.one_push_from(near, room.floor);
    }
    estimate
}

/// A room small enough to search, or `None` if this try came to nothing.
fn sketch(doors: RoomFrame, spec: &ChamberSpec, random: &mut Random) -> Option<RoomBits> {
    use FloorPlan::*;
    let mut room = RoomBits::new(doors);
    let plan = random.pick(&[Hall, Pillars, Ell, Zigzag, Round, Cloister, Parted])?;
    let walls = plan.walls(&room, random);
    if !build(&mut room, walls) {
        return None;
    }
    for _ in 0..spec.hollows() {
        room.hollows |= place_hollow(&room, random)?;
    }
    if spec.extra == Some(ExtraStone::Pit) {
        room.pit = place_pit(&room, random)?;
    }
    let rubble = 1 + random.below(3);
    for fallen in 0..room.floor.count_ones() {
        if fallen >= rubble && estimate_positions(&room, spec) <= spec.positions() {
            return Some(room);
        }
        let block = any_of(room.floor & !room.hollows & !room.pit, random)?;
        build(&mut room, block);
    }
    None
}

impl FloorPlan {
    fn walls(self, room: &RoomBits, random: &mut Random) -> TileSet {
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
                FloorPlan::Hall => false,
                FloorPlan::Pillars => inset == Pos::new(cut.x.min(2), cut.y.min(2)),
                FloorPlan::Ell => x < cut.x && y < cut.y,
                FloorPlan::Zigzag => {
                    x < cut.x && y < cut.y || right - x < cut.x && bottom - y < cut.y
                }
                FloorPlan::Round => inset.x + inset.y < gap.min(2),
                FloorPlan::Cloister => inset.x >= 2 && inset.y >= 2,
                FloorPlan::Parted => along == 0 && across != gap - 1 && across != gap + 1,
            }
        })
    }
}

/// Adds `walls`, unless they would split the room, block a door or strand a hollow.
fn build(room: &mut RoomBits, walls: TileSet) -> bool {
    let floor = room.floor & !walls | room.entry | room.exit;
    let is_sound = room.flood(room.entry, floor) == floor
        && each(room.hollows).all(|hollow| is_fillable(room, hollow, floor));
    if is_sound {
        room.floor = floor;
    }
    is_sound
}

/// Whether a stone can come to `hollow` from far enough away to be worth pushing.
fn is_fillable(room: &RoomBits, hollow: TileSet, floor: TileSet) -> bool {
    room.feeding(hollow, floor).count_ones() > 5
}

/// Hollows often lie side by side, because a seated stone is then in the way of the next.
fn place_hollow(room: &RoomBits, random: &mut Random) -> Option<TileSet> {
    let free = room.floor & !room.hollows & !room.entry & !room.exit;
    let fillable: TileSet = each(free).filter(|&tile| is_fillable(room, tile, room.floor)).sum();
    let adjoining = fillable & room.beside(room.hollows);
    any_of(if adjoining != 0 && random.chance(1, 2) { adjoining } else { fillable }, random)
}

/// A pit goes where it is likely to be in the way: before the gate, or beside a hollow.
fn place_pit(room: &RoomBits, random: &mut Random) -> Option<TileSet> {
    let in_the_way = room.exit | room.beside(room.hollows) & room.floor & !room.hollows;
    let fillable = each(in_the_way & !room.entry).filter(|&pit| is_fillable(room, pit, room.floor));
    let places: TileSet = fillable.sum();
    any_of(if places & room.exit != 0 && random.chance(1, 2) { room.exit } else { places }, random)
}

/// About how many positions a search would visit: the ways to spread the stones over the tiles
/// from which they can still reach a hollow or the pit.
fn estimate_positions(room: &RoomBits, spec: &ChamberSpec) -> u64 {
    let live = u64::from(room.feeding(room.hollows | room.pit, room.floor).count_ones());
    let paths =
        |stones: u32| (0..u64::from(stones)).fold(1, |n, k| n * live.saturating_sub(k) / (k + 1));
    let resting = u64::from(room.floor.count_ones()) - live;
    let has_loose_end = spec.extra.is_some() && room.pit != room.exit;
    paths(spec.stones) + if has_loose_end { paths(spec.hollows()) * resting / 2 } else { 0 }
}

pub(super) fn any_of(tiles: TileSet, random: &mut Random) -> Option<TileSet> {
    each(tiles).nth(random.below(tiles.count_ones()) as usize)
}
