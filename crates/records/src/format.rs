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
    /// RenLib's library.
    Lib,
    /// RenLib's single game.
    Pos,
    /// RenjuBase's database.
    Bdt,
    Playok,
    /// RenjuNet's database.
    Rif,
    /// Yixin's saved game.
    Sav,
}

impl Format {
    /// The formats that [`write`](crate::write()) writes.
    pub const ALL: [Self; 4] = [Self::Json, Self::Moves, Self::Psq, Self::Sgf];

    /// The formats that hold a whole tree. [`write_study`](crate::write_study) writes these too.
    pub const TREES: &[Self] = &[Self::Json, Self::Sgf, Self::Lib];

    /// Every format that is read.
    pub const READ: &[Self] = &[
        Self::Json,
        Self::Moves,
        Self::Psq,
        Self::Sgf,
        Self::Lib,
        Self::Pos,
        Self::Bdt,
        Self::Playok,
        Self::Rif,
        Self::Sav,
    ];

    /// The ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Json => "inarow",
            Self::Moves | Self::Playok => "txt",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
            Self::Lib => "lib",
            Self::Pos => "pos",
            Self::Bdt => "bdt",
            Self::Rif => "rif",
            Self::Sav => "sav",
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
            Self::Lib => "RenLib",
            Self::Pos => "pos",
            Self::Bdt => "bdt",
            Self::Playok => "PlayOK's text",
            Self::Rif => "RenjuNet's rif",
            Self::Sav => "Yixin's sav",
        })
    }
}
