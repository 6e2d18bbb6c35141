//! Wins in which every move must be blocked at once. The defender never has a choice, so finding
//! one proves it.

use std::collections::HashSet;

use inarow_engine::Stop;
use inarow_rules::{Cell, Color, Position};

use super::{
    Bearing, Finding, Reason,
    shapes::{attack, builders, immediate_wins, winning_line},
};
use crate::{analyst::has_gravity, line};

/// A player can follow a run further than other wins, since it has no branches.
pub(crate) const LONGEST: u16 = 8;
/// A crowded board can hold a great many runs that lead nowhere.
const MOST_NODES: u32 = 1_000;

/// The shortest run within `moves` for the side to move.
pub(crate) fn shortest(position: &Position, moves: u16, stop: &Stop) -> Option<Vec<Cell>> {
    if let Some(&cell) = immediate_wins(position, position.turn()).first() {
        return Some(vec![cell]);
    }
    let mut search = Search { stop, nodes: 0, seen: HashSet::new(), was_cut: true };
    for moves in 2..=moves {
        if !std::mem::take(&mut search.was_cut) {
            break;
        }
        search.seen.clear();
        if let Some(run) = search.within(position, moves) {
            return Some(run);
        }
    }
    None
}

struct Search<'a> {
    stop: &'a Stop,
    nodes: u32,
    /// The same threats in another order lead to the same position.
    seen: HashSet<Position>,
    /// Whether some run was left unfinished for want of moves.
    was_cut: bool,
}

impl Search<'_> {
    /// The side to move has no immediate win.
    fn within(&mut self, position: &Position, moves: u16) -> Option<Vec<Cell>> {
        if moves < 2 {
            self.was_cut = true;
            return None;
        }
        if !self.seen.insert(position.clone()) {
            return None;
        }
        self.nodes += 1;
        if self.nodes > MOST_NODES || self.stop.is_raised() {
            return None;
        }
        let attacker = position.turn();
        builders(position, 1).into_iter().find_map(|cell| {
            let threatened = position.after(cell).ok()?;
            let reply = best_block(&threatened)?;
            let next = threatened.after(reply).ok()?;
            let rest = match immediate_wins(&next, attacker).first() {
                Some(&win) => vec![win],
                None => self.within(&next, moves - 1)?,
            };
            Some([vec![cell, reply], rest].concat())
        })
    }
}

/// The defender's answer to an immediate threat: a block, or the nearest point if that is
/// forbidden. `None` if there is no threat or the defender wins first.
fn best_block(position: &Position) -> Option<Cell> {
    let threats = immediate_wins(position, position.turn().other());
    let &first = threats.first()?;
    if !immediate_wins(position, position.turn()).is_empty() {
        return None;
    }
    let distance =
        |at: &Cell| at.column().abs_diff(first.column()) + at.row().abs_diff(first.row());
    let block = threats.into_iter().find(|&cell| position.check(cell).is_ok());
    block.or_else(|| position.legal().min_by_key(distance))
}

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
    // With gravity the second threat may lie above the first, and so show only after the block.
    let wins = threats.iter().chain(run.last());
    let lines: Vec<_> = wins.map(|&at| winning_line(last_threat.board(), at, attacker)).collect();
    let length = position.variant().rules().line_length();
    let open = lines[..threats.len()]
        .iter()
        .flat_map(|a| lines.iter().map(move |b| (a, b)))
        .find(|(a, b)| a.len() == length && a[1..] == b[..b.len() - 1] && a[1..].contains(&cell));
    let open = open.filter(|(a, b)| threats.contains(&a[0]) && threats.contains(&b[length - 1]));
    Some(match open {
        Some((a, b)) => {
            let reason = if has_gravity(position) {
                Reason::OpenThree { cell, along: bearing(a) }
            } else {
                Reason::UnblockedThree { cell }
            };
            Finding::new(reason, [&a[..], b].concat(), vec![cell, a[0], b[length - 1]])
        }
        None => {
            Finding::new(Reason::DoubleThreat { cell }, [lines.concat(), vec![cell]].concat(), run)
        }
    })
}

fn bearing(line: &[Cell]) -> Bearing {
    match (line[0].row(), line[1].row()) {
        (0, 0) => Bearing::BottomRow,
        (one, other) if one == other => Bearing::Row,
        _ => Bearing::Diagonal,
    }
}
