use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A way to write one game down. A solver link counts as [`Format::Moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Json,
    Moves,
    Psq,
    Sgf,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Json, Self::Moves, Self::Psq, Self::Sgf];

    /// The ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Json => "inarow",
            Self::Moves => "txt",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Json => "Inarow's JSON",
            Self::Moves => "a move string",
            Self::Psq => "psq",
            Self::Sgf => "SGF",
        })
    }
}
