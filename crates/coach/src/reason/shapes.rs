//! What can be read off a board without a search.

use inarow_rules::{Board, Cell, Color, Direction, Position, Stone};

use crate::{analyst::has_gravity, line};

/// The cells where `color` would win if it were to move.
pub(crate) fn immediate_wins(position: &Position, color: Color) -> Vec<Cell> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let mut cells = open_cells(position);
    cells.retain(|&cell| position.board().wins_at(cell, color));
    cells
}

/// The cells that can take a stone now, forbidden or not.
fn open_cells(position: &Position) -> Vec<Cell> {
    let variant = position.variant();
    if has_gravity(position) {
        (0..variant.width()).filter_map(|column| position.landing(column).ok()).collect()
    } else {
        variant.cells().filter(|&cell| position.board().is_free(cell)).collect()
    }
}

/// The open cells with enough of the mover's stones in line to make one `short` of a winning line.
/// With gravity that is all of them, since any disc may open the cell above.
pub(super) fn builders(position: &Position, short: usize) -> Vec<Cell> {
    let (board, color) = (position.board(), position.turn());
    let needed = position.variant().rules().line_length() - short - 1;
    let friends = |cell: Cell, way, sign: i32| {
        (1..5)
            .map_while(|steps| cell.step(way, sign * steps))
            .map(|at| board.get(at))
            .take_while(|&stone| stone != Some(color.other()))
            .flatten()
            .count()
    };
    let builds = |cell| {
        Direction::ALL.iter().any(|&way| friends(cell, way, 1) + friends(cell, way, -1) >= needed)
    };
    let mut cells = open_cells(position);
    cells.retain(|&cell| has_gravity(position) || builds(cell));
    cells
}

/// The line that `color` completes at `cell`, from end to end; empty if there is none.
pub(super) fn winning_line(board: &Board, cell: Cell, color: Color) -> Vec<Cell> {
    let runs = Direction::ALL.into_iter().map(|way| board.run(cell, way, color));
    runs.into_iter().find(|run| board.variant().rules().wins(color, run.len())).unwrap_or_default()
}

/// The winner's moves in a winning `line`, and the stones of the line that they complete.
pub(super) fn attack(position: &Position, line: &[Cell]) -> Vec<Cell> {
    let completed = line::follow(position, line)
        .zip(line.last())
        .map(|(end, &last)| winning_line(end.board(), last, position.turn()));
    line.iter().copied().step_by(2).chain(completed.unwrap_or_default()).collect()
}

/// The same stones with the other side to move, even where the rules allow no pass.
pub(crate) fn passed(position: &Position) -> Position {
    let stones: Vec<_> =
        position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
    Position::from_stones(position.variant(), &stones, position.turn().other())
        .expect("the stones come from a valid position")
}
