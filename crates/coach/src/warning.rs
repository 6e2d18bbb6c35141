//! A mistake that a beginner could have seen, for a game that stops to teach.

use inarow_engine::{Engine, Stop};
use inarow_rules::{Cell, Game, Position};
use serde::{Deserialize, Serialize};

use crate::{Reason, Reviewer, Stopped, run, shapes::immediate_wins};

/// The longest win, in the winner's moves, that a beginner is expected to see.
const PLAIN_MOVES: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Warning {
    pub reason: Reason,
    /// The cells that prove the reason.
    pub cells: Vec<Cell>,
    /// Each first move of the win that was allowed, or missed.
    pub answers: Vec<Cell>,
}

impl Warning {
    /// The warning on the last move of `game`, if it allowed or missed a win in one or two moves.
    pub fn of(game: &Game, engine: &mut Engine, stop: &Stop) -> Result<Option<Self>, Stopped> {
        let Some(index) = game.actions().len().checked_sub(1) else { return Ok(None) };
        let before = game.rewound(index);
        let [missed, allowed] = [before.position(), game.position()].map(|at| quick_wins(at, stop));
        if missed.is_empty() && allowed.is_empty() {
            return if stop.is_raised() { Err(Stopped) } else { Ok(None) };
        }
        let review = Reviewer::last_move(game, engine, stop)?;
        Ok(review.and_then(|review| {
            let reason = review.reason?;
            let answers = match reason {
                Reason::MissedWin { .. } => missed,
                _ => allowed,
            };
            (!answers.is_empty()).then_some(Self { reason, cells: review.cells, answers })
        }))
    }
}

/// The first moves of the quickest plain wins for the side to move.
fn quick_wins(position: &Position, stop: &Stop) -> Vec<Cell> {
    match immediate_wins(position, position.turn()) {
        wins if wins.is_empty() && position.outcome().is_none() => {
            run::starts(position, PLAIN_MOVES, stop)
        }
        wins => wins,
    }
}
