//! The heuristics of feature-space search, which its paper calls advisors.
//!
//! Among the transfers from a position, each heuristic picks the one that best serves its one
//! purpose. That transfer adds no weight, so it is tried before its siblings. Heuristics only
//! change the order of the search, so a poor pick costs time and never a solution.

use super::score::Score;

#[derive(Clone, Copy)]
pub(super) enum Heuristic {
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

impl Heuristic {
    pub(super) const ALL: [Heuristic; 5] = [
        Heuristic::Pack,
        Heuristic::Connect,
        Heuristic::Fetch,
        Heuristic::Unblock,
        Heuristic::Unplug,
    ];

    /// How well it likes the step from `current` to `next`: lower is better, and `None` not at all.
    #[inline]
    pub(super) fn rank(self, current: Score, next: Score) -> Option<i32> {
        let is_harmless = next.strays <= current.strays
            && next.unpacked <= current.unpacked
            && next.regions <= current.regions;
        match self {
            Heuristic::Pack => {
                (next.unpacked < current.unpacked && next.strays <= current.strays).then_some(0)
            }
            Heuristic::Connect => (next.regions < current.regions).then_some(next.regions.into()),
            Heuristic::Fetch => (is_harmless && next.strays < current.strays).then_some(0),
            Heuristic::Unblock => {
                (is_harmless && next.hotspots < current.hotspots).then_some(next.hotspots.into())
            }
            Heuristic::Unplug => (is_harmless && next.plugs < 0).then_some(next.plugs.into()),
        }
    }
}
