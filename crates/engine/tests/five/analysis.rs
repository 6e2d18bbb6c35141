use inarow_engine::{Budget, Engine, Limits, Player, Resources, Value};
use inarow_rules::{Color, MoveError, Position, RuleSet, Variant};

use crate::fixtures::{cell, cells, ends_in_win, filler, nodes, played, player, set_up};

#[test]
fn an_open_position_gets_several_points_with_chances_and_legal_lines() {
    let game = played(RuleSet::Standard, "h8 i9 h10 h9");
    let mut reports = Vec::new();
    let analysis =
        player().analyse(game.position(), &nodes(40_000), &mut |a| reports.push(a.clone()));
    assert!(reports.len() > 3 && reports.last() == Some(&analysis) && !analysis.complete);
    let chance =
        |value| if let Value::Estimate { chance } = value { chance } else { panic!("{value:?}") };
    let chances: Vec<_> = analysis.candidates.iter().map(|c| chance(c.value)).collect();
    assert!(chances.len() == 4 && chances.is_sorted_by(|a, b| a >= b), "{chances:?}");
    for candidate in &analysis.candidates {
        assert!(candidate.line.len() > 2 && candidate.line[0] == candidate.cell);
        assert!(
            candidate.line.iter().try_fold(game.position().clone(), |p, &c| p.after(c)).is_ok()
        );
    }
}

#[test]
fn a_win_is_shown_to_its_five_by_any_number_of_threads() {
    let game = set_up(RuleSet::Freestyle, "h8 i8 j9 j10", "a1 a3 o1 o3", Color::First);
    for threads in [1, 3] {
        let mut player = Engine::new(Resources { threads, table_bytes: 1 << 20 });
        let best =
            player.analyse(game.position(), &nodes(20_000), &mut |_| ()).candidates.remove(0);
        assert_eq!(best.value, Value::Win { moves: 3 });
        assert!(ends_in_win(game.position(), &best.line, Color::First), "{best:?}");
    }
}

#[test]
fn an_unlimited_analysis_ends_once_everything_is_proved() {
    let game = set_up(RuleSet::Freestyle, "h8 i8 j8 k8", "a1 a3 o1", Color::Second);
    let analysis = player().analyse(game.position(), &Limits::new(Budget::Unlimited), &mut |_| ());
    assert!(analysis.complete && analysis.candidates.len() == 2);
    for candidate in analysis.candidates {
        assert_eq!(candidate.value, Value::Loss { moves: 1 });
        assert!(ends_in_win(game.position(), &candidate.line, Color::First));
    }
}

#[test]
fn a_stop_ends_an_unlimited_analysis_on_every_thread() {
    let limits = Limits::new(Budget::Unlimited);
    let mut player = Engine::new(Resources { threads: 2, table_bytes: 1 << 20 });
    let game = played(RuleSet::Renju, "h8 i9");
    let analysis = player.analyse(game.position(), &limits, &mut |_| limits.stop.raise());
    assert!(!analysis.complete && analysis.candidates.len() == 4);
}

#[test]
fn one_move_can_be_valued() {
    let game = set_up(RuleSet::Freestyle, "h8 i8 j8", "h9 a3", Color::Second);
    let mut player = player();
    let mut value =
        |text| player.analyse_move(game.position(), cell(text), &nodes(2_000)).map(|c| c.value);
    assert_eq!(value("b2"), Ok(Value::Loss { moves: 2 }));
    assert!(matches!(value("g8"), Ok(Value::Estimate { .. })));
    assert_eq!(value("h9"), Err(MoveError::Occupied { cell: cell("h9") }));
}

#[test]
fn a_board_with_no_room_for_a_five_is_a_draw() {
    let variant = Variant::new(RuleSet::Freestyle, 9, 9).unwrap();
    let stones: Vec<_> =
        variant.cells().filter(|at| !cells("a1 e5 i9").contains(at)).map(filler).collect();
    let position = Position::from_stones(variant, &stones, Color::Second).unwrap();
    let analysis = player().analyse(&position, &Limits::new(Budget::Unlimited), &mut |_| ());
    assert!(analysis.complete);
    assert_eq!(analysis.candidates.iter().map(|c| c.value).collect::<Vec<_>>(), [Value::Draw; 3]);
}

#[test]
fn a_finished_game_has_no_candidates_and_an_empty_board_has_some() {
    let won = played(RuleSet::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert!(player().analyse(won.position(), &nodes(100), &mut |_| ()).candidates.is_empty());
    let empty = Position::new(Variant::usual(RuleSet::Renju));
    assert_eq!(player().analyse(&empty, &nodes(0), &mut |_| ()).candidates.len(), 4);
}
