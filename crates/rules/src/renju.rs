//! Finds Black's forbidden points.

use crate::{Board, Cell, Color, Direction, Forbidden, Foul};

const BLACK: Color = Color::First;

/// Why Black may not play the empty `cell`, if so.
pub(crate) fn forbidden(board: &Board, cell: Cell) -> Option<Forbidden> {
    if !is_crowded(board, cell) {
        return None;
    }
    let (foul, mut stones) = judge(&mut board.clone(), cell)?;
    stones.retain(|&stone| board.get(stone).is_some());
    stones.sort();
    stones.dedup();
    Some(Forbidden { cell, foul, stones })
}

/// Every foul needs four other black stones within four steps on the lines through the point.
fn is_crowded(board: &Board, cell: Cell) -> bool {
    let near = Direction::ALL.into_iter().flat_map(|direction| nearby(cell, direction));
    near.filter(|&at| board.get(at) == Some(BLACK)).count() >= 4
}

fn nearby(cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    (-4..=4).filter_map(move |steps| cell.step(direction, steps))
}

fn judge(board: &mut Board, cell: Cell) -> Option<(Foul, Vec<Cell>)> {
    if board.wins_at(cell, BLACK) {
        return None;
    }
    if let Some(way) = Direction::ALL.into_iter().find(|&d| board.run_length(cell, d, BLACK) > 5) {
        return Some((Foul::Overline, board.run(cell, way, BLACK)));
    }
    board.set(cell, Some(BLACK));
    let verdict = doubles(board, cell);
    board.set(cell, None);
    verdict
}

fn doubles(board: &mut Board, cell: Cell) -> Option<(Foul, Vec<Cell>)> {
    let fours: Vec<_> = Direction::ALL.into_iter().flat_map(|d| fours(board, cell, d)).collect();
    if fours.len() >= 2 {
        return Some((Foul::DoubleFour, fours.concat()));
    }
    let mut shapes = Direction::ALL.map(|way| (way, open_four_points(board, cell, way))).to_vec();
    shapes.retain(|(_, points)| !points.is_empty());
    if shapes.len() < 2 {
        return None;
    }
    let mut threes = Vec::new();
    for (direction, points) in shapes {
        let playable = |&at: &Cell| !board.wins_at(at, BLACK) && judge(board, at).is_none();
        if let Some(point) = points.into_iter().find(playable) {
            threes.push(board.run(point, direction, BLACK));
        }
    }
    (threes.len() >= 2).then(|| (Foul::DoubleThree, threes.concat()))
}

/// The distinct sets of four stones, `cell` among them, that one move makes into exactly five.
fn fours(board: &Board, cell: Cell, direction: Direction) -> Vec<Vec<Cell>> {
    let mut fours: Vec<_> = completions(board, cell, direction, 5)
        .map(|gap| {
            let mut stones = board.run(gap, direction, BLACK);
            stones.retain(|&stone| stone != gap);
            stones
        })
        .collect();
    fours.dedup();
    fours
}

/// The points that make an open four through `cell`, whether or not Black may play them.
fn open_four_points(board: &Board, cell: Cell, direction: Direction) -> Vec<Cell> {
    let is_open = |&point: &Cell| {
        let (back, ahead) = board.reach(point, direction, BLACK);
        [(-back - 1, -1), (ahead + 1, 1)].into_iter().all(|(end, outwards)| {
            let beyond = point.step(direction, end + outwards).and_then(|at| board.get(at));
            point.step(direction, end).is_some_and(|at| board.is_free(at)) && beyond != Some(BLACK)
        })
    };
    completions(board, cell, direction, 4).filter(is_open).collect()
}

/// The empty points that would join `cell` in a run of exactly `length`.
fn completions(
    board: &Board,
    cell: Cell,
    direction: Direction,
    length: i32,
) -> impl Iterator<Item = Cell> {
    let (back, ahead) = board.reach(cell, direction, BLACK);
    [-back - 1, ahead + 1].into_iter().filter_map(move |steps| {
        let point = cell.step(direction, steps).filter(|&at| board.is_free(at))?;
        (board.run_length(point, direction, BLACK) as i32 == length).then_some(point)
    })
}
