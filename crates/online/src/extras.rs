//! What a room has gained since the first release: a score, set phrases, and how it came to be.

use inarow_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// All that players can say to each other. Each client words it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    GoodGame,
    Thanks,
    /// A phrase from a later version.
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Said {
    pub by: Seat,
    pub phrase: Phrase,
    /// Rises with each phrase in the room, so that the same one can be said twice.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoomOrigin {
    /// By [`Request::Pair`](crate::Request::Pair).
    Pairing,
    /// It is a board of a round, and has no rematch.
    Tournament,
    /// By [`Request::Create`](crate::Request::Create), or in a way of a later version.
    #[default]
    #[serde(other)]
    Created,
}

/// The key `extras` of a `room` message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomExtras {
    pub origin: RoomOrigin,
    /// The games that each seat has won in this room.
    pub score: [u32; 2],
    /// The latest phrase.
    pub said: Option<Said>,
}

impl RoomExtras {
    pub const fn new(origin: RoomOrigin) -> Self {
        Self { origin, score: [0; 2], said: None }
    }

    pub fn say(&mut self, by: Seat, phrase: Phrase) {
        let number = self.said.map_or(0, |said| said.number).wrapping_add(1);
        self.said = Some(Said { by, phrase, number });
    }
}
