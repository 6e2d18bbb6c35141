//! What the player's tries at one game's rated puzzles come to.

use inarow_coach::PuzzleTheme;
use inarow_records::Timestamp;
use inarow_rules::Family;
use serde::Serialize;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use ts_rs::TS;

use super::{
    attempt::FirstTry,
    ledger::{Ledger, Try},
};

/// A newcomer starts low, since a few easy puzzles put off fewer people than a few hard ones.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 300.0, volatility: 0.06 };
/// A puzzle's rating is an estimate from the computer's levels.
const PUZZLE_DEVIATION: f64 = 120.0;
/// A rating does not sink below this, which is under that of the easiest puzzle.
const LOWEST_RATING: f64 = 100.0;
/// The most points of the history that a snapshot holds.
const HISTORY_POINTS: usize = 48;
/// A theme is called strong or weak only after this many puzzles.
const FEWEST_TRIES: usize = 3;
/// How many of the latest solved dates a snapshot holds. A journey can take a date backwards.
const LATEST_DAYS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleStanding {
    game: Family,
    /// By Glicko-2, with each first try as a game against the puzzle.
    pub(super) rating: i32,
    tried: usize,
    solved: usize,
    /// The rating before the first try and after evenly chosen later ones, up to the last.
    history: Vec<(Timestamp, i32)>,
    /// Every theme of the game, from the simplest.
    themes: Vec<ThemeStanding>,
    /// By the share solved at the first try. Both are `None` until two themes differ in it.
    strongest: Option<PuzzleTheme>,
    weakest: Option<PuzzleTheme>,
    /// The latest dates whose daily puzzle was solved, newest first, in days after 1 January 1970.
    days: Vec<u16>,
    /// How many dates in a row end in the newest of those.
    streak: usize,
    best_run: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct ThemeStanding {
    theme: PuzzleTheme,
    tried: usize,
    solved: usize,
    /// Solved at the first try, without a hint.
    clean: usize,
}

impl PuzzleStanding {
    pub(super) fn of(ledger: &Ledger) -> Self {
        let mut tries: Vec<_> = ledger.tries.values().copied().collect();
        tries.sort();
        let history = history(&tries);
        let themes: Vec<_> =
            PuzzleTheme::of(ledger.game).map(|theme| ThemeStanding::of(theme, &tries)).collect();
        let (weakest, strongest) = extremes(&themes).unzip();
        let days = ledger.days.iter().rev().copied();
        let newest = days.clone().next().unwrap_or(0);
        Self {
            game: ledger.game,
            rating: history.last().map_or(NEWCOMER.rating as i32, |&(_, rating)| rating),
            tried: tries.len(),
            solved: tries.iter().filter(|entry| entry.solved).count(),
            history: thinned(history),
            themes,
            strongest,
            weakest,
            days: days.clone().take(LATEST_DAYS).collect(),
            streak: days.zip((0..=newest).rev()).take_while(|(day, wanted)| day == wanted).count(),
            best_run: ledger.best_run,
        }
    }
}

impl ThemeStanding {
    fn of(theme: PuzzleTheme, tries: &[Try]) -> Self {
        let own = tries.iter().filter(|entry| entry.theme == theme);
        Self {
            theme,
            tried: own.clone().count(),
            solved: own.clone().filter(|entry| entry.solved).count(),
            clean: own.filter(|entry| entry.result == FirstTry::Clean).count(),
        }
    }

    fn share(&self) -> f64 {
        self.clean as f64 / self.tried as f64
    }
}

/// The rating before the first of `tries`, and after each. It is empty if they are.
fn history(tries: &[Try]) -> Vec<(Timestamp, i32)> {
    let (mut player, config) = (NEWCOMER, Glicko2Config::new());
    let start = tries.first().map(|first| (first.at, NEWCOMER.rating as i32));
    let after = tries.iter().map(|entry| {
        let puzzle =
            Glicko2Rating { rating: entry.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        let outcome = match entry.result {
            FirstTry::Missed => Outcomes::LOSS,
            FirstTry::Hinted => Outcomes::DRAW,
            FirstTry::Clean => Outcomes::WIN,
        };
        player = glicko2(&player, &puzzle, &outcome, &config).0;
        player.rating = player.rating.max(LOWEST_RATING);
        (entry.at, player.rating.round() as i32)
    });
    start.into_iter().chain(after).collect()
}

fn thinned<T: Copy>(points: Vec<T>) -> Vec<T> {
    if points.len() <= HISTORY_POINTS {
        return points;
    }
    (0..HISTORY_POINTS).map(|at| points[at * (points.len() - 1) / (HISTORY_POINTS - 1)]).collect()
}

/// The weakest and the strongest theme.
fn extremes(themes: &[ThemeStanding]) -> Option<(PuzzleTheme, PuzzleTheme)> {
    let mut known: Vec<_> = themes.iter().filter(|theme| theme.tried >= FEWEST_TRIES).collect();
    known.sort_by(|one, other| one.share().total_cmp(&other.share()));
    let (weakest, strongest) = known.first().zip(known.last())?;
    (weakest.share() < strongest.share()).then_some((weakest.theme, strongest.theme))
}
