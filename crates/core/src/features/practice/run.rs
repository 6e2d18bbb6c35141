//! The three-minute run: ever harder puzzles, until the time is up or three are missed.

use serde::Serialize;
use ts_rs::TS;

use crate::context::Context;

const MILLISECONDS: u64 = 180_000;
/// Without a limit, guessing would be the quickest way.
const MOST_MISSES: u32 = 3;
const FIRST_RATING: i32 = 350;
const RATING_STEP: i32 = 50;
/// How long a solved puzzle stays on the board.
const LINGER_MS: u64 = 700;

pub(super) struct Run {
    /// The milliseconds left at `since`.
    left: u64,
    /// The steady time from which the clock has run, if it is running.
    since: Option<u64>,
    /// The steady time at which the puzzle that was just solved makes way.
    moves_on: Option<u64>,
    pub(super) solved: u32,
    misses: u32,
    earlier_best: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PuzzleRunView {
    /// The time that is left, rounded up.
    seconds: u64,
    solved: u32,
    /// How many more misses end the run.
    lives: u32,
    /// The most solved in any earlier run.
    best: u32,
    pub(super) is_over: bool,
}

impl Run {
    pub(super) fn new(earlier_best: u32) -> Self {
        Self { left: MILLISECONDS, since: None, moves_on: None, solved: 0, misses: 0, earlier_best }
    }

    pub(super) fn is_over(&self) -> bool {
        self.left == 0 || self.misses >= MOST_MISSES
    }

    /// The rating of the next puzzle.
    pub(super) fn rating(&self) -> i32 {
        FIRST_RATING + RATING_STEP * self.solved as i32
    }

    pub(super) fn count(&mut self, cx: &Context, is_solved: bool) {
        if is_solved {
            self.solved += 1;
            self.moves_on = Some(cx.now.steady + LINGER_MS.min(4 * cx.pause));
        } else {
            self.misses += 1;
        }
    }

    pub(super) fn on_new_puzzle(&mut self) {
        self.moves_on = None;
    }

    /// Whether the next puzzle is due without the player's asking.
    pub(super) fn moves_on(&self, cx: &mut Context) -> bool {
        let Some(at) = self.moves_on else { return false };
        if cx.now.steady < at {
            cx.effects.wake_at(at);
        }
        cx.now.steady >= at
    }

    /// Takes off the time that has passed. The clock goes on only while the player `is_thinking`,
    /// so neither a slow device nor reading about a miss costs them any.
    pub(super) fn tick(&mut self, cx: &mut Context, is_thinking: bool) {
        let now = cx.now.steady;
        self.left = self.left.saturating_sub(self.since.map_or(0, |at| now.saturating_sub(at)));
        self.since = (is_thinking && !self.is_over()).then_some(now);
        if self.since.is_some() {
            cx.effects.wake_at(now + (self.left - 1) % 1000 + 1);
        }
    }

    pub(super) fn view(&self) -> PuzzleRunView {
        PuzzleRunView {
            seconds: self.left.div_ceil(1000),
            solved: self.solved,
            lives: MOST_MISSES.saturating_sub(self.misses),
            best: self.earlier_best,
            is_over: self.is_over(),
        }
    }
}
