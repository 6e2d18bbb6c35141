//! Going through a game with the coach.

mod cache;
mod lines;
mod session;
mod view;
mod walk;

use std::time::Duration;

use inarow_coach::{Puzzle, ReviewStep};
use inarow_records::{GameId, Player, PlayerKind};
use inarow_rules::{Cell, Color, Game, MoveError, NodeId, Seat, Start};

use self::session::{OwnMistakes, Session};
pub(crate) use self::{view::ReviewView, walk::LineKind};
use crate::{
    context::Context,
    error::{AppError, Checked, Done},
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    ticket::Ticket,
};

const ANALYSIS_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Review,
    /// Value the moves at the node on the board.
    Analyse(NodeId),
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
            session.step = None;
            Ok(())
        })
    }

    pub(crate) fn step(&mut self, forward: bool) -> Checked {
        self.look(|session| {
            session.step = session.step.filter(|_| session.walk.kind().is_some());
            session.walk.step(forward);
            Ok(())
        })
    }

    pub(crate) fn tell(&mut self, step: usize) -> Checked {
        self.look(|session| session.tell(step))
    }

    pub(crate) fn show_values(&mut self, on: bool) -> Checked {
        self.session.as_mut().ok_or(AppError::NoGame)?.shows_values = on;
        Ok(())
    }

    pub(crate) fn show_line(&mut self, kind: LineKind) -> Checked {
        self.look(|session| session.show_line(kind))
    }

    pub(crate) fn try_move(&mut self, cell: Cell) -> Checked {
        self.look(|session| {
            session.walk.try_move(cell)?;
            session.step = None;
            Ok(())
        })
    }

    fn look(&mut self, turn: impl FnOnce(&mut Session) -> Checked) -> Checked {
        let session = self.session.as_mut().ok_or(AppError::NoGame)?;
        turn(session)?;
        session.untouched = false;
        Ok(())
    }

    /// The game, or the line beside it, as far as it is on the board.
    pub(crate) fn shown(&self) -> Checked<&Game> {
        Ok(self.session.as_ref().ok_or(AppError::NoGame)?.walk.shown())
    }

    /// The position on the board as the start of a game, and the computer that was played, if any.
    /// Seat one has the colour that the player had, or else the loser's, or the colour to move.
    pub(crate) fn position(&self) -> Checked<(Start, Option<Player>)> {
        let session = self.session.as_ref().ok_or(AppError::NoGame)?;
        let shown = session.walk.shown();
        shown.seat_to_act().ok_or(MoveError::GameOver)?;
        let turn = shown.position().turn();
        let loser = session.entry.game().outcome().and_then(|it| it.winner).map(Color::other);
        let own = session.own_color().or(loser).unwrap_or(turn);
        let starter = if own == Color::First { Seat::One } else { Seat::Two };
        let mut players = session.entry.players.iter();
        let computer = players.find(|player| matches!(player.kind, PlayerKind::Computer { .. }));
        let start =
            Start { starter, turn, setup: shown.view().stones, ..Start::new(shown.variant()) };
        Ok((start, computer.cloned()))
    }

    /// The mistake on the board, as a puzzle, and whether it can be the player's own.
    pub(crate) fn puzzle(&self) -> Checked<(Puzzle, bool)> {
        let session = self.session.as_ref().ok_or(AppError::NoGame)?;
        let (puzzle, verdict) =
            session.puzzle().zip(session.verdict()).ok_or(AppError::NoPuzzle)?;
        Ok((puzzle, session.entry.players[verdict.seat.index()].kind == PlayerKind::Person))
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
        let needs_analysis = session.shows_values || session.walk.kind() == Some(LineKind::Own);
        let wanted = if needs_analysis && session.analysis().is_none() {
            Some(Task::Analyse(session.walk.node()))
        } else {
            session.review.is_none().then_some(Task::Review)
        };
        if let Some(task) = self.search.switch(cx, wanted.filter(|_| may_run)) {
            let question = match task {
                Task::Review => Question::Review(session.reviewer.clone()),
                Task::Analyse(_) => {
                    let position = session.walk.shown().position().clone();
                    Question::Analysis { position, time: ANALYSIS_TIME }
                }
            };
            self.search.start(cx, task, question, 0);
        }
    }
}

fn hear(cx: &mut Context, session: &mut Session, found: (Task, Answer)) {
    match found {
        (Task::Analyse(node), Answer::Analysis { analysis, is_final: true }) => {
            session.analysis = Some((node, analysis));
        }
        (_, Answer::Review(progress)) => match *progress {
            (ReviewStep::Move(verdict), reviewer) => {
                session.reviewer = reviewer;
                session.add(verdict);
            }
            (ReviewStep::Done(review), _) => {
                cache::write(&mut cx.store, &review);
                session.finish(review);
            }
        },
        _ => {}
    }
}
