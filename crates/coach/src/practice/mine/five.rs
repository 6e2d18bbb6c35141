//! Puzzles of five in a row. A win is proved against every defence. A defence is proved to stop
//! the threat, and withstands a bounded search for any other win.

use inarow_engine::{
    Budget, Engine, Limits, Stop,
    five::{self, Proof},
};
use inarow_rules::{Cell, Position};

use super::found::Found;
use crate::{
    PuzzleTheme as T, line,
    practice::{
        fours,
        rated::{DEFENCE_MOVES, STRICT_MOVES},
    },
    shapes::{caro_blocks, immediate_wins, most_in_line, passed},
    value::ValueExt,
};

/// The budget for a first look for a win.
const QUICK_NODES: u64 = 1_000;
/// The budget for asking whether one point wins.
const POINT_NODES: u64 = 400;
/// The budget for looking for a loss at any distance after a defence.
const SEARCH_NODES: u64 = 12_000;
/// The budget for showing that there is no win. A position that needs more is passed over.
const DISPROOF_NODES: u64 = 20_000;
/// The longest threat to defend against. Beyond it, a search of every point takes too long.
const DISPROOF_MOVES: u16 = 4;
/// With more right points, a guess would do.
const MOST_ANSWERS: usize = 3;

/// `wanted` are the lengths that are of use.
pub(super) fn find(engine: &mut Engine, at: &Position, theme: T, wanted: &[u16]) -> Option<Found> {
    let [own, other] = [at.turn(), at.turn().other()].map(|color| immediate_wins(at, color));
    let one_move = |cell| Found { moves: 1, solution: vec![cell], answers: vec![cell] };
    let (longest, blocks) = (*wanted.iter().max()?, caro_blocks(at, &other));
    match (theme, own.as_slice(), other.as_slice()) {
        (T::WinInOne, &[cell], _) => Some(one_move(cell)),
        (T::Block, [], _) if !blocks.is_empty() => {
            let &cell = blocks.iter().find(|&&it| loss(engine, at, it, SEARCH_NODES).is_none())?;
            Some(Found { answers: blocks, ..one_move(cell) })
        }
        (T::Block, [], &[cell]) => {
            loss(engine, at, cell, SEARCH_NODES).is_none().then(|| one_move(cell))
        }
        (T::StopThree | T::Defence, [], []) => defence(engine, at, theme, wanted),
        (T::OpenFour | T::FourThree | T::RunOfFours | T::ForbiddenTrap, [], []) => {
            win(at, theme, run(at, None, longest)?, wanted)
        }
        (T::Fork | T::ThreatSequence, [], []) => {
            if theme != T::Fork && run(at, None, fours::LONGEST).is_some() {
                return None;
            }
            let Proof::Proved { moves, line } = prove(at, longest, QUICK_NODES) else {
                return None;
            };
            (line::moves(&line) == moves).then(|| win(at, theme, line, wanted))?
        }
        _ => None,
    }
}

fn run(position: &Position, first: Option<Cell>, moves: u16) -> Option<Vec<Cell>> {
    fours::shortest(position, first, moves, &Stop::default())
}

fn prove(position: &Position, moves: u16, nodes: u64) -> Proof {
    five::prove(position, moves, &Limits::new(Budget::Nodes(nodes)))
}

/// Whether a quick look shows `cell` to win within `moves`, or where those are many, by any run.
pub(super) fn wins_with(position: &Position, cell: Cell, moves: u16) -> bool {
    let proof = five::prove_move(position, cell, moves, &Limits::new(Budget::Nodes(POINT_NODES)));
    matches!(proof, Ok(Proof::Proved { .. }))
        || moves > STRICT_MOVES && run(position, Some(cell), fours::LONGEST).is_some()
}

/// `solution` is a proved win. No quicker one may be found, and few other points may win as soon.
fn win(position: &Position, theme: T, solution: Vec<Cell>, wanted: &[u16]) -> Option<Found> {
    let moves = line::moves(&solution);
    if !wanted.contains(&moves) || T::of_win(position, &solution) != Some(theme) {
        return None;
    }
    let is_quickest = match moves - 1 {
        fewer @ ..=STRICT_MOVES => prove(position, fewer, DISPROOF_NODES) == Proof::Disproved,
        fewer => !matches!(prove(position, fewer, 2 * QUICK_NODES), Proof::Proved { .. }),
    };
    if !is_quickest {
        return None;
    }
    let points: Vec<_> = position.legal().filter(|&cell| builds(position, cell)).collect();
    let others = points.iter().filter(|&&it| it != solution[0] && wins_with(position, it, moves));
    // The fours of a long run can often be played in another order.
    let most = if moves > 2 * STRICT_MOVES { 2 * MOST_ANSWERS } else { MOST_ANSWERS };
    let answers: Vec<_> = solution[..1].iter().chain(others.take(most)).copied().collect();
    (answers.len() <= most).then_some(Found { moves, solution, answers })
}

/// Whether `cell` is the third stone or more of the side to move in some five points of a line.
fn builds(position: &Position, cell: Cell) -> bool {
    most_in_line(position, cell, position.turn()) >= 2
}

/// The opponent threatens a run of fours, and every point but a few is proved to lose.
fn defence(engine: &mut Engine, position: &Position, theme: T, wanted: &[u16]) -> Option<Found> {
    let ignored = passed(position);
    let threat = run(&ignored, None, DISPROOF_MOVES)?;
    let moves = Some(line::moves(&threat)).filter(|moves| wanted.contains(moves))?;
    let after = |cell| position.after(cell).expect("the cell is legal");
    // A four of the player's own would only put the question off.
    let makes_four = |cell| !immediate_wins(&after(cell), position.turn()).is_empty();
    if position.legal().any(|cell| builds(position, cell) && makes_four(cell)) {
        return None;
    }
    let mut answers = Vec::new();
    for cell in position.legal().filter(|&cell| run(&after(cell), None, DEFENCE_MOVES).is_none()) {
        match loss(engine, position, cell, QUICK_NODES) {
            None if answers.len() < MOST_ANSWERS => answers.push(cell),
            Some(..=DEFENCE_MOVES) => {}
            // Too many points would be accepted, or one that only loses more slowly.
            _ => return None,
        }
    }
    let (&best, is_plain_three) = (answers.first()?, moves == 2 && answers.len() > 1);
    let is_stopped = |&cell: &Cell| {
        prove(&after(cell), moves.max(STRICT_MOVES), DISPROOF_NODES) == Proof::Disproved
    };
    let is_fit = is_plain_three == (theme == T::StopThree)
        && answers.iter().all(|&cell| loss(engine, position, cell, SEARCH_NODES).is_none())
        && answers.iter().all(is_stopped);
    is_fit.then(|| Found { moves, solution: vec![best], answers })
}

/// In how many moves `cell` loses, if a search of so many `nodes` shows that it does.
fn loss(engine: &mut Engine, position: &Position, cell: Cell, nodes: u64) -> Option<u16> {
    engine.analyse_move(position, cell, &Limits::new(Budget::Nodes(nodes))).ok()?.value.loss()
}
