//! What is said of a wrong move is true.

use inarow_engine::{Value, five};
use inarow_rules::{Cell, Family, Position};

use super::{
    check_course, name,
    oracle::{self, Oracle},
    picked,
};
use crate::{
    lesson::{
        LessonAttempt,
        attempt::Phase,
        fault::{Fault, Refutation},
        script::{Goal, Kind},
    },
    line,
};

/// Of the points of five in a row that have no sentence of their own, one in so many is tried.
const SAMPLED: usize = 37;

fn is_true(
    oracle: &mut Oracle,
    before: &Position,
    cell: Cell,
    goal: Goal,
    (fault, line): &Refutation,
) -> bool {
    let (own, other) = (before.turn(), before.turn().other());
    let after = || before.after(cell).unwrap();
    let replied = || after().after(line[0]).unwrap();
    let is_forcing =
        || !["quiet", "odd-threat", "even-threat"].contains(&oracle::shape(before, cell));
    let is_threat = |color| oracle::threats(before, color).contains(&cell);
    match *fault {
        Fault::MissedWin => !oracle::wins(before, own).is_empty(),
        Fault::Unblocked => {
            oracle::wins(before, other).contains(&line[0]) && line::wins(&after(), line)
        }
        Fault::Under => *line == [oracle::above(cell)] && line::wins(&after(), line),
        Fault::Fork => oracle::wins(&replied(), other).len() > 1 && line::wins(&after(), line),
        Fault::Loses { moves } => {
            let is_whole = line::wins(&after(), line) && line::moves(line) <= moves;
            wins_with(oracle, &after(), line[0], moves) && (is_whole || moves > 7)
        }
        Fault::Spoils => *line == [oracle::above(cell)] && oracle::wins(&after(), own) == *line,
        Fault::Draws => oracle.values(&replied())[0].1 == Value::Draw,
        Fault::Slower { moves } => oracle.values(before).contains(&(cell, Value::Win { moves })),
        Fault::Blocked | Fault::TooSlow => {
            let Goal::Win { moves } = goal else { return false };
            let is_named_rightly = (*fault == Fault::Blocked) == is_forcing();
            is_named_rightly && !wins(oracle, &replied(), moves - 1)
        }
        Fault::NoFour => !oracle::forcing_moves(before).contains(&cell),
        Fault::RunEnds => !oracle::has_run(&replied(), oracle::LONGEST_RUN),
        Fault::FewTwos { count } => oracle::open_twos(before, cell) == count,
        Fault::NotQuiet => is_forcing(),
        Fault::NothingPrepared => !oracle::has_run(&oracle::passed(&after()), oracle::LONGEST_RUN),
        Fault::FewerLines { count } => oracle::lines_through(before, cell).len() == count,
        Fault::NoThreat { color, count } => !is_threat(color) && count < 4,
        Fault::SafeColumn => !oracle::unsafe_columns(before).contains(&cell),
        Fault::LiveThreat => is_threat(own) && !oracle::dead_threats(before).contains(&cell),
        Fault::Allowed => before.forbidden_at(cell).is_none(),
    }
}

fn wins(oracle: &mut Oracle, position: &Position, moves: u16) -> bool {
    if oracle::is_four(position) {
        return position.outcome().is_none() && !oracle.winning(position, moves).is_empty();
    }
    oracle::is_proved(|limits| five::prove(position, moves, limits))
}

fn wins_with(oracle: &mut Oracle, position: &Position, cell: Cell, moves: u16) -> bool {
    if oracle::is_four(position) {
        return oracle.winning(position, moves).contains(&cell);
    }
    oracle::is_proved(|limits| five::prove_move(position, cell, moves, limits).unwrap())
}

fn check_wrong_moves(attempt: &LessonAttempt, oracle: &mut Oracle) -> usize {
    let step = attempt.step();
    let is_tried = |&(place, cell): &(usize, Cell)| {
        oracle::is_four(&step.start)
            || (place + attempt.index).is_multiple_of(SAMPLED)
            || step.remark(&cell.to_string()).is_some()
    };
    let can_be_picked = |&cell: &Cell| match step.takes_any_cell() {
        true => step.start.board().is_free(cell),
        false => step.start.check(cell).is_ok(),
    };
    let cells = step.start.variant().cells().filter(can_be_picked).enumerate().filter(is_tried);
    let mut wrong = 0;
    for (_, cell) in cells {
        let next = picked(attempt, cell, oracle);
        if let Phase::Wrong(_, refutation) = &next.phase {
            let holds = is_true(oracle, &step.start, cell, step.goal.unwrap(), refutation);
            assert!(holds, "{}: {cell}: {refutation:?}", name(attempt));
            assert_eq!(next.remark(), step.remark(&cell.to_string()));
            wrong += 1;
        }
    }
    wrong
}

fn check_faults(family: Family) {
    let mut wrong = 0;
    check_course(family, |attempt, oracle| {
        if !matches!(attempt.step().kind, Kind::Show | Kind::Ask) {
            wrong += check_wrong_moves(attempt, oracle);
        }
    });
    assert!(wrong > 150, "{wrong}");
}

#[test]
fn a_wrong_disc_is_answered_by_what_it_really_allows() {
    check_faults(Family::Four);
}

#[test]
fn a_wrong_stone_is_answered_by_what_it_really_allows() {
    check_faults(Family::Five);
}
