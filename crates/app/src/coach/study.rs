//! A game under review, and the place in it or beside it that is on the board.

use inarow_coach::{MoveReview, Puzzle, Review, Reviewer};
use inarow_engine::Candidate;
use inarow_records::{PlayerKind, Record};
use inarow_rules::{Action, Cell, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Task;
use crate::{AppError, error::Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LineKind {
    /// How the move on the board is punished.
    Refutation,
    /// What could have been played in its place.
    Better,
    /// The player's own moves.
    Own,
}

/// Play that leaves the record.
pub(super) struct Branch {
    pub(super) kind: LineKind,
    /// How many of the record's actions come before it.
    pub(super) from: usize,
    pub(super) cells: Vec<Cell>,
    /// How many of `cells` are on the board.
    pub(super) shown: usize,
    /// The best move in the position shown, once the search has ended.
    pub(super) reply: Option<Option<Candidate>>,
}

pub(super) struct Study {
    pub(super) record: Record,
    pub(super) reviewer: Reviewer,
    /// One for each action, filled in as the review goes on.
    pub(super) verdicts: Vec<Option<MoveReview>>,
    pub(super) review: Option<Review>,
    /// Whether the finished review has yet to be entered in the ledger.
    pub(super) unfiled: bool,
    /// How many of the record's actions have been played.
    pub(super) at: usize,
    pub(super) branch: Option<Branch>,
    /// Until the player moves about, the review is free to turn to what matters most.
    untouched: bool,
}

impl Study {
    pub(super) fn new(record: Record) -> Self {
        let at = record.game.actions().len();
        Self {
            reviewer: Reviewer::new(&record.game),
            verdicts: vec![None; at],
            review: None,
            unfiled: false,
            at,
            branch: None,
            untouched: true,
            record,
        }
    }

    pub(super) fn finish(&mut self, review: Review) {
        self.verdicts = review.moves.iter().cloned().map(Some).collect();
        (self.review, self.unfiled) = (Some(review), true);
        if let Some(index) = self.lead().filter(|_| self.untouched) {
            self.at = index + 1;
        }
    }

    /// The move to show first: what the player could best have seen, or else the turning point.
    pub(super) fn lead(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        let visible = self.own_seat().map_or(review.lead, |seat| review.lead_for(seat));
        visible.or(review.turning_point)
    }

    pub(super) fn own_seat(&self) -> Option<Seat> {
        own_seat(&self.record.players.each_ref().map(|player| player.kind))
    }

    /// The verdict on the last action played.
    pub(super) fn verdict(&self) -> Option<&MoveReview> {
        self.verdicts[self.at.checked_sub(1)?].as_ref()
    }

    /// The last action played as a puzzle, if it was a mistake with a reason.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_mistake(&self.record.game, self.verdict()?)
    }

    /// The game as it is on the board.
    pub(super) fn shown(&self) -> Game {
        let Some(branch) = &self.branch else { return self.record.game.rewound(self.at) };
        let mut game = self.record.game.rewound(branch.from);
        // A cached line that was tampered with ends at its first illegal move.
        let _ = branch.cells[..branch.shown].iter().try_for_each(|&c| game.play(Action::Place(c)));
        game
    }

    pub(super) fn task(&self) -> Option<Task> {
        match &self.branch {
            Some(Branch { kind: LineKind::Own, reply: None, .. }) => Some(Task::Reply),
            _ => self.review.is_none().then_some(Task::Review),
        }
    }

    pub(super) fn go(&mut self, to: usize) {
        (self.at, self.branch, self.untouched) = (to.min(self.verdicts.len()), None, false);
    }

    /// Steps along the branch, if there is one; going back past its start returns to the record.
    pub(super) fn step(&mut self, forward: bool) {
        match (&mut self.branch, forward) {
            (None, true) => self.go(self.at + 1),
            (None, false) => self.go(self.at.saturating_sub(1)),
            (Some(Branch { shown: ..=1, .. }), false) => self.branch = None,
            (Some(branch), _) => {
                let shown = if forward { branch.shown + 1 } else { branch.shown - 1 };
                (branch.shown, branch.reply) = (shown.min(branch.cells.len()), None);
            }
        }
    }

    pub(super) fn show_line(&mut self, kind: LineKind) -> Result {
        let verdict = self.verdict().ok_or(AppError::NoLine)?;
        let (from, cells) = match kind {
            LineKind::Refutation => (self.at, verdict.refutation.clone()),
            LineKind::Better => (self.at - 1, verdict.better_line.clone()),
            LineKind::Own => return Err(AppError::NoLine),
        };
        cells.first().ok_or(AppError::NoLine)?;
        self.leave_record(kind, from, cells, 1);
        Ok(())
    }

    /// Plays a move of the player's own from the position on the board.
    pub(super) fn try_move(&mut self, cell: Cell) -> Result {
        let mut game = self.shown();
        let cell = game.position().aim(cell)?;
        game.play(Action::Place(cell))?;
        let from = self.branch.as_ref().map_or(self.at, |branch| branch.from);
        let cells: Vec<_> = game.actions()[from..].iter().filter_map(|a| a.cell()).collect();
        let shown = cells.len();
        self.leave_record(LineKind::Own, from, cells, shown);
        Ok(())
    }

    fn leave_record(&mut self, kind: LineKind, from: usize, cells: Vec<Cell>, shown: usize) {
        self.branch = Some(Branch { kind, from, cells, shown, reply: None });
        self.untouched = false;
    }
}

/// The seat of whoever uses this device. With a person in both seats there is no telling.
pub(super) fn own_seat(kinds: &[PlayerKind; 2]) -> Option<Seat> {
    match kinds.map(|kind| kind == PlayerKind::Person) {
        [true, false] => Some(Seat::One),
        [false, true] => Some(Seat::Two),
        _ => None,
    }
}
