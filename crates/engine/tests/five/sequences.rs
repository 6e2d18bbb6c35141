//! Wins by continuous fours, against a plain search that knows only the rules.

use inarow_engine::{
    Budget, Limits,
    five::{self, Proof},
};
use inarow_rules::{Cell, Position, RuleSet, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The points where the side that is not to move would make five.
fn threats(position: &Position) -> Vec<Cell> {
    let (board, attacker) = (position.board(), position.turn().other());
    position
        .variant()
        .cells()
        .filter(|&it| board.is_free(it) && board.wins_at(it, attacker))
        .collect()
}

fn can_win(position: &Position) -> bool {
    let mut passed = position.clone();
    passed.pass().is_ok() && !threats(&passed).is_empty()
}

/// Whether the side to move wins within `moves`, by fours on the `area`.
fn wins_by_fours(position: &Position, moves: u16, area: &[Cell]) -> bool {
    let wins_with = |four: Position| match threats(&four).first() {
        Some(&five) if !can_win(&four) => {
            let is_caro = four.variant().rules() == RuleSet::Caro;
            let blocks = four.legal().filter(|&cell| is_caro || cell == five);
            blocks.map(|it| four.after(it).unwrap()).all(|it| wins_by_fours(&it, moves - 1, area))
        }
        _ => false,
    };
    can_win(position)
        || (moves > 1 && area.iter().filter_map(|&it| position.after(it).ok()).any(wins_with))
}

#[test]
fn the_shortest_win_by_fours_is_found_and_each_of_its_moves_is_a_four() {
    let (mut random, mut longer) = (ChaCha8Rng::seed_from_u64(15), 0);
    let others = [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju].repeat(25);
    for rules in others.into_iter().chain([RuleSet::Caro; 25]) {
        let mut position = Position::new(Variant::usual(rules));
        let area: Vec<_> = position.variant().cells().collect();
        for _ in 0..random.random_range(22..32) {
            let cell = Cell::new(random.random_range(4..12), random.random_range(4..12));
            let next = position.after(cell).ok().filter(|next| threats(next).is_empty());
            position = next.unwrap_or(position);
        }
        match five::win_by_fours(&position, &Limits::new(Budget::Nodes(1_000_000))) {
            Proof::Proved { moves, line } => {
                assert!(!wins_by_fours(&position, (moves - 1).min(3), &area), "{position:?}");
                assert!(moves > 3 || wins_by_fours(&position, moves, &area), "{position:?}");
                let attacker = position.turn();
                for &cell in &line {
                    assert!(position.turn() == attacker || !threats(&position).is_empty());
                    position.play(cell).unwrap();
                }
                assert_eq!(position.outcome().unwrap().winner, Some(attacker));
                longer += usize::from(moves > 2);
            }
            proof => {
                assert_eq!(proof, Proof::Disproved);
                assert!(!wins_by_fours(&position, 3, &area), "{position:?}");
            }
        }
    }
    assert!(longer >= 5, "only {longer} wins took several fours");
}
