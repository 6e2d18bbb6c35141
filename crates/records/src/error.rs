//! Each error serialises as a `code` with values, which the UI words in the player's language.

use inarow_rules::{MoveError, RuleSet, SetupError, VariantError};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::{ForeignFormat, Format};

/// Why input could not be read as a game. Lines and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ReadError {
    #[error("the input is empty")]
    EmptyInput,
    #[error(
        "unknown format: expected an Inarow game, a move string, a link, psq, SGF, RenLib, pos, bdt, rif, sav or PlayOK's text"
    )]
    UnknownFormat,
    #[error("this is a backup of a whole Library, not a game: restore it in the app")]
    IsBackup,
    #[error("the input is larger than the limit of {max} bytes")]
    FileTooLarge { max: usize },
    #[error("the input is nested deeper than the limit of {max} levels")]
    TooDeep { max: usize },
    #[error("the file holds more than the limit of {max} games")]
    TooManyGames { max: usize },
    #[error("the setup names more than the limit of {max} points")]
    TooManyStones { max: usize },
    #[error("the file is cut short: it ends in the middle of a game")]
    Truncated,
    #[error("line {line}: {text:?} does not belong in {format}")]
    BadText { format: Format, line: usize, text: String },
    #[error("the game file is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the file has format version {version}, from a newer Inarow")]
    NewerVersion {
        #[ts(type = "number")]
        version: u64,
    },
    #[error("the SGF file is of another game (its GM is {kind:?})")]
    OtherGame { kind: String },
    #[error("{text:?} is not a board size that Inarow plays on")]
    UnreadableSize { text: String },
    #[error("column numbers are moves of four in a row; {rules} needs cells like h8")]
    CellsExpected { rules: RuleSet },
    #[error("{cause}")]
    BadVariant { cause: VariantError },
    #[error("{cause}")]
    BadSetup { cause: SetupError },
    #[error("the setup stone {text:?} is not a point of the board")]
    BadSetupPoint { text: String },
    #[error("stones are added or removed after move {number}; a setup must come before the moves")]
    LateSetup { number: usize },
    #[error("move {number}: {text:?} is not a point of the board")]
    BadPoint { number: usize, text: String },
    #[error("move {number}: the same colour moves twice")]
    OutOfTurn { number: usize },
    #[error("move {number}: {cause}")]
    IllegalMove { number: usize, cause: MoveError },
    #[error("Inarow does not read this format: it is {kind}")]
    NotRead { kind: ForeignFormat },
    #[error("the link holds no moves: download the game from its site, and open that file")]
    LinkHoldsNoMoves,
    #[error("this PlayOK game is not gomoku (its GameType is {kind:?})")]
    OtherPlayokGame { kind: String },
    #[error("the tree holds more than the limit of {max} moves")]
    TreeTooLarge { max: usize },
    #[error("the tree holds more than the limit of {max} comments, labels and marks")]
    TooManyAnnotations { max: usize },
}

/// `detail` may quote the file, so it is kept short and free of control characters.
pub(crate) fn damaged(detail: impl ToString) -> ReadError {
    let detail = detail.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
    ReadError::Damaged { detail }
}

/// Why a format cannot hold a game at all. What it merely leaves out is a [`Loss`](crate::Loss).
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum WriteError {
    #[error("{format} cannot hold a game of four in a row")]
    CannotHoldFour { format: Format },
    #[error("{format} cannot hold a pass")]
    CannotHoldPass { format: Format },
    #[error("{format} cannot hold this starting position")]
    CannotHoldSetup { format: Format },
    #[error("a game cannot be written as {format}")]
    NotWritten { format: Format },
    #[error("{format} holds only boards of 15x15")]
    CannotHoldSize { format: Format },
    #[error("the file would be larger than the {max} bytes that Inarow opens")]
    TooLargeToOpen { max: usize },
}
