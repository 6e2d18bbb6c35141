use inarow_engine::Value;
use inarow_rules::{Action, Cell, Color, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Verdict;
use crate::Reason;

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
