//! One position for each reason.

use inarow_coach::{Bearing, MoveReview, OpeningIdea, Parity, Reason, Stake, Verdict};
use inarow_engine::five::ThreatKind;
use inarow_rules::{Color, Foul, Game, RuleSet};

use crate::{
    check,
    fixtures::{cell, cells, five, four, last_move, review},
};

/// The review of the last move, once its reason is confirmed.
fn explained(game: &Game) -> MoveReview {
    let last = last_move(game);
    assert_eq!(check::confirm(game, &last), Ok(()), "{last:?}");
    let code = serde_json::to_value(last.reason).unwrap()["code"].clone();
    assert_eq!(code, last.reason.unwrap().code());
    last
}

fn reason(game: &Game) -> Reason {
    explained(game).reason.unwrap()
}

#[test]
fn three_on_the_bottom_row_with_both_ends_open() {
    let review = review(&four("4455326"));
    let m = &review.moves[3];
    assert_eq!(m.reason, Some(Reason::OpenThree { cell: cell("c1"), along: Bearing::BottomRow }));
    assert_eq!((m.verdict, &m.cells), (Verdict::Mistake, &cells("b1 c1 d1 e1 f1")));
    assert_eq!(m.refutation, cells("c1 b1 f1"));
    assert_eq!((review.turning_point, review.lead), (Some(3), Some(3)));
    assert_eq!(review.moves[5].verdict, Verdict::AlreadyLost);
}

#[test]
fn an_unblocked_line() {
    let m = explained(&four("121213"));
    assert_eq!(m.reason, Some(Reason::UnblockedLine { cell: cell("a4") }));
    assert_eq!((m.cells, m.better), (cells("a1 a2 a3 a4"), Some(cell("a4"))));
}

#[test]
fn a_missed_win_comes_before_an_unblocked_line() {
    assert_eq!(reason(&four("1212127")), Reason::MissedWin { cell: cell("a4"), moves: 1 });
}

#[test]
fn an_open_three_left_standing() {
    for action in ["o1", "pass"] {
        let m =
            explained(&five(RuleSet::Freestyle, ["h8 i8 k8", "h9 i10 g7"], Color::Second, action));
        assert_eq!(m.reason, Some(Reason::UnblockedThree { cell: cell("j8") }));
        assert_eq!(m.cells, cells("g8 h8 i8 j8 k8 l8"));
    }
}

#[test]
fn two_threes_win_unless_they_are_forbidden() {
    let stones = ["f8 g8 h9 h10", "g9 f10 e5 l12"];
    let m = explained(&five(RuleSet::Standard, stones, Color::Second, "a1"));
    assert_eq!(m.reason, Some(Reason::DoubleThreat { cell: cell("h8") }));
    assert_eq!(m.cells, cells("f8 g8 h8 h9 h10"));
    let renju = last_move(&five(RuleSet::Renju, stones, Color::Second, "a1"));
    assert_ne!(renju.refutation.first(), Some(&cell("h8")));
}

#[test]
fn a_forbidden_move_in_a_record() {
    let stones = ["f8 g8 h9 h10", "g9 f10 e5 l12"];
    let game = five(RuleSet::Renju, stones, Color::First, "h8");
    assert_eq!(reason(&game), Reason::ForbiddenMove { cell: cell("h8"), foul: Foul::DoubleThree });
}

#[test]
fn a_trap_on_a_forbidden_point() {
    let game = five(RuleSet::Renju, ["f8 g8 h9 h10 m3", "j6 k5 l4 c13 n13"], Color::First, "a1");
    assert_eq!(reason(&game), Reason::ForbiddenTrap { cell: cell("h8"), foul: Foul::DoubleThree });
}

#[test]
fn six_in_a_row_is_a_threat_only_where_it_wins() {
    let stones = ["c8 d8 e8 g8 h8", "b8 i8 e10 g6 k11"];
    let game = |rules| five(rules, stones, Color::Second, "k10");
    assert_eq!(reason(&game(RuleSet::Freestyle)), Reason::UnblockedLine { cell: cell("f8") });
    assert_eq!(last_move(&game(RuleSet::Standard)).reason, None);
}

#[test]
fn a_plain_three_that_starts_a_win_is_named() {
    assert_eq!(reason(&four("4444473232")), Reason::FreeMove { cell: cell("c3"), moves: 6 });
}

