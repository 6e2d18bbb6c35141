//! Counts the nodes of all threads, and says when a search must end.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Budget, Limits, limits::TimeManager};

pub(super) struct SharedCounter<'a> {
    time: TimeManager,
    nodes: AtomicU64,
    /// The counter of the larger search, which counts these nodes too.
    parent: Option<&'a SharedCounter<'a>>,
}

impl SharedCounter<'_> {
    pub(super) fn new(limits: Limits) -> Self {
        Self { time: TimeManager::start(limits), nodes: AtomicU64::new(0), parent: None }
    }

    /// A counter for one step, which is spent after `budget` or when this one is.
    pub(super) fn part(&self, budget: Budget) -> SharedCounter<'_> {
        SharedCounter {
            time: self.time.start_part(budget),
            nodes: AtomicU64::new(0),
            parent: Some(self),
        }
    }

    /// A counter for one step, which may spend one in `parts` of this one's budget.
    pub(super) fn share(&self, parts: u32) -> SharedCounter<'_> {
        self.part(self.time.budget().share(parts))
    }

    pub(super) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        if let Some(parent) = self.parent {
            parent.count(nodes);
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.time.is_spent(self.nodes()) || self.parent.is_some_and(Self::is_spent)
    }
}
