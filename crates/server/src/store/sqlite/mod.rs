//! SQLite, for a server that is alone: there is never any news, and no letter has anywhere to go.

mod checkpoints;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::Arc,
    time::Instant,
};

use rusqlite::{
    Connection, OpenFlags, ToSql, params, params_from_iter,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};

use self::checkpoints::Checkpoints;
use super::{Backend, Change, Letter, News, Result, Row, Value};
use crate::ServerError;

const FILE: &str = "inarow.sqlite";
/// Each takes the schema from the version that is its index to the next.
const MIGRATIONS: [&str; 2] = [include_str!("1.sql"), include_str!("2.sql")];

pub(super) struct Sqlite {
    _checkpoints: Option<Checkpoints>,
    connection: Connection,
    /// It is closed after the connections, for the reason that [`Checkpoints::start`] gives.
    _file: Option<Arc<File>>,
    _lock: Option<File>,
    /// When it was opened, and the uptime then.
    opened: (Instant, u64),
    /// That of the last turn.
    uptime: u64,
}

impl Sqlite {
    pub(super) fn open(folder: Option<&Path>) -> Result<Self, ServerError> {
        let Some(folder) = folder else { return Self::new(Connection::open_in_memory()?) };
        let (lock, path) = (lock(folder)?, folder.join(FILE));
        // Closing a writable connection would move a newer server's log into the file.
        if path.exists() {
            version(&Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)?;
        }
        let opened = Self::new(Connection::open(&path)?)?;
        let file = File::options().write(true).open(&path).map(Arc::new);
        let file = file.map_err(|source| ServerError::Folder { folder: folder.into(), source })?;
        let checkpoints = Some(Checkpoints::start(&path, file.clone())?);
        Ok(Self { _checkpoints: checkpoints, _file: Some(file), _lock: Some(lock), ..opened })
    }

    /// Like [`Sqlite::open`], but makes no database where there is none.
    pub(super) fn open_existing(folder: &Path) -> Result<Self, ServerError> {
        fs::metadata(folder.join(FILE)).map_err(|cause| ServerError::Folder {
            folder: folder.into(),
            source: std::io::Error::new(cause.kind(), format!("{FILE}: {cause}")),
        })?;
        Self::open(Some(folder))
    }

    /// A running server's database is used only if it needs no upgrade.
    pub(super) fn visit(folder: &Path) -> Result<Self, ServerError> {
        match Self::open_existing(folder) {
            Err(in_use @ ServerError::FolderInUse { .. }) => {
                let connection = Connection::open(folder.join(FILE))?;
                let is_current = version(&connection)? as usize == MIGRATIONS.len();
                if is_current { Self::new(connection) } else { Err(in_use) }
            }
            opened => opened,
        }
    }

    fn new(mut connection: Connection) -> Result<Self, ServerError> {
        // A commit is in the system's hands before anyone hears of it, and so outlives the
        // process. `Checkpoints` syncs it soon after. Only if that falls 512 MB behind does this
        // connection copy the log itself.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA wal_autocheckpoint = 128000;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;",
        )?;
        for (from, script) in (0..).zip(MIGRATIONS).skip(version(&connection)? as usize) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(script)?;
            transaction.pragma_update(None, "user_version", from + 1)?;
            transaction.commit()?;
        }
        connection.set_prepared_statement_cache_capacity(64);
        let sql = "SELECT max(uptime, ifnull((SELECT max(uptime) FROM state), 0)) FROM clock";
        let uptime = connection.query_row(sql, [], |row| row.get(0))?;
        let opened = (Instant::now(), uptime);
        Ok(Self { _checkpoints: None, connection, _file: None, _lock: None, opened, uptime })
    }

    /// The uptime of the last turn, or of the last server.
    #[cfg(feature = "postgres")]
    pub(super) fn uptime(&self) -> u64 {
        self.uptime
    }

    /// Joins the open transaction, or opens one.
    fn prepare(&self, sql: &str) -> rusqlite::Result<rusqlite::CachedStatement<'_>> {
        if self.connection.is_autocommit() {
            self.connection.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        }
        self.connection.prepare_cached(sql)
    }
}

impl Backend for Sqlite {
    fn is_shared(&self) -> bool {
        false
    }

    fn load(&mut self) -> Result<(News, bool)> {
        let rows = self.query("SELECT kind, key, json FROM state", &[])?;
        self.commit(&[], &[])?;
        let changes = rows.into_iter().map(Change::from).collect();
        Ok((News { changes, letters: Vec::new() }, true))
    }

    fn news(&mut self) -> Result<News> {
        Ok(News::default())
    }

    fn begin(&mut self) -> Result<(u64, News)> {
        let (opened, earlier) = self.opened;
        self.uptime = earlier + opened.elapsed().as_millis() as u64;
        Ok((self.uptime, News::default()))
    }

    fn commit(&mut self, changes: &[Change], _: &[Letter]) -> Result<()> {
        const WRITE: &str = "INSERT INTO state VALUES (?1, ?2, ?3, ?4)
                             ON CONFLICT DO UPDATE SET json = ?3, uptime = ?4";
        const REMOVE: &str = "DELETE FROM state WHERE kind = ?1 AND key = ?2";
        for Change { kind, key, json } in changes {
            match json {
                Some(json) => self.prepare(WRITE)?.execute(params![kind, key, json, self.uptime]),
                None => self.prepare(REMOVE)?.execute(params![kind, key]),
            }?;
        }
        if !self.connection.is_autocommit() {
            self.connection.prepare_cached("COMMIT")?.execute([])?;
        }
        Ok(())
    }

    /// Otherwise a restart would give a clock, a grace or a vacant room its time back.
    fn tend(&mut self, has_rooms: bool) -> Result<()> {
        if has_rooms {
            self.prepare("UPDATE clock SET uptime = ?1")?.execute([self.uptime])?;
        }
        Ok(())
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let mut statement = self.prepare(sql)?;
        let columns = statement.column_count();
        let rows = statement.query_map(params_from_iter(values), |row| {
            (0..columns).map(|column| row.get(column)).collect::<Result<_, _>>().map(Row)
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(number) => number.to_sql(),
            Self::Real(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}

impl FromSql for Value {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value {
            ValueRef::Null => Ok(Self::Integer(None)),
            ValueRef::Integer(number) => Ok(number.into()),
            ValueRef::Real(number) => Ok(number.into()),
            ValueRef::Text(_) => value.as_str().map(Self::from),
            ValueRef::Blob(_) => Err(FromSqlError::InvalidType),
        }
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
