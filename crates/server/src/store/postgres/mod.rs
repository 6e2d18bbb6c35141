//! PostgreSQL, which any number of servers share.
//!
//! A turn holds one advisory lock, so turns happen one after another. Each that changes anything
//! adds an entry to the table `log`, which the other servers read when NOTIFY wakes them, and in
//! any case before their own next turn. Statements that are awaited together make one round trip.

mod address;
mod entry;
mod link;
mod tls;

use tokio::try_join;
use tokio_postgres::types::{ToSql, Type};

pub(crate) use self::address::Address;
use self::link::Link;
use super::{Backend, Change, Letter, News, Result, Row, ServerId, StoreError, Value};
use crate::ServerError;

/// Each takes the schema from the version that is its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];

/// The lock's number is "inarow" in ASCII.
const LOCK: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(x'696e61726f77'::bigint)";
/// Every server takes a turn five times a second, so a gap of over a second was an outage, and
/// counts as one tick.
const ADVANCE: &str = "
    UPDATE clock SET seen = now,
        uptime = uptime + CASE WHEN now - seen BETWEEN 0 AND 1000 THEN now - seen ELSE 200 END
    FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now) AS moment
    RETURNING version, revision, uptime";
const READ: &str = "SELECT revision, entry FROM log WHERE revision > ?1 ORDER BY revision";
const WRITE: &str = "
    WITH changes AS (SELECT * FROM unnest(?1::text[], ?2::text[], ?3::text[]) AS c (kind, key, json)),
    written AS (INSERT INTO state SELECT * FROM changes WHERE json IS NOT NULL
        ON CONFLICT (kind, key) DO UPDATE SET json = excluded.json),
    advanced AS (UPDATE clock SET revision = revision + 1 RETURNING revision, uptime),
    logged AS (INSERT INTO log SELECT revision, uptime, ?4::text FROM advanced)
    SELECT pg_notify('inarow', ?5)";
const REMOVE: &str = "DELETE FROM state WHERE kind = ?1 AND key = ?2";
/// A server that is further behind has been taken for dead anyway.
const PRUNE: &str = "
    DELETE FROM log WHERE revision > ?1 AND revision < (
        SELECT revision FROM log WHERE revision > ?1 AND uptime > (SELECT uptime FROM clock) - 10000
        ORDER BY revision LIMIT 1)
    RETURNING revision";

pub(super) struct Postgres {
    address: Address,
    server: ServerId,
    /// `None` after a failure.
    link: Option<Link>,
    /// That of the last entry which this server has read or written; `None` before it has loaded.
    revision: Option<i64>,
    /// The log is known to hold nothing up to this revision.
    pruned: i64,
    is_locked: bool,
}

impl Postgres {
    /// Makes or upgrades the tables.
    pub(super) fn open(address: Address, server: ServerId) -> Result<Self> {
        let link = Link::open(&address)?;
        let client = &link.client;
        let encoding = link.wait(client.query_one("SHOW server_encoding", &[]))?;
        let encoding: &str = encoding.try_get(0)?;
        if !["UTF8", "SQL_ASCII"].contains(&encoding) {
            return Err(StoreError::Postgres(format!("its encoding is {encoding}, not UTF8")));
        }
        link.wait(client.batch_execute(LOCK))?;
        let exists = link.wait(client.query_one("SELECT to_regclass('clock') IS NOT NULL", &[]))?;
        let found = match exists.try_get(0)? {
            true => version(&link.wait(client.query_one("SELECT version FROM clock", &[]))?)?,
            false => 0,
        };
        for (to, script) in (1..).zip(MIGRATIONS).skip(found as usize) {
            link.wait(client.batch_execute(&format!("{script}; UPDATE clock SET version = {to}")))?;
        }
        link.wait(client.batch_execute("COMMIT"))?;
        Ok(Self { address, server, link: Some(link), revision: None, pruned: 0, is_locked: false })
    }

    /// Any failure gives the connection up, and with it the lock.
    fn with_link<T>(&mut self, work: impl FnOnce(&mut Self, &mut Link) -> Result<T>) -> Result<T> {
        let mut link = self.link.take().ok_or(StoreError::Postgres("not connected".into()))?;
        let done = work(self, &mut link)?;
        self.link = Some(link);
        Ok(done)
    }

    /// `None` if an entry is missing: one before `latest`, or one between these.
    fn follow(&mut self, entries: &[tokio_postgres::Row], latest: Option<i64>) -> Option<News> {
        let (mut news, mut revision) = (News::default(), self.revision?);
        for row in entries {
            revision += 1;
            (row.get::<_, i64>(0) == revision).then_some(())?;
            entry::read(row.get(1), self.server, &mut news);
        }
        latest.is_none_or(|latest| latest == revision).then_some(())?;
        self.revision = Some(revision);
        Some(news)
    }
}

impl Backend for Postgres {
    fn is_shared(&self) -> bool {
        true
    }

