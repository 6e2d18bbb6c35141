//! The server's two measures of time.

use std::time::SystemTime;

/// A moment, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// Counts only while a server runs and reaches its database, so that an outage costs no player
    /// any time. Every interval is measured on it.
    pub(crate) uptime: u64,
    /// Since 1970; for dates only.
    pub(crate) date: u64,
}

impl Now {
    pub(crate) fn at(uptime: u64) -> Self {
        let date = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        Self { uptime, date }
    }
}
