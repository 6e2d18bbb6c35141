//! Puzzles: the built-in ones, and those made from the player's mistakes.

mod attempt;
mod cards;

use inarow_coach::Puzzle;
use inarow_records::Timestamp;
use inarow_rules::Cell;

pub(crate) use self::attempt::{Pile, PuzzleView};
use self::{attempt::Attempt, cards::Cards};
use crate::{
    context::Context,
    error::{AppError, Checked, Done, Ready},
    search::{Finding, Question},
    search_handle::SearchHandle,
    statistics::PuzzleRecord,
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Practice {
    pub(crate) cards: Cards,
    attempt: Option<Attempt>,
    /// Rises with every change to the attempt. A search names the one it was for.
    revision: u64,
    search: SearchHandle<u64>,
}

impl Practice {
    /// Reads on in the player's puzzles, and is ready once it has them all.
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        self.cards.read(&mut cx.store)
    }

    pub(crate) fn record(&self, date: Timestamp) -> Option<PuzzleRecord> {
        self.cards.is_read().then(|| self.cards.record(date))
    }

    pub(crate) fn view(&self) -> Option<PuzzleView> {
        self.attempt.as_ref().map(PuzzleView::of)
    }

    /// [`Practice::read`] must be ready.
    pub(crate) fn add_mistakes(&mut self, cx: &mut Context, puzzles: &[Puzzle]) {
        puzzles.iter().for_each(|puzzle| self.cards.enter(cx, puzzle, true, None));
    }

    /// Sets a mistake from a review as a puzzle.
    pub(crate) fn retry(&mut self, puzzle: Puzzle) -> Checked {
        self.attempt = Some(Attempt::new(puzzle, None)?);
        self.revision += 1;
        Ok(())
    }

    /// Sets the puzzle at `index`, or else the next that is unsolved or due.
    pub(crate) fn practise(&mut self, cx: &mut Context, pile: Pile, index: Option<usize>) -> Done {
        self.read(cx)?;
        let found = match pile {
            Pile::Mistakes => {
                // A puzzle just skipped or failed is still due, but the others come first.
                let due = self.cards.due(cx.now.date);
                let last = self.attempt.as_ref().map(|attempt| &attempt.puzzle.id);
                let after = due.iter().position(|card| Some(&card.puzzle.id) == last);
                let card = after.and_then(|place| due.get(place + 1)).or(due.first());
                card.map(|card| (0, &card.puzzle))
            }
            Pile::Set(set) => {
                let (puzzles, current) =
                    (set.puzzles(), self.attempt.as_ref().and_then(|it| it.origin));
                let next = current.filter(|&(from, _)| from == pile).map_or(0, |(_, at)| at + 1);
                let mut round = (next..puzzles.len()).chain(0..next);
                let unsolved = || round.find(|&at| !self.cards.has_solved(&puzzles[at]));
                let index = index.or_else(unsolved).unwrap_or(next % puzzles.len().max(1));
                puzzles.get(index).map(|puzzle| (index, puzzle))
            }
        };
        let (index, puzzle) = found.ok_or(AppError::NoPuzzle)?;
        self.attempt = Some(Attempt::new(puzzle.clone(), Some((pile, index)))?);
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn answer(&mut self, cell: Cell) -> Checked {
        self.attempt.as_mut().ok_or(AppError::NoPuzzle)?.answer(cell)?;
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn start_again(&mut self) -> Checked {
        self.attempt.as_mut().ok_or(AppError::NoPuzzle)?.start_again();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn give_up(&mut self) -> Checked {
        self.attempt.as_mut().ok_or(AppError::NoPuzzle)?.give_up();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what was found, notes a result, and starts the search that is called for, if it
    /// `may_run`.
    pub(crate) fn direct(&mut self, cx: &mut Context, may_run: bool) {
        let Some(attempt) = &mut self.attempt else { return };
        if let Some((_, answer)) = self.search.next(cx).filter(|found| found.0 == self.revision) {
            attempt.hear(answer);
        }
        if self.cards.is_read()
            && let Some(solved) = attempt.take_result()
        {
            // A retry follows straight on the explanation, so Practice still asks it afresh.
            let is_retry = attempt.origin.is_none();
            self.cards.enter(cx, &attempt.puzzle, is_retry, (!is_retry).then_some(solved));
        }
        let question = attempt.question().filter(|_| may_run);
        let wanted = question.as_ref().map(|_| self.revision);
        if let Some((revision, question)) = self.search.switch(cx, wanted).zip(question) {
            let delay = if matches!(question, Question::Ruling { .. }) { cx.pause } else { 0 };
            self.search.start(cx, revision, question, delay);
        }
    }
}
