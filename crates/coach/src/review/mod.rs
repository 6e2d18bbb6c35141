//! A verdict on every move of a game.

mod evaluation;
mod explain;
mod key;
mod lead;
mod reviewer;
mod verdict;

use inarow_engine::{Engine, Stop, Value};
use inarow_rules::{Action, Cell, Color, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use key::ReviewKey;
pub use reviewer::{ReviewStep, Reviewer};
pub use verdict::Verdict;
pub(crate) use {explain::defence_horizon, lead::turning_point};

use crate::{Reason, Stopped};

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
    /// Takes every step of a [`Reviewer`] at once.
    pub fn of(game: &Game, engine: &mut Engine, stop: &Stop) -> Result<Self, Stopped> {
        let mut reviewer = Reviewer::new(game);
        loop {
            if let ReviewStep::Done(review) = reviewer.step(engine, stop)? {
                return Ok(review);
            }
        }
    }

    /// The index of what `seat` could best have seen: the turning point if that is theirs and has
    /// a reason, or else their last move with one.
    pub fn lead_for(&self, seat: Seat) -> Option<usize> {
        lead::lead(&self.moves, self.turning_point, Some(seat))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveReview {
    /// Into the game's actions: `game.rewound(index)` is the game before this move.
    pub index: usize,
    pub action: Action,
    /// Who acted.
    pub seat: Seat,
    /// The colour that moved, or for a choice in an opening the colour to move.
    pub color: Color,
    /// What the best move was worth to `color`.
    pub before: Value,
    /// What this move is worth to `color`. A forbidden move is a loss in 0.
    pub after: Value,
    pub verdict: Verdict,
    /// Whether `before` and `after` are both proven. A reason's line is proven either way.
    pub proven: bool,
    /// For the graph: the first colour's expected score after the move, from 0 to 1.
    pub graph: f32,
    /// A better move, if the verdict finds fault, the move was merely good, or a lost game could
    /// have lasted much longer.
    pub better: Option<Cell>,
    /// The play from before the move, starting with `better`. It is the proof of a missed win.
    pub better_line: Vec<Cell>,
    /// Given exactly for a [`Verdict::Mistake`] or a [`Verdict::Slip`].
    pub reason: Option<Reason>,
    /// The cells that prove the reason. Those still empty are filled by its line or threatened in it.
    pub cells: Vec<Cell>,
    /// If the verdict finds fault, the play from after the move, starting with the reply.
    pub refutation: Vec<Cell>,
}

impl MoveReview {
    /// Whose doing its `cells` are, if it has a reason.
    pub fn owner(&self) -> Option<Color> {
        Some(if self.reason?.is_own() { self.color } else { self.color.other() })
    }
}
