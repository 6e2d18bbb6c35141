//! Four in a row: zugzwang. A winning cell cannot be played yet, and in the end the defender
//! must play under it.

use inarow_rules::{Cell, Color, Position};

use super::{Finding, Reason, VISIBLE_MOVES};
use crate::{line, shapes::winning_line};

/// Further from the end than this, too much else can happen for one threat to be the explanation.
pub(super) const LONGEST: u16 = 12;

/// Names a proved win that goes as `line`, if the cell where it ends is a threat from the first
/// move on and the loser has to play under it.
pub(super) fn describe(position: &Position, line: &[Cell]) -> Option<Finding> {
    let gravity = position.variant().rules().descriptor().gravity;
    let (&[first, .., under, cell], true) = (line, gravity) else { return None };
    let attacker = position.turn();
    let cells = winning_line(position.after(first).ok()?.board(), cell, attacker);
    let is_opened = under.column() == cell.column();
    // A distant ending is the fault of this move only if it let the threat be made.
    let is_new = !position.board().wins_at(cell, attacker);
    let explains_loss =
        line::moves(line) <= VISIBLE_MOVES || is_new && falls_to(position, cell) == attacker;
    (!cells.is_empty() && is_opened && explains_loss).then(|| {
        Finding::new(Reason::DecidingThreat { cell, row: cell.row() + 1 }, cells, line.to_vec())
    })
}

/// Who gets `cell` if all other columns fill up first. On 7x6 the side that began gets odd rows.
pub(super) fn falls_to(position: &Position, cell: Cell) -> Color {
    let variant = position.variant();
    let from_cell_up = usize::from(variant.height() - cell.row());
    let earlier = variant.area() - position.stone_count() - from_cell_up;
    if earlier.is_multiple_of(2) { position.turn() } else { position.turn().other() }
}
