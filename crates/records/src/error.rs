use inarow_rules::{MoveError, SetupError, VariantError};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// Why input could not be read as a game. It serialises as a `code` with values for the UI to word.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ReadError {
    #[error("the game file is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the file has format version {version}, from a newer Inarow")]
    NewerVersion { version: u64 },
    #[error("{cause}")]
    BadVariant { cause: VariantError },
    #[error("{cause}")]
    BadSetup { cause: SetupError },
    /// `number` counts from 1.
    #[error("move {number}: {cause}")]
    IllegalMove { number: usize, cause: MoveError },
}
