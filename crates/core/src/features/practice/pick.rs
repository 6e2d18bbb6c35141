//! Which rated puzzle comes next.

use inarow_coach::{PuzzleId, PuzzleTheme, RatedPuzzle};
use inarow_rules::Family;
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A puzzle may be this far from the rating that is aimed at, and still come before a nearer one.
const SPREAD: u32 = 300;
/// A puzzle of the same theme as the last counts as this much further off.
const SAME_THEME: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PuzzlePick {
    /// Of any theme, near the player's rating.
    Near,
    Theme {
        theme: PuzzleTheme,
    },
    /// `day` is the player's own date, in days after 1 January 1970.
    Daily {
        day: u16,
    },
    /// As many as the player can solve in three minutes.
    Run,
}

/// What the next puzzle should be like.
pub(super) struct Wish {
    pub(super) game: Family,
    pub(super) rating: i32,
    pub(super) theme: Option<PuzzleTheme>,
    pub(super) last: Option<&'static RatedPuzzle>,
}

impl Wish {
    /// A puzzle near the rating, from those of the lowest `wear`. It is never the last one again.
    pub(super) fn choose(
        &self,
        seed: u64,
        wear: impl Fn(&PuzzleId) -> u8,
    ) -> Option<&'static RatedPuzzle> {
        let mut random = StdRng::seed_from_u64(seed);
        let mut pool: Vec<_> = RatedPuzzle::all(self.game).iter().collect();
        pool.retain(|&it| {
            self.theme.is_none_or(|theme| theme == it.theme()) && Some(it) != self.last
        });
        pool.sort_by_cached_key(|puzzle| {
            let is_same = self.last.is_some_and(|last| last.theme() == puzzle.theme());
            self.rating.abs_diff(puzzle.rating().into())
                + random.random_range(0..SPREAD)
                + u32::from(is_same) * SAME_THEME
        });
        // An id takes a replay of the puzzle's moves, so the search ends at the first new one.
        let mut worn = Vec::new();
        for puzzle in pool {
            match wear(&puzzle.puzzle().id) {
                0 => return Some(puzzle),
                wear => worn.push((wear, puzzle)),
            }
        }
        worn.into_iter().min_by_key(|&(wear, _)| wear).map(|(_, puzzle)| puzzle)
    }
}
