//! Online play as the UI sees it. No token is in it.

use std::sync::Arc;

use inarow_online::{
    AccountProfile, AccountRecord, Features, OnlineGame, OnlineUser, RoomExtras, RoomState,
    RoomSummary,
};
use inarow_records::{GameId, Timestamp};
use inarow_rules::{Action, Color, GameView, Seat, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::{Online, connection::Purpose, keep::id_of, link::Link, tournament::TournamentView};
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct RoomView {
    /// A spectator has none.
    pub(super) seat: Option<Seat>,
    pub(super) state: RoomState<GameView>,
    /// When `state` came, by this device's clock: its clocks and grace run from then.
    pub(super) received: Timestamp,
    /// The player's move, until the server shows or refuses it.
    pub(super) pending: Option<Action>,
    /// Whether the player has resigned, and the server has yet to show it.
    pub(super) resigned: bool,
    /// When the line broke, if no state has come since.
    pub(super) lost: Option<Timestamp>,
    pub(super) extras: RoomExtras,
    /// What the server and both players know, by name.
    #[ts(type = "string[]")]
    pub(super) shared: Features,
}

impl RoomView {
    pub(super) fn live_game(&self) -> Option<&OnlineGame> {
        self.state.game.as_ref().map(|game| &game.record).filter(|it| it.outcome.is_none())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct ProfileView {
    four: AccountRecord,
    five: AccountRecord,
    recent: Vec<RecentGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct RecentGame {
    id: GameId,
    variant: Variant,
    /// Empty if their account was deleted.
    opponent: String,
    /// The player's own.
    color: Color,
    winner: Option<Color>,
    ended: Timestamp,
    #[serde(skip)]
    whole: Arc<(OnlineGame, Seat)>,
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

impl ProfileView {
    /// Where an older server gives no `seats`, the name must tell.
    pub(super) fn of(
        AccountProfile { name, four, five, recent }: AccountProfile,
        seats: &[Seat],
    ) -> Self {
        let summarise = |(index, game): (usize, OnlineGame)| {
            let by_name = if game.names[0] == name { Seat::One } else { Seat::Two };
            let seat = seats.get(index).copied().unwrap_or(by_name);
            Some(RecentGame {
                id: id_of(&game),
                variant: game.variant,
                opponent: game.names[seat.other().index()].clone(),
                color: game.replay()?.color_of(seat),
                winner: game.outcome?.winner,
                ended: game.updated,
                whole: Arc::new((game, seat)),
            })
        };
        Self { four, five, recent: recent.into_iter().enumerate().filter_map(summarise).collect() }
    }

    /// A recent game, and the player's seat in it.
    pub(super) fn game(&self, id: GameId) -> Option<(OnlineGame, Seat)> {
        self.recent.iter().find(|game| game.id == id).map(|game| (*game.whole).clone())
    }
}
