//! The one owner of all rooms, connections and accounts.
//!
//! It takes the inputs that are waiting, commits what they changed in one transaction, and only
//! then lets their replies go. Whatever a player has seen is therefore in the database.

mod accounts;
mod identity;
mod lobby;
mod peers;
mod rooms;

use std::{
    collections::{HashMap, HashSet},
    net::IpAddr,
    time::{Instant, SystemTime},
};

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Envelope, OnlineError, Reply, Request, RoomCode};
use tokio::{runtime::Handle, sync::mpsc};

pub(crate) use self::peers::encode;
use self::{
    accounts::{Hashed, Passwords},
    lobby::Lobby,
    peers::Peers,
};
use crate::{
    Config,
    credentials::{Hasher, Identity},
    limits,
    now::Now,
    rate::Limiter,
    room::{ConnectionId, Room},
    store::Store,
};

/// The most inputs in one transaction, so that the first of them is not kept waiting.
const BATCH: usize = 64;
/// Milliseconds between updates that are not worth making at once.
const SLOW_TICK: u64 = 1000;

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
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    /// The client is told, and nothing has changed.
    #[error(transparent)]
    Refused(#[from] OnlineError),
    /// Memory is now ahead of the database, so the server stops before anyone hears of it.
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
}

type Handled<T = ()> = Result<T, Fault>;

pub(crate) struct Hub {
    store: Store,
    peers: Peers,
    rooms: HashMap<RoomCode, Room>,
    /// Each player has at most one seat and one connection.
    seats: HashMap<Identity, RoomCode>,
    connections: HashMap<Identity, ConnectionId>,
    /// Rooms whose count of spectators has changed since it was sent.
    recount: HashSet<RoomCode>,
    lobby: Lobby,
    /// `None` on a server for guests only.
    passwords: Option<Passwords>,
    wrong_codes: Limiter<IpAddr>,
    new_rooms: Limiter<IpAddr>,
    profiles: Limiter<IpAddr>,
    grace: u64,
    now: Now,
    next_slow_tick: u64,
}

impl Hub {
    pub(crate) fn new(
        config: &Config,
        store: Store,
        hasher: Hasher,
        runtime: Handle,
        inputs: mpsc::WeakSender<Input>,
    ) -> rusqlite::Result<Self> {
        let mut hub = Self {
            peers: Peers::default(),
            rooms: HashMap::new(),
            seats: HashMap::new(),
            connections: HashMap::new(),
            recount: HashSet::new(),
            lobby: Lobby::default(),
            passwords: config.accounts.then(|| Passwords::new(hasher, runtime, inputs)),
            wrong_codes: Limiter::new(limits::WRONG_CODES),
            new_rooms: Limiter::new(limits::NEW_ROOMS),
            profiles: Limiter::new(limits::PROFILES),
            grace: config.grace.as_millis().min(u32::MAX.into()) as u64,
            now: Now::default(),
            next_slow_tick: 0,
            store,
        };
        hub.restore_rooms()?;
        Ok(hub)
    }

    /// Runs until the last sender has gone, or the database fails.
    pub(crate) fn run(mut self, mut inputs: mpsc::Receiver<Input>) -> rusqlite::Result<()> {
        let (began, earlier) = (Instant::now(), self.now.uptime);
        let mut batch = Vec::with_capacity(BATCH);
        while inputs.blocking_recv_many(&mut batch, BATCH) > 0 {
            self.now = Now {
                uptime: earlier + began.elapsed().as_millis() as u64,
                date: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64),
            };
            for input in batch.drain(..) {
                self.take(input)?;
            }
            self.store.commit()?;
            while let Some(slow_reader) = self.peers.flush() {
                self.close(slow_reader);
            }
        }
        Ok(())
    }

    fn take(&mut self, input: Input) -> rusqlite::Result<()> {
        let (id, handled) = match input {
            Input::Opened { id, address, replies } => {
                self.peers.open(id, address, replies);
                return Ok(());
            }
            Input::Closed { id } => {
                self.close(id);
                return Ok(());
            }
            Input::Tick => return self.tick(),
            Input::Request { id, .. } if !self.peers.is_open(id) => return Ok(()),
            Input::Request { id, request } => (id, self.request(id, request)),
            Input::Hashed { id, hashed } => (id, self.hashed(id, hashed)),
        };
        match handled {
            Ok(()) => {}
            Err(Fault::Store(error)) => return Err(error),
            Err(Fault::Refused(error)) => {
                self.peers.send(id, &Reply::Error { error });
                if self.peers.login(id).is_err() {
                    self.close(id);
                }
            }
        }
        Ok(())
    }

    fn request(&mut self, id: ConnectionId, request: Option<Envelope<Request>>) -> Handled {
        let (now, grace) = (self.now, self.grace);
        let Envelope { message: request, features, .. } = request.ok_or(OnlineError::Malformed)?;
        if self.peers.login(id).is_ok() == matches!(request, Request::Hello { .. }) {
            return Err(OnlineError::HelloExpected.into());
        }
        match request {
            Request::Hello { protocol, name, token } => {
                self.peers.get(id)?.features = features;
                self.hello(id, protocol, &name, token)?;
            }
            Request::Ping => self.peers.send(id, &Reply::Pong),
            Request::List { live } => self.lobby.subscribe(id, live, &mut self.peers),
            Request::Create { options } => self.create(id, &options)?,
            Request::Join { code } => self.join(id, code)?,
            Request::Watch { code } => self.watch(id, code)?,
            Request::Leave => self.leave(id)?,
            Request::Move { step, action } => {
                self.act(id, |room, seat| room.play(seat, step, action, now))?;
            }
            Request::Offer { kind } => self.act(id, |room, seat| room.offer(seat, kind, now))?,
            Request::Answer { kind, accept } => {
                self.act(id, |room, seat| room.answer(seat, kind, accept, now))?;
            }
            Request::Resign => self.act(id, |room, seat| room.resign(seat, now))?,
            Request::Claim => self.act(id, |room, seat| room.claim(seat, grace, now))?,
            Request::Register { name, password } => self.register(id, &name, password)?,
            Request::LogIn { name, password } => self.log_in(id, &name, password)?,
            Request::LogOut => self.log_out(id)?,
            Request::ChangePassword { password, replacement } => {
                self.change_password(id, password, replacement)?;
            }
            Request::DeleteAccount { password } => self.delete_account(id, password)?,
            Request::Profile => self.profile(id)?,
            Request::Unknown => return Err(OnlineError::UnknownRequest.into()),
        }
        Ok(())
    }

    fn tick(&mut self) -> rusqlite::Result<()> {
        self.expire_rooms()?;
        if self.now.uptime < self.next_slow_tick {
            return Ok(());
        }
        self.next_slow_tick = self.now.uptime + SLOW_TICK;
        self.lobby.refresh(self.rooms.values(), &mut self.peers);
        for code in std::mem::take(&mut self.recount) {
            self.broadcast(code);
        }
        self.take_attendance()?;
        // Otherwise a restart would give a clock, or a vacant room, its time back.
        if self.rooms.values().any(|room| room.has_running_clock() || room.is_vacant()) {
            self.store.save_uptime(self.now.uptime)?;
        }
        Ok(())
    }

    fn close(&mut self, id: ConnectionId) {
        self.release_identity(id);
        self.stop_watching(id);
        self.lobby.subscribe(id, false, &mut self.peers);
        self.peers.close(id);
    }
}
