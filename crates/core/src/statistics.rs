//! The player's record, kept up to date game by game, so that no move has to count them all again.

use std::{cell::OnceCell, collections::BTreeMap};

use inarow_coach::PuzzleGrade;
use inarow_engine::Level;
use inarow_records::{GameId, PlayerKind, Timestamp};
use inarow_rules::{Color, Family};
use serde::Serialize;
use ts_rs::TS;

use crate::entry::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// A game that the player finished against the computer or someone online.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    order: u64,
    pub(crate) id: GameId,
    family: Family,
    /// `None` online.
    level: Option<u8>,
    pub(crate) result: GameResult,
    star: bool,
}

impl Contest {
    /// A game from a set-up position is none.
    fn of(game: &Summary) -> Option<Self> {
        let seat = game.own.only().filter(|_| counts(game) && !game.set_up)?;
        let color = if seat == game.first { Color::First } else { Color::Second };
        let result = match game.outcome?.winner {
            None => GameResult::Drawn,
            Some(winner) if winner == color => GameResult::Won,
            Some(_) => GameResult::Lost,
        };
        let level = match game.players[seat.other().index()].kind {
            PlayerKind::Computer { level } if result == GameResult::Won => {
                Some(game.lowest_level.map_or(level, |lowest| lowest.min(level)))
            }
            PlayerKind::Computer { level } => Some(level),
            PlayerKind::Person | PlayerKind::Remote => None,
        };
        let family = game.variant.rules().family();
        Some(Self { order: game.order, id: game.id, family, level, result, star: game.star })
    }

    fn rank(&self) -> (u64, GameId) {
        (self.order, self.id)
    }
}

/// Whether the player sat in this game to its end, and no other entry stands for that result.
fn counts(game: &Summary) -> bool {
    game.own.any() && game.outcome.is_some() && !game.saved && !game.replayed
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Results {
    /// `None` for online games.
    level: Option<u8>,
    won: usize,
    drawn: usize,
    lost: usize,
}

#[derive(Default)]
pub(crate) struct Statistics {
    /// Oldest first.
    contests: Vec<Contest>,
    finished: usize,
    /// How many games of each family the player has sat in.
    played: BTreeMap<Family, usize>,
    /// What takes a pass over the contests. It is worked out again only after they change.
    totals: OnceCell<Totals>,
}

#[derive(Default)]
pub(crate) struct Totals {
    results: BTreeMap<(Family, Option<u8>), Results>,
    stars: BTreeMap<(Family, Option<u8>), usize>,
    /// Wins in a row, up to the latest game and at best.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
}

impl Statistics {
    pub(crate) fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut games: Vec<_> = games.collect();
        games.sort_unstable_by_key(|game| game.rank());
        let mut statistics = Self::default();
        games.into_iter().for_each(|game| statistics.add(game));
        statistics
    }

    pub(crate) fn add(&mut self, game: &Summary) {
        self.finished += usize::from(counts(game));
        *self.played.entry(game.variant.rules().family()).or_default() +=
            usize::from(game.own.any());
        if let Some(contest) = Contest::of(game) {
            let place = self.contests.partition_point(|other| other.rank() < contest.rank());
            self.contests.insert(place, contest);
            self.totals.take();
        }
    }

    /// `game` must have been added.
    pub(crate) fn remove(&mut self, game: &Summary) {
        self.finished -= usize::from(counts(game));
        *self.played.entry(game.variant.rules().family()).or_default() -=
            usize::from(game.own.any());
        if let Ok(place) = self.contests.binary_search_by_key(&game.rank(), Contest::rank) {
            self.contests.remove(place);
            self.totals.take();
        }
    }

    /// Every game that counts, those side by side included.
    pub(crate) fn finished(&self) -> usize {
        self.finished
    }

    pub(crate) fn has_played(&self, family: Family) -> bool {
        self.played.get(&family).is_some_and(|&count| count > 0)
    }

    pub(crate) fn latest(&self) -> Option<&Contest> {
        self.contests.last()
    }

    /// The game and the level, if the last two contests were both wins against that computer.
    pub(crate) fn won_twice(&self) -> Option<(Family, u8)> {
        let opponent_beaten = |it: &Contest| {
            it.level.filter(|_| it.result == GameResult::Won).map(|level| (it.family, level))
        };
        let [before, last] = self.contests.last_chunk()?;
        opponent_beaten(last).filter(|&beaten| opponent_beaten(before) == Some(beaten))
    }

    pub(crate) fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| {
            let mut totals = Totals::default();
            self.contests.iter().for_each(|contest| totals.count(contest));
            totals
        })
    }
}

impl Totals {
    fn count(&mut self, &Contest { family, level, result, star, .. }: &Contest) {
        let results = self.results.entry((family, level));
        let results = results.or_insert(Results { level, ..Results::default() });
        match result {
            GameResult::Won => results.won += 1,
            GameResult::Drawn => results.drawn += 1,
            GameResult::Lost => results.lost += 1,
        }
        *self.stars.entry((family, level)).or_default() += usize::from(star);
        self.streak = if result == GameResult::Won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// By rising level, with online games first.
    pub(crate) fn results(&self, family: Family) -> Vec<Results> {
        let own = self.results.iter().filter(|((of, _), _)| *of == family);
        own.map(|(_, results)| results.clone()).collect()
    }

    /// The wins without help at each level, from the lowest.
    pub(crate) fn stars(&self, family: Family) -> Vec<usize> {
        let at = |level: Level| self.stars.get(&(family, Some(level.get()))).copied().unwrap_or(0);
        Level::all().map(at).collect()
    }

    /// The player's place on the ladder: the level above the highest that they have beaten.
    pub(crate) fn next_level(&self, family: Family) -> u8 {
        let beaten =
            self.results.iter().filter(|((of, _), results)| *of == family && results.won > 0);
        let highest = beaten.filter_map(|((_, level), _)| *level).max().unwrap_or(0);
        highest.saturating_add(1).min(Level::MAX.get())
    }
}

/// How far the player has come with puzzles.
pub(crate) struct PuzzleRecord {
    /// For each family, its built-in puzzles and whether each has been solved.
    pub(crate) built_in: BTreeMap<Family, Vec<(PuzzleGrade, bool)>>,
    pub(crate) has_met_any: bool,
    /// Puzzles made from the player's mistakes.
    pub(crate) own: usize,
    pub(crate) due: usize,
    pub(crate) next_due: Option<Timestamp>,
}