#[test]
fn the_positional_reasons_of_four_in_a_row() {
    let (keeps, gains) = (Stake::Win, Stake::Win);
    for (columns, expected) in [
        ("755544352153321234331227112577776", Reason::WaitingThreat { cell: cell("f6"), moves: 3 }),
        ("443244655252245", Reason::Undercut { cell: cell("c3") }),
        (
            "5355446744654554111",
            Reason::Zugzwang { cell: cell("b2"), parity: Parity::Even, moves: 1 },
        ),
        ("4444436766674", Reason::DecisiveLine { cell: cell("a4"), end: cell("d4") }),
        ("4623442334344566335", Reason::FollowUp { cell: cell("f4") }),
        ("532563474334455342", Reason::SpoiledThreat { cell: cell("b3"), keeps }),
        ("2313321234334226546545425", Reason::GaveCell { cell: cell("e5"), gains }),
        ("4664444664252222313", Reason::KeyCell { cell: cell("f5"), keeps, gains }),
        (
            "6",
            Reason::OpeningMove { cell: cell("d1"), idea: OpeningIdea::Centre, keeps, choices: 1 },
        ),
    ] {
        assert_eq!(reason(&four(columns)), expected, "{columns}");
    }
}

#[test]
fn what_a_move_did_to_allow_a_long_win_of_five_in_a_row() {
    for (rules, moves, expected) in [
        (
            RuleSet::Freestyle,
            "h9 j9 g8 i8 h7 k8",
            Reason::IgnoredThreat { cell: cell("f9"), moves: 7 },
        ),
        (
            RuleSet::Freestyle,
            "g7 f7 h6 e8 h8 g6 h5 h7 i5 f8",
            Reason::WrongEnd { cell: cell("j4"), moves: 7 },
        ),
        (RuleSet::Renju, "h7 g8 f6 g7 g6 d10", Reason::SharedPoint { cell: cell("h6"), moves: 8 }),
        (
            RuleSet::Standard,
            "g7 h7 h6 f8 i6 f6 i5 f5 j4 k3 f7 g6 i8 e4",
            Reason::SpentDefence { cell: cell("d3"), moves: 8 },
        ),
        (
            RuleSet::Standard,
            "g9 g11 h8 f10 i9 e9 d8 j10 f8 h12 i13 i11 g8",
            Reason::WastedFour { cell: cell("e8"), kind: ThreatKind::Four, moves: 8 },
        ),
    ] {
        assert_eq!(reason(&five(rules, ["", ""], Color::First, moves)), expected, "{moves}");
    }
}

#[test]
fn reasons_that_rest_on_what_the_rest_of_the_game_proves() {
    for (rules, moves, index, expected) in [
        (
            RuleSet::Standard,
            "h8 k11 h7 h6 i7 j6 i8 i6 g6 f5 j8 k8 g7 j7 g8 f8 g9 g10 g5",
            7,
            Reason::LongSequence { cell: cell("g6"), end: cell("k7"), moves: 7 },
        ),
        (
            RuleSet::Renju,
            "h8 h9 f10 g9 i9 j10 e9 g11 g10 i11 e10 h10 f8 d10 f11 f9 d9 c8 e12 k13 j12 e8 f13 g13 \
             g12 h13 d13 c14 h12 e11 k12 i12 c9 h14 i13 f12",
            28,
            Reason::OwnFoul { cell: cell("f12"), foul: Foul::DoubleFour, moves: 4 },
        ),
    ] {
        let game = five(rules, ["", ""], Color::First, moves);
        let mistake = &review(&game).moves[index];
        assert_eq!((mistake.reason, check::confirm(&game, mistake)), (Some(expected), Ok(())));
    }
}

#[test]
fn the_check_refuses_false_reasons() {
    let game = four("4455");
    let truth = explained(&game);
    let falsehoods = [
        MoveReview { better: Some(cell("a1")), ..truth.clone() },
        MoveReview { cells: cells("c1 d1 e1 f1 g1"), ..truth.clone() },
        MoveReview { refutation: cells("b1 a1 c1"), ..truth.clone() },
        MoveReview {
            reason: Some(Reason::ForcingRun { cell: cell("b1"), moves: 2 }),
            refutation: cells("b1 a1 c1"),
            ..truth.clone()
        },
        MoveReview {
            reason: Some(Reason::OpenThree { cell: cell("c1"), along: Bearing::Diagonal }),
            ..truth
        },
    ];
    for falsehood in falsehoods {
        assert!(check::confirm(&game, &falsehood).is_err(), "{falsehood:?}");
    }
    let closed_three = five(RuleSet::Freestyle, ["h8 i8 j8", "g8"], Color::First, "");
    assert!(!check::wins_within(closed_three.position(), 5));
}
