//! Exact answers to "does the side to move win within so many moves?"
//!
//! Wins by fours and by threats are tried first, because they are cheap. Only the search of every
//! move can disprove.

use inarow_rules::{Cell, Family, MoveError, Position, RuleSet};

use super::{
    board::Board,
    counter::NodeCounter,
    network::Network,
    pattern::Force,
    point::{Point, PointSet},
    policy,
    tactics::Tactics,
};
use crate::Limits;

/// Entries of 16 bytes in the prover's own table.
const MOST_ENTRIES: usize = 1 << 16;
/// No side has more moves than this on the largest board.
const MOST_MOVES: u16 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The mover wins within `moves` moves of their own against every defence. `line` is such a
    /// game against a stubborn defence, ending in five.
    Proved {
        moves: u16,
        line: Vec<Cell>,
    },
    /// Some defence outlasts the given number of moves.
    Disproved,
    OutOfBudget,
}

/// The moves that a forced win may consist of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attack {
    /// Continuous fours (VCF).
    Fours,
    /// Fours, threes, and moves that threaten a win by fours (VCT).
    Threats,
}

/// Whether the side to move wins within `moves` moves of its own, counting the one that makes five.
/// A finished game, or one of four in a row, is `Disproved`.
pub fn prove(position: &Position, moves: u16, limits: &Limits) -> Proof {
    prove_among(position, None, moves, &[Width::Threats, Width::All], limits)
}

/// As [`prove`], for a win that starts with `cell`.
pub fn prove_move(
    position: &Position,
    cell: Cell,
    moves: u16,
    limits: &Limits,
) -> Result<Proof, MoveError> {
    position.check(cell)?;
    Ok(prove_among(position, Some(cell.into()), moves, &[Width::Threats, Width::All], limits))
}

/// As [`prove`], for a win by that `attack` alone, which starts with `first` if that is given.
/// `Disproved` then says only that there is no such win.
pub fn prove_by(
    position: &Position,
    attack: Attack,
    first: Option<Cell>,
    moves: u16,
    limits: &Limits,
) -> Result<Proof, MoveError> {
    first.map_or(Ok(()), |cell| position.check(cell))?;
    let width = match attack {
        Attack::Fours => Width::Fours,
        Attack::Threats => Width::Threats,
    };
    Ok(prove_among(position, first.map(Point::from), moves, &[width], limits))
}

fn prove_among(
    position: &Position,
    first: Option<Point>,
    moves: u16,
    widths: &[Width],
    limits: &Limits,
) -> Proof {
    if position.outcome().is_some() || position.variant().rules().family() != Family::Five {
        return Proof::Disproved;
    }
    let mut prover = Prover::new(Board::new(position), NodeCounter::new(limits));
    let win = widths.iter().find_map(|&width| prover.quickest(first, moves, width));
    let width = if widths == [Width::Fours] { Width::Fours } else { Width::Threats };
    let proof = win.and_then(|(point, moves)| Some((moves, prover.line(point, moves, width)?)));
    match proof {
        Some((moves, line)) => {
            Proof::Proved { moves, line: line.into_iter().map(Cell::from).collect() }
        }
        None if prover.counter.is_spent() => Proof::OutOfBudget,
        None => Proof::Disproved,
    }
}

/// Which moves the attacker tries. The defender always gets every move that could matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Width {
    #[default]
    Fours,
    /// Fours, threes, and moves that threaten a win by fours.
    Threats,
    All,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    key: u64,
    /// A winning move and the moves that it needs; none are needed if no win is known.
    win: (Point, u8),
    /// For each [`Width`], the most moves known to be too few.
    too_few: [u8; 3],
}

pub(super) struct Prover {
    pub(super) board: Board,
    pub(super) counter: NodeCounter,
    network: &'static Network,
    entries: Vec<ProofEntry>,
    /// The move that last won, indexed by the attacker's stones alone: most defences leave it
    /// winning.
    killers: Vec<Option<Point>>,
}

impl Prover {
    pub(super) fn new(board: Board, counter: NodeCounter) -> Self {
        let size = counter.most_nodes().clamp(64, MOST_ENTRIES as u64) as usize;
        let network = Network::builtin(board.rules());
        Self {
            board,
            counter,
            network,
            entries: vec![ProofEntry::default(); size],
            killers: vec![None; size],
        }
    }

    /// The quickest win by moves of `width` within `moves`, starting with `first` if that is given.
    pub(super) fn quickest(
        &mut self,
        first: Option<Point>,
        moves: u16,
        width: Width,
    ) -> Option<(Point, u16)> {
        (1..=moves.min(MOST_MOVES)).find_map(|moves| {
            let point = match first {
                Some(point) => self.wins_with(point, moves, width).then_some(point),
                None => self.attack(moves, width),
            };
            Some((point?, moves))
        })
    }

    /// A move that wins within `moves`. Once the budget is spent, `None` proves nothing.
    fn attack(&mut self, moves: u16, width: Width) -> Option<Point> {
        if self.counter.tick() {
            return None;
        }
        let turn = self.board.turn();
        match self.board.tactics() {
            Tactics::Win(force, plies) if plies < 2 * usize::from(moves) => {
                Some(self.board.find(turn, force))
            }
            Tactics::Block(blocks) => blocks.iter().find(|&at| self.wins_with(at, moves, width)),
            Tactics::Open if moves > 1 => self.attack_open(moves, width),
            _ => None,
        }
    }

