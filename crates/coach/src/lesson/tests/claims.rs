//! Puts a script's goals and claims to the oracle.

use inarow_engine::{
    Budget, Limits, Value,
    five::{self, Proof},
};
use inarow_rules::{Cell, Color, Direction, Position};

use super::{
    name,
    oracle::{self, LONGEST_RUN, Oracle},
};
use crate::{
    lesson::{
        LessonAttempt,
        parse::{self, list, split},
        script::{Goal, Mark},
    },
    line,
};

/// Every cell that meets `goal`, in order.
pub(super) fn cells(oracle: &mut Oracle, position: &Position, goal: Goal) -> Vec<Cell> {
    let lines = |&cell: &Cell| oracle::lines_through(position, cell).len();
    match goal {
        Goal::Win { moves } => oracle.winning(position, moves),
        Goal::Safe { moves } => oracle.safe(position, moves),
        Goal::Best => oracle.best(position),
        Goal::Run if oracle::has_run(position, 1) => oracle::run_starts(position, 1),
        Goal::Run => oracle::run_starts(position, LONGEST_RUN),
        Goal::Twos { count } => {
            position.legal().filter(|&cell| oracle::open_twos(position, cell) >= count).collect()
        }
        Goal::Prepare => oracle::quiet_threats(position),
        Goal::Busiest => {
            let most = position.legal().map(|cell| lines(&cell)).max();
            position.legal().filter(|cell| Some(lines(cell)) == most).collect()
        }
        Goal::Threats => oracle::threats(position, position.turn().other()),
        Goal::Unsafe => oracle::unsafe_columns(position),
        Goal::Useless => oracle::dead_threats(position),
        Goal::Fours => oracle::forcing_moves(position),
        Goal::Fouls => position.forbidden().into_iter().map(|point| point.cell).collect(),
        _ => panic!("no cell is the answer to {goal:?}"),
    }
}

/// Who wins with best play. In five in a row, one side must have a proof.
pub(super) fn winner(oracle: &mut Oracle, position: &Position) -> Option<Color> {
    if let Some(outcome) = position.outcome() {
        return outcome.winner;
    }
    if !oracle::is_four(position) {
        assert!(is_proved(position, 10, 200_000), "no proof for {position:?}");
        return Some(position.turn());
    }
    match oracle.values(position)[0].1 {
        Value::Win { .. } => Some(position.turn()),
        Value::Loss { .. } => Some(position.turn().other()),
        _ => None,
    }
}

fn is_proved(position: &Position, moves: u16, nodes: u64) -> bool {
    matches!(five::prove(position, moves, &Limits::new(Budget::Nodes(nodes))), Proof::Proved { .. })
}

/// A move that is praised loses nothing: exactly so in four in a row, and else as far as a search sees.
pub(super) fn check_sound(oracle: &mut Oracle, position: &Position, cell: Cell, name: &str) {
    let after = position.after(cell).unwrap();
    if oracle::is_four(position) {
        assert_ne!(winner(oracle, &after), Some(after.turn()), "{name}: {cell} loses");
    } else {
        assert!(!is_proved(&after, 6, 5_000), "{name}: {cell} loses");
    }
}

pub(super) fn is_answer(
    oracle: &mut Oracle,
    position: &Position,
    goal: Goal,
    option: &str,
) -> bool {
    let leader = |oracle: &mut Oracle, position: &Position| match oracle.estimate(position) {
        ..0.35 => "second",
        0.4..0.6 => "even",
        0.65.. => "first",
        estimate => panic!("{estimate} is neither even nor clear: {position:?}"),
    };
    match goal {
        Goal::Winner => {
            winner(oracle, position).map_or("draw", |it| ["first", "second"][it.index()]) == option
        }
        Goal::Lines { cell } => oracle::lines_through(position, cell).len().to_string() == option,
        Goal::Leader => leader(oracle, position) == option,
        Goal::Fair => leader(oracle, &position.after(option.parse().unwrap()).unwrap()) == "even",
        _ => panic!("{goal:?} has no options"),
    }
}

/// CONTRIBUTING.md lists the claims.
pub(super) fn holds(oracle: &mut Oracle, position: &Position, claim: &str) -> bool {
    match split(claim) {
        ("after", rest) => {
            let (moves, claim) = rest.split_once(": ").unwrap();
            let play = |position: Position, word: &str| match word {
                "pass" => oracle::passed(&position),
                cell => position.after(cell.parse().unwrap()).unwrap(),
            };
            holds(oracle, &moves.split(' ').fold(position.clone(), play), claim)
        }
        ("makes", rest) => {
            let (shape, cells) = split(rest);
            list(cells).unwrap().into_iter().all(|cell| oracle::shape(position, cell) == shape)
        }
        ("forces", rest) => forces(position, &list(rest).unwrap()),
        ("follow-up", "") => oracle::follow_up_wins(position),
        ("pair", rest) => is_pair(position, &list(rest).unwrap()),
        _ => {
            let (goal, answer) = claim.split_once(" = ").unwrap();
            match parse::goal(goal).unwrap() {
                goal @ (Goal::Winner | Goal::Lines { .. } | Goal::Leader) => {
                    is_answer(oracle, position, goal, answer)
                }
                goal if answer == "none" => cells(oracle, position, goal).is_empty(),
                goal => cells(oracle, position, goal) == list(answer).unwrap(),
            }
        }
    }
}

/// Whether each of the mover's moves threatens to win at once, and each reply is a block.
fn forces(position: &Position, moves: &[Cell]) -> bool {
    (1..moves.len()).step_by(2).all(|ply| {
        let reached = line::follow(position, &moves[..ply]).unwrap();
        oracle::wins(&reached, position.turn()).contains(&moves[ply])
            && oracle::wins(&reached, reached.turn()).is_empty()
    })
}

/// Whether the opponent has just taken one cell, the other can be played, and both lie on a line
/// that the opponent can still complete.
fn is_pair(position: &Position, cells: &[Cell]) -> bool {
    let is_open = |line: &Vec<Cell>| {
        line.contains(&cells[1])
            && line.iter().all(|&at| position.board().get(at) != Some(position.turn()))
    };
    position.board().get(cells[0]) == Some(position.turn().other())
        && position.check(cells[1]).is_ok()
        && oracle::lines_through(position, cells[0]).iter().any(is_open)
}

/// Whatever is drawn is possible: lines can be played, loops are straight, and ghosts are on free cells.
pub(super) fn check_marks(attempt: &LessonAttempt) {
    let (step, name) = (attempt.step(), name(attempt));
    let (start, variant) = (&step.start, step.start.variant());
    for caption in [&step.before, &step.after] {
        assert!(line::follow(start, &caption.line).is_some(), "{name}");
        for mark in &caption.marks {
            let is_sound = match mark {
                Mark::Ring { cell } | Mark::Good { cell } | Mark::Bad { cell } => {
                    variant.contains(*cell)
                }
                Mark::Ghost { cell, .. } => start.board().is_free(*cell),
                Mark::Tag { cell, .. } => variant.contains(*cell),
                &Mark::Loop { cells: [from, to], .. } => Direction::ALL
                    .into_iter()
                    .any(|way| (-6..=6).any(|steps| from.step(way, steps) == Some(to))),
            };
            assert!(is_sound, "{name}: {mark:?}");
        }
    }
    let right = step.next_moves(&[]);
    assert!(
        step.wrong.iter().all(|it| !it.0.parse().is_ok_and(|at| right.contains(&at))),
        "{name}"
    );
}
