//! Requests about accounts. Each that has a password is checked here, hashed on another thread,
//! and finished here once it is known that nothing changed meanwhile.

use std::net::IpAddr;

use inarow_online::{Features, OnlineError, Reply, Secret, TextField};
use inarow_rules::Seat;
use serde::Serialize;

use super::{
    Handled, Hub, encode,
    passwords::{Attempt, Hashed, Passwords, Purpose},
};
use crate::{
    credentials::{self, Hasher},
    store::{Account, ConnectionId},
};

/// A [`Reply::Profile`] with the account's seat in each recent game, which names cannot tell.
#[derive(Serialize)]
struct ProfileReply {
    #[serde(flatten)]
    reply: Reply,
    seats: Vec<Seat>,
}

impl Hub {
    pub(super) fn register(&mut self, id: ConnectionId, name: &str, password: Secret) -> Handled {
        let address = self.admit_password(id)?;
        self.unseated(id)?;
        let name = TextField::Name.check(name)?.to_owned();
        TextField::Password.check(&password.0)?;
        if self.store.account_named(&name)?.is_some() {
            return Err(OnlineError::NameTaken.into());
        }
        let now = self.now.uptime;
        let passwords = self.passwords()?;
        passwords.new_accounts.take(address, now)?;
        passwords.hash(id, move |hasher| Hashed::NewAccount { name, hash: hasher.hash(&password) });
        Ok(())
    }

    /// An unknown name is refused at once: registering shows which names exist anyway.
    pub(super) fn log_in(&mut self, id: ConnectionId, name: &str, password: Secret) -> Handled {
        self.admit_password(id)?;
        self.unseated(id)?;
        let name = TextField::Name.check(name).map_err(|_| OnlineError::WrongPassword)?;
        let account = self.store.account_named(name)?.ok_or(OnlineError::WrongPassword)?;
        self.verify(id, account, password, |_| Purpose::LogIn)
    }

    /// Allowed in a room too, where the seat goes on waiting for the account.
    pub(super) fn log_out(&mut self, id: ConnectionId) -> Handled {
        self.own_account(id)?;
        self.store.revoke_token(&self.peers.login(id)?.token)?;
        self.become_guest(id, credentials::guest_token())
    }

    pub(super) fn change_password(
        &mut self,
        id: ConnectionId,
        password: Secret,
        replacement: Secret,
    ) -> Handled {
        self.admit_password(id)?;
        let account = self.own_account(id)?;
        TextField::Password.check(&replacement.0)?;
        self.verify(id, account, password, move |hasher| Purpose::SetPassword {
            hash: hasher.hash(&replacement),
        })
    }

    pub(super) fn delete_account(&mut self, id: ConnectionId, password: Secret) -> Handled {
        self.admit_password(id)?;
        self.unseated(id)?;
        let account = self.own_account(id)?;
        self.verify(id, account, password, |_| Purpose::Delete)
    }

    pub(super) fn profile(&mut self, id: ConnectionId) -> Handled {
        let account = self.own_account(id)?;
        self.profiles.take(self.peers.get(id)?.address, self.now.uptime)?;
        let known = self.peers.features(id);
        let mut games = self.store.recent_games(account.id)?;
        if known != Features::ALL {
            let is_known = |game| known.contains(Features::of_game(&game));
            games.retain(|(record, _)| record.replay().is_some_and(is_known));
        }
        let (recent, seats) = games.into_iter().unzip();
        let reply = Reply::Profile { profile: self.store.profile(account, recent)? };
        self.peers.send_encoded(id, encode(&ProfileReply { reply, seats }));
        Ok(())
    }

    pub(super) fn hashed(&mut self, id: ConnectionId, hashed: Hashed) -> Handled {
        self.passwords()?.finish(id);
        if !self.peers.is_open(id) {
            if let Hashed::Verified { attempt, .. } = hashed {
                self.passwords()?.prove(attempt);
            }
            return Ok(());
        }
        let account = match hashed {
            Hashed::Wrong => return Err(OnlineError::WrongPassword.into()),
            Hashed::NewAccount { name, hash } => {
                self.unseated(id)?;
                self.store.add_account(&name, &hash)?.ok_or(OnlineError::NameTaken)?
            }
            Hashed::Verified { account, attempt, purpose } => {
                self.passwords()?.prove(attempt);
                if self.store.account_named(&account.name)?.as_ref() != Some(&account) {
                    return Err(OnlineError::WrongPassword.into());
                }
                match purpose {
                    Purpose::LogIn => self.unseated(id)?,
                    _ if self.own_account(id)? != account => {
                        return Err(OnlineError::NotLoggedIn.into());
                    }
                    Purpose::SetPassword { hash } => self.store.set_password(account.id, &hash)?,
                    Purpose::Delete => {
                        self.unseated(id)?;
                        self.store.delete_account(account.id)?;
                        return self.become_guest(id, credentials::guest_token());
                    }
                }
                account
            }
        };
        self.store.revoke_token(&self.peers.login(id)?.token)?;
        let token = self.store.issue_token(account.id, self.now.date, self.limits.max_tokens)?;
        self.become_account(id, account, token)
    }

    pub(super) fn passwords(&mut self) -> Result<&mut Passwords, OnlineError> {
        self.passwords.as_mut().ok_or(OnlineError::GuestsOnly)
    }

    fn own_account(&mut self, id: ConnectionId) -> Handled<Account> {
        let account = self.peers.login(id)?.identity.account().ok_or(OnlineError::NotLoggedIn)?;
        Ok(self.store.account(account)?.ok_or(OnlineError::NotLoggedIn)?)
    }

    fn admit_password(&mut self, id: ConnectionId) -> Result<IpAddr, OnlineError> {
        let (address, now) = (self.peers.get(id)?.address, self.now.uptime);
        self.passwords()?.admit(id, address, now).map(|()| address)
    }

    fn verify(
        &mut self,
        id: ConnectionId,
        account: Account,
        password: Secret,
        purpose: impl FnOnce(&Hasher) -> Purpose + Send + 'static,
    ) -> Handled {
        let (address, now) = (self.peers.get(id)?.address, self.now.uptime);
        let attempt = Attempt { account: account.id, connection: id, address };
        let passwords = self.passwords()?;
        passwords.risk(attempt, now)?;
        passwords.hash(id, move |hasher| {
            if hasher.verify(&password, &account.password_hash) {
                Hashed::Verified { account, attempt, purpose: purpose(hasher) }
            } else {
                Hashed::Wrong
            }
        });
        Ok(())
    }
}
