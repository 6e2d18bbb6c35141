//! Puzzles: the rated ones, the two unrated sets, and those made from the player's mistakes.

mod attempt;
mod cards;
mod ledger;
mod ledgers;
mod pick;
mod run;
mod standing;
mod view;

use std::collections::BTreeSet;

use inarow_coach::{Puzzle, PuzzleId, PuzzleSet, RatedPuzzle};
use inarow_records::Timestamp;
use inarow_rules::{Cell, Family};

pub(crate) use self::{
    attempt::Pile, pick::PuzzlePick, standing::PuzzleStanding, view::PuzzleView,
};
use self::{
    attempt::{Attempt, FirstTry, Origin, Outcome},
    cards::Cards,
    ledgers::Ledgers,
    pick::Wish,
    run::Run,
};
use crate::{
    context::Context,
    error::{AppError, Checked, Done, Ready},
    search::{Finding, Question},
    search_handle::SearchHandle,
    statistics::PuzzleRecord,
    ticket::Ticket,
};

/// Puzzles are set this far below the player's rating, so that they solve about two in three.
const EASIER_BY: i32 = 100;

#[derive(Default)]
pub(crate) struct Practice {
    pub(crate) cards: Cards,
    pub(crate) ledgers: Ledgers,
    attempt: Option<Attempt>,
    /// The run that the attempt belongs to.
    run: Option<Run>,
    /// The puzzles of this run, or of this round through the player's mistakes. None comes twice.
    met: BTreeSet<PuzzleId>,
    /// Rises with every change to the attempt. A search names the one it was for.
    revision: u64,
    search: SearchHandle<u64>,
}

impl Practice {
    /// Reads on in the player's puzzles, and is ready once it has them all.
    pub(crate) fn read(&mut self, cx: &mut Context) -> Ready {
        self.cards.read(&mut cx.store).and(self.ledgers.read(&mut cx.store))
    }

    fn is_read(&self) -> bool {
        self.cards.is_read() && self.ledgers.is_read()
    }

    pub(crate) fn record(&self, date: Timestamp) -> Option<PuzzleRecord> {
        let mut record = self.is_read().then(|| self.cards.record(date))?;
        record.has_met_any |= self.ledgers.has_any();
        Some(record)
    }

    pub(crate) fn standings(&self) -> Vec<PuzzleStanding> {
        self.ledgers.standings().cloned().collect()
    }

    pub(crate) fn view(&self) -> Option<PuzzleView> {
        let run = self.run.as_ref().map(Run::view);
        Some(PuzzleView::of(self.attempt.as_ref()?, &self.ledgers, run))
    }

    /// [`Practice::read`] must be ready.
    pub(crate) fn add_mistakes(&mut self, cx: &mut Context, puzzles: &[Puzzle]) {
        puzzles.iter().for_each(|puzzle| self.cards.enter(cx, puzzle, true, None));
    }

    /// Takes the puzzle on the board out of the player's mistakes.
    pub(crate) fn remove_mistake(&mut self, cx: &mut Context) -> Done {
        self.read(cx)?;
        let attempt = self.attempt.as_ref().ok_or(AppError::NoPuzzle)?;
        Ok(self.cards.remove_mistake(&mut cx.store, &attempt.puzzle.id)?)
    }

    /// Lets the mistakes that are still due be asked again.
    pub(crate) fn end_round(&mut self) {
        if self.run.is_none() {
            self.met.clear();
        }
    }

    /// Sets a mistake from a review as a puzzle. If it `is_own`, trying it adds it to the player's.
    pub(crate) fn retry(&mut self, puzzle: Puzzle, is_own: bool) -> Checked {
        self.set(puzzle, Origin::Review { is_own })
    }

    /// Sets the puzzle at `index`, or else the next that is unsolved or due.
    pub(crate) fn practise(&mut self, cx: &mut Context, pile: Pile, index: Option<usize>) -> Done {
        self.read(cx)?;
        let found = match pile {
            Pile::Mistakes => self.next_mistake(cx.now.date).map(|puzzle| (0, puzzle)),
            Pile::Set(set) => {
                let index = index.unwrap_or_else(|| self.next_of(set));
                set.puzzles().get(index).map(|puzzle| (index, puzzle))
            }
        };
        let (index, puzzle) = found.ok_or(AppError::NoPuzzle)?;
        Ok(self.set(puzzle.clone(), Origin::Pile(pile, index))?)
    }

