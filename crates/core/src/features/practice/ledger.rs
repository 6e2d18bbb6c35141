//! A file for each game with the player's first try at every rated puzzle. The rating is worked
//! out from those, so the files of two devices can be joined without losing anything.

use std::collections::{BTreeMap, BTreeSet};

use inarow_coach::{PuzzleId, PuzzleTheme};
use inarow_records::Timestamp;
use inarow_rules::Family;
use serde::{Deserialize, Serialize};

use super::attempt::FirstTry;
use crate::stored::Stored;

/// Three times the puzzles of a game, and as many as fit a line of a backup. The oldest go first.
const KEPT_TRIES: usize = 5_000;
/// About 27 years of daily puzzles.
const KEPT_DAYS: usize = 10_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ledger {
    pub(super) game: Family,
    pub(super) tries: BTreeMap<PuzzleId, Try>,
    /// The dates whose daily puzzle was solved, in days after 1 January 1970.
    pub(super) days: BTreeSet<u16>,
    pub(super) best_run: u32,
}

/// It repeats the puzzle's theme and rating, so that it still counts if the puzzles change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Try {
    pub(super) at: Timestamp,
    pub(super) result: FirstTry,
    pub(super) theme: PuzzleTheme,
    pub(super) rating: u16,
    /// At that try or any later one.
    pub(super) solved: bool,
}

impl Stored for Ledger {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 2 << 20;

    fn check(&self) -> Result<(), &'static str> {
        /// The digits of a puzzle's id.
        const ID_LENGTH: usize = 32;
        if self.tries.len() > KEPT_TRIES || self.days.len() > KEPT_DAYS {
            Err("it holds too much")
        } else if self.tries.keys().any(|id| id.to_string().len() != ID_LENGTH) {
            Err("a puzzle's id has the wrong length")
        } else {
            Ok(())
        }
    }
}

impl Ledger {
    pub(super) fn new(game: Family) -> Self {
        Self { game, tries: BTreeMap::new(), days: BTreeSet::new(), best_run: 0 }
    }

    /// Of two first tries at one puzzle, the earlier was the first.
    pub(super) fn add(&mut self, id: PuzzleId, new: Try) {
        let held = self.tries.entry(id).or_insert(new);
        *held = Try { solved: held.solved || new.solved, ..new.min(*held) };
    }

    pub(super) fn trim(&mut self) {
        while self.days.len() > KEPT_DAYS {
            self.days.pop_first();
        }
        if self.tries.len() > KEPT_TRIES {
            let mut tries: Vec<_> = std::mem::take(&mut self.tries).into_iter().collect();
            tries.sort_by_key(|(_, entry)| entry.at);
            self.tries = tries.into_iter().rev().take(KEPT_TRIES).collect();
        }
    }
}
