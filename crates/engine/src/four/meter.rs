//! Keeps the searches of one request within its limits.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use crate::{Budget, Limits};

pub(super) struct Meter<'a> {
    limits: Limits,
    started: Instant,
    nodes: AtomicU64,
    whole: Option<&'a Meter<'a>>,
}

impl Meter<'_> {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, started: Instant::now(), nodes: AtomicU64::new(0), whole: None }
    }

    /// A meter for one step, which is spent after `budget` or when this one is.
    pub(super) fn part(&self, budget: Budget) -> Meter<'_> {
        let limits = Limits { budget, stop: self.limits.stop.clone() };
        Meter { whole: Some(self), ..Meter::new(limits) }
    }

    /// A meter for one step, which may spend one in `parts` of this one's budget.
    pub(super) fn share(&self, parts: u32) -> Meter<'_> {
        self.part(self.limits.budget.share(parts))
    }

    pub(super) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        if let Some(whole) = self.whole {
            whole.count(nodes);
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.limits.is_spent(self.started, self.nodes()) || self.whole.is_some_and(Self::is_spent)
    }
}
