//! A plain search of five in a row. The attacker tries only threats and the defender tries every
//! legal point, so a win that it finds is certain, and it may miss one that is too quiet. For a long
//! win the engine proposes the attacker's moves, and is believed in nothing.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use inarow_engine::{
    Budget, Limits,
    five::{self, Proof},
};
use inarow_rules::{Cell, Color, Direction, Position, RuleSet};

/// What the attacker's moves may be. Each kind threatens a win by the kind before.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attack {
    Fours,
    Threats,
    Preparations,
}

pub(super) fn wins_within(position: &Position, moves: u16, attack: Attack) -> bool {
    position.outcome().is_none() && Search::new(position).wins(position, moves, attack)
}

pub(super) fn wins_if_guided(position: &Position, moves: u16) -> bool {
    position.outcome().is_none()
        && Search::new(position).guided(position, moves, &mut HashSet::new())
}

struct Search {
    /// Every five cells in a line, and the stones of each colour among them.
    windows: Vec<([Cell; 5], [u8; 2])>,
    /// The windows through each cell, by [`index`].
    through: Vec<Vec<usize>>,
    /// By the moves needed, the point that won last. Most defences leave it winning.
    favourite: HashMap<u16, Cell>,
}

impl Search {
    fn new(position: &Position) -> Self {
        let variant = position.variant();
        let mut search =
            Self { windows: vec![], through: vec![Vec::new(); 400], favourite: HashMap::new() };
        for (first, way) in variant.cells().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
            if first.step(way, 4).is_some_and(|last| variant.contains(last)) {
                let cells = [0, 1, 2, 3, 4].map(|steps| first.step(way, steps).unwrap());
                for cell in cells {
                    search.through[index(cell)].push(search.windows.len());
                }
                search.windows.push((cells, [0; 2]));
            }
        }
        position.board().stones().for_each(|(cell, color)| search.count(cell, color, 1));
        search
    }

    fn wins(&mut self, position: &Position, moves: u16, attack: Attack) -> bool {
        let attacker = position.turn();
        if moves > 0 && !self.fives(position, attacker).is_empty() {
            return true;
        }
        let blocks = self.blocks(position);
        (2..=moves).any(|moves| {
            let stones = match (attack, moves) {
                (Attack::Fours, _) | (_, 2) => 3,
                (Attack::Threats, _) | (_, 3) => 2,
                (Attack::Preparations, _) => 1,
            };
            let mut cells = self.points(position, attacker, stones);
            if attack != Attack::Fours && moves > 2 {
                cells.extend(self.points(position, attacker.other(), 3));
            }
            if !blocks.is_empty() {
                cells.clone_from(&blocks);
            }
            cells.sort_by_key(|cell| self.favourite.get(&moves) != Some(cell));
            let win = cells.into_iter().find(|&cell| {
                self.trying(position, cell, |search, next| search.loses(next, moves - 1, attack))
                    == Some(true)
            });
            win.inspect(|&cell| _ = self.favourite.insert(moves, cell)).is_some()
        })
    }

    /// Whether the side to move loses within `moves` moves of the other, whatever it plays.
    fn loses(&mut self, position: &Position, moves: u16, attack: Attack) -> bool {
        let defender = position.turn();
        if position.outcome().is_some() || !self.fives(position, defender).is_empty() {
            return false;
        }
        let mut replies = self.blocks(position);
        if replies.is_empty() {
            let mut ignored = position.clone();
            ignored.pass().unwrap();
            let threat = if attack == Attack::Threats { Attack::Fours } else { Attack::Threats };
            if attack == Attack::Fours || !self.wins(&ignored, moves, threat) {
                return false;
            }
            replies = self.points(position, defender.other(), 2);
            let rest: Vec<_> = position.legal().filter(|cell| !replies.contains(cell)).collect();
            replies.extend(rest);
        }
        replies.into_iter().all(|cell| {
            self.trying(position, cell, |search, next| {
                next.outcome().is_none() && search.wins(next, moves, attack)
            }) != Some(false)
        })
    }

    /// Whether the engine's attack wins against every legal defence.
    fn guided(
        &mut self,
        position: &Position,
        moves: u16,
        won: &mut HashSet<(Position, u16)>,
    ) -> bool {
        if self.wins(position, moves.min(3), Attack::Fours)
            || won.contains(&(position.clone(), moves))
        {
            return true;
        }
        let limits = Limits::new(Budget::Nodes(3_000_000));
        let propose = |attack| match five::prove_by(position, attack, None, moves, &limits) {
            Ok(Proof::Proved { line, .. }) => Some(line[0]),
            _ => None,
        };
        let proposed = propose(five::Attack::Fours).or_else(|| propose(five::Attack::Threats));
        let Some(cell) = proposed.filter(|_| moves > 1) else { return false };
        let wins = self.trying(position, cell, |search, next| {
            let blocks = search.blocks(next);
            let replies = if blocks.is_empty() { next.legal().collect() } else { blocks };
            search.fives(next, next.turn()).is_empty()
                && replies.into_iter().all(|reply| {
                    search.trying(next, reply, |search, at| {
                        at.outcome().is_none() && search.guided(at, moves - 1, won)
                    }) != Some(false)
                })
        });
        won.extend((wins == Some(true)).then(|| (position.clone(), moves)));
        wins == Some(true)
    }

    /// The answer to `question` after `cell`, if that is legal.
    fn trying(
        &mut self,
        position: &Position,
        cell: Cell,
        question: impl FnOnce(&mut Self, &Position) -> bool,
    ) -> Option<bool> {
        let next = position.after(cell).ok()?;
        self.count(cell, position.turn(), 1);
        let answer = question(self, &next);
        self.count(cell, position.turn(), -1);
        Some(answer)
    }

    /// The points that may stop the opponent's fives: under Caro, any on a line with the first.
    fn blocks(&self, position: &Position) -> Vec<Cell> {
        let mut cells = self.fives(position, position.turn().other());
        if let (RuleSet::Caro, Some(&five)) = (position.variant().rules(), cells.first()) {
            let star = Direction::ALL.map(|way| (-5..=5).filter_map(move |it| five.step(way, it)));
            let others = star.into_iter().flatten().filter(|&at| position.board().is_free(at));
            cells.extend(others.filter(|&at| at != five));
        }
        cells
    }

    fn fives(&self, position: &Position, color: Color) -> Vec<Cell> {
        let mut cells = self.points(position, color, 4);
        cells.retain(|&cell| position.board().wins_at(cell, color));
        cells
    }

    /// The free cells of windows with at least `stones` of `color` and none else, fullest first.
    fn points(&self, position: &Position, color: Color, stones: u8) -> Vec<Cell> {
        let (own, other) = (color.index(), color.other().index());
        let mut points: Vec<(Cell, u32)> = Vec::new();
        for (cells, counts) in &self.windows {
            if counts[own] < stones || counts[other] > 0 {
                continue;
            }
            for &cell in cells.iter().filter(|&&cell| position.board().is_free(cell)) {
                let weight = 8u32.pow(counts[own].into());
                match points.iter_mut().find(|point| point.0 == cell) {
                    Some(point) => point.1 += weight,
                    None => points.push((cell, weight)),
                }
            }
        }
        points.sort_by_key(|point| Reverse(point.1));
        points.into_iter().map(|point| point.0).collect()
    }

    fn count(&mut self, cell: Cell, color: Color, change: i8) {
        for &window in &self.through[index(cell)] {
            let count = &mut self.windows[window].1[color.index()];
            *count = count.wrapping_add_signed(change);
        }
    }
}

fn index(cell: Cell) -> usize {
    20 * usize::from(cell.column()) + usize::from(cell.row())
}
