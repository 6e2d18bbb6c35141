//! What each level may see and spend. Players know the levels by their strength, so a stronger
//! engine gets numbers with which each level still scores half against its earlier self.

use super::{counter::NodeCounter, sampling::Perception, score::Score};
use crate::{Level, Limits};

pub(super) struct FiveSkill {
    /// A level that has this samples its moves from the policy, and searches only in an opening.
    pub(super) perception: Option<Perception>,
    pub(super) depth: u32,
    /// Up to this much is added to each root move's score at random.
    pub(super) noise: Score,
    /// The level spends one part in this many of the budget.
    share: u32,
    /// Reached before a share of one second is, so that the level plays alike on any machine.
    most_nodes: u64,
}

impl FiveSkill {
    pub(super) fn of(level: Level) -> Self {
        let sampling = |own_five, fours, threes, temperature| Self {
            perception: Some(Perception { own_five, fours, threes, temperature }),
            ..Self::searching(1, 800, 32, 1_000)
        };
        match level.get() {
            1 => sampling(0.98, 0.8, 0.45, 1.8),
            2 => sampling(1.0, 0.95, 0.7, 1.35),
            3 => sampling(1.0, 1.0, 0.92, 0.85),
            4 => Self::searching(1, 800, 32, 1_000),
            5 => Self::searching(2, 260, 32, 2_000),
            6 => Self::searching(4, 70, 16, 3_000),
            7 => Self::searching(u32::MAX, 25, 6, 7_500),
            _ => Self::searching(u32::MAX, 6, 1, u64::MAX),
        }
    }

    const fn searching(depth: u32, noise: Score, share: u32, most_nodes: u64) -> Self {
        Self { perception: None, depth, noise, share, most_nodes }
    }

    pub(super) fn counter(&self, limits: &Limits) -> NodeCounter {
        NodeCounter::new(limits).part(self.share).capped(self.most_nodes)
    }
}
