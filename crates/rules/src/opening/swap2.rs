use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::step::{Actor, Area, COLOR, Demand, Step};
use crate::Choice;

const COLOR_OR_MORE: &[Choice] = &[Choice::TakeFirst, Choice::TakeSecond, Choice::AddTwo];

pub(super) const STEPS: [Step; 4] = [
    Step::new("place-three", Actor::Starter, Demand::Place(3, Area::Anywhere)),
    Step::new("choose-or-add", Actor::Opponent, Demand::Choose(COLOR_OR_MORE))
        .last()
        .or(Choice::AddTwo, "place-two"),
    Step::new("place-two", Actor::Opponent, Demand::Place(2, Area::Anywhere)),
    Step::swap("choose", Actor::Starter),
];

/// A step of Swap2, as the key `swap2` of a view gives it. A [`Prompt`](crate::Prompt) says the
/// same for any opening.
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
    /// In the order of [`STEPS`].
    pub(super) const ALL: [Self; 4] =
        [Self::PlaceThree, Self::ChooseOrAdd, Self::PlaceTwo, Self::Choose];

    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::PlaceThree | Self::PlaceTwo => &[],
            Self::ChooseOrAdd => COLOR_OR_MORE,
            Self::Choose => COLOR,
        }
    }
}
