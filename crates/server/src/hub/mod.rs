//! Rooms, connections and accounts, handled as if there were one server.
//!
//! The hub works in turns (`turn`). It takes the database's one lock, applies what other servers
//! have done, handles the inputs that are waiting, commits, and only then lets their replies go.
//! Whatever a player has seen is therefore in the database.

mod accounts;
mod broadcast;
mod events;
mod followers;
mod identity;
mod lobby;
mod pairing;
mod passwords;
mod peers;
mod requests;
mod rooms;
mod servers;
mod state;
mod table;
mod tournaments;
mod turn;

use std::{
    collections::{HashMap, HashSet, VecDeque},
    net::IpAddr,
    sync::Arc,
};

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Envelope, OnlineError, Request, RoomCode};
use tokio::sync::mpsc;

use self::{followers::Follower, lobby::Lobby, passwords::Hashed, peers::Peers, state::State};
pub(crate) use self::{passwords::Passwords, peers::encode};
use crate::{
    Config, Limits, Options,
    credentials::Identity,
    metrics::Metrics,
    now::Now,
    rate::Limiter,
    store::{ConnectionId, Letter, ServerId, Store, StoreError},
};

pub(crate) enum Input {
    /// Dropping `replies` closes the connection.
    Opened {
        id: ConnectionId,
        address: IpAddr,
        replies: mpsc::Sender<Utf8Bytes>,
    },
    /// `None` could not be read.
    Request {
        id: ConnectionId,
        request: Option<Envelope<Request>>,
    },
    Closed {
        id: ConnectionId,
    },
    Hashed {
        id: ConnectionId,
        hashed: Hashed,
    },
    Tick,
    /// Another server has committed.
    #[cfg_attr(not(feature = "postgres"), expect(dead_code))]
    News,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    /// The client is told, and nothing has changed.
    #[error(transparent)]
    Refused(#[from] OnlineError),
    /// Memory may now be ahead of the database, so nobody hears of this turn.
    #[error(transparent)]
    Store(#[from] StoreError),
}

type Handled<T = ()> = Result<T, Fault>;

pub(crate) struct Hub {
    id: ServerId,
    store: Store,
    state: State,
    /// Inputs that have been taken from the queue and not yet handled.
    pending: VecDeque<Input>,
    peers: Peers,
    /// For connections to other servers. They go with the commit.
    letters: Vec<Letter>,
    /// Rooms whose count of spectators has changed since it was sent.
    recount: HashSet<RoomCode>,
    lobby: Lobby,
    followers: HashMap<ConnectionId, Follower>,
    /// `None` on a server for guests only.
    passwords: Option<Passwords>,
    wrong_codes: Limiter<IpAddr>,
    new_rooms: Limiter<IpAddr>,
    new_tournaments: Limiter<IpAddr>,
    phrases: Limiter<Identity>,
    profiles: Limiter<IpAddr>,
    limits: Limits,
    is_hosted: bool,
    metrics: Arc<Metrics>,
    grace: u64,
    now: Now,
    next_slow_tick: u64,
    /// Whether the state has been read afresh, and not yet held against the connections.
    is_reloaded: bool,
}

impl Hub {
    pub(crate) fn new(
        config: &Config,
        options: &Options,
        store: Store,
        passwords: Option<Passwords>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, StoreError> {
        let limits = options.limits;
        let mut hub = Self {
            id: store.server(),
            store,
            state: State::default(),
            pending: VecDeque::new(),
            peers: Peers::default(),
            letters: Vec::new(),
            recount: HashSet::new(),
            lobby: Lobby::default(),
            followers: HashMap::new(),
            passwords,
            wrong_codes: Limiter::new(limits.wrong_codes_per_address),
            new_rooms: Limiter::new(limits.new_rooms),
            new_tournaments: Limiter::new(limits.new_tournaments),
            phrases: Limiter::new(limits.phrases),
            profiles: Limiter::new(limits.profiles),
            limits,
            is_hosted: options.hosted,
            metrics,
            grace: config.grace.as_millis().min(u32::MAX.into()) as u64,
            now: Now::default(),
            next_slow_tick: 0,
            is_reloaded: false,
        };
        hub.reload()?;
        Ok(hub)
    }
}
