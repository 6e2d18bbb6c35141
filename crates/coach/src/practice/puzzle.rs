use std::fmt;

use inarow_rules::{Cell, Color, Game, Position, SetupError, Start, Stone, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    MoveReview, Reason, Verdict,
    digest::digest,
    line,
    reason::VISIBLE_MOVES,
    review::defence_horizon,
    shapes::{immediate_wins, stones},
    value::ValueExt,
};

/// Made from the position and the kind of goal alone, so the same mistake in two games is one
/// puzzle, and progress outlives a change to the sets.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct PuzzleId(String);

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleGoal {
    /// Win. It can be done in `moves`, and a slower win is accepted too.
    Win { moves: u16 },
    /// Win within `moves`, where the player once chose a slower way.
    QuickWin { moves: u16 },
    /// Leave the opponent no win within `moves` of their own.
    Defend { moves: u16 },
    /// Leave the opponent no forced win at all.
    Hold,
    /// Find one move after which the game is still won, however far off the win is.
    KeepWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleGrade {
    Easy,
    Medium,
    Hard,
}

impl PuzzleGrade {
    /// By the length of a winning `line`. A first move that threatens nothing immediate is as hard
    /// to find as one more move.
    pub(super) fn of(position: &Position, line: &[Cell]) -> Self {
        let next = line.first().and_then(|&cell| position.after(cell).ok());
        let is_quiet = next.is_some_and(|next| immediate_wins(&next, position.turn()).is_empty());
        match line::moves(line) + u16::from(is_quiet) {
            ..=3 => Self::Easy,
            4..=5 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A position and what to do in it. It holds no answer, so it can be shown whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub variant: Variant,
    pub stones: Vec<Stone>,
    /// The player's colour.
    pub turn: Color,
    /// The move that led here, for marking.
    pub last: Option<Cell>,
    pub goal: PuzzleGoal,
    pub grade: PuzzleGrade,
}

impl Puzzle {
    /// The position before a move of `game` that has a reason. Other moves make no puzzle.
    pub fn from_mistake(game: &Game, mistake: &MoveReview) -> Option<Self> {
        if game.actions().get(mistake.index) != Some(&mistake.action) {
            return None;
        }
        let before = game.rewound(mistake.index);
        let reason = mistake.reason?;
        let loss = reason.win_length().unwrap_or_else(|| line::moves(&mistake.refutation));
        let goal = match (reason, mistake.verdict) {
            (Reason::MissedWin { moves, .. }, Verdict::Slip) => PuzzleGoal::QuickWin { moves },
            (Reason::MissedWin { moves, .. }, _) => PuzzleGoal::Win { moves },
            (Reason::DecidingThreat { .. }, _) if loss > VISIBLE_MOVES => PuzzleGoal::Hold,
            _ if reason.is_positional() && mistake.before.win().is_some() => PuzzleGoal::KeepWin,
            _ if reason.is_positional() => PuzzleGoal::Hold,
            (_, verdict) => {
                PuzzleGoal::Defend { moves: defence_horizon(verdict, loss, mistake.before) }
            }
        };
        let grade = match goal {
            PuzzleGoal::Win { .. } | PuzzleGoal::QuickWin { .. } => {
                PuzzleGrade::of(before.position(), &mistake.better_line)
            }
            _ => PuzzleGrade::of(game.rewound(mistake.index + 1).position(), &mistake.refutation),
        };
        Some(Self::new(&before, goal, grade))
    }

    pub(super) fn new(game: &Game, goal: PuzzleGoal, grade: PuzzleGrade) -> Self {
        let position = game.position();
        let aim = match goal {
            PuzzleGoal::Win { .. } | PuzzleGoal::QuickWin { .. } | PuzzleGoal::KeepWin => "win",
            PuzzleGoal::Defend { .. } | PuzzleGoal::Hold => "defend",
        };
        Self {
            id: PuzzleId(digest(position, aim)),
            variant: position.variant(),
            stones: stones(position),
            turn: position.turn(),
            last: game.actions().last().and_then(|action| action.cell()),
            goal,
            grade,
        }
    }

    /// A game to make an attempt in. Only a puzzle that was damaged in storage fails to give one.
    pub fn start(&self) -> Result<Game, SetupError> {
        let setup = self.stones.clone();
        Game::from_start(Start { setup, turn: self.turn, ..Start::new(self.variant) })
    }
}
