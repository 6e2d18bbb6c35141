use std::{io, net::SocketAddr, path::PathBuf};

use thiserror::Error;

/// Why a server did not start, or stopped by itself.
#[derive(Debug, Error)]
pub enum ServerError {
    #[error("cannot listen on {address}: {source}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error("cannot use the folder {folder:?}: {source}")]
    Folder { folder: PathBuf, source: io::Error },
    #[error("another server is using the folder {folder:?}")]
    FolderInUse { folder: PathBuf },
    #[error("the database has version {found}, but this server reads only up to {known}")]
    NewerDatabase { found: u32, known: u32 },
    #[error("the database failed: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("passwords cannot be hashed in {kib} KiB")]
    HashMemory { kib: u32 },
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
    #[error("one of the server's threads panicked")]
    Panicked,
}

/// Why [`Server::start_with`](crate::Server::start_with) or an [`Operator`](crate::Operator) failed.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error(transparent)]
    Server(#[from] ServerError),
    #[error("cannot use the PostgreSQL database: {cause}")]
    Postgres { cause: String },
    #[error("this needs a database: name one with --database")]
    NoDatabase,
    #[error("the PostgreSQL database already has accounts or rooms")]
    NotEmpty,
    #[error("no account is named {name:?}")]
    NoSuchAccount { name: String },
}
