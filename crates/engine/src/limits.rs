//! What a search may spend, and how it is told to stop.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Time(Duration),
    /// Repeatable on one thread, which is what tests and generators need.
    Nodes(u64),
    /// Until the answer is exact or the search is stopped.
    Unlimited,
}

impl Budget {
    /// One part in `parts` of this budget.
    pub(crate) fn share(self, parts: u32) -> Self {
        match self {
            Self::Time(time) => Self::Time(time / parts),
            Self::Nodes(nodes) => Self::Nodes(nodes / u64::from(parts)),
            Self::Unlimited => Self::Unlimited,
        }
    }
}

/// A flag that another thread raises to end a search, which then returns within 50 ms.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        #[cfg(feature = "worker")]
        if crate::worker::is_stopped() {
            return true;
        }
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone, Debug)]
pub struct Limits {
    pub budget: Budget,
    pub stop: Stop,
}

impl Limits {
    pub fn new(budget: Budget) -> Self {
        Self { budget, stop: Stop::default() }
    }
}

/// The limits of a search that has begun. Both engines ask it when to stop.
#[derive(Clone)]
pub(crate) struct TimeManager {
    limits: Limits,
    /// Only a budget of time reads the clock.
    started: Option<Instant>,
}

impl TimeManager {
    pub(crate) fn start(limits: Limits) -> Self {
        let started = matches!(limits.budget, Budget::Time(_)).then(Instant::now);
        Self { limits, started }
    }

    pub(crate) fn budget(&self) -> Budget {
        self.limits.budget
    }

    /// Starts the clock of a sub-search, which has its own budget and obeys the same stop.
    pub(crate) fn start_part(&self, budget: Budget) -> Self {
        Self::start(Limits { budget, stop: self.limits.stop.clone() })
    }

    /// Whether the search must end, having visited `nodes`.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        self.limits.stop.is_raised()
            || match self.limits.budget {
                Budget::Time(time) => self.started.is_some_and(|started| started.elapsed() >= time),
                Budget::Nodes(most) => nodes >= most,
                Budget::Unlimited => false,
            }
    }
}

/// The share of the machine that an engine takes. Its table is allocated on first use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub threads: usize,
    pub table_bytes: usize,
}

impl Default for Resources {
    fn default() -> Self {
        Self { threads: 1, table_bytes: 64 << 20 }
    }
}
