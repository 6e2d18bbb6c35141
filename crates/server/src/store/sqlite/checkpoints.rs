//! Syncs the write-ahead log and copies it into the database, on a thread that can afford to wait
//! for the disk.

use std::{
    fs::File,
    path::Path,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use rusqlite::Connection;

use crate::ServerError;

const PAUSE: Duration = Duration::from_millis(500);
/// The pages in the log, 128 MB of them, at which it is made to start again.
const LONG_LOG: i64 = 32_000;
/// How long the hub may be kept waiting for a reader, such as a backup.
const PATIENCE: Duration = Duration::from_millis(20);

/// Dropping it stops the thread and waits for it.
pub(super) struct Checkpoints(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Checkpoints {
    /// `file` is the database's. It must stay open for as long as any connection does, since
    /// closing it would drop their locks.
    pub(super) fn start(database: &Path, file: Arc<File>) -> Result<Self, ServerError> {
        let connection = Connection::open(database)?;
        connection.busy_timeout(PATIENCE)?;
        let (alive, dropped) = mpsc::channel();
        let thread = thread::Builder::new().name("checkpoints".into()).spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if let Err(error) = checkpoint(&connection, &file) {
                    tracing::error!(%error, "cannot sync the database");
                }
            }
        })?;
        Ok(Self(Some((alive, thread))))
    }
}

/// Under a steady load copying never catches up, so the log starts again only if the hub is held
/// back for the last of it. SQLite syncs the database only then, which would hold the hub for as
/// long as all the copied pages take to reach the disk. So they are synced first.
fn checkpoint(connection: &Connection, file: &File) -> Result<(), Box<dyn std::error::Error>> {
    let copy = |mode| {
        let sql = format!("PRAGMA wal_checkpoint({mode})");
        connection.query_row(&sql, [], |row| row.get::<_, i64>(1))
    };
    if copy("PASSIVE")? >= LONG_LOG {
        for _ in 0..4 {
            file.sync_data()?;
            copy("PASSIVE")?;
        }
        copy("FULL")?;
    }
    Ok(())
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}
