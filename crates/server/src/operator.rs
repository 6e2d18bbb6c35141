//! What the operator can do to a database, whether or not its servers are running.

use inarow_online::{Secret, TextField};

use crate::{
    Config, Options, SetupError,
    credentials::{self, AccountId, Hasher},
    store::Store,
};

/// The database that a server with the same settings would use.
pub struct Operator {
    store: Store,
    hasher: Hasher,
}

impl Operator {
    pub fn open(config: &Config, options: &Options) -> Result<Self, SetupError> {
        let hasher = Hasher::new(config.hash_memory)?;
        #[cfg(feature = "postgres")]
        if let Some(address) = crate::store::postgres::Address::of(options)? {
            return Ok(Self { store: Store::postgres(address)?, hasher });
        }
        let _ = options;
        let folder = config.data.as_deref().ok_or(SetupError::NoDatabase)?;
        Ok(Self { store: Store::visit_sqlite(folder)?, hasher })
    }

    /// Gives the account a random password, which it returns, and logs every device out.
    pub fn reset_password(mut self, name: &str) -> Result<Secret, SetupError> {
        let password = credentials::random_password();
        let hash = self.hasher.hash(&password);
        let id = self.revoke(name)?;
        self.store.set_password(id, &hash)?;
        self.store.commit(&[], &[])?;
        Ok(password)
    }

    /// As if its owner had deleted it. A game that it is playing is lost.
    pub fn remove_account(mut self, name: &str) -> Result<(), SetupError> {
        let id = self.revoke(name)?;
        self.store.delete_account(id)?;
        Ok(self.store.commit(&[], &[])?)
    }

    /// Copies the SQLite database in `folder`, which no server may be using, into this one, which
    /// must be PostgreSQL and empty. Returns the numbers of accounts, finished games and rooms.
    #[cfg(feature = "postgres")]
    pub fn import(mut self, folder: &std::path::Path) -> Result<[u64; 3], SetupError> {
        if self.store.is_shared() { self.store.import(folder) } else { Err(SetupError::NoDatabase) }
    }

    fn revoke(&mut self, name: &str) -> Result<AccountId, SetupError> {
        let unknown = || SetupError::NoSuchAccount { name: name.to_owned() };
        let name = TextField::Name.check(name).map_err(|_| unknown())?;
        self.store.begin()?;
        let id = self.store.account_named(name)?.ok_or_else(unknown)?.id;
        self.store.revoke_account(id)?;
        Ok(id)
    }
}
