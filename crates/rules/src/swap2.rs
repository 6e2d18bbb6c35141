//! The Swap2 opening: who acts, and who ends up with which colour.
//!
//! Stones alternate black and white throughout, so the position needs to know nothing of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    Swap2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    TakeFirst,
    TakeSecond,
    AddTwo,
}

impl Choice {
    pub(crate) const fn color(self) -> Option<Color> {
        match self {
            Self::TakeFirst => Some(Color::First),
            Self::TakeSecond => Some(Color::Second),
            Self::AddTwo => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Swap2Step {
    /// The starter places black, white, black.
    PlaceThree,
    /// The other player takes a colour or adds two stones.
    ChooseOrAdd,
    /// The other player places white, black.
    PlaceTwo,
    /// The starter takes a colour.
    Choose,
}

impl Swap2Step {
    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::PlaceThree | Self::PlaceTwo => &[],
            Self::ChooseOrAdd => &[Choice::TakeFirst, Choice::TakeSecond, Choice::AddTwo],
            Self::Choose => &[Choice::TakeFirst, Choice::TakeSecond],
        }
    }

    pub(crate) const fn is_starters(self) -> bool {
        matches!(self, Self::PlaceThree | Self::Choose)
    }

    /// The step once a placed stone has brought the count to `stones`.
    pub(crate) const fn after_stone(self, stones: usize) -> Self {
        match (self, stones) {
            (Self::PlaceThree, 3) => Self::ChooseOrAdd,
            (Self::PlaceTwo, 5) => Self::Choose,
            _ => self,
        }
    }
}
