//! Every claim of a win or a loss, against a plain search of the rules' own positions.

use inarow_engine::{
    Player, Value,
    five::{Proof, prove, prove_move},
};
use inarow_rules::{Cell, Color, MoveError, Position, RuleSet, Stone, Variant};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::fixtures::{
    FIVE_RULES, cell, cells, ends_in_win, filler, nodes, played, player, set_up,
};

/// Positions after each legal move among `free`, or after the pass that is forced without one.
fn successors(position: &Position, free: &[Cell]) -> Vec<Position> {
    let mut next: Vec<_> = free.iter().filter_map(|&cell| position.after(cell).ok()).collect();
    if next.is_empty() {
        next.push(position.clone());
        next[0].pass().unwrap();
    }
    next
}

/// Whether `winner` wins within `moves` more of their own, whoever is to move.
fn wins(position: &Position, free: &[Cell], winner: Color, moves: u16) -> bool {
    match position.outcome() {
        Some(outcome) => outcome.winner == Some(winner),
        None if moves == 0 => false,
        None if position.turn() != winner => {
            successors(position, free).iter().all(|p| wins(p, free, winner, moves))
        }
        None if moves == 1 => free
            .iter()
            .any(|&at| position.board().is_free(at) && position.board().wins_at(at, winner)),
        None => successors(position, free).iter().any(|p| wins(p, free, winner, moves - 1)),
    }
}

/// A board that is full but for a few points among random stones, with no five one move away.
fn endgame(rules: RuleSet, rng: &mut impl Rng) -> (Position, Vec<Cell>) {
    let variant = Variant::new(rules, 9, 9).unwrap_or(Variant::usual(rules));
    let is_inside = |cell: &Cell| cell.column() < 6 && cell.row() < 6;
    loop {
        let free = variant.cells().filter(is_inside).choose_multiple(rng, 11);
        let (turn, black_share) = (Color::BOTH[rng.random_range(0..2)], rng.random_range(0.2..0.8));
        let mut stone = |cell| match is_inside(&cell) {
            true => Stone { cell, color: Color::BOTH[usize::from(!rng.random_bool(black_share))] },
            false => filler(cell),
        };
        let stones: Vec<_> =
            variant.cells().filter(|cell| !free.contains(cell)).map(&mut stone).collect();
        if let Ok(position) = Position::from_stones(variant, &stones, turn)
            && position.outcome().is_none()
            && !free
                .iter()
                .any(|&at| Color::BOTH.iter().any(|&color| position.board().wins_at(at, color)))
        {
            return (position, free);
        }
    }
}

#[test]
fn the_prover_agrees_with_a_plain_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut proved = [0; 5];
    for rules in FIVE_RULES.into_iter().cycle().take(320) {
        let (position, free) = endgame(rules, &mut rng);
        let quickest = (1..=4).find(|&moves| wins(&position, &free, position.turn(), moves));
        proved[usize::from(quickest.unwrap_or(0))] += 1;
        for moves in 1..=4 {
            let proof = prove(&position, moves, &nodes(1_000_000));
            if quickest.is_some_and(|quickest| quickest <= moves) {
                let Proof::Proved { moves: needed, line } = proof else {
                    panic!("{proof:?} {moves} {position:?}")
                };
                assert!(
                    Some(needed) >= quickest
                        && needed <= moves
                        && line.len() < 2 * usize::from(needed)
                );
                assert!(ends_in_win(&position, &line, position.turn()), "{line:?} {position:?}");
            } else {
                assert_eq!(proof, Proof::Disproved, "{moves} {position:?}");
            }
        }
    }
    assert!(proved[0] > 50 && proved[2..].iter().all(|&count| count > 0), "{proved:?}");
}

#[test]
fn what_the_analysis_calls_proved_a_plain_search_confirms() {
    let (mut rng, mut player, mut claims) = (ChaCha8Rng::seed_from_u64(2), player(), 0);
    for rules in FIVE_RULES.into_iter().cycle().take(150) {
        let (position, free) = endgame(rules, &mut rng);
        for candidate in player.analyse(&position, &nodes(3_000), &mut |_| ()).candidates {
            let (winner, moves) = match candidate.value {
                Value::Win { moves } => (position.turn(), moves - 1),
                Value::Loss { moves } => (position.turn().other(), moves),
                _ => continue,
            };
            claims += 1;
            assert!(
                wins(&position.after(candidate.cell).unwrap(), &free, winner, moves),
                "{candidate:?} {position:?}"
            );
        }
    }
    assert!(claims > 50, "{claims}");
}

#[test]
fn a_double_three_wins_in_three_and_no_sooner() {
    let game = set_up(RuleSet::Freestyle, "h8 i8 j9 j10", "a1 a3 o1 o3", Color::First);
    let Proof::Proved { moves: 3, line } = prove(game.position(), 6, &nodes(100_000)) else {
        panic!()
    };
    assert!(line.len() == 5 && ends_in_win(game.position(), &line, Color::First));
    assert_eq!(prove(game.position(), 2, &nodes(100_000)), Proof::Disproved);
    assert_eq!(prove(game.position(), 0, &nodes(100_000)), Proof::Disproved);
    let with = |text| prove_move(game.position(), cell(text), 3, &nodes(100_000));
    assert!(matches!(with("j8"), Ok(Proof::Proved { moves: 3, line }) if line[0] == cell("j8")));
    assert_eq!(with("b14"), Ok(Proof::Disproved));
    assert_eq!(with("h8"), Err(MoveError::Occupied { cell: cell("h8") }));
}

#[test]
fn under_renju_the_same_double_three_is_no_win() {
    let game = set_up(RuleSet::Renju, "h8 i8 j9 j10", "a1 a3 o1 o3", Color::First);
    assert_eq!(prove(game.position(), 3, &nodes(1_000_000)), Proof::Disproved);
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let game = set_up(RuleSet::Renju, "h8 i8 j9 j10 e13", "f12 g11 h10", Color::Second);
    let Proof::Proved { moves: 2, line } = prove(game.position(), 2, &nodes(10_000)) else {
        panic!()
    };
    assert_eq!([line[0], line[2]].to_vec(), cells("i9 j8"));
}

#[test]
fn running_out_is_not_a_disproof() {
    let game = played(RuleSet::Freestyle, "h8 i9 j8");
    assert_eq!(prove(game.position(), u16::MAX, &nodes(2_000)), Proof::OutOfBudget);
    assert_eq!(prove(game.position(), 3, &nodes(100_000)), Proof::Disproved);
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn the_shorter_shared_forced_wins_are_proved_by_both_searches() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/five/forced-wins.txt");
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    assert!(text.lines().count() >= 20, "{path} is cut short");
    let mut player = player();
    for line in text.lines().take(20) {
        let game = played(RuleSet::Freestyle, line.split('\t').next().unwrap());
        let best =
            player.analyse(game.position(), &nodes(200_000), &mut |_| ()).candidates.remove(0);
        let Value::Win { moves } = best.value else { panic!("{line}: {best:?}") };
        let proof = prove_move(game.position(), best.cell, moves, &nodes(5_000_000));
        assert!(matches!(proof, Ok(Proof::Proved { .. })), "{line}: {best:?} {proof:?}");
    }
}
