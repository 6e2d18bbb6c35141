//! Move strings and solver links.

mod support;

use inarow_records::{ReadError, ReadNote, ReadOptions, read};
use inarow_rules::{Ending, RuleSet, Variant};
use support::*;

#[test]
fn cells_are_read_however_they_are_typed() {
    for text in [
        "h8i9j10",
        "H8,I9,J10,",
        "h8; i9;\tj10.",
        "h8\ni9\n\nj10",
        "h8-i9 - j10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10",
        "1) h8 i9\n3) j10",
        "1,h8\n2,i9\n3,j10",
        "[\"h8\", \"i9\", \"j10\"]",
        "Moves: h8 i9 j10",
        "ｈ８、Ｉ９\u{3000}ｊ１０",
        "Opening D4\n=====\n2024-05-01\n# a comment\nh8 i9 j10",
        "1999 final\nh8 i9 j10",
        "Passing time\nh8 i9 j10",
        "五子棋\nh8i9j10",
        "```\nh8 i9 j10\n```",
        "From https://example.org/#/\nh8 i9 j10",
        "https://example.org/#/h8i9j10",
        "Look at this (https://example.org/?lang=en&pos=h8%2Ci9+j10&x=1).",
    ] {
        assert_eq!(moves_of(text), "h8 i9 j10", "{text}");
    }
}

#[test]
fn columns_are_read_however_they_are_typed() {
    for text in [
        "4453",
        "4 4, 5\n3.",
        "4-4-5-3",
        "４４５３",
        "1. 4 4 2. 5 3",
        "1. 4\n2. 4\n3. 5\n4. 3",
        "Game 1 of 2024\n4453",
        "2024 final\n4453",
        "2024-05-01 12:30\n4453",
        "https://example.org/en/?pos=4453#top",
    ] {
        assert_eq!(moves_of(text), "d1 d2 e1 c1", "{text}");
    }
}

#[test]
fn the_variant_comes_from_the_options_or_the_kind_of_move() {
    use RuleSet::{Four, Freestyle, Renju};
    for (text, rules, size, expected) in [
        ("4453", None, None, (Four, 7, 6)),
        ("99", None, Some((9, 7)), (Four, 9, 7)),
        ("h8", None, None, (Freestyle, 15, 15)),
        ("h8", Some(Renju), None, (Renju, 15, 15)),
        ("t20", None, Some((20, 20)), (Freestyle, 20, 20)),
        ("d1d2", Some(Four), None, (Four, 7, 6)),
        ("d1d2", None, Some((5, 4)), (Four, 5, 4)),
        ("-", None, None, (Four, 7, 6)),
        ("-", None, Some((19, 19)), (Freestyle, 19, 19)),
        ("example.org/?pos=", None, None, (Four, 7, 6)),
    ] {
        let imported = open_with(text, rules, size);
        let (rules_used, width, height) = expected;
        assert_eq!(Ok(imported.record.game.variant()), Variant::new(rules_used, width, height));
        let noted = |note| imported.notes.contains(&note);
        assert_eq!(noted(ReadNote::RulesAssumed { rules: rules_used }), rules.is_none());
        assert_eq!(noted(ReadNote::SizeAssumed { width, height }), size.is_none());
        assert_eq!((imported.record.created, imported.record.updated), (0, 0));
    }
    let renju = ReadOptions { rules: Some(Renju), size: None };
    assert_eq!(read(b"4453", &renju), Err(ReadError::CellsExpected { rules: Renju }));
}

#[test]
fn passes_are_kept_and_a_forbidden_move_loses() {
    assert_eq!(moves_of("PASS h8passi9"), "pass h8 pass i9");
    let game = open_with("c8a1d8c1e8e1g8g1h8i1f8", Some(RuleSet::Renju), None).record.game;
    assert_eq!(game.outcome().unwrap().ending, Ending::ForbiddenMove);
}

#[test]
fn each_link_is_a_game() {
    let games = open_all("1. a.example/?pos=44\n2. b.example/#/h8").unwrap();
    let games: Vec<_> = games.iter().map(|game| actions(&game.record.game)).collect();
    assert_eq!(games, ["d1 d2", "h8"]);
}

#[test]
fn an_illegal_move_is_reported_with_its_number_and_cause() {
    for (text, message) in [
        ("1111111", "move 7: column 1 is full"),
        ("448", "move 3: there is no column 8"),
        ("40", "move 2: there is no column 0"),
        ("11223344", "move 8: the game is already over"),
        ("h8 i9 h8", "move 3: h8 is taken"),
        ("h8 p1", "move 2: p1 is off the board"),
        (&"pass ".repeat(5000), "move 1001: a game holds at most 1000 moves"),
    ] {
        assert_eq!(refusal(text), message);
    }
}

#[test]
fn a_slip_is_never_read_as_another_game() {
    for (text, line, word) in [
        ("h8 i9 oops\nj10", 1, "oops"),
        ("My game h8 i9\nj10", 1, "My"),
        ("My game h8i9\nj10", 1, "My"),
        ("hh8 i9\nj10", 1, "hh8"),
        ("4453 oops\n221", 1, "oops"),
        ("h8\ni9j", 2, "j"),
        ("h8 i99", 1, "i99"),
        ("h8 4", 1, "4"),
        ("4453 -2", 1, "-2"),
        ("1. h8 i9\n4. j10", 2, "4."),
        ("example.org/?pos=44\n53", 2, "53"),
    ] {
        assert_eq!(
            refusal(text),
            format!("line {line}: {word:?} does not belong in a move string")
        );
    }
    assert_eq!(open_all("1. h8 i9 2."), Err(ReadError::Truncated));
}
