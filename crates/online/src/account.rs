use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::OnlineGame;

/// A password or a token: a string that `Debug` does not show.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A guest may take any name, even an account's, so show which of the two someone is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OnlineUser {
    pub name: String,
    pub guest: bool,
}

/// An account's results in one of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AccountRecord {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    /// Glicko-2, rounded. Only games between two accounts change it.
    pub rating: i32,
    pub deviation: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AccountProfile {
    pub name: String,
    pub four: AccountRecord,
    pub five: AccountRecord,
    /// Finished games, the latest first.
    pub recent: Vec<OnlineGame>,
}
