//! The moves to look at first.

use inarow_rules::{Color, Seat};

use super::{MoveReview, Verdict, verdict::INACCURACY};
use crate::value::ValueExt;

/// The last mistake after which its player never regained half of the expected score that it cost.
/// Without one, it is the last such inaccuracy. A blunder in a game that had turned already is none.
pub(crate) fn turning_point(moves: &[MoveReview]) -> Option<usize> {
    let lasts = |error: &MoveReview| {
        let halfway = (error.before.chance() + error.after.chance()) / 2.0;
        let chance = |later: &MoveReview| match error.color {
            Color::First => later.graph,
            Color::Second => 1.0 - later.graph,
        };
        error.before.chance() >= INACCURACY
            && moves[error.index..].iter().all(|later| chance(later) < halfway)
    };
    let last_of = |verdicts: &[Verdict]| {
        moves.iter().rposition(|error| verdicts.contains(&error.verdict) && lasts(error))
    };
    last_of(&[Verdict::Mistake, Verdict::Subtle]).or_else(|| last_of(&[Verdict::Inaccuracy]))
}

/// The turning point if it has a reason, or else the last move with one, among those of `seat`.
pub(super) fn lead(
    moves: &[MoveReview],
    turning_point: Option<usize>,
    seat: Option<Seat>,
) -> Option<usize> {
    let fits = |m: &MoveReview| m.reason.is_some() && seat.is_none_or(|seat| seat == m.seat);
    let turning_point = turning_point.filter(|&index| moves.get(index).is_some_and(fits));
    turning_point.or_else(|| moves.iter().rposition(fits))
}
