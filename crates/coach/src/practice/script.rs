//! Solutions that are known already, so that the computer defends as the player was shown.

use inarow_rules::{Action, Cell, Game};
use serde::{Deserialize, Serialize};

use super::PuzzleTheme;

/// A solution of one puzzle, from its first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    line: Vec<Cell>,
    /// Only a rated puzzle's own solution has one. Its moves are right without a search.
    proved: Option<PuzzleTheme>,
}

impl Script {
    /// The moves of `attempt`, and then a `solution` from there.
    pub fn new(attempt: &Game, solution: &[Cell]) -> Self {
        Self { line: attempt.cells().chain(solution.iter().copied()).collect(), proved: None }
    }

    pub(super) fn proved(line: Vec<Cell>, theme: PuzzleTheme) -> Self {
        Self { line, proved: Some(theme) }
    }

    /// What is left of it, if `attempt` has kept to it and has not reached its end.
    pub fn rest(&self, attempt: &Game) -> Option<&[Cell]> {
        let (played, rest) = self.line.split_at_checked(attempt.actions().len())?;
        let has_kept =
            played.iter().map(|&cell| Action::Place(cell)).eq(attempt.actions().to_vec());
        (has_kept && !rest.is_empty()).then_some(rest)
    }

    pub(super) const fn proved_theme(&self) -> Option<PuzzleTheme> {
        self.proved
    }
}
