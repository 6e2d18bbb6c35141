//! A setup as moves, since a library has nothing else.

use inarow_rules::{Cell, Color, Position, Start};

/// Stones and passes that lead from the empty board to `start`, if the rules allow any.
///
/// They are found from the last to the first, as taking a stone away seldom makes a point forbidden.
pub(super) fn as_moves(start: &Start) -> Option<Vec<Option<Cell>>> {
    let (mut stones, mut turn, mut moves) = (start.setup.clone(), start.turn, Vec::new());
    while !stones.is_empty() || turn != Color::First {
        turn = turn.other();
        let could_be_last = |&index: &usize| {
            let before = [&stones[..index], &stones[index + 1..]].concat();
            let before = Position::from_stones(start.variant, &before, turn);
            before.is_ok_and(|before| before.check(stones[index].cell).is_ok())
        };
        let own = (0..stones.len()).rev().filter(|&index| stones[index].color == turn);
        let last = own.into_iter().find(could_be_last);
        if last.is_none() {
            let is_over =
                Position::from_stones(start.variant, &stones, turn).ok()?.outcome().is_some();
            if is_over || moves.last() == Some(&None) {
                return None;
            }
        }
        moves.push(last.map(|index| stones.remove(index).cell));
    }
    moves.reverse();
    Some(moves)
}
