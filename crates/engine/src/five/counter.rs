//! Counts one thread's nodes, and says when its search must end.

use crate::{Budget, Limits, limits::TimeManager};

/// Nodes between looks at the clock and the stop flag: about a tenth of a millisecond.
const POLL_INTERVAL: u64 = 128;

#[derive(Clone)]
pub(super) struct NodeCounter {
    time: TimeManager,
    most_nodes: u64,
    nodes: u64,
    is_spent: bool,
}

impl NodeCounter {
    pub(super) fn new(limits: &Limits) -> Self {
        Self::start(TimeManager::start(limits.clone()))
    }

    fn start(time: TimeManager) -> Self {
        Self { time, most_nodes: u64::MAX, nodes: 0, is_spent: false }
    }

    /// Also ends the search after `most_nodes`, whatever the budget.
    pub(super) fn capped(self, most_nodes: u64) -> Self {
        Self { most_nodes, ..self }
    }

    /// A counter for a sub-search that may spend one part in `parts` of the same budget from now.
    pub(super) fn part(&self, parts: u32) -> Self {
        let time = self.time.start_part(self.time.budget().share(parts));
        Self::start(time).capped(self.most_nodes / u64::from(parts))
    }

    /// Runs `search` on this budget, for at most half as many nodes as have been visited so far.
    pub(super) fn run_subsearch<T>(&mut self, search: impl FnOnce(Self) -> (T, Self)) -> T {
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
        match self.time.budget() {
            Budget::Nodes(nodes) => nodes.min(self.most_nodes),
            Budget::Time(_) | Budget::Unlimited => self.most_nodes,
        }
    }

    /// Counts a node, and tells whether the search must end.
    #[inline]
    pub(super) fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.is_spent = self.nodes >= self.most_nodes || self.time.is_spent(self.nodes);
        }
        self.is_spent
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }
}
