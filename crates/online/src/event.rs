use std::time::Duration;

use inarow_rules::{Game, Seat};

use crate::{AccountProfile, ClientError, OnlineError, OnlineUser, RoomState, RoomSummary, Secret};

/// What happened on the connection. All of it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// After every connection and every change of account. Store `token` for this server.
    /// `accounts` says whether the server has any; if `seated`, an [`Event::Room`] follows.
    Welcome {
        token: Secret,
        user: OnlineUser,
        accounts: bool,
        seated: bool,
    },
    /// The line is down, and will be tried again after `wait`.
    Reconnecting {
        reason: ClientError,
        wait: Duration,
    },
    /// Trying again cannot help. This is the last event.
    Stopped(ClientError),
    Rooms(Vec<RoomSummary>),
    /// `game` is the room's game, replayed. A spectator has no `seat`.
    Room {
        seat: Option<Seat>,
        room: Box<RoomState>,
        game: Option<Box<Game>>,
    },
    /// No longer in a room: by request, or because it has closed.
    Left,
    /// [`crate::OnlineGame::replay`] succeeds on each of its games.
    Profile(AccountProfile),
    /// The server refused a request.
    Refused(OnlineError),
    /// A request was dropped, since the line is down.
    NotSent,
}