    /// Sets a rated puzzle, or the first of a new run.
    pub(crate) fn start(&mut self, cx: &mut Context, game: Family, pick: PuzzlePick) -> Done {
        self.read(cx)?;
        if pick == PuzzlePick::Run {
            self.run = Some(Run::new(self.ledgers.best_run(game)));
            self.met.clear();
        }
        Ok(self.set_rated(cx, game, pick)?)
    }

    /// Goes on to another puzzle from the same source. In a run, skipping one is a miss.
    pub(crate) fn next(&mut self, cx: &mut Context) -> Done {
        let attempt = self.attempt.as_ref().ok_or(AppError::NoPuzzle)?;
        match (attempt.origin, &mut self.run) {
            (Origin::Review { .. }, _) => Err(AppError::NoPuzzle.into()),
            (Origin::Pile(pile, _), _) => {
                self.met.insert(attempt.puzzle.id.clone());
                self.practise(cx, pile, None)
            }
            (Origin::Rated(rated, pick), Some(run)) if !run.is_over() => {
                if attempt.first_try.is_none() {
                    run.count(cx, false);
                }
                match run.is_over() {
                    true => Ok(()),
                    false => Ok(self.set_rated(cx, rated.rules().family(), pick)?),
                }
            }
            (Origin::Rated(rated, PuzzlePick::Daily { .. }), _) => {
                self.start(cx, rated.rules().family(), PuzzlePick::Near)
            }
            (Origin::Rated(rated, pick), _) => self.start(cx, rated.rules().family(), pick),
        }
    }

    pub(crate) fn answer(&mut self, cell: Cell) -> Checked {
        if self.run.as_ref().is_some_and(Run::is_over) {
            return Err(AppError::RunOver);
        }
        self.attempt.as_mut().ok_or(AppError::NoPuzzle)?.answer(cell)?;
        self.revision += 1;
        Ok(())
    }

    /// A search that is under way for the first step serves the second too.
    pub(crate) fn ask_for_hint(&mut self) -> Checked {
        self.helped()?.ask_for_hint()
    }

