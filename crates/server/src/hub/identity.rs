//! Who a connection is, and the seat that comes with it.

use inarow_online::{
    Envelope, Features, OnlineError, OnlineUser, PROTOCOL, Reply, Secret, TextField,
};

use super::{Handled, Hub, encode, peers::Login};
use crate::{
    credentials::{self, Identity},
    room::ConnectionId,
    store::Account,
};

impl Hub {
    pub(super) fn hello(
        &mut self,
        id: ConnectionId,
        protocol: u32,
        name: &str,
        token: Option<Secret>,
    ) -> Handled {
        if protocol != PROTOCOL {
            return Err(OnlineError::UnsupportedProtocol { min: PROTOCOL, max: PROTOCOL }.into());
        }
        self.peers.get(id)?.guest_name = TextField::Name.check(name)?.to_owned();
        let token = token.unwrap_or_else(credentials::guest_token);
        if credentials::is_guest_token(&token) {
            return self.become_guest(id, token);
        }
        if self.passwords.is_some()
            && let Some(account) = self.store.account_of_token(&token, self.now.date)?
        {
            return self.become_account(id, account, token);
        }
        self.peers.send(id, &Reply::Error { error: OnlineError::TokenRevoked });
        self.become_guest(id, credentials::guest_token())
    }

    pub(super) fn become_guest(&mut self, id: ConnectionId, token: Secret) -> Handled {
        let user = OnlineUser { name: self.peers.get(id)?.guest_name.clone(), guest: true };
        let identity = Identity::Guest(credentials::digest(&token));
        self.welcome(id, Login { identity, user, token })
    }

    pub(super) fn become_account(
        &mut self,
        id: ConnectionId,
        account: Account,
        token: Secret,
    ) -> Handled {
        let user = OnlineUser { name: account.name, guest: false };
        self.welcome(id, Login { identity: Identity::Account(account.id), user, token })
    }

    /// Leaves the connection's seat, if it has one, waiting for its player.
    pub(super) fn release_identity(&mut self, id: ConnectionId) {
        if let Some(login) = self.peers.get(id).ok().and_then(|peer| peer.login.take())
            && self.connections.get(&login.identity) == Some(&id)
        {
            self.connections.remove(&login.identity);
            self.attach(&login.identity, None);
        }
    }

    /// The newest connection wins, since the older is often a dead line that nobody has noticed.
    fn welcome(&mut self, id: ConnectionId, login: Login) -> Handled {
        let identity = login.identity.clone();
        if self.peers.login(id).is_ok_and(|before| before.identity != identity) {
            self.release_identity(id);
        }
        if let Some(older) = self.connections.insert(identity.clone(), id).filter(|&old| old != id)
        {
            self.peers.send(older, &Reply::Error { error: OnlineError::Replaced });
            self.close(older);
        }
        // A seat in a room that this client cannot read goes on waiting for one that can.
        let features = self.peers.features(id);
        let can_read =
            |code: &_| self.rooms.get(code).is_some_and(|it| features.contains(it.needs()));
        let room = self.seats.get(&identity).copied().filter(can_read);
        if room.is_some() {
            self.stop_watching(id);
        }
        let (token, user) = (login.token.clone(), login.user.clone());
        let accounts = self.passwords.is_some();
        let welcome = Envelope::new(Reply::Welcome { token, user, accounts, room }, Features::ALL);
        self.peers.send_encoded(id, encode(&welcome));
        self.peers.get(id)?.login = Some(login);
        self.attach(&identity, room.map(|_| id));
        Ok(())
    }

    fn attach(&mut self, identity: &Identity, connection: Option<ConnectionId>) {
        if let Some(&code) = self.seats.get(identity)
            && let Some(room) = self.rooms.get_mut(&code)
            && let Some(seat) = room.seat_of(identity)
        {
            let occupant = &mut room.occupants[seat.index()];
            if occupant.connection.is_none() && connection.is_none() {
                return;
            }
            (occupant.connection, occupant.away_since) = (connection, self.now.uptime);
            occupant.features = connection.map_or(occupant.features, |id| self.peers.features(id));
            self.broadcast(code);
        }
    }
}
