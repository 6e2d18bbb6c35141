//! Picks the reason for a fault: the plainest that holds, or the one that says most about the move.

use inarow_engine::{Candidate, Value};
use inarow_rules::{Cell, Family};

use super::{
    Verdict,
    evaluation::{Comparison, Evaluation},
    turn::Turn,
    verdict::{ERROR_WITH_PROOF, SLIP_MARGIN, SLIP_MOVES},
};
use crate::{
    Reason, Stopped,
    analyst::Analyst,
    line,
    reason::{self, Blunder, DEEPEST_MOVES, Finding, Lapse, VISIBLE_MOVES},
    shapes::family,
    value::ValueExt,
};

/// For how many of the opponent's moves a defence must hold against a win of `moves`, in a position
/// that is worth `best`.
pub(crate) fn defence_horizon(verdict: Verdict, moves: u16, best: Value) -> u16 {
    let costs_little = verdict == Verdict::Slip || best.chance() < ERROR_WITH_PROOF;
    let is_hasty = costs_little && moves <= VISIBLE_MOVES;
    let wanted = if is_hasty { moves + SLIP_MARGIN } else { moves.max(VISIBLE_MOVES) };
    best.loss().map_or(wanted, |loss| wanted.min(loss.saturating_sub(1))).max(moves)
}

/// The reason for `fault`: the win that the move allowed, or else the win that it missed. A missed
/// win in one comes before either.
pub(super) fn explain(
    analyst: &mut Analyst,
    turn: &Turn,
    comparison: &Comparison,
    later: &Evaluation,
    fault: Verdict,
) -> Result<Option<Finding>, Stopped> {
    let Comparison { before, after, better: Some(better) } = comparison else { return Ok(None) };
    let missed = reason::missed(analyst, &turn.before, &before.candidates)?.filter(|missed| {
        (fault == Verdict::Mistake || missed.moves() <= SLIP_MOVES)
            && after.win().is_none_or(|moves| moves > missed.moves())
    });
    if missed.as_ref().is_some_and(|missed| missed.moves() == 1) {
        return Ok(missed);
    }
    let mut case = Case { analyst, turn, better, fault };
    let plain = case.plain_win(later)?;
    Ok(match family(&turn.before) {
        Family::Four => match plain.or(missed) {
            None => case.positional(&before.candidates, later)?,
            found => found,
        },
        Family::Five => match plain {
            Some(plain) => Some(case.cause_of(plain)?),
            None if missed.is_none() && comparison.loses() => case.long_win(later)?,
            None => missed,
        },
    })
}

struct Case<'a, 'b> {
    analyst: &'a mut Analyst<'b>,
    turn: &'a Turn,
    better: &'a Candidate,
    fault: Verdict,
}

impl Case<'_, '_> {
    /// A win that the move allowed, that can be read move by move, and that the better move prevents.
    fn plain_win(&mut self, later: &Evaluation) -> Result<Option<Finding>, Stopped> {
        let Turn { before, action, after, .. } = self.turn;
        let allowed =
            reason::allowed(self.analyst, before, action.cell(), after, &later.candidates)?;
        let Some(allowed) = allowed else { return Ok(None) };
        Ok(self.is_prevented(allowed.moves())?.then_some(allowed))
    }

    fn is_prevented(&mut self, moves: u16) -> Result<bool, Stopped> {
        let (best, Ok(instead)) = (self.better.value, self.turn.before.after(self.better.cell))
        else {
            return Ok(false);
        };
        let horizon = defence_horizon(self.fault, moves, best);
        Ok(match best.loss() {
            None if best.is_proven() => true,
            Some(loss) if loss <= horizon => false,
            _ => self.analyst.win_within(&instead, None, horizon)?.is_none(),
        })
    }

    fn positional(
        &mut self,
        moves: &[Candidate],
        later: &Evaluation,
    ) -> Result<Option<Finding>, Stopped> {
        let Turn { before, action, after, .. } = self.turn;
        let blunder = action
            .cell()
            .and_then(|cell| Blunder::new(before, moves, cell, after, &later.candidates));
        blunder.map_or(Ok(None), |blunder| blunder.explain(self.analyst))
    }

    /// What the move itself did to allow the win of `plain`, or else that reason as it is.
    fn cause_of(&mut self, plain: Finding) -> Result<Finding, Stopped> {
        let is_oversight = matches!(
            plain.reason,
            Reason::UnblockedLine { .. }
                | Reason::UnblockedThree { .. }
                | Reason::ForbiddenMove { .. }
        );
        if is_oversight || self.better.value.loss().is_some() {
            return Ok(plain);
        }
        let cause =
            lapse(self.turn, self.better, &plain.line, plain.moves()).own_doing(self.analyst)?;
        Ok(cause.unwrap_or(plain))
    }

    fn long_win(&mut self, later: &Evaluation) -> Result<Option<Finding>, Stopped> {
        let Turn { before, after, .. } = self.turn;
        let reply = later.candidates.first().map(|reply| reply.cell);
        if self.analyst.is_hurried()
            && self.analyst.threat_win(after, reply, DEEPEST_MOVES)?.is_none()
        {
            return Ok(None);
        }
        let win =
            self.analyst.long_win(after, DEEPEST_MOVES)?.filter(|win| line::wins(after, &win.line));
        let (Some(win), Ok(instead)) = (win, before.after(self.better.cell)) else {
            return Ok(None);
        };
        let moves = win.value.win().unwrap_or(DEEPEST_MOVES);
        let horizon = defence_horizon(self.fault, moves, self.better.value);
        let is_no_better = self.better.value.loss().is_some_and(|loss| loss <= moves + 1);
        if is_no_better || self.analyst.long_win(&instead, horizon)?.is_some() {
            return Ok(None);
        }
        let lapse = lapse(self.turn, self.better, &win.line, moves);
        match lapse.own_doing(self.analyst)? {
            None => lapse.long_win(self.analyst).map(Some),
            cause => Ok(cause),
        }
    }
}

fn lapse<'a>(turn: &'a Turn, better: &Candidate, line: &'a [Cell], moves: u16) -> Lapse<'a> {
    let Turn { before, action, after, .. } = turn;
    Lapse { before, played: action.cell(), after, better: better.cell, line, moves }
}
