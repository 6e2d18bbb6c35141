//! The first moves, where the honest reason is what players know of the opening.

use inarow_rules::{Cell, Direction};

use super::blunder::{Blunder, FEW};
use crate::reason::{Finding, OpeningIdea, Reason};

/// Up to this many discs no search for a line is tried: it would take minutes.
const EARLY_DISCS: usize = 7;
/// Up to this many discs a move is still one of the opening.
const OPENING_DISCS: usize = 12;

pub(super) fn is_early(blunder: &Blunder) -> bool {
    blunder.after.stone_count() <= EARLY_DISCS
}

/// The centre column would have kept the result.
pub(super) fn centre(blunder: &Blunder) -> Option<Finding> {
    named(blunder, OpeningIdea::Centre).filter(|_| is_early(blunder))
}

/// The first habit of good players that would have kept the result, and that the move breaks.
pub(super) fn habit(blunder: &Blunder) -> Option<Finding> {
    use OpeningIdea as Idea;
    let ideas = [Idea::Centre, Idea::Beside, Idea::OnTop, Idea::Inwards, Idea::Rare];
    let is_opening = blunder.after.stone_count() <= OPENING_DISCS;
    ideas.into_iter().find_map(|idea| named(blunder, idea).filter(|_| is_opening))
}

fn named(blunder: &Blunder, idea: OpeningIdea) -> Option<Finding> {
    let (board, other) = (blunder.before.board(), blunder.after.turn());
    let width = board.variant().width();
    let is_theirs =
        |cell: Cell, way, steps| cell.step(way, steps).and_then(|at| board.get(at)) == Some(other);
    let fits = |cell: Cell| match idea {
        OpeningIdea::Centre => (2 * cell.column() + 1).abs_diff(width) <= 1,
        OpeningIdea::Beside => {
            cell.row() == 0 && [-1, 1].into_iter().any(|side| is_theirs(cell, Direction::Row, side))
        }
        OpeningIdea::OnTop => is_theirs(cell, Direction::Column, -1),
        OpeningIdea::Inwards => cell.column() > 0 && cell.column() + 1 < width,
        OpeningIdea::Rare => blunder.saving.len() <= FEW && blunder.saving.contains(&cell),
    };
    let cell = blunder.saving.iter().copied().find(|&cell| fits(cell) && !fits(blunder.played))?;
    let choices = blunder.saving.len() as u8;
    let reason = Reason::OpeningMove { cell, idea, keeps: blunder.stake, choices };
    Some(blunder.finding(reason, blunder.saving.clone(), blunder.punishing[0]))
}
