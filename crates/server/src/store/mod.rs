//! The SQLite database. Only the hub's thread uses it.

mod accounts;
mod checkpoints;
mod games;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use inarow_online::RoomCode;
use rusqlite::{Connection, OpenFlags, Params, Result, Row, params, types::Type};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) use self::accounts::Account;
use self::checkpoints::Checkpoints;
use crate::{ServerError, room::Room};

/// Each takes the schema from the version that is its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];

pub(crate) struct Store {
    _checkpoints: Option<Checkpoints>,
    connection: Connection,
    _lock: Option<File>,
}

impl Store {
    /// Without a folder, the database is in memory.
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self, ServerError> {
        let lock = folder.map(lock).transpose()?;
        let path = folder.map(|folder| folder.join("inarow.sqlite"));
        let mut connection = match &path {
            None => Connection::open_in_memory()?,
            Some(path) => {
                // Closing a writable connection would move a newer server's log into the file.
                if path.exists() {
                    version(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)?;
                }
                Connection::open(path)?
            }
        };
        // A commit is in the system's hands before anyone hears of it, and so outlives the
        // process. `Checkpoints` syncs it soon after. Under a steady load that never quite
        // catches up, so at 64 MB this connection copies the little that is left, and the log
        // starts again.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA wal_autocheckpoint = 16000;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;",
        )?;
        for (from, script) in (0..).zip(MIGRATIONS).skip(version(&connection)? as usize) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(script)?;
            transaction.pragma_update(None, "user_version", from + 1)?;
            transaction.commit()?;
        }
        connection.set_prepared_statement_cache_capacity(32);
        let checkpoints = path.as_deref().map(Checkpoints::start).transpose()?;
        Ok(Self { _checkpoints: checkpoints, connection, _lock: lock })
    }

    pub(crate) fn uptime(&self) -> Result<u64> {
        self.connection.query_row("SELECT uptime FROM clock", [], |row| row.get(0))
    }

    /// Commits all that was written since the last commit.
    pub(crate) fn commit(&self) -> Result<()> {
        if !self.connection.is_autocommit() {
            self.connection.prepare_cached("COMMIT")?.execute([])?;
        }
        Ok(())
    }

    pub(crate) fn save_uptime(&self, uptime: u64) -> Result<()> {
        self.write("UPDATE clock SET uptime = ?1", [uptime]).map(drop)
    }

    /// A room that cannot be read is left in the file and logged; the others go on.
    pub(crate) fn rooms(&self) -> Result<Vec<Room>> {
        let read = |row: &Row| {
            let room = from_json(row, 0);
            Ok(room.inspect_err(|error| tracing::error!(?error, "skipping a damaged room")).ok())
        };
        Ok(self.read("SELECT json FROM rooms", [], read)?.into_iter().flatten().collect())
    }

    pub(crate) fn save_room(&self, room: &Room) -> Result<()> {
        let sql = "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2";
        self.write(sql, params![room.code.to_string(), to_json(room)]).map(drop)
    }

    pub(crate) fn delete_room(&self, code: RoomCode) -> Result<()> {
        self.write("DELETE FROM rooms WHERE code = ?1", [code.to_string()]).map(drop)
    }

    /// Joins the open transaction, or opens one. Returns the number of rows changed.
    fn write(&self, sql: &str, values: impl Params) -> Result<usize> {
        if self.connection.is_autocommit() {
            self.connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        }
        self.connection.prepare_cached(sql)?.execute(values)
    }

    fn read<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_map(values, read)?.collect()
    }
}

fn lock(folder: &Path) -> Result<File, ServerError> {
    let unusable = |source| ServerError::Folder { folder: folder.into(), source };
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let file = File::create(folder.join("lock")).map_err(unusable)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ServerError::FolderInUse { folder: folder.into() }),
        // Android and some network file systems have no such lock.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn version(connection: &Connection) -> Result<u32, ServerError> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = MIGRATIONS.len() as u32;
    if found > known { Err(ServerError::NewerDatabase { found, known }) } else { Ok(found) }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
