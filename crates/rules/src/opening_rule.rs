//! The rules for the first moves, by name. Their steps are in `opening`.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    Swap2,
    /// Three stones, a swap, the fourth stone, and two fifth moves to pick from.
    Rif,
    /// As RIF, but whoever places the three stones names the number of fifth moves.
    Yamaguchi,
    /// As RIF, but the fourth stone comes with a number up to 8, and a second swap follows.
    #[serde(rename = "soosyrv-8")]
    Soosyrv8,
    /// A swap after each of five stones in growing zones, or ten fifth moves to pick from.
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
    /// The first stone in the centre, and the third outside the central 5x5.
    Pro,
    /// The first stone in the centre, and the third outside the central 7x7.
    LongPro,
    /// A swap after the first stone.
    Swap1,
}

impl Opening {
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
        Self::Pro,
        Self::LongPro,
        Self::Swap1,
    ];

    /// As files and the command line spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap1 => "swap1",
        }
    }

    /// The opening with that [`Opening::name`], in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|opening| opening.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