    pub(crate) fn start_again(&mut self) -> Checked {
        self.helped()?.start_again();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn give_up(&mut self) -> Checked {
        self.helped()?.give_up();
        self.revision += 1;
        Ok(())
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what was found, notes a result, and starts the search that is called for. Searches
    /// and a run's clock go on only while the puzzle `is_shown`.
    pub(crate) fn direct(&mut self, cx: &mut Context, is_shown: bool) {
        let is_read = self.is_read();
        let Some(attempt) = &mut self.attempt else { return };
        let found = self.search.next(cx).filter(|found| found.0 == self.revision);
        if let Some((_, answer)) = found.filter(|_| !self.run.as_ref().is_some_and(Run::is_over)) {
            attempt.hear(answer);
        }
        if is_read {
            attempt.take_outcomes().into_iter().for_each(|outcome| self.file(cx, outcome));
        }
        if is_shown && self.run.as_ref().is_some_and(|run| run.moves_on(cx)) {
            // A run cannot exhaust the puzzles, and all that it needs has been read.
            let _ = self.next(cx);
        }
        let Some(attempt) = &self.attempt else { return };
        if let Some(run) = &mut self.run {
            run.tick(cx, is_shown && attempt.is_open());
        }
        let question = attempt.question().filter(|_| is_shown);
        let wanted = question.as_ref().map(|_| self.revision);
        if let Some((revision, question)) = self.search.switch(cx, wanted).zip(question) {
            let delay = if matches!(question, Question::Ruling { .. }) { cx.pause } else { 0 };
            self.search.start(cx, revision, question, delay);
        }
    }

    /// The attempt, for something that a run does not allow.
    fn helped(&mut self) -> Checked<&mut Attempt> {
        match self.run {
            Some(_) => Err(AppError::NoHelpInRun),
            None => self.attempt.as_mut().ok_or(AppError::NoPuzzle),
        }
    }

    fn set(&mut self, puzzle: Puzzle, origin: Origin) -> Checked {
        let attempt = Attempt::new(puzzle, origin, self.attempt.as_ref())?;
        self.run.take_if(|_| !matches!(origin, Origin::Rated(_, PuzzlePick::Run)));
        if let Some(run) = &mut self.run {
            run.on_new_puzzle();
            self.met.insert(attempt.puzzle.id.clone());
        }
        self.attempt = Some(attempt);
        self.revision += 1;
        Ok(())
    }

    fn set_rated(&mut self, cx: &mut Context, game: Family, pick: PuzzlePick) -> Checked {
        let last = self.attempt.as_ref().and_then(|attempt| match attempt.origin {
            Origin::Rated(last, _) => Some(last),
            Origin::Review { .. } | Origin::Pile(..) => None,
        });
        let near = Wish { game, rating: self.ledgers.rating(game) - EASIER_BY, theme: None, last };
        let (seed, wear) = (cx.new_seed(), |id: &PuzzleId| self.ledgers.wear(game, id));
        let rated = match pick {
            PuzzlePick::Near => near.choose(seed, wear),
            PuzzlePick::Theme { theme } => Wish { theme: Some(theme), ..near }.choose(seed, wear),
            PuzzlePick::Daily { day } => Some(RatedPuzzle::daily(game, day.into())),
            PuzzlePick::Run => self.run.as_ref().and_then(|run| {
                Wish { rating: run.rating(), ..near }
                    .choose(seed, |id| self.met.contains(id).into())
            }),
        };
        let rated = rated.ok_or(AppError::NoPuzzle)?;
        self.set(rated.puzzle(), Origin::Rated(rated, pick))
    }

    /// A mistake that was just skipped is still due, but the others come first. One that was just
    /// tried waits for the next round, since its answer is fresh.
    fn next_mistake(&self, date: Timestamp) -> Option<&Puzzle> {
        let mut due: Vec<_> = self.cards.due(date).into_iter().map(|card| &card.puzzle).collect();
        due.retain(|puzzle| !self.met.contains(&puzzle.id));
        let last = self.attempt.as_ref().map(|attempt| &attempt.puzzle.id);
        let after = due.iter().position(|puzzle| Some(&puzzle.id) == last);
        after.and_then(|place| due.get(place + 1)).or(due.first()).copied()
    }

    /// The place of the first unsolved puzzle after the one on the board.
    fn next_of(&self, set: PuzzleSet) -> usize {
        let next = match self.attempt.as_ref().map(|attempt| attempt.origin) {
            Some(Origin::Pile(pile, index)) if pile == Pile::Set(set) => index + 1,
            _ => 0,
        };
        let puzzles = set.puzzles();
        let mut round = (next..puzzles.len()).chain(0..next);
        round.find(|&at| !self.cards.has_solved(&puzzles[at])).unwrap_or(next % puzzles.len())
    }

    /// Stores what the attempt has come to.
    fn file(&mut self, cx: &mut Context, outcome: Outcome) {
        let Some(attempt) = &mut self.attempt else { return };
        let (puzzle, solved) = (&attempt.puzzle, outcome != Outcome::First(FirstTry::Missed));
        match (attempt.origin, outcome, &mut self.run) {
            // A retry follows straight on the explanation, so Practice still asks it afresh.
            (Origin::Review { is_own: true }, Outcome::First(_), _) => {
                self.cards.enter(cx, puzzle, true, None);
            }
            (Origin::Pile(Pile::Mistakes, _), Outcome::First(result), _) => {
                self.cards.enter(cx, puzzle, false, Some(result == FirstTry::Clean));
                self.met.insert(puzzle.id.clone());
            }
            (Origin::Review { .. } | Origin::Pile(Pile::Mistakes, _), ..) => {}
            (Origin::Pile(Pile::Set(_), _), ..) => {
                self.cards.enter(cx, puzzle, false, Some(solved))
            }
            (Origin::Rated(rated, _), _, Some(run)) => {
                run.count(cx, solved);
                self.ledgers.note_run(&mut cx.store, rated.rules().family(), run.solved);
            }
            (Origin::Rated(rated, pick), _, None) => {
                let result = attempt.first_try.unwrap_or(FirstTry::Missed);
                let change = self.ledgers.note_try(cx, (&puzzle.id, rated), result, solved);
                attempt.rating_change = attempt.rating_change.or(change);
                if let (PuzzlePick::Daily { day }, true) = (pick, solved) {
                    self.ledgers.note_daily(&mut cx.store, rated.rules().family(), day);
                }
            }
        }
    }
}
