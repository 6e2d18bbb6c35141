//! Who may try a password, and the threads that hash them.

use std::{collections::HashSet, net::IpAddr};

use inarow_online::OnlineError;
use tokio::{runtime::Handle, sync::mpsc::WeakSender};

use super::Input;
use crate::{
    Limits,
    credentials::{AccountId, Hasher},
    rate::Limiter,
    store::{Account, ConnectionId},
};

/// What a hashing thread found.
pub(crate) enum Hashed {
    Wrong,
    NewAccount { name: String, hash: String },
    Verified { account: Account, attempt: Attempt, purpose: Purpose },
}

pub(crate) enum Purpose {
    LogIn,
    SetPassword { hash: String },
    Delete,
}

/// One try at an account's password.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(super) account: AccountId,
    pub(super) connection: ConnectionId,
    pub(super) address: IpAddr,
}

pub(crate) struct Passwords {
    hasher: Hasher,
    runtime: Handle,
    /// Weak, or the hub would keep its own queue open for ever.
    inputs: WeakSender<Input>,
    limits: Limits,
    waiting: HashSet<ConnectionId>,
    attempts: Limiter<IpAddr>,
    pub(super) new_accounts: Limiter<IpAddr>,
    wrong_by_connection: Limiter<ConnectionId>,
    wrong_by_address: Limiter<(AccountId, IpAddr)>,
    wrong_by_account: Limiter<AccountId>,
    /// Where each account has been logged in from. Strangers elsewhere cannot lock it out there.
    homes: HashSet<(AccountId, IpAddr)>,
}

impl Passwords {
    pub(crate) fn new(
        hasher: Hasher,
        limits: Limits,
        runtime: Handle,
        inputs: WeakSender<Input>,
    ) -> Self {
        Self {
            hasher,
            runtime,
            inputs,
            limits,
            waiting: HashSet::new(),
            attempts: Limiter::new(limits.passwords),
            new_accounts: Limiter::new(limits.new_accounts),
            wrong_by_connection: Limiter::new(limits.wrong_passwords),
            wrong_by_address: Limiter::new(limits.wrong_passwords_per_address),
            wrong_by_account: Limiter::new(limits.wrong_passwords_per_account),
            homes: HashSet::new(),
        }
    }

    /// For any request with a password.
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        address: IpAddr,
        now: u64,
    ) -> Result<(), OnlineError> {
        if self.waiting.len() >= self.limits.max_passwords_waiting || self.waiting.contains(&id) {
            return Err(OnlineError::Busy);
        }
        self.attempts.take(address, now)
    }

    /// Counts an attempt as wrong until it is [proved](Self::prove). The narrowest allowance goes
    /// first, so that a guesser who has used up their own takes no more from the wider ones.
    pub(super) fn risk(&mut self, attempt: Attempt, now: u64) -> Result<(), OnlineError> {
        let Attempt { account, connection, address } = attempt;
        self.wrong_by_connection.take(connection, now)?;
        self.wrong_by_address.take((account, address), now)?;
        if !self.homes.contains(&(account, address)) {
            self.wrong_by_account.take(account, now)?;
        }
        Ok(())
    }

    pub(super) fn prove(&mut self, Attempt { account, connection, address }: Attempt) {
        self.wrong_by_connection.refund(&connection);
        self.wrong_by_address.refund(&(account, address));
        if !self.homes.contains(&(account, address)) {
            self.wrong_by_account.refund(&account);
        }
    }

    pub(super) fn note_home(&mut self, account: AccountId, address: IpAddr) {
        if self.homes.len() >= crate::rate::KEYS
            && let Some(&any) = self.homes.iter().next()
        {
            self.homes.remove(&any);
        }
        self.homes.insert((account, address));
    }

    /// The result comes back to the hub as [`Input::Hashed`].
    pub(super) fn hash(
        &mut self,
        id: ConnectionId,
        work: impl FnOnce(&Hasher) -> Hashed + Send + 'static,
    ) {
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

    pub(super) fn finish(&mut self, id: ConnectionId) {
        self.waiting.remove(&id);
    }
}
