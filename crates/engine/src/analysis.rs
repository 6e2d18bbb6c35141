use inarow_rules::Cell;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a move is worth to the side that plays it. All but `Estimate` are proven.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Value {
    /// The mover wins within this many moves of their own, counting this one.
    Win {
        moves: u16,
    },
    Draw,
    /// The opponent wins within this many moves of their own.
    Loss {
        moves: u16,
    },
    /// The expected score, from 0 to 1.
    Estimate {
        chance: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Candidate {
    pub cell: Cell,
    pub value: Value,
    /// The expected play, starting with `cell`.
    pub line: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Analysis {
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// Whether more time would change nothing.
    pub complete: bool,
}
