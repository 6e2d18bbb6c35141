//! Online play as the UI sees it. No token is in it.

use inarow_online::{Features, OnlineUser, RoomSummary};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Online,
    connection::Purpose,
    known::{ProfileView, RoomView, TournamentView},
    link::Link,
};
use crate::error::OnlineFault;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct OnlineView {
    /// Whether a seat is held, or is being resumed.
    seated: bool,
    /// The name last played under as a guest.
    name: String,
    /// The last server, and the account that is logged in there.
    server: Option<String>,
    account: Option<String>,
    /// Every account that is logged in, the latest first.
    accounts: Vec<AccountView>,
    /// Who the player is on the server that is connected.
    user: Option<OnlineUser>,
    /// Whether a tournament is followed, or is being resumed.
    following: bool,
    tournament: Option<TournamentView>,
    /// Whether a server has answered and the line to it is up.
    up: bool,
    hosting: bool,
    /// The server that the player is on, unless that is only for one room.
    lobby: Option<LobbyView>,
    room: Option<RoomView>,
    /// The ways into the tournament or else the room, the likeliest first.
    links: Vec<Link>,
    /// Whether the last command still awaits its answer.
    busy: bool,
    /// What has gone wrong since the last command.
    fault: Option<OnlineFault>,
    /// Rises with each fault, so that the same one can be told twice.
    faults: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct AccountView {
    server: String,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LobbyView {
    server: String,
    user: OnlineUser,
    accounts: bool,
    /// The rule sets, openings and requests that the server is too old for, by name.
    #[ts(type = "string[]")]
    lacks: Features,
    /// Whether it runs in someone's app, so that the player cannot organise a tournament there.
    hosted: bool,
    protects_passwords: bool,
    /// Absent until the list has come.
    rooms: Option<Vec<RoomSummary>>,
    profile: Option<ProfileView>,
}

impl OnlineView {
    pub(super) fn of(online: &Online) -> Self {
        let (memory, connection) = (&online.memory, online.connection.as_ref());
        let accounts = memory.accounts();
        let lobby = connection.filter(|it| it.purpose == Purpose::Lobby).and_then(|it| {
            Some(LobbyView {
                server: it.server.to_string(),
                user: it.user.clone()?,
                accounts: it.accounts,
                lacks: it.known.complement(),
                hosted: it.is_hosted,
                protects_passwords: it.server.protects_passwords(),
                rooms: it.rooms.clone(),
                profile: it.profile.clone(),
            })
        });
        Self {
            seated: memory.seat.is_some(),
            name: memory.name.clone(),
            server: memory.server.as_ref().map(ToString::to_string),
            account: memory.account(),
            accounts: accounts
                .map(|(server, name)| AccountView { server: server.to_string(), name: name.into() })
                .collect(),
            user: connection.and_then(|it| it.user.clone()),
            following: memory.tournament.is_some(),
            tournament: connection
                .and_then(|it| it.tournament.clone())
                .or(online.last_table.clone()),
            up: connection.is_some_and(|it| it.up),
            hosting: online.hosting.is_some(),
            lobby,
            room: connection.and_then(|it| it.room.clone()),
            links: online.links.clone(),
            busy: connection.is_some_and(|it| it.awaited.is_some()),
            fault: online.fault.clone(),
            faults: online.faults,
        }
    }
}
