//! Names a forcing run by the shape that it turns on.

use inarow_rules::{Cell, Color, Family, Position};

use super::{Bearing, Finding, Reason};
use crate::{
    line,
    shapes::{attack, caro_blocks, family, immediate_wins, winning_line},
};

/// Names a `run` of two moves or more.
pub(super) fn describe(position: &Position, run: Vec<Cell>) -> Option<Finding> {
    let (attacker, cell) = (position.turn(), run[0]);
    let last_threat = line::follow(position, &run[..run.len() - 2])?;
    let threats = immediate_wins(&last_threat, attacker);
    if let &[block] = threats.as_slice()
        && attacker == Color::Second
        && let Some(point) = last_threat.forbidden_at(block)
    {
        let reason = Reason::ForbiddenTrap { cell: block, foul: point.foul };
        return Some(Finding::new(reason, [attack(position, &run), point.stones].concat(), run));
    }
    if run.len() > 3 {
        let reason = Reason::ForcingRun { cell, moves: line::moves(&run) };
        return Some(Finding::new(reason, attack(position, &run), run));
    }
    let line_of = |&at: &Cell| winning_line(last_threat.board(), at, attacker);
    let length = position.variant().rules().line_length();
    let is_open = |all: &Vec<Cell>| {
        all.contains(&cell) && caro_blocks(&last_threat, &[all[0], all[length]]).is_empty()
    };
    if let Some(cells) = open_line(&threats, length, line_of).filter(is_open) {
        let reason = match family(position) {
            Family::Four => Reason::OpenThree { cell, along: bearing(&cells) },
            Family::Five => Reason::UnblockedThree { cell },
        };
        let line = vec![cell, cells[0], cells[length]];
        return Some(Finding::new(reason, cells, line));
    }
    // With gravity the second threat may lie above the first, and so show only after the block.
    let cells = threats.iter().chain(run.last()).flat_map(line_of).chain([cell]).collect();
    Some(Finding::new(Reason::DoubleThreat { cell }, cells, run))
}

/// Two of `threats` and the stones between them, which either makes into a line of `length`.
fn open_line(
    threats: &[Cell],
    length: usize,
    line_of: impl Fn(&Cell) -> Vec<Cell>,
) -> Option<Vec<Cell>> {
    let mut pairs = threats.iter().flat_map(|start| threats.iter().map(move |end| (start, end)));
    pairs.find_map(|(start, end)| {
        let cells = [line_of(start), vec![*end]].concat();
        let is_open = cells[0] == *start && cells[1..] == line_of(end);
        (is_open && cells.len() == length + 1).then_some(cells)
    })
}

fn bearing(line: &[Cell]) -> Bearing {
    match (line[0].row(), line[1].row()) {
        (0, 0) => Bearing::BottomRow,
        (one, other) if one == other => Bearing::Row,
        _ => Bearing::Diagonal,
    }
}
