use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Line,
    FullBoard,
    ForbiddenMove,
    Resignation,
    Time,
    Agreement,
    Abandonment,
    /// Two passes in a row. It counts as declared, since a record may play on after them.
    Passes,
}

impl Ending {
    /// Whether the moves alone show this ending. The others are declared.
    pub const fn is_on_board(self) -> bool {
        matches!(self, Self::Line | Self::FullBoard | Self::ForbiddenMove)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    pub ending: Ending,
}

impl Outcome {
    pub const fn win(winner: Color, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    FirstWon,
    SecondWon,
    Draw,
}

impl From<Option<Outcome>> for Status {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| outcome.winner) {
            None => Self::Playing,
            Some(Some(Color::First)) => Self::FirstWon,
            Some(Some(Color::Second)) => Self::SecondWon,
            Some(None) => Self::Draw,
        }
    }
}
