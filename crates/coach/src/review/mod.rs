//! A verdict on every move of a game.

mod evaluation;
mod explain;
mod judge;
mod key;
mod lead;
mod move_review;
mod reviewer;
mod turn;
mod verdict;

use inarow_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use key::ReviewKey;
pub use move_review::MoveReview;
pub use reviewer::{ReviewStep, Reviewer};
pub use verdict::Verdict;
pub(crate) use {explain::defence_horizon, lead::turning_point};

/// A finished review. It rests on the moves alone, not on a resignation or a clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub key: ReviewKey,
    /// One for each of the game's actions, in order.
    pub moves: Vec<MoveReview>,
    /// The index of the last error that its player never recovered from. It may be subtle.
    pub turning_point: Option<usize>,
    /// The index of the move to show first, which always has a reason: [`Review::lead_for`] the
    /// seat that made the turning point, or without one the last move with a reason.
    pub lead: Option<usize>,
}

impl Review {
    /// The index of what `seat` could best have seen: the turning point if that is theirs and has
    /// a reason, or else their last move with one.
    pub fn lead_for(&self, seat: Seat) -> Option<usize> {
        lead::lead(&self.moves, self.turning_point, Some(seat))
    }
}
