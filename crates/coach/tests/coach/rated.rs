//! The rated puzzles. The solver, the prover and the independent search check a seeded sample, and
//! with `--ignored` all of them.

use std::collections::HashSet;

use inarow_coach::{
    Miss, Puzzle, PuzzleGoal, PuzzleTheme as Theme, RatedPuzzle, Response, Ruling,
    tools::mine_theme,
};
use inarow_engine::{
    Budget, Engine, Limits, Player, Stop, Value,
    five::{self, Proof},
};
use inarow_rules::{Action, Cell, Family, Position, RuleSet, Variant};

use crate::{
    check,
    fixtures::{cell, engine, four, last_move},
};

/// Picks the sample. Any other number checks other puzzles.
const SEED: usize = 7_919;

fn of_theme(family: Family, theme: Theme) -> Vec<&'static RatedPuzzle> {
    RatedPuzzle::all(family).iter().filter(|puzzle| puzzle.theme() == theme).collect()
}

/// So many puzzles of each theme.
fn sample(family: Family, each: usize) -> impl Iterator<Item = &'static RatedPuzzle> {
    Theme::of(family).flat_map(move |theme| {
        let all = of_theme(family, theme);
        (1..=each).map(move |number| all[number * SEED % all.len()])
    })
}

fn position(puzzle: &Puzzle) -> Position {
    puzzle.start().unwrap().position().clone()
}

fn respond(puzzle: &Puzzle, cell: Cell, engine: &mut Engine) -> Response {
    puzzle.respond(&puzzle.start().unwrap(), cell, None, engine, &Stop::default()).unwrap()
}

