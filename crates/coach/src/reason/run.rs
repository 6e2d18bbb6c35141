//! Forcing runs: wins in which every move must be blocked at once (VCF, in five in a row). The
//! defender has one block, or under Caro two, and each is tried, so finding a run proves it.

use std::collections::HashSet;

use inarow_engine::Stop;
use inarow_rules::{Cell, Color, Family, Position};

use super::{
    Bearing, Finding, Reason,
    shapes::{
        against_each, answers, attack, caro_blocks, immediate_wins, threat_cells, winning_line,
    },
};
use crate::{analyst::family, line};

/// A player can follow a run further than other wins, since it has no branches.
pub(crate) const LONGEST: u16 = 8;
/// Bounds the search, since a crowded board can hold a great many runs that lead nowhere.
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

/// Every first move of a run within `moves`, for a side to move that has no immediate win.
pub(crate) fn starts(position: &Position, moves: u16, stop: &Stop) -> Vec<Cell> {
    let mut cells = threat_cells(position, 1);
    cells.retain(|&cell| {
        let mut search = Search { stop, nodes: 0, seen: HashSet::new(), was_cut: false };
        search.starting_at(position, cell, moves).is_some()
    });
    cells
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
        let cells = threat_cells(position, 1);
        let run = cells.into_iter().find_map(|cell| self.starting_at(position, cell, moves));
        // Under Caro the search goes on after a win, with the defender's other block.
        run.inspect(|_| _ = self.seen.remove(position))
    }

    fn starting_at(&mut self, position: &Position, cell: Cell, moves: u16) -> Option<Vec<Cell>> {
        let attacker = position.turn();
        let threatened = position.after(cell).ok()?;
        let threats = immediate_wins(&threatened, attacker);
        if threats.is_empty() || !immediate_wins(&threatened, attacker.other()).is_empty() {
            return None;
        }
        against_each(answers(&threatened, &threats), |reply| {
            let next = threatened.after(reply).ok()?;
            let rest = match immediate_wins(&next, attacker).first() {
                Some(&win) => vec![win],
                None => self.within(&next, moves - 1)?,
            };
            Some([vec![cell, reply], rest].concat())
        })
    }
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
