//! Each error serialises as a `code` with values, which the UI words in the player's language.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::{Cell, Foul, MAX_ACTIONS, Opening, RuleSet};

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum VariantError {
    #[error("{name:?} is not a rule set: use four, freestyle, standard, renju or caro")]
    UnknownRules { name: String },
    #[error("{rules} is not played on {width}x{height}: {}", allowed_sides(*min, *max))]
    BadSize { rules: RuleSet, width: u8, height: u8, min: u8, max: u8 },
    #[error("five in a row needs a square board, not {width}x{height}")]
    NotSquare { width: u8, height: u8 },
}

fn allowed_sides(min: u8, max: u8) -> String {
    if min == max {
        format!("its board is always {min}x{max}")
    } else {
        format!("each side must be from {min} to {max}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SetupError {
    #[error("the setup stone at {cell} is off the board")]
    SetupOffBoard { cell: Cell },
    #[error("there are two setup stones at {cell}")]
    SetupRepeated { cell: Cell },
    #[error("the setup disc at {cell} has nothing under it")]
    SetupFloating { cell: Cell },
    #[error("both sides already have a winning line in the setup")]
    SetupBothWon,
    #[error("Swap2 needs an empty freestyle, standard or caro board with Black to move")]
    Swap2Unavailable,
    #[error("the {opening} opening needs an empty board, Black to move, and rules that have it")]
    OpeningUnavailable { opening: Opening },
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum MoveError {
    #[error("the game is already over")]
    GameOver,
    #[error("{cell} is off the board")]
    OffBoard { cell: Cell },
    /// `column` counts from 1, as players do.
    #[error("there is no column {column}")]
    NoSuchColumn { column: u16 },
    #[error("column {column} is full")]
    ColumnFull { column: u16 },
    #[error("{cell} is taken")]
    Occupied { cell: Cell },
    #[error("{cell} has nothing under it")]
    Floating { cell: Cell },
    #[error("{cell} is forbidden for Black: it makes {foul}")]
    Forbidden { cell: Cell, foul: Foul },
    #[error("passing is not allowed here")]
    CannotPass,
    #[error("a colour must be chosen first")]
    ChoiceExpected,
    #[error("that choice is not on offer")]
    ChoiceUnavailable,
    #[error("a game holds at most {MAX_ACTIONS} moves")]
    TooManyMoves,
    #[error("{cell} is outside the central {side}x{side}, where this stone must go")]
    OutsideZone { cell: Cell, side: u8 },
    #[error("{cell} is inside the central {side}x{side}, where this stone may not go")]
    InsideZone { cell: Cell, side: u8 },
    #[error("the number of fifth moves must be named first")]
    CountExpected,
    #[error("Black has still to offer {left} of the fifth moves")]
    OfferExpected { left: u8 },
    #[error("{cell} is offered already")]
    AlreadyOffered { cell: Cell },
    #[error("{cell} is the same move as {twin}, which is offered already")]
    EquivalentOffer { cell: Cell, twin: Cell },
    #[error("{cell} is not one of the offered fifth moves")]
    NotOffered { cell: Cell },
}
