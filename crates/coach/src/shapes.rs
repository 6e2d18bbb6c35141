//! What can be read off a board without a search.

use inarow_engine::{
    five::{self, Threat},
    four,
};
use inarow_rules::{Board, Cell, Color, Direction, Family, Position, Stone};

use crate::line;

pub(crate) fn family(position: &Position) -> Family {
    position.variant().rules().family()
}

pub(crate) fn stones(position: &Position) -> Vec<Stone> {
    position.board().stones().map(|(cell, color)| Stone { cell, color }).collect()
}

/// The threats of both colours.
pub(crate) fn threats(position: &Position) -> Vec<Threat> {
    match family(position) {
        Family::Four => four::threats(position),
        Family::Five => five::threats(position),
    }
}

pub(crate) fn threats_of(position: &Position, color: Color) -> Vec<Threat> {
    threats(position).into_iter().filter(|threat| threat.color == color).collect()
}

/// The threats that the stone at `cell` is part of.
pub(crate) fn threats_with(position: &Position, cell: Cell) -> Vec<Threat> {
    threats(position).into_iter().filter(|threat| threat.stones.contains(&cell)).collect()
}

/// The cells where `color` would win if it were to move.
pub(crate) fn immediate_wins(position: &Position, color: Color) -> Vec<Cell> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let mut cells = open_cells(position);
    cells.retain(|&cell| position.board().wins_at(cell, color));
    cells
}

/// Caro: the moves that leave the opponent none of the immediate wins at `threats`. Closing the far
/// end of a five does as well as taking its last point, and one stone can stop two fives. Under
/// other rules it finds none.
pub(crate) fn caro_blocks(position: &Position, threats: &[Cell]) -> Vec<Cell> {
    let (true, Some(&first)) = (is_caro(position), threats.first()) else { return Vec::new() };
    let (board, attacker) = (position.board(), position.turn().other());
    let ends = Direction::ALL.into_iter().flat_map(|way| {
        let run = board.run(first, way, attacker);
        let ends = [run[0].step(way, -1), run[run.len() - 1].step(way, 1)];
        ends.into_iter().flatten().filter(move |_| run.len() == 5)
    });
    let holds = |&block: &Cell| {
        position.after(block).is_ok_and(|next| {
            threats.iter().all(|&at| at == block || !next.board().wins_at(at, attacker))
        })
    };
    [first].into_iter().chain(ends).filter(holds).collect()
}

/// Caro: as [`caro_blocks`], against all of the opponent's immediate wins.
pub(crate) fn all_caro_blocks(position: &Position) -> Vec<Cell> {
    match is_caro(position) {
        true => caro_blocks(position, &immediate_wins(position, position.turn().other())),
        false => Vec::new(),
    }
}

fn is_caro(position: &Position) -> bool {
    !position.variant().rules().descriptor().blocked_line_wins
}

/// The answers to the immediate wins at `threats` that an attack must overcome: a block, under Caro
/// each that holds, or the nearest point if blocking is forbidden.
pub(crate) fn answers(position: &Position, threats: &[Cell]) -> Vec<Cell> {
    let holding = caro_blocks(position, threats);
    let (true, Some(first)) = (holding.is_empty(), threats.first()) else { return holding };
    let distance =
        |at: &Cell| at.column().abs_diff(first.column()) + at.row().abs_diff(first.row());
    let block = threats.iter().copied().find(|&cell| position.check(cell).is_ok());
    block.or_else(|| position.legal().min_by_key(distance)).into_iter().collect()
}

/// The longest of the wins that `after` finds against each of `answers`, if it finds them all.
pub(crate) fn against_each(
    answers: Vec<Cell>,
    after: impl FnMut(Cell) -> Option<Vec<Cell>>,
) -> Option<Vec<Cell>> {
    let lines: Vec<_> = answers.into_iter().map(after).collect::<Option<_>>()?;
    lines.into_iter().rev().max_by_key(Vec::len)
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
pub(crate) fn threat_cells(position: &Position, short: usize) -> Vec<Cell> {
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
    let way = Direction::ALL.into_iter().find(|&way| wins_along(board, cell, way, color));
    way.map_or(Vec::new(), |way| board.run(cell, way, color))
}

/// Whether a stone of `color` at `cell` wins in that direction.
pub(crate) fn wins_along(board: &Board, cell: Cell, way: Direction, color: Color) -> bool {
    board.variant().rules().wins(color, board.run_length(cell, way, color))
        && !board.is_blocked(cell, way, color)
}

/// The winner's moves in a winning `line`, and the stones of the line that they complete.
pub(crate) fn attack(position: &Position, line: &[Cell]) -> Vec<Cell> {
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

/// The stones of `color` in each stretch of the winning length through `cell` that has no enemy.
pub(crate) fn open_lines(position: &Position, cell: Cell, color: Color) -> Vec<Vec<Cell>> {
    let (board, length) = (position.board(), position.variant().rules().line_length() as i32);
    let stones_from = |way, start: i32| {
        let cells = (start..start + length).map(|steps| cell.step(way, steps));
        let mut stones: Vec<_> = cells.collect::<Option<_>>()?;
        stones.retain(|&at| !board.is_free(at));
        stones.iter().all(|&at| board.get(at) == Some(color)).then_some(stones)
    };
    let starts =
        Direction::ALL.into_iter().flat_map(|way| (1 - length..=0).map(move |at| (way, at)));
    starts.filter_map(|(way, start)| stones_from(way, start)).collect()
}

/// The most stones in any of the [`open_lines`].
pub(crate) fn most_in_line(position: &Position, cell: Cell, color: Color) -> usize {
    open_lines(position, cell, color).iter().map(Vec::len).max().unwrap_or(0)
}

/// The same stones with the other side to move, even where the rules allow no pass.
pub(crate) fn passed(position: &Position) -> Position {
    Position::from_stones(position.variant(), &stones(position), position.turn().other())
        .expect("the stones come from a valid position")
}
