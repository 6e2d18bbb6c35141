//! A plain solver on top of the rules, with none of the engine's bitboards or short cuts.

use std::collections::HashMap;

use inarow_engine::Value;
use inarow_rules::{Cell, Position};

#[derive(Default)]
pub(crate) struct Oracle(HashMap<Position, i32>);

impl Oracle {
    pub(crate) fn score(&mut self, position: &Position) -> i32 {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let moves: Vec<Cell> = position.legal().collect();
        let score = match moves.iter().find(|&&cell| wins(position, cell)) {
            Some(&cell) => self.score_of_move(position, cell),
            None => moves.iter().map(|&cell| self.score_of_move(position, cell)).max().unwrap_or(0),
        };
        self.0.insert(position.clone(), score);
        score
    }

    pub(crate) fn score_of_move(&mut self, position: &Position, cell: Cell) -> i32 {
        if wins(position, cell) {
            (free(position) + 1) / 2
        } else {
            -self.score(&position.after(cell).unwrap())
        }
    }
}

pub(crate) fn free(position: &Position) -> i32 {
    (position.variant().area() - position.stone_count()) as i32
}

pub(crate) fn wins(position: &Position, cell: Cell) -> bool {
    position.board().wins_at(cell, position.turn())
}

pub(crate) fn can_win(position: &Position) -> bool {
    position.legal().any(|cell| wins(position, cell))
}

/// Whether every reply to `cell` leaves the mover a win at once.
pub(crate) fn wins_in_two(position: &Position, cell: Cell) -> bool {
    let next = position.after(cell).unwrap();
    next.outcome().is_none() && next.legal().all(|reply| can_win(&next.after(reply).unwrap()))
}

/// The score that an exact `value` of a move in `position` stands for.
pub(crate) fn score_of(value: Value, position: &Position) -> i32 {
    match value {
        Value::Win { moves } => (free(position) - 2 * (i32::from(moves) - 1) + 1) / 2,
        Value::Draw => 0,
        Value::Loss { moves } => -(free(position) - (2 * i32::from(moves) - 1) + 1) / 2,
        Value::Estimate { .. } => panic!("{value:?} is not exact in {position:?}"),
    }
}
