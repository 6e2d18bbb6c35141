//! Syncs the write-ahead log and copies it into the database, on a thread that can afford to wait
//! for the disk.

use std::{
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use rusqlite::Connection;

use crate::ServerError;

const PAUSE: Duration = Duration::from_millis(500);

/// Dropping it stops the thread and waits for it.
pub(super) struct Checkpoints(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Checkpoints {
    pub(super) fn start(database: &Path) -> Result<Self, ServerError> {
        let connection = Connection::open(database)?;
        let (alive, dropped) = mpsc::channel();
        let thread = thread::Builder::new().name("checkpoints".into()).spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if let Err(error) = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
                    tracing::error!(%error, "cannot sync the database");
                }
            }
        })?;
        Ok(Self(Some((alive, thread))))
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}
