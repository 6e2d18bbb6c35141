//! Going through a game with the coach.

mod cache;
mod lines;
mod session;
mod view;
mod walk;

use std::time::Duration;

use inarow_coach::{Puzzle, ReviewStep};
use inarow_records::GameId;
use inarow_rules::{Cell, Color, MoveError, NodeId, Seat, Start};

use self::session::{OwnMistakes, Session};
pub(crate) use self::{view::ReviewView, walk::LineKind};
use crate::{
    context::Context,
    error::{AppError, Checked, Done},
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    ticket::Ticket,
};

const REPLY_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Review,
    /// Find the best move at a node of the player's own line.
    Reply(NodeId),
}

#[derive(Default)]
pub(crate) struct Reviews {
    session: Option<Session>,
    search: SearchHandle<Task>,
}

impl Reviews {
    pub(crate) fn view(&self) -> Option<ReviewView> {
        self.session.as_ref().map(ReviewView::of)
    }

    pub(crate) fn open(&mut self, cx: &mut Context, id: GameId) -> Done {
        let entry = cx.games().require(id)?;
        entry.game().actions().first().ok_or(AppError::NothingToReview)?;
        let cached = cache::read(&mut cx.store, entry.game())?;
        self.search.switch(cx, None);
        let session = self.session.insert(Session::new(entry));
        cached.into_iter().for_each(|review| session.finish(review));
        Ok(())
    }

    pub(crate) fn go(&mut self, to: usize) -> Checked {
        self.look(|session| {
            session.walk.go(to);
            Ok(())
        })
    }

    pub(crate) fn step(&mut self, forward: bool) -> Checked {
        self.look(|session| {
            session.walk.step(forward);
            Ok(())
        })
    }

    pub(crate) fn show_line(&mut self, kind: LineKind) -> Checked {
        self.look(|session| session.show_line(kind))
    }

    pub(crate) fn try_move(&mut self, cell: Cell) -> Checked {
        self.look(|session| session.walk.try_move(cell))
    }

    fn look(&mut self, turn: impl FnOnce(&mut Session) -> Checked) -> Checked {
        let session = self.session.as_mut().ok_or(AppError::NoGame)?;
        turn(session)?;
        session.untouched = false;
        Ok(())
    }

    /// The position on the board as the start of a game, with seat one to move.
    pub(crate) fn position(&self) -> Checked<Start> {
        let shown = self.session.as_ref().ok_or(AppError::NoGame)?.walk.shown();
        shown.seat_to_act().ok_or(MoveError::GameOver)?;
        let turn = shown.position().turn();
        let starter = if turn == Color::First { Seat::One } else { Seat::Two };
        Ok(Start { starter, turn, setup: shown.view().stones, ..Start::new(shown.variant()) })
    }

    /// The mistake on the board, as a puzzle.
    pub(crate) fn puzzle(&self) -> Checked<Puzzle> {
        self.session.as_ref().ok_or(AppError::NoGame)?.puzzle().ok_or(AppError::NoPuzzle)
    }

    pub(crate) fn take_own_mistakes(&mut self) -> Option<OwnMistakes> {
        self.session.as_mut()?.take_own_mistakes()
    }

    pub(crate) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what was found, and starts the search that is called for, if it `may_run`.
    pub(crate) fn direct(&mut self, cx: &mut Context, may_run: bool) {
        let Some(session) = &mut self.session else { return };
        while let Some(found) = self.search.next(cx) {
            hear(cx, session, found);
        }
        let wanted = match session.walk.kind() {
            Some(LineKind::Own) if session.reply().is_none() => {
                Some(Task::Reply(session.walk.node()))
            }
            _ => session.review.is_none().then_some(Task::Review),
        };
        if let Some(task) = self.search.switch(cx, wanted.filter(|_| may_run)) {
            let question = match task {
                Task::Review => Question::Review(session.reviewer.clone()),
                Task::Reply(_) => {
                    let position = session.walk.shown().position().clone();
                    Question::Analysis { position, time: REPLY_TIME }
                }
            };
            self.search.start(cx, task, question, 0);
        }
    }
}

fn hear(cx: &mut Context, session: &mut Session, found: (Task, Answer)) {
    match found {
        (Task::Reply(node), Answer::Analysis { analysis, is_final: true }) => {
            session.reply = Some((node, analysis.candidates.into_iter().next()));
        }
        (_, Answer::Review(progress)) => match *progress {
            (ReviewStep::Move(verdict), reviewer) => {
                let index = verdict.index;
                (session.verdicts[index], session.reviewer) = (Some(verdict), reviewer);
            }
            (ReviewStep::Done(review), _) => {
                cache::write(&mut cx.store, &review);
                session.finish(review);
            }
        },
        _ => {}
    }
}
