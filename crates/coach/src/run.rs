//! Forcing runs: wins in which every move must be blocked at once (VCF, in five in a row). The
//! defender has one block, or under Caro two, and each is tried, so finding a run proves it.

use std::collections::HashSet;

use inarow_engine::Stop;
use inarow_rules::{Cell, Position};

use crate::shapes::{against_each, answers, immediate_wins, threat_cells};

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
