use std::io;

use inarow_records::{BackupError, ReadError, WriteError};
use inarow_rules::{MoveError, SetupError};
use serde::Serialize;
use ts_rs::TS;

/// Why a command was refused, or an action is unavailable: a `code` and values for the UI to word.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum AppError {
    /// The command's name or arguments are not ones that the app knows.
    BadCommand {
        detail: String,
    },
    /// The app has shut down, or met a fault of its own.
    Internal,
    NoGame,
    NothingToUndo,
    NothingToRedo,
    GameNotOver,
    ComputersTurn,
    NoComputer,
    NoPerson,
    /// Hints, analysis and reviews are off during a live online game.
    LiveGame,
    GameNotFound,
    NothingToReview,
    NoLine,
    NoPuzzle,
    PuzzleOver,
    NameTooLong {
        most: usize,
    },
    #[serde(untagged)]
    File(FileError),
    #[serde(untagged)]
    Move(MoveError),
    #[serde(untagged)]
    Setup(SetupError),
    #[serde(untagged)]
    Read(ReadError),
    #[serde(untagged)]
    Write(WriteError),
    #[serde(untagged)]
    Backup(BackupError),
    #[serde(untagged)]
    Online(crate::online::OnlineFault),
}

/// What the system said about a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FileError {
    DiskFull,
    FileMissing,
    FileDenied,
    NotAFile,
    FileFailed { detail: String },
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            NotFound => Self::FileMissing,
            PermissionDenied | ReadOnlyFilesystem => Self::FileDenied,
            IsADirectory => Self::NotAFile,
            _ => Self::FileFailed { detail: error.to_string() },
        }
    }
}

impl From<io::Error> for AppError {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

impl From<MoveError> for AppError {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

impl From<ReadError> for AppError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

pub(crate) type Result<T = ()> = std::result::Result<T, AppError>;
