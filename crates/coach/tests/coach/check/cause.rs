//! Confirms what a reason of five in a row says of the move that allowed a win.

use inarow_coach::Reason;
use inarow_engine::five::ThreatKind;
use inarow_rules::{Cell, Color, Direction, Position, RuleSet, Stone, Variant};

use super::{Evidence, has_won, surely_wins_within, turned, wins_within};

impl Evidence<'_> {
    pub(super) fn shows_cause(&self, reason: Reason) -> bool {
        let (first, after) = (self.line[0], &self.stages[0]);
        let (attacker, ignored) = (after.turn(), turned(self.before));
        match reason {
            Reason::IgnoredThreat { cell, moves } => {
                let wins = |next: &Position| surely_wins_within(next, moves - 1);
                cell == first && ignored.after(cell).is_ok_and(|next| has_won(&next, wins))
            }
            Reason::WrongEnd { cell, .. } => {
                let blocks = |at: &Position| !wins_within(at, 2);
                self.review.better == Some(cell)
                    && wins_within(&ignored, 2)
                    && blocks(after)
                    && self.before.after(cell).is_ok_and(|instead| blocks(&instead))
            }
            Reason::LongSequence { cell, end, moves } => {
                let mut attacks = self.stages[1..self.line.len()].iter().step_by(2);
                let ply = self.line.iter().position(|&at| at == end).filter(|ply| ply % 2 == 0);
                cell == first
                    && attacks.all(|stage| surely_wins_within(&turned(stage), moves))
                    && ply.is_some_and(|ply| {
                        let stage = &self.stages[ply + 1];
                        lines(stage, end, attacker, 3) >= 2 || lines(stage, end, attacker, 4) >= 1
                    })
            }
            Reason::WastedFour { cell, kind, .. } => {
                let moves = if kind == ThreatKind::Four { 1 } else { 2 };
                cell == first
                    && self.is_blocked(moves)
                    && self.stages.iter().any(|stage| {
                        stage.board().get(cell).is_some() && lines(stage, cell, attacker, 3) > 0
                    })
            }
            Reason::SpentDefence { cell, moves } => {
                cell == first && self.is_blocked(1) && surely_wins_within(&ignored, moves)
            }
            Reason::SharedPoint { cell, .. } => {
                cell == first
                    && self.review.better == Some(cell)
                    && lines(&self.stages[1], cell, attacker, 2) >= 2
            }
            Reason::OwnFoul { cell, foul, moves } => {
                self.before.forbidden_at(cell).is_none()
                    && after.forbidden_at(cell).is_some_and(|point| point.foul == foul)
                    && !wins_within(&freestyle(after), moves)
            }
            _ => false,
        }
    }

    /// Whether the move threatens a win in `moves`, and the line's first stone stops that.
    fn is_blocked(&self, moves: u16) -> bool {
        wins_within(&turned(&self.stages[0]), moves) && !wins_within(&self.stages[1], moves)
    }
}

/// In how many directions `cell` lies among five points with `stones` of `color` and no other.
fn lines(position: &Position, cell: Cell, color: Color, stones: usize) -> usize {
    let owner = |way, steps| {
        cell.step(way, steps)
            .filter(|&at| position.variant().contains(at))
            .map(|at| position.board().get(at))
    };
    let has_window = |&way: &Direction| {
        (-4..=0).any(|start| {
            let owners: Vec<_> = (start..start + 5).map(|steps| owner(way, steps)).collect();
            owners.iter().all(|&it| it == Some(None) || it == Some(Some(color)))
                && owners.iter().filter(|&&it| it == Some(Some(color))).count() >= stones
        })
    };
    Direction::ALL.into_iter().filter(has_window).count()
}

fn freestyle(position: &Position) -> Position {
    let stones: Vec<_> =
        position.board().stones().map(|(cell, color)| Stone { cell, color }).collect();
    Position::from_stones(Variant::usual(RuleSet::Freestyle), &stones, position.turn()).unwrap()
}
