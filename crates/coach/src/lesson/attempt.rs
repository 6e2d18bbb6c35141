//! Working on one step of a lesson.

use inarow_rules::{Cell, MoveError, Position};

use super::{
    LessonAnswer, LessonId, LessonQuestion,
    fault::Refutation,
    judge::{self, Judgement},
    script::{Key, Kind, Step},
};
use crate::line;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LessonError {
    #[error("the last move awaits its ruling")]
    Thinking,
    #[error("the step takes no such input now")]
    NotNow,
    #[error(transparent)]
    Move(#[from] MoveError),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Open,
    Judging(Cell),
    SeekingHint,
    Wrong(Cell, Refutation),
    /// A wrong option, by its place.
    Mistaken(usize),
    Solved,
}

/// A step of a lesson, and how far the player has come in it.
#[derive(Clone, Debug)]
pub struct LessonAttempt {
    pub(super) lesson: LessonId,
    pub(super) index: usize,
    /// The right moves so far, and their replies.
    pub(super) played: Vec<Cell>,
    /// The cells found so far, where all of some sort are wanted.
    pub(super) found: Vec<Cell>,
    pub(super) phase: Phase,
    pub(super) hint: Option<Cell>,
    /// Whether the win has gone out of sight in a game against the computer.
    pub(super) is_unclear: bool,
}

impl LessonAttempt {
    /// `None` if the lesson has no such step. They count from 0.
    pub fn new(lesson: LessonId, index: usize) -> Option<Self> {
        let is_shown = lesson.steps().get(index)?.kind == Kind::Show;
        let phase = if is_shown { Phase::Solved } else { Phase::Open };
        let (played, found, hint, is_unclear) = Default::default();
        Some(Self { lesson, index, played, found, phase, hint, is_unclear })
    }

    pub fn lesson(&self) -> LessonId {
        self.lesson
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.steps().len()
    }

    /// A step that only shows something is solved from the start.
    pub fn is_solved(&self) -> bool {
        self.phase == Phase::Solved
    }

    /// Plays `cell`, or points at it. A wrong move that stands on the board must be undone first.
    pub fn pick(&mut self, cell: Cell) -> Result<(), LessonError> {
        self.check_open()?;
        let (step, position) = (self.step(), self.position());
        if step.kind == Kind::Ask || self.drawn_move().is_some() {
            return Err(LessonError::NotNow);
        }
        let cell = if step.takes_any_cell() { cell } else { position.aim(cell)? };
        match position.check(cell) {
            Err(MoveError::Floating { .. } | MoveError::Forbidden { .. })
                if step.takes_any_cell() => {}
            checked => checked?,
        }
        (self.phase, self.hint) = (Phase::Judging(cell), None);
        Ok(())
    }

    /// Answers a question by the place of an option.
    pub fn choose(&mut self, option: usize) -> Result<(), LessonError> {
        self.check_open()?;
        let chosen = self.step().options.get(option).ok_or(LessonError::NotNow)?;
        self.phase = self.step().remark(chosen).map_or(Phase::Solved, |_| Phase::Mistaken(option));
        Ok(())
    }

    /// Takes back a wrong answer, or else the last move and its reply.
    pub fn undo(&mut self) -> Result<(), LessonError> {
        match self.phase {
            Phase::Judging(_) | Phase::Wrong(..) | Phase::Mistaken(_) => {}
            Phase::Open | Phase::SeekingHint if !self.played.is_empty() => {
                self.played.truncate(self.played.len() - 2);
                self.is_unclear = false;
            }
            _ => return Err(LessonError::NotNow),
        }
        (self.phase, self.hint) = (Phase::Open, None);
        Ok(())
    }

    /// Marks a right move. A wrong one is taken back first.
    pub fn ask_for_hint(&mut self) -> Result<(), LessonError> {
        self.check_open()?;
        self.phase = match self.step().kind {
            Kind::Show | Kind::Ask => return Err(LessonError::NotNow),
            Kind::Play => Phase::SeekingHint,
            Kind::Try | Kind::Find => {
                let right = judge::right_moves(self.step(), &self.position(), &self.played);
                self.hint = right.into_iter().find(|cell| !self.found.contains(cell));
                Phase::Open
            }
        };
        Ok(())
    }

    /// What must be answered before the player can go on.
    pub fn question(&self) -> Option<LessonQuestion> {
        let cell = match self.phase {
            Phase::Judging(cell) => Some(cell),
            Phase::SeekingHint => None,
            _ => return None,
        };
        let (played, is_drawn) = (self.played.clone(), self.drawn_move().is_some());
        Some(LessonQuestion { lesson: self.lesson, step: self.index, played, cell, is_drawn })
    }

    /// Takes the answer to the present [`LessonAttempt::question`].
    pub fn hear(&mut self, LessonAnswer(ruling): LessonAnswer) {
        self.phase = match (&self.phase, ruling) {
            (Phase::SeekingHint, Judgement::Hint(cell)) => {
                self.hint = cell;
                Phase::Open
            }
            (&Phase::Judging(cell), Judgement::Wrong(refutation)) => Phase::Wrong(cell, refutation),
            (&Phase::Judging(cell), Judgement::Right(_)) if self.step().kind == Kind::Find => {
                self.add_found(cell)
            }
            (&Phase::Judging(cell), Judgement::Right(reply)) => self.advance(cell, reply, false),
            (&Phase::Judging(cell), Judgement::Unclear(reply)) => {
                self.advance(cell, Some(reply), true)
            }
            _ => return,
        };
    }

    fn add_found(&mut self, cell: Cell) -> Phase {
        if !self.found.contains(&cell) {
            self.found.push(cell);
        }
        if self.found.len() == self.step().lines.len() { Phase::Solved } else { Phase::Open }
    }

    fn advance(&mut self, cell: Cell, reply: Option<Cell>, is_unclear: bool) -> Phase {
        self.played.extend([cell].into_iter().chain(reply));
        self.is_unclear = is_unclear;
        let goes_on = reply.is_some() && self.position().outcome().is_none();
        if goes_on { Phase::Open } else { Phase::Solved }
    }

    fn check_open(&self) -> Result<(), LessonError> {
        match self.phase {
            Phase::Judging(_) => Err(LessonError::Thinking),
            Phase::Solved => Err(LessonError::NotNow),
            Phase::Open | Phase::SeekingHint | Phase::Wrong(..) | Phase::Mistaken(_) => Ok(()),
        }
    }

    pub(super) fn step(&self) -> &'static Step {
        &self.lesson.steps()[self.index]
    }

    pub(super) fn position(&self) -> Position {
        line::follow(&self.step().start, &self.played).expect("only legal moves are kept")
    }

    /// The move that stands on the board though it has not been accepted.
    pub(super) fn drawn_move(&self) -> Option<Cell> {
        let is_played = matches!(self.step().kind, Kind::Try | Kind::Play);
        match &self.phase {
            Phase::Judging(cell) if is_played => Some(*cell),
            Phase::Wrong(cell, (_, line)) if is_played || !line.is_empty() => Some(*cell),
            _ => None,
        }
    }

    /// The sentence that was written for the wrong answer, if it is a tempting one.
    pub(super) fn remark(&self) -> Option<Key> {
        match self.phase {
            Phase::Wrong(cell, _) if self.played.is_empty() => {
                self.step().remark(&cell.to_string())
            }
            Phase::Mistaken(option) => self.step().remark(self.step().options[option]),
            _ => None,
        }
    }
}
