//! Turns a comparison into the review of a move, with a reason where one holds.

use inarow_rules::Color;

use super::{
    MoveReview, Verdict,
    evaluation::{Comparison, Evaluation},
    explain::explain,
    turn::Turn,
    verdict::{fault, is_blunder, is_much_shorter, verdict_without_reason},
};
use crate::{Reason, Stopped, analyst::Analyst, line, reason::Finding, value::ValueExt};

pub(super) fn judged(
    analyst: &mut Analyst,
    index: usize,
    turn: &Turn,
    comparison: &Comparison,
    later: &Evaluation,
) -> Result<MoveReview, Stopped> {
    let (color, before, after) = (turn.before.turn(), comparison.before.value, comparison.after);
    let mut review = MoveReview {
        index,
        action: turn.action,
        seat: turn.seat,
        color,
        before,
        after,
        verdict: Verdict::Opening,
        proven: before.is_proven() && after.is_proven(),
        graph: if color == Color::First { after.chance() } else { 1.0 - after.chance() },
        better: None,
        better_line: Vec::new(),
        reason: None,
        cells: Vec::new(),
        refutation: Vec::new(),
    };
    if !turn.in_opening {
        judge(analyst, turn, comparison, later, &mut review)?;
    }
    Ok(review)
}

/// Fills in the verdict of `review` and all that goes with it.
fn judge(
    analyst: &mut Analyst,
    turn: &Turn,
    comparison: &Comparison,
    later: &Evaluation,
    review: &mut MoveReview,
) -> Result<(), Stopped> {
    let fault = fault(review.before, review.after);
    let finding = match fault {
        Some(fault) => explain(analyst, turn, comparison, later, fault)?,
        None => None,
    };
    let blunders = comparison.better.as_ref().is_some_and(|it| is_blunder(it.value, review.after));
    review.verdict = match fault {
        Some(_) if finding.is_some() && blunders => Verdict::Mistake,
        Some(fault) if finding.is_some() => fault,
        Some(Verdict::Mistake) => Verdict::Subtle,
        _ => verdict_without_reason(review.before, review.after),
    };
    let is_hopeless =
        review.verdict == Verdict::AlreadyLost && !is_much_shorter(review.after, review.before);
    if review.verdict == Verdict::Best || is_hopeless {
        return Ok(());
    }
    if let Some(better) = &comparison.better {
        review.better_line = line::playable(&turn.before, &better.line);
    }
    if let Some(reply) = later.candidates.first().filter(|_| review.verdict != Verdict::Good) {
        review.refutation = line::playable(&turn.after, &reply.line);
    }
    if let Some(Finding { reason, cells, line }) = finding {
        match reason {
            Reason::MissedWin { .. } => review.better_line = line,
            _ => review.refutation = line,
        }
        // Of several moves that would do, the better one is the one that the reason names.
        if let Reason::KeyCell { cell, .. } | Reason::OpeningMove { cell, .. } = reason
            && let Some(named) = comparison.before.candidates.iter().find(|it| it.cell == cell)
        {
            review.better_line = line::playable(&turn.before, &named.line);
        }
        (review.reason, review.cells) = (Some(reason), cells);
    }
    review.better = review.better_line.first().copied();
    Ok(())
}
