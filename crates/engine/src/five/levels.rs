//! What each level may see and spend. The numbers are set by matches between neighbouring levels.

use super::{glance::Sight, meter::Meter, score::Score};
use crate::{Level, Limits};

pub(super) struct Style {
    /// Levels with a sight play at a glance, and search only to judge a Swap2 opening.
    pub(super) sight: Option<Sight>,
    pub(super) depth: u32,
    /// The most by which a whim may favour one move over another.
    pub(super) whim: Score,
    /// The level spends one part in this many of the budget.
    share: u32,
    /// Reached before a share of one second is, so that the level plays alike on any machine.
    most_nodes: u64,
}

impl Style {
    pub(super) fn of(level: Level) -> Self {
        let glancing = |own_five, fours, threes, temperature| Self {
            sight: Some(Sight { own_five, fours, threes, temperature }),
            ..Self::searching(1, 400, 32, 1_000)
        };
        match level.get() {
            1 => glancing(0.98, 0.8, 0.45, 1.8),
            2 => glancing(1.0, 0.95, 0.7, 1.4),
            3 => glancing(1.0, 1.0, 0.92, 0.9),
            4 => Self::searching(1, 400, 32, 1_000),
            5 => Self::searching(3, 160, 32, 2_000),
            6 => Self::searching(6, 70, 16, 8_000),
            7 => Self::searching(u32::MAX, 25, 6, 60_000),
            _ => Self::searching(u32::MAX, 6, 1, u64::MAX),
        }
    }

    const fn searching(depth: u32, whim: Score, share: u32, most_nodes: u64) -> Self {
        Self { sight: None, depth, whim, share, most_nodes }
    }

    pub(super) fn meter(&self, limits: &Limits) -> Meter {
        Meter::new(limits).part(self.share).capped(self.most_nodes)
    }
}
