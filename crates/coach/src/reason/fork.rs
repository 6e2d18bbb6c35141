//! Five in a row: one stone that makes two open threes, or a four and an open three.

use inarow_rules::{Family, Position};

use super::{Finding, Reason};
use crate::{
    Stopped,
    analyst::Analyst,
    line,
    shapes::{family, threat_cells, threats_with},
};

/// The quickest fork with which the side to move is proved to win within `moves`.
pub(super) fn find(
    analyst: &mut Analyst,
    position: &Position,
    moves: u16,
) -> Result<Option<Finding>, Stopped> {
    match family(position) {
        Family::Four => return Ok(None),
        Family::Five => {}
    }
    let mut best: Option<Finding> = None;
    for cell in threat_cells(position, 2) {
        let Ok(next) = position.after(cell) else { continue };
        let made = threats_with(&next, cell);
        let moves = best.as_ref().map_or(moves, |best| best.moves() - 1);
        if made.len() >= 2
            && let Some(win) = analyst.win_within(position, Some(cell), moves)?
            && line::wins(position, &win.line)
        {
            let cells = made.into_iter().flat_map(|threat| threat.stones).collect();
            best = Some(Finding::new(Reason::DoubleThreat { cell }, cells, win.line));
        }
    }
    Ok(best)
}
