//! Lines of play: cells for the two sides in turn.

use inarow_rules::{Cell, Position};

/// How many moves the side that starts `line` makes in it.
pub(crate) fn moves(line: &[Cell]) -> u16 {
    line.len().div_ceil(2) as u16
}

/// The position after `line`, if all of it is legal.
pub(crate) fn follow(position: &Position, line: &[Cell]) -> Option<Position> {
    line.iter().try_fold(position.clone(), |position, &cell| position.after(cell).ok())
}

/// As much of `line` as can be played.
pub(crate) fn playable(position: &Position, line: &[Cell]) -> Vec<Cell> {
    let mut position = position.clone();
    line.iter().copied().take_while(|&cell| position.play(cell).is_ok()).collect()
}

/// Whether `line` is legal and ends in a win for the side that starts it.
pub(crate) fn wins(position: &Position, line: &[Cell]) -> bool {
    follow(position, line).and_then(|end| end.outcome()?.winner) == Some(position.turn())
}
