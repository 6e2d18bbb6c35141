//! When a puzzle comes back. Times are milliseconds since 1970, UTC.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const HOUR: u64 = 3_600_000;
/// The wait after each success in a row; the last repeats.
const DAYS: [u64; 7] = [1, 3, 7, 16, 35, 80, 180];
/// Lets someone who practises every evening find yesterday's puzzles due a little earlier today.
const GRACE: u64 = 4 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleAttempt {
    pub at: u64,
    /// False after a wrong move or a look at the solution.
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleSchedule {
    /// 0 for a puzzle never tried.
    pub due: u64,
    /// The successes since the last failure, not counting those that came before they were due.
    pub streak: u32,
}

impl PuzzleSchedule {
    /// The schedule after `attempts`, in the order that they were made. A failure makes the puzzle
    /// due at once. A success when it is due lengthens the wait, and an early one changes nothing.
    pub fn after(attempts: &[PuzzleAttempt]) -> Self {
        attempts.iter().fold(Self::default(), |schedule, &PuzzleAttempt { at, solved }| {
            if !solved {
                return Self { due: at, streak: 0 };
            }
            if !schedule.is_due(at) {
                return schedule;
            }
            Self { due: at.saturating_add(wait(schedule.streak + 1)), streak: schedule.streak + 1 }
        })
    }

    /// A date further off than the wait was set by a wrong clock, and counts as due.
    pub fn is_due(self, now: u64) -> bool {
        now >= self.due || self.due - now > wait(self.streak) + GRACE || self.streak == 0
    }
}

fn wait(streak: u32) -> u64 {
    let step = (streak as usize).clamp(1, DAYS.len()) - 1;
    DAYS[step] * 24 * HOUR - GRACE
}
