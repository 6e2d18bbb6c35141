//! The player's record and progress, as Home and Me show them.

use inarow_coach::PuzzleGrade;
use inarow_records::{GameId, Timestamp};
use inarow_rules::Family;
use serde::Serialize;
use ts_rs::TS;

use super::notes::Notes;
use crate::statistics::{PuzzleRecord, Results, Statistics};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct GameProgress {
    game: Family,
    /// The level above the highest that the player has beaten, as far as there is one.
    next: u8,
    /// By rising level, with online games first.
    results: Vec<Results>,
    /// The built-in puzzles, and whether each has been solved.
    puzzles: Vec<(PuzzleGrade, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Overview {
    games: Vec<GameProgress>,
    /// Every game that the player finished, those side by side included.
    finished: usize,
    /// Wins in a row, up to the latest game and at best.
    streak: usize,
    best_streak: usize,
    reviewed: usize,
    /// The code of each kind of mistake with its count, the commonest first.
    mistakes: Vec<(String, usize)>,
    /// Puzzles made from the player's mistakes.
    own_puzzles: usize,
    due: usize,
    next_due: Option<Timestamp>,
}

impl Overview {
    pub(super) fn of(
        games: &Statistics,
        puzzles: &PuzzleRecord,
        notes: &Notes,
        is_own: impl Fn(GameId) -> bool,
    ) -> Self {
        let (totals, (reviewed, mistakes)) = (games.totals(), notes.mistakes(is_own));
        let progress = |(&game, puzzles): (&Family, &Vec<_>)| GameProgress {
            game,
            next: totals.next_level(game),
            results: totals.results(game),
            puzzles: puzzles.clone(),
        };
        Self {
            games: puzzles.built_in.iter().map(progress).collect(),
            finished: games.finished(),
            streak: totals.streak,
            best_streak: totals.best_streak,
            reviewed,
            mistakes,
            own_puzzles: puzzles.own,
            due: puzzles.due,
            next_due: puzzles.next_due,
        }
    }
}
