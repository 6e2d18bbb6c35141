//! The cells that would complete a line, as a learner would be shown them.

use inarow_rules::{Color, Direction, Family, Position};

use crate::five::{Threat, ThreatKind};

/// Each free cell that would make four for a colour, with the discs that it would join, whether or
/// not it can be played yet. A finished game has none, and neither has five in a row.
pub fn threats(position: &Position) -> Vec<Threat> {
    let (board, rules) = (position.board(), position.variant().rules());
    let mut threats = Vec::new();
    if position.outcome().is_some() || rules.family() != Family::Four {
        return threats;
    }
    for cell in position.variant().cells().filter(|&cell| board.is_free(cell)) {
        for (color, direction) in
            Color::BOTH.into_iter().flat_map(|it| Direction::ALL.map(|way| (it, way)))
        {
            let mut stones = board.run(cell, direction, color);
            if rules.wins(color, stones.len()) {
                stones.retain(|&stone| stone != cell);
                threats.push(Threat {
                    color,
                    kind: ThreatKind::Four,
                    stones,
                    completions: vec![cell],
                });
            }
        }
    }
    threats
}
