//! The database: SQLite for one server, or PostgreSQL for any number. One thread uses it.

mod accounts;
mod games;
#[cfg(feature = "postgres")]
mod import;
#[cfg(feature = "postgres")]
pub(crate) mod postgres;
mod sqlite;
mod value;

use std::{borrow::Cow, path::Path};

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};

pub(crate) use self::accounts::Account;
use self::{
    sqlite::Sqlite,
    value::{Row, Value},
};
use crate::{ServerError, SetupError, credentials};

/// Random, and new at each start.
pub(crate) type ServerId = u64;
/// Never used twice by one server.
pub(crate) type ConnectionId = u64;

/// A connection to any server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) server: ServerId,
    pub(crate) connection: ConnectionId,
}

/// An entry of the shared state that was written, or without `json` removed.
#[derive(Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) kind: Cow<'static, str>,
    pub(crate) key: String,
    pub(crate) json: Option<String>,
}

/// A message for some connections.
#[derive(Debug, PartialEq)]
pub(crate) struct Letter {
    pub(crate) to: Vec<Line>,
    pub(crate) text: Utf8Bytes,
    /// Whether they are then closed.
    pub(crate) is_last: bool,
}

/// What other servers have committed, in order.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct News {
    pub(crate) changes: Vec<Change>,
    pub(crate) letters: Vec<Letter>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// The server must stop.
    #[error(transparent)]
    Fatal(#[from] ServerError),
    /// The connection has been given up. [`Store::load`] makes another.
    #[error("{0}")]
    #[cfg_attr(not(feature = "postgres"), expect(dead_code))]
    Postgres(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Fatal(error.into())
    }
}

impl From<StoreError> for SetupError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Fatal(error) => Self::Server(error),
            StoreError::Postgres(cause) => Self::Postgres { cause },
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// What differs between the two databases. The methods are those of [`Store`].
trait Backend: Send {
    fn is_shared(&self) -> bool;
    fn load(&mut self) -> Result<(News, bool)>;
    fn news(&mut self) -> Result<News>;
    fn begin(&mut self) -> Result<(u64, News)>;
    fn commit(&mut self, changes: &[Change], letters: &[Letter]) -> Result<()>;
    fn tend(&mut self, has_rooms: bool) -> Result<()>;
    /// Runs a statement that both databases read, with its parameters written `?1`, `?2` and so on.
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>>;
}

pub(crate) struct Store {
    server: ServerId,
    backend: Box<dyn Backend>,
}

impl Store {
    /// For the one server of a folder. Without a folder, the database is in memory.
    pub(crate) fn sqlite(folder: Option<&Path>) -> Result<Self, ServerError> {
        Ok(Self { server: new_server_id(), backend: Box::new(Sqlite::open(folder)?) })
    }

    /// For an operator, whether or not the folder's server is running.
    pub(crate) fn visit_sqlite(folder: &Path) -> Result<Self, ServerError> {
        Ok(Self { server: new_server_id(), backend: Box::new(Sqlite::visit(folder)?) })
    }

    #[cfg(feature = "postgres")]
    pub(crate) fn postgres(address: postgres::Address) -> Result<Self> {
        let server = new_server_id();
        Ok(Self { server, backend: Box::new(postgres::Postgres::open(address, server)?) })
    }

    pub(crate) fn server(&self) -> ServerId {
        self.server
    }

    /// Whether other servers may be using it.
    pub(crate) fn is_shared(&self) -> bool {
        self.backend.is_shared()
    }

    /// The whole of the shared state and the letters not yet read, and whether that is all of them.
    pub(crate) fn load(&mut self) -> Result<(News, bool)> {
        self.backend.load()
    }

    /// Catches up without taking the lock.
    pub(crate) fn news(&mut self) -> Result<News> {
        self.backend.news()
    }

    /// Takes the lock and catches up. Returns the uptime too.
    pub(crate) fn begin(&mut self) -> Result<(u64, News)> {
        self.backend.begin()
    }

    /// Commits these and all else that was written since [`Store::begin`], and lets the lock go.
    pub(crate) fn commit(&mut self, changes: &[Change], letters: &[Letter]) -> Result<()> {
        self.backend.commit(changes, letters)
    }

    /// The upkeep that is due about once a second, within a turn.
    pub(crate) fn tend(&mut self, has_rooms: bool) -> Result<()> {
        self.backend.tend(has_rooms)
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.backend.query(sql, values)
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<()> {
        self.query(sql, values).map(drop)
    }
}

fn new_server_id() -> ServerId {
    u128::from_le_bytes(credentials::random()) as u64
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// From the columns `kind`, `key` and `json`.
impl From<Row> for Change {
    fn from(mut row: Row) -> Self {
        Self { kind: row.text(0).into(), key: row.text(1), json: Some(row.text(2)) }
    }
}
