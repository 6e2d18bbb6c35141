//! What is wrong with a wrong move.

use inarow_engine::Value;
use inarow_rules::{Cell, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PuzzleGoal;
use crate::{
    line,
    shapes::{all_caro_blocks, immediate_wins},
};

/// After a missed win, a loss that is further off than this many moves is beside the point.
const NEAR_LOSS: u16 = 5;

/// Serialises as a `code` with values, which the UI words. `cell` is the opponent's reply, and
/// `moves` counts the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Miss {
    /// The opponent was about to win, and does.
    Unblocked { cell: Cell },
    /// Four in a row: the disc opens the cell above it, where the opponent wins.
    OpensCell { cell: Cell },
    /// The opponent is proved to win.
    Loses { cell: Cell, moves: u16 },
    /// The danger that the player was to stop is still there after the reply.
    DangerStays { cell: Cell },
    /// The move wins too, but not in time.
    Slower { moves: u16 },
    /// The move makes a threat that the opponent blocks, and then no win is found in time.
    Blocked { cell: Cell },
    /// The opponent has a free move, after which no win is found in time.
    Escapes { cell: Cell },
    /// The move ends the game without a win.
    Drawn,
}

impl Miss {
    /// Explains the move from `before` to `after`. `value` is that of the `refutation` to the
    /// opponent, where a search has given one.
    pub(super) fn of(
        goal: PuzzleGoal,
        [before, after]: [&Position; 2],
        refutation: &[Cell],
        value: Option<Value>,
    ) -> Self {
        let Some(&cell) = refutation.first() else { return Self::Drawn };
        let (player, opponent) = (before.turn(), after.turn());
        match value {
            _ if immediate_wins(before, opponent).contains(&cell) => Self::Unblocked { cell },
            _ if immediate_wins(after, opponent).contains(&cell) => Self::OpensCell { cell },
            Some(Value::Win { moves }) if moves <= NEAR_LOSS => Self::Loses { cell, moves },
            Some(Value::Loss { moves }) if matches!(goal, PuzzleGoal::QuickWin { .. }) => {
                Self::Slower { moves: moves + 1 }
            }
            None if line::wins(after, refutation) => {
                Self::Loses { cell, moves: line::moves(refutation) }
            }
            None => Self::DangerStays { cell },
            _ if immediate_wins(after, player).contains(&cell) => Self::Blocked { cell },
            _ if all_caro_blocks(after).contains(&cell) => Self::Blocked { cell },
            _ => Self::Escapes { cell },
        }
    }
}
