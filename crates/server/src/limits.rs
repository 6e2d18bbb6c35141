//! The server's own limits, which `docs/server.md` lists. Times are in milliseconds.

use crate::rate::Rate;

const MINUTE: u64 = 60_000;

/// Frames from one connection.
pub(crate) const MESSAGES: Rate = Rate { burst: 40, every: 50 };
/// New connections from one address.
pub(crate) const CONNECTS: Rate = Rate { burst: 200, every: 100 };
pub(crate) const WRONG_CODES: Rate = Rate { burst: 10, every: 6000 };
pub(crate) const NEW_ROOMS: Rate = Rate { burst: 30, every: MINUTE };
pub(crate) const NEW_ACCOUNTS: Rate = Rate { burst: 10, every: 10 * MINUTE };
/// Requests with a password from one address.
pub(crate) const PASSWORDS: Rate = Rate { burst: 20, every: 6000 };
/// For one account, from anywhere.
pub(crate) const WRONG_PASSWORDS: Rate = Rate { burst: 10, every: MINUTE };
/// Profiles asked for by one address, each of which reads a page of games.
pub(crate) const PROFILES: Rate = Rate { burst: 20, every: 500 };

/// Addresses or accounts that one rate remembers.
pub(crate) const RATE_KEYS: usize = 100_000;
/// Messages that wait for one slow reader.
pub(crate) const OUTGOING: usize = 128;
/// Requests that wait for the hub; beyond it, sockets are not read.
pub(crate) const INCOMING: usize = 4096;
pub(crate) const HASH_THREADS: usize = 2;
pub(crate) const HASHES_WAITING: usize = 32;
pub(crate) const TOKENS_PER_ACCOUNT: u32 = 20;
pub(crate) const ROOMS: usize = 20_000;
pub(crate) const SPECTATORS: usize = 100;
/// How long a room without a game is kept while its host is away.
pub(crate) const EMPTY_ROOM: u64 = 60 * MINUTE;
/// How long a room with a game is kept while both players are away.
pub(crate) const DESERTED_ROOM: u64 = 24 * 60 * MINUTE;

/// The most plies that a game's tree keeps after a takeback. Beyond that, it forgets the lines
/// that were taken back.
pub(crate) const TREE_PLIES: usize = 1000;
