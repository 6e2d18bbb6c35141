//! Caro, where a five needs an open end and a four can have two defences.

use inarow_engine::{
    Level, Player, Value,
    five::{Proof, ThreatKind, prove, threats, win_by_fours},
};
use inarow_rules::{Color, RuleSet};

use crate::fixtures::{cell, cells, level, nodes, played, player, reply, set_up};

#[test]
fn no_level_takes_a_blocked_five_for_a_win() {
    // Gomocup's test: k8 would be blocked at both ends, and White has a three on the f file.
    let game = played(RuleSet::Caro, "h8 f8 g8 f9 i8 f7 j8 l8");
    for level in Level::all().skip(3) {
        let answer = reply(&mut player(), &game, level, 1);
        assert!(cells("f4 f5 f6 f10 f11 f12").contains(&answer), "level {level}: {answer}");
    }
}

#[test]
fn a_four_with_a_stone_beyond_one_end_has_one_defence() {
    let game = set_up(RuleSet::Caro, "h8 i8 j8 k8", "f8 a1 a3", Color::Second);
    for (level, seed) in Level::all().skip(2).zip(0..) {
        assert_eq!(reply(&mut player(), &game, level, seed), cell("l8"), "level {level}");
    }
}

#[test]
fn a_closed_four_has_two_defences() {
    let game = set_up(RuleSet::Caro, "h8 i8 j8 k8", "g8 a1 a3", Color::Second);
    let analysis = player().analyse(game.position(), &nodes(2_000), &mut |_| ());
    let mut found: Vec<_> = analysis.candidates.iter().map(|it| it.cell).collect();
    found.sort();
    assert_eq!(found, cells("l8 m8"));
    assert!(analysis.candidates.iter().all(|it| matches!(it.value, Value::Estimate { .. })));
}

#[test]
fn a_run_of_fours_must_beat_both_defences() {
    // After k8, the block at l8 leaves the open four k7 on the k file. The block at m8 spoils
    // nothing either, until White has m9 m10 m11 and makes a four with it.
    let run = |rules, white| {
        let game = set_up(rules, "h8 i8 j8 k9 k10", white, Color::First);
        matches!(win_by_fours(game.position(), &nodes(20_000)), Proof::Proved { .. })
    };
    assert!(run(RuleSet::Caro, "g8 a1"));
    assert!(run(RuleSet::Standard, "g8 m9 m10 m11 m12 m13 m14 a1"));
    assert!(run(RuleSet::Standard, "g8 m9 m10 m11"));
    assert!(!run(RuleSet::Caro, "g8 m9 m10 m11"));
}

#[test]
fn a_three_is_open_only_if_its_four_cannot_be_stopped() {
    let three = |white| {
        let game = set_up(RuleSet::Caro, "h8 i8 j8", white, Color::First);
        let found =
            threats(game.position()).into_iter().find(|it| it.kind == ThreatKind::OpenThree);
        let wins = matches!(prove(game.position(), 2, &nodes(1_000)), Proof::Proved { .. });
        assert_eq!(found.is_some(), wins, "{white}");
        found.map_or(Vec::new(), |it| it.completions)
    };
    assert_eq!(three("a1"), cells("g8 k8"));
    assert_eq!(three("e8"), cells("k8"));
    assert_eq!(three("f8"), []);
}

#[test]
fn six_win_only_under_gomocups_rule_8() {
    let game = set_up(RuleSet::Caro, "e8 f8 g8 i8 j8", "d8 k8 a1 a2 a3 a4", Color::First);
    assert_eq!(reply(&mut player().with_caro_overlines(), &game, level(8), 0), cell("h8"));
    assert_eq!(reply(&mut player(), &game, level(8), 0), cell("a5"));
}
