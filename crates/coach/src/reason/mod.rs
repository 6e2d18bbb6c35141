//! Why a move was a mistake, in terms that a player can learn from.

mod cause;
mod ending;
mod find;
mod forcing;
mod fork;
mod positional;
mod sequence;

use inarow_engine::five::ThreatKind;
use inarow_rules::{Cell, Foul};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::{
    cause::Lapse,
    find::{allowed, allowed_run, missed},
    positional::Blunder,
};

/// The longest win, in the winner's moves, that a beginner is expected to see.
pub(crate) const PLAIN_MOVES: u16 = 2;
/// The longest win, in the winner's moves, that counts as visible unless every move is forcing.
pub(crate) const VISIBLE_MOVES: u16 = 5;
/// The longest win by threats that is sought in five in a row.
pub(crate) const DEEPEST_MOVES: u16 = 14;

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
    /// Four in a row: the opponent's win within `moves` starts with a three at `cell` that must be
    /// blocked, and goes on with quieter moves.
    FreeMove { cell: Cell, moves: u16 },
    /// Four in a row: the opponent cannot win without the line from `cell` to `end`.
    DecisiveLine { cell: Cell, end: Cell },
    /// Four in a row: in `moves` the opponent has a threat on `cell`, which cannot be played yet,
    /// and cannot win without it.
    WaitingThreat { cell: Cell, moves: u16 },
    /// As `WaitingThreat`, for a new threat that lies below one of the mover's.
    Undercut { cell: Cell },
    /// As `WaitingThreat`, where the win would also be gone if the mover could pass.
    Zugzwang { cell: Cell, parity: Parity, moves: u16 },
    /// Four in a row: after `cell` the opponent wins by answering on top of every move.
    FollowUp { cell: Cell },
    /// Four in a row: the disc opens `cell`, one of at most two replies that punish it.
    GaveCell { cell: Cell, gains: Stake },
    /// Four in a row: `cell` is one of at most two moves that keep the result, and one of at most
    /// two replies that punish this one.
    KeyCell { cell: Cell, keeps: Stake, gains: Stake },
    /// Four in a row: the disc lets the opponent block `cell`, on which the mover's result rested.
    SpoiledThreat { cell: Cell, keeps: Stake },
    /// Four in a row: of the first moves, `cell` follows `idea` and keeps the result, as `choices`
    /// moves do in all. The move played does neither.
    OpeningMove { cell: Cell, idea: OpeningIdea, keeps: Stake, choices: u8 },
    /// Five in a row: the opponent's win by threats from `cell` was there before the move too.
    IgnoredThreat { cell: Cell, moves: u16 },
    /// Five in a row: the move blocks an open three, and `cell` was the place to block it.
    WrongEnd { cell: Cell, moves: u16 },
    /// Five in a row: the opponent makes threats from `cell` up to a fork at `end`.
    LongSequence { cell: Cell, end: Cell, moves: u16 },
    /// Five in a row: the move makes a threat of that `kind`, and the block at `cell` is a stone
    /// of the opponent's win.
    WastedFour { cell: Cell, kind: ThreatKind, moves: u16 },
    /// Five in a row: the mover was in danger, and after this four and its block at `cell` has no
    /// defence left.
    SpentDefence { cell: Cell, moves: u16 },
    /// Five in a row: the opponent's win starts at `cell`, which joins two of their lines and was
    /// the better move too.
    SharedPoint { cell: Cell, moves: u16 },
    /// Renju: the move makes `cell` forbidden, and White's win needs that.
    OwnFoul { cell: Cell, foul: Foul, moves: u16 },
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
            Self::FreeMove { .. } => "free-move",
            Self::DecisiveLine { .. } => "decisive-line",
            Self::WaitingThreat { .. } => "waiting-threat",
            Self::Undercut { .. } => "undercut",
            Self::Zugzwang { .. } => "zugzwang",
            Self::FollowUp { .. } => "follow-up",
            Self::GaveCell { .. } => "gave-cell",
            Self::KeyCell { .. } => "key-cell",
            Self::SpoiledThreat { .. } => "spoiled-threat",
            Self::OpeningMove { .. } => "opening-move",
            Self::IgnoredThreat { .. } => "ignored-threat",
            Self::WrongEnd { .. } => "wrong-end",
            Self::LongSequence { .. } => "long-sequence",
            Self::WastedFour { .. } => "wasted-four",
            Self::SpentDefence { .. } => "spent-defence",
            Self::SharedPoint { .. } => "shared-point",
            Self::OwnFoul { .. } => "own-foul",
        }
    }

    /// Whether its cells show something of the mover's, and not of the opponent's.
    pub(crate) const fn is_own(self) -> bool {
        matches!(
            self,
            Self::MissedWin { .. }
                | Self::ForbiddenMove { .. }
                | Self::SpoiledThreat { .. }
                | Self::OpeningMove { .. }
                | Self::OwnFoul { .. }
        )
    }

    /// Whether a beginner can see it: a win in one or two moves that was missed or allowed.
    pub const fn is_plain(self) -> bool {
        matches!(
            self,
            Self::MissedWin { moves: ..=PLAIN_MOVES, .. }
                | Self::UnblockedLine { .. }
                | Self::UnderWinningCell { .. }
                | Self::OpenThree { .. }
                | Self::UnblockedThree { .. }
                | Self::DoubleThreat { .. }
                | Self::ForbiddenMove { .. }
        )
    }

    /// Whether it rests on the solver's results, and not on a win that can be read move by move.
    pub const fn is_positional(self) -> bool {
        matches!(
            self,
            Self::DecisiveLine { .. }
                | Self::WaitingThreat { .. }
                | Self::Undercut { .. }
                | Self::Zugzwang { .. }
                | Self::FollowUp { .. }
                | Self::GaveCell { .. }
                | Self::KeyCell { .. }
                | Self::SpoiledThreat { .. }
                | Self::OpeningMove { .. }
        )
    }

    /// The most moves that the win takes, where the reason says so. Its line may be shorter.
    pub(crate) const fn win_length(self) -> Option<u16> {
        match self {
            Self::MissedWin { moves, .. }
            | Self::ForcingRun { moves, .. }
            | Self::ThreatSequence { moves, .. }
            | Self::FreeMove { moves, .. }
            | Self::IgnoredThreat { moves, .. }
            | Self::WrongEnd { moves, .. }
            | Self::LongSequence { moves, .. }
            | Self::WastedFour { moves, .. }
            | Self::SpentDefence { moves, .. }
            | Self::SharedPoint { moves, .. }
            | Self::OwnFoul { moves, .. } => Some(moves),
            _ => None,
        }
    }
}

/// A result that a move keeps, or hands to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stake {
    Win,
    Draw,
}

/// The row of a threat, counted from 1, where that is what makes the defender run out of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Parity {
    Odd,
    Even,
    Neither,
}

/// A habit of good players in the first moves of four in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OpeningIdea {
    Centre,
    /// Beside an opposing disc on the bottom row.
    Beside,
    /// On top of an opposing disc.
    OnTop,
    /// Off the edge columns.
    Inwards,
    /// None of those, but at most two moves keep the result.
    Rare,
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
    /// The win from the winner's first move: to the last, unless the reason is positional.
    pub line: Vec<Cell>,
}

impl Finding {
    fn new(reason: Reason, mut cells: Vec<Cell>, line: Vec<Cell>) -> Self {
        cells.sort();
        cells.dedup();
        Self { reason, cells, line }
    }

    pub(crate) fn moves(&self) -> u16 {
        self.reason.win_length().unwrap_or_else(|| crate::line::moves(&self.line))
    }
}
