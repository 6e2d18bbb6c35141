//! A teaching game: it stops after a mistake that the player could have seen.

use inarow_coach::{Reason, Warning};
use inarow_rules::Cell;
use serde::Serialize;
use ts_rs::TS;

use super::{history, table::Table};
use crate::{
    context::Context,
    entry::Entry,
    error::{AppError, Checked},
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    ticket::Ticket,
};

#[derive(Default)]
pub(super) struct Teacher {
    /// The revision of the table that `state` is about.
    revision: u64,
    state: State,
    search: SearchHandle<u64>,
}

#[derive(Default)]
enum State {
    #[default]
    Unchecked,
    Cleared,
    Stopped {
        warning: Warning,
        guess: Option<Cell>,
        is_shown: bool,
    },
}

/// It holds nothing of the answer until the player has found it or asked for it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Pause {
    /// Whether the player missed a win of their own, and did not allow one.
    missed: bool,
    /// Where the player last looked for it.
    guess: Option<Cell>,
    reason: Option<Reason>,
    cells: Vec<Cell>,
}

impl Teacher {
    pub(super) fn pause(&self) -> Option<Pause> {
        let State::Stopped { warning, guess, is_shown } = &self.state else { return None };
        Some(Pause {
            missed: matches!(warning.reason, Reason::MissedWin { .. }),
            guess: *guess,
            reason: is_shown.then_some(warning.reason),
            cells: if *is_shown { warning.cells.clone() } else { Vec::new() },
        })
    }

    /// Shows the answer if `cell` is it, or without a cell in any case. Says whether that was
    /// help, which it is unless the player found the answer at the first try.
    pub(super) fn guess(&mut self, entry: &Entry, cell: Option<Cell>) -> Checked<bool> {
        let State::Stopped { warning, guess, is_shown } = &mut self.state else {
            return Err(AppError::NotPaused);
        };
        if *is_shown {
            return Ok(false);
        }
        let is_first_try = guess.is_none() && cell.is_some();
        *guess = cell.map(|cell| entry.game().position().aim(cell)).transpose()?;
        *is_shown = guess.is_none_or(|cell| warning.answers.contains(&cell));
        Ok(*is_shown && !is_first_try)
    }

    pub(super) fn carry_on(&mut self) -> Checked {
        self.pause().ok_or(AppError::NotPaused)?;
        self.state = State::Cleared;
        Ok(())
    }

    pub(super) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Checks the player's last move, if it `may_run`, and says whether the computer may answer it.
    pub(super) fn direct(&mut self, cx: &mut Context, table: &Table, may_run: bool) -> bool {
        if self.revision != table.revision() {
            (self.revision, self.state) = (table.revision(), State::Unchecked);
        }
        if let Some((revision, Answer::Warning(found))) = self.search.next(cx)
            && revision == self.revision
        {
            let stopped = |warning| State::Stopped { warning, guess: None, is_shown: false };
            self.state = found.map_or(State::Cleared, stopped);
        }
        let watched = table.current().ok().filter(|entry| awaits_answer(entry));
        let unchecked = watched.filter(|_| may_run && matches!(self.state, State::Unchecked));
        if let Some((revision, entry)) =
            self.search.switch(cx, unchecked.map(|_| self.revision)).zip(unchecked)
        {
            self.search.start(cx, revision, Question::Warning(entry.game().clone()), 0);
        }
        watched.is_none() || matches!(self.state, State::Cleared)
    }
}

/// Whether it is a teaching game in which the computer is to answer the player's move.
fn awaits_answer(entry: &Entry) -> bool {
    let is_last = |index: usize| index + 1 == entry.game().actions().len();
    entry.credit.teaching
        && history::level_to_act(entry).is_some()
        && history::undo_target(entry).is_some_and(is_last)
}
