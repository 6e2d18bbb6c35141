//! Five in a row: what about a move let the opponent win by threats. The win is proved. That
//! another position holds no such win is what a bounded search found.

use inarow_engine::five::{Threat, ThreatKind};
use inarow_rules::{Cell, Color, Direction, Position, RuleSet, Variant};

use super::{Finding, Reason};
use crate::{
    Stopped,
    analyst::Analyst,
    line,
    shapes::{
        all_caro_blocks, attack, immediate_wins, lines_joined, passed, stones, threats,
        threats_with,
    },
};

/// A move that allowed a win by threats, which `better` would have prevented.
pub(crate) struct Lapse<'a> {
    pub before: &'a Position,
    pub played: Option<Cell>,
    pub after: &'a Position,
    pub better: Cell,
    /// The opponent's win, and the most moves that it takes.
    pub line: &'a [Cell],
    pub moves: u16,
}

impl Lapse<'_> {
    /// What the move itself did wrong, which teaches more than the win that follows.
    pub(crate) fn own_doing(&self, analyst: &mut Analyst) -> Result<Option<Finding>, Stopped> {
        let Some(played) = self.played else { return Ok(None) };
        if let Some(found) = self.own_foul(analyst)?.or_else(|| self.wrong_end(played)) {
            return Ok(Some(found));
        }
        self.idle_threat(analyst, played)
    }

    /// The best that can be said of a win that is too long to be seen at a glance.
    pub(crate) fn long_win(&self, analyst: &mut Analyst) -> Result<Finding, Stopped> {
        let (cell, moves) = (self.line[0], self.moves);
        let joined = lines_joined(self.after, cell);
        if self.better == cell && joined.len() >= 2 {
            let cells = joined.into_iter().flatten().chain([cell]).collect();
            return Ok(self.finding(Reason::SharedPoint { cell, moves }, cells));
        }
        let ignored = passed(self.before);
        let is_forcing =
            self.played.is_some_and(|played| !threats_with(self.after, played).is_empty());
        let is_answer = threats(self.before).iter().any(|it| it.color == self.after.turn());
        let reason = if !is_forcing
            && !is_answer
            && analyst.threat_win(&ignored, Some(cell), moves)?.is_some()
        {
            Reason::IgnoredThreat { cell, moves }
        } else {
            Reason::LongSequence { cell, end: self.fork(), moves }
        };
        Ok(self.finding(reason, attack(self.after, self.line)))
    }

    /// The move made the point forbidden on which White's win ends, and the win needs the ban.
    fn own_foul(&self, analyst: &mut Analyst) -> Result<Option<Finding>, Stopped> {
        let is_new = |&&cell: &&Cell| self.before.forbidden_at(cell).is_none();
        let point = self.line.last().filter(is_new).and_then(|&cell| self.after.forbidden_at(cell));
        let Some(point) = point.filter(|_| self.before.turn() == Color::First) else {
            return Ok(None);
        };
        let Some(unbanned) = without_fouls(self.after) else { return Ok(None) };
        if analyst.threat_win(&unbanned, None, self.moves)?.is_some() {
            return Ok(None);
        }
        let reason = Reason::OwnFoul { cell: point.cell, foul: point.foul, moves: self.moves };
        Ok(Some(self.finding(reason, [point.stones, vec![point.cell]].concat())))
    }

    /// The move and the better one both block the same open three.
    fn wrong_end(&self, played: Cell) -> Option<Finding> {
        let instead = self.before.after(self.better).ok()?;
        let is_blocked =
            |three: &Threat, at: &Position| threats(at).iter().all(|it| it.stones != three.stones);
        let three = threats(self.before).into_iter().find(|three| {
            (three.color, three.kind) == (self.after.turn(), ThreatKind::OpenThree)
                && [played, self.better].iter().all(|&cell| is_in_line(&three.stones, cell))
                && is_blocked(three, self.after)
                && is_blocked(three, &instead)
        })?;
        let reason = Reason::WrongEnd { cell: self.better, moves: self.moves };
        Some(self.finding(reason, three.stones))
    }

    /// The move is a four or a three, and the opponent's win starts by blocking it.
    fn idle_threat(&self, analyst: &mut Analyst, played: Cell) -> Result<Option<Finding>, Stopped> {
        let (cell, moves) = (self.line[0], self.moves);
        let own =
            threats_with(self.after, played).into_iter().find(|it| is_in_line(&it.stones, cell));
        let (Some(own), Ok(blocked)) = (own, self.after.after(cell)) else { return Ok(None) };
        if threats(&blocked).iter().any(|it| it.stones == own.stones) {
            return Ok(None);
        }
        let uses_block =
            self.attacks().any(|(at, _)| threats(&at).iter().any(|it| it.stones.contains(&cell)));
        let was_in_danger = analyst.threat_win(&passed(self.before), None, moves)?.is_some();
        let reason = match own.kind {
            kind if uses_block && (kind == ThreatKind::Four || !was_in_danger) => {
                Reason::WastedFour { cell, kind, moves }
            }
            ThreatKind::Four if was_in_danger => Reason::SpentDefence { cell, moves },
            _ => return Ok(None),
        };
        Ok(Some(self.finding(reason, vec![cell])))
    }

    /// The winner's last move that makes two threats, or else the last threat.
    fn fork(&self) -> Cell {
        let is_fork = |(at, cell): &(Position, Cell)| threats_with(at, *cell).len() >= 2;
        let is_double = |(at, _): &(Position, Cell)| {
            immediate_wins(at, self.after.turn()).len() >= 2 && all_caro_blocks(at).is_empty()
        };
        let fork = self.attacks().filter(is_fork).last().or_else(|| self.attacks().find(is_double));
        fork.map_or(self.line[self.line.len().saturating_sub(3)], |(_, cell)| cell)
    }

    /// Each of the winner's moves, with the position that it leads to.
    fn attacks(&self) -> impl Iterator<Item = (Position, Cell)> {
        let attack =
            |ply: usize| Some((line::follow(self.after, &self.line[..=ply])?, self.line[ply]));
        (0..self.line.len()).step_by(2).filter_map(attack)
    }

    fn finding(&self, reason: Reason, cells: Vec<Cell>) -> Finding {
        Finding::new(reason, cells, self.line.to_vec())
    }
}

/// Whether `cell` lies on the line through `stones`, near enough to share a five with the first.
fn is_in_line(stones: &[Cell], cell: Cell) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let along: Vec<_> = (-5..=5).filter_map(|steps| stones[0].step(way, steps)).collect();
        stones.iter().chain([&cell]).all(|at| along.contains(at))
    })
}

fn without_fouls(position: &Position) -> Option<Position> {
    let variant = position.variant();
    let variant = Variant::new(RuleSet::Freestyle, variant.width(), variant.height()).ok()?;
    Position::from_stones(variant, &stones(position), position.turn()).ok()
}
