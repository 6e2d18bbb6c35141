//! Online play as the UI sees it. No token is in it.

use std::sync::Arc;

use inarow_online::{
    AccountProfile, AccountRecord, Features, OnlineGame, OnlineUser, RoomState, RoomSummary,
};
use inarow_records::{GameId, Timestamp};
use inarow_rules::{Action, Color, GameView, Seat, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::{
    connection::{Connection, Purpose},
    keep::id_of,
    link::Link,
    memory::Memory,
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
    /// Whether a server has answered and the line to it is up.
    up: bool,
    hosting: bool,
    /// The server that the player is on, unless that is only for one room.
    lobby: Option<LobbyView>,
    room: Option<RoomView>,
    /// The ways into the room, the likeliest first.
    links: Vec<Link>,
    /// Whether the last command still awaits its answer.
    busy: bool,
    /// What has gone wrong since the last command.
    fault: Option<OnlineFault>,
    /// Rises with each fault, so that the same one can be told twice.
    faults: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct LobbyView {
    server: String,
    user: OnlineUser,
    accounts: bool,
    /// The rule sets and openings that the server is too old for, by name.
    #[ts(type = "string[]")]
    lacks: Features,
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
    pub(super) fn of(
        memory: &Memory,
        connection: Option<&Connection>,
        hosting: bool,
        links: &[Link],
        (fault, faults): (Option<OnlineFault>, u32),
    ) -> Self {
        let lobby = connection.filter(|it| it.purpose == Purpose::Lobby).and_then(|it| {
            Some(LobbyView {
                server: it.server.to_string(),
                user: it.user.clone()?,
                accounts: it.accounts,
                lacks: it.known.complement(),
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
            up: connection.is_some_and(|it| it.up),
            hosting,
            lobby,
            room: connection.and_then(|it| it.room.clone()),
            links: links.to_vec(),
            busy: connection.is_some_and(|it| it.awaited.is_some()),
            fault,
            faults,
        }
    }
}

impl ProfileView {
    pub(super) fn of(AccountProfile { name, four, five, recent }: AccountProfile) -> Self {
        let summarise = |game: OnlineGame| {
            let seat = if game.names[0] == name { Seat::One } else { Seat::Two };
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
        Self { four, five, recent: recent.into_iter().filter_map(summarise).collect() }
    }

    /// A recent game, and the player's seat in it.
    pub(super) fn game(&self, id: GameId) -> Option<(OnlineGame, Seat)> {
        self.recent.iter().find(|game| game.id == id).map(|game| (*game.whole).clone())
    }
}
