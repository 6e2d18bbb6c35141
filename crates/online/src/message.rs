use inarow_rules::{Action, GameView, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    AccountProfile, EntrantId, LiveBoard, OfferKind, OnlineError, OnlineUser, Phrase, RoomCode,
    RoomOptions, RoomState, RoomSummary, Secret, TournamentGame, TournamentOptions,
    TournamentOrder, TournamentState,
};

/// Rises only with a change that a client cannot ignore.
pub const PROTOCOL: u32 = 1;

/// A message to the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OnlineRequest")]
pub enum Request {
    /// The first message of a connection. `name` is used if the player is a guest.
    Hello {
        protocol: u32,
        name: String,
        token: Option<Secret>,
    },
    Ping,
    /// Starts or stops the live list of rooms.
    List {
        live: bool,
    },
    Create {
        options: RoomOptions,
    },
    /// Takes a seat in a room, or enters a tournament and follows it.
    Join {
        code: RoomCode,
    },
    Watch {
        code: RoomCode,
    },
    /// Gives up the seat, and with it a game in progress, or stops watching.
    Leave,
    Move {
        step: u32,
        action: Action,
    },
    Offer {
        kind: OfferKind,
    },
    Answer {
        kind: OfferKind,
        accept: bool,
    },
    Resign,
    /// Wins against a player whose grace has run out.
    Claim,
    Register {
        name: String,
        password: Secret,
    },
    LogIn {
        name: String,
        password: Secret,
    },
    LogOut,
    ChangePassword {
        password: Secret,
        replacement: Secret,
    },
    DeleteAccount {
        password: Secret,
    },
    Profile,
    /// Joins someone who waits for the same variant, opening and clock, or else waits in a room.
    Pair {
        options: RoomOptions,
    },
    Say {
        phrase: Phrase,
    },
    CreateTournament {
        options: TournamentOptions,
    },
    /// Follows a tournament on this connection, with the positions on its `boards` if asked.
    Follow {
        code: RoomCode,
        #[serde(default)]
        boards: bool,
    },
    /// Withdraws from the tournament that is followed, and stops following it.
    LeaveTournament,
    Manage {
        order: TournamentOrder,
    },
    /// Asks for the tournament's games from this index on.
    TournamentGames {
        from: u32,
    },
    TournamentCsv,
    /// A request from a later version.
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

impl Request {
    pub(crate) fn encode(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }

    pub(crate) const fn has_password(&self) -> bool {
        matches!(
            self,
            Self::Register { .. }
                | Self::LogIn { .. }
                | Self::ChangePassword { .. }
                | Self::DeleteAccount { .. }
        )
    }
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OnlineReply")]
pub enum Reply {
    /// Who the connection now is. If they have a seat in `room`, its state follows.
    Welcome {
        token: Secret,
        user: OnlineUser,
        accounts: bool,
        room: Option<RoomCode>,
    },
    Pong,
    Rooms {
        rooms: Vec<RoomSummary>,
    },
    /// A spectator has no `seat`.
    Room {
        seat: Option<Seat>,
        // The server sends a whole [`GameView`], of which this reads the part that every
        // server has.
        #[ts(as = "RoomState<GameView>")]
        room: Box<RoomState>,
    },
    /// The connection is no longer in a room.
    Left,
    Profile {
        profile: AccountProfile,
    },
    /// `you` is the reader, if they have entered.
    Tournament {
        you: Option<EntrantId>,
        tournament: Box<TournamentState>,
    },
    Boards {
        boards: Vec<LiveBoard>,
    },
    TournamentGames {
        from: u32,
        games: Vec<TournamentGame>,
    },
    TournamentCsv {
        csv: String,
    },
    /// The connection no longer follows a tournament.
    TournamentLeft,
    Error {
        error: OnlineError,
    },
    /// A message from a later version.
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}
