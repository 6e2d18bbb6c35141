//! Copying a SQLite database into PostgreSQL.

use std::path::Path;

use super::{Backend, Sqlite, Store, value::values};
use crate::SetupError;

/// Each table with its columns, after those that it refers to.
const TABLES: [(&str, &str); 6] = [
    ("accounts", "id, name, folded_name, password_hash"),
    ("tokens", "digest, account, used"),
    ("records", "account, line, games, wins, draws, rating, deviation, volatility"),
    ("games", "number, id, one, two, json, line, ended, rated_winner"),
    ("revoked", "account"),
    ("state", "kind, key, json"),
];
/// Rows that are read and written at once.
const PAGE: u32 = 200;

impl Store {
    /// All of it or nothing. Returns how many accounts, finished games and rooms it had.
    pub(crate) fn import(&mut self, folder: &Path) -> Result<[u64; 3], SetupError> {
        const COUNT: &str = "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM games),
                             (SELECT count(*) FROM state WHERE kind = 'room'),
                             (SELECT count(*) FROM state WHERE kind NOT IN ('server', 'session'))";
        let mut source = Sqlite::open_existing(folder)?;
        self.begin()?;
        let before = self.query(COUNT, &[])?;
        if (0..4).any(|column| before[0].integer(column) > 0) {
            return Err(SetupError::NotEmpty);
        }
        self.execute("DELETE FROM state", &[])?;
        self.execute("DELETE FROM log", &[])?;
        for (table, columns) in TABLES {
            self.copy(&mut source, table, columns)?;
        }
        self.execute("DELETE FROM state WHERE kind = 'server'", &[])?;
        // The number of an account that was deleted is not used again either.
        let last = "SELECT ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'accounts'), 0),
                    ifnull((SELECT max(number) FROM games), 0)";
        let last = source.query(last, &[])?;
        self.execute(
            "SELECT setval(pg_get_serial_sequence('accounts', 'id'), ?1, false),
                    setval(pg_get_serial_sequence('games', 'number'), ?2, false)",
            values![last[0].integer(0) + 1, last[0].integer(1) + 1],
        )?;
        // A revision without an entry makes any server that is running read everything again.
        let sql = "UPDATE clock SET uptime = ?1, revision = revision + 1, seen = 0";
        self.execute(sql, values![source.uptime()])?;
        let after = self.query(COUNT, &[])?;
        self.commit(&[], &[])?;
        Ok([0, 1, 2].map(|column| after[0].integer(column) as u64))
    }

    fn copy(&mut self, source: &mut Sqlite, table: &str, columns: &str) -> super::Result<()> {
        let width = columns.split(',').count();
        let read = format!(
            "SELECT {columns}, rowid FROM {table} WHERE rowid > ?1 ORDER BY rowid LIMIT ?2"
        );
        let mut last = i64::MIN;
        loop {
            let rows = source.query(&read, values![last, PAGE])?;
            let Some(row) = rows.last() else { return Ok(()) };
            last = row.integer(width);
            let values: Vec<_> =
                rows.into_iter().flat_map(|row| row.0.into_iter().take(width)).collect();
            let places: Vec<_> = (1..=values.len()).map(|number| format!("?{number}")).collect();
            let tuples: Vec<_> = places.chunks(width).map(|row| row.join(", ")).collect();
            let write = format!("INSERT INTO {table} ({columns}) VALUES ({})", tuples.join("), ("));
            self.execute(&write, &values)?;
        }
    }
}
