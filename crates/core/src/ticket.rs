use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Pairs a request with its answers. Whoever makes the request chooses it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[ts(type = "number")]
pub struct Ticket(u64);

impl Ticket {
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// Counts on, and gives a ticket that this counter has not given before.
    pub fn issue(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}
