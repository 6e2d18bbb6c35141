//! The verdicts, and which of them the values before and after a move allow.

use inarow_engine::Value;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::ValueExt;

/// A loss of expected score up to this is within the error of an estimate.
const NOISE: f32 = 0.03;
/// The least loss of expected score that is an inaccuracy.
pub(super) const INACCURACY: f32 = 0.12;
/// The least loss of expected score that is a mistake.
const ERROR: f32 = 0.3;
/// Enough for an error when the move gives up a proven win or walks into a proven loss.
pub(super) const ERROR_WITH_PROOF: f32 = 0.15;

/// A slip overlooks a win of at most this many moves.
pub(super) const SLIP_MOVES: u16 = 3;
/// A slip changes the length of the game by more than this many, unless the win was immediate.
pub(super) const SLIP_MARGIN: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Nothing better was found.
    Best,
    /// It keeps the result, or is estimated to cost little.
    Good,
    /// It is estimated to cost something, but not the game.
    Inaccuracy,
    /// It leaves the result as it was, but overlooks something plain: a quick win in a game that
    /// stays won, a quick loss in a game that could have gone on, or a slow proven loss in one
    /// that only looked lost.
    Slip,
    /// It changes the result, for a reason that the coach can show.
    Mistake,
    /// It changes the result, and no reason holds.
    Subtle,
    /// No move was found that would have saved the game.
    AlreadyLost,
    /// Part of an opening rule, where a player aims at balance. It is not judged.
    Opening,
}

/// `Mistake` or `Slip`, if the values alone allow either.
pub(super) fn fault(before: Value, after: Value) -> Option<Verdict> {
    let cost = before.chance() - after.chance();
    let has_proof = before.win().is_some() || after.loss().is_some();
    if cost >= if has_proof { ERROR_WITH_PROOF } else { ERROR } {
        return Some(Verdict::Mistake);
    }
    let is_much_less = |quick: u16, slow: Option<u16>| {
        quick <= SLIP_MOVES && slow.is_none_or(|slow| slow > quick + SLIP_MARGIN)
    };
    let delays = before.win().is_some_and(|quick| is_much_less(quick, after.win()))
        || before.win() == Some(1) && after != before;
    let hastens = after.loss().is_some_and(|quick| is_much_less(quick, before.loss()))
        || after.loss() == Some(1) && after != before;
    let seals = after.loss().is_some() && before.loss().is_none();
    (delays || hastens || seals).then_some(Verdict::Slip)
}

/// Whether a move worth `after` loses in plain sight, where one worth `better` is not known to lose.
/// That is a mistake however little the estimate had left to fall.
pub(super) fn is_blunder(better: Value, after: Value) -> bool {
    better.loss().is_none() && after.loss().is_some_and(|moves| moves <= SLIP_MOVES)
}

/// Whether both are losses, and one comes much sooner.
pub(super) fn is_much_shorter(quick: Value, slow: Value) -> bool {
    quick.loss().zip(slow.loss()).is_some_and(|(quick, slow)| slow > quick + SLIP_MARGIN)
}

pub(super) fn verdict_without_reason(before: Value, after: Value) -> Verdict {
    let cost = before.chance() - after.chance();
    if after.loss().is_some() {
        Verdict::AlreadyLost
    } else if before == after || !before.is_proven() && cost <= NOISE {
        Verdict::Best
    } else if cost < INACCURACY {
        Verdict::Good
    } else {
        Verdict::Inaccuracy
    }
}
