//! Counts nodes and says when a search must end.

use std::time::Instant;

use crate::{Budget, Limits};

/// Nodes between looks at the clock and the stop flag: about a tenth of a millisecond.
const POLL_INTERVAL: u64 = 128;

#[derive(Clone)]
pub(super) struct Meter {
    limits: Limits,
    most_nodes: u64,
    started: Instant,
    nodes: u64,
    is_spent: bool,
}

impl Meter {
    pub(super) fn new(limits: &Limits) -> Self {
        let (limits, started) = (limits.clone(), Instant::now());
        Self { limits, most_nodes: u64::MAX, started, nodes: 0, is_spent: false }
    }

    /// Also ends the search after `most_nodes`, whatever the budget.
    pub(super) fn capped(self, most_nodes: u64) -> Self {
        Self { most_nodes, ..self }
    }

    /// A meter for a sub-search that may spend one part in `parts` of the same budget from now.
    pub(super) fn part(&self, parts: u32) -> Self {
        let limits =
            Limits { budget: self.limits.budget.share(parts), stop: self.limits.stop.clone() };
        Self::new(&limits).capped(self.most_nodes / u64::from(parts))
    }

    /// Runs `search` on this budget, for at most half as many nodes as have been visited so far.
    pub(super) fn lend<T>(&mut self, search: impl FnOnce(Self) -> (T, Self)) -> T {
        let (result, used) = search(self.clone().capped(self.most_nodes.min(self.nodes * 3 / 2)));
        self.nodes = used.nodes;
        result
    }

    #[cfg(test)]
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The most nodes that the search can visit.
    pub(super) fn most_nodes(&self) -> u64 {
        match self.limits.budget {
            Budget::Nodes(nodes) => nodes.min(self.most_nodes),
            Budget::Time(_) | Budget::Unlimited => self.most_nodes,
        }
    }

    /// Counts a node, and tells whether the search must end.
    #[inline]
    pub(super) fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.is_spent =
                self.nodes >= self.most_nodes || self.limits.is_spent(self.started, self.nodes);
        }
        self.is_spent
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }
}
