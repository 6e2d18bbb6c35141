//! Puzzles of four in a row. The solver values every column of each, so all that they claim is exact.

use std::collections::HashMap;

use inarow_engine::{Budget, Candidate, Engine, Limits, Player, Stop, four::Solver};
use inarow_rules::{Cell, Color, Direction, Position};

use super::found::Found;
use crate::{
    PuzzleTheme as T,
    analyst::Analyst,
    line,
    practice::rated::STRICT_MOVES,
    run,
    shapes::{immediate_wins, passed},
    value::ValueExt,
};

const GLANCE_NODES: u64 = 4_000;
/// With more right columns, a guess would do.
const MOST_ANSWERS: usize = 2;
/// Three in a column are too plain to see on any board but the sparsest.
const MOST_STONES_FOR_A_COLUMN: usize = 9;

/// `wanted` are the lengths that are of use.
pub(super) fn find(
    engine: &mut Engine,
    scout: &mut Solver,
    at: &Position,
    theme: T,
    wanted: &[u16],
) -> Option<Found> {
    let [own, other] = [at.turn(), at.turn().other()].map(|color| immediate_wins(at, color));
    match (theme, own.as_slice(), other.as_slice()) {
        (T::WinInOne, &[cell], _) => one_move(at, cell, at.turn()),
        (T::Block, [], &[cell]) => one_move(at, cell, at.turn().other())
            .filter(|_| columns(engine, at)[0].value.loss().is_none()),
        (T::Defence | T::OnlyMove, [], []) => {
            let most = if theme == T::Defence { MOST_ANSWERS } else { 1 };
            let longest = *wanted.iter().max()?;
            let afters = at.legal().filter_map(|cell| at.after(cell).ok());
            let mut may_hold = |next: &Position| glance(scout, next).is_none_or(|it| it > longest);
            let holding = afters.filter(|next| may_hold(next)).take(most + 1).count();
            let is_threatened = || run::shortest(&passed(at), longest, &Stop::default()).is_some();
            ((1..=most).contains(&holding) && (theme == T::OnlyMove || is_threatened()))
                .then(|| defence(engine, at, most))?
        }
        (T::WinInOne | T::Block, ..) => None,
        (_, [], []) => {
            glance(scout, at).filter(|moves| wanted.contains(moves))?;
            match theme {
                T::QuietMove | T::Zugzwang => quiet_win(engine, at, theme, wanted),
                T::WaitingThreat => waiting_threat(engine, at, wanted),
                _ => run(engine, at, theme, wanted),
            }
        }
        _ => None,
    }
}

/// In how many moves the side to move wins, if that is cheap to find. It spares most positions
/// the solving of every column.
fn glance(scout: &mut Solver, position: &Position) -> Option<u16> {
    let score = scout.solve(position, &Limits::new(Budget::Nodes(GLANCE_NODES))).ok()?.score;
    let turns = (position.variant().cells().count() - position.stone_count()).div_ceil(2);
    (score > 0).then(|| turns as u16 + 1 - score as u16)
}

/// Best first.
pub(super) fn columns(engine: &mut Engine, position: &Position) -> Vec<Candidate> {
    engine.analyse(position, &Limits::new(Budget::Unlimited), &mut |_| ()).candidates
}

fn one_move(position: &Position, cell: Cell, color: Color) -> Option<Found> {
    let is_plain = position.board().run_length(cell, Direction::Column, color) >= 4
        && position.stone_count() > MOST_STONES_FOR_A_COLUMN;
    (!is_plain).then(|| Found { moves: 1, solution: vec![cell], answers: vec![cell] })
}

/// The columns that the puzzle would accept for the quickest win, if they are few.
fn few_answers(columns: &[Candidate], moves: u16) -> Option<Vec<Cell>> {
    let counts = |needed: u16| needed <= moves || moves > STRICT_MOVES;
    let right = columns.iter().filter(|column| column.value.win().is_some_and(counts));
    let answers: Vec<_> = right.map(|column| column.cell).collect();
    let is_sharp = answers.len() <= MOST_ANSWERS && 2 * answers.len() < columns.len();
    (is_sharp && columns[0].value.win() == Some(moves)).then_some(answers)
}

