use std::{fmt, str::FromStr};

use inarow_rules::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

/// Milliseconds since 1970, UTC; 0 when unknown.
pub type Timestamp = u64;

/// A UUID, and so safe as a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(type = "string")]
pub struct GameId(Uuid);

impl GameId {
    pub fn random() -> Self {
        Self(Uuid::new_v4())
    }

    /// As [`GameId::random`], for a caller that has a source of randomness of its own.
    pub const fn from_random_bytes(bytes: [u8; 16]) -> Self {
        Self(uuid::Builder::from_random_bytes(bytes).into_uuid())
    }

    pub const fn to_bytes(self) -> [u8; 16] {
        self.0.into_bytes()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PlayerKind {
    /// Someone at this device.
    #[default]
    Person,
    /// `level` is from 1 to 8.
    Computer { level: u8 },
    /// An opponent in an online game.
    Remote,
}

/// Who sits in a seat. An empty name leaves the wording to the UI.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub name: String,
    #[serde(flatten)]
    pub kind: PlayerKind,
}

/// A game with all that is known about it. It serialises as our JSON, and is replayed and checked
/// when read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// Empty unless someone named the game.
    pub title: String,
    pub created: Timestamp,
    pub updated: Timestamp,
    /// By seat.
    pub players: [Player; 2],
    pub game: Game,
    /// Milliseconds spent on each action, as far as known; never longer than the actions.
    pub times: Vec<Option<u32>>,
    pub hints: u32,
    pub undos: u32,
}

impl Record {
    /// An untitled game between two unnamed people.
    pub fn new(game: Game, now: Timestamp) -> Self {
        Self {
            id: GameId::random(),
            title: String::new(),
            created: now,
            updated: now,
            players: Default::default(),
            game,
            times: Vec::new(),
            hints: 0,
            undos: 0,
        }
    }

    /// Gives a game that has neither a title nor a player's name the name of its file, less the
    /// folder and the ending.
    pub fn title_from_file(&mut self, file: &str) {
        title_if_nameless(&mut self.title, &self.players, file);
    }
}

pub(crate) fn title_if_nameless(title: &mut String, players: &[Player; 2], file: &str) {
    if title.is_empty() && players.iter().all(|player| player.name.is_empty()) {
        *title = crate::name::of_file(file);
    }
}
