use inarow_engine::{Analysis, Budget, Engine, Limits, Player, Value};
use inarow_rules::{Cell, MoveError, Position, Variant};

use crate::{
    fixtures::{SMALL, all_sizes, opening, played, rng, setup, size, unlimited},
    oracle::{Oracle, score_of},
};

fn analyse(player: &mut Engine, position: &Position) -> Analysis {
    player.analyse(position, &unlimited(), &mut |_| {})
}

fn is_estimate(value: Value) -> bool {
    matches!(value, Value::Estimate { .. })
}

#[test]
fn values_and_lines_agree_with_the_oracle_on_every_size() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(1));
    for variant in all_sizes() {
        for left in [1, 2, 5, 8, 9] {
            let (position, mut oracle) = (setup(variant, left, &mut rng), Oracle::default());
            let analysis = analyse(&mut player, &position);
            assert!(analysis.complete);
            assert_eq!(analysis.candidates.len(), position.legal().count());
            assert!(analysis.candidates.is_sorted_by_key(|c| -score_of(c.value, &position)));
            for candidate in &analysis.candidates {
                assert_eq!(candidate.line[0], candidate.cell);
                let (mut now, mut score) = (position.clone(), score_of(candidate.value, &position));
                for &cell in &candidate.line {
                    assert_eq!(oracle.score_of_move(&now, cell), score, "{cell} in {now:?}");
                    (now, score) = (now.after(cell).unwrap(), -score);
                }
                assert!(now.outcome().is_some(), "{candidate:?} stops short in {position:?}");
            }
        }
    }
}

#[test]
fn the_empty_board_is_won_in_the_centre_with_the_last_disc() {
    let mut candidates = analyse(&mut Engine::new(SMALL), &played(Variant::FOUR, "")).candidates;
    assert_eq!(candidates[0].cell, Cell::new(3, 0));
    candidates.sort_by_key(|candidate| candidate.cell);
    let values: Vec<_> = candidates.iter().map(|candidate| candidate.value).collect();
    let (edge, next) = (Value::Loss { moves: 20 }, Value::Loss { moves: 21 });
    assert_eq!(
        values,
        [edge, next, Value::Draw, Value::Win { moves: 21 }, Value::Draw, next, edge]
    );
}

#[test]
fn an_open_three_is_a_win_in_two_with_its_line() {
    let best = &analyse(&mut Engine::new(SMALL), &played(Variant::FOUR, "4455")).candidates[0];
    assert_eq!((best.value, best.line.len()), (Value::Win { moves: 2 }, 3));
}

#[test]
fn progress_fills_in_columns_and_never_takes_one_back() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(2));
    let mut most_reports = 0;
    for discs in 8..20 {
        let mut reports = Vec::new();
        let position = opening(discs, &mut rng);
        let last = player.analyse(&position, &unlimited(), &mut |a| reports.push(a.clone()));
        assert!(last.complete);
        assert_eq!(reports.last(), Some(&last));
        let solved = |report: &Analysis| {
            let solved = report.candidates.iter().filter(|c| !is_estimate(c.value));
            solved.inspect(|candidate| assert!(last.candidates.contains(candidate))).count()
        };
        assert!(reports.iter().map(solved).is_sorted_by(|a, b| a < b));
        most_reports = most_reports.max(reports.len());
    }
    assert_eq!(most_reports, 8);
}

#[test]
fn a_large_board_gets_estimates_beside_the_quick_wins() {
    let mut player = Engine::new(SMALL);
    let limits = Limits::new(Budget::Nodes(200_000));
    let analysis = player.analyse(&played(size(9, 9), "5566"), &limits, &mut |_| {});
    assert!(!analysis.complete);
    assert_eq!(analysis.candidates.len(), 9);
    assert_eq!(analysis.candidates[0].value, Value::Win { moves: 2 });

    let analysis = player.analyse(&played(size(9, 9), ""), &limits, &mut |_| {});
    assert!((3..=5).contains(&analysis.candidates[0].cell.column()));
    for candidate in analysis.candidates {
        assert!(matches!(candidate.value, Value::Estimate { chance: 0.2..0.8 }), "{candidate:?}");
    }
}

#[test]
fn a_spent_budget_claims_nothing_false() {
    let (mut hurried, mut patient) = (Engine::new(SMALL), Engine::new(SMALL));
    let mut rng = rng(3);
    let mut incomplete = 0;
    for nodes in (0..20).map(|step| step * 3000) {
        let position = opening(14, &mut rng);
        let quick = hurried.analyse(&position, &Limits::new(Budget::Nodes(nodes)), &mut |_| {});
        incomplete += usize::from(!quick.complete);
        for exact in analyse(&mut patient, &position).candidates {
            let claim = quick.candidates.iter().find(|c| c.cell == exact.cell).unwrap().value;
            if !is_estimate(claim) {
                let [claim, truth] = [claim, exact.value].map(|value| score_of(value, &position));
                assert!(claim.signum() == truth.signum() && claim.abs() <= truth.abs());
            }
        }
    }
    assert!(incomplete > 0);
}

#[test]
fn a_finished_game_has_no_candidates() {
    let analysis = analyse(&mut Engine::new(SMALL), &played(Variant::FOUR, "1122334"));
    assert_eq!(analysis, Analysis { candidates: Vec::new(), complete: true });
}

#[test]
fn one_move_can_be_valued() {
    let (mut player, position) = (Engine::new(SMALL), played(Variant::FOUR, "4455"));
    let mut value = |cell| player.analyse_move(&position, cell, &unlimited()).map(|c| c.value);
    assert_eq!(value(Cell::new(2, 0)), Ok(Value::Win { moves: 2 }));
    let cell = Cell::new(2, 1);
    assert_eq!(value(cell), Err(MoveError::Floating { cell }));
}
