//! The two players' clocks.

use crate::Seat;

/// A game clock with Fischer increments. All times are in milliseconds, and every `now` must come
/// from one source that never goes back.
///
/// ```
/// use inarow_rules::{Clock, Seat};
///
/// let mut clock = Clock::new([10_000; 2], 2000);
/// clock.start(Seat::One, 0);
/// clock.press(Seat::One, Some(Seat::Two), 3000);
/// assert_eq!(clock.left(4000), [9000, 9000]);
/// assert_eq!(clock.flagged(13_000), Some(Seat::Two));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// By seat, as of when the running side was started.
    left: [u32; 2],
    increment: u32,
    /// Whose time is running, and since when.
    running: Option<(Seat, u64)>,
}

impl Clock {
    /// A stopped clock with that much time left, by seat.
    pub const fn new(left: [u32; 2], increment: u32) -> Self {
        Self { left, increment, running: None }
    }

    pub const fn increment(&self) -> u32 {
        self.increment
    }

    /// Whose time is running.
    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// The time that each seat has at `now`.
    pub fn left(&self, now: u64) -> [u32; 2] {
        let mut left = self.left;
        if let Some((seat, since)) = self.running {
            let spent = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
            left[seat.index()] = left[seat.index()].saturating_sub(spent);
        }
        left
    }

    /// The seat whose time is running and has run out.
    pub fn flagged(&self, now: u64) -> Option<Seat> {
        self.running().filter(|seat| self.left(now)[seat.index()] == 0)
    }

    /// Runs the time of `seat` from `now`. Time that was spent stays spent and nobody gains an
    /// increment, so this also follows a takeback.
    pub fn start(&mut self, seat: Seat, now: u64) {
        self.stop(now);
        self.running = Some((seat, now));
    }

    /// Stops both sides, for a pause or at the end of the game.
    pub fn stop(&mut self, now: u64) {
        (self.left, self.running) = (self.left(now), None);
    }

    /// Follows an action of `mover`, after which `next` must act, or nobody if the game is over.
    ///
    /// The increment is added when the turn passes, so an opening's several stones earn one. After
    /// a flag has fallen this does nothing: the action came too late.
    pub fn press(&mut self, mover: Seat, next: Option<Seat>, now: u64) {
        if self.flagged(now).is_some() {
            return;
        }
        self.stop(now);
        if next == Some(mover.other()) {
            self.left[mover.index()] = self.left[mover.index()].saturating_add(self.increment);
        }
        self.running = next.map(|seat| (seat, now));
    }
}
