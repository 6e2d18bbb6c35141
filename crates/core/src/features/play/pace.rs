//! How the computer shares out the time on its clock.

use std::time::Duration;

use crate::entry::Entry;

/// Never planned with: it pays for starting each search and storing each move.
const RESERVE: Duration = Duration::from_secs(2);
/// A step takes one part in this many of the rest, besides most of the increment.
const STEPS_AHEAD: u32 = 20;

/// The longest that whoever is to act should take over the next step.
pub(super) fn allowance(entry: &Entry) -> Duration {
    let (Some(timing), Some(left), Some(seat)) =
        (entry.timing, entry.time_left(), entry.game().seat_to_act())
    else {
        return Duration::MAX;
    };
    let left = Duration::from_millis(left[seat.index()].into());
    let spare = left.saturating_sub(RESERVE);
    let increment = Duration::from_secs(timing.control.increment.into());
    // The increment comes only after the turn, which in an opening can have many steps.
    (spare / STEPS_AHEAD + increment * 3 / 4).min(spare / 2)
}
