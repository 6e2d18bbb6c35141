//! What a move in a puzzle is answered with.

use inarow_rules::{Action, Cell};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Miss, PuzzleTheme};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ruling {
    /// The move reaches the goal.
    Solved,
    /// The move is right so far. `reply` is the computer's best defence, after which a win takes
    /// at most `moves` more. A defence that only postpones the danger goes on too, without `moves`.
    Continues { reply: Action, moves: Option<u16> },
    /// The move misses the goal. `refutation` starts with the computer's reply, and is empty if
    /// the game is over.
    Failed { refutation: Vec<Cell> },
}

/// A ruling with what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Response {
    pub ruling: Ruling,
    /// For a right move: the idea that it carries out, if that has a name.
    pub idea: Option<PuzzleTheme>,
    /// For every wrong move.
    pub miss: Option<Miss>,
}

impl Response {
    pub(super) const fn right(ruling: Ruling, idea: Option<PuzzleTheme>) -> Self {
        Self { ruling, idea, miss: None }
    }

    pub(super) const fn wrong(refutation: Vec<Cell>, miss: Miss) -> Self {
        Self { ruling: Ruling::Failed { refutation }, idea: None, miss: Some(miss) }
    }
}
