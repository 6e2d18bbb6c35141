//! Wins in which every move is a threat, though the defender may have several answers.

use inarow_engine::Stop;
use inarow_rules::{Cell, Position};

use super::{
    Finding, Reason, VISIBLE_MOVES, run,
    shapes::{attack, passed},
};
use crate::line;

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
