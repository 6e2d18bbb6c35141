//! The player's record and progress, worked out from the Library and the ledger.

use std::collections::{BTreeMap, HashMap, HashSet};

use inarow_coach::{PuzzleGrade, PuzzleSet};
use inarow_records::{GameId, PlayerKind, Timestamp};
use inarow_rules::Color;
use serde::Serialize;
use ts_rs::TS;

use super::{ledger::Ledger, study::own_seat};
use crate::library::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Won,
    Drawn,
    Lost,
}

/// A game that the player finished against the computer or someone online.
pub(super) struct Contest {
    pub(super) id: GameId,
    pub(super) game: PuzzleSet,
    /// `None` online.
    pub(super) level: Option<u8>,
    pub(super) fate: Fate,
}

impl Contest {
    /// Oldest first. Saved copies and games from a set-up position do not count.
    pub(super) fn all(games: &HashMap<GameId, Summary>) -> Vec<Self> {
        let mut games: Vec<_> = games.values().filter(|game| !game.saved && !game.set_up).collect();
        games.sort_unstable_by_key(|game| (game.updated, game.id));
        games.into_iter().filter_map(Self::of).collect()
    }

    fn of(summary: &Summary) -> Option<Self> {
        let kinds = summary.players.each_ref().map(|player| player.kind);
        let seat = own_seat(&kinds)?;
        let color = if seat == summary.first { Color::First } else { Color::Second };
        let fate = match summary.outcome?.winner {
            None => Fate::Drawn,
            Some(winner) if winner == color => Fate::Won,
            Some(_) => Fate::Lost,
        };
        let level = match kinds[seat.other().index()] {
            PlayerKind::Computer { level } => Some(level),
            _ => None,
        };
        Some(Self { id: summary.id, game: PuzzleSet::of(summary.variant.rules()), level, fate })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Results {
    /// `None` for online games.
    level: Option<u8>,
    won: usize,
    drawn: usize,
    lost: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct GameProgress {
    game: PuzzleSet,
    /// By rising level, with online games first.
    results: Vec<Results>,
    /// The built-in puzzles, and whether each has been solved.
    puzzles: Vec<(PuzzleGrade, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Overview {
    games: Vec<GameProgress>,
    /// Every finished game, those side by side included.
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
        games: &HashMap<GameId, Summary>,
        contests: &[Contest],
        ledger: &Ledger,
    ) -> Self {
        let streaks = || contests.split(|contest| contest.fate != Fate::Won).map(<[_]>::len);
        let mut seen = HashSet::new();
        let reviewed = ledger.notes.reviewed.iter();
        let reviewed = reviewed.filter(|(id, it)| games.contains_key(id) && seen.insert(&it.key));
        let mut counts = BTreeMap::<String, usize>::new();
        for code in reviewed.flat_map(|(_, reviewed)| &reviewed.mistakes) {
            *counts.entry(code.clone()).or_default() += 1;
        }
        let mut mistakes: Vec<_> = counts.into_iter().collect();
        mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        Self {
            games: PuzzleSet::BOTH.map(|game| progress(game, contests, ledger)).into(),
            finished: games.values().filter(|game| !game.saved && game.outcome.is_some()).count(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            reviewed: seen.len(),
            mistakes,
            own_puzzles: ledger.mistakes().count(),
            due: ledger.due().len(),
            next_due: ledger.mistakes().map(|card| card.schedule().due).min(),
        }
    }
}

fn progress(game: PuzzleSet, contests: &[Contest], ledger: &Ledger) -> GameProgress {
    let mut levels = BTreeMap::new();
    for &Contest { level, fate, .. } in contests.iter().filter(|contest| contest.game == game) {
        let results = levels.entry(level).or_insert(Results { level, ..Results::default() });
        match fate {
            Fate::Won => results.won += 1,
            Fate::Drawn => results.drawn += 1,
            Fate::Lost => results.lost += 1,
        }
    }
    let puzzles = game.puzzles().iter().map(|puzzle| (puzzle.grade, ledger.has_solved(puzzle)));
    GameProgress { game, results: levels.into_values().collect(), puzzles: puzzles.collect() }
}
