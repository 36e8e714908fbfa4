//! Shares the districts out among the regions, and picks the district of the sanctum.
//!
//! The districts are put in the order in which the journey should pass them, which depends on the
//! city's [form](CityForm). That order is then cut into equal parts, or round a citadel by angle.

use super::dice::one_of;
use super::districts::squared_distance;
use crate::grid::{Dir, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::places::Region;

/// A full turn, in the unit of [`bearing`].
const TURN: i32 = 4000;
/// The fewest districts that can make a ring round a citadel.
const LEAST_FOR_CITADEL: usize = 18;

/// Where the second, third and fourth regions end in the ring round a citadel, in percent of a turn
/// from the early quarter. The first takes the rest. The second and third are short, so that a
/// player soon has met four ideas.
const RING_ENDS: [i32; 3] = [17, 37, 69];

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
    let turned = |district: usize| {
        (sense * (bearing(seeds[district] - middle) - bearing(early - middle))).rem_euclid(TURN)
    };
    order.sort_by_key(|&district| match (form, seeds[district]) {
        (CityForm::Strip, seed) if size.width > size.height => {
            seed.x * (middle.x - early.x).signum()
        }
        (CityForm::Strip, seed) => seed.y * (middle.y - early.y).signum(),
        _ => turned(district),
    });

    let mut stages = vec![Region::ALL.len() - 1; count];
    for (place, &district) in order.iter().enumerate() {
        stages[district] = match form {
            CityForm::Citadel => {
                (1 + RING_ENDS.partition_point(|&end| end <= 100 * turned(district) / TURN)) % 4
            }
            // Rounded so that the last region is never the smallest: it must teach before the sanctum.
            _ => ((place + 1) * Region::ALL.len() - 1) / count,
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
