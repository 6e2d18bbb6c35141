//! The limit on how fast a server may talk.

/// Messages in one second: several times what two players at their limit can cause.
const MESSAGES: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct FloodLimit {
    second_began: u64,
    count: u32,
}

impl FloodLimit {
    pub(crate) const fn new(now: u64) -> Self {
        Self { second_began: now, count: 0 }
    }

    /// Counts a message that came at `now`, in milliseconds, and says whether it is within the limit.
    pub(crate) fn admits(&mut self, now: u64) -> bool {
        if now.saturating_sub(self.second_began) >= 1000 {
            *self = Self::new(now);
        }
        self.count += 1;
        self.count <= MESSAGES
    }
}
