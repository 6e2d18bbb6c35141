use std::time::Duration;

use inarow_rules::{Game, Seat};

use crate::{
    AccountProfile, ClientError, EntrantId, LiveBoard, OnlineError, OnlineUser, RoomState,
    RoomSummary, Secret, TournamentGame, TournamentState,
};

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
    /// After a [`Event::Welcome`], send [`crate::Request::Follow`] to get more of these.
    Tournament {
        you: Option<EntrantId>,
        tournament: Box<TournamentState>,
    },
    Boards(Vec<LiveBoard>),
    /// [`crate::OnlineGame::replay`] succeeds on each.
    TournamentGames {
        from: u32,
        games: Vec<TournamentGame>,
    },
    TournamentCsv(String),
    /// No longer following a tournament: by request, or because it has closed.
    TournamentLeft,
    /// The server refused a request.
    Refused(OnlineError),
    /// A request was dropped, since the line is down.
    NotSent,
}
