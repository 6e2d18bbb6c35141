//! What only a lesson reads off a board without a search.

use inarow_rules::{Cell, Color, Direction, Position};

use crate::shapes::immediate_wins;

/// Whether `cell` is free and would complete a line for `color`, now or later.
pub(super) fn is_threat(position: &Position, cell: Cell, color: Color) -> bool {
    position.board().is_free(cell) && position.board().wins_at(cell, color)
}

/// The last move of a side that is lost: a block if it has one, or else a move nearby.
pub(super) fn last_resort(position: &Position) -> Option<Cell> {
    let threats = immediate_wins(position, position.turn().other());
    let distance = |at: &Cell| {
        let to = |to: &Cell| at.column().abs_diff(to.column()) + at.row().abs_diff(to.row());
        threats.iter().map(to).min()
    };
    position.legal().min_by_key(distance)
}

/// How many stretches of the winning length run through `cell` on an empty board.
pub(super) fn lines_through(position: &Position, cell: Cell) -> usize {
    let variant = position.variant();
    let reach = variant.rules().line_length() as i32 - 1;
    let along = |way| {
        let is_on = |steps| cell.step(way, steps).is_some_and(|at| variant.contains(at));
        (-reach..=0).filter(|&start| is_on(start) && is_on(start + reach)).count()
    };
    Direction::ALL.into_iter().map(along).sum()
}

/// The longest unbroken line that a piece of `color` on `cell` would be part of.
pub(super) fn longest_line(position: &Position, cell: Cell, color: Color) -> usize {
    let lengths = Direction::ALL.map(|way| position.board().run_length(cell, way, color));
    lengths.into_iter().max().unwrap_or_default()
}

/// In how many directions a stone on the free `cell` makes an open two.
pub(super) fn open_twos(position: &Position, cell: Cell) -> usize {
    let (board, turn) = (position.board(), position.turn());
    // The mover's stones among four points that have a free point at each end and no enemy.
    let stones = |way, start: i32| {
        let is_free = |steps| cell.step(way, steps).is_some_and(|at| board.is_free(at));
        let is_own = |steps| cell.step(way, steps).and_then(|at| board.get(at)) == Some(turn);
        let is_open = is_free(start - 1)
            && is_free(start + 4)
            && (start..start + 4).all(|steps| is_free(steps) || is_own(steps));
        is_open.then(|| (start..start + 4).filter(|&steps| is_own(steps)).count())
    };
    let is_two = |&way: &_| (-3..=0).filter_map(|start| stones(way, start)).max() == Some(1);
    Direction::ALL.into_iter().filter(is_two).count()
}
