//! Turns what a search found into an analysis.

use inarow_rules::Cell;

use super::{
    board::Board,
    counter::NodeCounter,
    pattern::Force,
    point::Point,
    prover::{Prover, Width},
    score,
    search::RootMove,
};
use crate::{Budget, Candidate, Limits, Value};

/// About two milliseconds for playing one proved line out to its five.
const FINISHING_NODES: u64 = 3_000;

pub(super) fn candidate(board: &Board, root: &RootMove) -> Candidate {
    let mut board = board.clone();
    let mut value = score::value(root.score);
    let mut line = root.line.clone();
    if board.pattern(root.point, board.turn()).reaches(Force::Five) {
        value = Value::Win { moves: 1 };
    } else {
        board.play(root.point);
        if board.is_dead() {
            value = Value::Draw;
        }
        line[1..].iter().for_each(|&point| board.play(point));
        let plies = match value {
            Value::Win { moves } => 2 * usize::from(moves) - 1,
            Value::Loss { moves } => 2 * usize::from(moves),
            Value::Draw | Value::Estimate { .. } => 0,
        };
        line.extend(finish(board, plies.saturating_sub(line.len())).unwrap_or_default());
    }
    Candidate { cell: root.point.into(), value, line: line.into_iter().map(Cell::from).collect() }
}

/// The search stops as soon as a result is certain; this plays the last `plies` out.
fn finish(board: Board, plies: usize) -> Option<Vec<Point>> {
    let moves = Some(plies.div_ceil(2) as u16).filter(|&moves| moves > 0)?;
    let mut prover =
        Prover::new(board, NodeCounter::new(&Limits::new(Budget::Nodes(FINISHING_NODES))));
    let mut line = Vec::new();
    if plies.is_multiple_of(2) {
        line.push(prover.longest_defence(moves)?);
        prover.board.play(line[0]);
    }
    let (point, moves) = [Width::Fours, Width::Threats]
        .into_iter()
        .find_map(|width| prover.quickest(None, moves, width))?;
    line.extend(prover.line(point, moves, Width::Threats)?);
    Some(line)
}
