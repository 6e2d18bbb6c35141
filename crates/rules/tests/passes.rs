//! Passing in Renju.

mod support;

use inarow_rules::{Action, Ending, Foul, GameTree, MoveError, Opening, Outcome, RuleSet};
use support::{cell, opened, place, played};

const SIX: &str = "h8 h9 h6 i10 g8 i8";
const DRAWN: Option<Outcome> = Some(Outcome::draw(Ending::Passes));

#[test]
fn nobody_passes_in_the_opening() {
    for moves in ["", "h8", "h8 h9"] {
        assert_eq!(played(RuleSet::Renju, moves).play(Action::Pass), Err(MoveError::CannotPass));
    }
    assert!(played(RuleSet::Renju, "h8 h9 h6").can_pass());
    let game = opened(Opening::Rif, "h8 h9 h6 take-first i10 offer-g8 offer-g7 g8 i8");
    for count in 0..game.actions().len() {
        assert!(game.rewound(count).play(Action::Pass).is_err(), "{count}");
    }
    assert!(game.can_pass());
    assert!(!played(RuleSet::Caro, SIX).can_pass());
}

#[test]
fn two_passes_in_a_row_draw() {
    assert_eq!(opened(Opening::Free, &format!("{SIX} pass pass")).outcome(), DRAWN);
    assert_eq!(opened(Opening::Free, &format!("{SIX} pass a1 pass")).outcome(), None);
}

#[test]
fn fouls_still_apply_after_a_pass() {
    let mut game = opened(Opening::Free, "f8 a1 g8 a3 h9 a5 h10 pass");
    let refusal = MoveError::Forbidden { cell: cell("h8"), foul: Foul::DoubleThree };
    assert_eq!(game.play(place("h8")), Err(refusal));
}

#[test]
fn a_record_may_play_on_after_two_passes() {
    let mut game = played(RuleSet::Renju, SIX);
    for action in [Action::Pass, Action::Pass, place("a1")] {
        game.replay(action).unwrap();
    }
    assert_eq!(game.outcome(), None);
}

#[test]
fn the_draw_is_undone_and_redone_with_its_pass() {
    let mut tree = GameTree::from(opened(Opening::Free, &format!("{SIX} pass")));
    let end = tree.play(Action::Pass).unwrap();
    tree.go_to_depth(7);
    assert_eq!(tree.game().outcome(), None);
    assert_eq!(tree.play(Action::Pass), Ok(end));
    assert_eq!(tree.game_at(end).outcome(), DRAWN);
    let again = serde_json::from_value(serde_json::to_value(tree.game()).unwrap());
    assert_eq!(again.ok().as_ref(), Some(tree.game()));
}
