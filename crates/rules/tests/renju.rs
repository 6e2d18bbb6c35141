mod support;

use std::{fs, path::Path};

use inarow_rules::{Color, Ending, Foul, Outcome, Position, RuleSet, Status, Variant};
use support::*;

fn position(black: &str, white: &str) -> Position {
    Position::from_stones(Variant::usual(RuleSet::Renju), &stones(black, white), Color::First)
        .unwrap()
}

fn foul_at_h8(black: &str, white: &str) -> Option<Foul> {
    position(black, white).forbidden_at(cell("h8")).map(|point| point.foul)
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn every_outside_position_has_its_forbidden_points() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/five");
    let table =
        fs::read_to_string(folder.join("renju-forbidden.txt")).expect("the outside test data");
    assert!(!table.is_empty());
    for line in table.lines() {
        let (moves, points) = line.split_once('\t').unwrap();
        let mut expected = cells(points);
        expected.sort();
        let found = played(RuleSet::Renju, moves).position().forbidden();
        assert_eq!(found.iter().map(|point| point.cell).collect::<Vec<_>>(), expected, "{moves}");
    }
}

#[test]
fn two_fours_are_a_foul_even_on_one_line() {
    for black in ["e8 f8 g8 h5 h6 h7", "e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(foul_at_h8(black, ""), Some(Foul::DoubleFour), "{black}");
    }
    assert_eq!(foul_at_h8("e8 f8 g8", ""), None, "an open four is one four");
    assert_eq!(foul_at_h8("e8 f8 g8 h6 h7", ""), None, "a four and a three");
}

#[test]
fn a_three_counts_only_if_it_can_become_an_open_four() {
    assert_eq!(foul_at_h8("f8 g8 h6 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(foul_at_h8("e8 g8 h5 h6", ""), Some(Foul::DoubleThree), "broken threes");
    assert_eq!(foul_at_h8("f8 g8 h6 h7", "e8"), None, "blocked");
    assert_eq!(foul_at_h8("f8 g8 h6 h7", "d8 j8"), None, "no room");
    assert_eq!(foul_at_h8("c8 f8 g8 k8 h6 h7", ""), None, "an end would make six");
}

/// The row `e8 . g8 h8` can become an open four only at f8.
#[test]
fn a_three_does_not_count_if_its_next_point_is_a_foul_or_a_five() {
    assert_eq!(foul_at_h8("e8 g8 h9 h10", ""), Some(Foul::DoubleThree));
    assert_eq!(foul_at_h8("e8 g8 h9 h10 f5 f6 f7", ""), None, "f8 makes two fours");
    assert_eq!(foul_at_h8("e8 g8 h9 h10 f4 f5 f6 f7", ""), None, "f8 makes five");
}

#[test]
fn exactly_five_outranks_any_foul() {
    let after = position("d8 e8 f8 g8 h5 h6 h7 h9 h10", "").after(cell("h8")).unwrap();
    assert_eq!(after.status(), Status::FirstWon);
}

#[test]
fn a_foul_names_its_stones_and_binds_only_black() {
    let mut position = position("f8 g8 h6 h7 a1", "");
    assert_eq!(position.forbidden_at(cell("h8")).unwrap().stones, cells("f8 g8 h6 h7"));
    position.pass().unwrap();
    assert_eq!(position.check(cell("h8")), Ok(()));
    let six = played(RuleSet::Renju, "a1 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1 f8");
    assert_eq!(six.status(), Status::SecondWon);
}

#[test]
fn in_a_record_a_foul_is_played_and_loses() {
    let mut game = played(RuleSet::Renju, "f8 a1 g8 c1 h6 e1 h7 g1");
    game.replay(place("h8")).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Color::Second, Ending::ForbiddenMove)));
}
