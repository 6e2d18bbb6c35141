//! The connection to one server, and what that server has said.

use inarow_online::{
    ClientError, Features, OnlineUser, Presence, Request, RoomPlayer, RoomSummary, Secret,
    ServerAddress,
};

use super::{
    known::{ProfileView, RoomView, TournamentView},
    line::Line,
};
use crate::context::Context;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// It lasts until the player disconnects.
    Lobby,
    /// It followed an invitation, and ends with that room or tournament.
    Visit,
    /// It is to the app's own server, and both end with the room.
    Host,
}

/// The answer that a form is waiting for.
pub(super) enum Awaited {
    Welcome,
    /// A welcome as a guest. If the line breaks first, the player is logged out all the same.
    LoggedOut,
    /// A room, by this request, which is sent as soon as the player is welcomed and has no seat.
    Entry(Request),
    /// The tournament's next state.
    Order,
    /// The end of following a tournament, by this request, until it has been sent.
    Goodbye(Option<Request>),
    Password(PasswordChange),
}

/// What it takes to see a change of password through if its answer is lost. It is never stored.
pub(super) struct PasswordChange {
    pub(super) name: String,
    pub(super) password: Secret,
    pub(super) replacement: Secret,
}

pub(super) struct Connection {
    pub(super) server: ServerAddress,
    pub(super) purpose: Purpose,
    pub(super) token: Option<Secret>,
    pub(super) line: Option<Line>,
    pub(super) up: bool,
    /// Known from the first welcome on.
    pub(super) user: Option<OnlineUser>,
    pub(super) accounts: bool,
    /// What the server knows, as of its last welcome.
    pub(super) known: Features,
    /// Whether the server runs in someone's app.
    pub(super) is_hosted: bool,
    pub(super) awaited: Option<Awaited>,
    listing: bool,
    pub(super) rooms: Option<Vec<RoomSummary>>,
    pub(super) room: Option<RoomView>,
    /// Whether the player has left a room, and the server has yet to agree.
    pub(super) leaving: bool,
    pub(super) profile: Option<ProfileView>,
    /// The steady time since which the line has been down.
    pub(super) down_since: Option<u64>,
    /// Whether no room has been seen since the last welcome.
    pub(super) is_returning: bool,
    pub(super) tournament: Option<TournamentView>,
    pub(super) wants_boards: bool,
    /// Whether games of the tournament have been asked for and have not come.
    pub(super) is_fetching: bool,
}

impl Connection {
    pub(super) fn new(server: ServerAddress, purpose: Purpose, token: Option<Secret>) -> Self {
        Self {
            server,
            purpose,
            token,
            line: None,
            up: false,
            user: None,
            accounts: false,
            known: Features::NONE,
            is_hosted: false,
            awaited: None,
            listing: false,
            rooms: None,
            room: None,
            leaving: false,
            profile: None,
            down_since: None,
            is_returning: false,
            tournament: None,
            wants_boards: false,
            is_fetching: false,
        }
    }

    /// Starts to connect, unless that has been done.
    pub(super) fn open(&mut self, cx: &mut Context, name: &str) {
        if self.line.is_none() {
            self.line = Some(Line::open(cx, self.server.clone(), name, self.token.clone()));
        }
    }

    /// Whether the server has never answered, and it is too soon to give up on it.
    pub(super) fn is_still_knocking(&self, cx: &Context) -> bool {
        let is_early = |line: &Line| cx.now.steady < line.since + cx.join_patience;
        self.user.is_none() && self.line.as_ref().is_some_and(is_early)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.room.is_none() && self.awaited.is_none() && !self.leaving
    }

    /// Whether the line has dropped after a player left: a host takes the server along.
    pub(super) fn is_spent(&self) -> bool {
        let is_over = self.room.as_ref().is_some_and(|room| has_leaver(&room.state.players));
        self.purpose == Purpose::Visit && !self.up && is_over && self.tournament.is_none()
    }

    pub(super) fn move_to(&mut self, server: &ServerAddress) {
        if self.server != *server {
            self.server = server.clone();
            self.rest();
            self.room.iter_mut().for_each(|room| room.pending = None);
        }
    }

    /// Closes the socket until the next `open`.
    pub(super) fn rest(&mut self) {
        (self.line, self.up, self.listing) = (None, false, false);
    }

    pub(super) fn send(&mut self, request: Request) -> Result<(), ClientError> {
        self.line.as_mut().ok_or(ClientError::Offline)?.send(request)
    }

    /// Keeps the list of rooms live while the player is in the lobby.
    pub(super) fn direct_list(&mut self) {
        let live =
            self.purpose == Purpose::Lobby && self.room.is_none() && self.tournament.is_none();
        if live != self.listing && self.send(Request::List { live }).is_ok() {
            (self.listing, self.rooms) = (live, None);
        }
    }

    pub(super) fn leave(&mut self) -> Result<(), ClientError> {
        self.send(Request::Leave)?;
        (self.room, self.leaving) = (None, true);
        Ok(())
    }

    /// Sends the request for a room that was waiting. Says whether there was one.
    pub(super) fn enter(&mut self) -> Result<bool, ClientError> {
        let Some(Awaited::Entry(request)) = &self.awaited else { return Ok(false) };
        self.send(request.clone()).map(|()| true)
    }

    /// Only an account has one.
    pub(super) fn ask_for_profile(&mut self) -> Result<(), ClientError> {
        let has_account = self.user.as_ref().is_some_and(|user| !user.guest);
        if has_account { self.send(Request::Profile) } else { Ok(()) }
    }
}

/// No other game can be played in such a room, so there is no seat to come back to.
pub(super) fn has_leaver(players: &[RoomPlayer]) -> bool {
    players.iter().any(|player| player.presence == Presence::Left)
}
