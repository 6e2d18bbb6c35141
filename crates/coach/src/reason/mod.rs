//! Why a move was a mistake, in terms that a player could have seen.

mod ending;
mod find;
mod fork;
pub(crate) mod run;
mod sequence;
pub(crate) mod shapes;

use inarow_rules::{Cell, Foul};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use find::{allowed, missed};

/// The longest win, in the winner's moves, that counts as visible unless every move is forcing.
pub(crate) const VISIBLE_MOVES: u16 = 5;

/// Serialises as a `code` with values, which the UI words. `moves` counts the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Reason {
    /// `cell` would have won within `moves`.
    MissedWin { cell: Cell, moves: u16 },
    /// The opponent was about to win at `cell`, and still is.
    UnblockedLine { cell: Cell },
    /// Four in a row: the disc lies under `cell`, where the opponent now wins.
    UnderWinningCell { cell: Cell },
    /// Four in a row: at `cell` the opponent makes three with both ends open.
    OpenThree { cell: Cell, along: Bearing },
    /// Five in a row: the opponent's open three stands, and `cell` makes it an open four.
    UnblockedThree { cell: Cell },
    /// At `cell` the opponent makes two threats, and wins whichever is answered.
    DoubleThreat { cell: Cell },
    /// Four in a row: the opponent has or gets a winning `cell` on `row` (from 1) that cannot be
    /// played yet, and best play ends there.
    DecidingThreat { cell: Cell, row: u8 },
    /// From `cell` on, each of the opponent's moves must be blocked at once, until one cannot be.
    /// In five in a row this is a run of fours.
    ForcingRun { cell: Cell, moves: u16 },
    /// From `cell` on, the opponent wins with a threat on every move, though not all are immediate.
    ThreatSequence { cell: Cell, moves: u16 },
    /// Renju: White makes a four that Black could block only at `cell`, which is forbidden.
    ForbiddenTrap { cell: Cell, foul: Foul },
    /// Renju: the move itself, at `cell`, was forbidden.
    ForbiddenMove { cell: Cell, foul: Foul },
}

impl Reason {
    /// The serialised `code`, by which statistics group mistakes.
    pub const fn code(self) -> &'static str {
        match self {
            Self::MissedWin { .. } => "missed-win",
            Self::UnblockedLine { .. } => "unblocked-line",
            Self::UnderWinningCell { .. } => "under-winning-cell",
            Self::OpenThree { .. } => "open-three",
            Self::UnblockedThree { .. } => "unblocked-three",
            Self::DoubleThreat { .. } => "double-threat",
            Self::DecidingThreat { .. } => "deciding-threat",
            Self::ForcingRun { .. } => "forcing-run",
            Self::ThreatSequence { .. } => "threat-sequence",
            Self::ForbiddenTrap { .. } => "forbidden-trap",
            Self::ForbiddenMove { .. } => "forbidden-move",
        }
    }
}

/// Where an open three lies. One in a column never has two open ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    BottomRow,
    Row,
    Diagonal,
}

/// A reason with its evidence.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub reason: Reason,
    /// Sorted, without repeats.
    pub cells: Vec<Cell>,
    /// The win, from the winner's first move to the last.
    pub line: Vec<Cell>,
}

impl Finding {
    fn new(reason: Reason, mut cells: Vec<Cell>, line: Vec<Cell>) -> Self {
        cells.sort();
        cells.dedup();
        Self { reason, cells, line }
    }

    pub(crate) fn moves(&self) -> u16 {
        crate::line::moves(&self.line)
    }
}
