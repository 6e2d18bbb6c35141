//! What is said of a single move: in a line, as a hint, and when a teaching game stops.

use inarow_coach::{OpeningAim, Reason, Remark, Warning};
use inarow_engine::{Stop, Value};
use inarow_rules::{Color, Game, Opening, RuleSet, Start, Variant};

use crate::fixtures::{cell, cells, engine, five, four, replay};

fn remark(game: &Game, name: &str) -> Remark {
    Remark::on_hint(game.position(), cell(name), &Stop::default()).unwrap()
}

#[test]
fn a_disc_is_named_for_the_most_urgent_thing_that_it_does() {
    for (moves, name, expected) in [
        ("121212", "a4", Remark::Wins),
        ("12121", "a4", Remark::Blocks),
        ("12121", "g1", Remark::Ignores { cell: cell("a4") }),
        ("1217", "a3", Remark::Threatens { cell: cell("a4") }),
        ("4455", "c1", Remark::TwoThreats),
        ("44553", "b1", Remark::BlocksOne { cell: cell("f1") }),
        ("445", "c1", Remark::Prevents { cell: cell("c1") }),
        ("1122377", "d1", Remark::Blocks),
        ("223377", "a1", Remark::Threatens { cell: cell("d1") }),
        ("", "d1", Remark::Centre),
        ("", "a1", Remark::Quiet),
    ] {
        let game = four(moves);
        assert_eq!(remark(&game, name), expected, "{moves} {name}");
    }
    assert_eq!(Remark::of(four("").position(), cell("a2")), None);
}

#[test]
fn a_stone_is_named_for_the_most_urgent_thing_that_it_does() {
    let game = |turn| five(RuleSet::Freestyle, ["h8 i8 j8 c3 c4 e6", "n13 n12 a15"], turn, "");
    assert_eq!(remark(&game(Color::Second), "k8"), Remark::BlocksThree);
    assert_eq!(remark(&game(Color::First), "k8"), Remark::TwoThreats);
    assert_eq!(remark(&game(Color::First), "c5"), Remark::OpenThree);
    assert_eq!(remark(&game(Color::First), "i9"), Remark::Joins);
}

#[test]
fn a_move_that_makes_no_threat_is_named_for_the_line_that_it_bears_on() {
    let stones = |moves| five(RuleSet::Freestyle, ["", ""], Color::First, moves);
    for (game, name, expected) in [
        (stones(""), "h8", Remark::Centre),
        (stones(""), "c3", Remark::Quiet),
        (stones("h8"), "i9", Remark::Hinders),
        (stones("h8"), "j9", Remark::Quiet),
        (stones("h8 i9"), "i8", Remark::Builds),
        (stones("h8 i9 i8"), "j8", Remark::Hinders),
        // No five fits on the diagonal across a corner.
        (stones("a2 h8"), "b1", Remark::Quiet),
        (four("4"), "c1", Remark::Hinders),
        (four("17"), "a2", Remark::Builds),
        (four("44"), "c1", Remark::Prepares),
    ] {
        assert_eq!(remark(&game, name), expected, "{:?} {name}", game.actions());
    }
    let four_three = five(RuleSet::Freestyle, ["e8 f8 g8 h9", "d8 a1 a3 a15"], Color::First, "");
    assert_eq!(remark(&four_three, "h10"), Remark::Prepares);
}

#[test]
fn a_hint_under_an_opening_rule_gives_the_aim_of_the_step() {
    use OpeningAim::{Balance, Color, Offer, Pick};
    let remarks = |rules, opening, actions| {
        let game = replay(Start { opening, ..Start::new(Variant::usual(rules)) }, actions);
        let on = |(at, &action)| Remark::on_action(&game.rewound(at), action, &Stop::default());
        game.actions().iter().enumerate().map(on).map(Option::unwrap).collect::<Vec<_>>()
    };
    let [balance, color, offer, pick] =
        [Balance, Color, Offer, Pick].map(|aim| Remark::Opening { aim });
    assert_eq!(
        remarks(RuleSet::Standard, Opening::Swap2, "h8 h9 i8 add-two i9 a1 take-second"),
        [balance, balance, balance, balance, balance, balance, color]
    );
    assert_eq!(
        remarks(RuleSet::Renju, Opening::Rif, "h8 h9 j10 take-second i9 offer-g9 offer-j9 j9"),
        [balance, balance, balance, color, Remark::Hinders, offer, offer, pick]
    );
    assert_eq!(
        remarks(RuleSet::Standard, Opening::Pro, "h8 i9"),
        [Remark::Centre, Remark::Hinders]
    );
}

fn warning(game: &Game) -> Option<Warning> {
    Warning::of(game, &mut engine(), &Stop::default()).unwrap()
}

#[test]
fn a_warning_knows_every_answer() {
    let open_three = warning(&four("4455")).unwrap();
    assert!(matches!(open_three.reason, Reason::OpenThree { .. }));
    assert_eq!(open_three.answers, cells("c1 f1"));
    assert_eq!(warning(&four("1212127")).unwrap().answers, cells("a4"));
    let three = five(RuleSet::Renju, ["h8 i8 j8", "a1 a3"], Color::Second, "o1");
    assert_eq!(warning(&three).unwrap().answers, cells("g8 k8"));
}

#[test]
fn no_warning_is_given_for_a_deep_mistake_or_when_nothing_would_help() {
    for moves in ["", "1", "445", "445532"] {
        assert_eq!(warning(&four(moves)), None, "{moves}");
    }
}

#[test]
fn an_ignored_three_is_warned_of_even_in_a_game_that_is_lost() {
    let game = |moves| five(RuleSet::Freestyle, ["", ""], Color::First, moves);
    let three = warning(&game("h8 g7 b2 h7 a15 f8 c15 g8 o15 f7 o1")).unwrap();
    assert!(matches!(three.reason, Reason::UnblockedThree { .. }), "{three:?}");
    assert_eq!(three.answers, cells("e7 i7"));
    assert_eq!(warning(&game("h8 g7 b2 h7 a15 f8 c15 g8 o15 f7 o1 e7 m1")), None);
}

#[test]
fn a_proven_result_is_said_where_the_move_itself_says_little() {
    let (win, loss) = (Value::Win { moves: 20 }, Value::Loss { moves: 9 });
    assert_eq!(Remark::Builds.knowing(win), Remark::KeepsWin { moves: 20 });
    assert_eq!(Remark::Quiet.knowing(loss), Remark::HoldsOut);
    assert_eq!(Remark::Quiet.knowing(Value::Draw), Remark::Quiet);
    assert_eq!(Remark::Blocks.knowing(win), Remark::Blocks);
}