#[test]
fn each_game_has_1500_distinct_puzzles_in_eight_themes_and_the_easy_ones_are_sparse() {
    for (family, rules) in [(Family::Four, RuleSet::Four), (Family::Five, RuleSet::Freestyle)] {
        let (all, mut shapes) = (RatedPuzzle::all(family), HashSet::new());
        assert!(all.len() >= 1500 && Theme::of(family).count() >= 8);
        assert!(Theme::of(family).all(|theme| of_theme(family, theme).len() >= 20));
        for rated in all {
            let Puzzle { stones, turn, .. } = rated.puzzle();
            let shape = Position::from_stones(Variant::usual(rules), &stones, turn).unwrap();
            assert!(shapes.insert(shape.key()), "{rated:?} is there twice");
            assert!(rated.rating() >= 800 || stones.len() <= 18, "{rated:?} is crowded");
        }
        for band in (300..1900).step_by(400).map(|low| low..low + 400) {
            assert!(all.iter().filter(|it| band.contains(&it.rating())).count() >= 50, "{band:?}");
        }
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_a_year() {
    for family in Family::ALL {
        let year = (20_000..20_366).map(|day| RatedPuzzle::daily(family, day).moves());
        assert_eq!(year.collect::<HashSet<_>>().len(), 366);
    }
}

#[test]
fn a_sample_of_the_rated_puzzles_is_confirmed() {
    let mut engine = engine();
    sample(Family::Four, 8).chain(sample(Family::Five, 4)).for_each(|it| confirm(it, &mut engine));
}

#[test]
fn caro_has_puzzles_of_seven_themes_and_one_of_each_is_confirmed() {
    let mut engine = engine();
    let pick = |theme| {
        let mut all = of_theme(Family::Five, theme);
        all.retain(|it| it.rules() == RuleSet::Caro);
        (all.len() >= 10).then(|| all[SEED % all.len()])
    };
    let sample: Vec<_> = Theme::of(Family::Five).filter_map(pick).collect();
    assert_eq!(sample.len(), 7);
    sample.into_iter().for_each(|it| confirm(it, &mut engine));
}

#[test]
#[ignore = "takes a minute"]
fn every_puzzle_of_caro_is_confirmed() {
    let mut engine = engine();
    let all = RatedPuzzle::all(Family::Five).iter().filter(|it| it.rules() == RuleSet::Caro);
    all.for_each(|it| confirm(it, &mut engine));
}

#[test]
#[ignore = "takes minutes"]
fn every_rated_puzzle_is_confirmed() {
    let mut engine = engine();
    Family::ALL.into_iter().flat_map(RatedPuzzle::all).for_each(|it| confirm(it, &mut engine));
}

fn confirm(rated: &RatedPuzzle, engine: &mut Engine) {
    let (puzzle, solution) = (rated.puzzle(), rated.solution());
    let start = position(&puzzle);
    let mut stages = vec![start.clone()];
    solution.iter().for_each(|&cell| stages.push(stages[stages.len() - 1].after(cell).unwrap()));
    let is_defence = matches!(puzzle.goal, PuzzleGoal::Defend { .. } | PuzzleGoal::Hold);
    let winner = stages[solution.len()].outcome().and_then(|outcome| outcome.winner);
    assert_eq!(winner, (!is_defence).then_some(puzzle.turn), "{rated:?}");
    if is_defence {
        let loses = |at| check::wins_within(&start.after(at).unwrap(), 4);
        assert!(start.legal().any(loses) || rated.theme() == Theme::OnlyMove, "{rated:?}");
    }
    // The computer's replies come from the solution, so each of the player's moves must stand.
    for ply in (0..solution.len()).step_by(2) {
        let moves = (solution.len() - ply).div_ceil(2) as u16;
        let (at, cell, win) = (&stages[ply], solution[ply], (!is_defence).then_some(moves));
        let holds = match rated.rules().family() {
            Family::Four => holds_in_four(engine, at, cell, win),
            Family::Five => holds_in_five(rated.theme(), &stages[ply..], cell, win),
        };
        assert!(holds, "{cell} in {rated:?}");
    }
}

fn value(engine: &mut Engine, position: &Position, cell: Cell) -> Value {
    engine.analyse_move(position, cell, &Limits::new(Budget::Unlimited)).unwrap().value
}

/// `win` is the exact length of the win, or `None` for a defence.
fn holds_in_four(engine: &mut Engine, position: &Position, cell: Cell, win: Option<u16>) -> bool {
    let best = engine.analyse(position, &Limits::new(Budget::Unlimited), &mut |_| ());
    match (value(engine, position, cell), win) {
        (value, Some(moves)) => value == Value::Win { moves } && best.candidates[0].value == value,
        (value, None) => !matches!(value, Value::Loss { .. }),
    }
}

/// `stages` start before `cell`, and go on to the end of the solution.
fn holds_in_five(theme: Theme, stages: &[Position], cell: Cell, win: Option<u16>) -> bool {
    let limits = Limits::new(Budget::Nodes(100_000));
    match (theme, win) {
        (Theme::Block, _) => !check::wins_within(&stages[1], 3),
        (_, None) => five::prove(&stages[1], 3, &limits) == Proof::Disproved,
        (Theme::RunOfFours, Some(moves @ 2..)) if stages[0].variant().rules() == RuleSet::Caro => {
            check::has_won(&stages[1], |next| check::surely_wins_within(next, moves - 1))
        }
        // The reply is the only one that does not lose at once, and the next stage is checked too.
        (Theme::RunOfFours | Theme::ForbiddenTrap, Some(2..)) => {
            check::has_won(&stages[1], |next| {
                next == &stages[2] || next.legal().any(|at| next.board().wins_at(at, next.turn()))
            })
        }
        (_, Some(moves)) => {
            matches!(five::prove_move(&stages[0], cell, moves, &limits), Ok(Proof::Proved { .. }))
        }
    }
}

#[test]
fn exactly_the_right_columns_are_accepted_and_each_wrong_one_is_explained() {
    let mut engine = engine();
    for rated in sample(Family::Four, 2) {
        let puzzle = rated.puzzle();
        let start = position(&puzzle);
        for cell in start.legal() {
            let value = value(&mut engine, &start, cell);
            let is_right = match (puzzle.goal, value) {
                (PuzzleGoal::QuickWin { moves: most }, Value::Win { moves }) => moves <= most,
                (_, Value::Win { .. }) | (PuzzleGoal::Hold, Value::Draw) => true,
                (PuzzleGoal::Defend { .. }, _) => value != Value::Loss { moves: 1 },
                _ => false,
            };
            let Response { ruling, idea, miss, .. } = respond(&puzzle, cell, &mut engine);
            let told = (!matches!(ruling, Ruling::Failed { .. }), idea.is_some(), miss.is_none());
            assert_eq!(told, (is_right, is_right, is_right), "{cell} in {rated:?}");
            match miss {
                Some(Miss::Loses { moves, .. }) => assert_eq!(value, Value::Loss { moves }),
                Some(Miss::Slower { moves }) => assert_eq!(value, Value::Win { moves }),
                Some(Miss::Unblocked { .. } | Miss::OpensCell { .. }) => {
                    assert_eq!(value, Value::Loss { moves: 1 });
                }
                Some(_) => assert!(matches!(value, Value::Draw | Value::Loss { moves: 6.. })),
                None => {}
            }
        }
    }
}

#[test]
fn an_accepted_point_is_right_by_the_independent_search() {
    let mut engine = engine();
    for theme in [Theme::OpenFour, Theme::FourThree, Theme::Fork, Theme::StopThree] {
        let rated = of_theme(Family::Five, theme)[SEED % 20];
        let (puzzle, first) = (rated.puzzle(), rated.solution()[0]);
        let start = position(&puzzle);
        let is_near =
            |at: &Cell| at.column().abs_diff(first.column()) + at.row().abs_diff(first.row()) <= 1;
        for cell in start.legal().filter(is_near) {
            let next = start.after(cell).unwrap();
            let is_right = match puzzle.goal {
                PuzzleGoal::QuickWin { moves } => {
                    check::has_won(&next, |at| check::wins_within(at, moves - 1))
                }
                _ => !check::wins_within(&next, 3),
            };
            let is_accepted = respond(&puzzle, cell, &mut engine).miss.is_none();
            assert!(is_right || !is_accepted, "{cell} in {rated:?}");
            assert!(is_accepted || cell != first, "{rated:?}");
        }
    }
}

#[test]
fn the_longest_run_of_fours_is_accepted_without_its_script() {
    let runs = of_theme(Family::Five, Theme::RunOfFours);
    let rated = runs.into_iter().max_by_key(|it| it.solution().len()).unwrap();
    let response = respond(&rated.puzzle(), rated.solution()[0], &mut engine());
    assert!(matches!(response.ruling, Ruling::Continues { .. }), "{rated:?}");
}

#[test]
fn the_computer_keeps_to_the_script_and_a_hint_points_along_it() {
    let (mut engine, stop) = (engine(), Stop::default());
    for rated in Family::ALL.into_iter().flat_map(|family| sample(family, 2)) {
        let (puzzle, script) = (rated.puzzle(), rated.script());
        let mut attempt = puzzle.start().unwrap();
        assert_eq!(puzzle.hint(&attempt, &script).unwrap().idea, Some(rated.theme()));
        loop {
            let cell = puzzle.hint(&attempt, &script).unwrap().cell;
            let response = puzzle.respond(&attempt, cell, Some(&script), &mut engine, &stop);
            attempt.play(Action::Place(cell)).unwrap();
            match response.unwrap().ruling {
                Ruling::Continues { reply, .. } => attempt.play(reply).unwrap(),
                ruling => break assert_eq!(ruling, Ruling::Solved),
            }
        }
        let shown = if puzzle.goal == PuzzleGoal::KeepWin { 1 } else { usize::MAX };
        assert!(attempt.cells().eq(rated.solution().into_iter().take(shown)), "{rated:?}");
    }
}

#[test]
fn one_right_move_keeps_a_deep_win() {
    let mistake = Puzzle::from_mistake(&four("4455"), &last_move(&four("4455"))).unwrap();
    let turn = mistake.turn.other();
    let puzzle = Puzzle { stones: Vec::new(), turn, goal: PuzzleGoal::KeepWin, ..mistake };
    let mut engine = engine();
    assert_eq!(respond(&puzzle, cell("d1"), &mut engine).ruling, Ruling::Solved);
    assert!(matches!(respond(&puzzle, cell("c1"), &mut engine).miss, Some(Miss::Escapes { .. })));
}

#[test]
fn the_miner_repeats_itself_and_the_committed_puzzles_are_its_own() {
    let text = mine_theme(Family::Four, Theme::Fork, 3).unwrap();
    assert_eq!(text.lines().count(), 3);
    assert!(text.lines().all(|line| include_str!("../../data/four/fork.txt").contains(line)));
    assert_eq!(mine_theme(Family::Four, Theme::OpenFour, 3), None);
}
