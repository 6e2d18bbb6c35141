//! A review as lines of play, from which a study can be made.

use inarow_coach::Verdict;
use inarow_rules::Action;

use super::Reviews;
use crate::{
    entry::Entry,
    error::{AppError, Checked},
};

pub(crate) struct ReviewedLines<'a> {
    pub(crate) entry: &'a Entry,
    /// What the coach would have played in place of each faulty move, from the game's start.
    pub(crate) better: Vec<Vec<Action>>,
    /// The moves to the position on the board.
    pub(crate) shown: Vec<Action>,
}

impl Reviews {
    pub(crate) fn lines(&self) -> Checked<ReviewedLines<'_>> {
        let session = self.session.as_ref().ok_or(AppError::NoGame)?;
        let game = session.entry.game();
        let faulted = session.verdicts.iter().filter(|it| it.verdict != Verdict::Good);
        let better = faulted.map(|verdict| {
            // A line from a cache that was tampered with ends before its first illegal move.
            let mut line = game.rewound(verdict.index);
            let _ = verdict.better_line.iter().try_for_each(|&it| line.play(Action::Place(it)));
            line.actions().to_vec()
        });
        let shown = session.walk.shown().actions().to_vec();
        Ok(ReviewedLines { entry: &session.entry, better: better.collect(), shown })
    }
}
