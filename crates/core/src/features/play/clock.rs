//! Running the clock of the game on the board.

use inarow_online::TimeControl;
use inarow_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::{context::Context, entry::Entry};

/// A running clock is stored this often, so that a crash gives back little time.
const STORE_EVERY_MS: u64 = 5000;

/// Counts steady time into the current game's [`Timing`](crate::entry::Timing).
#[derive(Default)]
pub(super) struct Stopwatch {
    running: Option<Running>,
}

struct Running {
    counted_to: u64,
    stored_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct ClockView {
    control: TimeControl,
    /// Milliseconds by seat, as of this snapshot.
    left: [u32; 2],
    /// Nobody before the first move, after the end, and while the game is paused.
    running: Option<Seat>,
}

impl Stopwatch {
    /// Brings `entry` up to now.
    pub(super) fn count(&mut self, cx: &Context, entry: &mut Entry) {
        if let Some((running, timing)) = self.running.as_mut().zip(entry.timing.as_mut()) {
            let passed = cx.now.steady.saturating_sub(running.counted_to);
            timing.spent = timing.spent.saturating_add(passed.try_into().unwrap_or(u32::MAX));
            running.counted_to = cx.now.steady;
        }
    }

    /// Runs the clock of `entry` if it `may_run` and has a reason to, and asks to be woken for it.
    pub(super) fn direct(&mut self, cx: &mut Context, entry: &Entry, may_run: bool) {
        let Some((_, left)) = to_act(entry).filter(|_| may_run) else {
            return self.stop(cx, entry);
        };
        let now = cx.now.steady;
        let running = self.running.get_or_insert(Running { counted_to: now, stored_at: now });
        if now >= running.stored_at + STORE_EVERY_MS {
            running.stored_at = now;
            cx.games().put(entry);
        }
        // A flag that has fallen waits for the disk, which brings an event of its own.
        if left > 0 {
            cx.effects.wake_at((now + u64::from(left)).min(running.stored_at + STORE_EVERY_MS));
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context, entry: &Entry) {
        if self.running.take().is_some() {
            cx.games().put(entry);
        }
    }

    /// The seat whose time is running and has run out.
    pub(super) fn flagged(&self, entry: &Entry) -> Option<Seat> {
        self.running.as_ref()?;
        to_act(entry).filter(|&(_, left)| left == 0).map(|(seat, _)| seat)
    }

    pub(super) fn view(&self, entry: &Entry) -> Option<ClockView> {
        let running = self.running.as_ref().and(entry.game().seat_to_act());
        Some(ClockView { control: entry.timing?.control, left: entry.time_left()?, running })
    }
}

/// Who is on the clock, and with how many milliseconds.
fn to_act(entry: &Entry) -> Option<(Seat, u32)> {
    let seat = entry.game().seat_to_act().filter(|_| entry.tree.depth() > 0)?;
    Some((seat, entry.time_left()?[seat.index()]))
}
