//! The limits that both ends of a connection know.

use std::{ops::RangeInclusive, time::Duration};

/// The largest message that a client may send.
pub const REQUEST_BYTES: usize = 4096;
/// The largest message that a server may send.
pub(crate) const REPLY_BYTES: usize = 256 * 1024;
/// The most rooms in a list.
pub const LISTED_ROOMS: usize = 50;
/// The most games in a profile.
pub const RECENT_GAMES: usize = 20;
/// The most boards of a tournament whose positions are sent.
pub const LIVE_BOARDS: usize = 50;
/// The most games of a tournament in one message.
pub const FETCHED_GAMES: usize = 20;
/// The time on each clock when a game starts.
pub(crate) const CLOCK_SECONDS: RangeInclusive<u32> = 1..=3 * 3600;
/// The time added after each turn.
pub(crate) const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=180;
/// After this much silence, either end takes the line for dead.
pub const SILENCE: Duration = Duration::from_secs(12);
/// After this long without a line, a client no longer says that the game will go on.
pub const STRANDED: Duration = Duration::from_secs(60);
