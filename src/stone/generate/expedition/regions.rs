//! Shares the districts out among the regions, and picks the district of the sanctum.
//!
//! The districts are put in the order in which the journey should pass them, which depends on the
//! city's [form](CityForm). That order is then cut into parts.

use super::dice::one_of;
use super::districts::squared_distance;
use crate::grid::{Dir, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::places::Region;

/// A full turn, in the unit of [`bearing`].
const TURN: i32 = 4000;
/// The fewest districts that can make a ring round a citadel.
const LEAST_FOR_CITADEL: usize = 18;

/// Where each region of the ring round a citadel ends, in percent of the ring's districts. The first
/// two are short, so that a player meets three ideas soon.
const RING_ENDS: [usize; 4] = [25, 43, 72, 100];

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

pub(super) struct RegionShares {
    /// For each district, its region's index in [`Region::ALL`].
    pub(super) stages: Vec<usize>,
    pub(super) last: usize,
}

/// The cell round which the journey's first two regions will lie: near an end of a long city, or near
/// the edge of any other.
pub(super) fn early_quarter(size: Size, random: &mut Random) -> Pos {
    let margin = (size.width.min(size.height) as i32 / 6).min(34);
    let inner = Rect::of(size).inset(margin, margin);
    let mut sides = Dir::ALL.to_vec();
    sides.retain(|side| !is_long(size) || side.is_horizontal() == (size.width > size.height));
    let edge = inner.edge(one_of(random, &sides));
    one_of(random, &edge.positions().collect::<Vec<Pos>>())
}

fn is_long(size: Size) -> bool {
    size.width.max(size.height) >= 2 * size.width.min(size.height)
}

/// `seeds` are the cells from which the districts will grow, and `early` is the [`early_quarter`].
pub(super) fn share_out(
    size: Size,
    seeds: &[Pos],
    early: Pos,
    random: &mut Random,
) -> RegionShares {
    let count = seeds.len();
    let form = match count {
        _ if is_long(size) => CityForm::Strip,
        LEAST_FOR_CITADEL.. => CityForm::Citadel,
        _ => CityForm::Wheel,
    };
    let mut order: Vec<usize> = (0..count).collect();
    let mut middle = Rect::of(size).centre();
    let mut citadel = Vec::new();
    if form == CityForm::Citadel {
        order.sort_by_key(|&district| squared_distance(seeds[district], middle));
        middle = seeds[order[random.below(1 + count as u32 / 16) as usize]];
        order.sort_by_key(|&district| squared_distance(seeds[district], middle));
        citadel.extend(order.drain(..count / 6));
    }
    let sense = if random.chance(1, 2) { 1 } else { -1 };
    let from_early = |seed: Pos| bearing(seed - middle) - bearing(early - middle);
    order.sort_by_key(|&district| match (form, seeds[district]) {
        (CityForm::Strip, seed) if size.width > size.height => {
            seed.x * (middle.x - early.x).signum()
        }
        (CityForm::Strip, seed) => seed.y * (middle.y - early.y).signum(),
        (_, seed) => (sense * from_early(seed)).rem_euclid(TURN),
    });
    let parts = Region::ALL.len() - usize::from(form == CityForm::Citadel);
    if form != CityForm::Strip {
        // The first region then ends, and the second begins, at the early quarter.
        let first_part = order.len() / parts;
        order.rotate_right(first_part);
    }

    let mut stages = vec![Region::ALL.len() - 1; count];
    for (place, &district) in order.iter().enumerate() {
        stages[district] = if form == CityForm::Citadel {
            RING_ENDS.partition_point(|&end| end <= 100 * place / order.len())
        } else {
            // Rounded so that the last region is never the smallest: it must teach before the sanctum.
            ((place + 1) * parts - 1) / order.len()
        };
    }
    let last = *citadel.first().unwrap_or(&order[order.len() - 1]);
    RegionShares { stages, last }
}

/// Rises with the angle of `offset`. It is measured round a diamond, which needs no trigonometry.
fn bearing(offset: Pos) -> i32 {
    let rise = offset.y * (TURN / 4) / (offset.x.abs() + offset.y.abs()).max(1);
    if offset.x >= 0 { rise } else { TURN / 2 - rise }
}
