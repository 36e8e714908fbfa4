//! Advisors: each picks the one haul that best serves its own purpose, and that haul is free.

use super::score::Score;

#[derive(Clone, Copy)]
pub(super) enum Advisor {
    /// Fills the next cell of the packing plan.
    Pack,
    /// Joins pieces of floor.
    Connect,
    /// Brings a stray back into the plan.
    Fetch,
    /// Gets a stone out of the way of others.
    Unblock,
    /// Gets a stone out of a passage.
    Unplug,
}

impl Advisor {
    pub(super) const ALL: [Advisor; 5] =
        [Advisor::Pack, Advisor::Connect, Advisor::Fetch, Advisor::Unblock, Advisor::Unplug];

    /// How well it likes the step from `own` to `next`: lower is better, and `None` not at all.
    #[inline]
    pub(super) fn rank(self, own: Score, next: Score) -> Option<i32> {
        let is_harmless = next.strays <= own.strays
            && next.unpacked <= own.unpacked
            && next.regions <= own.regions;
        match self {
            Advisor::Pack => {
                (next.unpacked < own.unpacked && next.strays <= own.strays).then_some(0)
            }
            Advisor::Connect => (next.regions < own.regions).then_some(next.regions.into()),
            Advisor::Fetch => (is_harmless && next.strays < own.strays).then_some(0),
            Advisor::Unblock => {
                (is_harmless && next.hotspots < own.hotspots).then_some(next.hotspots.into())
            }
            Advisor::Unplug => (is_harmless && next.plugs < 0).then_some(next.plugs.into()),
        }
    }
}
