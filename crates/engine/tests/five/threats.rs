use inarow_engine::five::{Threat, ThreatKind, threats};
use inarow_rules::{Color, RuleSet};

use crate::fixtures::{cells, played, set_up};

fn found(rules: RuleSet, black: &str, white: &str) -> Vec<Threat> {
    threats(set_up(rules, black, white, Color::First).position())
}

fn black(kind: ThreatKind, stones: &str, completions: &str) -> Threat {
    Threat { color: Color::First, kind, stones: cells(stones), completions: cells(completions) }
}

#[test]
fn a_three_is_open_if_it_can_become_an_open_four() {
    let three = |stones, completions| [black(ThreatKind::OpenThree, stones, completions)];
    assert_eq!(found(RuleSet::Freestyle, "h8 i8 j8", ""), three("h8 i8 j8", "g8 k8"));
    assert_eq!(found(RuleSet::Freestyle, "h8 i8 j8", "f8"), three("h8 i8 j8", "k8"));
    assert_eq!(found(RuleSet::Freestyle, "h8 i7 k5", ""), three("h8 i7 k5", "j6"));
    assert_eq!(found(RuleSet::Freestyle, "h8 i8 j8", "f8 l8"), []);
    assert_eq!(found(RuleSet::Freestyle, "a8 b8 c8", ""), []);
}

#[test]
fn a_four_is_listed_once_with_every_completion() {
    let four = |stones, completions| [black(ThreatKind::Four, stones, completions)];
    assert_eq!(found(RuleSet::Freestyle, "h8 h9 h10 h11", ""), four("h8 h9 h10 h11", "h7 h12"));
    assert_eq!(found(RuleSet::Freestyle, "f8 h8 i8 j8", ""), four("f8 h8 i8 j8", "g8"));
    assert_eq!(found(RuleSet::Freestyle, "l15 m15 n15 o15", ""), four("l15 m15 n15 o15", "k15"));
}

#[test]
fn the_rule_set_decides_what_counts() {
    assert!(!found(RuleSet::Freestyle, "c8 d8 e8 g8 h8", "b8").is_empty());
    assert_eq!(found(RuleSet::Standard, "c8 d8 e8 g8 h8", "b8"), []);
    // The only point that opens the three would make two fours.
    let (stones, blocks) = ("h8 i8 k8 j9 j10 j11", "j12");
    assert_eq!(found(RuleSet::Standard, stones, blocks).len(), 1);
    assert_eq!(found(RuleSet::Renju, stones, blocks), []);
}

#[test]
fn both_colours_are_shown_until_the_game_ends() {
    let moves = "a1 e5 a2 f5 a3 g5 a4 o15";
    let kinds: Vec<_> = threats(played(RuleSet::Renju, moves).position())
        .iter()
        .map(|t| (t.color, t.kind))
        .collect();
    assert_eq!(kinds, [(Color::First, ThreatKind::Four), (Color::Second, ThreatKind::OpenThree)]);
    assert_eq!(threats(played(RuleSet::Renju, &format!("{moves} a5")).position()), []);
}
