//! A nudge towards the next move of a solution.

use inarow_rules::{Cell, Color, Game, Position};

use super::{Puzzle, PuzzleGoal, PuzzleTheme, Script};
use crate::shapes::open_lines;

/// The first step of a hint is the idea and the stones, and the second is the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleHint {
    /// The idea of what is left to do, if it has a name.
    pub idea: Option<PuzzleTheme>,
    /// The stones that the move builds on, or in a defence those that it stops. There may be none.
    pub stones: Vec<Cell>,
    pub cell: Cell,
}

impl Puzzle {
    /// `None` if `attempt` has left `script`.
    pub fn hint(&self, attempt: &Game, script: &Script) -> Option<PuzzleHint> {
        let (position, rest) = (attempt.position(), script.rest(attempt)?);
        let theme = script.proved_theme().filter(|_| attempt.actions().is_empty());
        let color = match self.goal {
            PuzzleGoal::Defend { .. } | PuzzleGoal::Hold => self.turn.other(),
            _ => self.turn,
        };
        Some(PuzzleHint {
            idea: theme.or_else(|| self.idea(position, rest)),
            stones: fullest_lines(position, rest[0], color),
            cell: rest[0],
        })
    }
}

/// The stones of `color` on the fullest unblocked lines through `cell`, if those hold two or more.
fn fullest_lines(position: &Position, cell: Cell, color: Color) -> Vec<Cell> {
    let lines = open_lines(position, cell, color);
    let most = lines.iter().map(Vec::len).fold(2, usize::max);
    let mut stones: Vec<_> = lines.into_iter().filter(|it| it.len() == most).flatten().collect();
    stones.sort();
    stones.dedup();
    stones
}
