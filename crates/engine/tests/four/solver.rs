use inarow_engine::{
    Budget, Limits, Resources,
    four::{SolveError, Solver},
};
use inarow_rules::{Color, Position, RuleSet, Stone, Variant};

use crate::{
    fixtures::{SMALL, all_sizes, opening, played, rng, setup, size, stones, unlimited},
    oracle::Oracle,
};

fn score(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &unlimited()).unwrap().score
}

#[test]
fn agrees_with_the_oracle_on_setups_of_every_size() {
    let (mut solver, mut rng) = (Solver::new(SMALL), rng(1));
    for variant in all_sizes() {
        for left in (1..=11).chain(6..=11) {
            let position = setup(variant, left, &mut rng);
            assert_eq!(
                score(&mut solver, &position),
                Oracle::default().score(&position),
                "{position:?}"
            );
        }
    }
}

/// The outcomes are John Tromp's.
#[test]
fn knows_the_empty_boards() {
    let draws = [(4, 4), (5, 4), (7, 4), (4, 5), (5, 5), (6, 5), (4, 6), (5, 6)];
    let mut solver = Solver::without_book(SMALL);
    for (width, height) in draws {
        assert_eq!(score(&mut solver, &Position::new(size(width, height))), 0, "{width}x{height}");
    }
    assert!(score(&mut solver, &Position::new(size(6, 4))) < 0);
}

#[test]
fn the_book_agrees_with_the_search() {
    let (mut with, mut without) = (Solver::new(SMALL), Solver::without_book(SMALL));
    let mut rng = rng(2);
    for discs in [7, 8, 8, 9, 9, 10, 10, 11, 11].into_iter().chain([12; 60]) {
        let position = opening(discs, &mut rng);
        assert_eq!(score(&mut with, &position), score(&mut without, &position), "{position:?}");
    }
}

#[test]
fn the_book_answers_without_a_search() {
    let (mut solver, mut rng) = (Solver::new(SMALL), rng(3));
    for discs in (0..=8).chain([12]).cycle().take(1000) {
        let position = opening(discs, &mut rng);
        assert_eq!(solver.solve(&position, &unlimited()).unwrap().nodes, 0, "{position:?}");
    }
}

#[test]
fn setups_with_as_many_discs_as_the_book_are_solved_rightly() {
    let (mut with, mut without) = (Solver::new(SMALL), Solver::without_book(SMALL));
    let mut rng = rng(4);
    for _ in 0..40 {
        let position = setup(Variant::FOUR, 30, &mut rng);
        assert_eq!(score(&mut with, &position), score(&mut without, &position), "{position:?}");
    }
}

#[test]
fn swapping_the_colours_changes_nothing() {
    let position = played(Variant::FOUR, "4453");
    let swap = |stone: Stone| Stone { color: stone.color.other(), ..stone };
    let swapped: Vec<_> = stones(&position).into_iter().map(swap).collect();
    let swapped = Position::from_stones(Variant::FOUR, &swapped, Color::Second).unwrap();
    let mut solver = Solver::new(SMALL);
    assert_eq!(solver.solve(&swapped, &unlimited()), solver.solve(&position, &unlimited()));
}

#[test]
fn threads_agree_with_one() {
    let mut one = Solver::without_book(SMALL);
    let mut three = Solver::without_book(Resources { threads: 3, ..SMALL });
    let mut rng = rng(5);
    for _ in 0..30 {
        let position = opening(12, &mut rng);
        assert_eq!(score(&mut three, &position), score(&mut one, &position), "{position:?}");
    }
}

#[test]
fn the_table_stays_warm_until_it_is_cleared() {
    let position = opening(13, &mut rng(7));
    let mut solver = Solver::new(SMALL);
    let cold = solver.solve(&position, &unlimited()).unwrap();
    assert!(solver.solve(&position, &unlimited()).unwrap().nodes < cold.nodes / 10);
    solver.clear();
    assert_eq!(solver.solve(&position, &unlimited()), Ok(cold));
}

#[test]
fn interrupted_searches_leave_no_false_entry() {
    let mut rng = rng(6);
    let (mut fresh, mut worried) = (Solver::without_book(SMALL), Solver::without_book(SMALL));
    let mut interruptions = 0;
    for _ in 0..20 {
        let position = opening(14, &mut rng);
        let solution = loop {
            match worried.solve(&position, &Limits::new(Budget::Nodes(2000))) {
                Ok(solution) => break solution,
                Err(error) => assert_eq!(error, SolveError::Interrupted),
            }
            interruptions += 1;
        };
        assert_eq!(solution.score, score(&mut fresh, &position), "{position:?}");
    }
    assert!(interruptions > 20);
}

#[test]
fn says_what_it_cannot_solve() {
    let mut solver = Solver::new(SMALL);
    let five = Position::new(Variant::usual(RuleSet::Freestyle));
    assert_eq!(solver.solve(&five, &unlimited()), Err(SolveError::NotFour));
    let won = played(Variant::FOUR, "1122334");
    assert_eq!(solver.solve(&won, &unlimited()), Err(SolveError::GameOver));
}
