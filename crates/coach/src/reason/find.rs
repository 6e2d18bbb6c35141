//! Picks the simplest reason that holds.

use inarow_engine::{Candidate, Stop};
use inarow_rules::{Cell, Family, Position};

use super::{Finding, Reason, VISIBLE_MOVES, ending, forcing, fork, sequence};
use crate::{
    Stopped,
    analyst::Analyst,
    line, run,
    shapes::{family, immediate_wins, winning_line},
    value::ValueExt,
};

/// A run is easier to see than a win with branches, even if it takes this many more moves.
const RUN_ALLOWANCE: u16 = 2;

/// The visible win that the side to move has, given the `candidates` of `position`.
pub(crate) fn missed(
    analyst: &mut Analyst,
    position: &Position,
    candidates: &[Candidate],
) -> Result<Option<Finding>, Stopped> {
    let win = match immediate_win(position, |cell| Reason::MissedWin { cell, moves: 1 }) {
        Some(win) => Some(win),
        None => tactic(analyst, position, candidates, VISIBLE_MOVES)?,
    };
    Ok(win.map(|win| Finding {
        reason: Reason::MissedWin { cell: win.line[0], moves: win.moves() },
        ..win
    }))
}

/// The visible win that a move from `before` to `after` gave the opponent, whose best `replies`
/// are known. `played` is `None` for a pass.
pub(crate) fn allowed(
    analyst: &mut Analyst,
    before: &Position,
    played: Option<Cell>,
    after: &Position,
    replies: &[Candidate],
) -> Result<Option<Finding>, Stopped> {
    if after.outcome().is_some() {
        return Ok(played.and_then(|cell| before.forbidden_at(cell)).map(|point| {
            let reason = Reason::ForbiddenMove { cell: point.cell, foul: point.foul };
            Finding::new(reason, [point.stones, vec![point.cell]].concat(), Vec::new())
        }));
    }
    match allowed_at_once(before, after) {
        Some(win) => Ok(Some(win)),
        None => tactic(analyst, after, replies, ending::LONGEST),
    }
}

/// As [`allowed`], from the board alone: an immediate win, or a run within `moves`.
pub(crate) fn allowed_run(
    before: &Position,
    after: &Position,
    moves: u16,
    stop: &Stop,
) -> Option<Finding> {
    allowed_at_once(before, after)
        .or_else(|| forcing::describe(after, run::shortest(after, moves, stop)?))
}

fn allowed_at_once(before: &Position, after: &Position) -> Option<Finding> {
    let standing = immediate_wins(before, after.turn());
    immediate_win(after, |cell| match standing.contains(&cell) {
        true => Reason::UnblockedLine { cell },
        false => Reason::UnderWinningCell { cell },
    })
}

fn immediate_win(position: &Position, name: impl Fn(Cell) -> Reason) -> Option<Finding> {
    let &cell = immediate_wins(position, position.turn()).first()?;
    let cells = winning_line(position.board(), cell, position.turn());
    Some(Finding::new(name(cell), cells, vec![cell]))
}

/// The simplest visible win for the side to move, which has no immediate one. In four in a row a
/// deciding threat counts if it wins within `reach` moves.
fn tactic(
    analyst: &mut Analyst,
    position: &Position,
    candidates: &[Candidate],
    reach: u16,
) -> Result<Option<Finding>, Stopped> {
    let Some(quickest) = candidates.iter().filter_map(|found| found.value.win()).min() else {
        return Ok(None);
    };
    let run = run::shortest(position, run::LONGEST, analyst.stop());
    let run = analyst.unless_stopped(run)?.and_then(|run| forcing::describe(position, run));
    let run_moves = run.as_ref().map_or(u16::MAX, Finding::moves);
    if run.as_ref().is_some_and(|run| !matches!(run.reason, Reason::ForcingRun { .. }))
        && run_moves <= quickest + RUN_ALLOWANCE
    {
        return Ok(run);
    }
    if let Some(fork) = fork::find(analyst, position, VISIBLE_MOVES.min(run_moves))? {
        return Ok(Some(fork));
    }
    if run_moves <= quickest + RUN_ALLOWANCE {
        return Ok(run);
    }
    let reach = match family(position) {
        Family::Four => reach,
        Family::Five => VISIBLE_MOVES,
    };
    Ok(branching(analyst, position, candidates, reach)?.or(run))
}

/// The first of the proved wins within `reach` whose line shows a sequence of threats or an ending.
fn branching(
    analyst: &mut Analyst,
    position: &Position,
    candidates: &[Candidate],
    reach: u16,
) -> Result<Option<Finding>, Stopped> {
    for candidate in candidates {
        let Some(moves) = candidate.value.win().filter(|&moves| moves <= reach) else { continue };
        let line = analyst.play_out(position, candidate)?;
        if !line::wins(position, &line) || line::moves(&line) > moves {
            continue;
        }
        let finding = sequence::describe(position, &line, moves, analyst.stop())
            .or_else(|| ending::describe(position, &line))
            .or_else(|| sequence::free_move(position, &line, moves));
        if analyst.unless_stopped(finding.is_some())? {
            return Ok(finding);
        }
    }
    Ok(None)
}
