//! A tournament as the protocol shows it.

use std::{fmt, iter::Sum};

use inarow_rules::{Cell, Color, Game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{OnlineError, OnlineGame, OnlineUser, RoomCode, RoomOptions, RoomStarter};

/// Names a player within one tournament.
pub type EntrantId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PairingSystem {
    /// Players meet others with the same points, and nobody twice.
    Swiss,
    /// Everyone meets everyone once.
    RoundRobin,
}

impl PairingSystem {
    pub const fn most_players(self) -> usize {
        match self {
            Self::Swiss => 200,
            Self::RoundRobin => 32,
        }
    }

    pub const fn most_rounds(self) -> usize {
        match self {
            Self::Swiss => 20,
            Self::RoundRobin => 64,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TournamentOptions {
    pub system: PairingSystem,
    /// The title and the terms of every game. Its `starter` and `listed` are ignored.
    pub room: RoomOptions,
}

impl TournamentOptions {
    pub const fn new(system: PairingSystem, room: RoomOptions) -> Self {
        Self { system, room }
    }

    /// As [`RoomOptions::checked`].
    pub fn checked(&self) -> Result<Self, OnlineError> {
        let room =
            RoomOptions { starter: RoomStarter::Host, listed: false, ..self.room.checked()? };
        Ok(Self { system: self.system, room })
    }
}

/// A score or a tie-break, exact to a quarter. It serialises as a number such as `2.5`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(into = "f64", from = "f64")]
#[ts(type = "number")]
pub struct Points(pub(super) u32);

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / 4.0
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self((points * 4.0).round() as u32)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

/// Which seat won a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardResult {
    One,
    Two,
    Draw,
    /// No point for either, as when neither came.
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EntrantStatus {
    Playing,
    /// Not paired until they join again.
    Withdrawn,
    /// Not paired until the organiser takes them back.
    Removed,
}

/// What only the organiser may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TournamentOrder {
    /// It names the round, so that an order sent twice starts one.
    StartRound {
        round: u32,
    },
    /// Rounds and boards count from 1. A game in progress on that board is broken off.
    SetResult {
        round: u32,
        board: u32,
        result: BoardResult,
    },
    SetStatus {
        player: EntrantId,
        status: EntrantStatus,
    },
    /// Lets the next guest who joins under this guest's name take their place.
    Release {
        player: EntrantId,
    },
    /// The organiser plays too.
    Enter,
    /// No more rounds or players. Results can still be corrected.
    Finish,
    /// Removes the tournament from the server.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TournamentBoard {
    /// By seat. The first starts.
    pub players: [EntrantId; 2],
    pub room: RoomCode,
    pub result: Option<BoardResult>,
    /// Whether the organiser set the result before the game had one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub broken_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TournamentRound {
    pub number: u32,
    pub boards: Vec<TournamentBoard>,
    /// Those who were there to play, and had no opponent.
    pub byes: Vec<EntrantId>,
}

/// A line of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TournamentRow {
    pub id: EntrantId,
    pub user: OnlineUser,
    pub status: EntrantStatus,
    /// Whether another device may take this place.
    pub released: bool,
    /// From 1. Players whom no tie-break parts share it.
    pub place: u32,
    pub points: Points,
    /// The opponents' points. It is 0 in a round robin, where it parts nobody.
    pub buchholz: Points,
    /// Sonneborn–Berger: the points of the opponents beaten, and half of those drawn with.
    pub berger: Points,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
}

/// The whole of a tournament, sent again after a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TournamentState {
    pub code: RoomCode,
    pub options: TournamentOptions,
    /// Whether the reader is the organiser.
    pub organiser: bool,
    /// The best first.
    pub table: Vec<TournamentRow>,
    /// For the organiser every round so far, and for others the latest.
    pub rounds: Vec<TournamentRound>,
    /// Whether the reader can start the next round now.
    pub can_start: bool,
    pub finished: bool,
    /// How many games the organiser can fetch.
    pub games: u32,
    /// The players who are not connected. Only the organiser is told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<EntrantId>,
}

/// The position on a board of the latest round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct LiveBoard {
    pub room: RoomCode,
    /// The cells of each colour.
    pub first: Vec<Cell>,
    pub second: Vec<Cell>,
    pub last: Option<Cell>,
    /// Each winning line.
    pub lines: Vec<Vec<Cell>>,
    /// Whether the seat that started now holds the second colour.
    pub swapped: bool,
}

impl LiveBoard {
    pub fn new(room: RoomCode, game: &Game) -> Self {
        let view = game.view();
        let cells = |color| {
            view.stones.iter().filter(|stone| stone.color == color).map(|it| it.cell).collect()
        };
        let (first, second) = (cells(Color::First), cells(Color::Second));
        let swapped = game.seat_of(Color::First) != game.start().starter;
        Self { room, first, second, last: view.last, lines: view.winning_lines, swapped }
    }
}

/// A game that was played to its end in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TournamentGame {
    pub round: u32,
    pub record: OnlineGame,
}

impl TournamentGame {
    pub const fn new(round: u32, record: OnlineGame) -> Self {
        Self { round, record }
    }
}
