use inarow_coach::{JudgeError, Puzzle, PuzzleGoal, Ruling, Stopped};
use inarow_engine::Stop;
use inarow_rules::{Action, Cell, Color, Game, MoveError, RuleSet};

use crate::{
    check,
    fixtures::{cell, cells, engine, five, four, last_move},
};

fn from_last_move(game: &Game) -> Option<Puzzle> {
    Puzzle::from_mistake(game, &last_move(game))
}

fn judge(puzzle: &Puzzle, name: &str) -> Ruling {
    puzzle.judge(&puzzle.start().unwrap(), cell(name), &mut engine(), &Stop::default()).unwrap()
}

#[test]
fn a_retried_mistake_hides_its_answer_until_asked() {
    let puzzle = from_last_move(&four("4455")).unwrap();
    let attempt = puzzle.start().unwrap();
    assert_eq!((attempt.position(), puzzle.last), (four("445").position(), Some(cell("e1"))));
    let solution = puzzle.solution(&attempt, &mut engine(), &Stop::default()).unwrap();
    assert_eq!(judge(&puzzle, &solution[0].to_string()), Ruling::Solved);
    let text = serde_json::to_string(&puzzle).unwrap();
    assert!(!text.contains(&format!("\"{}\"", solution[0])), "{text}");
    assert_eq!(serde_json::from_str::<Puzzle>(&text).unwrap(), puzzle);
}

#[test]
fn every_defence_that_holds_is_accepted_and_the_others_are_refuted() {
    let puzzle = from_last_move(&four("4455")).unwrap();
    assert_eq!(puzzle.goal, PuzzleGoal::Defend { moves: 5 });
    let position = four("445").position().clone();
    for cell in position.legal() {
        let loses = check::wins_within(&position.after(cell).unwrap(), 5);
        assert_eq!(judge(&puzzle, &cell.to_string()) != Ruling::Solved, loses, "{cell}");
    }
    assert_eq!(judge(&puzzle, "e2"), Ruling::Failed { refutation: cells("c1 b1 f1") });
}

#[test]
fn a_subtle_move_or_another_games_mistake_makes_no_puzzle() {
    assert_eq!(from_last_move(&four("4444536734713327")), None);
    assert_eq!(Puzzle::from_mistake(&four("44"), &last_move(&four("4455"))), None);
}

#[test]
fn the_same_position_is_the_same_puzzle_for_ever() {
    let id = |columns| from_last_move(&four(columns)).unwrap().id.to_string();
    assert_eq!(id("4455"), id("4451"));
    assert_ne!(id("4455"), id("4433"));
    assert_eq!(id("4455"), "9e39af8ed235e393c4ad01097ee2fb4d");
}

#[test]
fn a_four_only_postpones_the_question() {
    let stones = ["h8 i8 k8 a1", "b1 c1 d1 h9"];
    let puzzle = from_last_move(&five(RuleSet::Freestyle, stones, Color::Second, "o15")).unwrap();
    let reply = Action::Place(cell("f1"));
    assert_eq!(judge(&puzzle, "e1"), Ruling::Continues { reply, moves: None });
    assert_eq!(judge(&puzzle, "j8"), Ruling::Solved);
    assert!(matches!(judge(&puzzle, "o15"), Ruling::Failed { .. }));
}

/// White is to move, and must leave Black no win in two.
fn defend_against_a_three(stones: [&str; 2]) -> Puzzle {
    let game = five(RuleSet::Freestyle, stones, Color::Second, "");
    Puzzle {
        variant: game.variant(),
        stones: game.start().setup.clone(),
        turn: Color::Second,
        goal: PuzzleGoal::Defend { moves: 2 },
        ..from_last_move(&four("4455")).unwrap()
    }
}

fn solution(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.solution(&puzzle.start().unwrap(), &mut engine(), &Stop::default()).unwrap()
}

#[test]
fn a_four_is_enough_where_no_move_does_more() {
    let moves = "h9 g10 g11 e12 h10 h11 i9 f12 h12 i13 f9 f10 e11 g9 \
                 j10 k9 h8 g7 j8 k7 k8 i8 h7 h6 g8 e10 j11 i10";
    let puzzle = from_last_move(&five(RuleSet::Freestyle, ["", ""], Color::First, moves)).unwrap();
    assert_eq!(puzzle.goal, PuzzleGoal::Defend { moves: 4 });
    assert_eq!(solution(&puzzle)[..2], cells("d10 c10"));
    assert_eq!(judge(&puzzle, "d10"), Ruling::Solved);
}

#[test]
fn a_four_that_throws_the_defence_away_fails() {
    // The block at f3 gives Black a second three.
    let puzzle = defend_against_a_three(["j10 k10 l10 f4 f5 a3", "b3 c3 d3"]);
    let Ruling::Failed { refutation } = judge(&puzzle, "e3") else { panic!("e3 is accepted") };
    assert_eq!(refutation[0], cell("f3"));
    assert_eq!(judge(&puzzle, &solution(&puzzle)[0].to_string()), Ruling::Solved);
}

#[test]
fn a_solution_is_never_empty() {
    let lost = defend_against_a_three(["j10 k10 l10 f3 f4 f5", "a1"]);
    assert!(cells("i10 m10 f2 f6").contains(&solution(&lost)[0]));
    let hurried = Puzzle { turn: Color::First, goal: PuzzleGoal::QuickWin { moves: 1 }, ..lost };
    assert_eq!(solution(&hurried).len(), 3);
    let over = hurried.solution(&four("1122334"), &mut engine(), &Stop::default());
    assert_eq!(over, Err(JudgeError::Illegal(MoveError::GameOver)));
}

#[test]
fn a_slower_win_is_accepted_unless_slowness_was_the_fault() {
    let stones = ["h8 i8 j8 k8 b1 c1 d1", "g8 a1 h10 j5 m12 n3 c13"];
    let quick = from_last_move(&five(RuleSet::Freestyle, stones, Color::First, "e1")).unwrap();
    assert_eq!(quick.goal, PuzzleGoal::QuickWin { moves: 1 });
    assert!(matches!(judge(&quick, "e1"), Ruling::Failed { .. }));
    assert_eq!(judge(&quick, "l8"), Ruling::Solved);
    let any = Puzzle { goal: PuzzleGoal::Win { moves: 1 }, ..quick };
    assert!(matches!(judge(&any, "e1"), Ruling::Continues { moves: Some(1), .. }));
}

#[test]
fn an_illegal_move_or_a_stop_is_no_ruling() {
    let puzzle = from_last_move(&four("4455")).unwrap();
    let (attempt, stop) = (puzzle.start().unwrap(), Stop::default());
    let judge = |name| puzzle.judge(&attempt, cell(name), &mut engine(), &stop);
    assert_eq!(judge("d1"), Err(JudgeError::Illegal(MoveError::Occupied { cell: cell("d1") })));
    stop.raise();
    assert_eq!(judge("c1"), Err(JudgeError::Stopped(Stopped)));
    assert_eq!(puzzle.solution(&attempt, &mut engine(), &stop), Err(JudgeError::Stopped(Stopped)));
}
