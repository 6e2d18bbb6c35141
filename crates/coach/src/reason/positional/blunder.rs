//! A move that changed the result, with the moves that would have kept it and those that punish it.

use inarow_engine::Candidate;
use inarow_rules::{Cell, Direction, Position};

use crate::{
    line,
    reason::{Finding, Reason, Stake},
    value::ValueExt,
};

/// A cell is special only if no more than this many moves would do.
pub(super) const FEW: usize = 2;
/// How much of best play is shown where the reason needs no more.
const SHOWN_PLIES: usize = 5;

/// A move that gave away a win or a draw.
pub(crate) struct Blunder<'a> {
    pub(super) before: &'a Position,
    pub(super) played: Cell,
    pub(super) after: &'a Position,
    pub(super) stake: Stake,
    /// The moves that would have kept the result, best first.
    pub(super) saving: Vec<Cell>,
    /// The replies that make the most of it, best first.
    pub(super) punishing: Vec<&'a Candidate>,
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

    pub(super) fn loses(&self) -> bool {
        self.punishing[0].value.win().is_some()
    }

    pub(super) fn above(&self) -> Option<Cell> {
        self.played.step(Direction::Column, 1).filter(|&cell| self.after.board().is_free(cell))
    }

    /// The opponent needs the cell that the move opened, or one other.
    pub(super) fn gave_cell(&self) -> Option<Finding> {
        let cell = self.above().filter(|_| self.punishing.len() <= FEW)?;
        let reply = self.punishing.iter().find(|reply| reply.cell == cell)?;
        Some(self.finding(Reason::GaveCell { cell, gains: self.gains() }, vec![cell], reply))
    }

    /// Both sides need the same cell, and have at most one other.
    pub(super) fn key_cell(&self) -> Option<Finding> {
        let are_few = self.saving.len() <= FEW && self.punishing.len() <= FEW;
        let reply = self.punishing.iter().find(|it| are_few && self.saving.contains(&it.cell))?;
        let reason = Reason::KeyCell { cell: reply.cell, keeps: self.stake, gains: self.gains() };
        Some(self.finding(reason, vec![reply.cell], reply))
    }

    /// What the move gives the opponent.
    fn gains(&self) -> Stake {
        if self.loses() { Stake::Win } else { Stake::Draw }
    }

    pub(super) fn finding(&self, reason: Reason, cells: Vec<Cell>, reply: &Candidate) -> Finding {
        let mut line = line::playable(self.after, &reply.line);
        line.truncate(SHOWN_PLIES);
        Finding::new(reason, cells, line)
    }
}