    fn attack_open(&mut self, moves: u16, width: Width) -> Option<Point> {
        let candidates = self.attacks(moves, width);
        if candidates.is_empty() {
            return None;
        }
        let key = self.board.key();
        let (slot, killer) = (self.slot(key), self.slot(self.board.own_key()));
        let mut entry = Some(self.entries[slot])
            .filter(|entry| entry.key == key)
            .unwrap_or(ProofEntry { key, ..ProofEntry::default() });
        if (1..=moves).contains(&entry.win.1.into()) {
            return Some(entry.win.0);
        }
        if entry.too_few[width as usize..].iter().any(|&few| moves <= few.into()) {
            return None;
        }
        let mut points = policy::ranked(self.network, &self.board, candidates);
        points.sort_by_key(|&point| Some(point) != self.killers[killer]);
        let win = points
            .into_iter()
            .find(|&point| self.board.is_allowed(point) && self.wins_with(point, moves, width));
        match win {
            Some(point) => (entry.win, self.killers[killer]) = ((point, moves as u8), win),
            None if self.counter.is_spent() => return None,
            None => entry.too_few[width as usize] = moves as u8,
        }
        self.entries[slot] = entry;
        win
    }

    /// The attacker's moves. With few left, a move that builds too little cannot win in time,
    /// except under Renju, where any stone may change what is forbidden.
    fn attacks(&self, moves: u16, width: Width) -> PointSet {
        let (board, turn) = (&self.board, self.board.turn());
        let is_renju = board.rules() == RuleSet::Renju;
        let least = match (width, moves) {
            (_, 2) if !is_renju => return PointSet::EMPTY,
            (Width::Fours, _) | (_, 2) => return board.fours(turn),
            (Width::Threats, _) => Force::ClosedThreePlus,
            (Width::All, 3) if !is_renju => Force::ClosedThree,
            (Width::All, _) => Force::Quiet,
        };
        let among = if board.is_threatened() { board.defences() } else { board.empty() };
        // Answering a three may leave an earlier threat standing, however little it builds.
        let keeps =
            |&point: &Point| board.is_threatened() || board.pattern(point, turn).reaches(least);
        among.into_iter().filter(keeps).collect()
    }

    fn wins_with(&mut self, point: Point, moves: u16, width: Width) -> bool {
        if self.board.pattern(point, self.board.turn()).reaches(Force::Five) {
            return true;
        }
        if moves < 2 {
            return false;
        }
        self.board.play(point);
        let wins = self.all_defences_fail(moves - 1, width);
        self.board.undo();
        wins
    }

    /// Whether the attacker, who has just moved, wins within `moves` more.
    fn all_defences_fail(&mut self, moves: u16, width: Width) -> bool {
        match self.board.tactics() {
            Tactics::Loss => true,
            Tactics::Block(blocks) => blocks.iter().all(|at| self.fails(Some(at), moves, width)),
            Tactics::Open if moves > 1 => {
                let is_threatened = self.board.is_threatened();
                let is_worthwhile = match width {
                    Width::Fours => false,
                    Width::Threats => is_threatened || self.fails(None, moves, Width::Fours),
                    Width::All => true,
                };
                is_worthwhile
                    && self.defences().into_iter().all(|defence| self.fails(defence, moves, width))
            }
            _ => false,
        }
    }

    /// The defender's legal moves that could matter, best first; a pass if there are none.
    fn defences(&mut self) -> Vec<Option<Point>> {
        let points = self.board.sensible_moves();
        let ranked = policy::ranked(self.network, &self.board, points);
        if ranked.is_empty() { vec![None] } else { ranked.into_iter().map(Some).collect() }
    }

    fn fails(&mut self, defence: Option<Point>, moves: u16, width: Width) -> bool {
        self.defend(defence);
        let fails = self.attack(moves, width).is_some();
        self.board.undo();
        fails
    }

    fn defend(&mut self, defence: Option<Point>) {
        match defence {
            Some(point) => self.board.play(point),
            None => self.board.pass(),
        }
    }

    /// Plays out a win within `moves` that starts with `point`, unless the budget runs out.
    /// It keeps to moves of `width` where they are enough.
    pub(super) fn line(
        &mut self,
        mut point: Point,
        mut moves: u16,
        width: Width,
    ) -> Option<Vec<Point>> {
        let mut line = vec![point];
        while !self.board.pattern(point, self.board.turn()).reaches(Force::Five) {
            self.board.play(point);
            let defence = self.longest_defence(moves - 1);
            self.defend(defence);
            (point, moves) = self
                .quickest(None, moves - 1, width)
                .or_else(|| self.quickest(None, moves - 1, Width::All))?;
            line.extend(defence.into_iter().chain([point]));
        }
        Some(line)
    }

    /// The defence that holds out longest against threats, given that none outlasts `moves`.
    pub(super) fn longest_defence(&mut self, moves: u16) -> Option<Point> {
        let defences = self.defences();
        let outlasting = (1..moves).rev().find_map(|fewer| {
            defences.iter().copied().find(|&defence| !self.fails(defence, fewer, Width::Threats))
        });
        outlasting.unwrap_or(defences[0])
    }

    fn slot(&self, key: u64) -> usize {
        ((u128::from(key) * self.entries.len() as u128) >> 64) as usize
    }
}
