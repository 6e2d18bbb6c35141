//! Accounts and their tokens.

use std::num::NonZeroU16;

use inarow_online::Secret;

use super::{Result, Store, Value, value::values};
use crate::credentials::{self, AccountId};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) id: AccountId,
    pub(crate) name: String,
    pub(crate) password_hash: String,
}

impl Store {
    pub(crate) fn account(&mut self, id: AccountId) -> Result<Option<Account>> {
        self.account_where("id = ?1", values![id])
    }

    pub(crate) fn has_account(&mut self, id: AccountId) -> Result<bool> {
        Ok(self.account(id)?.is_some())
    }

    pub(crate) fn account_named(&mut self, name: &str) -> Result<Option<Account>> {
        self.account_where("folded_name = ?1", values![credentials::folded(name)])
    }

    /// Also notes that the token was used.
    pub(crate) fn account_of_token(
        &mut self,
        token: &Secret,
        date: u64,
    ) -> Result<Option<Account>> {
        let sql = "UPDATE tokens SET used = ?2 WHERE digest = ?1 RETURNING account";
        let owner = self.query(sql, values![credentials::digest(token), date])?.pop();
        owner.map_or(Ok(None), |row| self.account(row.integer(0)))
    }

    /// `None` if the name is taken.
    pub(crate) fn add_account(&mut self, name: &str, hash: &str) -> Result<Option<Account>> {
        let sql = "INSERT INTO accounts (name, folded_name, password_hash) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO NOTHING RETURNING id";
        let added = self.query(sql, values![name, credentials::folded(name), hash])?.pop();
        added.map_or(Ok(None), |row| self.account(row.integer(0)))
    }

    /// Also revokes every token.
    pub(crate) fn set_password(&mut self, id: AccountId, hash: &str) -> Result<()> {
        self.execute("UPDATE accounts SET password_hash = ?2 WHERE id = ?1", values![id, hash])?;
        self.execute("DELETE FROM tokens WHERE account = ?1", values![id])
    }

    /// A game against another account stays in that account's list, without this one's name.
    pub(crate) fn delete_account(&mut self, id: AccountId) -> Result<()> {
        let sql =
            "DELETE FROM games WHERE (one = ?1 AND two IS NULL) OR (two = ?1 AND one IS NULL)";
        self.execute(sql, values![id])?;
        for (index, seat) in ["one", "two"].into_iter().enumerate() {
            let unnamed = if self.is_shared() {
                format!(r#"jsonb_set(json::jsonb, '{{names,{index}}}', '""')::text"#)
            } else {
                format!("json_set(json, '$.names[{index}]', '')")
            };
            let sql = format!("UPDATE games SET json = {unnamed} WHERE {seat} = ?1");
            self.execute(&sql, values![id])?;
        }
        self.execute("DELETE FROM accounts WHERE id = ?1", values![id])
    }

    /// Beyond the `most`, the token that has gone unused for longest is revoked.
    pub(crate) fn issue_token(
        &mut self,
        id: AccountId,
        date: u64,
        most: NonZeroU16,
    ) -> Result<Secret> {
        self.execute(
            "DELETE FROM tokens WHERE account = ?1 AND digest NOT IN
             (SELECT digest FROM tokens WHERE account = ?1 ORDER BY used DESC LIMIT ?2)",
            values![id, u32::from(most.get() - 1)],
        )?;
        let token = credentials::account_token();
        let digest = credentials::digest(&token);
        self.execute("INSERT INTO tokens VALUES (?1, ?2, ?3)", values![digest, id, date])?;
        Ok(token)
    }

    pub(crate) fn revoke_token(&mut self, token: &Secret) -> Result<()> {
        self.execute("DELETE FROM tokens WHERE digest = ?1", values![credentials::digest(token)])
    }

    /// Asks whichever server looks first to cut the account off.
    pub(crate) fn revoke_account(&mut self, id: AccountId) -> Result<()> {
        self.execute("INSERT INTO revoked VALUES (?1)", values![id])
    }

    pub(crate) fn take_revoked(&mut self) -> Result<Vec<AccountId>> {
        let rows = self.query("DELETE FROM revoked RETURNING account", &[])?;
        Ok(rows.iter().map(|row| row.integer(0)).collect())
    }

    fn account_where(&mut self, condition: &str, values: &[Value]) -> Result<Option<Account>> {
        let sql = format!("SELECT id, name, password_hash FROM accounts WHERE {condition}");
        Ok(self.query(&sql, values)?.pop().map(|mut row| Account {
            id: row.integer(0),
            name: row.text(1),
            password_hash: row.text(2),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_token_unused_for_longest_makes_way() {
        let (mut store, most) = (Store::sqlite(None).unwrap(), NonZeroU16::new(20).unwrap());
        let id = store.add_account("Ada", "").unwrap().unwrap().id;
        let tokens: Vec<_> =
            (0..20).map(|date| store.issue_token(id, date, most).unwrap()).collect();
        assert!(store.account_of_token(&tokens[0], 100).unwrap().is_some());
        store.issue_token(id, 101, most).unwrap();
        let works = |index: usize| store.account_of_token(&tokens[index], 102).unwrap().is_some();
        assert_eq!([0, 1, 2].map(works), [true, false, true]);
    }
}
