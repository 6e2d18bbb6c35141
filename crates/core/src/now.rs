use inarow_records::Timestamp;

/// A moment, by two measures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Now {
    /// For dates only, since the player can set it back.
    pub date: Timestamp,
    /// Milliseconds that only ever rise. Every interval is measured in them.
    pub steady: u64,
}

impl Now {
    pub const fn new(date: Timestamp, steady: u64) -> Self {
        Self { date, steady }
    }
}
