//! Four in a row: reasons for mistakes whose punishment lies too far off to be read move by move.
//! Each needs the exact result of every column before and after the move.

mod follow_up;
mod lines;
mod opening;

use inarow_engine::Candidate;
use inarow_rules::{Cell, Direction, Position};

use super::{Finding, Reason, Stake};
use crate::{Stopped, analyst::Analyst, line, value::ValueExt};

/// A cell is special only if no more than this many moves would do.
const FEW: usize = 2;
/// How much of best play is shown where the reason needs no more.
const SHOWN_PLIES: usize = 5;

/// A move that gave away a win or a draw.
pub(crate) struct Blunder<'a> {
    before: &'a Position,
    played: Cell,
    after: &'a Position,
    stake: Stake,
    /// The moves that would have kept the result, best first.
    saving: Vec<Cell>,
    /// The replies that make the most of it, best first.
    punishing: Vec<&'a Candidate>,
}

impl<'a> Blunder<'a> {
    /// `None` unless all `moves` and `replies` are proven, and `played` changes the result.
    pub(crate) fn new(
        before: &'a Position,
        moves: &[Candidate],
        played: Cell,
        after: &'a Position,
        replies: &'a [Candidate],
    ) -> Option<Self> {
        if !moves.iter().chain(replies).all(|candidate| candidate.value.is_proven()) {
            return None;
        }
        let (best, best_reply) = (moves.first()?.value, replies.first()?.value);
        let keeping = moves.iter().filter(|it| it.value.chance() == best.chance());
        let saving: Vec<_> = keeping.map(|it| it.cell).collect();
        let punishing =
            replies.iter().filter(|it| it.value.chance() == best_reply.chance()).collect();
        let stake = if best.win().is_some() { Stake::Win } else { Stake::Draw };
        (!saving.contains(&played)).then_some(Self {
            before,
            played,
            after,
            stake,
            saving,
            punishing,
        })
    }

    /// The reason that says most about the move itself. Those that cost a search come late.
    pub(crate) fn explain(&self, analyst: &mut Analyst) -> Result<Option<Finding>, Stopped> {
        let mut tests = lines::Tests::new(self, analyst);
        let plain = || self.gave_cell().or_else(|| self.key_cell());
        if let Some(found) = tests.spoiled_threat()?.or_else(|| opening::centre(self)) {
            return Ok(Some(found));
        }
        if opening::is_early(self) {
            return Ok(plain().or_else(|| opening::habit(self)));
        }
        if !self.loses() {
            return Ok(plain());
        }
        if let Some(found) = follow_up::find(self) {
            return Ok(Some(found));
        }
        if let Some(found) = tests.new_threat()?.or_else(plain) {
            return Ok(Some(found));
        }
        if let Some(found) = tests.standing_threat()? {
            return Ok(Some(found));
        }
        Ok(tests.decisive_line()?.or_else(|| opening::habit(self)))
    }

    fn loses(&self) -> bool {
        self.punishing[0].value.win().is_some()
    }

    fn above(&self) -> Option<Cell> {
        self.played.step(Direction::Column, 1).filter(|&cell| self.after.board().is_free(cell))
    }

    /// The opponent needs the cell that the move opened, or one other.
    fn gave_cell(&self) -> Option<Finding> {
        let cell = self.above().filter(|_| self.punishing.len() <= FEW)?;
        let reply = self.punishing.iter().find(|reply| reply.cell == cell)?;
        Some(self.finding(Reason::GaveCell { cell, gains: self.gains() }, vec![cell], reply))
    }

    /// Both sides need the same cell, and have at most one other.
    fn key_cell(&self) -> Option<Finding> {
        let are_few = self.saving.len() <= FEW && self.punishing.len() <= FEW;
        let reply = self.punishing.iter().find(|it| are_few && self.saving.contains(&it.cell))?;
        let reason = Reason::KeyCell { cell: reply.cell, keeps: self.stake, gains: self.gains() };
        Some(self.finding(reason, vec![reply.cell], reply))
    }

    /// What the move gives the opponent.
    fn gains(&self) -> Stake {
        if self.loses() { Stake::Win } else { Stake::Draw }
    }

    fn finding(&self, reason: Reason, cells: Vec<Cell>, reply: &Candidate) -> Finding {
        let mut line = line::playable(self.after, &reply.line);
        line.truncate(SHOWN_PLIES);
        Finding::new(reason, cells, line)
    }
}
