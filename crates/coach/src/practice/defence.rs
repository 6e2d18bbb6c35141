//! Puzzles whose goal is to leave the opponent no win within some number of moves.

use inarow_rules::{Action, Cell, Family, Position};

use super::{Ruling, fours::long_run, rated::DEFENCE_MOVES};
use crate::{
    Stopped,
    analyst::Analyst,
    line,
    shapes::{caro_blocks, family, immediate_wins, passed},
};

/// What a move does against the danger.
enum Effect {
    Loses {
        refutation: Vec<Cell>,
    },
    /// A four buys a move without answering anything: after `block` the danger is back.
    Postpones {
        block: Cell,
        blocked: Box<Position>,
    },
    Holds,
}

/// A move that the opponent cannot refute, with the play that is expected.
pub(super) struct Defence {
    pub line: Vec<Cell>,
    /// False if it only postpones the danger.
    is_lasting: bool,
}

/// Rules on the move from `before` to `after`. The puzzle goes on only where [`find`] has an
/// answer, and a move that merely buys time is enough where no move does more.
pub(super) fn judge(
    analyst: &mut Analyst,
    before: &Position,
    after: &Position,
    moves: u16,
) -> Result<Ruling, Stopped> {
    Ok(match effect(analyst, after, moves)? {
        Effect::Loses { refutation } => Ruling::Failed { refutation },
        Effect::Holds => Ruling::Solved,
        Effect::Postpones { block, blocked } => {
            if find(analyst, &blocked, moves)?.is_some() {
                Ruling::Continues { reply: Action::Place(block), moves: None }
            } else if find(analyst, before, moves)?.is_some_and(|other| other.is_lasting) {
                Ruling::Failed { refutation: analyst.best_line(after)? }
            } else {
                Ruling::Solved
            }
        }
    })
}

/// The best of the engine's candidates that holds, or else the best that postpones the danger.
pub(super) fn find(
    analyst: &mut Analyst,
    position: &Position,
    moves: u16,
) -> Result<Option<Defence>, Stopped> {
    let mut postponing = None;
    for candidate in analyst.analyse(position)? {
        let Ok(after) = position.after(candidate.cell) else { continue };
        let line = line::playable(position, &candidate.line);
        match effect(analyst, &after, moves)? {
            Effect::Holds => return Ok(Some(Defence { line, is_lasting: true })),
            Effect::Postpones { .. } if postponing.is_none() => {
                postponing = Some(Defence { line, is_lasting: false });
            }
            Effect::Postpones { .. } | Effect::Loses { .. } => {}
        }
    }
    Ok(postponing)
}

/// `position` is that after the player's move.
fn effect(analyst: &mut Analyst, position: &Position, moves: u16) -> Result<Effect, Stopped> {
    if let Some(refutation) = refute(analyst, position, moves)? {
        return Ok(Effect::Loses { refutation });
    }
    let fours_postpone = match family(position) {
        Family::Four => false,
        Family::Five => true,
    };
    let threats = immediate_wins(position, position.turn().other());
    let mut blocks = caro_blocks(position, &threats);
    if fours_postpone && blocks.is_empty() && threats.len() == 1 {
        blocks = threats;
    }
    for block in blocks {
        if let Ok(blocked) = position.after(block)
            && refute(analyst, &passed(&blocked), moves)?.is_some()
        {
            return Ok(Effect::Postpones { block, blocked: Box::new(blocked) });
        }
    }
    Ok(Effect::Holds)
}

/// A win within `moves` for the side to move.
fn refute(
    analyst: &mut Analyst,
    position: &Position,
    moves: u16,
) -> Result<Option<Vec<Cell>>, Stopped> {
    if let Some(win) = analyst.win_within(position, None, moves)? {
        return analyst.play_out(position, &win).map(Some);
    }
    // The prover can spend its budget on short wins before it reaches a long run.
    let run = long_run(analyst, position, None, moves)?;
    if run.is_some() || moves <= DEFENCE_MOVES || family(position) == Family::Four {
        return Ok(run);
    }
    Ok(analyst.long_win(position, moves)?.map(|win| win.line))
}
