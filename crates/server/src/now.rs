//! The server's two measures of time.

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// Counts only while the server runs, over all its restarts, so that an outage costs no player
    /// any time. Every interval is measured on it.
    pub(crate) uptime: u64,
    /// Since 1970; for dates only.
    pub(crate) date: u64,
}
