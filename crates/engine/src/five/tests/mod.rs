//! The fast representations against plain ones.

mod board;
mod table;

use inarow_rules::{Cell, Position, RuleSet, Variant};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// A game that nobody has won, played within a square of eight so that lines meet. `None` is a
/// pass; White passes often, which leaves Black many fouls.
pub(super) fn games() -> impl Strategy<Value = (Variant, Vec<Option<Cell>>)> {
    let rules = prop::sample::select(&RuleSet::ALL[1..]);
    let steps = prop::collection::vec((0..8_u8, 0..8_u8, 0..3), 1..70);
    (rules, 9..=20_u8, 0..20_u8, 0..20_u8, steps).prop_map(|(rules, side, left, bottom, steps)| {
        let variant = Variant::new(rules, side, side).unwrap_or(Variant::usual(rules));
        let corner = |at: u8| at % (variant.width() - 7);
        let mut position = Position::new(variant);
        let mut moves = Vec::new();
        for (x, y, throw) in steps {
            let cell = Cell::new(corner(left) + x, corner(bottom) + y);
            if throw == 0 && position.turn().index() == 1 {
                position.pass().unwrap();
                moves.push(None);
            } else if position.after(cell).is_ok_and(|next| next.outcome().is_none()) {
                position.play(cell).unwrap();
                moves.push(Some(cell));
            }
        }
        (variant, moves)
    })
}

/// The engine's board and the rules' position after the same moves.
pub(super) fn play_both(
    board: &mut super::board::Board,
    position: &mut Position,
    step: Option<Cell>,
) {
    match step {
        Some(cell) => (board.play(cell.into()), position.play(cell).unwrap()),
        None => (board.pass(), position.pass().unwrap()),
    };
}
