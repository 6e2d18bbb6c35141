use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Choice, Color, Seat};

/// The largest board has 400 cells; the rest is room for passes.
pub const MAX_ACTIONS: usize = 1000;

/// Serialises as a bare string: a cell, `pass` or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Pass,
    #[serde(untagged)]
    Choose(Choice),
    #[serde(untagged)]
    Place(Cell),
}

impl Action {
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Pass | Self::Choose(_) => None,
        }
    }

    /// Whether it is a step of an opening that leaves the position as it is.
    pub const fn is_choice(self) -> bool {
        matches!(self, Self::Choose(_))
    }
}

/// As it is serialised.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Choose(choice) => choice.fmt(f),
            Self::Place(cell) => cell.fmt(f),
        }
    }
}

/// An action, and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Ply {
    pub action: Action,
    /// The colour that was to move.
    pub color: Color,
    pub seat: Seat,
}
