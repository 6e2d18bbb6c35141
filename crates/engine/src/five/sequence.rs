//! Wins in which the attacker never lets go: by continuous fours (VCF) or by threats (VCT).

use std::collections::HashMap;

use inarow_rules::{Cell, Family, Position};

use super::{
    board::Board,
    counter::NodeCounter,
    pattern::Force,
    point::Point,
    prover::{Proof, Prover, Width},
    tactics::Blocks,
};
use crate::Limits;

/// The longest win by threats that is sought, in the attacker's moves.
const MOST_THREATS: u16 = 30;
/// Bounds the memory of a search for fours.
const MOST_REMEMBERED: usize = 1 << 18;

/// The shortest win for the side to move in which every move but the last makes a four.
/// `Disproved` says that there is none of any length.
pub fn win_by_fours(position: &Position, limits: &Limits) -> Proof {
    search(position, limits, shortest_fours)
}

/// A win for the side to move by fours, threes and moves that threaten a win by fours.
/// `Disproved` says only that those moves give none within 30; quiet moves may still win.
pub fn win_by_threats(position: &Position, limits: &Limits) -> Proof {
    search(position, limits, |prover| {
        // A long run of fours is found at once, where the wider search might never get to it.
        let fours = shortest_fours(prover);
        let most = fours.as_ref().map_or(MOST_THREATS, |line| moves_of(line) - 1);
        let shorter = prover.quickest(None, most, Width::Threats);
        shorter.and_then(|(point, moves)| prover.line(point, moves, Width::Threats)).or(fours)
    })
}

fn search(
    position: &Position,
    limits: &Limits,
    find: impl FnOnce(&mut Prover) -> Option<Vec<Point>>,
) -> Proof {
    if position.outcome().is_some() || position.variant().rules().family() != Family::Five {
        return Proof::Disproved;
    }
    let mut prover = Prover::new(Board::new(position), NodeCounter::new(limits));
    match find(&mut prover) {
        Some(line) => Proof::Proved {
            moves: moves_of(&line),
            line: line.into_iter().map(Cell::from).collect(),
        },
        None if prover.counter.is_spent() => Proof::OutOfBudget,
        None => Proof::Disproved,
    }
}

fn moves_of(line: &[Point]) -> u16 {
    line.len().div_ceil(2) as u16
}

/// The prover's own search of fours will not do, since it ends a line with a double three.
fn shortest_fours(prover: &mut Prover) -> Option<Vec<Point>> {
    let mut fours = Fours { prover, failed: HashMap::new(), was_cut: true };
    let mut moves = 0;
    while std::mem::take(&mut fours.was_cut) && !fours.prover.counter.is_spent() {
        moves += 1;
        fours.failed.clear();
        if let Some(mut line) = fours.within(moves) {
            line.reverse();
            return Some(line);
        }
    }
    None
}

struct Fours<'a> {
    prover: &'a mut Prover,
    /// The positions without a win, and within how many moves.
    failed: HashMap<u64, u16>,
    /// Whether some line was left unfinished for want of moves.
    was_cut: bool,
}

impl Fours<'_> {
    /// A win within `moves`, from its last move backwards.
    fn within(&mut self, moves: u16) -> Option<Vec<Point>> {
        let board = &self.prover.board;
        let (turn, key, fours) = (board.turn(), board.key(), board.fours(board.turn()));
        if board.has_at_least(turn, Force::Five) {
            return Some(vec![board.find(turn, Force::Five)]);
        }
        self.was_cut |= moves < 2 && !fours.is_empty();
        let is_known = self.failed.get(&key).is_some_and(|&tried| tried >= moves);
        if moves < 2 || is_known || self.prover.counter.tick() {
            return None;
        }
        let line = fours.into_iter().find_map(|point| self.starting_with(point, moves));
        if line.is_none() && self.failed.len() < MOST_REMEMBERED {
            self.failed.insert(key, moves);
        }
        line
    }

    fn starting_with(&mut self, point: Point, moves: u16) -> Option<Vec<Point>> {
        if !self.prover.board.is_allowed(point) {
            return None;
        }
        self.prover.board.play(point);
        let defences = self.defences();
        let line = defences.into_iter().flatten().try_fold(Vec::new(), |longest, reply| {
            self.prover.board.play(reply);
            let rest = self.within(moves - 1);
            self.prover.board.undo();
            let line = [rest?, vec![reply, point]].concat();
            Some(if line.len() > longest.len() { line } else { longest })
        });
        self.prover.board.undo();
        line.filter(|line| !line.is_empty())
    }

    /// The blocks of the four just made, or one move if nothing stops it. There is none if the
    /// defender can make five first.
    fn defences(&mut self) -> [Option<Point>; 2] {
        let board = &mut self.prover.board;
        let (defender, attacker) = (board.turn(), board.turn().other());
        if board.has_at_least(defender, Force::Five) || !board.has_at_least(attacker, Force::Five) {
            return [None; 2];
        }
        if let Some(mut blocks) = board.blocks().map(Blocks::iter) {
            return [blocks.next(), blocks.next()];
        }
        let five = board.find(attacker, Force::Five);
        [if board.is_allowed(five) { Some(five) } else { self.prover.longest_defence(1) }, None]
    }
}
