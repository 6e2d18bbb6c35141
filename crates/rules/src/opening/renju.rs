//! Renju's tournament openings.

use super::step::{
    Actor::{Opponent, Starter},
    Area::{Anywhere, Within},
    BLACK, Demand, Step, WHITE,
};
use crate::Choice;

/// The most fifth moves that may be named under Yamaguchi's rule, which sets no limit of its own.
pub const MAX_FIFTHS: u8 = 20;

const FIRST: Step = Step::place("first", Starter, Within(1));
const SECOND: Step = Step::place("second", Starter, Within(3));
const THIRD: Step = Step::place("third", Starter, Within(5));
const SWAP: Step = Step::swap("swap-3", Opponent);
const FOURTH: Step = Step::place("fourth", WHITE, Anywhere);
const PICK: Step = Step::new("pick", WHITE, Demand::Pick);

const fn offer(count: Option<u8>) -> Step {
    Step::new("offer", BLACK, Demand::Offer(count))
}

pub(super) const RIF: &[Step] = &[FIRST, SECOND, THIRD, SWAP, FOURTH, offer(Some(2)), PICK];

pub(super) const YAMAGUCHI: &[Step] = &[
    FIRST,
    SECOND,
    THIRD,
    Step::new("count", Starter, Demand::Count(MAX_FIFTHS)),
    SWAP,
    FOURTH,
    offer(None),
    PICK,
];

pub(super) const SOOSYRV_8: &[Step] = &[
    FIRST,
    SECOND,
    THIRD,
    SWAP,
    FOURTH,
    Step::new("count", WHITE, Demand::Count(8)),
    Step::swap("swap-4", BLACK),
    offer(None),
    PICK,
];

const COLOR_OR_TEN: &[Choice] = &[Choice::TakeFirst, Choice::TakeSecond, Choice::OfferTen];

pub(super) const TARAGUCHI_10: &[Step] = &[
    FIRST,
    Step::swap("swap-1", WHITE),
    Step::place("second", WHITE, Within(3)),
    Step::swap("swap-2", BLACK),
    Step::place("third", BLACK, Within(5)),
    Step::swap("swap-3", WHITE),
    Step::place("fourth", WHITE, Within(7)),
    Step::new("swap-or-offer", BLACK, Demand::Choose(COLOR_OR_TEN)).or(Choice::OfferTen, "offer"),
    Step::place("fifth", BLACK, Within(9)),
    Step::swap("swap-5", WHITE).last(),
    offer(Some(10)),
    PICK,
];
