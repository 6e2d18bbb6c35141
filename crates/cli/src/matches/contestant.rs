//! Whoever plays in a match: one of our levels, or another program.

use std::time::Duration;

use anyhow::Result;
use inarow_rules::{Action, Game};
use serde::{Deserialize, Serialize};

/// A way to lose that is not on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fault {
    /// A move that the rules forbid, or that was not asked for.
    Illegal(String),
    /// The program ended, or answered with an error.
    Crash(String),
    Time,
}

pub(super) trait Contestant: Send {
    /// Gets ready for a new game. An error ends the match.
    fn begin(&mut self) -> Result<()>;

    /// The action for the side to move and the time that it took. The game goes on, and the
    /// side has a legal move.
    fn act(&mut self, game: &Game, seed: u64) -> Result<(Action, Duration), Fault>;

    /// Ends a game that had no fault so far, and tells of one that shows only now.
    fn finish(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// A fault between games, which the match has worked around.
    fn warning(&self) -> Option<&str> {
        None
    }
}
