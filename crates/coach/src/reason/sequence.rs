//! Wins by threats, where the defender may have several answers.

use inarow_engine::Stop;
use inarow_rules::{Cell, Family, Position};

use super::{Finding, Reason, VISIBLE_MOVES};
use crate::{
    line, run,
    shapes::{attack, family, immediate_wins, passed, winning_line},
};

/// Names a proved win of `moves` that goes as `line`, if each of the winner's moves would win by
/// a forcing run were it ignored.
pub(super) fn describe(
    position: &Position,
    line: &[Cell],
    moves: u16,
    stop: &Stop,
) -> Option<Finding> {
    let threatens = |plies: usize| {
        line::follow(position, &line[..plies]).is_some_and(|reached| {
            run::shortest(&passed(&reached), moves.max(VISIBLE_MOVES) - 1, stop).is_some()
        })
    };
    (moves <= run::LONGEST && (1..line.len()).step_by(2).all(threatens)).then(|| {
        let reason = Reason::ThreatSequence { cell: line[0], moves };
        Finding::new(reason, attack(position, line), line.to_vec())
    })
}

/// Four in a row: names a short win that goes as `line`, if its first move must be blocked at once.
pub(super) fn free_move(position: &Position, line: &[Cell], moves: u16) -> Option<Finding> {
    let (cell, attacker) = (line[0], position.turn());
    let next = position
        .after(cell)
        .ok()
        .filter(|_| family(position) == Family::Four && moves <= run::LONGEST)?;
    let three = winning_line(next.board(), *immediate_wins(&next, attacker).first()?, attacker);
    three
        .contains(&cell)
        .then(|| Finding::new(Reason::FreeMove { cell, moves }, three, line.to_vec()))
}
