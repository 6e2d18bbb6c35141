use inarow_rules::{Cell, MoveError};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

/// Why a study cannot take an edit. It serialises as a `code` with values.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StudyError {
    #[error("{cause}")]
    MoveRefused { cause: MoveError },
    #[error("a study holds at most {max} moves")]
    TooManyNodes { max: usize },
    #[error("a comment holds at most {max} bytes")]
    CommentTooLong { max: usize },
    #[error("a label holds at most {max} characters")]
    LabelTooLong { max: usize },
    #[error("what is at {cell} would be off the board")]
    LeavesBoard { cell: Cell },
    #[error("the two studies do not start from the same position under the same rules")]
    OtherStart,
    #[error("the line no longer fits where it was")]
    LineDoesNotFit,
}
