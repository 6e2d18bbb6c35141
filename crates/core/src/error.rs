use std::io;

use inarow_online::{ClientError, OnlineError};
use inarow_records::{BackupError, LinkError, ReadError, StudyError, WriteError};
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
    /// A game is resigned or agreed drawn only once it has a move.
    NotBegun,
    NoPerson,
    /// Hints, analysis and reviews are off during a live online game.
    LiveGame,
    /// So are they in a game by message, until it ends.
    MessageGameOn,
    FriendsTurn,
    SendFirst,
    AlreadySent,
    NotAnswered,
    NotByMessage,
    NotInMessageGame,
    NoLink,
    /// The link is of the inviter's game with another guest.
    LinkForAnother,
    LinkRewrites {
        number: usize,
    },
    LinkGameUnreadable,
    GameNotFound,
    NothingToReview,
    NoLine,
    NotPaused,
    /// No lesson is open, or it has no such step, or the steps before it are not solved.
    NoLesson,
    /// The lesson's step takes no such input now.
    NotInThisStep,
    NoPuzzle,
    PuzzleOver,
    RunOver,
    /// A run has no hint, solution or second try.
    NoHelpInRun,
    NoStudy,
    StudyNotFound,
    AtStart,
    NoEdit,
    NoUndoneEdit,
    CannotTurn,
    NothingToPractise,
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
    Link(LinkError),
    #[serde(untagged)]
    Write(WriteError),
    #[serde(untagged)]
    Backup(BackupError),
    #[serde(untagged)]
    Study(StudyError),
    #[serde(untagged)]
    Online(OnlineFault),
}

/// What the system said about a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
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

impl From<StudyError> for AppError {
    fn from(error: StudyError) -> Self {
        match error {
            StudyError::MoveRefused { cause } => Self::Move(cause),
            error => Self::Study(error),
        }
    }
}

impl From<ReadError> for AppError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum OnlineFault {
    /// The protocol's codes stay inside `reason`, since some are spelt like the app's own.
    Online {
        reason: ClientError,
    },
    CannotHost {
        detail: String,
    },
    /// The room closed while the player was away.
    SeatGone,
    /// The line broke during a change of password, and has not come back to tell how it ended.
    PasswordUnconfirmed,
}

impl From<ClientError> for OnlineFault {
    fn from(reason: ClientError) -> Self {
        Self::Online { reason }
    }
}

impl From<OnlineError> for OnlineFault {
    fn from(reason: OnlineError) -> Self {
        ClientError::Refused { reason }.into()
    }
}

impl From<OnlineFault> for AppError {
    fn from(fault: OnlineFault) -> Self {
        Self::Online(fault)
    }
}

/// A step needs an answer that has been asked for and has not come. It is tried again after every
/// event, so it must read all that it needs before it changes anything.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waiting;

/// Why a command is not done.
#[derive(Debug)]
pub(crate) enum Halt {
    Waiting,
    Refused(AppError),
}

impl From<Waiting> for Halt {
    fn from(_: Waiting) -> Self {
        Self::Waiting
    }
}

impl<E: Into<AppError>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

/// The result of a step that can be refused.
pub(crate) type Checked<T = ()> = Result<T, AppError>;
/// The result of a step that may have to wait.
pub(crate) type Ready<T = ()> = Result<T, Waiting>;
/// The result of a step that may do either.
pub(crate) type Done<T = ()> = Result<T, Halt>;
