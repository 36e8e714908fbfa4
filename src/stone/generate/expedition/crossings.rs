//! The kinds of district, which differ in how they are crossed, and which district gets which.

use super::architecture::Architecture;
use super::dice::shuffle;
use super::districts::CityPlan;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Crossing {
    /// A paved street from door to door, past a wide plaza. It is the relief among the others.
    Avenue,
    /// Ring within ring of corridor, round the landmark and a relic.
    Labyrinth,
    /// A lake, crossed from island to island.
    Causeways,
    /// A forest of pillars, some of them fallen.
    Hypostyle,
    /// Rooms that open into one another.
    Palace,
    /// Winding trails through woods, dunes or caves.
    Wilds,
    /// A channel, which a stone bridges for those who would not walk round.
    Ford,
}

/// The crossings that `district` could have, the best first: those that no neighbour has, and of
/// them the one that was `chosen` longest ago. The route chooses first, so it meets every kind
/// before it meets one again.
pub(super) fn ranked(
    district: usize,
    plan: &CityPlan,
    chosen: &[(usize, Crossing)],
    random: &mut Random,
) -> Vec<Crossing> {
    if district == plan.first || district == plan.last {
        return vec![Crossing::Avenue];
    }
    let neighbours = &plan.districts[district].neighbours;
    let mut crossings = Architecture::of(plan.region(district)).crossings.to_vec();
    shuffle(random, &mut crossings);
    crossings.sort_by_cached_key(|&crossing| {
        let beside = neighbours.iter().filter(|&&other| {
            chosen.contains(&(other, crossing))
                || other == plan.last && crossing == Crossing::Avenue
        });
        (beside.count(), chosen.iter().rposition(|&(_, other)| other == crossing))
    });
    crossings
}
