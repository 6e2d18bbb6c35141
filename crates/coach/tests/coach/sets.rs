use std::collections::HashSet;

use inarow_coach::{Puzzle, PuzzleGoal, PuzzleGrade, PuzzleSet, Ruling, tools::generate_set};
use inarow_engine::{Engine, Stop};
use inarow_rules::{Action, Family, Game, Position};

use crate::{check, fixtures::engine};

fn length(puzzle: &Puzzle) -> u16 {
    let PuzzleGoal::Win { moves } = puzzle.goal else { panic!("{puzzle:?} is not for a win") };
    moves
}

/// `position` is that after the first move.
fn wins_in_time(puzzle: &Puzzle, position: &Position) -> bool {
    check::has_won(position, |next| check::wins_within(next, length(puzzle) - 1))
}

#[test]
fn each_game_has_a_hundred_distinct_puzzles_from_easy_to_hard() {
    for set in PuzzleSet::BOTH {
        let puzzles = set.puzzles();
        assert!(puzzles.len() >= 100 && puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
        assert!(puzzles.iter().all(|puzzle| PuzzleSet::of(puzzle.variant.rules()) == set));
        assert_eq!(puzzles.iter().map(|p| &p.id).collect::<HashSet<_>>().len(), puzzles.len());
        for grade in [PuzzleGrade::Easy, PuzzleGrade::Medium, PuzzleGrade::Hard] {
            assert!(puzzles.iter().filter(|puzzle| puzzle.grade == grade).count() >= 10);
        }
    }
}

#[test]
fn the_independent_search_confirms_a_sample_of_the_puzzles() {
    PuzzleSet::BOTH.iter().for_each(|set| confirm(set.puzzles().iter().step_by(11)));
}

#[test]
#[ignore = "slow without --release"]
fn the_independent_search_confirms_every_puzzle() {
    PuzzleSet::BOTH.iter().for_each(|set| confirm(set.puzzles().iter()));
}

fn confirm<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    for puzzle in puzzles {
        let position = puzzle.start().unwrap().position().clone();
        assert!(check::surely_wins_within(&position, length(puzzle)), "{position:?}");
        assert!(!check::wins_within(&position, length(puzzle) - 1), "{position:?}");
    }
}

/// Follows the solution against the computer's defence, and gives the number of moves taken.
fn solve(puzzle: &Puzzle, mut attempt: Game, engine: &mut Engine) -> u16 {
    let stop = Stop::default();
    let cell = puzzle.solution(&attempt, engine, &stop).unwrap()[0];
    let ruling = puzzle.judge(&attempt, cell, engine, &stop).unwrap();
    attempt.play(Action::Place(cell)).unwrap();
    let Ruling::Continues { reply, .. } = ruling else {
        assert_eq!(
            (ruling, attempt.outcome().unwrap().winner),
            (Ruling::Solved, Some(puzzle.turn))
        );
        return 1;
    };
    attempt.play(reply).unwrap();
    1 + solve(puzzle, attempt, engine)
}

#[test]
fn the_computer_defends_for_as_long_as_the_puzzle_says() {
    let mut engine = engine();
    for puzzle in PuzzleSet::BOTH.into_iter().flat_map(|set| set.puzzles().iter().step_by(13)) {
        assert_eq!(
            solve(puzzle, puzzle.start().unwrap(), &mut engine),
            length(puzzle),
            "{puzzle:?}"
        );
    }
}

#[test]
fn exactly_the_winning_columns_are_accepted() {
    let (mut engine, stop) = (engine(), Stop::default());
    for puzzle in PuzzleSet::Four.puzzles().iter().step_by(10) {
        let attempt = puzzle.start().unwrap();
        for cell in attempt.position().legal() {
            let next = attempt.position().after(cell).unwrap();
            let ruling = puzzle.judge(&attempt, cell, &mut engine, &stop).unwrap();
            let is_accepted = matches!(ruling, Ruling::Continues { .. });
            assert_eq!(is_accepted, wins_in_time(puzzle, &next));
        }
    }
}

#[test]
fn every_winning_point_is_accepted() {
    let (mut engine, stop) = (engine(), Stop::default());
    let mut alternatives = 0;
    for puzzle in PuzzleSet::Five.puzzles().iter().filter(|p| length(p) <= 3).step_by(15) {
        let attempt = puzzle.start().unwrap();
        let wins = |&cell: &_| wins_in_time(puzzle, &attempt.position().after(cell).unwrap());
        for (count, cell) in attempt.position().legal().filter(wins).enumerate() {
            let ruling = puzzle.judge(&attempt, cell, &mut engine, &stop).unwrap();
            assert!(matches!(ruling, Ruling::Continues { .. }), "{cell} in {puzzle:?}");
            alternatives += count;
        }
    }
    assert!(alternatives > 0);
}

#[test]
fn the_generator_repeats_itself() {
    let text = generate_set(PuzzleSet::Four, 1);
    assert_eq!(text.lines().count(), 5);
    assert_eq!(generate_set(PuzzleSet::Four, 1), text);
}

#[test]
fn each_family_has_the_set_of_its_puzzles() {
    for family in Family::ALL {
        let set = PuzzleSet::from(family);
        assert_eq!(Family::from(set), family);
        assert!(set.puzzles().iter().all(|puzzle| puzzle.variant.rules().family() == family));
    }
}
