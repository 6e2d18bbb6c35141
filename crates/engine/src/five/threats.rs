//! The open threes and fours on a board, as a learner would be shown them.

use inarow_rules::{Board, Cell, Color, Direction, Family, Position, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ThreatKind {
    /// One legal move from a four with both ends open.
    OpenThree,
    /// One move from a winning line.
    Four,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Threat {
    pub color: Color,
    pub kind: ThreatKind,
    /// From one end to the other.
    pub stones: Vec<Cell>,
    /// The cells that make a three an open four, or a four five.
    pub completions: Vec<Cell>,
}

/// Both colours' fours, then their open threes that are not part of a four.
/// A finished game has none, and neither has four in a row.
pub fn threats(position: &Position) -> Vec<Threat> {
    let mut threats: Vec<Threat> = Vec::new();
    if position.outcome().is_some() || position.variant().rules().family() != Family::Five {
        return threats;
    }
    for kind in [ThreatKind::Four, ThreatKind::OpenThree] {
        for (first, color) in position.board().stones() {
            for found in Direction::ALL
                .into_iter()
                .flat_map(|direction| starting_at(position, first, direction, color, kind))
            {
                let covers =
                    |known: &&mut Threat| found.stones.iter().all(|s| known.stones.contains(s));
                match threats.iter_mut().find(covers) {
                    Some(known) if known.kind == kind => {
                        known.completions.extend(found.completions)
                    }
                    Some(_) => {}
                    None => threats.push(found),
                }
            }
        }
    }
    threats
}

/// A threat for each stretch with one gap whose first stone is `first`.
fn starting_at(
    position: &Position,
    first: Cell,
    direction: Direction,
    color: Color,
    kind: ThreatKind,
) -> impl Iterator<Item = Threat> {
    let board = position.board();
    let length = if kind == ThreatKind::Four { 5 } else { 4 };
    [-1, 0].into_iter().filter_map(move |start| {
        let cells: Vec<_> =
            (start..start + length).map(|i| first.step(direction, i)).collect::<Option<_>>()?;
        let (stones, gaps): (Vec<_>, Vec<_>) =
            cells.iter().partition(|&&at| board.get(at) == Some(color));
        let &[gap] = gaps.as_slice() else { return None };
        let holds = match kind {
            ThreatKind::Four => {
                board.variant().rules().wins(color, board.run_length(gap, direction, color))
                    && !board.is_blocked(gap, direction, color)
            }
            ThreatKind::OpenThree => {
                let is_barred = color == Color::First
                    && board.variant().rules() == RuleSet::Renju
                    && (position.forbidden_at(gap).is_some() || board.wins_at(gap, color));
                is_open_end(board, cells[0], direction, -1, color)
                    && is_open_end(board, cells[3], direction, 1, color)
                    && !is_barred
            }
        };
        (stones[0] == first && board.is_free(gap) && holds).then(|| Threat {
            color,
            kind,
            stones,
            completions: vec![gap],
        })
    })
}

/// Whether the cell past `end` would turn a run of four into a winning line, even after a block
/// at the other end.
fn is_open_end(
    board: &Board,
    end: Cell,
    direction: Direction,
    outwards: i32,
    color: Color,
) -> bool {
    let rules = board.variant().rules();
    end.step(direction, outwards).is_some_and(|at| board.is_free(at))
        && match end.step(direction, 2 * outwards).and_then(|at| board.get(at)) {
            Some(beyond) if beyond == color => rules.wins(color, 6),
            Some(_) => rules.descriptor().blocked_line_wins,
            None => true,
        }
}
