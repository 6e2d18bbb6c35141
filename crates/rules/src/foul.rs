//! The moves that Renju forbids to Black.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "six or more in a row",
            Self::DoubleFour => "two fours",
            Self::DoubleThree => "two open threes",
        })
    }
}

/// A point where Black may not play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Forbidden {
    pub cell: Cell,
    pub foul: Foul,
    /// The black stones that take part in the foul.
    pub stones: Vec<Cell>,
}
