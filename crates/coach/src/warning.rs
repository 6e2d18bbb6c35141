//! A mistake that a beginner could have seen, for a game that stops to teach.

use inarow_engine::{Engine, Stop};
use inarow_rules::{Cell, Game, Position};
use serde::{Deserialize, Serialize};

use crate::{
    Reason, Reviewer, Stopped,
    reason::{self, Finding, PLAIN_MOVES},
    run,
    shapes::immediate_wins,
};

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
        let found = review.and_then(|review| Some((review.reason?, review.cells))).or_else(|| {
            let threat = avoidable_win(before.position(), game.position(), stop)?;
            Some((threat.reason, threat.cells))
        });
        if stop.is_raised() {
            return Err(Stopped);
        }
        Ok(found.and_then(|(reason, cells)| {
            let answers = match reason {
                Reason::MissedWin { .. } => missed,
                _ => allowed,
            };
            (!answers.is_empty()).then_some(Self { reason, cells, answers })
        }))
    }
}

/// The plain win that the move to `after` allowed, if another would have blocked it. A review does
/// not fault that in a game that is soon lost anyway, but a beginner has to learn the block.
fn avoidable_win(before: &Position, after: &Position, stop: &Stop) -> Option<Finding> {
    let win = reason::allowed_run(before, after, PLAIN_MOVES, stop)?;
    let blocks = |next: Position| {
        // A threat of the player's own only puts a run off.
        immediate_wins(&next, next.turn()).is_empty()
            && (win.moves() == 1
                || immediate_wins(&next, before.turn()).is_empty()
                    && quick_wins(&next, stop).is_empty())
    };
    before.legal().filter_map(|cell| before.after(cell).ok()).any(blocks).then_some(win)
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
