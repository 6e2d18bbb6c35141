//! Who a connection is, and the seat that comes with it.

use inarow_online::{
    Envelope, Features, OnlineError, OnlineUser, PROTOCOL, Reply, Secret, TextField,
};

use super::{Handled, Hub, encode, peers::Login, state::Session};
use crate::{
    credentials::{self, Identity},
    store::{Account, ConnectionId, Line},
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
        let address = self.peers.get(id)?.address;
        self.passwords()?.note_home(account.id, address);
        let user = OnlineUser { name: account.name, guest: false };
        self.welcome(id, Login { identity: Identity::Account(account.id), user, token })
    }

    pub(super) fn is_session_of(&self, id: ConnectionId, identity: &Identity) -> bool {
        let line = Line { server: self.id, connection: id };
        self.state.sessions.get(identity).is_some_and(|session| session.line == line)
    }

    /// Ends the player's session, unless it has passed to another connection.
    pub(super) fn release(&mut self, id: ConnectionId, identity: &Identity) -> Handled {
        if !self.is_session_of(id, identity) {
            return Ok(());
        }
        self.state.sessions.remove(identity);
        self.on_departure(identity)
    }

    /// Cuts off the accounts that the operator has reset or removed. A removed one loses its seat.
    pub(super) fn dismiss_revoked(&mut self) -> Handled {
        if self.passwords.is_none() {
            return Ok(());
        }
        for account in self.store.take_revoked()? {
            let identity = Identity::Account(account);
            if !self.store.has_account(account)? {
                self.give_up_seat(&identity)?;
                self.withdraw_from_all_but(None, &identity)?;
            }
            if let Some(session) = self.state.sessions.remove(&identity) {
                self.dismiss(session.line, &Reply::Error { error: OnlineError::TokenRevoked });
                self.on_departure(&identity)?;
            }
        }
        Ok(())
    }

    /// The newest connection wins, since the older is often a dead line that nobody has noticed.
    fn welcome(&mut self, id: ConnectionId, login: Login) -> Handled {
        let (identity, token, user) =
            (login.identity.clone(), login.token.clone(), login.user.clone());
        let before = self.peers.get(id)?.login.replace(login);
        if let Some(before) = before.filter(|before| before.identity != identity) {
            let watched = self.state.audiences.of(&before.identity).next().map(|it| it.code);
            self.release(id, &before.identity)?;
            self.begin_session(id, &identity);
            // A spectator who logs in or out goes on watching.
            if let Some(code) = watched.filter(|_| self.seat_room(&identity).is_none()) {
                self.add_spectator(code, identity.clone());
            }
        } else {
            self.begin_session(id, &identity);
        }
        // A seat in a room that this client cannot read goes on waiting for one that can.
        let features = self.peers.features(id);
        let room = self.seat_room(&identity).filter(|room| features.contains(room.needs()));
        let (room, accounts) = (room.map(|room| room.code), self.passwords.is_some());
        let mut welcome =
            Envelope::new(Reply::Welcome { token, user, accounts, room }, Features::ALL);
        welcome.hosted = self.is_hosted;
        self.peers.send_encoded(id, encode(&welcome));
        self.on_arrival(&identity)
    }

    fn begin_session(&mut self, id: ConnectionId, identity: &Identity) {
        let (line, features) = (Line { server: self.id, connection: id }, self.peers.features(id));
        let session = Session { identity: identity.clone(), line, features };
        if let Some(older) = self.state.sessions.insert(session).filter(|it| it.line != line) {
            self.dismiss(older.line, &Reply::Error { error: OnlineError::Replaced });
            self.stop_watching(identity);
        }
    }
}
