//! The parts of the map that a solution is done with.
//!
//! Cutting out a puzzle looks at all that can be reached from it, so without this a chain of
//! chambers would take time in the square of its length. Once a chamber is cleared, any part of the
//! graph that hangs on it alone, and holds no exit, relic or key left to fill, is *left behind* it.
//! No way leads through such a part, so the puzzles of other chambers need not look into it.

use super::graph::Node;

#[derive(Debug, Default)]
pub(crate) struct LeftBehind {
    /// For each node, the first chamber that it was left behind. Empty until one is.
    chamber_of: Vec<Option<Node>>,
}

impl LeftBehind {
    /// Nothing is left behind.
    pub(super) const NONE: &LeftBehind = &LeftBehind { chamber_of: Vec::new() };

    /// Notes that `nodes`, of a graph of `count`, lie behind `chamber`.
    pub(super) fn add(&mut self, nodes: &[Node], chamber: Node, count: usize) {
        self.chamber_of.resize(count, None);
        for &node in nodes {
            self.chamber_of[node].get_or_insert(chamber);
        }
    }

    pub(super) fn contains(&self, node: Node) -> bool {
        self.chamber_of.get(node).is_some_and(Option::is_some)
    }

    /// Whether the puzzle of `chamber` may ignore `node`. What lies behind the chamber itself may
    /// join two of its sides, and so still counts.
    pub(super) fn hides(&self, node: Node, chamber: Node) -> bool {
        self.chamber_of.get(node).is_some_and(|behind| behind.is_some_and(|it| it != chamber))
    }
}
