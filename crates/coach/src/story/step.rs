//! One step of a story, and the things that a step can tell.

use inarow_engine::Value;
use inarow_rules::{Cell, Color, Ending};
use serde::Serialize;
use ts_rs::TS;

use crate::{MoveReview, Reason, value::ValueExt};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct StoryStep {
    /// The index of the move that it tells of.
    pub index: usize,
    /// How many of the game's actions are on its board.
    pub at: usize,
    pub point: StoryPoint,
    /// The reason for that move, where the step is about it.
    pub reason: Option<Reason>,
    /// The cells to mark, and whose doing they are.
    pub cells: Vec<Cell>,
    pub owner: Color,
}

/// What a step tells. Serialises as a `code` with values, which the UI words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StoryPoint {
    /// The loser's last move that is proved to lose, where another is not. Before it they stood
    /// as `standing` says.
    Decided { standing: Standing },
    /// Where the estimate turned against the loser for good.
    Turned,
    /// The loser was lost at their first move, and the winner never let go.
    LostFromStart,
    /// No single move of the loser's was found to be at fault.
    NoError,
    /// In a game that was lost already, the move that allowed a win in a few moves.
    Overlooked,
    /// From this move on, the winner made `threats` threats in a row.
    Attack { threats: u16 },
    /// The winning line lacks only `cell` after this move, and got it `wait` of the winner's moves later.
    Built { cell: Cell, wait: u16 },
    /// The winner could win at `cell` and at `end`.
    TwoThreats { cell: Cell, end: Cell },
    /// Blocking at `cell` opened the winning cell above it.
    Stacked { cell: Cell },
    /// The only block, at `cell`, was forbidden.
    ForbiddenBlock { cell: Cell },
    /// The winner's line could still have been blocked at `cell`.
    NotBlocked { cell: Cell },
    /// Every move left opened a winning cell, and this one opened `cell`.
    NoSafeMove { cell: Cell },
    /// The move opened the winning `cell`, though another would not have.
    Opened { cell: Cell },
    /// The game ended without a line, and the loser then stood as `standing` says.
    Ended { ending: Ending, standing: Standing },
    /// `cell` in place of the deciding move leaves the loser with `standing`.
    LastChance { cell: Cell, standing: Standing },
    /// `cell` would have made the winner need `moves` more moves.
    Resistance { cell: Cell, moves: u16 },
    /// No move of the loser's would have held out much longer.
    FoughtWell,
    /// Earlier, the loser had a win within `moves` at `cell`.
    MissedWin { cell: Cell, moves: u16 },
    /// The estimate had turned against the loser here, before the deciding move.
    Drifted { cell: Cell },
}

/// How a side stands. `Open` and `Poor` are estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    Won,
    Drawn,
    Open,
    Poor,
    Lost,
}

impl Standing {
    pub(super) fn of(value: Value) -> Self {
        /// Below this expected score a side is in trouble.
        const POOR: f32 = 0.25;
        match value {
            _ if value.win().is_some() => Self::Won,
            _ if value.loss().is_some() => Self::Lost,
            _ if value.is_proven() => Self::Drawn,
            _ if value.chance() < POOR => Self::Poor,
            _ => Self::Open,
        }
    }
}

impl StoryStep {
    pub(super) fn new(
        index: usize,
        at: usize,
        point: StoryPoint,
        cells: Vec<Cell>,
        owner: Color,
    ) -> Self {
        Self { index, at, point, reason: None, cells, owner }
    }

    /// The board before the move, with the better one marked.
    pub(super) fn instead(review: &MoveReview, point: StoryPoint, cell: Cell) -> Self {
        Self::new(review.index, review.index, point, vec![cell], review.color)
    }
}
