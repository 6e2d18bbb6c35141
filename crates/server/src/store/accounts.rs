//! Accounts and their tokens.

use inarow_online::Secret;
use rusqlite::{Params, Result, params};

use super::Store;
use crate::{
    credentials::{self, AccountId},
    limits,
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) id: AccountId,
    pub(crate) name: String,
    pub(crate) password_hash: String,
}

impl Store {
    pub(crate) fn account_named(&self, name: &str) -> Result<Option<Account>> {
        self.account("folded_name = ?1", [credentials::folded(name)])
    }

    /// Also notes that the token was used.
    pub(crate) fn account_of_token(&self, token: &Secret, date: u64) -> Result<Option<Account>> {
        let digest = credentials::digest(token);
        let account =
            self.account("id = (SELECT account FROM tokens WHERE digest = ?1)", [&digest])?;
        if account.is_some() {
            self.write("UPDATE tokens SET used = ?2 WHERE digest = ?1", params![digest, date])?;
        }
        Ok(account)
    }

    /// `None` if the name is taken.
    pub(crate) fn add_account(&self, name: &str, password_hash: &str) -> Result<Option<Account>> {
        let sql = "INSERT INTO accounts VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO NOTHING";
        match self.write(sql, [name, &credentials::folded(name), password_hash])? {
            0 => Ok(None),
            _ => self.account_named(name),
        }
    }

    /// Also revokes every token.
    pub(crate) fn set_password(&self, id: AccountId, hash: &str) -> Result<()> {
        self.write("UPDATE accounts SET password_hash = ?2 WHERE id = ?1", params![id, hash])?;
        self.write("DELETE FROM tokens WHERE account = ?1", [id]).map(drop)
    }

    /// A game against another account stays in that account's list, without this one's name.
    pub(crate) fn delete_account(&self, id: AccountId) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE (one = ?1 AND two IS NULL) OR (two = ?1 AND one IS NULL)",
            "UPDATE games SET json = json_set(json, '$.names[0]', '') WHERE one = ?1",
            "UPDATE games SET json = json_set(json, '$.names[1]', '') WHERE two = ?1",
            "DELETE FROM accounts WHERE id = ?1",
        ] {
            self.write(sql, [id])?;
        }
        Ok(())
    }

    /// Beyond the limit, the token that has gone unused for longest is revoked.
    pub(crate) fn issue_token(&self, id: AccountId, date: u64) -> Result<Secret> {
        self.write(
            "DELETE FROM tokens WHERE digest IN (SELECT digest FROM tokens WHERE account = ?1
             ORDER BY used DESC LIMIT -1 OFFSET ?2)",
            params![id, limits::TOKENS_PER_ACCOUNT - 1],
        )?;
        let token = credentials::account_token();
        let digest = credentials::digest(&token);
        self.write("INSERT INTO tokens VALUES (?1, ?2, ?3)", params![digest, id, date])?;
        Ok(token)
    }

    pub(crate) fn revoke_token(&self, token: &Secret) -> Result<()> {
        self.write("DELETE FROM tokens WHERE digest = ?1", [credentials::digest(token)]).map(drop)
    }

    fn account(&self, condition: &'static str, values: impl Params) -> Result<Option<Account>> {
        let sql = format!("SELECT id, name, password_hash FROM accounts WHERE {condition}");
        let mut found = self.read(&sql, values, |row| {
            Ok(Account { id: row.get(0)?, name: row.get(1)?, password_hash: row.get(2)? })
        })?;
        Ok(found.pop())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_unused_for_longest_makes_way() {
        let store = Store::open(None).unwrap();
        let id = store.add_account("Ada", "").unwrap().unwrap().id;
        let issue = |date| store.issue_token(id, date).unwrap();
        let tokens: Vec<_> = (0..limits::TOKENS_PER_ACCOUNT.into()).map(issue).collect();
        let works = |token| store.account_of_token(token, 100).unwrap().is_some();
        assert!(works(&tokens[0]));
        issue(101);
        assert_eq!([0, 1, 2].map(|index| works(&tokens[index])), [true, false, true]);
    }
}
