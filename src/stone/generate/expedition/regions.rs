//! Shares the districts out among the regions, and picks the two ends of the journey.
//!
//! The districts are put in the order in which the journey should pass them, which depends on the
//! city's [form](CityForm). That order is then cut into equal parts.

use super::dice::between;
use super::districts::squared_distance;
use crate::grid::{Pos, Rect, Size};
use crate::random::Random;
use crate::stone::places::Region;

/// A full turn, in the unit of [`bearing`].
const TURN: i32 = 4000;
/// The fewest districts that can make a ring round a citadel.
const LEAST_FOR_CITADEL: usize = 18;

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
    /// The regions in the order of the journey. A city of under five districts leaves some out.
    pub(super) regions: Vec<Region>,
    /// For each district, its region's index in `regions`.
    pub(super) stages: Vec<usize>,
    pub(super) first: usize,
    pub(super) last: usize,
}

/// `seeds` are the cells from which the districts will grow.
pub(super) fn share_out(size: Size, seeds: &[Pos], random: &mut Random) -> RegionShares {
    let count = seeds.len();
    let mut regions = Region::ALL.to_vec();
    while regions.len() > count {
        regions.remove(between(random, 1, regions.len() as i32 - 2) as usize);
    }
    let form = match size.width.max(size.height) / size.width.min(size.height) {
        2.. => CityForm::Strip,
        _ if count >= LEAST_FOR_CITADEL => CityForm::Citadel,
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
    let first_bearing = between(random, 0, TURN - 1);
    order.sort_by_key(|&district| match (form, seeds[district]) {
        (CityForm::Strip, seed) if size.width > size.height => sense * seed.x,
        (CityForm::Strip, seed) => sense * seed.y,
        (_, seed) => (sense * bearing(seed - middle) - first_bearing).rem_euclid(TURN),
    });

    let mut stages = vec![regions.len() - 1; count];
    let parts = regions.len() - usize::from(form == CityForm::Citadel);
    for (place, &district) in order.iter().enumerate() {
        // Rounded so that the last region is never the smallest: it must teach before the sanctum.
        stages[district] = ((place + 1) * parts - 1) / order.len();
    }
    // The journey begins early in the first region, and towards the city's edge.
    let early = order[..order.len().div_ceil(3 * parts)].iter().copied();
    let first = early.max_by_key(|&d| squared_distance(seeds[d], middle)).unwrap_or(order[0]);
    let last = *citadel.first().unwrap_or(&order[order.len() - 1]);
    RegionShares { regions, stages, first, last }
}

/// Rises with the angle of `offset`. It is measured round a diamond, which needs no trigonometry.
fn bearing(offset: Pos) -> i32 {
    let rise = offset.y * (TURN / 4) / (offset.x.abs() + offset.y.abs()).max(1);
    if offset.x >= 0 { rise } else { TURN / 2 - rise }
}
