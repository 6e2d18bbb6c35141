//! Which servers are alive. The players of one that is not are taken to be cut off.

use super::{Handled, Hub, state::Heartbeat};

/// A server that has been silent for so many milliseconds of uptime is taken for dead.
const SILENCE: u64 = 5000;

impl Hub {
    /// Holds the shared state against this server's connections, if they may have come to differ:
    /// after reading it afresh, or after being taken for dead.
    pub(super) fn enrol(&mut self) -> Handled {
        if !std::mem::take(&mut self.is_reloaded) && self.state.servers.contains(&self.id) {
            return Ok(());
        }
        self.state.servers.insert(Heartbeat { server: self.id, seen: self.now.uptime });
        if !self.store.is_shared() {
            self.forget_servers(0);
        }
        for id in self.peers.ids() {
            if self.peers.login(id).is_ok_and(|login| !self.is_session_of(id, &login.identity)) {
                self.hang_up(id);
            }
        }
        self.end_orphaned_sessions()?;
        // Version 1 of the database kept seats, but not who was connected.
        let seated = self.state.rooms.values().flat_map(|room| &room.occupants);
        let gone = seated.filter(|who| who.is_present());
        let gone = gone.filter(|who| !self.state.sessions.contains(&who.identity));
        let gone: Vec<_> = gone.map(|who| who.identity.clone()).collect();
        gone.iter().try_for_each(|identity| self.on_departure(identity))
    }

    pub(super) fn beat(&mut self) -> Handled {
        if self.store.is_shared() {
            self.state.servers.insert(Heartbeat { server: self.id, seen: self.now.uptime });
            if self.forget_servers(SILENCE) {
                tracing::warn!("another server has gone silent");
                self.end_orphaned_sessions()?;
            }
        }
        Ok(())
    }

    /// Says whether any other has been silent for that long.
    fn forget_servers(&mut self, silence: u64) -> bool {
        let others = self.state.servers.values().filter(|it| it.server != self.id);
        let silent = others.filter(|it| self.now.uptime.saturating_sub(it.seen) >= silence);
        let silent: Vec<_> = silent.map(|it| it.server).collect();
        for server in &silent {
            self.state.servers.remove(server);
        }
        !silent.is_empty()
    }

    fn end_orphaned_sessions(&mut self) -> Handled {
        let orphans = self.state.sessions.values().filter(|session| {
            if session.line.server == self.id {
                let login = self.peers.login(session.line.connection);
                !login.is_ok_and(|login| login.identity == session.identity)
            } else {
                !self.state.servers.contains(&session.line.server)
            }
        });
        let orphans: Vec<_> = orphans.map(|session| session.identity.clone()).collect();
        for identity in &orphans {
            self.state.sessions.remove(identity);
        }
        orphans.iter().try_for_each(|identity| self.on_departure(identity))
    }
}
