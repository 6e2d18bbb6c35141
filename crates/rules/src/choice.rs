use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Color};

/// An action of an opening that places no stone. It serialises as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(
    type = r#""take-first" | "take-second" | "add-two" | "offer-ten" | `fifths-${number}` | `offer-${string}`"#
)]
pub enum Choice {
    /// A swap if the chooser held the second colour, and a refusal to swap if not.
    TakeFirst,
    TakeSecond,
    AddTwo,
    /// Under Taraguchi-10: to keep Black and offer ten fifth moves.
    OfferTen,
    /// Names how many fifth moves Black must offer.
    Fifths(u8),
    /// Offers one fifth move. White picks one by placing Black's stone there.
    Offer(Cell),
}

impl Choice {
    /// The colour that the chooser takes. Under Swap2 that ends the opening.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::TakeFirst => Some(Color::First),
            Self::TakeSecond => Some(Color::Second),
            Self::AddTwo | Self::OfferTen | Self::Fifths(_) | Self::Offer(_) => None,
        }
    }

    /// The choice that takes `color`.
    pub const fn take(color: Color) -> Self {
        match color {
            Color::First => Self::TakeFirst,
            Color::Second => Self::TakeSecond,
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TakeFirst => f.write_str("take-first"),
            Self::TakeSecond => f.write_str("take-second"),
            Self::AddTwo => f.write_str("add-two"),
            Self::OfferTen => f.write_str("offer-ten"),
            Self::Fifths(count) => write!(f, "fifths-{count}"),
            Self::Offer(cell) => write!(f, "offer-{cell}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a choice like take-first, fifths-2 or offer-g8")]
pub struct ParseChoiceError(String);

impl FromStr for Choice {
    type Err = ParseChoiceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = match text.split_once('-') {
            Some(("take", "first")) => Some(Self::TakeFirst),
            Some(("take", "second")) => Some(Self::TakeSecond),
            Some(("add", "two")) => Some(Self::AddTwo),
            Some(("offer", "ten")) => Some(Self::OfferTen),
            Some(("offer", cell)) => cell.parse().ok().map(Self::Offer),
            Some(("fifths", count)) => count.parse().ok().map(Self::Fifths),
            _ => None,
        };
        choice.ok_or_else(|| ParseChoiceError(text.chars().take(20).collect()))
    }
}

impl From<Choice> for String {
    fn from(choice: Choice) -> Self {
        choice.to_string()
    }
}

impl TryFrom<String> for Choice {
    type Error = ParseChoiceError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
