//! All that the servers share. Each holds the whole of it in memory.

use inarow_online::{Features, RoomCode};
use serde::{Deserialize, Serialize};

use super::{
    table::{Shared, Stored, Table},
    tournaments::{Event, KeptGame},
};
use crate::{
    credentials::Identity,
    room::Room,
    store::{Change, Line, ServerId},
};

#[derive(Default)]
pub(super) struct State {
    pub(super) rooms: Table<Room>,
    pub(super) audiences: Table<Audience>,
    pub(super) sessions: Table<Session>,
    pub(super) servers: Table<Heartbeat>,
    pub(super) tournaments: Table<Event>,
    pub(super) kept_games: Table<KeptGame>,
}

impl State {
    fn tables(&mut self) -> Vec<&mut dyn Stored> {
        vec![
            &mut self.rooms,
            &mut self.audiences,
            &mut self.sessions,
            &mut self.servers,
            &mut self.tournaments,
            &mut self.kept_games,
        ]
    }

    /// What cannot be read is logged and left in the database; the rest goes on. So is a kind
    /// that only a later version knows.
    pub(super) fn apply(&mut self, changes: Vec<Change>) {
        let mut tables = self.tables();
        for Change { kind, key, json } in changes {
            if let Some(table) = tables.iter_mut().find(|table| table.kind() == kind)
                && let Err(error) = table.apply(&key, json.as_deref())
            {
                tracing::error!(%kind, cause = ?error.classify(), "skipping a damaged entry");
            }
        }
    }

    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        self.tables().into_iter().for_each(|table| table.take_changes(&mut changes));
        changes
    }
}

/// Each player has at most one seat.
impl Shared for Room {
    const KIND: &str = "room";
    type Key = RoomCode;

    fn key(&self) -> RoomCode {
        self.code
    }

    fn members(&self) -> Vec<Identity> {
        self.occupants.iter().filter(|who| !who.left).map(|who| who.identity.clone()).collect()
    }
}

/// A room's spectators, if it has any. They are apart from it so that a move does not store them.
#[derive(Serialize, Deserialize)]
pub(super) struct Audience {
    pub(super) code: RoomCode,
    pub(super) spectators: Vec<Identity>,
}

impl Shared for Audience {
    const KIND: &str = "audience";
    type Key = RoomCode;

    fn key(&self) -> RoomCode {
        self.code
    }

    fn members(&self) -> Vec<Identity> {
        self.spectators.clone()
    }
}

/// A player's one connection.
#[derive(Serialize, Deserialize)]
pub(super) struct Session {
    pub(super) identity: Identity,
    pub(super) line: Line,
    pub(super) features: Features,
}

impl Shared for Session {
    const KIND: &str = "session";
    type Key = Identity;

    fn key(&self) -> Identity {
        self.identity.clone()
    }
}

/// The uptime at which a server last said that it is alive.
#[derive(Serialize, Deserialize)]
pub(super) struct Heartbeat {
    pub(super) server: ServerId,
    pub(super) seen: u64,
}

impl Shared for Heartbeat {
    const KIND: &str = "server";
    type Key = ServerId;

    fn key(&self) -> ServerId {
        self.server
    }
}
