//! Requests about accounts. Each that has a password is checked here, hashed on another thread,
//! and finished here once it is known that nothing changed meanwhile.

use std::{collections::HashSet, net::IpAddr};

use inarow_online::{Features, OnlineError, Reply, Secret, TextField};
use tokio::{runtime::Handle, sync::mpsc::WeakSender};

use super::{Handled, Hub, Input};
use crate::{
    credentials::{self, AccountId, Hasher},
    limits,
    rate::Limiter,
    room::ConnectionId,
    store::Account,
};

pub(super) struct Passwords {
    hasher: Hasher,
    runtime: Handle,
    /// Weak, or the hub would keep its own queue open for ever.
    inputs: WeakSender<Input>,
    waiting: HashSet<ConnectionId>,
    attempts: Limiter<IpAddr>,
    new_accounts: Limiter<IpAddr>,
    wrong: Limiter<AccountId>,
}

impl Passwords {
    pub(super) fn new(hasher: Hasher, runtime: Handle, inputs: WeakSender<Input>) -> Self {
        Self {
            hasher,
            runtime,
            inputs,
            waiting: HashSet::new(),
            attempts: Limiter::new(limits::PASSWORDS),
            new_accounts: Limiter::new(limits::NEW_ACCOUNTS),
            wrong: Limiter::new(limits::WRONG_PASSWORDS),
        }
    }

    fn hash(&mut self, id: ConnectionId, work: impl FnOnce(&Hasher) -> Hashed + Send + 'static) {
        let (hasher, inputs) = (self.hasher.clone(), self.inputs.clone());
        self.waiting.insert(id);
        self.runtime.spawn_blocking(move || {
            let hashed = work(&hasher);
            // Either step fails only when the server is stopping.
            if let Some(inputs) = inputs.upgrade() {
                let _ = inputs.blocking_send(Input::Hashed { id, hashed });
            }
        });
    }
}

pub(crate) enum Hashed {
    Wrong,
    NewAccount { name: String, hash: String },
    Verified { account: Account, purpose: Purpose },
}

pub(crate) enum Purpose {
    LogIn,
    SetPassword { hash: String },
    Delete,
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
        let account = self.store.account_named(name.trim())?.ok_or(OnlineError::WrongPassword)?;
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
        let mut profile = self.store.profile(account.id, account.name)?;
        let known = self.peers.features(id);
        if known != Features::ALL {
            let is_known = |game| known.contains(Features::of_game(&game));
            profile.recent.retain(|record| record.replay().is_some_and(is_known));
        }
        self.peers.send(id, &Reply::Profile { profile });
        Ok(())
    }

    pub(super) fn hashed(&mut self, id: ConnectionId, hashed: Hashed) -> Handled {
        let passwords = self.passwords()?;
        passwords.waiting.remove(&id);
        let account = match hashed {
            Hashed::Wrong => return Err(OnlineError::WrongPassword.into()),
            Hashed::NewAccount { name, hash } => {
                self.unseated(id)?;
                self.store.add_account(&name, &hash)?.ok_or(OnlineError::NameTaken)?
            }
            Hashed::Verified { account, purpose } => {
                passwords.wrong.refund(&account.id);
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
        let token = self.store.issue_token(account.id, self.now.date)?;
        self.become_account(id, account, token)
    }

    fn passwords(&mut self) -> Result<&mut Passwords, OnlineError> {
        self.passwords.as_mut().ok_or(OnlineError::GuestsOnly)
    }

    fn own_account(&self, id: ConnectionId) -> Handled<Account> {
        let user = &self.peers.login(id)?.user;
        let account = if user.guest { None } else { self.store.account_named(&user.name)? };
        Ok(account.ok_or(OnlineError::NotLoggedIn)?)
    }

    fn admit_password(&mut self, id: ConnectionId) -> Result<IpAddr, OnlineError> {
        let (address, now) = (self.peers.get(id)?.address, self.now.uptime);
        let passwords = self.passwords()?;
        if passwords.waiting.len() >= limits::HASHES_WAITING || passwords.waiting.contains(&id) {
            return Err(OnlineError::Busy);
        }
        passwords.attempts.take(address, now).map(|()| address)
    }

    fn verify(
        &mut self,
        id: ConnectionId,
        account: Account,
        password: Secret,
        purpose: impl FnOnce(&Hasher) -> Purpose + Send + 'static,
    ) -> Handled {
        let now = self.now.uptime;
        let passwords = self.passwords()?;
        passwords.wrong.take(account.id, now)?;
        passwords.hash(id, move |hasher| {
            if hasher.verify(&password, &account.password_hash) {
                Hashed::Verified { account, purpose: purpose(hasher) }
            } else {
                Hashed::Wrong
            }
        });
        Ok(())
    }
}