    fn load(&mut self) -> Result<(News, bool)> {
        if self.link.is_none() {
            (self.link, self.is_locked) = (Some(Link::open(&self.address)?), false);
        }
        self.with_link(|this, link| {
            let clock = link.prepare("SELECT version, revision FROM clock")?;
            let state = link.prepare("SELECT kind, key, json FROM state")?;
            let (read, client) = (link.prepare(READ)?, &link.client);
            let since: [&(dyn ToSql + Sync); 1] = [&this.revision];
            let ((), clock, state, entries, ()) = link.wait(async {
                try_join!(
                    biased;
                    client.batch_execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
                    client.query_one(&clock, &[]),
                    client.query(&state, &[]),
                    client.query(&read, &since),
                    client.batch_execute("COMMIT"),
                )
            })?;
            version(&clock)?;
            let latest = Some(clock.try_get(1)?);
            let missed = this.follow(&entries, latest);
            (this.revision, this.pruned) = (latest, 0);
            let changes = state.iter().map(|it| row(it).map(Change::from));
            let (changes, is_complete) = (changes.collect::<Result<_>>()?, missed.is_some());
            Ok((News { changes, letters: missed.unwrap_or_default().letters }, is_complete))
        })
    }

    fn news(&mut self) -> Result<News> {
        self.with_link(|this, link| {
            let read = link.prepare(READ)?;
            let entries = link.wait(link.client.query(&read, &[&this.revision]))?;
            this.follow(&entries, None).ok_or_else(behind)
        })
    }

    fn begin(&mut self) -> Result<(u64, News)> {
        self.with_link(|this, link| {
            let (advance, read) = (link.prepare(ADVANCE)?, link.prepare(READ)?);
            let (client, since): (_, [&(dyn ToSql + Sync); 1]) = (&link.client, [&this.revision]);
            let ((), clock, entries) = link.wait(async {
                try_join!(
                    biased;
                    client.batch_execute(LOCK),
                    client.query_one(&advance, &[]),
                    client.query(&read, &since),
                )
            })?;
            version(&clock)?;
            this.is_locked = true;
            let news = match this.revision {
                Some(_) => this.follow(&entries, Some(clock.try_get(1)?)).ok_or_else(behind)?,
                None => News::default(),
            };
            Ok((clock.try_get::<_, i64>(2)? as u64, news))
        })
    }

    fn commit(&mut self, changes: &[Change], letters: &[Letter]) -> Result<()> {
        let is_quiet = changes.is_empty() && letters.is_empty();
        if !std::mem::take(&mut self.is_locked) {
            assert!(is_quiet, "a turn without the lock changes nothing");
            return Ok(());
        }
        self.with_link(|this, link| {
            if is_quiet {
                return link.wait(link.client.batch_execute("COMMIT"));
            }
            let (write, remove) = (link.prepare(WRITE)?, link.prepare(REMOVE)?);
            let kinds: Vec<&str> = changes.iter().map(|it| &*it.kind).collect();
            let keys: Vec<&str> = changes.iter().map(|it| &*it.key).collect();
            let json: Vec<_> = changes.iter().map(|it| it.json.as_deref()).collect();
            let (entry, server) = (entry::write(changes, letters), this.server.to_string());
            let values: [&(dyn ToSql + Sync); 5] = [&kinds, &keys, &json, &entry, &server];
            let client = &link.client;
            for Change { kind, key, .. } in changes.iter().filter(|it| it.json.is_none()) {
                link.wait(client.execute(&remove, &[kind, key]))?;
            }
            // After a statement that failed, COMMIT rolls back.
            link.wait(async {
                try_join!(biased; client.execute(&write, &values), client.batch_execute("COMMIT"))
            })?;
            this.revision = this.revision.map(|revision| revision + 1);
            Ok(())
        })
    }

    fn tend(&mut self, _: bool) -> Result<()> {
        let removed = self.query(PRUNE, &[self.pruned.into()])?;
        self.pruned = removed.iter().map(|row| row.integer(0)).fold(self.pruned, i64::max);
        Ok(())
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.with_link(|_, link| {
            let statement = link.prepare(sql)?;
            let values: Vec<_> = values.iter().map(parameter).collect();
            link.wait(link.client.query(&statement, &values))?.iter().map(row).collect()
        })
    }
}

fn behind() -> StoreError {
    StoreError::Postgres("this server has fallen behind the others".into())
}

/// From the first column of a row of `clock`.
fn version(clock: &tokio_postgres::Row) -> Result<u32> {
    let found = clock.try_get::<_, i64>(0)?.try_into().unwrap_or(u32::MAX);
    let known = MIGRATIONS.len() as u32;
    if found > known { Err(ServerError::NewerDatabase { found, known }.into()) } else { Ok(found) }
}

fn parameter(value: &Value) -> &(dyn ToSql + Sync) {
    match value {
        Value::Integer(number) => number,
        Value::Real(number) => number,
        Value::Text(text) => text,
    }
}

fn row(row: &tokio_postgres::Row) -> Result<Row> {
    let values = row.columns().iter().enumerate().map(|(index, column)| match *column.type_() {
        Type::INT8 => row.try_get(index).map(Value::Integer),
        Type::FLOAT8 => row.try_get(index).map(Value::Real),
        _ => row.try_get(index).map(Value::Text),
    });
    Ok(Row(values.collect::<Result<_, _>>()?))
}
