//! Following up (Allis's claimeven): a win that needs no thought but to answer on top of each move.

use std::collections::HashMap;

use inarow_rules::{Cell, Direction, Position};

use super::Blunder;
use crate::{
    line,
    reason::{Finding, Reason},
    shapes::winning_line,
};

/// A reply after which the opponent wins by following up.
pub(super) fn find(blunder: &Blunder) -> Option<Finding> {
    blunder.punishing.iter().find_map(|reply| {
        let paired = blunder.after.after(reply.cell).ok()?;
        let rest = longest(&paired, &mut HashMap::new())?;
        let line = [vec![reply.cell], rest].concat();
        let end = line::follow(blunder.after, &line)?;
        let cells = winning_line(end.board(), *line.last()?, blunder.after.turn());
        Some(Finding::new(Reason::FollowUp { cell: reply.cell }, cells, line))
    })
}

/// The longest that the side to move holds out, if it loses however it plays.
fn longest(position: &Position, known: &mut HashMap<Position, Vec<Cell>>) -> Option<Vec<Cell>> {
    if let Some(line) = known.get(position) {
        return Some(line.clone());
    }
    let mut best: Option<Vec<Cell>> = None;
    for cell in position.legal() {
        let answer = cell.step(Direction::Column, 1)?;
        let answered = position.after(cell).ok()?.after(answer).ok()?;
        let rest = match answered.outcome() {
            Some(outcome) => outcome.winner.map(|_| Vec::new())?,
            None => longest(&answered, known)?,
        };
        if best.as_ref().is_none_or(|line| rest.len() + 2 > line.len()) {
            best = Some([vec![cell, answer], rest].concat());
        }
    }
    known.insert(position.clone(), best.clone()?);
    best
}
