//! Confirms the positional reasons of four in a row. The results under the real rules come from the
//! engine's solver, which is tested against outside data. All else is worked out here.

use std::cell::RefCell;

use inarow_coach::{MoveReview, OpeningIdea, Parity, Reason, Stake};
use inarow_engine::{Budget, Limits, Resources, four::Solver};
use inarow_rules::{Cell, Color, Direction, Position};

use super::{Check, altered, require, stages};

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new(Resources { threads: 1, table_bytes: 16 << 20 }));
}

/// 1, 0 or -1 for the side to move.
fn result(position: &Position) -> i32 {
    if let Some(outcome) = position.outcome() {
        return -i32::from(outcome.winner.is_some());
    }
    let solution = SOLVER.with_borrow_mut(|it| it.solve(position, &Limits::new(Budget::Unlimited)));
    solution.unwrap().score.signum()
}

/// The moves that keep the result.
pub(crate) fn keeping(position: &Position) -> Vec<Cell> {
    let best = result(position);
    position.legal().filter(|&cell| -result(&position.after(cell).unwrap()) == best).collect()
}

pub(super) fn confirm(
    before: &Position,
    after: &Position,
    review: &MoveReview,
    reason: Reason,
) -> Check {
    let played = review.action.cell().ok_or("the move is a disc")?;
    let saving = keeping(before);
    require(!saving.contains(&played), "the move changes the result")?;
    require(review.better.is_some_and(|it| saving.contains(&it)), "the better move keeps it")?;
    let stages = stages(after, &review.refutation).ok_or("the line is legal")?;
    require(
        stages.iter().step_by(2).all(|at| at.outcome().is_some() || result(at) == result(after)),
        "the line is best play",
    )?;
    let facts = Facts { before, after, played, saving, punishing: keeping(after), stages, review };
    facts.show(reason)
}

struct Facts<'a> {
    before: &'a Position,
    after: &'a Position,
    played: Cell,
    saving: Vec<Cell>,
    punishing: Vec<Cell>,
    stages: Vec<Position>,
    review: &'a MoveReview,
}

impl Facts<'_> {
    fn show(&self, reason: Reason) -> Check {
        let (after, winner) = (self.after, self.after.turn());
        let is = |stake, at: &Position| result(at) == i32::from(stake == Stake::Win);
        let is_above = |cell| self.played.step(Direction::Column, 1) == Some(cell);
        let is_rare = |cells: &[Cell], cell| cells.len() <= 2 && cells.contains(&cell);
        let holds = match reason {
            Reason::GaveCell { cell, gains } => {
                is_above(cell) && is_rare(&self.punishing, cell) && is(gains, after)
            }
            Reason::KeyCell { cell, keeps, gains } => {
                is_rare(&self.saving, cell)
                    && is_rare(&self.punishing, cell)
                    && is(keeps, self.before)
                    && is(gains, after)
            }
            Reason::OpeningMove { cell, idea, keeps, choices } => {
                self.saving.contains(&cell)
                    && self.saving.len() == usize::from(choices)
                    && is(keeps, self.before)
                    && self.follows(cell, idea)
                    && !self.follows(self.played, idea)
            }
            Reason::SpoiledThreat { cell, keeps } => {
                is_above(cell) && is(keeps, self.before) && self.rested_on(cell, keeps)
            }
            Reason::FollowUp { cell } => after.after(cell).is_ok_and(|paired| follows_up(&paired)),
            Reason::DecisiveLine { cell, end } => {
                let void = |color, line: &[Cell; 4]| {
                    color == winner && line.contains(&cell) && line.contains(&end)
                };
                result(after) == 1 && !altered::wins(after, winner, void, false)
            }
            Reason::WaitingThreat { cell, moves } => self.decides(cell, Some(moves)),
            Reason::Undercut { cell } => {
                let higher = |at: &Cell| at.column() == cell.column() && at.row() > cell.row();
                after
                    .variant()
                    .cells()
                    .filter(higher)
                    .any(|at| after.board().wins_at(at, winner.other()))
                    && self.decides(cell, None)
            }
            Reason::Zugzwang { cell, parity, moves } => {
                let own = if winner == Color::First { Parity::Odd } else { Parity::Even };
                let row = if cell.row() % 2 == 0 { Parity::Odd } else { Parity::Even };
                parity == if own == row { row } else { Parity::Neither }
                    && self.decides(cell, Some(moves))
                    && !altered::wins(after, winner, |_, _| false, true)
            }
            _ => false,
        };
        require(holds, "the position is as the reason says")
    }

    /// Whether the line makes a waiting threat on `cell`, and the win is gone without its lines.
    fn decides(&self, cell: Cell, moves: Option<u16>) -> bool {
        let winner = self.after.turn();
        let made = self.stages.iter().position(|at| at.board().wins_at(cell, winner));
        let Some(plies) =
            made.filter(|&plies| moves.is_none_or(|moves| plies.div_ceil(2) == usize::from(moves)))
        else {
            return false;
        };
        let stage = &self.stages[plies];
        let void =
            |color, line: &[Cell; 4]| color == winner && is_completed(stage, line, cell, winner);
        stage.aim(cell) != Ok(cell)
            && self.review.cells.contains(&cell)
            && result(self.after) == 1
            && !altered::wins(self.after, winner, void, false)
    }

    fn rested_on(&self, cell: Cell, stake: Stake) -> bool {
        let mover = self.before.turn();
        let void = |color, line: &[Cell; 4]| {
            color == mover && is_completed(self.before, line, cell, mover)
        };
        match stake {
            Stake::Win => !altered::wins(self.before, mover, void, false),
            _ => altered::wins(self.before, mover.other(), void, false),
        }
    }

    fn follows(&self, cell: Cell, idea: OpeningIdea) -> bool {
        let (column, row) = (cell.column(), cell.row());
        let (board, other) = (self.before.board(), self.after.turn());
        let theirs = || board.stones().filter(|it| it.1 == other).map(|it| it.0);
        self.after.stone_count() <= 12
            && match idea {
                OpeningIdea::Centre => column == 3,
                OpeningIdea::Beside => {
                    row == 0
                        && theirs().any(|at| at.row() == 0 && at.column().abs_diff(column) == 1)
                }
                OpeningIdea::OnTop => {
                    theirs().any(|at| (at.column(), at.row() + 1) == (column, row))
                }
                OpeningIdea::Inwards => (1..6).contains(&column),
                _ => self.saving.len() <= 2 && self.saving.contains(&cell),
            }
    }
}

fn is_completed(position: &Position, line: &[Cell; 4], cell: Cell, color: Color) -> bool {
    line.contains(&cell)
        && line.iter().all(|&at| at == cell || position.board().get(at) == Some(color))
}

/// Whether the side to move loses to an opponent who always answers in the same column.
fn follows_up(position: &Position) -> bool {
    let mut open = vec![position.clone()];
    let mut seen = std::collections::HashSet::new();
    while let Some(at) = open.pop() {
        for cell in at.legal() {
            let next = at.after(cell).unwrap();
            let answered = next.landing(cell.column()).and_then(|above| next.after(above));
            match answered.map(|it| (it.outcome().map(|end| end.winner), it)) {
                Err(_) | Ok((Some(None), _)) => return false,
                Ok((None, answered)) if seen.insert(answered.clone()) => open.push(answered),
                Ok(_) => {}
            }
        }
    }
    true
}
