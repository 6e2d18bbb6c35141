//! Each error serialises as a `code` with values, which the UI words in the player's language.

use inarow_rules::MoveError;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TextField {
    Name,
    Title,
    Description,
    Password,
}

/// A refusal by the server.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum OnlineError {
    #[error("the message could not be read")]
    Malformed,
    #[error("the server does not know that request")]
    UnknownRequest,
    #[error("the first message, and only the first, must be a hello")]
    HelloExpected,
    #[error("the server speaks versions {min} to {max} of the protocol")]
    UnsupportedProtocol { min: u32, max: u32 },
    #[error("too many attempts: wait {seconds} s")]
    TooFast { seconds: u32 },
    #[error("the server is full")]
    Busy,
    #[error("this player has connected from elsewhere")]
    Replaced,
    #[error("{field:?} must have {min} to {max} characters, and no control characters")]
    BadText { field: TextField, min: usize, max: usize },
    #[error("the clock is out of range")]
    BadClock,
    #[error("the rule set does not have that opening")]
    BadOpening,
    #[error("no room has that code")]
    NoSuchRoom,
    #[error("the room is full")]
    RoomFull,
    #[error("leave the room first")]
    InRoom,
    #[error("only the players in a room can do that")]
    NotSeated,
    #[error("no game is being played")]
    NotPlaying,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the move was for an earlier position")]
    StaleMove,
    #[error("{reason}")]
    IllegalMove { reason: MoveError },
    #[error("that cannot be offered now")]
    CannotOffer,
    #[error("no such offer stands")]
    NoOffer,
    #[error("the other player has not been away for long enough")]
    CannotClaim,
    #[error("this server has no accounts")]
    GuestsOnly,
    #[error("that name is taken")]
    NameTaken,
    #[error("the name or the password is wrong")]
    WrongPassword,
    #[error("log in first")]
    NotLoggedIn,
    #[error("the token is no longer valid")]
    TokenRevoked,
    #[error("no tournament is being followed")]
    NoTournament,
    #[error("only the organiser can do that")]
    NotOrganiser,
    #[error("the tournament is full")]
    TournamentFull,
    #[error("the tournament is over")]
    TournamentOver,
    #[error("a board of this round has no result")]
    RoundUnfinished,
    #[error("no further round can be paired")]
    CannotPair,
    #[error("there is no such round, board or player")]
    StaleOrder,
    /// A code from a later version.
    #[serde(other)]
    #[error("the server refused")]
    Unknown,
}

/// A failure on this side of the connection.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ClientError {
    #[error("that is not the address of a server")]
    BadAddress,
    #[error("that is not a room code")]
    BadRoomCode,
    #[error("a room code needs its server")]
    CodeWithoutServer,
    #[error("a password is sent only over an encrypted connection")]
    InsecurePassword,
    #[error("the message is too long")]
    RequestTooLong,
    #[error("there is no connection")]
    Offline,
    #[error("the server cannot be reached")]
    Unreachable,
    #[error("the server's certificate is not trusted")]
    BadCertificate,
    #[error("the server sent something that cannot be right")]
    BadServer,
    #[error("{reason}")]
    Refused { reason: OnlineError },
}
