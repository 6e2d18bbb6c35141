//! The hub's loop: lock, catch up, handle, commit, send; and the way back from a lost database.

use std::{
    thread,
    time::{Duration, Instant},
};

use inarow_online::{Envelope, Reply, Request};
use tokio::sync::mpsc::Receiver;

use super::{Fault, Handled, Hub, Input, state::State};
use crate::{
    ServerError,
    now::Now,
    store::{ConnectionId, News, StoreError},
};

/// The most inputs in one turn, so that the first of them is not kept waiting.
const BATCH: usize = 128;
/// Milliseconds between updates that are not worth making at once.
const SLOW_TICK: u64 = 1000;
/// The pause between attempts to reach the database.
const RETRY: Duration = Duration::from_millis(200);

impl Input {
    fn connection(&self) -> Option<ConnectionId> {
        match *self {
            Self::Opened { id, .. }
            | Self::Request { id, .. }
            | Self::Closed { id }
            | Self::Hashed { id, .. } => Some(id),
            Self::Tick | Self::News => None,
        }
    }

    fn may_change_state(&self) -> bool {
        !matches!(
            self,
            Self::Opened { .. }
                | Self::News
                | Self::Request { request: Some(Envelope { message: Request::Ping, .. }), .. }
        )
    }
}

impl Hub {
    /// Runs until the last sender has gone, or the database fails for good.
    pub(crate) fn run(mut self, mut inputs: Receiver<Input>) -> Result<(), ServerError> {
        let mut batch = Vec::with_capacity(BATCH);
        while !self.pending.is_empty() || inputs.blocking_recv_many(&mut batch, BATCH) > 0 {
            self.pending.extend(batch.drain(..));
            let (began, mut handled) = (Instant::now(), Vec::new());
            if let Err(error) = self.turn(&mut handled) {
                // The commit may or may not have happened. Whoever had a part in it connects
                // again, and is told how things stand.
                handled.extend(self.peers.discard());
                handled.into_iter().for_each(|id| self.hang_up(id));
                self.letters.clear();
                if !self.recover(error, &inputs)? {
                    break;
                }
                continue;
            }
            while let Some(slow_reader) = self.peers.flush() {
                self.hang_up(slow_reader);
            }
            self.metrics.turns.observe(began.elapsed());
        }
        Ok(())
    }

    /// Notes in `handled` the connections whose inputs it has used up.
    fn turn(&mut self, handled: &mut Vec<ConnectionId>) -> Result<(), StoreError> {
        // What is added from here on is left for a turn that is sure to hold the lock.
        let waiting = self.pending.len();
        if self.is_reloaded || self.pending.iter().any(Input::may_change_state) {
            let (uptime, news) = self.store.begin()?;
            self.now = Now::at(uptime);
            self.hear(news);
            unless_refused(self.enrol())?;
        } else {
            let news = self.store.news()?;
            self.hear(news);
        }
        for _ in 0..waiting {
            let Some(input) = self.pending.pop_front() else { break };
            handled.extend(input.connection());
            self.take(input)?;
        }
        self.store.commit(&self.state.take_changes(), &std::mem::take(&mut self.letters))
    }

    fn take(&mut self, input: Input) -> Result<(), StoreError> {
        let (id, handled) = match input {
            Input::Opened { id, address, replies } => {
                self.peers.open(id, address, replies);
                return Ok(());
            }
            Input::News => return Ok(()),
            Input::Closed { id } => return unless_refused(self.close(id)),
            Input::Tick => return unless_refused(self.tick()),
            Input::Request { id, .. } if !self.peers.is_open(id) => return Ok(()),
            Input::Request { id, request } => {
                self.metrics.requests.add(1);
                (id, self.request(id, request))
            }
            Input::Hashed { id, hashed } => (id, self.hashed(id, hashed)),
        };
        if let Err(Fault::Refused(error)) = handled {
            self.metrics.refused_requests.add(1);
            self.peers.send(id, &Reply::Error { error });
            if self.peers.login(id).is_err() {
                self.hang_up(id);
            }
            return Ok(());
        }
        unless_refused(handled)
    }

    fn tick(&mut self) -> Handled {
        self.expire_rooms()?;
        if self.now.uptime < self.next_slow_tick {
            return Ok(());
        }
        self.next_slow_tick = self.now.uptime + SLOW_TICK;
        self.beat()?;
        self.on_slow_tick()?;
        let rooms = &self.state.rooms;
        self.metrics.rooms.set(rooms.len());
        self.metrics.games.set(rooms.values().filter(|room| room.is_live()).count());
        self.metrics.players.set(self.state.sessions.len());
        self.metrics.servers.set(self.state.servers.len());
        Ok(self.store.tend(rooms.len() > 0)?)
    }

    /// Ends a connection once it has been sent what is held for it. Its player departs in a later
    /// turn, so this needs no lock.
    pub(super) fn hang_up(&mut self, id: ConnectionId) {
        self.peers.hang_up(id);
        self.pending.push_back(Input::Closed { id });
    }

    fn hear(&mut self, News { changes, letters }: News) {
        self.state.apply(changes);
        letters.into_iter().for_each(|letter| self.deliver(letter));
    }

    pub(super) fn reload(&mut self) -> Result<(), StoreError> {
        let (news, is_complete) = self.store.load()?;
        self.state = State::default();
        self.hear(news);
        if !is_complete {
            self.peers.ids().into_iter().for_each(|id| self.hang_up(id));
        }
        (self.is_reloaded, self.next_slow_tick) = (true, 0);
        self.metrics.database_up.set(1);
        tracing::info!(rooms = self.state.rooms.len(), "restored");
        Ok(())
    }

    /// Waits for the database, while requests wait in the queue. `false` if the server is stopped
    /// first.
    fn recover(
        &mut self,
        mut error: StoreError,
        inputs: &Receiver<Input>,
    ) -> Result<bool, ServerError> {
        self.metrics.database_up.set(0);
        self.metrics.database_failures.add(1);
        let mut logged = String::new();
        loop {
            let cause = match error {
                StoreError::Fatal(error) => return Err(error),
                StoreError::Postgres(cause) => cause,
            };
            if inputs.is_closed() {
                return Ok(false);
            }
            if cause != logged {
                tracing::warn!(%cause, "waiting for the database");
                logged = cause;
            }
            thread::sleep(RETRY);
            match self.reload() {
                Ok(()) => return Ok(true),
                Err(next) => error = next,
            }
        }
    }
}

/// For work that no client asked for, and so has nobody to be refused.
fn unless_refused(handled: Handled) -> Result<(), StoreError> {
    match handled {
        Err(Fault::Store(error)) => return Err(error),
        Err(Fault::Refused(error)) => tracing::warn!(%error, "the server refused its own work"),
        Ok(()) => {}
    }
    Ok(())
}