fn run(engine: &mut Engine, position: &Position, theme: T, wanted: &[u16]) -> Option<Found> {
    let solution = run::shortest(position, *wanted.iter().max()?, &Stop::default())?;
    let moves = line::moves(&solution);
    if !wanted.contains(&moves) || T::of_win(position, &solution) != Some(theme) {
        return None;
    }
    Some(Found { moves, solution, answers: few_answers(&columns(engine, position), moves)? })
}

/// The quickest win to its last move, if its length is wanted and few columns are right.
fn best_win(engine: &mut Engine, position: &Position, wanted: &[u16]) -> Option<Found> {
    let columns = columns(engine, position);
    let moves = columns[0].value.win().filter(|moves| wanted.contains(moves))?;
    let answers = few_answers(&columns, moves)?;
    let solution = Analyst::new(engine, &Stop::default()).play_out(position, &columns[0]).ok()?;
    (line::wins(position, &solution) && line::moves(&solution) == moves).then_some(Found {
        moves,
        solution,
        answers,
    })
}

fn quiet_win(engine: &mut Engine, position: &Position, theme: T, wanted: &[u16]) -> Option<Found> {
    if run::shortest(position, run::LONGEST, &Stop::default()).is_some() {
        return None;
    }
    let found = best_win(engine, position, wanted)?;
    let is_true = T::of_win(position, &found.solution) == Some(theme)
        && (theme != T::Zugzwang || !wins_against_passes(position, &mut HashMap::new()));
    is_true.then_some(found)
}

/// Whether the side to move could win even if the other were allowed to pass.
fn wins_against_passes(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if position.outcome().is_some() || !immediate_wins(position, position.turn()).is_empty() {
        return position.outcome().is_none();
    }
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let wins = position.legal().filter_map(|cell| position.after(cell).ok()).any(|next| {
        next.outcome().is_none()
            && immediate_wins(&next, next.turn()).is_empty()
            && wins_against_passes(&passed(&next), known)
            && next.legal().all(|it| next.after(it).is_ok_and(|at| wins_against_passes(&at, known)))
    });
    known.insert(position.clone(), wins);
    wins
}

/// The one winning column makes the threat on which the best play ends.
fn waiting_threat(engine: &mut Engine, position: &Position, wanted: &[u16]) -> Option<Found> {
    let found = best_win(engine, position, wanted).filter(|found| found.answers.len() == 1)?;
    let (next, &last) = (position.after(found.solution[0]).ok()?, found.solution.last()?);
    let is_made = next.board().wins_at(last, position.turn())
        && !position.board().wins_at(last, position.turn());
    (is_made && immediate_wins(&next, position.turn()).is_empty()).then_some(found)
}

/// At most `most` columns do not lose. The length is that of the slowest loss among the others,
/// so no column is wrong for a reason that lies further off.
fn defence(engine: &mut Engine, position: &Position, most: usize) -> Option<Found> {
    let columns = columns(engine, position);
    let safe = columns.iter().filter(|column| column.value.loss().is_none());
    let answers: Vec<_> = safe.map(|column| column.cell).collect();
    let losses: Vec<_> = columns.iter().filter_map(|column| column.value.loss()).collect();
    let (&best, &moves) = (answers.first()?, losses.iter().max()?);
    let tempting = losses.iter().filter(|&&moves| moves > 1).count();
    let is_an_attack = columns[0].value.win().is_some_and(|needed| needed <= moves + 2);
    (answers.len() <= most && tempting > answers.len() + 1 && !is_an_attack).then(|| Found {
        moves,
        solution: vec![best],
        answers,
    })
}
