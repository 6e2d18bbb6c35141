//! Caro, which is Gomocup's rule 9.

mod support;

use inarow_rules::{Cell, Color, GameView, Position, RuleSet, Status, Stone, Variant};
use support::{cells, place, played, stones};

const CARO: Variant = Variant::usual(RuleSet::Caro);

/// Whether X wins by playing the third of its stones in `line`, which starts at the left edge.
fn wins(line: &str) -> bool {
    let stone = |(column, sign)| {
        let color = [Color::First, Color::Second]["XO".find(sign)?];
        Some(Stone { cell: Cell::new(column, 7), color })
    };
    let all: Vec<_> = (0..).zip(line.chars()).filter_map(stone).collect();
    let last = all.iter().filter(|stone| stone.color == Color::First).nth(2).unwrap();
    let before: Vec<_> = all.iter().copied().filter(|stone| stone != last).collect();
    let played = Position::from_stones(CARO, &before, Color::First).unwrap().after(last.cell);
    played.unwrap().status() == Status::FirstWon
}

#[test]
fn exactly_five_win_unless_stones_block_both_ends() {
    for line in [".XXXXX.", "OXXXXX.", "XXXXXO", ".........OXXXXX", "O.XXXXXO"] {
        assert!(wins(line), "{line}");
    }
    for line in ["OXXXXXO", ".XXXXXX.", "OXXXXXXO"] {
        assert!(!wins(line), "{line}");
    }
}

#[test]
fn a_blocked_five_does_not_spoil_another() {
    let setup = stones("d8 e8 f8 g8 h4 h5 h6 h7", "c8 i8");
    let mut position = Position::from_stones(CARO, &setup, Color::First).unwrap();
    position.play("h8".parse().unwrap()).unwrap();
    assert_eq!(position.view(None).winning_lines, [cells("h4 h5 h6 h7 h8")]);
    assert_eq!(position.status(), Status::FirstWon);
}

#[test]
fn a_four_with_one_end_blocked_has_two_defences() {
    for defence in ["k8", "l8"] {
        let game = played(RuleSet::Caro, &format!("h8 f8 g8 a1 i8 a3 j8 {defence}"));
        let position = game.position();
        assert!(position.legal().all(|cell| position.after(cell).unwrap().outcome().is_none()));
    }
}

#[test]
fn the_view_tells_a_blocked_five_from_an_overline() {
    let mut game = played(RuleSet::Caro, "h8 f8 g8 f9 i8 f7 j8 l8");
    game.play(place("k8")).unwrap();
    let view = GameView::from(&game);
    assert_eq!((view.outcome, view.blocked_lines), (None, vec![cells("g8 h8 i8 j8 k8")]));
    assert!(view.board.overlines.is_empty() && view.board.winning_lines.is_empty());
}
