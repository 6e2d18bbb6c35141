//! What can be read off a board without a search.

use inarow_rules::{Board, Cell, Color, Direction, Position, Stone};

use crate::line;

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
    if position.variant().rules().descriptor().gravity {
        (0..variant.width()).filter_map(|column| position.landing(column).ok()).collect()
    } else {
        variant.cells().filter(|&cell| position.board().is_free(cell)).collect()
    }
}

/// The open cells that may bring the side to move within `short` stones of a winning line.
/// With gravity that is all of them, since any disc may open the cell above.
pub(super) fn threat_cells(position: &Position, short: usize) -> Vec<Cell> {
    if position.variant().rules().descriptor().gravity {
        return open_cells(position);
    }
    let (board, color) = (position.board(), position.turn());
    let length = position.variant().rules().descriptor().line;
    let mut in_reach = Vec::new();
    for (stone, _) in board.stones().filter(|stone| stone.1 == color) {
        for (line, way) in Direction::ALL.into_iter().enumerate() {
            for sign in [-1, 1] {
                let ray = (1..).take(length - 1).map_while(|steps| stone.step(way, sign * steps));
                let clear = ray.take_while(|&at| board.get(at) != Some(color.other()));
                in_reach.extend(clear.filter(|&at| board.is_free(at)).map(|at| (at, line)));
            }
        }
    }
    in_reach.sort_unstable();
    let enough =
        in_reach.chunk_by(PartialEq::eq).filter(|stones| stones.len() + 1 + short >= length);
    let mut cells: Vec<_> = enough.map(|stones| stones[0].0).collect();
    cells.dedup();
    cells
}

/// The line that `color` completes at `cell`, from end to end; empty if there is none.
pub(crate) fn winning_line(board: &Board, cell: Cell, color: Color) -> Vec<Cell> {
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

/// Five in a row: for each line that a stone at `cell` adds to, the mover's stones that could then
/// share a five with it.
pub(crate) fn lines_joined(position: &Position, cell: Cell) -> Vec<Vec<Cell>> {
    let (board, color) = (position.board(), position.turn());
    let length = position.variant().rules().line_length();
    let is_open = |at: &Cell| board.is_free(*at) || board.get(*at) == Some(color);
    let joined = |way| {
        let ray =
            |sign: i32| (1..).take(length - 1).map_while(move |steps| cell.step(way, sign * steps));
        let room: Vec<_> = ray(-1).take_while(is_open).chain(ray(1).take_while(is_open)).collect();
        let stones: Vec<_> = room.iter().copied().filter(|&at| !board.is_free(at)).collect();
        (room.len() + 1 >= length && !stones.is_empty()).then_some(stones)
    };
    Direction::ALL.into_iter().filter_map(joined).collect()
}

/// The same stones with the other side to move, even where the rules allow no pass.
pub(crate) fn passed(position: &Position) -> Position {
    let stones: Vec<_> =
        position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
    Position::from_stones(position.variant(), &stones, position.turn().other())
        .expect("the stones come from a valid position")
}
