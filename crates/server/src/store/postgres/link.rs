//! One connection to PostgreSQL, for a thread that waits for each answer.

use std::{collections::HashMap, error::Error, time::Duration};

use tokio::{runtime::Runtime, time::timeout};
use tokio_postgres::{Client, Statement};

use super::Address;
use crate::store::{Result, StoreError};

/// The longest wait for an answer, after which the connection is given up.
const PATIENCE: Duration = Duration::from_secs(10);
/// A server that stalls, or is cut off, with the lock in its hands loses it after this long.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '5s'";

/// Dropping it closes the connection, which rolls an open transaction back.
pub(super) struct Link {
    pub(super) client: Client,
    statements: HashMap<String, Statement>,
    runtime: Runtime,
}

impl Link {
    pub(super) fn open(address: &Address) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| failure(&error))?;
        let (client, connection) = wait(&runtime, address.connect())?;
        runtime.spawn(connection);
        wait(&runtime, client.batch_execute(SETTINGS))?;
        Ok(Self { client, statements: HashMap::new(), runtime })
    }

    pub(super) fn wait<T>(
        &self,
        work: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        wait(&self.runtime, work)
    }

    /// Parameters are written `?1`, as in SQLite.
    pub(super) fn prepare(&mut self, sql: &str) -> Result<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.wait(self.client.prepare(&sql.replace('?', "$")))?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

fn wait<T>(
    runtime: &Runtime,
    work: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    match runtime.block_on(async { timeout(PATIENCE, work).await }) {
        Ok(result) => result.map_err(StoreError::from),
        Err(_) => Err(StoreError::Postgres(format!("no answer within {PATIENCE:?}"))),
    }
}

/// A refusal's details are left out, since they may quote a player's name.
impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error() {
            Some(refusal) => Self::Postgres(refusal.message().to_owned()),
            None => failure(&error),
        }
    }
}

fn failure(error: &dyn Error) -> StoreError {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    StoreError::Postgres(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
}
